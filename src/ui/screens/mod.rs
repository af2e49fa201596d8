//! What surrounds the board on each screen: a header, a panel, and sometimes something on top.

mod invitation;
mod picture_strip;
mod play;
mod playback;
mod start;
mod stats;
mod win;

use leptos::prelude::*;

use super::controls::{button, group, live, opener, when};
use super::icons::Icon;
use super::state::{App, Dialog, Screen};
use crate::words::{self, Word};

pub use invitation::panel as invitation_panel;
pub use playback::controls as playback_controls;
pub use start::saved_game;
pub use win::panel as win_panel;

pub fn header(app: App) -> AnyView {
    let menu = opener(app, Word::Menu, Dialog::Menu).icon_only(Icon::MENU).view();
    let content = if app.screen.get() == Screen::Start {
        vec![view! { <h1 class="brand">"Tessera"</h1> }.into_any(), menu]
    } else {
        let name = move || words::game_name(app.origin(), app.shape.get().0, app.shape.get().1);
        let back = button(Word::NewPuzzle, move || app.new_puzzle()).icon_only(Icon::BACK).view();
        vec![back, view! { <h1 class="title">{name}</h1> }.into_any(), menu]
    };
    group("top", content)
}

pub fn overlay(app: App) -> Option<AnyView> {
    let screen = app.screen.get();
    untrack(|| match screen {
        Screen::Start => Some(live(move || invitation::cover(app))),
        Screen::Play => Some(play::pause_cover(app)),
        Screen::Win => None,
    })
}

/// Each screen has its own place here, so that Leptos makes a new panel, which slides in.
pub fn panels(app: App) -> Vec<AnyView> {
    let on = move |screen| move || app.screen.get() == screen;
    let invitation =
        move || Some(group("panel start", (app.extras.get()?.invitation_panel)(app, &app.invitation()?)));
    vec![
        when(on(Screen::Start), move || start::places(app)),
        when(
            move || on(Screen::Start)() && app.invitation().is_none(),
            move || group("panel start", start::panel(app)),
        ),
        live(invitation),
        when(on(Screen::Play), move || {
            vec![play::status(app), group("panel play", play::panel(app))].into_any()
        }),
        when(on(Screen::Win), move || {
            live(move || Some(group("panel win", (app.extras.get()?.win_panel)(app))))
        }),
    ]
}
