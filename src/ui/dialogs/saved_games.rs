//! The games that were left unfinished.

use leptos::prelude::*;

use crate::flow::Command;
use crate::store::Summary;
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::screens::SavedGame;
use crate::ui::structure::Show;
use crate::ui::use_flow;
use crate::words::Word;

#[component]
pub fn SavedGames() -> impl IntoView {
    let flow = use_flow();
    let games = move || flow.read().unfinished_games().cloned().collect::<Vec<_>>();
    let row = move |game: Summary| {
        let discard = flow.sends(Command::Discard(game.id));
        view! {
            <div class="saved-row">
                <SavedGame game />
                <Button label=Word::Discard icon=Icon::TRASH look=Look::Icon on_press=discard />
            </div>
        }
    };
    view! {
        <Show when=move || flow.read().unfinished_games().next().is_none()><Text class="empty" text=Word::NoSavedGames /></Show>
        <For each=games key=|game| (game.id.0, game.moves, game.elapsed) children=row />
    }
}
