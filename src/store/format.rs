//! What every stored format has: a version, a key of that version's own, and a step up from the last.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::StorageProblem;

/// Stored as `{"version": VERSION, "data": …}`.
pub trait Document: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// The migration step: reads the text of an earlier `version`.
    fn migrate(_version: u32, _text: &str) -> Option<Self> {
        None
    }

    fn to_text(&self) -> String {
        format!(
            r#"{{"version":{},"data":{}}}"#,
            Self::VERSION,
            serde_json::to_string(self).unwrap_or_default()
        )
    }

    fn from_text(text: &str) -> Result<Self, StorageProblem> {
        let document = match version_of(text) {
            Some(version) if version > Self::VERSION => return Err(StorageProblem::FromNewerVersion),
            Some(version) if version == Self::VERSION => data(text),
            Some(version @ 1..) => Self::migrate(version, text),
            _ => None,
        };
        document.ok_or(StorageProblem::Damaged)
    }
}

/// Reads a document's data in the shape `T`, whatever its version.
pub(super) fn data<T: DeserializeOwned>(text: &str) -> Option<T> {
    #[derive(Deserialize)]
    struct Envelope<T> {
        data: T,
    }
    serde_json::from_str(text).ok().map(|Envelope { data }| data)
}

/// Where a version of a document is kept. No two share a key, so the old copy can stay until the new one is stored.
pub(super) fn key(version: u32, name: &str) -> String {
    if version == 1 { name.into() } else { format!("v{version}.{name}") }
}

fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Envelope {
        version: u32,
    }
    serde_json::from_str(text).ok().map(|Envelope { version }| version)
}
