//! The controls that stand in for the tools while Solve is playing.

use leptos::prelude::*;

use crate::browser;
use crate::ui::controls::{button, group, live};
use crate::ui::icons::Icon;
use crate::ui::state::{App, Speed};
use crate::words::Word;

pub fn controls(app: App) -> AnyView {
    let run = move || {
        let running = app.playback.get()?.running;
        let (word, icon) = if running { (Word::Pause, Icon::PAUSE) } else { (Word::Play, Icon::PLAY) };
        Some(button(word, move || app.set_playback_running(!running)).icon(icon).class("tool").view())
    };
    let speed = move || {
        let word = match app.playback.get()?.speed {
            Speed::Slow => Word::SpeedSlow,
            Speed::Fast => Word::SpeedFast,
            Speed::Top => Word::SpeedTop,
        };
        Some(button(word, move || app.change_playback_speed()).icon(Icon::SPEED).class("tool").view())
    };
    let take_over = move || {
        app.take_over();
        browser::focus_soon("[data-board]");
    };
    let step = button(Word::Step, move || app.step_playback()).icon(Icon::STEP).class("tool");
    let stop = button(Word::TakeOver, take_over).icon(Icon::STOP).class("tool");
    group("tools playback", vec![live(run), step.view(), live(speed), stop.view()])
}
