//! The play screen: the finished picture, time and moves, and the tools.

use leptos::prelude::*;
use tessera_game::Phase;

use super::pace::Pace;
use super::stats::Stats;
use super::tools::{PlaybackTools, Tools};
use crate::flow::{Command, Input, Play};
use crate::ui::board::Hover;
use crate::ui::controls::{Button, CardButton, Heading, Image, Look};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::lazy::Lazy;
use crate::ui::{parts, use_state};
use crate::words::Word;

#[component]
pub fn PlayScreen() -> impl IntoView {
    let state = use_state();
    let is_race = state.select_play(|play| !play.session.run.is_empty());
    let is_for_speed = state.select_play(Play::is_for_speed);
    let is_solving = state.select_play(|play| play.playback.is_some());
    let is_time_up = move || state.phase.get() == Some(Phase::Timeout);
    view! {
        <div class="status">
            <Reference />
            <Stats />
        </div>
        <div class="panel play">
            <Show when=move || is_race.get()>
                <div class="rivals-room">
                    <Lazy part="replays" fetch=parts::rival is_optional=true />
                </div>
            </Show>
            <Show when=move || is_for_speed.get()>
                <Pace />
            </Show>
            <Show when=move || state.settings.read().hover_moves>
                <Hover />
            </Show>
            <Show when=is_time_up>
                <TimeIsUp />
            </Show>
            <Show when=move || is_solving.get()>
                <PlaybackTools />
            </Show>
            <Show when=move || !is_solving.get() && !is_time_up()>
                <Tools />
            </Show>
        </div>
    }
}

#[component]
fn TimeIsUp() -> impl IntoView {
    let state = use_state();
    view! {
        <div class="timeout">
            <Heading class="verdict" word=Word::TimeIsUp />
            <div class="actions">
                <Button label=Word::TryAgain on_press=state.sends(Command::Restart) />
                <Button label=Word::GoOnUntimed look=Look::Primary on_press=state.sends(Input::GoOnUntimed) />
            </div>
        </div>
    }
}

/// A tap shows it on the board, and another takes it away.
#[component]
pub fn Reference() -> impl IntoView {
    let state = use_state();
    let url = Memo::new(move |_| {
        state.picture.get().filter(|_| !state.is_secret.get()).map(|picture| picture.url().to_owned())
    });
    let enlarge = move || state.send(Input::Peek(!state.peek_play(|play| play.marks.peeking)));
    view! {
        <ShowLet
            some=url
            let:url
            fallback=|| {
                view! {
                    <div class="reference cover">
                        <Glyph icon=Icon::GIFT />
                    </div>
                }
            }
        >
            <CardButton class="reference" on_press=enlarge>
                <Image url alt=Word::Reference.text() />
            </CardButton>
        </ShowLet>
    }
}
