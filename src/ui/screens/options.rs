//! What else the start screen can do with the chosen puzzle.

use leptos::prelude::*;

use crate::browser::sound;
use crate::flow::{Command, Dialog, Setting};

use crate::ui::controls::{Button, CardButton, Choice, Look, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::room::{self, use_room};
use crate::ui::use_state;
use crate::words::{self, Word};

/// Under an own photo: Crop, and Fill my screen if its shape wastes the screen.
#[component]
pub fn Framing() -> impl IntoView {
    let state = use_state();
    let room = use_room();
    let aspect = state.select(|flow| flow.picture.aspect());
    let fill = move || state.send(Command::Reshape(room::shape(room.get())));
    view! {
        <div class="options framing">
            <Show when=move || room::is_wasted(room.get(), aspect.get())>
                <Button label=Word::FillMyScreen icon=Icon::EXPAND look=Look::Quiet on_press=fill />
            </Show>
            <Button
                label=Word::CropShort
                icon=Icon::CROP
                look=Look::Quiet
                on_press=state.sends(Dialog::Crop)
            />
        </div>
    }
}

/// Who it is for. A countdown that is on shows in place of relaxed play.
#[component]
pub fn Options() -> impl IntoView {
    let state = use_state();
    let limit = state.select(|flow| flow.setup.limit(&flow.picture).map(words::limit));
    let is_relaxed = move || state.settings.read().relaxed;
    let relax = move || state.send(Setting::Relaxed(!is_relaxed()));
    let hand_over = move || {
        // The last click before a child's drags, which do not wake the sound on iOS.
        sound::wake();
        state.send(Setting::Child(true));
    };
    view! {
        <div class="options">
            <Button
                label=Word::ForAFriend
                icon=Icon::GIFT
                look=Look::Quiet
                on_press=state.sends(Dialog::MakeForSomeone)
            />
            <Button label=Word::ForAChild icon=Icon::CHILD look=Look::Quiet on_press=hand_over />
            <Show when=move || limit.get().is_none()>
                <Choice checked=is_relaxed on_change=relax>
                    <Text text=Word::RelaxedPlay />
                </Choice>
            </Show>
            <Show when=move || limit.get().is_some()>
                <CardButton class="quiet" on_press=state.sends(Dialog::Countdown)>
                    <Glyph icon=Icon::TIMER />
                    <Text class="unseen" text=Word::Countdown />
                    <Text text=move || limit.get().unwrap_or_default() />
                </CardButton>
            </Show>
        </div>
    }
}
