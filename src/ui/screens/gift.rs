//! The win of a gift: the message is the headline, and the score is a footnote.

use leptos::prelude::*;

use super::comparison::Comparison;
use crate::browser::handover;
use crate::flow::{Command, Dialog, Problem};
use crate::runtime::Pictures;
use crate::store::Session;
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::use_state;
use crate::words::{self, Word};

/// A message of more characters than this is set smaller.
const SHORT_MESSAGE: usize = 60;

#[component]
pub fn Gift(session: Session) -> impl IntoView {
    let state = use_state();
    let pictures = expect_context::<Pictures>();
    let message =
        session.challenge.clone().map(|challenge| challenge.message).filter(|message| !message.is_empty());
    let message = message.unwrap_or(Word::Solved.text().into());
    let class =
        if message.chars().count() > SHORT_MESSAGE { "verdict message long" } else { "verdict message" };
    let save = move || match pictures.on_show().and_then(|picture| picture.jpeg().cloned()) {
        _ if handover::is_in_app() => state.send(Problem::CannotDownload),
        Some(photo) => handover::download(&photo, "tessera-photo.jpg"),
        None => state.send(Problem::CanvasGarbled),
    };
    let send_back = move || {
        state.send(Command::NewPuzzle);
        state.send(Dialog::MakeForSomeone);
    };
    let counts = !state.settings.read().relaxed;
    let time = counts.then(|| view! { <Text role="timer" text=words::minutes(session.game.elapsed(0)) /> });
    view! {
        <div class="result">
            <h2 class=class tabindex="-1" dir="auto">
                {message}
            </h2>
            <Text class="sender" text=words::from(&session.sender).unwrap_or_default() />
            <Comparison />
        </div>
        <div class="actions">
            <Button label=Word::SavePhoto icon=Icon::DOWNLOAD on_press=save />
            <Button label=Word::SendOneBack icon=Icon::GIFT look=Look::Primary on_press=send_back />
        </div>
        <div class="detail footnote">{time}<Text text=Word::GiftKept /></div>
    }
}
