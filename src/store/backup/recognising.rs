//! Tells a backup from other files, by a small part of each.

use infer::archive;

use super::file::File;
use super::{BackupError, FORMAT};

const OPENING_BYTES: u64 = 4096;
/// Enough for a zip's directory of some thousands of pictures.
const ENDING_BYTES: u64 = 1 << 20;

type HasSignature = fn(&[u8]) -> bool;

const OTHER_ARCHIVES: [(&str, HasSignature); 7] = [
    ("7z", archive::is_7z),
    ("RAR", archive::is_rar),
    ("tar", archive::is_tar),
    ("gzip", archive::is_gz),
    ("bzip2", archive::is_bz2),
    ("xz", archive::is_xz),
    ("Zstandard", archive::is_zst),
];

pub enum Kind {
    Zip,
    OtherArchive(&'static str),
    /// With whether it calls itself a backup from the start.
    Json {
        is_labelled: bool,
    },
    Other,
}

pub async fn kind(file: &File) -> Result<Kind, BackupError> {
    let opening = file.content.part(0..OPENING_BYTES).await?;
    let letters: Vec<u8> = opening.iter().copied().filter(u8::is_ascii_graphic).collect();
    Ok(if archive::is_zip(&opening) {
        Kind::Zip
    } else if let Some((name, _)) = OTHER_ARCHIVES.iter().find(|(_, has_signature)| has_signature(&opening)) {
        Kind::OtherArchive(name)
    } else if letters.starts_with(b"{") {
        Kind::Json { is_labelled: has_label(&letters) }
    } else {
        Kind::Other
    })
}

pub async fn is_meant_as_backup(file: &File) -> bool {
    let size = file.content.size();
    let is_named_so = file.name.contains(FORMAT);
    let has_label_in = async |bytes| file.content.part(bytes).await.is_ok_and(|part| has_label(&part));
    match kind(file).await {
        Ok(Kind::Zip | Kind::OtherArchive(_)) => {
            is_named_so
                || has_label_in(0..OPENING_BYTES).await
                || has_label_in(size.saturating_sub(ENDING_BYTES)..size).await
        }
        Ok(Kind::Json { is_labelled }) => is_named_so || is_labelled,
        Ok(Kind::Other) | Err(_) => false,
    }
}

/// A browser or a file manager may have numbered a copy.
pub fn is_index(file_name: &str) -> bool {
    file_name.starts_with(FORMAT) && file_name.ends_with(".json")
}

/// Of files that were chosen together, the one to begin with: the index, or else a zip.
pub fn main_file(files: &[File]) -> Result<&File, BackupError> {
    let mut candidates: Vec<_> =
        files.iter().filter(|file| files.len() == 1 || is_index(&file.name)).collect();
    if candidates.is_empty() {
        candidates.extend(files.iter().filter(|file| file.name.starts_with(FORMAT)));
    }
    match candidates[..] {
        [] => Err(BackupError::NotABackup),
        [file] => Ok(file),
        _ => Err(BackupError::Several),
    }
}

fn has_label(bytes: &[u8]) -> bool {
    bytes.windows(FORMAT.len()).any(|window| window == FORMAT.as_bytes())
}
