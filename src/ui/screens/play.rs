//! The play screen: the finished picture, time and moves, and the tools.

use leptos::prelude::*;

use super::stats::Stats;
use super::tools::{PlaybackTools, Tools};
use crate::flow::{Command, Input};
use crate::game::Phase;
use crate::ui::controls::{Button, Heading, Image, Look, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::structure::{Keyed, Show};
use crate::ui::use_flow;
use crate::words::{self, Word};

#[component]
pub fn PlayScreen() -> impl IntoView {
    let flow = use_flow();
    let is = move |phase| flow.page().scene().game.is_some_and(|game| game.1 == phase);
    let is_solving = move || flow.table(|table| table.playback.is_some());
    view! {
        <div class="status"><Reference /><Stats /></div>
        <div class="panel play">
            <Show when=move || flow.table(|table| table.shows_tip) && is(Phase::Playing)>
                <Text class="tip" role="status" text=move || words::of_mode(flow.page().shape().0).tip.text().to_owned() />
            </Show>
            <Show when=move || is(Phase::Timeout)>
                <div class="timeout">
                    <Heading class="verdict" word=Word::TimeIsUp />
                    <div class="actions">
                        <Button label=Word::TryAgain on_press=flow.sends(Command::Restart) />
                        <Button label=Word::GoOnUntimed look=Look::Primary on_press=flow.sends(Input::GoOnUntimed) />
                    </div>
                </div>
            </Show>
            <Show when=is_solving><PlaybackTools /></Show>
            <Show when=move || !is_solving() && !is(Phase::Timeout)><Tools /></Show>
        </div>
    }
}

#[component]
fn Reference() -> impl IntoView {
    let flow = use_flow();
    let url = move || {
        flow.page()
            .picture
            .as_ref()
            .filter(|_| !flow.page().is_secret())
            .map(|picture| picture.url().to_owned())
    };
    view! {
        <Keyed key=move || url().unwrap_or_default()>
            {match url() {
                Some(url) => view! { <Image class="reference" url alt=Word::Reference.text() /> }.into_any(),
                None => view! { <div class="reference cover"><Glyph icon=Icon::GIFT /></div> }.into_any(),
            }}
        </Keyed>
    }
}
