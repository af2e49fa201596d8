//! What a child has around the board: pictures and no words, and a way out that takes an adult.

use leptos::{ev, prelude::*};
use web_sys::{KeyboardEvent, PointerEvent};

use super::play::Reference;
use crate::browser::{events::capture, task::Latest, time};
use crate::flow::{Command, Flow, Screen, Setting, Stage};
use crate::ui::miniature::thumbnail_of;

use crate::ui::controls::{CardButton, Image, Stars, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::use_state;
use crate::words::Word;
use tessera_game::Grid;

/// As long as the filling of `.leave` in `style/child.css`.
const HOLD_MILLIS: u32 = 2500;
const CONFETTI: u32 = 40;

#[component]
pub fn ChildScreen() -> impl IntoView {
    let state = use_state();
    let is_on = move |screen| state.screen.get() == screen;
    // Until its first move, the adult may still be looking.
    let first_game = Memo::new(move |first| first.copied().flatten().or(state.game_id.get()));
    let is_new = state
        .select_play(move |play| Some(play.session.attempt) == first_game.get() && !play.game().has_begun());
    let is_held_up = state.select_play(|play| play.stage == Stage::Holding);
    let explains = move || is_new.get() && is_held_up.get();
    view! {
        <div class="top lock">
            <HoldToLeave is_pointed_out=is_new />
            <Show when=move || !state.settings.read().waiting_link.is_empty()>
                <Text class="link-waits" role="status" text=Word::LinkWaits />
            </Show>
        </div>
        <div class="panel child">
            <Show when=explains>
                <Text class="way-out" role="status" text=Word::HowToLeave />
            </Show>
            <Show when=move || is_on(Screen::Play) && !explains()>
                <Reference />
            </Show>
            <Show when=move || is_on(Screen::Win)>
                <Celebration />
            </Show>
        </div>
    }
}

#[component]
fn Celebration() -> impl IntoView {
    let state = use_state();
    let scrap = |n: u32| view! { <div style=format!("--n:{n};--at:{}", n * 37 % 100)></div> };
    let next = state
        .select(|flow| [flow.next_picture().and_then(|next| thumbnail_of(next, flow)).unwrap_or_default()]);
    let same = state.picture.get_untracked().map(|picture| picture.url().to_owned());
    let grid = state.peek(Flow::harder_grid);
    view! {
        <div class="confetti">{(0..CONFETTI).map(scrap).collect_view()}</div>
        <div class="verdict" tabindex="-1">
            <Stars won=3 />
        </div>
        <div class="onwards">
            <Onward
                url=same.unwrap_or_default()
                grid
                label=Word::Harder
                icon=Icon::RESTART
                command=Command::Harder
            />
            <For each=move || next.get() key=Clone::clone let(url)>
                <Onward url label=Word::Next icon=Icon::NEXT command=Command::Next />
            </For>
        </div>
    }
}

/// A picture to press, with the cut lines of its `grid`.
#[component]
fn Onward(
    url: String,
    #[prop(optional)] grid: Option<Grid>,
    label: Word,
    icon: Icon,
    command: Command,
) -> impl IntoView {
    let lines = grid.map(|grid| view! { <div class="lines" style=format!("--cols:{};--rows:{}", grid.cols(), grid.rows())></div> });
    view! {
        <CardButton on_press=use_state().sends(command)>
            <Image url alt=label.text() />
            {lines}
            <Glyph icon />
        </CardButton>
    }
}

/// It counts only while nothing else is touched: a thumb may rest on it while the other hand plays.
#[component]
fn HoldToLeave(is_pointed_out: Memo<bool>) -> impl IntoView {
    let state = use_state();
    let is_held = RwSignal::new(false);
    let waiting = StoredValue::new_local(Latest::default());
    let hold = move || {
        is_held.set(true);
        waiting.read_value().start(async move {
            time::sleep(HOLD_MILLIS).await;
            state.send(Setting::Child(false));
        });
    };
    // Its own removal takes the focus from it.
    let let_go = move || {
        is_held.try_set(false);
        waiting.try_with_value(Latest::cancel);
    };
    capture(ev::pointerdown, move |_| let_go());
    let on_pointer = move |event: PointerEvent| {
        if event.is_primary() {
            hold();
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if !event.repeat() && matches!(event.key().as_str(), " " | "Enter") {
            hold();
        }
    };
    view! {
        <button
            type="button"
            class="leave"
            class:held=is_held
            class:pointed-out=is_pointed_out
            on:pointerdown=on_pointer
            // Or lifting the finger would press whatever has taken its place.
            on:touchstart=|event| event.prevent_default()
            on:pointerup=move |_| let_go()
            on:pointerleave=move |_| let_go()
            on:keydown=on_key
            on:keyup=move |_| let_go()
            on:blur=move |_| let_go()
            on:contextmenu=|event| event.prevent_default()
        >
            <Glyph icon=Icon::LOCK />
            <Text text=Word::HoldToLeave />
        </button>
    }
}
