//! All of the player's own pictures.

use leptos::prelude::*;

use crate::flow::{Command, Pick};
use crate::picture::PictureId;
use crate::store::PictureEntry;
use crate::ui::controls::{Button, CardButton, Image, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::structure::Show;
use crate::ui::use_flow;
use crate::words::Word;

#[component]
pub fn MyPictures() -> impl IntoView {
    let flow = use_flow();
    let cards = move || (1..).zip(flow.read().my_pictures().cloned()).collect::<Vec<(u32, PictureEntry)>>();
    let is_empty = move || flow.read().my_pictures().next().is_none();
    let delete_all =
        move || flow.send(Command::DeletePictures(flow.read().my_pictures().map(|card| card.id).collect()));
    view! {
        <Show when=is_empty><Text class="empty" text=Word::NoPictures /></Show>
        <Show when=move || !is_empty()>
            <div class="cards">
                <For each=cards key=|(number, card)| (*number, card.id.0) let((number, card))><MyPicture number card /></For>
            </div>
            <Button label=Word::DeleteAll icon=Icon::TRASH on_press=delete_all />
        </Show>
    }
}

#[component]
fn MyPicture(number: u32, card: PictureEntry) -> impl IntoView {
    let (flow, name) = (use_flow(), Word::OwnPicture.with(&[&number]));
    let (delete, id) = (Word::Delete.with(&[&name]), card.id);
    view! {
        <div class="card">
            <CardButton on_press=flow.sends(Pick::Picture(PictureId::Own(id)))><Image url=card.thumbnail alt=name /></CardButton>
            <Button label=delete icon=Icon::TRASH look=Look::Icon on_press=flow.sends(Command::DeletePictures(vec![id])) />
        </div>
    }
}
