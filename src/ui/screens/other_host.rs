//! Asks before a picture is fetched from another site, so that a link cannot track who has opened it.

use leptos::prelude::*;

use crate::flow::Command;
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::use_state;
use crate::words::Word;

#[component]
pub fn OtherHost() -> impl IntoView {
    let state = use_state();
    let question =
        state.select(|flow| Word::OtherHost.with(&[&flow.picture.other_host().unwrap_or_default()]));
    let is_embedded = state.peek(|flow| flow.embedded.is_some());
    view! {
        <div class="panel start">
            <div class="invitation">
                <Text class="sender" role="status" text=question />
            </div>
            <Button
                label=Word::LoadPicture
                icon=Icon::DOWNLOAD
                look=Look::Start
                on_press=state.sends(Command::LoadPicture)
            />
            <Show when=move || !is_embedded>
                <Button
                    label=Word::Cancel
                    look=Look::Quiet
                    on_press=state.sends(Command::OpenAddress(String::new()))
                />
            </Show>
        </div>
    }
}
