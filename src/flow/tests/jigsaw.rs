//! A jigsaw through the flow.

use super::*;
use tessera_game::jigsaw::MoveKind;
use tessera_game::{Cut, Tile};

const JIGSAW: &str = "mode=jigsaw&grid=40x25&seed=1";

impl Tab {
    fn push_a_piece(&mut self, count: i32) -> usize {
        let before = self.disk.bytes_written.get();
        self.send(Event::Moves(vec![MoveKind::Drop.of(Tile(7), (9000 + count % 2, 1000), 50)]));
        self.disk.bytes_written.get() - before
    }
}

#[test]
fn every_drop_is_saved_at_the_same_cost_and_newer_games_never_push_it_out() {
    let mut tab = Tab::playing(JIGSAW);
    let costs: Vec<_> = (0..1280).map(|count| tab.push_a_piece(count)).collect();
    assert!(costs[1152..].iter().sum::<usize>() < costs[..128].iter().sum::<usize>() * 11 / 10);
    let (id, pieces) = (tab.play().session.id, tab.game().pieces().cloned());
    (0..12).for_each(|seed| _ = tab.start(&format!("grid=3x3&seed={seed}")).swap(0, 1));
    let mut later = Tab::on(&tab.disk);
    later.send(Command::Continue { id, resume: true });
    assert_eq!((later.game().pieces().cloned(), later.game().moves()), (pieces, 1280));
}

#[test]
fn a_hint_costs_and_solve_turns_and_places_every_piece() {
    let mut tab = Tab::playing("mode=jigsaw&grid=4x3&seed=1&turn=1");
    tab.send(Input::Hint);
    assert!(tab.play().marks.hint.is_some() && tab.game().assistance.hints == 1);
    tab.send(Input::Solve).wait(60_000);
    assert_eq!(tab.flow.scene().screen, Screen::Win);
    tab.send(Command::Replay);
    assert!(tab.game().puzzle().is_turned() && tab.flow.address_of_game().contains("turn=1"));
}

#[test]
fn an_own_picture_too_small_for_the_count_is_refused() {
    let mut tab = Tab::new();
    tab.send(Command::OpenFile)
        .send(Pick::Mode(Mode::Jigsaw))
        .send(Pick::Difficulty(tessera_game::Difficulty::Custom));
    tab.send(Pick::Pieces(1000)).send(Command::Start);
    assert!(
        tab.flow
            .notices()
            .alert
            .as_ref()
            .is_some_and(|alert| alert.problem == Problem::TooFewPixels { pieces: 990, most: 625 })
    );
    assert_eq!(tab.send(Pick::Pieces(625)).send(Command::Start).game().grid().size(), 625);
}

#[test]
fn a_hint_outlasts_turns_and_costs_once_until_something_joins() {
    let mut tab = Tab::playing("mode=jigsaw&grid=4x3&seed=1&turn=1");
    tab.send(Input::Hint).send(Event::Moves(vec![MoveKind::Turn.of(Tile(1), (0, 0), 0)]));
    assert!(tab.play().marks.hint.is_some());
    assert_eq!(tab.send(Input::Hint).game().assistance.hints, 1);
    while !tab.game().pieces().unwrap().is_placed(Tile(0)) {
        tab.send(Event::Moves(Vec::from_iter(tab.game().pieces().unwrap().next_step())));
    }
    assert!(tab.play().marks.hint.is_none());
    assert_eq!(tab.send(Input::Hint).game().assistance.hints, 2);
}

#[test]
fn solve_waits_before_it_ends_a_large_jigsaws_score() {
    let mut tab = Tab::playing("mode=jigsaw&grid=12x9&seed=1");
    tab.send(Input::Solve).wait(4000);
    tab.send(Input::TakeOver).wait(9000);
    assert!(!tab.game().assistance.any() && !tab.game().has_begun());
    tab.send(Input::Solve).wait(60_000);
    assert_eq!(tab.flow.scene().screen, Screen::Win);
}

#[test]
fn a_cut_and_a_set_table_last_through_a_link_a_restart_and_the_next_game() {
    for cut in [Cut::Hex, Cut::Wild] {
        let mut tab = Tab::playing(&format!("mode=jigsaw&grid=4x3&seed=1&cut={}", cut.key().to_uppercase()));
        tab.push_a_piece(0);
        tab.send(Event::TableSet(tab.play().session.attempt, "set".into()));
        let (id, pieces) = (tab.play().session.id, tab.game().pieces().cloned());
        let mut later = Tab::on(&tab.disk);
        later.send(Command::Continue { id, resume: true });
        assert_eq!((later.game().pieces().cloned(), later.play().session.table.as_str()), (pieces, "set"));
        assert!(later.flow.address_of_game().contains(&format!("&cut={}", cut.key())));
        later.send(Input::Solve).wait(60_000);
        assert_eq!(later.send(Command::Next).game().puzzle().cut(), cut);
    }
}

#[test]
fn one_seed_in_two_cuts_is_two_games() {
    let link = "mode=jigsaw&grid=4x3&seed=1&picture=koi";
    let mut tab = Tab::playing(&format!("{link}&cut=wild"));
    tab.push_a_piece(0);
    let wild = tab.play().session.id;
    assert_eq!(tab.start(link).game().puzzle().cut(), Cut::Classic);
    tab.send(Input::Solve).wait(60_000);
    assert_eq!(tab.send(Command::Continue { id: wild, resume: true }).game().puzzle().cut(), Cut::Wild);
}
