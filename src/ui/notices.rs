//! Shows the error, the notices, any wait or else a tip, and tells screen readers of the rest.

use leptos::prelude::*;

use super::controls::{Button, Demo, Look, Text};
use super::icons::Icon;
use super::use_state;
use crate::browser;
use crate::flow::{self, Alert, Command, Dialog, Flow, Input, Note, Notice, Report};
use crate::store::StorageProblem::{Full, PicturesNotSaved, ResultsWaiting};
use crate::words::{self, Word};

/// An error or a notice, as it is shown.
#[derive(Clone)]
struct Message {
    id: u32,
    text: String,
    action: Option<(Word, Command)>,
    is_error: bool,
}

/// One that changes gets a new id.
impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Message {
    fn of_alert(Alert { id, problem, retry }: &Alert) -> Self {
        let label = if matches!(retry, Some(Command::Reload)) { Word::Reload } else { Word::TryAgain };
        Self {
            id: *id,
            text: words::problem(problem),
            action: retry.clone().map(|retry| (label, retry)),
            is_error: true,
        }
    }

    fn of_notice(Notice { id, note, undo }: Notice) -> Self {
        let action = match note {
            Note::Storage(Full | PicturesNotSaved | ResultsWaiting) => {
                Some((Word::FreeSpace, Command::Show(Some(Dialog::FreeSpace))))
            }
            _ => undo.map(|undo| (Word::BringBack, undo)),
        };
        Self { id, text: words::note(note), action, is_error: false }
    }
}

#[component]
fn Messages(of: fn(&Flow) -> Vec<Message>) -> impl IntoView {
    let messages = use_state().select(of);
    view! {
        <For each=move || messages.get() key=|message| message.id let(message)>
            <NoticeBox message />
        </For>
    }
}

#[component]
pub fn Notices() -> impl IntoView {
    let state = use_state();
    let wait = state.select(|flow| flow.wait().map(words::wait));
    view! {
        <div class="notices">
            <Messages of=|flow| flow.notices().alert.iter().map(Message::of_alert).collect() />
            <div role="status">
                <Tip />
                <Messages of=|flow| flow.notices().shown().into_iter().map(Message::of_notice).collect() />
                <Show when=move || wait.get().is_some()>
                    <Waiting
                        label=move || wait.get().unwrap_or_default()
                        on_cancel=state.sends(Command::StopWaiting)
                    />
                </Show>
            </div>
        </div>
    }
}

/// How to play, and why tiles have numbers.
#[component]
fn Tip() -> impl IntoView {
    let state = use_state();
    let tip = state.select(Flow::tip);
    let tip_box = move |tip: flow::Tip| {
        let how = tip.how_to_play.map(|mode| words::of_mode(mode).tip);
        let why = tip.explains_numbers.then_some(Word::SomeNumbers);
        let turns = tip
            .explains_turns
            .then(|| if browser::is_played_by_touch() { Word::TurnByTouch } else { Word::TurnByMouse });
        let text = how.into_iter().chain(why).chain(turns).map(Word::text).collect::<Vec<_>>().join(" ");
        view! {
            <div class="notice tip">
                {tip.how_to_play.map(|mode| view! { <Demo mode /> })} <p>{text}</p>
                <Button
                    label=Word::Dismiss
                    icon=Icon::CLOSE
                    look=Look::Icon
                    on_press=state.sends(Input::DismissTip)
                />
            </div>
        }
    };
    move || tip.get().map(tip_box)
}

#[component]
pub fn Waiting(#[prop(into)] label: Signal<String>, #[prop(into)] on_cancel: Callback<()>) -> impl IntoView {
    view! {
        <div class="notice waiting">
            <Text text=label />
            <progress aria-label=Word::Loading.text()></progress>
            <Button label=Word::Cancel look=Look::InNotice on_press=on_cancel />
        </div>
    }
}

#[component]
fn NoticeBox(message: Message) -> impl IntoView {
    let Message { id, text, action, is_error } = message;
    let state = use_state();
    let dismiss = (!matches!(action, Some((Word::BringBack, _)))).then(|| {
        view! {
            <Button
                label=Word::Dismiss
                icon=Icon::CLOSE
                look=Look::Icon
                on_press=move || state.send(Report::Dismissed(id))
            />
        }
    });
    let action = action.map(|(label, command)| {
        let act = move || {
            state.send(Report::Dismissed(id));
            state.send(command.clone());
        };
        view! { <Button label look=Look::InNotice on_press=act /> }
    });
    view! {
        <div class="notice" class:error=is_error>
            <p role=is_error.then_some("alert")>{text}</p>
            {action}
            {dismiss}
        </div>
    }
}

#[component]
pub fn Announcer() -> impl IntoView {
    let state = use_state();
    let number = state.select(|flow| flow.notices().announcement.as_ref().map(|(number, _)| *number));
    let text = Memo::new(move |last: Option<&String>| {
        let said =
            |flow: &Flow| flow.notices().announcement.as_ref().map(|(_, what)| words::announcement(what));
        let text = number.get().and_then(|_| state.peek(said)).unwrap_or_default();
        // Screen readers speak only what has changed.
        if last == Some(&text) { text + "\u{a0}" } else { text }
    });
    view! { <Text class="unseen" role="status" text /> }
}
