//! Choosing a countdown.

use leptos::prelude::*;

use crate::game::Countdown;
use crate::ui::controls::{button, label, radio, radios};
use crate::ui::state::App;
use crate::words::{self, Word};

pub fn content(app: App) -> Vec<AnyView> {
    let (mode, grid) = app.shape.get();
    let option = |(countdown, word): (Countdown, Word)| {
        let seconds = countdown.seconds(mode, grid);
        let time = seconds.map_or("∞".into(), words::limit);
        let content = vec![label("", word.text()), label("detail", time)];
        radio(
            Word::Countdown,
            content,
            move || app.chosen_limit() == seconds,
            move || app.choose_countdown(countdown),
        )
    };
    let names = [Word::Off, Word::Relaxed, Word::Standard, Word::Tight];
    vec![
        label("detail", Word::CountdownAbout.text()),
        radios(
            "segments stacked",
            Word::Countdown,
            Countdown::ALL.into_iter().zip(names).map(option).collect(),
        ),
        button(Word::Done, move || app.dialog.set(None)).class("button primary").view(),
    ]
}
