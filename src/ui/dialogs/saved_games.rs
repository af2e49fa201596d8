//! The games that were left unfinished.

use leptos::prelude::*;

use crate::ui::controls::{button, group, label, live};
use crate::ui::icons::Icon;
use crate::ui::screens::saved_game;
use crate::ui::state::App;
use crate::words::Word;

pub fn content(app: App) -> Vec<AnyView> {
    app.refresh_saved_games();
    let list = move || {
        let games = app.saved_games.read();
        let rows = games.iter().map(|game| {
            let id = game.id;
            let discard = button(Word::Discard, move || app.discard_saved(id)).icon_only(Icon::TRASH);
            group("saved-row", vec![saved_game(app, game), discard.view()])
        });
        Some(if games.is_empty() {
            label("empty", Word::NoSavedGames.text())
        } else {
            group("stack", rows.collect())
        })
    };
    vec![live(list)]
}
