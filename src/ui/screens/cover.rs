//! What lies on the board in place of its picture.

use leptos::prelude::*;

use crate::flow::{Flow, Input};
use crate::ui::controls::{Button, Heading, Look, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::photo_chooser::PhotoChooser;
use crate::ui::use_state;
use crate::words::Word;
use tessera_game::Phase;

#[component]
pub fn Cover() -> impl IntoView {
    let state = use_state();
    let awaits_poster = state.select(Flow::awaits_poster);
    view! {
        <Show when=move || awaits_poster.get() fallback=Wrapping>
            <PhotoChooser label=Word::PosterNeeded icon=Icon::PICTURES look=Look::Cover />
        </Show>
    }
}

#[component]
fn Wrapping() -> impl IntoView {
    view! {
        <div class="cover">
            <Glyph icon=Icon::GIFT />
            <Text text=Word::SurprisePicture />
        </div>
    }
}

/// It lies on the stage and not on the frame, which a jigsaw's table moves.
#[component]
pub fn Paused() -> impl IntoView {
    let state = use_state();
    view! {
        <Show when=move || state.phase.get() == Some(Phase::Paused)>
            <div class="paused">
                <Heading word=Word::Paused />
                <Button
                    label=Word::Resume
                    icon=Icon::PLAY
                    look=Look::Primary
                    on_press=state.sends(Input::Resume)
                />
            </div>
        </Show>
    }
}
