//! The root: the board, which stays through every screen, and what surrounds it.

use leptos::mount::mount_to;
use leptos::prelude::*;
use tessera_game::Mode;

use super::board::Board;
use super::controls::{Button, Look, Text, classes};
use super::drop_and_paste::DropZone;
use super::icons::Icon;
use super::lazy::Lazy;
use super::modal::Modal;
use super::notices::{Announcer, Notices};
use super::parts::{JigsawView, ReplaysView, ScreensView};
use super::screens::{Paused, PlayScreen, StartScreen, WinScreen};
use super::{names, palm, second_taps, use_state};
use crate::browser;
use crate::flow::{Command, Dialog, Flow, Play, Screen};
use crate::store::{Settings, Theme};
use crate::words::{Language, Word};

/// For as long as the current owner lives.
pub fn mount() {
    let state = use_state();
    palm::guard();
    second_taps::guard();
    let animates = state.select(Flow::animates);
    Effect::new(move || {
        for (name, value) in root_attributes(&state.settings.read(), state.language.get(), animates.get()) {
            browser::root().and_then(|root| root.set_attribute(name, value).ok());
        }
    });
    // Another language is another page.
    StoredValue::new_local(RenderEffect::new(move |before| {
        drop(before);
        let _follows = state.language.get();
        Some(mount_to(document().body()?, || {
            view! {
                <Page />
                <Modal />
            }
        }))
    }));
}

fn root_attributes(
    settings: &Settings,
    language: Language,
    animates: bool,
) -> [(&'static str, &'static str); 5] {
    let theme = match settings.theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    [
        ("lang", language.tag()),
        ("dir", Word::Direction.text()),
        ("data-theme", theme),
        ("data-size", if settings.large { "large" } else { "normal" }),
        ("data-motion", if animates { "on" } else { "off" }),
    ]
}

/// What surrounds the board.
#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Start,
    Invitation,
    OtherHost,
    /// A link's puzzle is on its way.
    Empty,
    Embedded(Screen),
    Play,
    Win,
    Watch,
    Child,
}

impl Panel {
    fn of(flow: &Flow) -> Self {
        match flow.scene().screen {
            _ if flow.settings().child => Self::Child,
            Screen::Start if flow.picture.other_host().is_some() => Self::OtherHost,
            Screen::Start if flow.picture.is_fetching_from_relay() => Self::Empty,
            screen @ (Screen::Start | Screen::Win) if flow.embedded.is_some() => Self::Embedded(screen),
            Screen::Start if flow.setup.invitation().is_some() => Self::Invitation,
            Screen::Start => Self::Start,
            Screen::Play => Self::Play,
            Screen::Win => Self::Win,
            Screen::Watch => Self::Watch,
        }
    }

    fn screen_key(self) -> &'static str {
        match self {
            Self::Start
            | Self::Invitation
            | Self::OtherHost
            | Self::Empty
            | Self::Embedded(Screen::Start) => "start",
            Self::Play => "play",
            Self::Win | Self::Embedded(_) => "win",
            Self::Watch => "watch",
            Self::Child => "child",
        }
    }

    fn view(self) -> AnyView {
        match self {
            Self::Start => view! { <StartScreen /> }.into_any(),
            Self::Invitation => view! { <Lazy view=ScreensView::Invitation /> }.into_any(),
            Self::OtherHost => view! { <Lazy view=ScreensView::OtherHost /> }.into_any(),
            Self::Empty => ().into_any(),
            Self::Embedded(_) => view! { <Lazy view=ScreensView::EmbeddedPanel /> }.into_any(),
            Self::Play => view! { <PlayScreen /> }.into_any(),
            Self::Win => view! { <WinScreen /> }.into_any(),
            Self::Watch => view! { <Lazy view=ReplaysView::WatchScreen /> }.into_any(),
            Self::Child => view! { <Lazy view=ScreensView::ChildScreen /> }.into_any(),
        }
    }
}

#[component]
fn Page() -> impl IntoView {
    let state = use_state();
    let panel = state.select(Panel::of);
    let is_embedded = state.select(|flow| flow.embedded.is_some());
    let class = state.select(|flow| {
        classes(&[
            (true, "app"),
            (flow.shape().0 == Mode::Jigsaw, "loose"),
            (flow.embedded.is_some(), "embedded"),
            (flow.credit().is_some(), "credited"),
            (flow.shown_play().is_some_and(Play::is_small_gift), "small-gift"),
        ])
    });
    let style = state.select(|flow| format!("--aspect:{}", flow.picture.aspect()));
    view! {
        <main class=class data-screen=move || panel.get().screen_key() style=style>
            <Show when=move || panel.get() != Panel::Child && !is_embedded.get()>
                <Header />
            </Show>
            <Lazy view=ScreensView::EmbeddedHeader when=is_embedded is_optional=true />
            <Stage />
            {move || panel.get().view()}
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
    let is_jigsaw = state.select(|flow| flow.shape().0 == Mode::Jigsaw);
    let needs_table = state.select_play(|play| play.game().mode() == Mode::Jigsaw);
    let is_covered =
        state.select(|flow| flow.awaits_poster() || (flow.shown_play().is_none() && flow.is_secret()));
    let is_concealed = state.select(Flow::conceals_board);
    let (has_table, set_has_table) = signal(false);
    view! {
        <div class="stage" class:concealed=is_concealed>
            <div class="frame">
                <Board is_ready=move || !is_jigsaw.get() || has_table.get()>
                    <Lazy view=JigsawView::CutLines when=is_jigsaw is_optional=true />
                </Board>
                <Lazy view=ScreensView::Cover when=is_covered is_optional=true />
            </div>
            <Lazy view=JigsawView::Table when=needs_table on_ready=set_has_table />
            <Paused />
            <Lazy
                view=ScreensView::Credit
                when=state.select(|flow| flow.credit().is_some())
                is_optional=true
            />
        </div>
    }
}

#[component]
fn Header() -> impl IntoView {
    let state = use_state();
    let in_game = move || state.game_id.get().is_some();
    let back = move || {
        let (label, command) = match state.screen.get() {
            Screen::Start => return None,
            Screen::Watch => (Word::Close, Command::Show(None)),
            Screen::Play | Screen::Win => (Word::NewPuzzle, Command::NewPuzzle),
        };
        Some(view! { <Button label icon=Icon::BACK look=Look::Icon on_press=state.sends(command) /> })
    };
    let title = state.select(|flow| match flow.shown_play().map(|play| &play.session) {
        None => "Tessera".into(),
        Some(session) if session.is_gift() => Word::ForYou.text().into(),
        Some(session) => names::game_name(session.origin, flow.shape(), flow.language.current),
    });
    view! {
        <div class="top">
            {back} <h1 class=move || if in_game() { "title" } else { "brand" }>
                <Text text=title />
            </h1>
            <Button label=Word::Menu icon=Icon::MENU look=Look::Icon on_press=state.sends(Dialog::Menu) />
        </div>
    }
}
