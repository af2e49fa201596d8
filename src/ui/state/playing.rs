//! Moves, up to the one that wins.

use leptos::prelude::*;

use super::sessions::new_id;
use super::{Cue, Marks, Stage, State};
use crate::browser::{self, time};
use crate::game::{Action, Board, Cell, Game, Millis, Mode, Move, Phase};
use crate::solve::orders::Purpose;
use crate::words::{self, Word};

/// A glide, as in `style/board.css`, and a moment to see that the last tile has landed.
const LANDING_MILLIS: u32 = 240;
const NUDGE_MILLIS: u32 = 240;
const PAR_MILLIS: u64 = 400;
const RETRY_MILLIS: u32 = 3000;

impl State {
    /// Whether input reaches the tiles. It does while they are still being dealt.
    pub fn accepts_moves(&self) -> bool {
        self.phase.get() == Some(Phase::Playing) && self.stage.get() != Stage::Holding
    }

    /// Picks a tile or swaps it with the one picked; in sliding mode, slides it.
    pub fn tap(&'static self, cell: Cell) {
        match (self.shape.get().0, self.marks.get().picked) {
            (Mode::Slide, _) if self.perform(Action::Move(Move::Slide(cell))) => {}
            (Mode::Slide, _) => self.nudge(cell),
            (Mode::Swap, None) => {
                self.marks.write().picked = Some(cell);
                self.notices.announce(Word::Picked.with(&[&self.describe(cell)]));
            }
            (Mode::Swap, Some(picked)) if picked == cell => self.unpick(),
            (Mode::Swap, Some(picked)) => _ = self.perform(Action::Move(Move::Swap(picked, cell))),
        }
    }

    pub fn unpick(&self) {
        if self.marks.write().picked.take().is_some() {
            self.notices.announce(Word::Unpicked.text().into());
        }
    }

    pub fn nudge(&'static self, cell: Cell) {
        self.marks.write().nudged = Some(cell);
        self.cue(Cue::Blocked);
        self.notices.announce(Word::CannotMove.text().into());
        self.nudging.start(async {
            time::sleep(NUDGE_MILLIS).await;
            self.marks.write().nudged = None;
        });
    }

    /// An action of the player's own.
    pub fn perform(&'static self, action: Action) -> bool {
        self.take_over();
        let before = self.board.get();
        let done = self.advance(action);
        if done {
            self.cue(Cue::Move);

            self.announce_move(&before);
        }
        done
    }

    pub(super) fn advance(&'static self, action: Action) -> bool {
        let before = self.board.get();
        let mut done = false;
        if self.accepts_moves() {
            self.change_game(&mut |game, now| done = game.perform(action, now));
        }
        if done {
            self.marks.update(|marks| *marks = Marks { cursor: marks.cursor, ..Marks::default() });
            self.peeking.set(false);
            self.follow_plan(&before);
            if self.phase.get() == Some(Phase::Won) {
                self.win();
            } else if self.stage.get() == Stage::Dealing {
                self.set_stage(Stage::InPlay);
            }
            // By the second move the player knows how, and is likely to stay for the win.
            if self.game(|game| game.journal().len() > 1) {
                self.prefetch_extras();
                if self.tip.get() {
                    self.tip.set(false);
                }
            }
        }
        done
    }

    pub(super) fn announce_move(&self, before: &Board) {
        let after = self.board.get();
        let changed = after.grid().cells().filter(|&cell| before.tile_in(cell) != after.tile_in(cell));
        self.notices.announce(changed.map(|cell| self.describe(cell)).collect::<Vec<_>>().join(". "));
    }

    /// What is in a cell, and where that is, for a screen reader.
    pub fn describe(&self, cell: Cell) -> String {
        let board = self.board.read();
        let (col, row) = board.grid().position(cell);
        if board.gap() == Some(cell) {
            return Word::GapAt.with(&[&(row + 1), &(col + 1)]);
        }
        let tile = board.tile_in(cell);
        words::tile_name(board.grid(), tile, cell, self.game(|game| game.likeness().is_home(&board, tile)))
    }

    fn win(&'static self) {
        self.staging.start(async move {
            time::sleep(if self.animates() { LANDING_MILLIS } else { 0 }).await;
            while let Err(message) = self.fetch_extras().await {
                self.notices.fail(message);
                time::sleep(RETRY_MILLIS).await;
            }
            self.notices.alert.set(None);
            self.extras.get().into_iter().for_each(|extras| (extras.seek_sliding_par)(self));
            // A very short game can be over before its par is known.
            let won_at = time::now();
            while self.adviser.solver.is_running(Purpose::Par) && time::now() - won_at < PAR_MILLIS {
                time::sleep(20).await;
            }
            self.stop_advising();
            self.settle_if_won();
            self.cue(Cue::Win);
            self.set_stage(Stage::Revealed);
            self.notices.dismiss_passing();
            let (time, moves) = self.game(|game| (game.elapsed(0), game.moves()));
            self.notices
                .announce(Word::WonIn.with(&[&words::minutes(time), &Word::MoveCount.with(&[&moves])]));
            // Not a button: a key pressed once too often must not skip the reward.
            browser::focus_soon("main .verdict");
        });
    }

    /// Every change to a game goes through here, and so is saved as it is made.
    pub(super) fn change_game(&'static self, change: &mut dyn FnMut(&mut Game, Millis)) {
        let now = time::now();
        if let Some(session) = self.session.write().as_mut() {
            let actions = session.game.journal().len();
            change(&mut session.game, now);
            if session.game.journal().len() != actions {
                session.played_at = time::wall_clock();
            }
        }
        self.save();
        self.keep_time(now);
    }

    pub fn peek(&self, on: bool) {
        self.peeking.set(on && self.can_peek());
    }

    pub fn can_peek(&self) -> bool {
        self.accepts_moves() && !self.is_secret()
    }

    pub(super) fn save(&'static self) {
        let save = |session| self.saver.borrow_mut().save(&self.shelf, session, time::now(), new_id());
        let had_gone = self.session.write().as_mut().is_some_and(save);
        // Whatever removed the save may have removed its picture too.
        if had_gone {
            self.tidy_storage();
        }
    }
}
