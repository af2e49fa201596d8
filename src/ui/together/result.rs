//! The win of a shared table: who has joined how many pieces, and the way to the time-lapse.

use leptos::prelude::*;

use super::players::PlayerList;
use crate::browser;
use crate::flow::Command;
use crate::runtime::Pictures;
use crate::ui::controls::{Button, Heading, Look};
use crate::ui::icons::Icon;
use crate::ui::screens::{Message, Stats, save_picture};
use crate::ui::use_state;
use crate::words::Word;

#[component]
pub fn SharedResult() -> impl IntoView {
    let (state, pictures) = (use_state(), expect_context::<Pictures>());
    let message = state.peek_play(|play| play.session.challenge.clone().unwrap_or_default().message);
    let verdict = if message.is_empty() {
        view! { <Heading class="verdict" word=Word::SolvedTogether /> }.into_any()
    } else {
        view! { <Message message /> }.into_any()
    };
    let watch = move || {
        if let Some(won) = state.peek(|flow| flow.session().cloned()) {
            state.send(Command::Watch(won.into()));
        }
    };
    // It comes later than the screen, whose focus then finds nothing.
    if browser::find("dialog[open]").is_none() {
        browser::focus_soon("main .verdict");
    }
    view! {
        <div class="result shared">
            {verdict} <Show when=move || !state.settings.read().relaxed>
                <div class="headline">
                    <Stats />
                </div>
            </Show> <PlayerList /> <div class="options">
                <Button label=Word::Watch icon=Icon::PLAY look=Look::Quiet on_press=watch />
                <Button
                    label=Word::SavePicture
                    icon=Icon::DOWNLOAD
                    look=Look::Quiet
                    on_press=move || save_picture(state, pictures)
                />
            </div>
        </div>
    }
}
