//! The one modal `<dialog>`, which the browser keeps the focus in, and what goes in it.

mod countdown;
mod crop;
mod daily;
mod help;
mod levels;
mod menu;
mod my_pictures;
mod parcel;
mod records;
mod saved_games;
mod score;
mod settings;
mod share;

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::controls::{button, group, heading, live};
use super::icons::Icon;
use super::notices::notices;
use super::state::{App, Dialog};
use crate::browser;
use crate::words::Word;

/// A dialog's title, and what builds its content.
fn describe(dialog: Dialog) -> (Word, fn(App) -> Vec<AnyView>) {
    match dialog {
        Dialog::Menu => (Word::Menu, menu::content),
        Dialog::SavedGames => (Word::SavedGames, saved_games::content),
        Dialog::MyPictures => (Word::MyPictures, my_pictures::content),
        Dialog::Crop => (Word::Crop, crop::content),
        Dialog::Countdown => (Word::Countdown, countdown::content),
        Dialog::Levels => (Word::Levels, levels::content),
        Dialog::Daily => (Word::DailyTitle, daily::content),
        Dialog::Records => (Word::Records, records::content),
        Dialog::Settings => (Word::Settings, settings::content),
        Dialog::Help => (Word::Help, help::content),
        Dialog::Score => (Word::Score, score::content),
        Dialog::Share => (Word::Share, share::content),
        Dialog::MakeForSomeone => (Word::MakeForSomeone, share::content),
    }
}

/// Focusable, so that the keyboard can scroll one that has no controls.
fn body(content: Vec<AnyView>) -> AnyView {
    view! { <div class="sheet-body" tabindex="0">{content}</div> }.into_any()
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
        let (title, content) = describe(open.get()?);
        let close = button(Word::Close, close).icon_only(Icon::CLOSE).view();
        let head = group("sheet-head", vec![heading("", title.text().into()), close]);
        Some(untrack(|| group("sheet", vec![head, notices(app), body(content(app))])))
    };
    // A click that begins and ends outside the sheet; a drag out of a text field is not one.
    let pressed_outside = StoredValue::new(false);
    let is_outside = |event: &MouseEvent| event.target() == event.current_target();
    view! {
        <dialog
            node_ref=element
            class=move || match open.get() {
                Some(Dialog::Share | Dialog::MakeForSomeone) => "wide",
                Some(Dialog::Menu | Dialog::Countdown | Dialog::Daily | Dialog::Score) => "narrow",
                _ => "",
            }
            aria-label=move || open.get().map(|dialog| describe(dialog).0.text())
            on:close=move |_| element.get().filter(|element| !element.open()).into_iter().for_each(|_| close())
            on:pointerdown=move |event| pressed_outside.set_value(is_outside(&event))
            on:click=move |event| (pressed_outside.get_value() && is_outside(&event)).then(close).unwrap_or_default()
        >
            {live(sheet)}
        </dialog>
    }
    .into_any()
}
