mod carrying;
mod damage;
mod repacking;

use std::collections::BTreeMap;
use std::rc::Rc;

use async_zip::base::write::ZipFileWriter;
use async_zip::{Compression, ZipEntryBuilder};
use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use proptest::prelude::*;

use super::contents::{INDEX, Index};
use super::file::File;
use super::reading::Import;
use super::unzipping::Zip;
use super::writing::Export;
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

    fn import_files(&self, files: &[File]) -> Result<Imported, BackupError> {
        let import = Import {
            documents: &self.documents,
            store: &self.store,
            progress: &|_, _| {},
            thumbnail_of: |_, _| Box::pin(async { Some("data:image/jpeg;base64,".into()) }),
            now: u64::MAX,
        };
        at_once(import.files(files))
    }

    fn import(&self, file: &[u8]) -> Result<Imported, BackupError> {
        self.import_files(&[File::new("backup", file.to_vec())])
    }

    /// At 10:20:30 on 26 December 2026.
    fn export(&self) -> (Vec<u8>, LeftOut) {
        let export = Export {
            documents: &self.documents,
            store: &self.store,
            progress: &|_, _| {},
            local_time: 1_798_280_430,
        };
        let mut zip = Vec::new();
        let exported = at_once(export.write(&mut zip)).unwrap();
        (zip, exported.left_out)
    }

    /// To compare it with another.
    fn contents(&self) -> (BTreeMap<(Store, String), Value>, Vec<GameId>) {
        let mut games: Vec<_> = self.documents.games().iter().map(|game| game.id).collect();
        games.sort();
        (self.disk.bulk.values.borrow().clone(), games)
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

/// Each with its path.
type Files = Vec<(String, Vec<u8>)>;

fn pack(files: &Files, compression: Compression) -> Vec<u8> {
    let mut zip = ZipFileWriter::new(Vec::new());
    for (path, content) in files {
        at_once(zip.write_entry_whole(ZipEntryBuilder::new(path.clone().into(), compression), content))
            .unwrap();
    }
    at_once(zip.close()).unwrap()
}

fn unpack(zip: &[u8]) -> Files {
    let reader = futures::io::Cursor::new(zip);
    let directory = at_once(async_zip::base::read1::seek::ZipArchiveReader::open(reader)).unwrap();
    let mut files = at_once(Zip::open(&File::new(FILE_NAME, zip.to_vec()))).unwrap();
    let paths = directory.cdrs().iter().map(|record| record.insecure_file_name.as_str().unwrap().to_owned());
    paths.enumerate().map(|(place, path)| (path, at_once(files.read(place)).unwrap())).collect()
}

/// Of one unfinished game.
fn backup_after(moves: u64) -> Vec<u8> {
    let device = Device::new();
    device.play(1, moves);
    device.export().0
}

/// With something in every store, and its backup.
fn full_device() -> (Device, Vec<u8>) {
    let device = Device::new();
    for name in ["stored/backup-v2.zip", "stored/backup-v2-modes.zip"] {
        assert!(device.import(&fixture(name)).unwrap().is_whole(), "{name}");
    }
    for store in [Store::PictureEntries, Store::Jpegs, Store::Uncropped, Store::Results, Store::WonGames] {
        assert!(device.disk.bulk.values.borrow().keys().any(|key| key.0 == store), "{store:?}");
    }
    let (zip, left_out) = device.export();
    assert_eq!(left_out, LeftOut::default());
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
        assert_eq!(!imported.refused.is_empty(), has_failed);
        second.import(&zip).unwrap();
        assert!(second.disk.bulk.values == first.disk.bulk.values, "{failing}");
        assert_eq!(second.documents.games().len(), first.documents.games().len());
        if !has_failed {
            break;
        }
    }
}

#[test]
fn the_sharp_copy_of_a_photo_that_was_never_cropped_is_carried_too() {
    let (first, _) = full_device();
    first.disk.bulk.values.borrow_mut().retain(|(_, key), _| !key.ends_with(".json"));
    let second = Device::new();
    assert!(second.import(&first.export().0).unwrap().is_whole());
    assert!(second.contents() == first.contents());
}

#[test]
fn an_export_says_when_storage_failed() {
    let (device, _) = full_device();
    for failing in 0.. {
        device.disk.bulk.fail_after(failing);
        let (_, left_out) = device.export();
        let has_failed = device.disk.bulk.stop_failing();
        assert_eq!(left_out != LeftOut::default(), has_failed, "{failing}");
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
            device.import(&backup_after(200)).unwrap();
        }
        let games = device.documents.games();
        let mut moves: Vec<_> =
            games.iter().map(|game| device.documents.read_game(game.id).unwrap().game.moves()).collect();
        moves.sort();
        assert_eq!(moves, expected);
    }
}

#[test]
fn a_game_won_on_one_device_is_offered_on_neither_however_many_wins_follow() {
    let game = tessera_solver::testing::wandering(Mode::SWAP, grid(3, 3), 1, 5);
    let session = |id, game| Session::new(GameId(id), game, Default::default(), Origin::Random, id);
    let mut begun = game.afresh();
    begun
        .perform(game.journal().iter().copied().find(|action| matches!(action, Action::Move(_))).unwrap(), 0);
    let [first, second] = [(); 2].map(|()| Device::new());
    first.documents.save_game(&session(1, begun), 0, GameId(0));
    let (unfinished, _) = first.export();
    for id in 1..=70 {
        second.documents.record_win(&session(id, game.clone()), None);
        at_once(history::file(&second.documents)).unwrap();
    }
    assert_eq!(first.documents.games().len(), 1);
    first.import(&second.export().0).unwrap();
    second.import(&unfinished).unwrap();
    for device in [first, second] {
        assert_eq!((device.documents.games().len(), device.documents.records().wins()), (0, 70));
    }
}

#[test]
fn an_import_counts_its_games_and_pictures() {
    let (device, zip) = full_device();
    let won = device.disk.bulk.values.borrow().keys().filter(|key| key.0 == Store::WonGames).count();
    let games = device.documents.games().len() + won;
    assert_eq!(Device::new().import(&zip), Ok(Imported { games, pictures: 2, ..Imported::default() }));
}

#[test]
fn a_backup_neither_makes_a_device_look_backed_up_nor_takes_its_date() {
    let mut index: serde_json::Value = serde_json::from_slice(&unpack(&backup_after(1))[0].1).unwrap();
    index["settings"]["data"]["last_backup"] = 9.into();
    for ours in [None, Some(5)] {
        let device = Device::new();
        device.documents.change_settings(|settings| settings.last_backup = ours);
        device.import(index.to_string().as_bytes()).unwrap();
        assert_eq!(device.documents.settings().last_backup, ours);
    }
}

#[test]
fn every_file_has_a_mode_and_the_date() {
    let reader = futures::io::Cursor::new(full_device().1);
    let directory = at_once(async_zip::base::read1::seek::ZipArchiveReader::open(reader)).unwrap();
    let date = (2026 - 1980) << 9 | 12 << 5 | 26;
    let time = 10 << 11 | 20 << 5 | (30 / 2);
    for header in directory.cdrs().iter().map(|record| &record.cdrh) {
        assert_eq!((header.exter_attr >> 16, header.mod_date, header.mod_time), (0o100_644, date, time));
    }
}

#[test]
fn version_1_imports_whole_however_it_is_written() {
    let text = version_1();
    let backup: serde_json::Value = serde_json::from_str(&text).unwrap();
    let jpeg = Value::Bytes(BASE64.decode(backup["pictures"][0]["jpeg"].as_str().unwrap()).unwrap());
    let zipped = pack(&vec![(INDEX.into(), text.clone().into())], Compression::Deflate);
    let edited = format!("\u{feff}{backup:#}").replace('\n', "\r\n");
    for file in [text.replace('/', "\\/").into(), text.into(), edited.into(), zipped] {
        let device = Device::new();
        assert_eq!(device.import(&file), Ok(Imported { pictures: 1, ..Imported::default() }));
        assert_eq!(
            (device.documents.settings().theme, device.documents.records().tables[0].games()),
            (Theme::Dark, 2)
        );
        assert!(device.disk.bulk.values.borrow().values().any(|value| *value == jpeg));
    }
}

#[test]
fn version_1_may_be_larger_than_any_one_file_of_a_zip() {
    let text = version_1();
    let (opening, picture) = text.trim_end().trim_end_matches("]}").split_once(r#""pictures":["#).unwrap();
    let separator = format!(",{}", " ".repeat((4 << 20) - 3000));
    let large = format!(r#"{opening}"pictures":[{}]}}"#, [picture; 10].join(&separator));
    assert!(large.len() as u64 > MAX_FILE_BYTES);
    assert_eq!(Device::new().import(large.as_bytes()), Ok(Imported { pictures: 10, ..Imported::default() }));
}

#[test]
fn a_wrong_json_file_is_refused_with_the_reason() {
    let good = version_1();
    let refusal = |text: &str| Device::new().import(text.as_bytes()).err();
    assert_eq!(refusal(r#"{"name":"a shopping list"}"#), Some(BackupError::NotABackup));
    assert_eq!(refusal(&good[..good.len() / 2]), Some(BackupError::Damaged));
    assert_eq!(
        refusal(&good.replace(r#""version":1"#, r#""version":99"#)),
        Some(BackupError::FromNewerVersion)
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_damage_panics_or_adds_a_game_that_the_rules_forbid(zip in any_damage(backup_after(3))) {
        let device = Device::new();
        let imported = device.import(&zip);
        let games = device.documents.games();
        prop_assert!(imported.is_ok() || games.is_empty());
        prop_assert!(games.iter().all(|game| device.documents.read_game(game.id).is_some()));
    }

    #[test]
    fn any_backup_that_is_accepted_merges_the_same_twice(bytes in any_damage(version_1_without_pictures().into())) {
        if let Ok(Index { records: theirs, .. }) = Index::read(&bytes) {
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
