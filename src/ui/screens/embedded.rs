//! A puzzle in another site's page.

use leptos::{ev, prelude::*};
use serde::Serialize;
use tessera_game::{Mode, WinResult};

use super::gift::Message;
use crate::browser::{self, events};
use crate::flow::{Command, Flow, Play, Screen};
use crate::share::Link;
use crate::ui::controls::{Button, Look, Stars, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::use_state;
use crate::words::{self, Word};

/// What the page around it is told, as `docs/reference.md` has it. A message is the winner's alone.
#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "type", rename = "tessera:won")]
struct Won {
    mode: Mode,
    cols: u16,
    rows: u16,
    #[serde(flatten)]
    result: WinResult,
}

impl Won {
    /// Not of a win that is only shown again.
    fn of(play: &Play) -> Option<Self> {
        let (game, grid) = (play.game(), play.game().grid());
        let won =
            Self { mode: game.mode(), cols: grid.cols(), rows: grid.rows(), result: WinResult::of(game) };
        (play.has_moved && play.session.outcome.is_some()).then_some(won)
    }

    fn post(&self) -> Option<()> {
        let message = js_sys::JSON::parse(&serde_json::to_string(self).ok()?).ok()?;
        window().parent().ok()??.post_message(&message, "*").ok()
    }
}

#[component]
pub fn EmbeddedHeader() -> impl IntoView {
    let state = use_state();
    let won = state.select_play(Won::of);
    Effect::new(move || {
        if let Some(won) = won.get() {
            won.post();
        }
    });

    let is_full = RwSignal::new(false);
    events::on_window(ev::fullscreenchange, move |_| is_full.set(document().fullscreen_element().is_some()));
    // The wheel scrolls the reader's page. A pinch on a trackpad comes with Ctrl, and still zooms.
    events::capture(ev::wheel, move |event| {
        if !event.ctrl_key() && !is_full.get_untracked() {
            event.stop_propagation();
        }
    });
    let full_screen =
        move || if is_full.get() { Word::LeaveFullScreen } else { Word::FullScreen }.text().to_owned();
    let whole_site = state.select(|flow| browser::site_url() + &link_to_whole_site(flow).unwrap_or_default());
    view! {
        <div class="top">
            <h1 class="unseen">"Tessera"</h1>
            <Show when=|| document().fullscreen_enabled()>
                <Button
                    label=full_screen
                    icon=Icon::EXPAND
                    look=Look::Icon
                    on_press=browser::toggle_full_screen
                />
            </Show>
            <a
                class="icon-button"
                href=whole_site
                target="_blank"
                rel="noopener"
                title=Word::OpenInTessera.text()
            >
                <Glyph icon=Icon::OUTWARD />
                <Text text=Word::OpenInTessera />
            </a>
        </div>
    }
}

fn link_to_whole_site(flow: &Flow) -> Option<String> {
    let link = Link::parse(flow.embedded.as_ref()?).ok()??;
    Some(Link { is_embedded: false, ..link }.fragment())
}

/// Before the game and after it.
#[component]
pub fn EmbeddedPanel() -> impl IntoView {
    let state = use_state();
    let win = state.select_play(|play| {
        let message = play.session.challenge.as_ref().map(|challenge| challenge.message.clone());
        let time = (!play.is_small_gift()).then(|| words::minutes(play.game().elapsed(0)));
        Some((message.unwrap_or_default(), play.session.outcome?.score.stars, time))
    });
    let result = move |(message, stars, time): (String, u8, Option<String>)| {
        view! {
            <div class="result">
                <Message message />
                {time
                    .map(|time| {
                        view! {
                            <div class="score">
                                <Stars won=stars />
                                <Text class="name" role="timer" text=time />
                            </div>
                        }
                    })}
            </div>
            <Button
                label=Word::Replay
                icon=Icon::RESTART
                look=Look::Icon
                on_press=state.sends(Command::Replay)
            />
        }
    };
    view! {
        <div class="panel">
            {move || win.get().map(result)} <Show when=move || state.screen.get() == Screen::Start>
                <Button label=Word::Start look=Look::Start on_press=state.sends(Command::Start) />
            </Show>
        </div>
    }
}
