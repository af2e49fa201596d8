//! All of the player's own pictures.

use leptos::prelude::*;

use super::steady::{Bin, steady};
use crate::flow::{Command, Dialog, Pick};
use crate::picture::{ContentHash, PictureId};
use crate::ui::controls::{Button, CardButton, Image, Text};
use crate::ui::icons::Icon;
use crate::ui::miniature::thumbnail_of;
use crate::ui::use_state;
use crate::words::Word;

#[component]
pub fn MyPictures() -> impl IntoView {
    let state = use_state();
    let listed = state.select(|flow| flow.library.my_pictures().map(|entry| entry.id).collect::<Vec<_>>());
    let shown = steady(listed, |&id| id);
    view! {
        <div class="actions list-tools">
            <Button
                label=Word::RecentlyDeleted
                icon=Icon::RESTART
                on_press=state.sends(Dialog::RecentlyDeleted)
            />
            <Button
                label=Word::DeleteAll
                icon=Icon::TRASH
                disabled=move || listed.read().is_empty()
                on_press=move || state.send(Command::DeletePictures(listed.get()))
            />
        </div>
        <Show when=move || shown.read().is_empty()>
            <Text class="empty" text=Word::NoPictures />
        </Show>
        <div class="cards">
            <For each=move || (1..).zip(shown.get()) key=|&(_, id)| id let((number, id))>
                <MyPicture number id is_deleted=Memo::new(move |_| !listed.read().contains(&id)) />
            </For>
        </div>
    }
}

#[component]
fn MyPicture(number: u32, id: ContentHash, is_deleted: Memo<bool>) -> impl IntoView {
    let state = use_state();
    let name = Word::OwnPicture.with(&[&number]);
    let delete_label = Word::Delete.with(&[&name]);
    let restore_label = Word::RestoreNamed.with(&[&name]);
    let url = state.peek(|flow| thumbnail_of(PictureId::Own(id), flow)).unwrap_or_default();
    view! {
        <div class="card" class:deleted=is_deleted>
            <CardButton attr:disabled=is_deleted on_press=state.sends(Pick::Picture(PictureId::Own(id)))>
                <Image url alt=name />
            </CardButton>
            <Bin
                is_deleted
                delete_label
                restore_label
                on_delete=state.sends(Command::DeletePictures(vec![id]))
                on_restore=state.sends(Command::UndeletePictures(vec![id]))
            />
        </div>
    }
}
