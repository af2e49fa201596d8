//! Backups on their way between devices.

use super::*;

fn moves_of_saves(device: &Device) -> Vec<u32> {
    device.documents.games().iter().map(|game| game.moves).collect()
}

#[test]
fn a_game_that_goes_there_and_back_is_listed_once_and_won_once() {
    let won = tessera_solver::testing::wandering(Mode::SWAP, grid(3, 3), 1, 9);
    let after = |actions: usize| {
        let mut game = won.afresh();
        for (&action, now) in won.journal()[..actions].iter().zip(0..) {
            game.perform(action, now);
        }
        Session::new(GameId(1), game, Default::default(), Origin::Random, 9)
    };
    let whole = won.journal().len();
    let [home, away] = [Device::new(), Device::new()];
    home.documents.save_game(&after(2), 0, GameId(2));
    let (first_backup, _) = home.export();
    away.import(&first_backup).unwrap();

    away.documents.save_game(&after(whole - 1), 0, GameId(2));
    home.import(&away.export().0).unwrap();
    assert_eq!(moves_of_saves(&home), [after(whole - 1).game.moves()]);

    away.documents.record_win(&after(whole), None);
    away.documents.discard_game(GameId(1));
    home.import(&away.export().0).unwrap();
    for device in [home, away] {
        device.import(&first_backup).unwrap();
        // As a tab would that still had it on the board.
        device.documents.record_win(&after(whole), None);
        assert_eq!((moves_of_saves(&device), device.documents.records().wins()), (vec![], 1));
    }
}

#[test]
fn a_long_history_travels_in_a_few_files() {
    const WINS: u64 = 2000;
    let mut files = unpack(&fixture("stored/backup-v2-modes.zip"));
    let mut won: serde_json::Value = serde_json::from_slice(&files[2].1).unwrap();
    let mut lines = String::new();
    for when in 1..=WINS {
        won["data"]["when"] = when.into();
        lines += &format!("{won}\n");
    }
    files.push(("history/games-1.jsonl".into(), lines.into()));
    let [first, second] = [Device::new(), Device::new()];
    first.import(&pack(&files, Compression::Stored)).unwrap();

    let (zip, _) = first.export();
    assert!((4..8).contains(&unpack(&zip).len()));
    assert!(second.import(&zip).unwrap().is_whole());
    assert!(second.contents() == first.contents());
    let watchable = at_once(history::results(&second.documents)).unwrap().1;
    assert_eq!(watchable.len() as u64, WINS + 1);
}

/// The fixture is the two of version 2, imported and exported again.
#[test]
fn version_3_imports_whole() {
    let device = Device::new();
    let imported = device.import(&fixture("stored/backup-v3.zip"));
    let (source, zip) = full_device();
    assert_eq!(imported, Device::new().import(&zip));
    assert!(device.contents() == source.contents());
    assert_eq!(device.documents.settings(), source.documents.settings());
    assert_eq!(device.documents.records().wins(), source.documents.records().wins());
}

#[test]
fn a_shared_table_and_the_way_to_take_a_gift_back_travel_too() {
    let (home, away) = (Disk::stored_by("v2-together").open_tab(), Device::new());
    let sender = Device::new();
    home.sent_gifts().iter().for_each(|gift| sender.documents.add_sent_gift(gift));
    let table = home.read_game(home.games()[0].id).unwrap();
    sender.documents.save_game(&table, 0, GameId(2));
    for _ in 0..2 {
        away.import(&sender.export().0).unwrap();
    }
    assert_eq!((away.documents.sent_gifts().len(), away.documents.sent_gifts()), (1, home.sent_gifts()));
    assert!(table.is_shared() && away.documents.read_game(table.id).unwrap().shared == table.shared);
}
