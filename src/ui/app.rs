//! The root: the board, which stays through every screen, and what surrounds it.

use leptos::prelude::*;
use tessera_game::Mode;

use super::board::Board;
use super::controls::{Button, Look, Text};
use super::dialogs::Dialogs;
use super::drop_and_paste::DropZone;
use super::icons::Icon;
use super::notices::Notices;
use super::screens::{Cover, Occasional, Part, PlayScreen, StartScreen, WinScreen, provide_parts};
use super::structure::{Keyed, Show};
use super::{names, second_taps, use_flow, watch};
use crate::browser::{self, css_number};
use crate::flow::{Command, Dialog, Flow, Screen};
use crate::store::Theme;
use crate::words::Word;

#[component]
pub fn App() -> impl IntoView {
    let flow = use_flow();
    let is_childs = move || flow.page().settings().child;
    let is_jigsaw = move || flow.page().shape().0 == Mode::Jigsaw;
    let is_on = move |screen| flow.page().scene().screen == screen && !is_childs();
    let screen_key = move || match flow.page().scene().screen {
        _ if is_childs() => "child",
        Screen::Start => "start",
        Screen::Play => "play",
        Screen::Win => "win",
        Screen::Watch => "watch",
    };
    second_taps::guard();
    provide_parts();
    let mut shown = None;
    watch(move || {
        let attributes = root_attributes(&flow.page());
        if shown.replace(attributes) != Some(attributes) {
            attributes
                .iter()
                .for_each(|(name, value)| _ = browser::root().map(|root| root.set_attribute(name, value)));
        }
    });
    view! {
        <Keyed key=move || flow.page().language.tag().to_owned()>
            <main class=move || if is_jigsaw() { "app loose" } else { "app" } data-screen=screen_key style=move || format!("--aspect:{}", css_number(flow.page().shown_picture().map_or(1.0, |picture| picture.aspect())))>
                <Show when=move || !is_childs()><Header /></Show>
                <div class="stage">
                    <div class="frame"><Board /><Cover /></div>
                    <Show when=move || is_jigsaw() && flow.page().shown_table().is_some()><Occasional part=Part::JigsawTable /></Show>
                </div>
                <Show when=move || is_on(Screen::Start)><StartScreen /></Show>
                <Show when=move || is_on(Screen::Play)><PlayScreen /></Show>
                <Show when=move || is_on(Screen::Win)><WinScreen /></Show>
                <Show when=move || is_on(Screen::Watch)><Occasional part=Part::Watch /></Show>
                <Show when=is_childs><Occasional part=Part::Child /></Show>
                <Show when=move || flow.page().dialog.is_none()><Notices /></Show>
                <Text class="unseen" role="status" text=move || flow.read().notices().announcement.clone() />
                <DropZone />
            </main>
            <Dialogs />
        </Keyed>
    }
}

fn root_attributes(flow: &Flow) -> [(&'static str, &'static str); 5] {
    let theme = match flow.settings().theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    [
        ("lang", flow.language.tag()),
        ("dir", Word::Direction.text()),
        ("data-theme", theme),
        ("data-size", if flow.settings().large { "large" } else { "normal" }),
        ("data-motion", if flow.animates() { "on" } else { "off" }),
    ]
}

#[component]
fn Header() -> impl IntoView {
    let flow = use_flow();
    let in_game = move || flow.page().shown_table().is_some();
    let is_watching = move || flow.page().watching.is_some();
    let title = move || {
        let flow = flow.page();
        match flow.shown_session() {
            None => "Tessera".into(),
            Some(session) if session.is_gift() => Word::ForYou.text().into(),
            Some(session) => names::game_name(session.origin, flow.shape(), flow.language),
        }
    };
    view! {
        <div class="top">
            <Show when=is_watching>
                <Button label=Word::Close icon=Icon::BACK look=Look::Icon on_press=flow.sends(Command::Show(None)) />
            </Show>
            <Show when=move || in_game() && !is_watching()>
                <Button label=Word::NewPuzzle icon=Icon::BACK look=Look::Icon on_press=flow.sends(Command::NewPuzzle) />
            </Show>
            <h1 class=move || if in_game() { "title" } else { "brand" }><Text text=title /></h1>
            <Show when=move || !in_game() && flow.page().setup.invitation().is_none()>
                <Button label=Word::Levels icon=Icon::FLAG look=Look::Tool on_press=flow.sends(Dialog::Levels) />
                <Button label=Word::Daily icon=Icon::CALENDAR look=Look::Tool on_press=flow.sends(Dialog::Daily) />
            </Show>
            <Button label=Word::Menu icon=Icon::MENU look=Look::Icon on_press=flow.sends(Dialog::Menu) />
        </div>
    }
}
