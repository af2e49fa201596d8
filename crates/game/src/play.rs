//! A game from its deal to its end.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::history::History;
use super::jigsaw::Pieces;
use super::{Action, Board, Grid, Likeness, Millis, Mode, Position, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Paused,
    Won,
    Timeout,
}

/// The help that a game has had. Undo does not take it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assistance {
    pub hints: u32,
    pub solver: bool,
}

impl Assistance {
    pub fn any(self) -> bool {
        self != Self::default()
    }

    /// The most of either.
    pub fn or(self, other: Self) -> Self {
        Self { hints: self.hints.max(other.hints), solver: self.solver || other.solver }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    likeness: Likeness,
    position: Position,
    history: History,
    clock: Clock,
    phase: Phase,
    /// The countdown that ran out, once the player has gone on without it.
    pub waived_limit: Option<u32>,
    /// How long the journal was when a hint was last charged.
    pub hinted_at: Option<usize>,
    pub assistance: Assistance,
}

impl Game {
    pub fn new(puzzle: Puzzle, likeness: Likeness) -> Self {
        Self {
            position: puzzle.start(&likeness),
            likeness: likeness.for_deal(&puzzle),
            puzzle,
            history: History::default(),
            clock: Clock::default(),
            phase: Phase::Playing,
            waived_limit: None,
            hinted_at: None,
            assistance: Assistance::default(),
        }
    }

    /// The same deal from its start, with no countdown.
    pub fn afresh(&self) -> Self {
        Self::new(self.puzzle.clone().with_limit(None), self.likeness.clone())
    }

    /// Plays a journal again. A game that was under way comes back paused; an impossible one is `None`.
    pub fn restore(
        puzzle: Puzzle,
        likeness: Likeness,
        journal: &[(Action, Option<Millis>)],
        elapsed: Millis,
    ) -> Option<Self> {
        if !likeness.fits(puzzle.mode(), puzzle.grid()) || !puzzle.mode().allows(puzzle.grid()) {
            return None;
        }
        let mut game = Self::new(puzzle, likeness);
        if !journal.iter().all(|&(action, _)| game.perform(action, 0)) {
            return None;
        }
        game.history.times = journal.iter().map(|&(_, time)| time).collect();
        game.clock = Clock::stopped_at(elapsed);
        if game.has_begun() {
            game.pause(0);
        }
        Some(game)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle as it was dealt, with its countdown even if that was waived.
    pub fn dealt(&self) -> Puzzle {
        self.puzzle.clone().with_limit(self.puzzle.limit().or(self.waived_limit))
    }

    pub fn likeness(&self) -> &Likeness {
        &self.likeness
    }

    /// For when the picture has changed, so that which tiles look alike is no longer known.
    pub fn forget_likeness(&mut self) {
        if self.phase != Phase::Won {
            self.likeness = Likeness::of_shape(self.likeness.aspect);
        }
    }

    pub fn mode(&self) -> Mode {
        self.puzzle.mode()
    }

    pub fn grid(&self) -> Grid {
        self.puzzle.grid()
    }

    /// Of a game of tiles.
    pub fn board(&self) -> Option<&Board> {
        self.position.board()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// For a game that is only looked at.
    pub fn show(&mut self, position: Position, moves: u32, elapsed: Millis) {
        self.position = position;
        self.history.moves = moves;
        self.clock = Clock::stopped_at(elapsed);
    }

    /// Of a jigsaw.
    pub fn pieces(&self) -> Option<&Pieces> {
        self.position.pieces()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn moves(&self) -> u32 {
        self.history.moves
    }

    pub fn journal(&self) -> &[Action] {
        &self.history.journal
    }

    /// The playing time of each action in the journal, unless it was saved without one.
    pub fn times(&self) -> &[Option<Millis>] {
        &self.history.times
    }

    /// Without those that were undone.
    pub fn moves_that_stand(&self) -> impl Iterator<Item = super::Move> {
        self.history.undoable.iter().map(|made| made.step)
    }

    /// The same, each with its playing time.
    pub fn timed_moves_that_stand(&self) -> Vec<(super::Move, Millis)> {
        self.history.undoable.iter().map(|made| (made.step, self.times()[made.action].unwrap_or(0))).collect()
    }

    pub fn has_begun(&self) -> bool {
        !self.history.journal.is_empty()
    }

    pub fn can_undo(&self) -> bool {
        self.phase == Phase::Playing && !self.history.undoable.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.phase == Phase::Playing && !self.history.redoable.is_empty()
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock.is_running()
    }

    pub fn elapsed(&self, now: Millis) -> Millis {
        self.clock.elapsed(now).min(self.limit().unwrap_or(Millis::MAX))
    }

    /// The time left on the countdown, if there is one.
    pub fn remaining(&self, now: Millis) -> Option<Millis> {
        self.limit().map(|limit| limit - self.elapsed(now))
    }

    fn limit(&self) -> Option<Millis> {
        self.puzzle.limit().map(|seconds| Millis::from(seconds) * 1000)
    }

    /// Returns whether the action took place. The first one starts the clock.
    pub fn perform(&mut self, action: Action, now: Millis) -> bool {
        self.tick(now);
        let time = Some(self.elapsed(now));
        if self.phase != Phase::Playing || self.history.perform(action, time, &mut self.position).is_none() {
            return false;
        }
        self.clock.run(now);
        if self.position.looks_solved(&self.likeness) {
            self.clock.stop(now);
            self.phase = Phase::Won;
        }
        true
    }

    /// For a game that several play, whose latest moves may have to make way for another's: these follow the first
    /// `kept`, each at its playing time. It works on a game that is paused or won too.
    pub fn rewrite(&mut self, kept: usize, moves: &[(super::Move, Millis)], now: Millis) {
        self.history.keep_first(kept, &mut self.position);
        for &(step, time) in moves {
            self.history.perform(Action::Move(step), Some(time), &mut self.position);
        }
        let time = self.times().last().copied().flatten().unwrap_or(0);
        if self.position.looks_solved(&self.likeness) {
            (self.phase, self.clock) = (Phase::Won, Clock::stopped_at(time));
        } else if self.phase == Phase::Won {
            self.phase = Phase::Playing;
        }
        self.catch_up(time, self.assistance, now);
    }

    /// A hint costs once for each position, however often it is shown.
    pub fn charge_hint(&mut self) {
        let position = self.journal().len();
        if self.hinted_at.replace(position) != Some(position) {
            self.assistance.hints = self.assistance.hints.saturating_add(1);
        }
    }

    /// Takes on the time and help that another copy of this position has had.
    pub fn catch_up(&mut self, elapsed: Millis, assistance: Assistance, now: Millis) {
        if self.phase != Phase::Won {
            self.clock.add(elapsed.saturating_sub(self.clock.elapsed(now)));
            self.assistance = self.assistance.or(assistance);
        }
    }

    /// Ends the game if its countdown has run out.
    pub fn tick(&mut self, now: Millis) {
        if self.phase == Phase::Playing && self.remaining(now) == Some(0) {
            self.clock = Clock::stopped_at(self.elapsed(now));
            self.phase = Phase::Timeout;
        }
    }

    pub fn pause(&mut self, now: Millis) {
        self.set_in_view(false, now);
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
    }

    pub fn resume(&mut self, now: Millis) {
        if self.phase == Phase::Paused {
            self.phase = Phase::Playing;
            self.set_in_view(true, now);
        }
    }

    /// The clock runs only while the player can see the board.
    pub fn set_in_view(&mut self, is_in_view: bool, now: Millis) {
        self.tick(now);
        if is_in_view && self.phase == Phase::Playing && self.has_begun() {
            self.clock.run(now);
        } else {
            self.clock.stop(now);
        }
    }

    /// Carries on without the countdown after it has run out.
    pub fn go_on_untimed(&mut self, now: Millis) {
        if self.phase == Phase::Timeout {
            self.waived_limit = self.puzzle.limit();
            self.puzzle = self.puzzle.clone().with_limit(None);
            self.phase = Phase::Playing;
            self.set_in_view(true, now);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_grid, any_mode, grid, seeded, seeded_game};
    use crate::{Cell, Deal, Move, TileMode};

    fn swap(a: u16, b: u16) -> Action {
        Action::Move(Move::Swap(Cell(a), Cell(b)))
    }

    /// Two swaps from done.
    fn short_game(limit: Option<u32>) -> Game {
        let puzzle = Puzzle::new(TileMode::Swap, grid(2, 2), Deal::Board(vec![1, 0, 3, 2])).unwrap();
        Game::new(puzzle.with_limit(limit), Likeness::default())
    }

    #[test]
    fn the_clock_runs_from_the_first_move_to_the_win() {
        let mut game = short_game(None);
        game.set_in_view(true, 0);
        assert_eq!(game.elapsed(5000), 0);
        game.perform(swap(0, 1), 5000);
        game.perform(swap(2, 3), 7500);
        assert_eq!((game.phase(), game.elapsed(99_000)), (Phase::Won, 2500));
        assert!(!game.perform(Action::Undo, 99_000));
    }

    #[test]
    fn the_clock_stops_while_paused_or_unwatched() {
        let mut game = short_game(None);
        game.perform(swap(0, 1), 0);
        game.set_in_view(false, 1000);
        game.set_in_view(true, 11_000);
        game.pause(12_000);
        game.set_in_view(true, 13_000);
        assert!(!game.perform(swap(2, 3), 14_000));
        game.resume(20_000);
        assert_eq!(game.elapsed(21_000), 3000);
    }

    #[test]
    fn a_move_after_the_countdown_is_too_late_until_the_player_goes_on() {
        let mut game = short_game(Some(2));
        game.perform(swap(0, 1), 1000);
        assert!(!game.perform(swap(2, 3), 3400));
        assert_eq!((game.phase(), game.elapsed(9000)), (Phase::Timeout, 2000));
        game.go_on_untimed(10_000);
        game.perform(swap(2, 3), 10_500);
        assert_eq!((game.phase(), game.elapsed(20_000)), (Phase::Won, 2500));
    }

    #[test]
    fn a_new_move_forgets_what_could_be_redone() {
        let mut game = short_game(None);
        game.perform(swap(0, 1), 0);
        game.perform(Action::Undo, 0);
        assert!(game.can_redo() && !game.can_undo());
        game.perform(swap(0, 2), 0);
        assert!(!game.perform(Action::Redo, 0));
    }

    #[test]
    fn an_impossible_journal_is_not_restored() {
        let restore = |journal: &[Action]| {
            Game::restore(short_game(None).puzzle, Likeness::default(), &crate::testing::untimed(journal), 0)
        };
        assert_eq!(restore(&[swap(0, 1)]).map(|game| game.phase()), Some(Phase::Paused));
        assert_eq!(restore(&[Action::Undo]), None);
        assert_eq!(restore(&[swap(0, 1), swap(2, 3), swap(0, 1)]), None);
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn any_actions_keep_a_permutation_and_undo_to_the_start(
            mode in any_mode(), grid in any_grid(), seed: u32,
            picks in prop::collection::vec((0..8u8, any::<u16>(), any::<u16>()), 0..200),
        ) {
            let mut game = seeded_game(mode, grid, seed);
            for (kind, a, b) in picks {
                let (a, b) = (a % (grid.size() as u16 + 1), b % (grid.size() as u16 + 1));
                let action = match kind {
                    0 => Action::Undo,
                    1 => Action::Redo,
                    2 | 3 => swap(a, b),
                    _ => Action::Move(Move::Slide(Cell(a))),
                };
                prop_assert_eq!(Action::parse(&action.to_string()), Some(action));
                game.perform(action, 0);
                if let Some(board) = game.board() {
                    prop_assert_eq!(&Board::new(board.mode(), grid, &board.numbers()).unwrap(), board);
                }
            }
            let restored = Game::restore(game.puzzle.clone(), Likeness::default(), &crate::testing::untimed(game.journal()), 0).unwrap();
            let timed = History { times: game.times().into(), ..restored.history };
            prop_assert_eq!((&restored.position, &timed), (&game.position, &game.history));
            if game.phase() != Phase::Won {
                while game.perform(Action::Undo, 0) {}
                prop_assert_eq!((game.board(), game.moves()), (game.puzzle().board(), 0));
            }
        }
    }
}
