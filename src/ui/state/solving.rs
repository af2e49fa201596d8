//! Solve: plays the plan out until the player takes over.

use leptos::prelude::*;

use super::{Stage, State};
use crate::browser::time;
use crate::game::{Action, Mode, Phase};
use crate::solve::Guide;

/// At the top speed, a solution of any length takes about this long at most.
const LONGEST_SHOW_MILLIS: u64 = 50_000;
const TICK_MILLIS: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Fast,
    Top,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    pub running: bool,
    pub speed: Speed,
    /// The moves that the plan had at first.
    length: u64,
}

impl Playback {
    fn micros_per_move(self, mode: Mode) -> u64 {
        1000 * match (self.speed, mode) {
            (Speed::Slow, Mode::Swap) => 500,
            (Speed::Slow, Mode::Slide) => 240,
            (Speed::Fast, _) => 90,
            (Speed::Top, _) => {
                return (LONGEST_SHOW_MILLIS * 1000 / self.length.max(1)).min(TICK_MILLIS * 1000);
            }
        }
    }
}

impl State {
    pub fn solve(&'static self) {
        self.dialog.set(None);
        self.resume();
        if self.stage.get() == Stage::Holding {
            self.deal();
        }
        if !self.accepts_moves() {
            return;
        }
        self.adviser.task.start(async {
            if self.next_step().await.is_some() {
                let length = self.adviser.guide.borrow().as_ref().map_or(0, Guide::remaining) as u64;
                let speed = match length {
                    0..=60 => Speed::Slow,
                    61..=300 => Speed::Fast,
                    _ => Speed::Top,
                };
                self.change_game(&mut |game, _| game.assistance.solver = true);
                self.playback.set(Some(Playback { running: true, speed, length }));
                self.play_out().await;
            }
        });
    }

    async fn play_out(&'static self) {
        // Moves are owed for the time that has passed, so slow frames do not stretch the show.
        let (mut owed_micros, mut last) = (0, time::now());
        while let Some(playback) = self.playback.get().filter(|playback| playback.running) {
            let (now, per_move) = (time::now(), playback.micros_per_move(self.shape.get().0));
            owed_micros += (now - last).min(1000) * 1000;
            last = now;
            while owed_micros >= per_move && self.play_next() {
                owed_micros -= per_move;
            }
            if self.phase.get() != Some(Phase::Playing) {
                return self.take_over();
            }
            time::sleep(TICK_MILLIS as u32).await;
        }
    }

    fn play_next(&'static self) -> bool {
        let step = self.adviser.guide.borrow_mut().as_mut().and_then(Guide::choose_next);
        step.is_some_and(|step| self.advance(Action::Move(step)))
    }

    pub fn set_playback_running(&'static self, running: bool) {
        if let Some(playback) = self.playback.get() {
            self.playback.set(Some(Playback { running, ..playback }));
            self.adviser.task.start(self.play_out());
        }
    }

    pub fn step_playback(&'static self) {
        self.set_playback_running(false);
        let before = self.board.get();
        if self.play_next() {
            self.announce_move(&before);
        }
    }

    pub fn change_playback_speed(&self) {
        if let Some(playback) = self.playback.write().as_mut() {
            playback.speed = match playback.speed {
                Speed::Slow => Speed::Fast,
                Speed::Fast => Speed::Top,
                Speed::Top => Speed::Slow,
            };
        }
    }

    /// The loop that plays the moves ends when it sees this.
    pub(super) fn halt_playback(&self) {
        if let Some(playback) = self.playback.get() {
            self.playback.set(Some(Playback { running: false, ..playback }));
        }
    }

    pub fn take_over(&self) {
        if self.playback.get().is_some() {
            self.playback.set(None);
            self.adviser.task.cancel();
        }
    }
}
