//! The win screen's panel. Nothing of it covers the picture.

use leptos::prelude::*;

use super::stats;
use crate::ui::controls::{button, group, heading};
use crate::ui::icons::Icon;
use crate::ui::state::App;
use crate::words::{self, Word};

pub fn panel(app: App) -> Vec<AnyView> {
    let time = stats::timer(Box::new(move || words::minutes(app.game(|game| game.elapsed(0)))));
    let actions = vec![
        button(Word::Replay, move || app.shuffle()).icon(Icon::RESTART).view(),
        button(Word::Next, move || app.next()).icon(Icon::NEXT).class("button primary").view(),
    ];
    vec![
        heading("verdict", verdict(app).text().into()),
        group("stats", vec![stats::stat(Word::Time, time), stats::moves(app), stats::par(app)]),
        group("actions", actions),
    ]
}

fn verdict(app: App) -> Word {
    let (moves, assisted) = app.game(|game| (game.moves(), game.assistance.any()));
    match app.par().filter(|_| !assisted) {
        Some(par) if moves < par.moves => Word::BeatPar,
        Some(par) if moves == par.moves && par.exact => Word::Perfect,
        _ => Word::Solved,
    }
}
