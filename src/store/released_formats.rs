//! What a release has stored opens whole, and so does what a tab of it writes later. Tests only.

use super::failing_storage::Visit;
use super::{Documents, GameId, Session, Settings, Theme, history};
use crate::picture::PictureId;
use crate::testing::{Disk, at_once, fixture, grid, seeded_game};
use tessera_game::{Action, Cell, Level, Mode, Move, Origin};

const GAME: GameId = GameId(0x9519_ecf2_8a96_38c8);
const GAME_KEY: &str = "tessera.game.9519ecf28a9638c8";

/// As a tab of the first release would, which has kept its game open.
fn save_again(disk: &Disk, journal: &str, moves: u32) {
    let first = Disk::stored_by("v1");
    let page_key = format!("{GAME_KEY}.0");
    disk.put(&page_key, &first.get(&page_key).unwrap());
    let head = first.get(GAME_KEY).unwrap().replace("1 5 1 5 u", journal);
    disk.put(GAME_KEY, &head.replace(r#""moves":131"#, &format!(r#""moves":{moves}"#)));
}

fn make_a_move(documents: &Documents) {
    let mut session = documents.open_game(GAME).unwrap();
    session.game.resume(0);
    assert!(session.game.perform(Action::Move(Move::Slide(Cell(0))), 500));
    documents.save_game(&session, 500, GameId(7));
}

fn win(documents: &Documents, attempt: GameId) {
    let game = seeded_game(Mode::SWAP, grid(2, 2), 1);
    documents.record_win(&Session::new(attempt, game, Default::default(), Origin::Given, 0), None);
}

/// Of each saved game, as the next start finds them.
fn moves(disk: &Disk) -> Vec<u32> {
    let documents = disk.open_tab();
    let games = documents.games();
    let mut moves: Vec<_> =
        games.iter().map(|game| documents.read_game(game.id).unwrap().game.moves()).collect();
    moves.sort();
    moves
}

#[test]
fn the_first_start_leaves_no_earlier_key_and_the_second_changes_nothing() {
    for name in ["v1", "v2", "v2-modes", "v2-played", "v2-beside-v1"] {
        let disk = Disk::stored_by(name);
        disk.open_tab();
        let migrated = disk.items.borrow().clone();
        for key in migrated.keys() {
            assert!(key.starts_with("tessera.v") && !key.contains("seen"), "{name}: {key}");
        }
        disk.open_tab();
        assert!(*disk.items.borrow() == migrated && disk.problems.borrow().is_empty(), "{name}");
    }
}

#[test]
fn a_journal_without_times_goes_on_with_them() {
    let disk = Disk::stored_by("v1");
    make_a_move(&disk.open_tab());
    let (documents, game) = (disk.open_tab(), disk.open_tab().open_game(GAME).unwrap().game);
    assert_eq!((game.moves(), &game.times()[131..]), (132, [None, None, Some(1954)].as_slice()));
    assert_eq!(documents.games().len(), 1);
    documents.discard_game(GAME);
    assert!(documents.games().is_empty());
}

#[test]
fn a_game_that_an_old_tab_saves_again_is_two_only_if_both_have_played_on() {
    for (is_played_here, journal, their_moves, expected) in [
        (false, "1 5 1 5 u", 131, vec![131]),
        (true, "1 5 1 5 u", 131, vec![132]),
        (false, "1 5 1 5 u u", 130, vec![130]),
        (true, "1 5 1 5 u u", 130, vec![130, 132]),
    ] {
        let disk = Disk::stored_by("v1");
        let documents = disk.open_tab();
        if is_played_here {
            make_a_move(&documents);
        }
        for _ in 0..2 {
            save_again(&disk, journal, their_moves);
            assert_eq!((moves(&disk), disk.get(GAME_KEY)), (expected.clone(), None));
        }
    }
}

#[test]
fn an_old_tab_does_not_bring_back_a_game_that_has_been_won() {
    let disk = Disk::stored_by("v1");
    let documents = disk.open_tab();
    win(&documents, GAME);
    documents.discard_game(GAME);
    save_again(&disk, "1 5 1 5 u", 131);
    assert!(moves(&disk).is_empty());
}

#[test]
fn a_game_with_no_room_to_be_migrated_can_be_played_and_discarded() {
    let disk = Disk::stored_by("v1");
    disk.longest_item.set(Some(0));
    let documents = disk.open_tab();
    make_a_move(&documents);
    assert_eq!(moves(&disk), [131]);
    documents.discard_game(GAME);
    assert!(moves(&disk).is_empty());
}

#[test]
fn wins_of_both_releases_add_up() {
    let disk = Disk::stored_by("v1");
    let theirs = disk.get("tessera.records").unwrap();
    let documents = disk.open_tab();
    win(&documents, GameId(1));
    disk.put("tessera.records", &theirs.replace(r#"["84c77998dd805462",2]"#, r#"["84c77998dd805462",3]"#));
    let documents = disk.open_tab();
    win(&documents, GameId(2));
    win(&documents, GameId(0x6400_758d_804d_9641));
    assert_eq!(documents.records().tables[0].games(), 5);
}

#[test]
fn a_setting_that_an_old_tab_changes_is_taken_over_once() {
    let disk = Disk::stored_by("v1");
    let documents = disk.open_tab();
    assert_eq!(documents.settings().theme, Theme::Dark);
    let ours = documents.change_settings(|settings| settings.numbers = true);
    // It finds its key gone, and starts from the defaults.
    disk.put("tessera.settings", r#"{"version":1,"data":{"theme":"system","numbers":false,"sounds":true}}"#);
    assert_eq!(disk.open_tab().settings(), Settings { sounds: true, ..ours.clone() });
    documents.change_settings(|settings| settings.sounds = false);
    assert_eq!(disk.open_tab().settings(), ours);
}

#[test]
fn version_2_opens_with_its_times() {
    let documents = Disk::stored_by("v2").open_tab();
    let game = documents.open_game(GAME).unwrap().game;
    assert!(game.moves() == 131 && game.times().last().is_some_and(Option::is_some));
    assert_eq!((documents.settings().theme, documents.records().tables[0].games()), (Theme::Dark, 2));
}

#[test]
fn what_version_2_left_of_version_1_brings_back_no_old_setting_game_or_win() {
    let disk = Disk::stored_by("v2-beside-v1");
    assert!(disk.get(GAME_KEY).is_some() && disk.get("tessera.settings").unwrap().contains("dark"));
    let documents = disk.open_tab();
    assert_eq!((documents.settings().theme, moves(&disk)), (Theme::Light, vec![132]));
    assert_eq!(documents.records().tables.iter().map(|table| table.games()).sum::<u64>(), 4);
}

#[test]
fn all_that_was_played_in_version_2_opens_whole_from_storage_and_from_its_backup() {
    let imported = Disk::default();
    assert!(Visit::to(&imported).import(&fixture("stored/backup-v2-played.zip")));
    for disk in [Disk::stored_by("v2-played"), imported] {
        let visit = Visit::to(&disk);
        visit.tidy();
        let Visit { documents, pictures } = visit;
        let settings = documents.settings();
        assert!(settings.theme == Theme::Dark && settings.hide_timer);

        let kept = documents.games().into_iter().filter(|game| game.is_kept());
        let games: Vec<_> = kept.map(|game| documents.read_game(game.id).unwrap()).collect();
        let name = |Session { game, .. }: &Session| {
            format!("{} {} {}", game.mode().key(), game.grid(), game.moves())
        };
        assert_eq!(
            games.iter().map(name).collect::<Vec<_>>(),
            [
                "swap 3x2 1",
                "jigsaw 3x2 8",
                "loop 3x3 1",
                "join 3x3 1",
                "slide 3x3 131",
                "swap 4x4 3",
                "swap 2x2 2"
            ]
        );
        let [race, .., cropped, gift] = &games[..] else { unreachable!() };
        assert!(!race.run.is_empty() && cropped.game.assistance.hints == 1);
        assert_eq!((&*gift.sender, &*gift.challenge.as_ref().unwrap().message), ("Åse", "God jul!"));
        for (session, uncropped_files) in [(cropped, 2), (gift, 0)] {
            let PictureId::Own(id) = session.picture else { panic!("{:?}", session.picture) };
            assert!(at_once(pictures.jpeg(id)).unwrap().is_some());
            assert_eq!(at_once(pictures.uncropped(id)).unwrap().len(), uncropped_files);
        }

        let records = documents.records();
        assert_eq!((records.daily.results().len(), records.stars(Level::all().next().unwrap())), (1, 3));
        assert_eq!(records.tables.iter().map(|table| table.games()).sum::<u64>(), 5);
        let (results, _) = at_once(history::results(&documents)).unwrap();
        let replays =
            results.iter().filter_map(|&result| at_once(history::game(&documents, result)).unwrap());
        assert_eq!((results.len(), replays.count()), (5, 5));
        assert_eq!(*disk.problems.borrow(), []);
    }
}

#[test]
fn a_copy_of_a_shared_table_opens_with_what_it_has_yet_to_send_and_a_sent_gift_with_its_tickets() {
    let documents = Disk::stored_by("v2-together").open_tab();
    let mut table = documents.read_game(documents.games()[0].id).unwrap();
    let mut log = crate::together::SharedLog::restore(&table.game, &table.shared.unwrap().log).unwrap();
    let rewrite = log.take_rewrite();
    table.game.rewrite(rewrite.kept, &rewrite.moves, 0);
    assert!(rewrite.unsent > 0);
    let (player, joined) = &log.joins()[0];
    assert_eq!((table.game.moves(), player.name.as_str(), *joined), (13, "Åse", 3));

    let gift = documents.sent_gifts().remove(0);
    assert!([&gift.ticket, &gift.owner].iter().all(|text| tessera_protocol::Ticket::parse(text).is_some()));
    assert_eq!(gift.message, "Hei på deg");
}
