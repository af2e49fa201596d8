//! Reels and runs.

use proptest::prelude::*;
use rand::Rng;
use rand_pcg::Pcg32;

use super::run::{self, RunError};
use super::{Pace, Reel};
use crate::game::jigsaw::Handling;
use crate::game::{Action, Board, Direction, Feat, Game, Grid, Likeness, Mode, Move, Phase, Puzzle, Tile};
use crate::solve::adviser::Adviser;
use crate::solve::orders::{Order, Purpose};
use crate::testing::{any_damage, any_mode, grid, seeded};

pub fn every_move(board: &Board) -> Vec<Move> {
    let cells = || board.grid().cells();
    let pairs = cells().flat_map(|a| cells().flat_map(move |b| [Move::Swap(a, b), Move::Carry(a, b)]));
    let shifts = cells().flat_map(|cell| {
        Direction::ALL.into_iter().flat_map(move |way| [1, 2].map(|by| Move::Shift(cell, way, by)))
    });
    let all = pairs.chain(shifts).chain(cells().map(Move::Slide));
    all.filter(|&step| board.clone().apply(step).is_some()).collect()
}

/// So many actions at random, with pauses of up to 3 s, and then the solver's first solution.
pub fn wandering(mode: Mode, grid: Grid, seed: u32, actions: usize) -> Game {
    let likeness = Likeness::of_shape(if mode.is_loose() { 750 } else { 0 });
    let mut game = Game::new(Puzzle::seeded(mode, grid, seed).with_turns(true), likeness);
    let (mut chance, mut now) = (Pcg32::new(seed.into(), 7), 0);
    let mut below = move |bound: usize| chance.next_u32() as usize % bound;
    for _ in 0..actions {
        let (moves, handling) =
            (every_move(game.board()), [Handling::Drop, Handling::Turn, Handling::Along][below(3)]);
        let loose = handling.of(Tile(below(grid.size()) as u16), (below(999) as i32 - 500, 300), 90);
        let step = moves.get(below(moves.len().max(1))).copied().unwrap_or(loose);
        now += below(3000) as u64;
        game.perform([Action::Undo, Action::Redo].get(below(12)).copied().unwrap_or(Action::Move(step)), now);
    }
    let mut solution = match Adviser::of(mode) {
        Adviser::AtOnce(solve) => solve(game.board(), game.likeness()).0,
        Adviser::Search(each, to_move) if game.phase() != Phase::Won => {
            let order = Order::Begin(Purpose::Par, mode, grid, game.board().numbers());
            let numbers = crate::solve::slide::Solver::default().obey(order).unwrap().shorter.unwrap();
            numbers.chunks(*each).map(to_move).collect()
        }
        _ => Vec::new(),
    }
    .into_iter();
    while let Some(step) = solution.next().or_else(|| game.pieces()?.next_step()) {
        now += below(3000) as u64;
        game.perform(Action::Move(step), now);
    }
    assert_eq!(game.phase(), Phase::Won);
    game
}

fn read(text: &str, game: &Game) -> Result<Game, RunError> {
    run::read(text, game.puzzle(), &Likeness::default(), Some(Feat::of(game)))
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn a_run_is_the_same_game_and_its_reel_has_every_position(mode in any_mode(), cols in 2..5u32, rows in 2..5u32, seed: u32) {
        let game = wandering(mode, grid(cols, rows), seed, 90);
        let (again, reel) = (read(&run::write(&game), &game).unwrap(), Reel::of(&game));
        prop_assert_eq!((again.position(), Feat::of(&again)), (game.position(), Feat::of(&game)));
        prop_assert!(again.times().iter().zip(game.times()).all(|(ours, theirs)| theirs.unwrap() - ours.unwrap() < 50));
        let mut played = Game::new(game.puzzle().clone(), game.likeness().clone());
        for (at, &action) in game.journal().iter().enumerate() {
            played.perform(action, 0);
            let next = game.journal().get(at + 1).zip(game.times().get(at + 1));
            if next.is_none_or(|(next, &time)| time != game.times()[at] && !next.to_string().contains('&')) {
                let steps = reel.steps_by(game.times()[at].unwrap());
                prop_assert_eq!((&reel.position(steps), reel.figures(steps).0), (played.position(), played.moves()));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn a_damaged_run_never_panics_and_is_believed_only_if_it_wins(mode in any_mode(), text in any_damage(b"FCg5zW0q1xAbm93_k2Lw-AA".into())) {
        let puzzle = Puzzle::seeded(mode, grid(2, 2), 1);
        let game = run::read(&String::from_utf8_lossy(&text), &puzzle, &Likeness::default(), None);
        prop_assert!(game.is_err() || game.is_ok_and(|game| game.phase() == Phase::Won));
    }
}

#[test]
fn a_run_of_150_moves_on_4x4_has_at_most_400_characters() {
    for mode in Mode::ALL.into_iter().filter(|mode| !mode.is_loose()) {
        let game = wandering(mode, grid(4, 4), 1, 150);
        let journal: Vec<_> =
            game.journal().iter().copied().zip(game.times().iter().copied()).take(150).collect();
        let first = Game::restore_timed(game.puzzle().clone(), Likeness::default(), &journal, 0).unwrap();
        assert!(
            journal.len() == 150 && run::write(&first).len() <= 400,
            "{mode:?} {}",
            run::write(&first).len()
        );
    }
}

#[test]
fn known_runs_never_change_and_a_bad_one_says_why() {
    let jigsaw = "EwBd4xA-Bwr98EAAAAAAAEUABftS_j6fAAv2pfx9OAAX7Uv4-nwAL9qX8fGzAX7UwHCErAMCWX8fBCkBgSzAcKXyAwJZgOFJJAYEswHCYAA";
    let known = ["E5TgFHPmOAA", "FYlgbNWVCVjP9VoA", "E5TgFDPmOAA", "E4xwFGfU4Z9W2S8QmX8keAA", jigsaw];
    for (mode, text) in Mode::ALL.into_iter().zip(known) {
        let puzzle = Puzzle::seeded(mode, grid(2, 2), 3).with_turns(true);
        assert_eq!(run::write(&run::read(text, &puzzle, &Likeness::default(), None).unwrap()), text);
    }
    let (game, other) = (wandering(Mode::Swap, grid(4, 4), 1, 9), wandering(Mode::Swap, grid(4, 4), 2, 9));
    let text = run::write(&game);
    assert_eq!(read(&text[..20], &game), Err(RunError::CutShort));
    assert_eq!(run::read(&text, other.puzzle(), &Likeness::default(), None), Err(RunError::Unfinished));
    assert_eq!(read(&run::write(&wandering(Mode::Slide, grid(4, 4), 1, 9)), &game), Err(RunError::Illegal));
    let boast = Feat { time: 1, ..Feat::of(&game) };
    assert_eq!(run::read(&text, game.puzzle(), &Likeness::default(), Some(boast)), Err(RunError::Disagrees));
}

#[test]
fn waits_can_be_skipped_and_a_game_without_times_has_an_even_pace() {
    let game = wandering(Mode::Swap, grid(4, 4), 1, 30);
    let waits =
        |reel: &Reel, pace| (1..reel.steps.len()).map(|at| reel.wait(at, pace).unwrap()).collect::<Vec<_>>();
    assert_eq!(waits(&Reel::of(&game), Pace::Real).iter().sum::<u64>(), game.elapsed(0));
    assert_eq!(waits(&Reel::of(&game), Pace::SkippingWaits).iter().max(), Some(&1000));
    let untimed = Game::restore(game.puzzle().clone(), Likeness::default(), game.journal(), 9000).unwrap();
    assert!(waits(&Reel::of(&untimed), Pace::Real).iter().all(|&wait| wait == 500));
    assert_eq!(read(&run::write(&untimed), &untimed).map(|game| game.elapsed(0)), Ok(9000));
}
