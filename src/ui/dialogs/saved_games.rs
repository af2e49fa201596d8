//! The games that were left unfinished, and the gifts that were won.

use leptos::prelude::*;

use super::steady::{Bin, steady};
use crate::flow::{Command, Flow};
use crate::store::Summary;
use crate::ui::controls::Text;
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
    let kept = state.select(list);
    let shown = steady(kept, |game| game.id);
    let row = move |game: Summary| {
        let id = game.id;
        let is_gone = Memo::new(move |_| kept.read().iter().all(|game| game.id != id));
        let restore = move || {
            if let Some(game) = state.peek(|flow| flow.library.discarded_game(id)) {
                state.send(Command::Undiscard(game));
            }
        };
        // A game that another tab has won or discarded has no way back from here.
        let is_discarded = state.select(move |flow| flow.library.discarded_game(id).is_some());
        view! {
            <div class="saved-row" class:deleted=is_gone inert=move || is_gone.get() && !is_discarded.get()>
                <SavedGame game attr:disabled=is_gone />
                <Bin
                    is_deleted=is_discarded
                    delete_label=Word::Discard
                    restore_label=Word::Restore
                    on_delete=state.sends(Command::Discard(id))
                    on_restore=restore
                />
            </div>
        }
    };
    view! {
        <Show when=move || shown.read().is_empty()>
            <Text class="empty" text=if_none />
        </Show>
        <For each=move || shown.get() key=|game| (game.id.0, game.moves, game.elapsed) children=row />
    }
}
