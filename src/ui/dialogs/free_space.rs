//! What takes up room in storage, so that the player can choose what goes.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::flow::Dialog;
use crate::runtime::Archive;
use crate::store::replays::{self, WonGame};
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::{spawn_scoped, use_state};
use crate::words::{self, Word};

#[component]
pub fn FreeSpace() -> impl IntoView {
    let state = use_state();
    let archive = expect_context::<Archive>();
    let spare = RwSignal::new(Vec::new());
    spawn_scoped(async move {
        let (results, watchable) = archive.results().await;
        spare.set(replays::spare(&results, &watchable));
    });
    view! {
        <div class="rows">
            <Button
                label=Word::MyPictures
                icon=Icon::PICTURES
                look=Look::Row
                on_press=state.sends(Dialog::MyPictures)
            />
            <Button
                label=Word::SavedGames
                icon=Icon::SAVED
                look=Look::Row
                on_press=state.sends(Dialog::SavedGames)
            />
        </div>
        <Show when=move || !spare.read().is_empty()>
            <div class="record results">
                <Text class="name" text=Word::RecordedGames />
                <Text class="detail" text=Word::RecordedGamesAbout />
                <For each=move || spare.get() key=|games| games.category let(games)>
                    <RecordedGames games />
                </For>
            </div>
        </Show>
    }
}

/// The row stays when its games are deleted, and can bring them back until the dialog is closed.
#[component]
fn RecordedGames(games: replays::Spare) -> impl IntoView {
    let archive = expect_context::<Archive>();
    let name = words::category_name(games.category);
    let delete_label = Word::Delete.with(&[&name]);
    let deleted = ArcRwSignal::new(Vec::<WonGame>::new());
    let is_busy = ArcRwSignal::new(false);
    let left = Signal::derive({
        let deleted = deleted.clone();
        move || games.count.saturating_sub(deleted.read().len())
    });
    let has_deleted = move || left.get() < games.count;
    let press = move || {
        let deleted = deleted.clone();
        let is_busy = is_busy.clone();
        if is_busy.get_untracked() {
            return;
        }
        is_busy.set(true);
        spawn_local(async move {
            let earlier = deleted.get_untracked();
            if earlier.is_empty() {
                deleted.set(archive.delete_replays(games).await);
            } else {
                archive.restore_replays(&earlier).await;
                deleted.set(Vec::new());
            }
            is_busy.set(false);
        });
    };
    let press = Callback::new(move |()| press());
    view! {
        <div class="result-row">
            <Text class="name" text=name />
            <Text class="detail" role="status" text=move || Word::GameCount.with(&[&left.get()]) />
            {move || {
                let label = if has_deleted() { Word::BringBack.text().into() } else { delete_label.clone() };
                let icon = if has_deleted() { Icon::UNDO } else { Icon::TRASH };
                view! { <Button label icon look=Look::Icon on_press=press /> }
            }}
        </div>
    }
}
