//! The one modal `<dialog>`, which the browser keeps the focus in, and what goes in it.

mod crop;
mod menu;
mod my_pictures;
mod saved_games;

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::controls::{button, group, heading, live};
use super::icons::Icon;
use super::notices::notices;
use super::state::{App, Dialog};
use crate::browser;
use crate::words::Word;

fn title(dialog: Dialog) -> Word {
    match dialog {
        Dialog::Menu => Word::Menu,
        Dialog::SavedGames => Word::SavedGames,
        Dialog::MyPictures => Word::MyPictures,
        Dialog::Crop => Word::Crop,
    }
}

fn content(app: App, dialog: Dialog) -> Vec<AnyView> {
    match dialog {
        Dialog::Menu => menu::content(app),
        Dialog::SavedGames => saved_games::content(app),
        Dialog::MyPictures => my_pictures::content(app),
        Dialog::Crop => crop::content(app),
    }
}

pub fn dialog(app: App) -> AnyView {
    let element = NodeRef::<leptos::html::Dialog>::new();
    let open = Memo::new(move |_| app.dialog.get());
    let close = move || app.dialog.set(None);
    Effect::new(move || match (element.get(), open.get()) {
        (Some(element), Some(_)) => {
            if !element.open() {
                let _ = element.show_modal();
            }
            browser::focus_soon("dialog h2");
        }
        (Some(element), None) => element.close(),
        (None, _) => {}
    });
    let sheet = move || {
        let dialog = open.get()?;
        let close = button(Word::Close, close).icon_only(Icon::CLOSE).view();
        let head = group("sheet-head", vec![heading("", title(dialog).text().into()), close]);
        Some(untrack(|| group("sheet", vec![head, notices(app), group("sheet-body", content(app, dialog))])))
    };
    // A click that begins and ends outside the sheet; a drag out of a text field is not one.
    let pressed_outside = StoredValue::new(false);
    let is_outside = |event: &MouseEvent| event.target() == event.current_target();
    view! {
        <dialog
            node_ref=element
            class=move || if open.get() == Some(Dialog::Menu) { "menu" } else { "" }
            aria-label=move || open.get().map(|dialog| title(dialog).text())
            on:close=move |_| element.get().filter(|element| !element.open()).into_iter().for_each(|_| close())
            on:pointerdown=move |event| pressed_outside.set_value(is_outside(&event))
            on:click=move |event| (pressed_outside.get_value() && is_outside(&event)).then(close).unwrap_or_default()
        >
            {live(sheet)}
        </dialog>
    }
    .into_any()
}
