//! The win of a shared table: who has joined how many pieces, and the way to the time-lapse.

use leptos::prelude::*;

use super::players::{PlayerList, use_company};
use crate::browser;
use crate::flow::Command;
use crate::runtime::Pictures;
use crate::together::Status;
use crate::ui::controls::{Button, Heading, Look, Text};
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
    let (company, has_unsent) = (use_company(), state.select_play(|play| play.session.unsent() > 0));
    let is_unsent = move || {
        has_unsent.get() && company.read().as_ref().is_some_and(|company| company.status != Status::Online)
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
            </Show> <PlayerList /> <div role="status">
                <Show when=is_unsent>
                    <Text class="advice" text=Word::WinUnsent />
                </Show>
            </div> <div class="options">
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
