//! What surrounds the board on each screen: a header, a panel, and sometimes something on top.

mod picture_strip;
mod play;
mod playback;
mod start;
mod stats;
mod win;

use leptos::prelude::*;

use super::controls::{button, group};
use super::icons::Icon;
use super::state::{App, Dialog, Screen};
use crate::words::{self, Word};

pub use start::saved_game;

pub fn header(app: App) -> AnyView {
    let menu = button(Word::Menu, move || app.dialog.set(Some(Dialog::Menu))).icon_only(Icon::MENU).view();
    let content = if app.screen.get() == Screen::Start {
        vec![view! { <h1 class="brand">"Tessera"</h1> }.into_any(), menu]
    } else {
        let name = move || words::puzzle_name(app.shape.get().0, app.shape.get().1);
        let back = button(Word::NewPuzzle, move || app.new_puzzle()).icon_only(Icon::BACK).view();
        vec![back, view! { <h1 class="title">{name}</h1> }.into_any(), menu]
    };
    group("top", content)
}

pub fn overlay(app: App) -> Option<AnyView> {
    let crop = button(Word::Crop, move || app.dialog.set(Some(Dialog::Crop))).icon_only(Icon::CROP);
    match app.screen.get() {
        Screen::Start => Some(group("board-tools", vec![crop.view()])),
        Screen::Play => Some(untrack(|| play::pause_cover(app))),
        Screen::Win => None,
    }
}

/// Each screen is a different type of view, so that Leptos replaces the panel and it slides in.
pub fn panel(app: App) -> AnyView {
    let screen = app.screen.get();
    untrack(|| match screen {
        Screen::Start => group("panel start", start::panel(app)),
        Screen::Play => vec![play::status(app), group("panel play", play::panel(app))].into_any(),
        Screen::Win => (group("panel win", win::panel(app)),).into_any(),
    })
}
