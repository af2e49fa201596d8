//! Backups: a zip that is written and read one file at a time. Version 1, a single JSON file, is only read.

#[cfg(page)]
mod blobs;
mod contents;
mod reading;
#[cfg(test)]
mod tests;
mod writing;

#[cfg(page)]
pub use blobs::{export, import};
pub use reading::Imported;

/// Hears the number of each picture, and how many there are.
type Progress<'a> = &'a dyn Fn(usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Damaged,
    FromNewerVersion,
    TooLarge,
}

/// Whether a file's first bytes are those of a backup, of any version.
pub fn announces_itself(opening: &[u8]) -> bool {
    let text: String = opening.iter().copied().filter(u8::is_ascii_graphic).map(char::from).collect();
    (text.starts_with("PK") || text.starts_with('{')) && text.contains(contents::FORMAT)
}
