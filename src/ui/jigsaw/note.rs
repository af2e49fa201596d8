//! What the table has to say of itself, for as long as that holds.

use leptos::prelude::*;

use super::state::TableState;
use crate::ui::controls::{Button, Look, Text};
use crate::ui::use_state;
use crate::words::Word;

/// A smaller jigsaw is painted before its progress could be read.
const SLOW_TO_PAINT: usize = 500;

#[component]
pub fn TableNote(table: TableState) -> impl IntoView {
    let state = use_state();
    let solve_waits = state.select_play(|play| play.playback.is_some_and(|playback| playback.is_waiting()));
    let note = Memo::new(move |_| {
        let layout = table.layout.get();
        let notes = [
            (table.picture_has_failed.get(), Word::PaintFailed),
            (solve_waits.get(), Word::SolveSoon),
            (!table.is_painted.get() && layout.pieces.grid.size() >= SLOW_TO_PAINT, Word::Cutting),
            (table.view.read().cursor.is_misfit, Word::DoesNotFit),
            (layout.is_whole_but_turned(), Word::UpsideDown),
        ];
        notes.into_iter().find_map(|(holds, word)| holds.then_some(word))
    });
    let show = move |word: Word| {
        view! {
            // The keys have their own announcement.
            <div class="table-note" role=(word != Word::DoesNotFit).then_some("alert")>
                <Text text=word />
                {(word == Word::Cutting)
                    .then(|| view! { <progress aria-label=Word::Loading.text()></progress> })}
                <Show when=move || word == Word::PaintFailed>
                    <Button
                        label=Word::TryAgain
                        look=Look::InNotice
                        on_press=move || table.picture_request.notify()
                    />
                </Show>
            </div>
        }
    };
    move || note.get().map(show)
}
