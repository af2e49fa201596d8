//! Says the flow's messages: what has happened or gone wrong, and what to do about it.

use super::{Word, backups, pictures, runs, together};
use crate::flow::{Note, Problem, Wait};
use crate::share::LinkError;
use crate::store::StorageProblem;
use tessera_game::BoardError;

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
        Problem::BadRun(error) => runs::run_error(*error),
        Problem::BadScramble(error) => runs::scramble_error(error),
        Problem::BadBackup(name, error) => backups::error(name, *error),
        Problem::ImportIncomplete(imported) => backups::import_incomplete(*imported),
        Problem::ExportIncomplete(left_out) => backups::export_incomplete(left_out),
        Problem::Refused(name, why) => pictures::refusal(name, *why),
        Problem::Relay(error) => together::error(*error),
        Problem::Remote(host, error) => pictures::remote_error(host, *error),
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

pub(super) fn board_error(error: BoardError) -> String {
    match error {
        BoardError::WrongCount { expected, found } => Word::LinkBoardCount.with(&[&found, &expected]),
        BoardError::NoSuchTile(tile) => Word::LinkNoSuchTile.with(&[&tile]),
        BoardError::RepeatedTile(tile) => Word::LinkRepeatedTile.with(&[&tile]),
        BoardError::Unsolvable => Word::LinkUnsolvable.with(&[]),
        BoardError::AlreadySolved => Word::LinkSolved.with(&[]),
    }
}
