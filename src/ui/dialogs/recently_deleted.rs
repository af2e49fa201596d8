//! The deleted pictures that can still be restored. They are selected first, so no stray tap deletes one for good.

use std::collections::BTreeSet;

use leptos::prelude::*;

use super::steady::steady;
use crate::browser;
use crate::flow::{Command, Dialog};
use crate::picture::{ContentHash, PictureId};
use crate::store::PictureEntry;
use crate::ui::controls::{Button, Choice, Image, Look, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::miniature::thumbnail_of;
use crate::ui::use_state;
use crate::words::Word;

#[component]
pub fn RecentlyDeleted() -> impl IntoView {
    let state = use_state();
    let deleted = state.select(|flow| flow.recently_deleted().map(|entry| entry.id).collect::<Vec<_>>());
    let shown = steady(deleted, |&id| id);
    let selected = RwSignal::new(BTreeSet::new());
    let has_none = move || selected.read().is_empty();
    let act = move |command: fn(Vec<ContentHash>) -> Command| {
        state.send(command(selected.get().into_iter().collect()));
        selected.write().clear();
        // The button that has the focus is being disabled.
        browser::focus("dialog h2");
    };
    view! {
        <Text class="detail" text=Word::DeletedAbout.with(&[&PictureEntry::DAYS_KEPT]) />
        <div class="actions">
            <Button
                label=Word::MyPictures
                icon=Icon::BACK
                look=Look::Quiet
                on_press=state.sends(Dialog::MyPictures)
            />
            <Button
                label=Word::SelectAll
                icon=Icon::TICK
                look=Look::Quiet
                disabled=move || deleted.read().is_empty()
                on_press=move || selected.set(deleted.get().into_iter().collect())
            />
        </div>
        <div class="actions list-tools">
            <Button
                label=Word::DeleteForGood
                icon=Icon::TRASH
                disabled=has_none
                on_press=move || act(Command::DeletePicturesForGood)
            />
            <Button
                label=Word::Restore
                icon=Icon::UNDO
                look=Look::Primary
                disabled=has_none
                on_press=move || act(Command::UndeletePictures)
            />
        </div>
        <div class="cards">
            <For each=move || (1..).zip(shown.get()) key=|&(_, id)| id let((number, id))>
                <div class="card selectable">
                    <Show when=move || deleted.read().contains(&id)>
                        <DeletedPicture number id selected />
                    </Show>
                </div>
            </For>
        </div>
    }
}

#[component]
fn DeletedPicture(number: u32, id: ContentHash, selected: RwSignal<BTreeSet<ContentHash>>) -> impl IntoView {
    let url = use_state().peek(|flow| thumbnail_of(PictureId::Own(id), flow)).unwrap_or_default();
    let flip = move || {
        let mut selected = selected.write();
        if !selected.remove(&id) {
            selected.insert(id);
        }
    };
    view! {
        <Choice checked=move || selected.read().contains(&id) on_change=flip>
            <Image url alt=Word::OwnPicture.with(&[&number]) />
            <Glyph icon=Icon::TICK />
        </Choice>
    }
}
