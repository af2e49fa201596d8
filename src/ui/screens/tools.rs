//! The tools within reach of a thumb, and those that stand in for them while Solve is playing.

use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use crate::browser::{self, time};
use crate::flow::{Input, Play};
use crate::ui::controls::{Button, Look, PlayOrPause, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::lazy::Lazy;
use crate::ui::parts::TogetherView;
use crate::ui::use_state;
use crate::words::Word;
use tessera_game::{Action, Phase};
use tessera_solver::playback::Speed;

/// Held for longer than this, Peek ends on release; pressed briefly, it stays.
const HOLD_MILLIS: u64 = 450;

#[component]
pub fn Tools() -> impl IntoView {
    let is_shared = use_state().select_play(|play| play.session.is_shared());
    view! {
        <div class="tools">
            <Lazy view=TogetherView::PlayersTool when=is_shared is_optional=true />
            <Show when=move || !is_shared.get()>
                <Tool
                    label=Word::Undo
                    icon=Icon::UNDO
                    input=Input::Act(Action::Undo)
                    works=|play| play.game().can_undo()
                />
                <Tool
                    label=Word::Redo
                    icon=Icon::REDO
                    input=Input::Act(Action::Redo)
                    works=|play| play.game().can_redo()
                />
            </Show>
            <Tool label=Word::Hint icon=Icon::HINT input=Input::Hint works=Play::accepts_moves />
            <Peek />
            <Tool
                label=Word::Pause
                icon=Icon::PAUSE
                input=Input::Pause
                works=|play| play.game().phase() == Phase::Playing
            />
        </div>
    }
}

#[component]
fn Tool(label: Word, icon: Icon, input: Input, works: fn(&Play) -> bool) -> impl IntoView {
    let state = use_state();
    let works = state.select_play(works);
    view! { <Button label icon look=Look::Tool disabled=move || !works.get() on_press=state.sends(input) /> }
}

#[component]
fn Peek() -> impl IntoView {
    let state = use_state();
    let is_peeking = state.select_play(|play| play.marks.peeking);
    let can_peek = state.select_play(Play::can_peek);
    // Until then, the picture that this press has shown stays.
    let stays_until = RwSignal::new(0);
    let on_press = move |event: PointerEvent| {
        // The press may end anywhere.
        browser::capture_pointer(&event);
        stays_until.set(if is_peeking.get() { 0 } else { time::now() + HOLD_MILLIS });
        state.send(Input::Peek(true));
    };
    let on_click = move |event: MouseEvent| {
        if event.detail() == 0 {
            state.send(Input::Peek(!is_peeking.get()));
        }
    };
    view! {
        <button
            type="button"
            class="tool"
            aria-pressed=move || is_peeking.get().to_string()
            disabled=move || !can_peek.get()
            on:pointerdown=on_press
            on:pointerup=move |_| state.send(Input::Peek(is_peeking.get() && time::now() < stays_until.get()))
            on:pointercancel=move |_| state.send(Input::Peek(false))
            on:click=on_click
            on:contextmenu=|event| event.prevent_default()
        >
            <Glyph icon=Icon::PEEK />
            <Text text=Word::Peek />
        </button>
    }
}

#[component]
pub fn PlaybackTools() -> impl IntoView {
    let state = use_state();
    let is_running = state.select_play(|play| play.playback.is_some_and(|playback| playback.is_running));
    let speed = state.select_play(|play| play.playback.map(|playback| playback.speed));
    let speed = move || match speed.get() {
        Some(Speed::Slow) | None => Word::SpeedSlow,
        Some(Speed::Fast) => Word::SpeedFast,
        Some(Speed::Top) => Word::SpeedTop,
    };
    let take_over = move || {
        state.send(Input::TakeOver);
        browser::focus_soon("[data-board]");
    };
    view! {
        <div class="tools playback">
            <PlayOrPause
                is_playing=is_running
                on_press=move || state.send(Input::RunSolve(!is_running.get()))
            />
            <Button label=Word::Step icon=Icon::STEP look=Look::Tool on_press=state.sends(Input::StepSolve) />
            <Button
                label=move || speed().text().to_owned()
                icon=Icon::SPEED
                look=Look::Tool
                on_press=state.sends(Input::SpeedUpSolve)
            />
            <Button label=Word::TakeOver icon=Icon::STOP look=Look::Tool on_press=take_over />
        </div>
    }
}
