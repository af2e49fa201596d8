//! The clock: it ticks, pauses, stops while the page is hidden, and may run out.

use leptos::prelude::*;
use web_sys::{Event, VisibilityState};

use super::{Cue, Marks, Stage, State};
use crate::browser::{self, events::on_window, time};
use crate::game::{Game, Millis, Phase};
use crate::ui::effects::watch;
use crate::words::Word;

const LAST_SECONDS: u64 = 10;

impl State {
    pub fn pause(&'static self) {
        if self.phase.get() == Some(Phase::Playing) {
            self.staging.cancel();
            self.take_over();
            self.set_stage(Stage::InPlay);
            self.peeking.set(false);
            self.change_game(&mut Game::pause);
            browser::focus_soon(".paused button");
        }
    }

    pub fn resume(&'static self) {
        self.change_game(&mut Game::resume);
        browser::focus_soon("[data-board]");
    }

    /// Call it whenever the game has changed.
    pub(super) fn keep_time(&'static self, now: Millis) {
        self.now.set(now);
        match self.game(|game| game.is_clock_running().then(|| 1000 - game.elapsed(now) % 1000)) {
            Some(until_next_second) => self.ticking.start(async move {
                time::sleep(until_next_second as u32).await;
                self.change_game(&mut Game::tick);
                self.mind_the_countdown();
            }),
            None => self.ticking.cancel(),
        }
    }

    pub(super) fn set_watched(&'static self, watched: bool) {
        if !watched {
            self.halt_playback();
        }
        self.change_game(&mut |game, now| game.set_watched(watched, now));
    }

    pub(super) fn watch_visibility(&'static self) {
        let visibility = leptos_use::use_document_visibility();
        watch(
            move || visibility.get(),
            move || self.set_watched(visibility.get() == VisibilityState::Visible),
        );
        // Safari may close a page without hiding it first.
        on_window("pagehide", |_: Event| self.set_watched(false));
        on_window("pageshow", |_: Event| self.set_watched(!document().hidden()));
    }

    /// Whole seconds, rounded up, so that it shows zero only at the end.
    pub fn seconds_left(&self) -> Option<u64> {
        self.game(|game| game.remaining(self.now.get())).map(|millis| millis.div_ceil(1000))
    }

    pub fn is_urgent(&self) -> bool {
        self.game(Game::is_clock_running)
            && self.seconds_left().is_some_and(|seconds| seconds <= LAST_SECONDS)
    }

    fn mind_the_countdown(&self) {
        match self.seconds_left() {
            Some(LAST_SECONDS) => self.notices.announce(Word::LastSeconds.text().into()),
            Some(0) => {
                self.take_over();
                self.peeking.set(false);
                self.marks.set(Marks::default());
                browser::focus_soon("main .verdict");
            }
            _ => {}
        }
        if self.is_urgent() {
            self.cue(Cue::LastSeconds);
        }
    }

    pub fn go_on_untimed(&'static self) {
        self.change_game(&mut Game::go_on_untimed);
        browser::focus_soon("[data-board]");
    }
}
