//! Timelines and runs of games that the solver has helped to win.

use proptest::prelude::*;
use tessera_game::replay::run::{self, RunError};
use tessera_game::replay::{Pace, Timeline};
use tessera_game::testing::{any_damage, any_mode, grid, seeded, untimed};
use tessera_game::{Game, Likeness, Mode, Phase, Puzzle, TileMode, WinResult};

use crate::testing::wandering;

fn read(text: &str, game: &Game) -> Result<Game, RunError> {
    run::read(text, game.puzzle(), &Likeness::default(), Some(WinResult::of(game)))
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn a_run_is_the_same_game_and_its_reel_has_every_position(mode in any_mode(), cols in 2..5u32, rows in 2..5u32, seed: u32) {
        let game = wandering(mode, grid(cols, rows), seed, 90);
let again = read(&run::write(&game), &game).unwrap();
let timeline = Timeline::of(&game);
        prop_assert_eq!((again.position(), WinResult::of(&again)), (game.position(), WinResult::of(&game)));
        prop_assert!(again.times().iter().zip(game.times()).all(|(ours, theirs)| theirs.unwrap() - ours.unwrap() < 50));
        let mut played = Game::new(game.puzzle().clone(), game.likeness().clone());
        for (at, &action) in game.journal().iter().enumerate() {
            played.perform(action, 0);
            let next = game.journal().get(at + 1).zip(game.times().get(at + 1));
            if next.is_none_or(|(next, &time)| time != game.times()[at] && !next.to_string().contains('&')) {
                let steps = timeline.steps_by(game.times()[at].unwrap());
                prop_assert_eq!((&timeline.position(steps), timeline.figures(steps).0), (played.position(), played.moves()));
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
    for mode in TileMode::ALL {
        let game = wandering(mode, grid(4, 4), 1, 150);
        let journal: Vec<_> =
            game.journal().iter().copied().zip(game.times().iter().copied()).take(150).collect();
        let first = Game::restore(game.puzzle().clone(), Likeness::default(), &journal, 0).unwrap();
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
    let (game, other) =
        (wandering(TileMode::Swap, grid(4, 4), 1, 9), wandering(TileMode::Swap, grid(4, 4), 2, 9));
    let text = run::write(&game);
    assert_eq!(read(&text[..20], &game), Err(RunError::CutShort));
    assert_eq!(run::read(&text, other.puzzle(), &Likeness::default(), None), Err(RunError::Unfinished));
    assert_eq!(
        read(&run::write(&wandering(TileMode::Slide, grid(4, 4), 1, 9)), &game),
        Err(RunError::Illegal)
    );
    let boast = WinResult { time: 1, ..WinResult::of(&game) };
    assert_eq!(run::read(&text, game.puzzle(), &Likeness::default(), Some(boast)), Err(RunError::Disagrees));
}

#[test]
fn waits_can_be_skipped_and_a_game_without_times_has_an_even_pace() {
    let game = wandering(TileMode::Swap, grid(4, 4), 1, 30);
    let waits = |timeline: &Timeline, pace| {
        (1..timeline.steps.len()).map(|at| timeline.wait(at, pace).unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(waits(&Timeline::of(&game), Pace::Real).iter().sum::<u64>(), game.elapsed(0));
    assert_eq!(waits(&Timeline::of(&game), Pace::SkippingWaits).iter().max(), Some(&1000));
    let untimed =
        Game::restore(game.puzzle().clone(), Likeness::default(), &untimed(game.journal()), 9000).unwrap();
    assert!(waits(&Timeline::of(&untimed), Pace::Real).iter().all(|&wait| wait == 500));
    assert_eq!(read(&run::write(&untimed), &untimed).map(|game| game.elapsed(0)), Ok(9000));
}
