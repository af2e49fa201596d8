//! The games that were left unfinished, and the gifts that were won.

use leptos::prelude::*;

use crate::flow::{Command, Flow};
use crate::store::Summary;
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::saved_game::SavedGame;
use crate::ui::use_state;
use crate::words::Word;

#[component]
pub fn SavedGames() -> impl IntoView {
    view! { <Games list=|flow| flow.unfinished_games().cloned().collect() if_none=Word::NoSavedGames /> }
}

#[component]
pub fn Gifts() -> impl IntoView {
    view! { <Games list=|flow| flow.library.gifts().cloned().collect() if_none=Word::NoGifts /> }
}

#[component]
fn Games(list: fn(&Flow) -> Vec<Summary>, if_none: Word) -> impl IntoView {
    let state = use_state();
    let games = state.select(list);
    let row = move |game: Summary| {
        let discard = state.sends(Command::Discard(game.id));
        view! {
            <div class="saved-row">
                <SavedGame game />
                <Button label=Word::Discard icon=Icon::TRASH look=Look::Icon on_press=discard />
            </div>
        }
    };
    view! {
        <Show when=move || games.read().is_empty()>
            <Text class="empty" text=if_none />
        </Show>
        <For each=move || games.get() key=|game| (game.id.0, game.moves, game.elapsed) children=row />
    }
}
