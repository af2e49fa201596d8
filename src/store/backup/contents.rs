//! The JSON of a backup.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::BackupError;
use crate::picture::ContentHash;
use crate::store::games::WholeGame;
use crate::store::{Documents, PictureEntry, Records, Settings};

pub const FORMAT: &str = "tessera-backup";
const VERSION: u32 = 2;

/// All of a zip but its pictures' own files and the history.
#[derive(Serialize, Deserialize)]
pub struct Index {
    format: String,
    version: u32,
    pub settings: Settings,
    pub records: Records,
    pub games: Vec<WholeGame>,
    pub pictures: Vec<IndexedPicture>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct IndexedPicture {
    pub id: ContentHash,
    pub added_at: u64,
    pub listed: bool,
}

impl Index {
    pub const FILE_NAME: &str = "tessera-backup.json";

    pub fn of(documents: &Documents, pictures: &[PictureEntry]) -> Self {
        let indexed = |&PictureEntry { id, added_at, listed, .. }| IndexedPicture { id, added_at, listed };
        Self {
            format: FORMAT.into(),
            version: VERSION,
            settings: Settings { child: false, ..documents.settings() },
            records: documents.records(),
            games: documents.export_games(),
            pictures: pictures.iter().map(indexed).collect(),
        }
    }

    pub fn read(json: &[u8]) -> Result<Self, BackupError> {
        match serde_json::from_slice::<Label>(json) {
            Ok(label) if label.version > VERSION => Err(BackupError::FromNewerVersion),
            _ => serde_json::from_slice(json).or(Err(BackupError::Damaged)),
        }
    }
}

#[derive(Deserialize)]
pub struct Version1<'a> {
    pub settings: Settings,
    pub records: Records,
    #[serde(borrow)]
    pub pictures: Vec<InlinePicture<'a>>,
}

#[derive(Deserialize)]
pub struct InlinePicture<'a> {
    pub added_at: u64,
    /// Base64.
    #[serde(borrow)]
    pub jpeg: Cow<'a, str>,
}

impl<'a> Version1<'a> {
    pub fn read(text: &'a str) -> Result<Self, BackupError> {
        match serde_json::from_str::<Label>(text) {
            Ok(label) if label.format != FORMAT => Err(BackupError::NotABackup),
            Ok(label) if label.version > 1 => Err(BackupError::FromNewerVersion),
            Err(_) if !text.contains(FORMAT) => Err(BackupError::NotABackup),
            _ => serde_json::from_str(text).or(Err(BackupError::Damaged)),
        }
    }
}

/// What every version begins with.
#[derive(Deserialize)]
struct Label {
    #[serde(default)]
    format: String,
    version: u32,
}
