//! The win of a gift: the message is the headline, and the score is a footnote.

use leptos::prelude::*;

use super::comparison::Comparison;
use super::save_picture;
use crate::browser;
use crate::flow::{Command, Dialog, Play};
use crate::runtime::Pictures;

use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::use_state;
use crate::words::{self, Word};

/// A message of more characters than this is set smaller.
const SHORT_MESSAGE: usize = 60;

#[component]
pub fn Gift() -> impl IntoView {
    let state = use_state();
    let session = state.peek(|flow| flow.session().cloned())?;
    let pictures = expect_context::<Pictures>();
    let message = session.challenge.clone()?.message;
    let send_back = move || {
        state.send(Command::NewPuzzle);
        state.send(Dialog::MakeForSomeone);
    };
    let counts = !state.settings.read().relaxed && !state.peek_play(Play::is_small_gift);
    let time = counts.then(|| view! { <Text role="timer" text=words::minutes(session.game.elapsed(0)) /> });
    Some(view! {
        <div class="result">
            <Message message />
            <Text class="sender" text=words::from(&session.sender).unwrap_or_default() />
            <Comparison />
        </div>
        <div class="actions">
            <Button
                label=Word::SavePhoto
                icon=Icon::DOWNLOAD
                on_press=move || save_picture(state, pictures)
            />
            <Button label=Word::SendOneBack icon=Icon::GIFT look=Look::Primary on_press=send_back />
        </div>
        <div class="detail footnote">{time}<Text text=Word::GiftKept /></div>
    })
}

/// Without one, it says that the puzzle is solved.
#[component]
pub fn Message(message: String) -> impl IntoView {
    let class =
        if message.chars().count() > SHORT_MESSAGE { "verdict message long" } else { "verdict message" };
    // It may come later than the screen, whose focus then finds nothing.
    browser::focus_soon("main .verdict");
    view! {
        <h2 class=class tabindex="-1" dir="auto">
            {if message.is_empty() { Word::Solved.text().into() } else { message }}
        </h2>
    }
}
