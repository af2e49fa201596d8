//! The start screen's panel for a puzzle that a friend has sent.

use leptos::prelude::*;

use super::occasional::{Occasional, Part};
use super::picture_strip::PhotoChooser;
use crate::flow::Command;
use crate::share::Link;
use crate::ui::controls::{Button, Heading, Look, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::structure::Show;
use crate::ui::use_flow;
use crate::words::{self, Word};

#[component]
pub fn Invitation() -> impl IntoView {
    let flow = use_flow();
    let about = move |say: fn(&Link) -> Option<String>| {
        Signal::derive(move || flow.read().setup.invitation().and_then(say).unwrap_or_default())
    };
    view! {
        <div class="panel start">
            <div class="invitation">
                <Heading class="verdict" word=Word::ForYou />
                <Text class="sender" text=move || words::from(&flow.read().setup.sender).unwrap_or_default() />
                <Text class="detail" text=about(|link| Some(words::puzzle_name(link.mode, link.grid))) />
                <Text text=about(|link| Some(Word::ToBeat.with(&[&words::result(link.challenge.to_beat?)]))) />
                <Text text=about(|link| Some(Word::CountdownOf.with(&[&words::limit(link.limit?)]))) />
                <Text text=about(|link| (!link.challenge.message.is_empty()).then(|| Word::MessageWaits.text().into())) />
            </div>
            <Show when=move || flow.read().awaits_poster()>
                <Text class="steps" text=Word::PosterSteps />
                <PhotoChooser label=Word::ChoosePoster icon=Icon::PICTURES look=Look::Start />
            </Show>
            <Show when=move || !flow.read().awaits_poster()>
                <Button label=Word::Start look=Look::Start on_press=flow.sends(Command::Start) />
            </Show>
            <Show when=move || !flow.read().setup.run.is_empty()><Occasional part=Part::RunOffer /></Show>
            <Button label=Word::NewPuzzle look=Look::Quiet on_press=flow.sends(Command::NewPuzzle) />
        </div>
    }
}

/// What stands on the board for a picture that is a surprise, or has not come yet.
#[component]
pub fn Wrapping() -> impl IntoView {
    let flow = use_flow();
    view! {
        <Show when=move || flow.page().awaits_poster()><Glyph icon=Icon::PICTURES /><Text text=Word::PosterNeeded /></Show>
        <Show when=move || !flow.page().awaits_poster()><Glyph icon=Icon::GIFT /><Text text=Word::SurprisePicture /></Show>
    }
}
