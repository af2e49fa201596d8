//! What else the start screen can do with the chosen puzzle.

use leptos::prelude::*;

use crate::browser::sound;
use crate::flow::{Command, Dialog};
use crate::runtime::Archive;
use crate::ui::controls::{Button, CardButton, Choice, Look, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::room::{self, use_room};
use crate::ui::structure::Show;
use crate::ui::use_flow;
use crate::words::{self, Word};

/// Under an own photo: Crop, and Fill my screen if its shape wastes the screen.
#[component]
pub fn Framing() -> impl IntoView {
    let (flow, room) = (use_flow(), use_room());
    let fill = move || flow.send(Command::Reshape(room::shape(room())));
    view! {
        <div class="options framing">
            <Show when=move || room::is_wasted(room(), flow.page().aspect())>
                <Button label=Word::FillMyScreen icon=Icon::EXPAND look=Look::Quiet on_press=fill />
            </Show>
            <Button label=Word::CropShort icon=Icon::CROP look=Look::Quiet on_press=flow.sends(Dialog::Crop) />
        </div>
    }
}

/// Who it is for. A countdown that is on shows in place of relaxed play.
#[component]
pub fn Options() -> impl IntoView {
    let (flow, archive) = (use_flow(), expect_context::<Archive>());
    let limit = move || flow.page().chosen_limit().map(words::limit);
    let is_relaxed = move || flow.page().settings().relaxed;
    let relax = move || archive.change_settings(|settings| settings.relaxed = !is_relaxed());
    let hand_over = move || {
        // The last click before a child's drags, which do not wake the sound on iOS.
        let _ = sound::play(&[]);
        archive.change_settings(|settings| settings.child = true);
    };
    view! {
        <div class="options">
            <Button label=Word::ForAFriend icon=Icon::GIFT look=Look::Quiet on_press=flow.sends(Dialog::MakeForSomeone) />
            <Button label=Word::ForAChild icon=Icon::CHILD look=Look::Quiet on_press=hand_over />
            <Show when=move || limit().is_none()>
                <Choice checked=is_relaxed on_change=relax><Text text=Word::RelaxedPlay /></Choice>
            </Show>
            <Show when=move || limit().is_some()>
                <CardButton class="quiet" on_press=flow.sends(Dialog::Countdown)>
                    <Glyph icon=Icon::TIMER />
                    <Text class="unseen" text=Word::Countdown />
                    <Text text=move || limit().unwrap_or_default() />
                </CardButton>
            </Show>
        </div>
    }
}
