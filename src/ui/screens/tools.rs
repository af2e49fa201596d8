//! The tools within reach of a thumb, and those that stand in for them while Solve is playing.

use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use crate::browser::{self, time};
use crate::flow::{Input, Play};
use crate::ui::controls::{Button, CardButton, Look, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::structure::Keyed;
use crate::ui::use_flow;
use crate::words::Word;
use tessera_game::{Action, Phase};
use tessera_solver::playback::Speed;

/// Held for longer than this, Peek ends on release; pressed briefly, it stays.
const HOLD_MILLIS: u64 = 450;

#[component]
pub fn Tools() -> impl IntoView {
    view! {
        <div class="tools">
            <Tool label=Word::Undo icon=Icon::UNDO input=Input::Act(Action::Undo) works=|table| table.game().can_undo() />
            <Tool label=Word::Redo icon=Icon::REDO input=Input::Act(Action::Redo) works=|table| table.game().can_redo() />
            <Tool label=Word::Hint icon=Icon::HINT input=Input::Hint works=Play::accepts_moves />
            <Peek />
            <Tool label=Word::Pause icon=Icon::PAUSE input=Input::Pause works=|table| table.game().phase() == Phase::Playing />
        </div>
    }
}

#[component]
fn Tool(label: Word, icon: Icon, input: Input, works: fn(&Play) -> bool) -> impl IntoView {
    let flow = use_flow();
    view! { <Button label icon look=Look::Tool disabled=move || !flow.table(works) on_press=flow.sends(input) /> }
}

#[component]
fn Peek() -> impl IntoView {
    let flow = use_flow();
    let is_peeking = move || flow.table(|table| table.marks.peeking);
    // Until then, the picture that this press has shown stays.
    let stays_until = RwSignal::new(0);
    let on_press = move |event: PointerEvent| {
        // The press may end anywhere.
        let _ =
            browser::closest(&event, "button").map(|button| button.set_pointer_capture(event.pointer_id()));
        stays_until.set(if is_peeking() { 0 } else { time::now() + HOLD_MILLIS });
        flow.send(Input::Peek(true));
    };
    let on_click = move |event: MouseEvent| {
        if event.detail() == 0 {
            flow.send(Input::Peek(!is_peeking()));
        }
    };
    view! {
        <button
            type="button"
            class="tool"
            aria-pressed=move || is_peeking().to_string()
            disabled=move || !flow.table(Play::can_peek)
            on:pointerdown=on_press
            on:pointerup=move |_| flow.send(Input::Peek(is_peeking() && time::now() < stays_until.get()))
            on:pointercancel=move |_| flow.send(Input::Peek(false))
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
    let flow = use_flow();
    let is_running = move || flow.table(|table| table.playback.is_some_and(|playback| playback.is_running));
    let speed = move || match flow.table(|table| table.playback.map(|playback| playback.speed)) {
        Some(Speed::Slow) | None => Word::SpeedSlow,
        Some(Speed::Fast) => Word::SpeedFast,
        Some(Speed::Top) => Word::SpeedTop,
    };
    let take_over = move || {
        flow.send(Input::TakeOver);
        browser::focus_soon("[data-board]");
    };
    view! {
        <div class="tools playback">
            <CardButton class="tool" on_press=move || flow.send(Input::RunSolve(!is_running()))>
                <Keyed key=move || is_running().to_string()>
                    <Glyph icon=if is_running() { Icon::PAUSE } else { Icon::PLAY } />
                    <Text text=if is_running() { Word::Pause } else { Word::Play } />
                </Keyed>
            </CardButton>
            <Button label=Word::Step icon=Icon::STEP look=Look::Tool on_press=flow.sends(Input::StepSolve) />
            <Button label=move || speed().text().to_owned() icon=Icon::SPEED look=Look::Tool on_press=flow.sends(Input::SpeedUpSolve) />
            <Button label=Word::TakeOver icon=Icon::STOP look=Look::Tool on_press=take_over />
        </div>
    }
}
