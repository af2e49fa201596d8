//! The play screen: the finished picture, time and moves, and the tools.

use leptos::prelude::*;

use super::occasional::{Occasional, Part};
use super::stats::Stats;
use super::tools::Tools;
use crate::browser;
use crate::flow::{Command, Flow, Input, Play};
use crate::ui::controls::{Button, CardButton, Heading, Image, Look, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::structure::{Keyed, Show};
use crate::ui::use_flow;
use crate::words::Word;
use tessera_game::{Mode, Phase};

type Condition = fn(&Flow, &Play) -> bool;

/// What only some games have beside the board.
const EXTRAS: [(Part, Condition); 3] = [
    (Part::Rival, |_, table| !table.session.run.is_empty()),
    (Part::Pace, |_, table| table.is_for_speed()),
    (Part::Hover, |flow, table| flow.settings().hover_moves && table.game().tiles().gap().is_some()),
];

#[component]
pub fn PlayScreen() -> impl IntoView {
    let flow = use_flow();
    let is = move |phase| flow.page().scene().game.is_some_and(|game| game.1 == phase);
    let extra = move |(part, is_wanted): (Part, Condition)| {
        view! { <Show when=move || flow.table(|table| is_wanted(&flow.read(), table))><Occasional part /></Show> }
    };
    let is_solving = move || flow.table(|table| table.playback.is_some());
    view! {
        <div class="status"><Reference /><Stats /></div>
        <div class="panel play">
            <Show when=move || !flow.table(Play::tip).is_empty()>
                <div class="tip">
                    {flow.table(Play::demo).map(|mode| view! { <Demo mode /> })}
                    <Text role="status" text=move || flow.table(Play::tip) />
                </div>
            </Show>
            {EXTRAS.into_iter().map(extra).collect_view()}
            <Show when=move || is(Phase::Timeout)><Occasional part=Part::TimeIsUp /></Show>
            <Show when=is_solving><Occasional part=Part::PlaybackTools /></Show>
            <Show when=move || !is_solving() && !is(Phase::Timeout)><Tools /></Show>
        </div>
    }
}

#[component]
pub fn TimeIsUp() -> impl IntoView {
    let flow = use_flow();
    view! {
        <div class="timeout">
            <Heading class="verdict" word=Word::TimeIsUp />
            <div class="actions">
                <Button label=Word::TryAgain on_press=flow.sends(Command::Restart) />
                <Button label=Word::GoOnUntimed look=Look::Primary on_press=flow.sends(Input::GoOnUntimed) />
            </div>
        </div>
    }
}

#[component]
pub fn Demo(mode: Mode) -> AnyView {
    view! { <Image class="demo" url=browser::file_url(&format!("icons/demo-{}.svg", mode.key())) /> }
        .into_any()
}

/// A tap shows it on the board, and another takes it away.
#[component]
pub fn Reference() -> impl IntoView {
    let flow = use_flow();
    let url = move || {
        flow.page()
            .picture
            .as_ref()
            .filter(|_| !flow.page().is_secret())
            .map(|picture| picture.url().to_owned())
    };
    let enlarge = move || flow.send(Input::Peek(!flow.table(|table| table.marks.peeking)));
    view! {
        <Keyed key=move || url().unwrap_or_default()>
            {match url() {
                Some(url) => view! { <CardButton class="reference" on_press=enlarge><Image url alt=Word::Reference.text() /></CardButton> }.into_any(),
                None => view! { <div class="reference cover"><Glyph icon=Icon::GIFT /></div> }.into_any(),
            }}
        </Keyed>
    }
}
