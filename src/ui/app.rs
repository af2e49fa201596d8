//! The root: the board, which stays through every screen, and what surrounds it.

use leptos::prelude::*;
use tessera_game::Mode;

use super::board::Board;
use super::controls::{Button, Look, Text};
use super::drop_and_paste::DropZone;
use super::icons::Icon;
use super::lazy::Lazy;
use super::modal::Modal;
use super::notices::{Announcer, Notices};
use super::screens::{ChildScreen, Cover, Paused, PlayScreen, StartScreen, WinScreen};
use super::{names, palm, parts, second_taps, use_state};
use crate::browser;
use crate::flow::{Command, Dialog, Flow, Screen};
use crate::store::Theme;
use crate::words::Word;

#[component]
pub fn App() -> impl IntoView {
    let state = use_state();
    palm::guard();
    second_taps::guard();
    let attributes = state.select(root_attributes);
    Effect::new(move || {
        for (name, value) in attributes.get() {
            browser::root().and_then(|root| root.set_attribute(name, value).ok());
        }
    });
    // Another language is another page.
    view! {
        <For each=move || [state.language.get()] key=|language| language.tag() let(_)>
            <Page />
            <Modal />
        </For>
    }
}

fn root_attributes(flow: &Flow) -> [(&'static str, &'static str); 5] {
    let theme = match flow.settings().theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    [
        ("lang", flow.language.current.tag()),
        ("dir", Word::Direction.text()),
        ("data-theme", theme),
        ("data-size", if flow.settings().large { "large" } else { "normal" }),
        ("data-motion", if flow.animates() { "on" } else { "off" }),
    ]
}

#[component]
fn Page() -> impl IntoView {
    let state = use_state();
    let is_childs = move || state.settings.read().child;
    let is_on = move |screen| state.screen.get() == screen && !is_childs();
    let screen_key = move || match state.screen.get() {
        _ if is_childs() => "child",
        Screen::Start => "start",
        Screen::Play => "play",
        Screen::Win => "win",
        Screen::Watch => "watch",
    };
    let aspect = state.select(|flow| flow.picture.aspect());
    view! {
        <main
            class="app"
            class:loose=move || state.mode.get() == Mode::Jigsaw
            data-screen=screen_key
            style=move || format!("--aspect:{}", aspect.get())
        >
            <Show when=move || !is_childs()>
                <Header />
            </Show>
            <Stage />
            <Show when=move || is_on(Screen::Start)>
                <StartScreen />
            </Show>
            <Show when=move || is_on(Screen::Play)>
                <PlayScreen />
            </Show>
            <Show when=move || is_on(Screen::Win)>
                <WinScreen />
            </Show>
            <Show when=move || is_on(Screen::Watch)>
                <Lazy part="replays" fetch=parts::watch_screen />
            </Show>
            <Show when=is_childs>
                <ChildScreen />
            </Show>
            <Show when=move || state.dialog.get().is_none()>
                <Notices />
            </Show>
            <Announcer />
            <DropZone />
        </main>
    }
}

/// A jigsaw has the board for its frame, and its table beside that.
#[component]
fn Stage() -> impl IntoView {
    let state = use_state();
    let is_jigsaw = move || state.mode.get() == Mode::Jigsaw;
    let in_game = move || state.game_id.get().is_some();
    let is_concealed = state.select(Flow::conceals_board);
    let (has_table, set_has_table) = signal(false);
    view! {
        <div class="stage" class:concealed=is_concealed>
            <div class="frame">
                <Board is_ready=move || !is_jigsaw() || has_table.get()>
                    <Show when=is_jigsaw>
                        <Lazy part="jigsaw" fetch=parts::cut_lines is_optional=true />
                    </Show>
                </Board>
                <Cover />
            </div>
            <Show when=move || is_jigsaw() && in_game()>
                <Lazy part="jigsaw" fetch=parts::jigsaw_table on_ready=set_has_table />
            </Show>
            <Paused />
        </div>
    }
}

#[component]
fn Header() -> impl IntoView {
    let state = use_state();
    let in_game = move || state.game_id.get().is_some();
    let is_watching = move || state.screen.get() == Screen::Watch;
    let is_invited = state.select(|flow| flow.setup.invitation().is_some());
    let title = state.select(|flow| match flow.shown_play().map(|play| &play.session) {
        None => "Tessera".into(),
        Some(session) if session.is_gift() => Word::ForYou.text().into(),
        Some(session) => names::game_name(session.origin, flow.shape(), flow.language.current),
    });
    view! {
        <div class="top">
            <Show when=is_watching>
                <Button
                    label=Word::Close
                    icon=Icon::BACK
                    look=Look::Icon
                    on_press=state.sends(Command::Show(None))
                />
            </Show>
            <Show when=move || in_game() && !is_watching()>
                <Button
                    label=Word::NewPuzzle
                    icon=Icon::BACK
                    look=Look::Icon
                    on_press=state.sends(Command::NewPuzzle)
                />
            </Show>
            <h1 class=move || if in_game() { "title" } else { "brand" }>
                <Text text=title />
            </h1>
            <Show when=move || !in_game() && !is_invited.get()>
                <Button
                    label=Word::Levels
                    icon=Icon::FLAG
                    look=Look::Tool
                    on_press=state.sends(Dialog::Levels)
                />
                <Button
                    label=Word::Daily
                    icon=Icon::CALENDAR
                    look=Look::Tool
                    on_press=state.sends(Dialog::Daily)
                />
            </Show>
            <Button label=Word::Menu icon=Icon::MENU look=Look::Icon on_press=state.sends(Dialog::Menu) />
        </div>
    }
}
