use std::rc::Rc;

use async_zip::base::write::ZipFileWriter;
use async_zip::{Compression, ZipEntryBuilder};
use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use proptest::prelude::*;

use super::contents::{Index, Version1};
use super::reading::Import;
use super::writing::{self, LeftOut};
use super::*;
use crate::store::backend::{Store, Value};
use crate::store::{Documents, GameId, PictureStore, Records, Session, Theme, history};
use crate::testing::{Disk, any_damage, at_once, fixture, grid, seeded, seeded_game};
use tessera_game::{Action, Cell, Day, Mode, Move, Origin};

struct Device {
    disk: Disk,
    documents: Rc<Documents>,
    store: PictureStore,
}

impl Device {
    fn new() -> Self {
        let disk = Disk::default();
        let documents = Rc::new(disk.open_tab());
        Self { disk, store: PictureStore::new(documents.clone()), documents }
    }

    fn importer(&self) -> Import<'_> {
        Import {
            documents: &self.documents,
            store: &self.store,
            progress: &|_, _| {},
            thumbnail_of: |_, _| Box::pin(async { Some("data:image/jpeg;base64,".into()) }),
            now: u64::MAX,
        }
    }

    fn import(&self, zip: &[u8]) -> Result<Imported, BackupError> {
        at_once(self.importer().zip(|| zip))
    }

    fn play(&self, cell: u16, moves: u64) {
        let game = seeded_game(Mode::SWAP, grid(5, 5), 1);
        let mut session = Session::new(GameId(1), game, Default::default(), Origin::Random, 0);
        for now in 0..moves {
            session.game.perform(Action::Move(Move::Swap(Cell(0), Cell(cell))), now);
        }
        self.documents.save_game(&session, 0, GameId(2));
    }
}

/// Of one unfinished game, as it is after it has been unpacked and packed again.
fn repacked(moves: u64) -> Vec<u8> {
    let device = Device::new();
    device.play(1, moves);
    let index = serde_json::to_vec(&Index::of(&device.documents, &[])).unwrap();
    let mut zip = ZipFileWriter::new(Vec::new());
    for (name, content) in [("folder/pictures/a.jpg", &b"jpeg"[..]), ("folder/tessera-backup.json", &index)] {
        at_once(zip.write_entry_whole(ZipEntryBuilder::new(name.into(), Compression::Stored), content))
            .unwrap();
    }
    at_once(zip.close()).unwrap()
}

/// With something in every store, and its backup.
fn full_device() -> (Device, Vec<u8>) {
    let device = Device::new();
    for name in ["stored/backup-v2.zip", "stored/backup-v2-modes.zip"] {
        device.import(&fixture(name)).unwrap();
    }
    for store in [Store::PictureEntries, Store::Jpegs, Store::Uncropped, Store::Results, Store::WonGames] {
        assert!(device.disk.bulk.values.borrow().keys().any(|key| key.0 == store), "{store:?}");
    }
    let entries = at_once(device.store.entries()).unwrap();
    let mut zip = Vec::new();
    let left_out = at_once(writing::write(&device.documents, &device.store, &entries, &|_, _| {}, &mut zip));
    assert_eq!(left_out.unwrap(), LeftOut::default());
    (device, zip)
}

fn version_1() -> String {
    String::from_utf8(fixture("stored/backup-v1.json")).unwrap()
}

fn version_1_without_pictures() -> String {
    let mut backup: serde_json::Value = serde_json::from_str(&version_1()).unwrap();
    backup["pictures"] = serde_json::json!([]);
    backup.to_string()
}

#[test]
fn an_import_says_when_storage_failed_and_a_second_one_brings_the_rest() {
    let (first, zip) = full_device();
    for failing in 0.. {
        let second = Device::new();
        second.disk.bulk.fail_after(failing);
        let imported = second.import(&zip).unwrap();
        let has_failed = second.disk.bulk.stop_failing();
        assert_eq!(imported != Imported { pictures: 2, stored: 2, ..Imported::default() }, has_failed);
        second.import(&zip).unwrap();
        assert!(second.disk.bulk.values == first.disk.bulk.values, "{failing}");
        assert_eq!(second.documents.games().len(), first.documents.games().len());
        if !has_failed {
            break;
        }
    }
}

#[test]
fn an_export_says_when_storage_failed() {
    let (device, _) = full_device();
    let entries = at_once(device.store.entries()).unwrap();
    for failing in 0.. {
        device.disk.bulk.fail_after(failing);
        let left_out =
            at_once(writing::write(&device.documents, &device.store, &entries, &|_, _| {}, Vec::new()));
        let has_failed = device.disk.bulk.stop_failing();
        assert_eq!(left_out.unwrap() != LeftOut::default(), has_failed, "{failing}");
        if !has_failed {
            break;
        }
    }
}

#[test]
fn a_win_can_be_watched_whichever_operation_of_its_filing_fails() {
    for failing in 0.. {
        let Device { disk, documents, .. } = Device::new();
        let game = tessera_solver::testing::wandering(Mode::SWAP, grid(3, 3), 1, 5);
        documents
            .record_win(&Session::new(GameId(1), game.clone(), Default::default(), Origin::Random, 9), None);
        disk.bulk.fail_after(failing);
        let filed = at_once(history::file(&documents));
        assert_eq!(filed.is_err(), disk.bulk.stop_failing());
        let (results, _) = at_once(history::results(&disk.open_tab())).unwrap();
        let watched = at_once(history::game(&disk.open_tab(), results[0])).unwrap().unwrap();
        assert_eq!((results.len(), watched.game.journal()), (1, game.journal()));
        if filed.is_ok() {
            break;
        }
    }
}

#[test]
fn an_unfinished_game_is_added_once_and_never_in_place_of_another() {
    for (here, expected) in [(None, vec![200]), (Some((1, 300)), vec![300]), (Some((2, 5)), vec![5, 200])] {
        let device = Device::new();
        if let Some((cell, moves)) = here {
            device.play(cell, moves);
        }
        for _ in 0..2 {
            device.import(&repacked(200)).unwrap();
        }
        let games = device.documents.games();
        let mut moves: Vec<_> =
            games.iter().map(|game| device.documents.read_game(game.id).unwrap().game.moves()).collect();
        moves.sort();
        assert_eq!(moves, expected);
    }
}

#[test]
fn a_cut_or_newer_zip_is_refused_with_the_reason() {
    assert_eq!(Device::new().import(&repacked(3)[..300]), Err(BackupError::Damaged));
    assert_eq!(Index::read(br#"{"version":3}"#).err(), Some(BackupError::FromNewerVersion));
}

#[test]
fn version_1_imports_whole_however_its_slashes_are_written() {
    let text = version_1();
    let jpeg = Value::Bytes(BASE64.decode(&*Version1::read(&text).unwrap().pictures[0].jpeg).unwrap());
    for text in [text.replace('/', "\\/"), text] {
        let device = Device::new();
        assert_eq!(at_once(device.importer().version_1(&text)).unwrap().stored, 1);
        assert_eq!(
            (device.documents.settings().theme, device.documents.records().tables[0].games()),
            (Theme::Dark, 2)
        );
        assert!(device.disk.bulk.values.borrow().values().any(|value| *value == jpeg));
    }
}

#[test]
fn a_wrong_json_file_is_refused_with_the_reason() {
    let good = version_1();
    let refusal = |text: &str| Version1::read(text).err();
    assert_eq!(refusal(r#"{"name":"a shopping list"}"#), Some(BackupError::NotABackup));
    assert_eq!(refusal(&good[..good.len() / 2]), Some(BackupError::Damaged));
    assert_eq!(
        refusal(&good.replace(r#""version":1"#, r#""version":2"#)),
        Some(BackupError::FromNewerVersion)
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_damage_panics_or_adds_a_game_that_the_rules_forbid(zip in any_damage(repacked(3))) {
        let device = Device::new();
        let imported = device.import(&zip);
        let games = device.documents.games();
        prop_assert!(imported.is_ok() || games.is_empty());
        prop_assert!(games.iter().all(|game| device.documents.read_game(game.id).is_some()));
    }

    #[test]
    fn any_backup_that_is_accepted_merges_the_same_twice(bytes in any_damage(version_1_without_pictures().into())) {
        if let Ok(Version1 { records: theirs, .. }) = Version1::read(&String::from_utf8_lossy(&bytes)) {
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
