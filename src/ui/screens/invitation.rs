//! The start screen's panel for a puzzle that a friend has sent.

use leptos::prelude::*;

use crate::flow::{Command, Flow};
use crate::share::Link;
use crate::ui::controls::{Button, Heading, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::lazy::Lazy;
use crate::ui::parts::ReplaysView;
use crate::ui::photo_chooser::PhotoChooser;
use crate::ui::use_state;
use crate::words::{self, Word};

#[component]
pub fn Invitation() -> impl IntoView {
    let state = use_state();
    let about = move |say: fn(&Link) -> Option<String>| {
        state.select(move |flow| flow.setup.invitation().and_then(say).unwrap_or_default())
    };
    let awaits_poster = state.select(Flow::awaits_poster);
    let has_message =
        state.select(|flow| flow.setup.invitation().is_some_and(|link| !link.challenge.message.is_empty()));
    let has_run = state.select(|flow| flow.setup.invitation().is_some_and(|link| !link.run.is_empty()));
    view! {
        <div class="panel start">
            <div class="invitation">
                <Heading class="verdict" word=Word::ForYou />
                <Text class="sender" text=about(|link| words::from(&link.sender)) />
                <Text class="detail" text=about(|link| Some(words::puzzle_name(link.mode, link.grid))) />
                <Text text=about(|link| Some(
                    Word::ToBeat.with(&[&words::result(link.challenge.to_beat?)]),
                )) />
                <Text text=about(|link| Some(Word::CountdownOf.with(&[&words::limit(link.limit?)]))) />
                <Text
                    class="detail"
                    text=about(|link| {
                        link.challenge.needs_real_win.then(|| Word::RealWinNeeded.text().into())
                    })
                />
                <Show when=move || has_message.get() && !awaits_poster.get()>
                    <Text text=Word::MessageWaits />
                </Show>
            </div>
            <Show when=move || awaits_poster.get()>
                <ol class="steps">
                    {Word::PosterSteps.text().lines().map(|step| view! { <li>{step}</li> }).collect_view()}
                </ol>
                <PhotoChooser label=Word::ChoosePoster icon=Icon::PICTURES look=Look::Start />
            </Show>
            <Show when=move || !awaits_poster.get()>
                <Button label=Word::Start look=Look::Start on_press=state.sends(Command::Start) />
            </Show>
            <Show when=move || has_run.get()>
                <Lazy view=ReplaysView::RunOffer />
            </Show>
            <Button label=Word::NewPuzzle look=Look::Quiet on_press=state.sends(Command::NewPuzzle) />
        </div>
    }
}
