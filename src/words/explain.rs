//! Says what went wrong and what to do about it.

use super::Word;
use crate::picture::{MAX_BYTES, Refusal};
use crate::share::LinkError;
use crate::store::{BackupError, StorageProblem};
use tessera_game::BoardError;
use tessera_game::replay::run::RunError;
use tessera_game::scramble::ScrambleError;

pub fn refusal(file_name: &str, refusal: Refusal) -> String {
    let name = &file_name;
    let of_format = |word: Word, format: crate::picture::Format| word.with(&[name, &format.name()]);
    let megabytes = |bytes: u64| bytes.div_ceil(1024 * 1024);
    match refusal {
        Refusal::Empty => Word::FileEmpty.with(&[name]),
        Refusal::Unreadable => Word::FileUnreadable.with(&[name]),
        Refusal::NotAPicture => Word::FileNotAPicture.with(&[name]),
        Refusal::Pdf => Word::FilePdf.with(&[name]),
        Refusal::Raw => Word::FileRaw.with(&[name]),
        Refusal::OtherFormat(format) => Word::FileOtherFormat.with(&[name, &format]),
        Refusal::TooManyBytes(bytes) => {
            Word::FileTooManyBytes.with(&[name, &megabytes(bytes), &megabytes(MAX_BYTES)])
        }
        Refusal::TooManyPixels { size, limit } => {
            Word::FileTooManyPixels.with(&[name, &size.width, &size.height, &(limit / 1_000_000)])
        }
        Refusal::TooLargeToDecode { size, limit } => {
            Word::FileTooLargeToDecode.with(&[name, &size.width, &size.height, &(limit / 1_000_000)])
        }
        Refusal::Damaged(format) => of_format(Word::FileDamaged, format),
        Refusal::Unsupported(format) => of_format(Word::FileUnsupported, format),
        Refusal::DecoderUnavailable(format) => of_format(Word::DecoderUnavailable, format),
        Refusal::DecoderCrashed(format) => of_format(Word::DecoderCrashed, format),
        Refusal::Garbled(format) => of_format(Word::FileGarbled, format),
    }
}

pub fn link_error(error: &LinkError) -> String {
    let cause = match error {
        LinkError::UnknownPage(page) => Word::LinkPage.with(&[page]),
        LinkError::Mode(mode) => Word::LinkMode.with(&[mode]),
        LinkError::Grid(grid) => Word::LinkGrid.with(&[grid]),
        LinkError::Pieces(grid) => Word::LinkPieces.with(&[grid]),
        LinkError::BoardOfJigsaw => Word::LinkBoardOfJigsaw.with(&[]),
        LinkError::Seed(seed) => Word::LinkSeed.with(&[seed]),
        LinkError::BoardText(board) => Word::LinkBoardText.with(&[board]),
        LinkError::Board(error) => board_error(*error),
        LinkError::SeedAndBoard => Word::LinkSeedAndBoard.with(&[]),
        LinkError::Picture(picture) => Word::LinkPicture.with(&[picture]),
        LinkError::Limit(limit) => Word::LinkLimit.with(&[limit]),
        LinkError::Date(date) => Word::LinkDate.with(&[date]),
        LinkError::CutShort => return Word::LinkCutShort.text().into(),
        LinkError::Result => Word::LinkFeat.with(&[]),
        LinkError::Message => Word::LinkMessage.with(&[]),
        LinkError::MessageTooLong => Word::LinkMessageTooLong.with(&[]),
        LinkError::SenderTooLong => Word::LinkSender.with(&[]),
        LinkError::Photo => Word::LinkPhoto.with(&[]),
    };
    Word::BadLink.with(&[&cause])
}

pub fn problem(problem: StorageProblem) -> &'static str {
    match problem {
        StorageProblem::Blocked => Word::StorageBlocked,
        StorageProblem::Full => Word::StorageFull,
        StorageProblem::PicturesNotSaved => Word::PicturesNotSaved,
        StorageProblem::Damaged => Word::SaveDamaged,
        StorageProblem::FromNewerVersion => Word::SaveNewer,
    }
    .text()
}

pub fn backup_error(file_name: &str, error: BackupError) -> String {
    match error {
        BackupError::NotABackup => Word::NotABackup,
        BackupError::Damaged => Word::BackupDamaged,
        BackupError::FromNewerVersion => Word::BackupNewer,
        BackupError::TooLarge => Word::BackupTooLarge,
    }
    .with(&[&file_name])
}

pub(crate) fn run_error(error: RunError) -> String {
    let cause = match error {
        RunError::CutShort => Word::RunCutShort,
        RunError::Illegal => Word::RunIllegal,
        RunError::Unfinished => Word::RunUnfinished,
        RunError::TooLong => Word::RunTooLong,
        RunError::Disagrees => Word::RunDisagrees,
        RunError::FromNewerVersion => Word::RunNewer,
    };
    Word::BadRun.with(&[&cause.text()])
}

pub(crate) fn scramble_error(error: &ScrambleError) -> String {
    let cause = match error {
        ScrambleError::TooLong => Word::ScrambleTooLong.with(&[]),
        ScrambleError::NotANumber(word) => Word::LinkBoardText.with(&[word]),
        ScrambleError::Shape(count) => Word::ScrambleShape.with(&[count]),
        ScrambleError::Board(error) => board_error(*error),
    };
    Word::BadScramble.with(&[&cause])
}

fn board_error(error: BoardError) -> String {
    match error {
        BoardError::WrongCount { expected, found } => Word::LinkBoardCount.with(&[&found, &expected]),
        BoardError::NoSuchTile(tile) => Word::LinkNoSuchTile.with(&[&tile]),
        BoardError::RepeatedTile(tile) => Word::LinkRepeatedTile.with(&[&tile]),
        BoardError::Unsolvable => Word::LinkUnsolvable.with(&[]),
        BoardError::AlreadySolved => Word::LinkSolved.with(&[]),
    }
}
