//! All of the player's own pictures.

use std::rc::Rc;

use leptos::prelude::*;

use crate::picture::PictureId;
use crate::store::Card;
use crate::ui::controls::{Button, button, content_button, group, image, label, live};
use crate::ui::icons::Icon;
use crate::ui::state::App;
use crate::words::Word;

pub fn content(app: App) -> Vec<AnyView> {
    let list = move || {
        let cards: Vec<_> = app.cards.get().into_iter().filter(|card| card.listed).collect();
        if cards.is_empty() {
            return Some(label("empty", Word::NoPictures.text()));
        }
        let ids: Vec<_> = cards.iter().map(|card| card.id).collect();
        let delete_all = button(Word::DeleteAll, move || app.delete_pictures(ids.clone())).icon(Icon::TRASH);
        let pictures = cards.into_iter().zip(1..).map(|(card, number)| picture(app, card, number));
        Some(group("stack", vec![group("cards", pictures.collect()), delete_all.view()]))
    };
    vec![live(list)]
}

fn picture(app: App, Card { id, thumbnail, .. }: Card, number: u32) -> AnyView {
    let name = Word::OwnPicture.with(&[&number]);
    let play = move || {
        app.dialog.set(None);
        app.new_puzzle();
        app.choose_picture(PictureId::Own(id));
    };
    let delete = Button::new(Word::Delete.with(&[&name]), Rc::new(move || app.delete_pictures(vec![id])))
        .icon_only(Icon::TRASH);
    group("card", vec![content_button("", vec![image("", thumbnail, name)], Rc::new(play)), delete.view()])
}
