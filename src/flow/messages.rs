//! What the player is told, as plain values. `words/` says them in the player's language.

use tessera_game::replay::run::RunError;
use tessera_game::scramble::ScrambleError;
use tessera_game::{Day, Direction, Grid, Millis, Mode, Origin, Tile};

use crate::picture::{BuiltIn, Refusal, RemoteError};
use crate::share::LinkError;
use crate::store::backup::{Imported, LeftOut};
use crate::store::{BackupError, StorageProblem};
use crate::together::RelayError;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    /// Code or words could not be fetched.
    PartUnavailable,
    /// The site has a later release, so what could not be fetched may never come.
    Outdated,
    SolverUnavailable,
    GalleryUnavailable(BuiltIn),
    BadLink(LinkError),
    LinkTooEarly(Day),
    BadRun(RunError),
    BadScramble(ScrambleError),
    TooFewPixels {
        pieces: usize,
        most: u64,
    },
    PiecesOutOfRange,
    NoFile,
    Refused(PictureName, Refusal),
    /// With the host's name, or a bad address.
    Remote(String, RemoteError),
    Relay(RelayError),
    PictureNotRead,
    GameNotRead,
    CanvasGarbled,
    PosterUnreadable(String),
    NotThePoster(String),
    PosterInAlbum(String),
    NoRoomForAlbum,
    AlbumPartlyAdded {
        added: usize,
        chosen: usize,
        causes: Vec<Problem>,
    },
    /// The names of the files that had not been dealt with when the work was stopped.
    LeftOut(Vec<String>),
    Several(Vec<Problem>),
    CannotDownload,
    ShareFailed,
    ExportFailed,
    ExportIncomplete(LeftOut),
    BadBackup(String, BackupError),
    ImportIncomplete(Imported),
}

impl From<RelayError> for Problem {
    fn from(error: RelayError) -> Self {
        Self::Relay(error)
    }
}

/// What a message calls a picture.
#[derive(Clone, Debug, PartialEq)]
pub enum PictureName {
    File(String),
    InLink,
    OnShow,
}

/// A notice that is no error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    Storage(StorageProblem),
    ByNumbers,
    GameReplaced,
    LeftSetPuzzle(Origin, Mode, Grid),
    GameDiscarded,
    EarlierTryDiscarded,
    PictureGone,
    PicturesDeleted { count: usize, is_any_in_use: bool },
    PicturesRestored,
    AlbumAdded(usize),
    Imported { games: usize, pictures: usize },
    BackupHasUncropped,
    Copied,
    LinkCopied,
    ResultCopied,
    CopyByHand,
}

/// What the player is waiting for. Progress counts from 1, up to the second number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    Picture,
    Solver,
    Download,
    AddingPhoto(usize, usize),
    Exporting(usize, usize),
    Importing(usize, usize),
}

/// For screen readers alone.
#[derive(Clone, Debug, PartialEq)]
pub enum Announcement {
    Cells(Vec<CellContent>),
    Picked(CellContent),
    Unpicked,
    CannotMove,
    Joined(CellContent),
    Hint(Mode, Option<Direction>, Vec<CellContent>),
    LastSeconds,
    Solved,
    WonIn { time: Millis, moves: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellContent {
    /// Column and row.
    pub position: (i32, i32),
    /// `None` for the gap.
    pub tile: Option<Tile>,
    pub is_home: bool,
    pub group_size: usize,
}
