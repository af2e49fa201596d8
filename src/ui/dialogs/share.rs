//! Sends a puzzle: with a result to beat, or with a message and a surprise.

use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::day_result::ResultWay;
use super::shared_puzzle::{LONGEST_NAME, Note, SharedPuzzle};
use super::ways::{LinkWay, PosterWay, Sending};
use crate::flow::Command;
use crate::runtime::Archive;
use crate::ui::controls::{Choice, Text};
use crate::ui::icons::Icon;
use crate::ui::screens::PhotoChooser;
use crate::ui::structure::{Keyed, Show};
use crate::ui::use_flow;
use crate::words::Word;
use tessera_game::Challenge;

#[component]
pub fn Share() -> impl IntoView {
    let flow = use_flow();
    let picture = move || flow.page().picture_id().map(String::from).unwrap_or_default();
    view! { <Keyed key=picture>{SharedPuzzle::new(&flow.read()).map(|parcel| view! { <Form parcel /> })}</Keyed> }
}

#[component]
fn Form(parcel: SharedPuzzle) -> impl IntoView {
    let (flow, is_gift, is_own) = (use_flow(), parcel.result.is_none(), parcel.is_own());
    let note = Memo::new(move |_| Note {
        challenge: if is_gift { flow.read().setup.draft.clone() } else { Challenge::default() },
        name: flow.read().settings().signature.clone(),
    });
    let sending = Sending { parcel: StoredValue::new(SendWrapper::new(parcel)), note };
    let is_timed = !flow.read().settings().relaxed;
    let daily = flow.table(|table| table.session.day_result(table.session.outcome?.score.stars, is_timed));
    // The first offer is the one that a chat will carry.
    let ways = if is_own {
        view! { <PosterWay sending /><LinkWay sending /> }.into_any()
    } else {
        view! { <LinkWay sending /><PosterWay sending /> }.into_any()
    };
    view! {
        <div class="sharing">
            <div class="stack">
                {daily.map(|result| view! { <ResultWay result /> })}
                <Show when=move || !is_own && flow.read().table.is_none()>
                    <PhotoChooser label=Word::UseMyPhoto icon=Icon::PHOTO />
                </Show>
                <Show when=move || is_gift><Message note /></Show>
                <Signature note />
                <Show when=move || is_gift><SurpriseSwitch note /></Show>
            </div>
            <div class="stack">{ways}</div>
        </div>
    }
}

#[component]
fn Message(note: Memo<Note>) -> impl IntoView {
    let flow = use_flow();
    let write = move |event| {
        flow.send(Command::Draft(Challenge {
            message: event_target_value(&event).trim().into(),
            ..note.get().challenge
        }))
    };
    // No `maxlength`: it counts an emoji as two, and would cut a pasted message without a word.
    let count =
        move || format!("{} / {}", note.read().challenge.message.chars().count(), Challenge::MAX_MESSAGE);
    view! {
        <div class="field">
            <label for="message" class="detail">{Word::MessageLabel.text()}</label>
            <Text class="detail" text=count />
            <textarea id="message" rows="2" dir="auto" prop:value=note.get_untracked().challenge.message on:input=write></textarea>
        </div>
    }
}

#[component]
fn Signature(note: Memo<Note>) -> impl IntoView {
    let archive = expect_context::<Archive>();
    let sign = move |event| {
        archive.change_settings(|settings| settings.signature = event_target_value(&event).trim().into())
    };
    view! {
        <label class="signature">
            <Text class="detail" text=Word::YourName />
            <input autocomplete="given-name" dir="auto" maxlength=LONGEST_NAME prop:value=note.get_untracked().name on:input=sign />
        </label>
    }
}

#[component]
fn SurpriseSwitch(note: Memo<Note>) -> impl IntoView {
    let (flow, is_on) = (use_flow(), move || note.read().challenge.surprise);
    let flip = move || flow.send(Command::Draft(Challenge { surprise: !is_on(), ..note.get().challenge }));
    view! { <div class="rows"><Choice checked=is_on on_change=flip><Text text=Word::Surprise /></Choice></div> }
}
