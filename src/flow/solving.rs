//! Solve: plays the plan out until the player takes over.

use super::context::Context;
use super::{Play, Stage};
use crate::words;
use tessera_game::{Action, Board};
use tessera_solver::{Guide, playback::Playback};

impl Play {
    pub(super) fn solve(&mut self, turn: &mut Context) {
        self.session.game.resume(turn.now.millis);
        if self.stage == Stage::Holding {
            self.set_stage(Stage::Dealing, turn);
        }
        if self.accepts_moves() {
            self.wish(true, turn);
        }
    }

    pub(super) fn begin_playback(&mut self, turn: &Context) {
        let moves = self.advice.guide.as_ref().map_or(self.game().grid().size(), Guide::remaining);
        self.playback = Some(Playback::new(self.game().mode(), moves, turn.now.millis));
    }

    pub(super) fn run_solve(&mut self, is_running: bool) {
        self.playback.iter_mut().for_each(|playback| playback.is_running = is_running);
    }

    pub(super) fn step_solve(&mut self, turn: &mut Context) {
        self.run_solve(false);
        if let Some(before) = self.playback.and_then(|_| self.play_next(turn)) {
            turn.notices.announce(words::describe_move(&before, self.game(), None));
        }
    }

    /// Makes the moves that have come due.
    pub(super) fn play_on(&mut self, turn: &mut Context) {
        let due =
            self.playback.as_mut().map_or(0, |playback| playback.moves_due(turn.now.millis, self.is_in_view));
        if !(0..due).all(|_| self.play_next(turn).is_some()) {
            self.take_over();
        }
    }

    /// The score is forfeit with the solver's first move, and not before.
    fn play_next(&mut self, turn: &mut Context) -> Option<Board> {
        let step = self.next_step()?;
        let before = self.advance(Action::Move(step), turn)?;
        self.session.game.assistance.solver = true;
        Some(before)
    }
}
