//! What a release has stored opens whole, and a tab of it can go on beside this one. Tests only.

use std::collections::BTreeMap;

use super::backend::Backend;
use super::{Document, Documents, GameId, Session, Settings, Theme};
use crate::testing::{Disk, fixture, grid, seeded_game};
use tessera_game::{Action, Cell, Mode, Move, Origin};

const GAME: GameId = GameId(0x9519_ecf2_8a96_38c8);
const GAME_KEY: &str = "tessera.game.9519ecf28a9638c8";

fn stored_by(version: u32) -> Disk {
    let stored: serde_json::Value =
        serde_json::from_slice(&fixture(&format!("stored/browser-v{version}.json"))).unwrap();
    let disk = Disk::default();
    disk.items.replace(serde_json::from_value(stored["local"].clone()).unwrap());
    disk
}

/// As a tab of the first release would.
fn rewrite(disk: &Disk, key: &str, from: &str, to: &str) {
    let text = disk.get(key).unwrap();
    assert!(text.contains(from), "{text}");
    disk.put(key, &text.replace(from, to));
}

fn make_a_move(documents: &Documents) {
    let mut session = documents.open_game(GAME).unwrap();
    session.game.resume(0);
    assert!(session.game.perform(Action::Move(Move::Slide(Cell(0))), 500));
    documents.save_game(&session, 500, GameId(7));
}

fn win(documents: &Documents, attempt: u64) {
    let game = seeded_game(Mode::SWAP, grid(2, 2), 1);
    documents.record_win(&Session::new(GameId(attempt), game, Default::default(), Origin::Given, 0), None);
}

#[test]
fn nothing_is_written_under_the_keys_of_version_1() {
    let disk = stored_by(1);
    let (before, documents) = (disk.items.borrow().clone(), disk.open_tab());
    make_a_move(&documents);
    win(&documents, 1);
    documents.change_settings(|settings| settings.numbers = true);
    documents.prune_games();
    let theirs = |(key, _): &(String, String)| !key.starts_with("tessera.v2.");
    assert_eq!(disk.items.take().into_iter().filter(theirs).collect::<BTreeMap<_, _>>(), before);
    assert!(disk.problems.borrow().is_empty());
}

#[test]
fn a_journal_without_times_goes_on_with_them() {
    let disk = stored_by(1);
    make_a_move(&disk.open_tab());
    let (documents, game) = (disk.open_tab(), disk.open_tab().open_game(GAME).unwrap().game);
    assert_eq!((game.moves(), &game.times()[131..]), (132, [None, None, Some(1954)].as_slice()));
    assert_eq!(documents.games().len(), 1);
    documents.discard_game(GAME);
    assert!(documents.games().is_empty());
}

#[test]
fn a_game_that_both_releases_play_on_from_is_two_games() {
    let disk = stored_by(1);
    let documents = disk.open_tab();
    make_a_move(&documents);
    rewrite(&disk, GAME_KEY, r#""journal":"1 5 1 5 u""#, r#""journal":"1 5 1 5 u u""#);
    rewrite(&disk, GAME_KEY, r#""moves":131"#, r#""moves":130"#);
    let moves = || {
        documents
            .games()
            .iter()
            .map(|game| documents.open_game(game.id).unwrap().game.moves())
            .collect::<Vec<_>>()
    };
    assert_eq!(moves(), [130, 132]);
    documents.discard_game(GAME);
    assert_eq!(moves(), [130]);
}

#[test]
fn wins_of_both_releases_add_up() {
    let disk = stored_by(1);
    let documents = disk.open_tab();
    win(&documents, 1);
    rewrite(&disk, "tessera.records", r#"["84c77998dd805462",2]"#, r#"["84c77998dd805462",3]"#);
    win(&documents, 2);
    win(&documents, 0x6400_758d_804d_9641);
    assert_eq!(documents.records().tables[0].games(), 5);
}

#[test]
fn the_latest_change_of_a_setting_holds_whichever_release_made_it() {
    let disk = stored_by(1);
    let documents = disk.open_tab();
    assert_eq!(documents.settings().theme, Theme::Dark);
    let ours = documents.change_settings(|settings| {
        settings.theme = Theme::System;
        settings.numbers = true;
    });
    rewrite(&disk, "tessera.settings", r#""sounds":false"#, r#""sounds":true"#);
    assert_eq!(documents.settings(), Settings { sounds: true, ..ours });
    documents.change_settings(|settings| settings.sounds = false);
    assert!(
        !documents.settings().sounds
            && Settings::from_text(&disk.get("tessera.settings").unwrap()).unwrap().sounds
    );
}

#[test]
fn version_2_opens_with_its_times() {
    let (disk, documents) = (stored_by(2), stored_by(2).open_tab());
    let game = documents.open_game(GAME).unwrap().game;
    assert!(game.moves() == 131 && game.times().last().is_some_and(Option::is_some));
    assert_eq!((documents.settings().theme, documents.records().tables[0].games()), (Theme::Dark, 2));
    assert!(disk.keys().iter().all(|key| key.starts_with("tessera.v2.")));
}
