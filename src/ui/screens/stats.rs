//! The figures of a game.

use leptos::prelude::*;

use crate::game::Game;
use crate::ui::controls::{group, label, live_label};
use crate::ui::state::App;
use crate::words::Word;

pub fn stat(name: Word, value: AnyView) -> AnyView {
    group("stat", vec![label("detail", name.text()), value])
}

pub fn timer(text: Box<dyn Fn() -> String + Send + Sync>) -> AnyView {
    view! { <span class="figure" role="timer">{move || text()}</span> }.into_any()
}

pub fn moves(app: App) -> AnyView {
    stat(Word::Moves, live_label("figure", move || app.game(Game::moves).to_string()))
}

/// Par, and whether the game has had help.
pub fn par(app: App) -> AnyView {
    live_label("detail par", move || {
        let par =
            app.par().map(|par| if par.exact { Word::BestPossible } else { Word::Par }.with(&[&par.moves]));
        let assisted = app.game(|game| game.assistance.any()).then(|| Word::Assisted.text().into());
        par.into_iter().chain(assisted).collect::<Vec<_>>().join(" · ")
    })
}
