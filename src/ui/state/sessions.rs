//! Putting a game on the board, and taking it off.

use leptos::prelude::*;

use super::{Marks, Stage, State};
use crate::browser::{self, time};
use crate::game::Origin;
use crate::picture::Fingerprint;
use crate::store::{Saver, Session};
use crate::words::Word;

/// How long a game that skips the start screen shows the whole picture.
const HOLD_MILLIS: u32 = 2000;
/// As in `style/board.css`.
const DEAL_MILLIS: u32 = 700;

pub(super) fn new_id() -> Fingerprint {
    Fingerprint(u64::from(browser::random()) << 32 | u64::from(browser::random()))
}

impl State {
    pub fn origin(&self) -> Option<Origin> {
        self.session.read().as_ref().map(|session| session.origin)
    }

    pub(super) fn begin(&'static self, session: Session, entrance: Stage) {
        let (mode, by_numbers) = (session.game.board().mode(), session.game.likeness().is_by_numbers());
        let replaced = self.enter(session, Saver::default(), entrance);
        self.save();
        self.shelf.prune_games();
        self.tidy_storage();

        if by_numbers {
            self.notices.tell(Word::ByNumbers.text().into());
        } else if let Some(id) = replaced {
            self.notices
                .offer(Word::GameReplaced.text().into(), Word::BringBack, move || self.resume_saved(id));
        }
        if !self.settings.read().tips_seen.contains(&mode) {
            self.tip.set(true);
            self.change_settings(|settings| settings.tips_seen.push(mode));
        }
        if entrance == Stage::Holding {
            self.staging.start(async {
                time::sleep(HOLD_MILLIS).await;
                self.deal();
            });
        } else {
            self.deal();
        }
    }

    /// Sends the tiles flying from the whole picture to their places.
    pub fn deal(&'static self) {
        self.set_stage(if self.animates() { Stage::Dealing } else { Stage::InPlay });
        self.staging.start(async {
            time::sleep(DEAL_MILLIS).await;
            self.set_stage(Stage::InPlay);
        });
    }

    /// Returns the game that this one replaces, if it is kept.
    pub(super) fn enter(&'static self, session: Session, saver: Saver, stage: Stage) -> Option<Fingerprint> {
        let replaced = self.close_session();
        self.saver.replace(saver);
        self.session.set(Some(session));
        self.set_stage(stage);
        self.dialog.set(None);
        self.notices.alert.set(None);
        if stage != Stage::Revealed {
            self.seek_par();
        }
        self.prepare_cues();
        browser::focus_soon("[data-board]");
        replaced
    }

    /// Returns the game's id if it is worth keeping, and otherwise discards it.
    fn close_session(&'static self) -> Option<Fingerprint> {
        self.settle_if_won();
        self.session.write().as_mut()?.on_screen = false;
        self.set_watched(false);
        self.staging.cancel();
        self.stop_advising();
        self.marks.set(Marks::default());
        self.peeking.set(false);
        self.tip.set(false);
        self.notices.dismiss_passing();
        let Session { id, game, outcome, challenge, .. } = self.session.write().take()?;
        let under_way = outcome.is_none() && (game.has_begun() || challenge.is_some());
        if !under_way {
            self.shelf.discard_game(id);
        }
        under_way.then_some(id)
    }

    pub(super) fn put_game_away(&'static self) {
        if self.session.read().is_some() {
            self.close_session();
            self.set_stage(Stage::Preview);
            self.adviser.solver.shut_down();
            self.tidy_storage();
            browser::focus_soon(".start-button");
        }
    }

    pub(super) fn leave_for_start_screen(&'static self) {
        if self.invitation().is_some() {
            self.forget_link();
        }
        self.put_game_away();
    }

    pub fn new_puzzle(&'static self) {
        self.leave_for_start_screen();
        self.show_chosen_picture();
    }
}
