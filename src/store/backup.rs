//! Version 1 of a backup: one JSON file with the records, settings and pictures. `bundle.rs` has version 2.

use std::borrow::Cow;

use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use serde::{Deserialize, Serialize};

use super::{Records, Settings};

pub(super) const FORMAT: &str = "tessera-backup";
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Damaged,
    FromNewerVersion,
    TooLarge,
}

#[derive(Deserialize)]
pub struct Backup<'a> {
    pub settings: Settings,
    pub records: Records,
    #[serde(borrow)]
    pub pictures: Vec<BackedUpPicture<'a>>,
}

#[derive(Serialize, Deserialize)]
pub struct BackedUpPicture<'a> {
    pub added_at: u64,
    /// Base64.
    #[serde(borrow)]
    pub(super) jpeg: Cow<'a, str>,
}

impl BackedUpPicture<'_> {
    pub fn text(added_at: u64, jpeg: &[u8]) -> String {
        json(&BackedUpPicture { added_at, jpeg: BASE64.encode(jpeg).into() })
    }

    pub fn jpeg(&self) -> Option<Vec<u8>> {
        BASE64.decode(&*self.jpeg).ok()
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Whether a file's first bytes are those of a backup, of any version.
pub(crate) fn announces_itself(opening: &[u8]) -> bool {
    // Without its zeros, ASCII in UTF-16 is ASCII.
    let text: String =
        opening.iter().filter(|byte| byte.is_ascii_graphic()).map(|&byte| char::from(byte)).collect();
    (text.starts_with("PK") || text.starts_with('{')) && text.contains(FORMAT)
}

impl<'a> Backup<'a> {
    /// Of a file that is read whole.
    pub const MAX_BYTES: u64 = 1 << 29;

    /// The text before the pictures and after them, with commas between those. A file is written in
    /// pieces, so that only one picture is in memory at a time.
    pub fn frame(settings: &Settings, records: &Records) -> [String; 2] {
        let (settings, records) = (json(settings), json(records));
        let opening = format!(
            r#"{{"format":"{FORMAT}","version":{VERSION},"settings":{settings},"records":{records},"pictures":["#
        );
        [opening, "]}\n".into()]
    }

    pub fn read(text: &'a str) -> Result<Self, BackupError> {
        #[derive(Deserialize)]
        struct Label {
            format: String,
            version: u32,
        }
        match serde_json::from_str::<Label>(text) {
            Ok(label) if label.format != FORMAT => Err(BackupError::NotABackup),
            Ok(label) if label.version > VERSION => Err(BackupError::FromNewerVersion),
            Ok(_) => serde_json::from_str(text).map_err(|_| BackupError::Damaged),
            Err(_) if text.contains(FORMAT) => Err(BackupError::Damaged),
            Err(_) => Err(BackupError::NotABackup),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_damage, fixture, seeded};
    use tessera_game::Day;

    #[test]
    fn a_backup_reads_back() {
        let settings = Settings { numbers: true, ..Settings::default() };
        let text = Backup::frame(&settings, &Records::default()).join(&BackedUpPicture::text(7, b"jpeg"));
        let backup = Backup::read(&text).unwrap();
        assert_eq!((backup.settings, backup.pictures[0].jpeg()), (settings, Some(b"jpeg".into())));
    }

    #[test]
    fn a_wrong_file_is_refused_with_the_reason() {
        let good = Backup::frame(&Settings::default(), &Records::default()).concat();
        let refusal = |text: &str| Backup::read(text).err();
        assert_eq!(refusal(r#"{"name":"a shopping list"}"#), Some(BackupError::NotABackup));
        assert_eq!(refusal(&good[..good.len() / 2]), Some(BackupError::Damaged));
        assert_eq!(
            refusal(&good.replace(r#""version":1"#, r#""version":2"#)),
            Some(BackupError::FromNewerVersion)
        );
    }

    fn without_pictures() -> Vec<u8> {
        let text = String::from_utf8(fixture("stored/backup-v1.json")).unwrap();
        let backup = Backup::read(&text).unwrap();
        Backup::frame(&backup.settings, &backup.records).concat().into()
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn any_backup_that_is_accepted_merges_the_same_twice(bytes in any_damage(without_pictures())) {
            if let Ok(Backup { records: theirs, .. }) = Backup::read(&String::from_utf8_lossy(&bytes)) {
                let summary = |records: &Records| {
                    let tables: Vec<_> = records.tables.iter().map(|table| (table.games(), table.average_of(5))).collect();
                    (tables, records.daily.streak(Day(20_812)))
                };
                let mut ours = Records::default();
                ours.merge(&theirs);
                let once = summary(&ours);
                ours.merge(&theirs);
                prop_assert_eq!(summary(&ours), once);
            }
        }
    }
}
