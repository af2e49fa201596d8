//! Says the flow's messages: what has happened or gone wrong, and what to do about it.

use super::{Word, backups};
use crate::flow::{Note, PictureName, Problem, Wait};
use crate::picture::{MAX_BYTES, Refusal, RemoteError};
use crate::share::LinkError;
use crate::store::StorageProblem;
use tessera_game::BoardError;
use tessera_game::replay::run::RunError;
use tessera_game::scramble::ScrambleError;

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::PartUnavailable => Word::PartUnavailable.text().into(),
        Problem::Outdated => Word::Outdated.text().into(),
        Problem::SolverUnavailable => Word::SolverUnavailable.text().into(),
        Problem::NoFile => Word::NoFile.text().into(),
        Problem::PictureNotRead => Word::PictureNotRead.text().into(),
        Problem::GameNotRead => Word::GameNotRead.text().into(),
        Problem::CanvasGarbled => Word::CanvasGarbled.text().into(),
        Problem::NoRoomForAlbum => Word::NoRoomForAlbum.text().into(),
        Problem::CannotDownload => Word::CannotDownload.text().into(),
        Problem::ShareFailed => Word::ShareFailed.text().into(),
        Problem::ExportFailed => Word::ExportFailed.text().into(),
        Problem::LinkTooEarly(day) => Word::LinkTooEarly.with(&[day]),
        Problem::PosterUnreadable(name) => Word::PosterUnreadable.with(&[name]),
        Problem::NotThePoster(name) => Word::NotThePoster.with(&[name]),
        Problem::PosterInAlbum(name) => Word::PosterInAlbum.with(&[name]),
        Problem::PiecesOutOfRange => Word::PiecesRange.text().into(),
        Problem::GalleryUnavailable(picture) => {
            Word::GalleryUnavailable.with(&[&Word::for_picture(*picture).text()])
        }
        Problem::TooFewPixels { pieces, most } => Word::TooFewPixels.with(&[pieces, most]),
        Problem::BadLink(error) => link_error(error),
        Problem::BadRun(error) => run_error(*error),
        Problem::BadScramble(error) => scramble_error(error),
        Problem::BadBackup(name, error) => backups::error(name, *error),
        Problem::ImportIncomplete(imported) => backups::import_incomplete(*imported),
        Problem::ExportIncomplete(left_out) => backups::export_incomplete(left_out),
        Problem::Refused(name, why) => refusal(name, *why),
        Problem::Remote(host, error) => remote_error(host, *error),
        Problem::AlbumPartlyAdded { added, chosen, causes } => {
            format!("{} {}", Word::AlbumPartlyAdded.with(&[added, chosen]), all_of(causes))
        }
        Problem::LeftOut(names) => Word::StoppedAndLeftOut.with(&[&names.join(", ")]),
        Problem::Several(problems) => all_of(problems),
    }
}

fn all_of(problems: &[Problem]) -> String {
    problems.iter().map(problem).collect::<Vec<_>>().join(" ")
}

pub fn note(note: Note) -> String {
    match note {
        Note::ByNumbers => Word::ByNumbers.text().into(),
        Note::GameReplaced => Word::GameReplaced.text().into(),
        Note::PictureGone => Word::PictureGone.text().into(),
        Note::Copied => Word::Copied.text().into(),
        Note::LinkCopied => Word::LinkCopied.text().into(),
        Note::ResultCopied => Word::ResultCopied.text().into(),
        Note::CopyByHand => Word::CopyByHand.text().into(),
        Note::EarlierTryDiscarded => Word::EarlierTryDiscarded.text().into(),
        Note::GameDiscarded => Word::Discarded.text().into(),
        Note::Storage(problem) => storage_problem(problem).into(),
        Note::LeftSetPuzzle(origin, mode, grid) => {
            Word::LeftSetPuzzle.with(&[&super::game_name(Some(origin), mode, grid)])
        }
        Note::PicturesDeleted { count, is_any_in_use: true } => Word::DeletedButInUse.with(&[&count]),
        Note::PicturesDeleted { count, is_any_in_use: false } => Word::PicturesDeleted.with(&[&count]),
        Note::PicturesRestored => Word::PicturesRestored.text().into(),
        Note::AlbumAdded(count) => Word::AlbumAdded.with(&[&count]),
        Note::Imported { games, pictures } => backups::imported(games, pictures),
        Note::BackupHasUncropped => Word::BackupHasUncropped.text().into(),
    }
}

pub fn wait(wait: Wait) -> String {
    match wait {
        Wait::Picture => Word::Opening.text().into(),
        Wait::Solver => Word::Thinking.text().into(),
        Wait::Download => Word::Loading.text().into(),
        Wait::AddingPhoto(number, count) => Word::AddingPhoto.with(&[&number, &count]),
        Wait::Exporting(number, count) => Word::Exporting.with(&[&number, &count]),
        Wait::Importing(number, count) => Word::Importing.with(&[&number, &count]),
    }
}

fn refusal(picture: &PictureName, refusal: Refusal) -> String {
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

fn remote_error(host: &str, error: RemoteError) -> String {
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

fn link_error(error: &LinkError) -> String {
    let cause = match error {
        LinkError::UnknownPage(page) => Word::LinkPage.with(&[page]),
        LinkError::Mode(mode) => Word::LinkMode.with(&[mode]),
        LinkError::Grid(grid) => Word::LinkGrid.with(&[grid]),
        LinkError::Cut(cut) => Word::LinkCut.with(&[cut]),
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
        LinkError::Remote(value) => Word::LinkRemote.with(&[value]),
        LinkError::Credit => Word::LinkCredit.with(&[]),
        LinkError::Photo => Word::LinkPhoto.with(&[]),
    };
    Word::BadLink.with(&[&cause])
}

fn storage_problem(problem: StorageProblem) -> &'static str {
    match problem {
        StorageProblem::Blocked => Word::StorageBlocked,
        StorageProblem::Full => Word::StorageFull,
        StorageProblem::PicturesNotSaved => Word::PicturesNotSaved,
        StorageProblem::ResultsWaiting => Word::ResultsWaiting,
        StorageProblem::Damaged => Word::SaveDamaged,
        StorageProblem::FromNewerVersion => Word::SaveNewer,
    }
    .text()
}

fn run_error(error: RunError) -> String {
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

fn scramble_error(error: &ScrambleError) -> String {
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
