//! Shows the error, the notices, any wait or else a tip, and tells screen readers of the rest.

use leptos::prelude::*;

use super::controls::{Button, Demo, Look, Text};
use super::icons::Icon;
use super::use_state;
use crate::flow::{self, Alert, Command, Dialog, Flow, Input, Note, Notice, Report};
use crate::store::StorageProblem::{Full, PicturesNotSaved, ResultsWaiting};
use crate::words::{self, Word};

#[component]
pub fn Notices() -> impl IntoView {
    let state = use_state();
    let alert = state.select(|flow| flow.notices().alert.clone());
    let notices = state.select(|flow| flow.notices().shown());
    let wait = state.select(Flow::wait);
    let alert_box = |Alert { id, problem, retry }| {
        let label = if retry == Some(Command::Reload) { Word::Reload } else { Word::TryAgain };
        view! {
            <NoticeBox
                id
                text=words::problem(&problem)
                action=retry.map(|retry| (label, retry))
                is_error=true
            />
        }
    };
    let notice_box = |Notice { id, note, undo }| {
        let action = match note {
            Note::Storage(Full | PicturesNotSaved | ResultsWaiting) => {
                Some((Word::FreeSpace, Command::Show(Some(Dialog::FreeSpace))))
            }
            _ => undo.map(|undo| (Word::BringBack, undo)),
        };
        view! { <NoticeBox id text=words::note(note) action is_error=false /> }
    };
    view! {
        <div class="notices">
            <For each=move || alert.get() key=|alert| alert.id children=alert_box />
            <div role="status">
                <Tip />
                <For each=move || notices.get() key=|notice| notice.id children=notice_box />
                <Show when=move || wait.get().is_some()>
                    <Waiting
                        label=move || wait.get().map(words::wait).unwrap_or_default()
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
        let text = how.into_iter().chain(why).map(Word::text).collect::<Vec<_>>().join(" ");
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
fn NoticeBox(id: u32, text: String, action: Option<(Word, Command)>, is_error: bool) -> impl IntoView {
    let state = use_state();
    let dismiss = (!matches!(action, Some((Word::BringBack, _)))).then(|| {
        view! {
            <Button
                label=Word::Dismiss
                icon=Icon::CLOSE
                look=Look::Icon
                on_press=state.sends(Report::Dismissed(id))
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
    let latest = use_state().select(|flow| flow.notices().announcement.clone());
    let text = Memo::new(move |last: Option<&String>| {
        let text =
            latest.get().map(|(_, announcement)| words::announcement(&announcement)).unwrap_or_default();
        // Screen readers speak only what has changed.
        if last == Some(&text) { text + "\u{a0}" } else { text }
    });
    view! { <Text class="unseen" role="status" text /> }
}
