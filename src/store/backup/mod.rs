//! Backups: a zip that is written and read one file at a time. `docs/storage.md` has the format.

#[cfg(page)]
mod blobs;
mod contents;
mod file;
mod json;
mod reading;
mod recognising;
#[cfg(test)]
mod tests;
mod unpacked;
mod unzipping;
mod writing;

use std::io;

#[cfg(page)]
pub use blobs::{export, import, is_meant_as_backup};
pub use reading::Imported;
pub use recognising::is_index;
pub use writing::LeftOut;
#[cfg(test)]
pub(super) use {file::File, reading::Import, writing::Export};

const FORMAT: &str = "tessera-backup";
pub const FILE_NAME: &str = "tessera-backup.zip";
/// Of any one file in a zip, unpacked: several times the largest that is written.
pub const MAX_FILE_BYTES: u64 = 32 << 20;
/// How many times its own size a large zip may unpack to. Text packs to about a fifth, and pictures not at all.
pub const MAX_INFLATION: u64 = 20;

/// Hears the number of each picture, and how many there are.
type Progress<'a> = &'a dyn Fn(usize, usize);

/// Why nothing was imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Several,
    Damaged,
    FromNewerVersion,
    TooLarge,
    Password,
    /// With the name of its format.
    OtherArchive(&'static str),
}

impl From<io::Error> for BackupError {
    fn from(_: io::Error) -> Self {
        Self::Damaged
    }
}

/// Some of what a backup holds, such as what is missing from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    /// Records, settings and every saved game.
    pub index: bool,
    pub saved_games: usize,
    pub results: bool,
    pub won_games: bool,
    pub pictures: usize,
    /// What pictures were cut from.
    pub uncropped: bool,
}

impl Parts {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}
