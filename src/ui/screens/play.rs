//! The play screen: the finished picture, time and moves, and the tools.

use leptos::prelude::*;
use tessera_game::Phase;

use super::stats::Stats;
use super::tools::Tools;
use crate::flow::{Command, Flow, Input, Play};

use crate::ui::controls::{Button, CardButton, Heading, Image, Look};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::lazy::Lazy;
use crate::ui::parts::{ReplaysView, ScreensView};
use crate::ui::use_state;
use crate::words::Word;

#[component]
pub fn PlayScreen() -> impl IntoView {
    let state = use_state();
    let is_race = state.select_play(|play| !play.session.run.is_empty());
    let is_for_speed = state.select_play(Play::is_for_speed);
    let is_solving = state.select_play(|play| play.playback.is_some());
    let is_time_up = state.select_play(|play| play.game().phase() == Phase::Timeout);
    let hovers = state.select(|flow| flow.settings().hover_moves);
    view! {
        <div class="status">
            <Reference />
            <Stats />
        </div>
        <div class="panel play">
            <Show when=move || is_race.get()>
                <div class="rivals-room">
                    <Lazy view=ReplaysView::Rival is_optional=true />
                </div>
            </Show>
            <Lazy view=ScreensView::Pace when=is_for_speed is_optional=true />
            <Lazy view=ScreensView::Hover when=hovers is_optional=true />
            <Lazy view=ScreensView::TimeIsUp when=is_time_up />
            <Lazy view=ScreensView::PlaybackTools when=is_solving />
            <Show when=move || !is_solving.get() && !is_time_up.get()>
                <Tools />
            </Show>
        </div>
    }
}

#[component]
pub fn TimeIsUp() -> impl IntoView {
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
    let url = state.select(Flow::whole_picture_url);
    let enlarge = move || state.send(Input::Peek(!state.peek_play(|play| play.marks.peeking)));
    move || match url.get() {
        Some(url) => view! {
            <CardButton class="reference" on_press=enlarge>
                <Image url alt=Word::Reference.text() />
            </CardButton>
        }
        .into_any(),
        None => view! {
            <div class="reference cover">
                <Glyph icon=Icon::GIFT />
            </div>
        }
        .into_any(),
    }
}
