//! One saved game, as a card.

use leptos::prelude::*;

use super::controls::{CardButton, Text};
use super::icons::{Glyph, Icon};
use super::miniature::Miniature;
use super::{names, use_state};
use crate::flow::Command;
use crate::store::Summary;
use crate::words::{self, Word};

/// A button that goes back into a game, or to a gift that was won.
#[component]
pub fn SavedGame(game: Summary) -> impl IntoView {
    let state = use_state();
    let picture = game.picture;
    let challenge = game.challenge.clone().unwrap_or_default();
    let is_won = game.is_settled();
    let is_secret = challenge.surprise && !is_won;
    let name = names::game_name(game.origin, (game.mode, game.grid), state.language.get_untracked());
    let (title, about) = if is_won {
        (words::from(&game.sender).unwrap_or(name), challenge.message)
    } else if !game.ticket.is_empty() {
        (Word::Continue.text().into(), format!("{} · {name}", Word::Together.text()))
    } else {
        (Word::Continue.text().into(), name)
    };
    let figures = format!("{} · {}", Word::MoveCount.with(&[&game.moves]), words::minutes(game.elapsed));
    let detail = move || {
        if is_won || state.settings.read().relaxed { about.clone() } else { format!("{about} · {figures}") }
    };
    view! {
        <CardButton
            class="saved-game"
            on_press=state
                .sends(Command::Continue {
                    id: game.id,
                    resume: true,
                })
        >
            <Show when=move || is_secret fallback=move || view! { <Miniature picture /> }>
                <Glyph icon=Icon::GIFT />
            </Show>
            <Text class="name" text=title />
            <Text class="detail" text=detail />
            <Glyph icon=Icon::NEXT />
        </CardButton>
    }
}
