//! Solve: plays the plan out until the player takes over.

use tessera_game::{Action, Millis};
use tessera_solver::Guide;
use tessera_solver::playback::Playback;

use super::advice::Help;
use super::{Play, Stage};
use crate::flow::context::Context;

/// Solve waits before it ends the score of a jigsaw this large, so that a slip can be taken back.
const MANY_PIECES: usize = 100;
const WAIT_MILLIS: Millis = 5000;

impl Play {
    pub(super) fn solve(&mut self, cx: &mut Context) {
        self.session.game.resume(cx.now.millis);
        if self.stage == Stage::Holding {
            self.set_stage(Stage::Dealing, cx);
        }
        if self.accepts_moves() {
            self.ask_for(Help::Solve, cx);
        }
    }

    pub(super) fn begin_playback(&mut self, cx: &Context) {
        let moves = self.advice.guide.as_ref().map_or(self.game().grid().size(), Guide::remaining);
        let game = self.game();
        let has_much_to_lose = game.pieces().is_some() && moves >= MANY_PIECES && !game.assistance.solver;
        let wait = if has_much_to_lose { WAIT_MILLIS } else { 0 };
        self.playback = Some(Playback::new(game.mode(), moves, cx.now.millis).after(wait));
    }

    pub(in crate::flow) fn run_solve(&mut self, is_running: bool) {
        if let Some(playback) = &mut self.playback {
            playback.is_running = is_running;
        }
    }

    pub(super) fn speed_up_solve(&mut self) {
        if let Some(playback) = &mut self.playback {
            playback.speed_up();
        }
    }

    pub(super) fn step_solve(&mut self, cx: &mut Context) {
        self.run_solve(false);
        self.playback = self.playback.map(|playback| playback.after(0));
        let before = self.game().board().cloned();
        if self.playback.is_some()
            && self.play_next(cx)
            && let Some(before) = before
        {
            self.announce_move(&before, cx);
        }
    }

    /// Makes the moves that have come due.
    pub(super) fn play_on(&mut self, cx: &mut Context) {
        let due =
            self.playback.as_mut().map_or(0, |playback| playback.moves_due(cx.now.millis, self.is_in_view));
        if !(0..due).all(|_| self.play_next(cx)) {
            self.take_over();
        }
    }

    /// Returns whether there was a move to make. The score is forfeit with the first, and not before.
    fn play_next(&mut self, cx: &mut Context) -> bool {
        let has_moved = self.next_step().is_some_and(|step| self.advance(Action::Move(step), cx));
        self.session.game.assistance.solver |= has_moved;
        has_moved
    }
}
