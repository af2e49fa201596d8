//! What every stored format has: a version, a key of that version's own, and a step up from the last.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Trouble;

/// Stored as `{"version": VERSION, "data": …}`.
pub trait Document: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// The migration step: reads the `data` of an earlier `version`.
    fn migrate(_version: u32, _data: &str) -> Option<Self> {
        None
    }

    fn to_text(&self) -> String {
        let data = serde_json::to_string(self).unwrap_or_default();
        format!(r#"{{"version":{},"data":{data}}}"#, Self::VERSION)
    }

    fn from_text(text: &str) -> Result<Self, Trouble> {
        let (version, data) = open_envelope(text, Self::VERSION)?;
        if version == Self::VERSION { parse(data) } else { Self::migrate(version, data) }
            .ok_or(Trouble::Damaged)
    }
}

pub(super) fn parse<T: DeserializeOwned>(data: &str) -> Option<T> {
    serde_json::from_str(data).ok()
}

/// Where a version of a document is kept. A tab of an older release sets aside whatever it cannot
/// read under its own keys, so no two versions share one.
pub(super) fn key(version: u32, name: &str) -> String {
    if version == 1 { name.into() } else { format!("v{version}.{name}") }
}

fn open_envelope(text: &str, known_version: u32) -> Result<(u32, &str), Trouble> {
    #[derive(Deserialize)]
    struct Envelope<'a> {
        version: u32,
        #[serde(borrow)]
        data: Option<&'a serde_json::value::RawValue>,
    }
    match serde_json::from_str(text) {
        Ok(Envelope { version, .. }) if version > known_version => Err(Trouble::FromNewerVersion),
        Ok(Envelope { version: version @ 1.., data: Some(data) }) => Ok((version, data.get())),
        _ => Err(Trouble::Damaged),
    }
}
