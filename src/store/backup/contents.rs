//! What a backup's files are called, and what its index says.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{BackupError, FORMAT};
use crate::picture::{ContentHash, Credit};
use crate::store::games::WholeGame;
use crate::store::pictures::id_in;
use crate::store::{Document, Documents, PictureEntry, Records, SentGift, Settings, StorageProblem};

const VERSION: u32 = 3;

pub const INDEX: &str = "tessera-backup.json";
pub const PICTURES: &str = "pictures";
pub const UNCROPPED: &str = "uncropped";
pub const HISTORY: &str = "history";
pub const FOLDERS: [&str; 3] = [PICTURES, UNCROPPED, HISTORY];

/// Version 2 has one such file, without a number.
pub fn holds_results(file_name: &str) -> bool {
    file_name.starts_with("results") && file_name.ends_with(".txt")
}

/// Version 2 has a `game-N.json` for each.
pub fn holds_won_games(file_name: &str) -> bool {
    file_name.starts_with("game") && (file_name.ends_with(".jsonl") || file_name.ends_with(".json"))
}

/// Whether one of a backup's folders might have it.
pub fn is_part(file_name: &str) -> bool {
    id_in(file_name).is_some() || holds_results(file_name) || holds_won_games(file_name)
}

/// All of a backup but its pictures' own files and the history.
pub struct Index {
    pub version: u32,
    pub settings: Settings,
    pub records: Records,
    pub games: Vec<WholeGame>,
    /// Those that could not be read.
    pub damaged_games: usize,
    pub pictures: Vec<IndexedPicture>,
    /// The path of every other file, from version 3 on.
    pub files: Vec<String>,
    pub sent_gifts: Vec<SentGift>,
}

#[derive(Serialize, Deserialize)]
pub struct IndexedPicture {
    /// Version 1 has the picture itself instead.
    pub id: Option<ContentHash>,
    pub added_at: u64,
    #[serde(default = "is_listed_in_version_1")]
    pub listed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credit: Option<Credit>,
}

fn is_listed_in_version_1() -> bool {
    true
}

/// The index as it is written.
#[derive(Serialize, Deserialize)]
struct Json {
    format: String,
    version: u32,
    settings: Box<RawValue>,
    records: Box<RawValue>,
    #[serde(default)]
    games: Vec<Box<RawValue>>,
    pictures: Vec<IndexedPicture>,
    #[serde(default)]
    files: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sent_gifts: Vec<Box<RawValue>>,
}

/// What every version begins with.
#[derive(Deserialize)]
struct Label {
    format: String,
    version: u32,
}

impl Index {
    pub fn write(
        documents: &Documents,
        pictures: &[PictureEntry],
        files: Vec<String>,
    ) -> serde_json::Result<Vec<u8>> {
        let indexed = |&PictureEntry { id, added_at, listed, ref credit, .. }| IndexedPicture {
            id: Some(id),
            added_at,
            listed,
            credit: credit.clone(),
        };
        let settings = Settings { child: false, last_backup: None, ..documents.settings() };
        let games = documents.export_games();
        serde_json::to_vec(&Json {
            format: FORMAT.into(),
            version: VERSION,
            settings: RawValue::from_string(settings.to_text())?,
            records: RawValue::from_string(documents.records().to_text())?,
            games: games.iter().map(serde_json::value::to_raw_value).collect::<Result<_, _>>()?,
            pictures: pictures.iter().map(indexed).collect(),
            sent_gifts: documents
                .sent_gifts()
                .iter()
                .map(|gift| RawValue::from_string(gift.to_text()))
                .collect::<Result<_, _>>()?,
            files,
        })
    }

    pub fn read(json: &[u8]) -> Result<Self, BackupError> {
        match serde_json::from_slice::<Label>(json) {
            Ok(label) if label.format != FORMAT => return Err(BackupError::NotABackup),
            Ok(label) if label.version > VERSION => return Err(BackupError::FromNewerVersion),
            _ => {}
        }
        let Json { version, settings, records, games, pictures, files, sent_gifts, .. } =
            serde_json::from_slice(json).or(Err(BackupError::Damaged))?;
        let readable: Vec<_> =
            games.iter().filter_map(|game| serde_json::from_str(game.get()).ok()).collect();
        Ok(Self {
            version,
            settings: document(&settings, version)?,
            records: document(&records, version)?,
            damaged_games: games.len() - readable.len(),
            games: readable,
            sent_gifts: sent_gifts.iter().filter_map(|gift| SentGift::from_text(gift.get()).ok()).collect(),
            pictures,
            files,
        })
    }
}

/// Before version 3 a document is bare, and has the version of its backup.
fn document<T: Document>(json: &RawValue, backup_version: u32) -> Result<T, BackupError> {
    let text = match backup_version {
        ..3 => format!(r#"{{"version":{backup_version},"data":{json}}}"#),
        3.. => json.to_string(),
    };
    T::from_text(&text).map_err(|problem| match problem {
        StorageProblem::FromNewerVersion => BackupError::FromNewerVersion,
        _ => BackupError::Damaged,
    })
}
