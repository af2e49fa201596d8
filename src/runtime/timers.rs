//! The flow's one alarm, and the ticking of the clock.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tessera_game::Millis;

use super::State;
use crate::browser::task::Latest;
use crate::browser::time;
use crate::flow::{Flow, Report};

#[derive(Default)]
pub struct Timers {
    alarm: Option<Timeout>,
    /// When the clock would have stood at zero, had it never stopped. `None` while it stands.
    clock_zero: Option<Millis>,
    ticking: Latest,
}

impl Timers {
    pub fn set(&mut self, state: State, tick: WriteSignal<Millis>, now: Millis) {
        tick.set(now);
        let ring = move || state.send(Report::Alarm);
        self.alarm =
            state.peek(Flow::next_alarm).map(|due| Timeout::new(due.saturating_sub(now) as u32, ring));

        let zero = state.peek_play(|play| {
            play.game().is_clock_running().then(|| now.wrapping_sub(play.game().elapsed(now)))
        });
        if std::mem::replace(&mut self.clock_zero, zero) == zero {
            return;
        }
        let Some(zero) = zero else { return self.ticking.cancel() };
        self.ticking.start(async move {
            loop {
                time::sleep(1000 - (time::now().wrapping_sub(zero) % 1000) as u32).await;
                tick.set(time::now());
            }
        });
    }
}
