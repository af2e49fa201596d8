//! Says why a picture was refused, or could not be fetched.

use super::Word;
use crate::flow::PictureName;
use crate::picture::{MAX_BYTES, Refusal, RemoteError};

pub fn refusal(picture: &PictureName, refusal: Refusal) -> String {
    let name = &match picture {
        PictureName::File(name) => name,
        PictureName::InLink => Word::LinkPhotoName.text(),
        PictureName::OnShow => Word::Picture.text(),
    };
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

pub fn remote_error(host: &str, error: RemoteError) -> String {
    let word = match error {
        RemoteError::Offline => Word::RemoteOffline,
        RemoteError::Unreachable => Word::RemoteUnreachable,
        RemoteError::ForbiddenOrUnreachable => Word::RemoteForbidden,
        RemoteError::Busy(seconds) => {
            return Word::RemoteBusy.with(&[&host, &super::spoken_time(u64::from(seconds) * 1000)]);
        }
        RemoteError::Failed => Word::RemoteFailed,
        RemoteError::Gone => Word::RemoteGone,
        RemoteError::Slow => Word::RemoteSlow,
        RemoteError::BadAddress => Word::RemoteBadAddress,
    };
    word.with(&[&host])
}
