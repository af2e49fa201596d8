use proptest::prelude::*;

use super::*;
use crate::picture::PictureId;
use crate::testing::{Disk, any_damage, grid, seeded, seeded_game};
use tessera_game::{Action, Board, Cell, Deal, Game, Likeness, Mode, Move, Origin, Phase, Puzzle};

const ID: GameId = GameId(1);
const SPARE: GameId = GameId(2);

fn session(mode: Mode) -> Session {
    Session::new(ID, seeded_game(mode, grid(20, 20), 1), PictureId::default(), Origin::Random, 0)
}

/// As the flow does, it takes the id that the game was saved under.
fn save(documents: &Documents, session: &mut Session, now: Millis) {
    if let Some(&StorageReply::SavedAs(id)) = documents.save_game(session, now, SPARE).last() {
        session.id = id;
    }
}

fn play(documents: &Documents, session: &mut Session, swaps: std::ops::Range<u16>) {
    for swap in swaps {
        let now = u64::from(swap) * 10;
        assert!(session.game.perform(Action::Move(Move::Swap(Cell(399), Cell(100 + swap % 299))), now));
        save(documents, session, now);
    }
}

fn reopened(disk: &Disk, id: GameId) -> Game {
    disk.open_tab().open_game(id).unwrap().game
}

#[test]
fn a_game_comes_back_with_its_history_and_time() {
    let disk = Disk::default();
    let mut session = session(Mode::SWAP);
    let documents = disk.open_tab();
    play(&documents, &mut session, 0..300);
    session.game.perform(Action::Undo, 4000);
    session.game.assistance.hints = 2;
    session.game.pause(4321);
    save(&documents, &mut session, 9999);
    assert_eq!(disk.open_tab().open_game(ID).unwrap(), session);
    assert_eq!(session.game.times()[299..], [Some(2990), Some(4000)]);
}

#[test]
fn late_moves_write_no_more_than_early_ones() {
    let disk = Disk::default();
    let mut session = session(Mode::SWAP);
    let documents = disk.open_tab();
    play(&documents, &mut session, 0..128);
    let early = disk.bytes_written.get();
    play(&documents, &mut session, 128..4992);
    disk.bytes_written.set(0);
    play(&documents, &mut session, 4992..5120);
    assert!(disk.bytes_written.get() < early + early / 20);
}

#[test]
fn a_page_that_does_not_fit_leaves_the_last_whole_save() {
    let disk = Disk::default();
    let mut session = session(Mode::SWAP);
    let documents = disk.open_tab();
    play(&documents, &mut session, 0..127);
    disk.longest_item.set(Some(1000));
    play(&documents, &mut session, 127..130);
    assert_eq!(reopened(&disk, ID).moves(), 127);
    disk.longest_item.set(None);
    play(&documents, &mut session, 130..131);
    assert_eq!(reopened(&disk, ID).moves(), 131);
}

#[test]
fn a_save_that_waited_for_room_does_not_replace_another_tabs_later_one() {
    let disk = Disk::default();
    let mut first = session(Mode::SWAP);
    let (one, two) = (disk.open_tab(), disk.open_tab());
    play(&one, &mut first, 0..2);
    disk.longest_item.set(Some(0));
    play(&one, &mut first, 2..5);
    disk.longest_item.set(None);
    let mut second = two.open_game(ID).unwrap();
    second.game.resume(0);
    play(&two, &mut second, 20..27);
    one.retry();
    save(&one, &mut first, 99);
    assert_eq!((reopened(&disk, ID).moves(), reopened(&disk, SPARE).moves()), (9, 5));
}

#[test]
fn two_tabs_that_play_on_from_one_save_both_keep_their_game() {
    let disk = Disk::default();
    let mut first = session(Mode::SWAP);
    let (one, two) = (disk.open_tab(), disk.open_tab());
    play(&one, &mut first, 0..200);
    let mut second = two.open_game(ID).unwrap();
    second.game.resume(0);
    play(&two, &mut second, 7..9);
    play(&one, &mut first, 20..21);
    assert_eq!(reopened(&disk, ID).board(), second.game.board());
    assert_eq!(reopened(&disk, SPARE).board(), first.game.board());
}

#[test]
fn a_wiped_save_is_written_again_in_full() {
    let disk = Disk::default();
    let mut session = session(Mode::SWAP);
    let documents = disk.open_tab();
    play(&documents, &mut session, 0..200);
    disk.items.borrow_mut().clear();
    play(&documents, &mut session, 200..201);
    assert_eq!(reopened(&disk, ID).moves(), 201);
}

#[test]
fn a_save_with_fourteen_and_fifteen_exchanged_is_set_aside() {
    let deal = Deal::Board((0..13).chain([14, 13, 15]).collect());
    let mut summary = Summary::of(&session(Mode::SLIDE), 0);
    summary.grid = grid(4, 4);
    summary.deal = deal;
    let text = summary.to_text();
    let disk = Disk::default();
    disk.open_tab().set(&head_key(ID), text.clone());
    assert!(disk.open_tab().open_game(ID).is_none());
    assert!(disk.holds(&text) && disk.open_tab().games().is_empty());
    assert_eq!(*disk.problems.borrow(), [StorageProblem::Damaged]);
}

#[test]
fn a_tab_that_has_made_no_move_leaves_the_other_tabs_game_alone() {
    let disk = Disk::default();
    let mut stale = session(Mode::SWAP);
    let (one, two) = (disk.open_tab(), disk.open_tab());
    play(&one, &mut stale, 0..1);
    let mut second = two.open_game(ID).unwrap();
    second.game.resume(0);
    second.game.charge_hint();
    save(&two, &mut second, 10_000);
    let replies = one.answer(StorageRequest::CatchUp, Some(&stale), 0, SPARE);
    assert!(
        matches!(replies[1], StorageReply::PlayedElsewhere(10_000, help) if help == second.game.assistance)
    );
    save(&one, &mut stale, 500);
    assert_eq!((reopened(&disk, ID).elapsed(0), reopened(&disk, ID).assistance.hints), (10_000, 1));

    play(&two, &mut second, 1..6);
    let before = disk.items.borrow().clone();
    save(&one, &mut stale, 900);
    one.discard_own_save(ID);
    assert_eq!(*disk.items.borrow(), before);
}

#[test]
fn pruning_spares_every_game_that_is_under_way() {
    let disk = Disk::default();
    let documents = disk.open_tab();
    disk.put("tessera.v2.game.0000000000000fff.0", "1-2");
    for n in 0..240 {
        let mut session = Session { id: GameId(n), played_at: n, ..session(Mode::SWAP) };
        if n % 2 == 0 {
            session.game.perform(Action::Move(Move::Swap(Cell(0), Cell(1))), 0);
        }
        save(&documents, &mut session, 1000);
    }
    documents.prune_games();
    assert_eq!(documents.games().iter().filter(|game| game.is_under_way()).count(), 120);
    assert_eq!(disk.keys().len(), 120 + SPARE_GAMES);
}

fn any_save() -> impl Strategy<Value = Vec<u8>> {
    let puzzle = Puzzle::new(Mode::SWAP, grid(3, 2), Deal::Board(vec![5, 4, 3, 2, 1, 0])).unwrap();
    let mut game =
        Game::new(puzzle, Likeness::new(tessera_game::TileMode::Swap, vec![0, 0, 2, 3, 4, 5], &[3]));
    for (action, now) in "0-1 2-5 u r 3-4 u".split(' ').zip(0..) {
        game.perform(Action::parse(action).unwrap(), now * 700);
    }
    let text = Summary::of(&Session { game, ..session(Mode::SWAP) }, 5000).to_text();
    prop_oneof![1 => any::<Vec<u8>>(), 9 => any_damage(text.into_bytes())]
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_save_gives_a_valid_game_or_is_kept(bytes in any_save()) {
        let (disk, text) = (Disk::default(), String::from_utf8_lossy(&bytes));
        disk.open_tab().set(&head_key(ID), text.to_string());
        if let Some(Session { game, .. }) = disk.open_tab().open_game(ID) {
            let board = game.board().unwrap();
            prop_assert!(Board::new(board.mode(), board.grid(), &board.numbers()).is_ok());
            prop_assert_eq!(game.likeness().looks_solved(board), game.phase() == Phase::Won);
        }
        prop_assert!(disk.holds(&text));
    }
}
