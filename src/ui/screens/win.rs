//! The win screen. Nothing of it covers the picture.

use leptos::prelude::*;

use crate::flow::{Command, Dialog, Flow};
use crate::runtime::Archive;
use crate::ui::controls::{Button, Look};
use crate::ui::icons::Icon;
use crate::ui::lazy::Lazy;
use crate::ui::parts::ScreensView;
use crate::ui::use_state;
use crate::words::Word;

#[component]
pub fn WinScreen() -> impl IntoView {
    let state = use_state();
    let is_gift = state.select_play(|play| play.session.is_gift() && !play.session.is_shared());
    view! {
        <div class="panel win">
            <Lazy view=ScreensView::Result />
            <Show when=move || !is_gift.get()>
                <WaysOn />
            </Show>
        </div>
    }
}

/// They wait for no download.
#[component]
fn WaysOn() -> impl IntoView {
    let state = use_state();
    let archive = expect_context::<Archive>();
    let replay_icon = if state.peek(Flow::replays_the_deal) { Icon::RESTART } else { Icon::SHUFFLE };
    let next = move || {
        let today_waits = state.peek(|flow| flow.today_waits(&archive.records().daily));
        state.send(if today_waits { Command::PlayDaily } else { Command::Next });
    };
    view! {
        <div class="actions">
            <Button label=Word::Replay icon=replay_icon on_press=state.sends(Command::Replay) />
            <Button label=Word::Share icon=Icon::SHARE on_press=state.sends(Dialog::Share) />
            <Button label=Word::Next icon=Icon::NEXT look=Look::Primary on_press=next />
        </div>
    }
}
