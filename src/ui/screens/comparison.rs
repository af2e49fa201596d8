//! A win beside the result that a friend sent. Who takes up a race is told how it went, in relaxed play too.

use leptos::prelude::*;

use crate::flow::Dialog;
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::use_state;
use crate::words::{self, Word};
use tessera_game::WinResult;

#[component]
pub fn Comparison() -> impl IntoView {
    let state = use_state();
    let session = state.peek(|flow| flow.session().cloned())?;
    let ours = WinResult::of(&session.game);
    let theirs = session.challenge?.to_beat?;
    let result = words::result(theirs);
    let took = if session.sender.is_empty() {
        Word::FriendTook.with(&[&result])
    } else {
        format!("{}: {result}", words::isolated(&session.sender))
    };
    let is_race = !session.run.is_empty();
    Some(view! {
        <div class="comparison">
            {words::margin(ours, theirs).filter(|_| is_race).map(|text| view! { <Text class="name" text /> })}
            <Text text=words::comparison(ours, theirs) /> <Text class="detail" text=took />
            {is_race
                .then(|| {
                    view! {
                        <Button
                            label=Word::Rematch
                            icon=Icon::LINK
                            look=Look::Quiet
                            on_press=state.sends(Dialog::Share)
                        />
                    }
                })}
        </div>
    })
}
