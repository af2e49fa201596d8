//! What is said of a relay.

use tessera_protocol::{Limits, Refusal};

use super::Word;
use crate::together::RelayError;

pub fn error(error: RelayError) -> String {
    let (word, limit) = match error {
        RelayError::NoRelay => (Word::RelayMissing, 0),
        RelayError::BadTicket | RelayError::Refused(Refusal::WrongKey) => (Word::RelayBadLink, 0),
        RelayError::Unreachable | RelayError::Refused(Refusal::Unavailable) => (Word::RelayUnreachable, 0),
        RelayError::Unreadable => (Word::RelayUnreadable, 0),
        RelayError::GiftGone => (Word::GiftGone, 0),
        RelayError::Refused(Refusal::Gone) => (Word::TableGone, 0),
        RelayError::Refused(Refusal::OtherVersion | Refusal::Malformed) => (Word::RelayOtherVersion, 0),
        RelayError::Refused(Refusal::TableFull(most)) => (Word::RelayTableFull, most),
        RelayError::Refused(Refusal::TooManyEntries(most)) => (Word::RelayTooManyEntries, most),
        RelayError::Refused(Refusal::TooFast(most)) => (Word::RelayTooFast, most),
        RelayError::Refused(Refusal::TooManyNew(most)) => (Word::RelayTooManyNew, most),
        RelayError::Refused(Refusal::PictureTooLarge(most)) => {
            return with_size(Word::RelayPictureTooLarge, most);
        }
        RelayError::Refused(Refusal::EntryTooLarge(most)) => {
            return with_size(Word::RelayEntryTooLarge, most);
        }
        RelayError::Refused(Refusal::LogTooLarge(most)) => return with_size(Word::RelayLogTooLarge, most),
        RelayError::Refused(Refusal::StoreFull(most)) => return with_size(Word::RelayStoreFull, most),
    };
    word.with(&[&limit])
}

/// In the largest unit that leaves a whole number.
fn with_size(word: Word, mut size: u64) -> String {
    let mut unit = 0;
    while unit < 3 && size.is_multiple_of(1000) {
        (size, unit) = (size / 1000, unit + 1);
    }
    word.with(&[&size, &Word::SizeUnits.item(unit)])
}

pub fn days(seconds: u64) -> u64 {
    seconds.div_ceil(Limits::DAY_SECONDS)
}

/// One for each colour.
pub fn player_names() -> Vec<String> {
    Word::PlayerNames.text().split(';').map(Into::into).collect()
}
