//! All of the player's own pictures.

use leptos::prelude::*;

use crate::flow::{Command, Pick};
use crate::picture::PictureId;
use crate::store::PictureEntry;
use crate::ui::controls::{Button, CardButton, Image, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::use_state;
use crate::words::Word;

#[component]
pub fn MyPictures() -> impl IntoView {
    let state = use_state();
    let entries = state.select(|flow| flow.library.my_pictures().cloned().collect::<Vec<_>>());
    let is_empty = move || entries.read().is_empty();
    let delete_all =
        move || state.send(Command::DeletePictures(entries.read().iter().map(|entry| entry.id).collect()));
    view! {
        <Show when=is_empty>
            <Text class="empty" text=Word::NoPictures />
        </Show>
        <Show when=move || !is_empty()>
            <div class="cards">
                <For
                    each=move || (1..).zip(entries.get())
                    key=|(number, entry)| (*number, entry.id.0)
                    let((number, entry))
                >
                    <MyPicture number entry />
                </For>
            </div>
            <Button label=Word::DeleteAll icon=Icon::TRASH on_press=delete_all />
        </Show>
    }
}

#[component]
fn MyPicture(number: u32, entry: PictureEntry) -> impl IntoView {
    let state = use_state();
    let name = Word::OwnPicture.with(&[&number]);
    let delete = Word::Delete.with(&[&name]);
    let id = entry.id;
    view! {
        <div class="card">
            <CardButton on_press=state.sends(Pick::Picture(PictureId::Own(id)))>
                <Image url=entry.thumbnail alt=name />
            </CardButton>
            <Button
                label=delete
                icon=Icon::TRASH
                look=Look::Icon
                on_press=state.sends(Command::DeletePictures(vec![id]))
            />
        </div>
    }
}
