//! Sends a puzzle: with a result to beat, or with a message and a surprise.

use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::day_result::ResultWay;
use super::shared_puzzle::{Greeting, LONGEST_NAME, SharedPuzzle};
use super::ways::{LinkWay, PosterWay, Sending};
use crate::flow::Setting;
use crate::store::Draft;
use crate::ui::controls::{Choice, Text};
use crate::ui::icons::Icon;
use crate::ui::photo_chooser::PhotoChooser;
use crate::ui::use_state;
use crate::words::Word;
use tessera_game::Challenge;

#[component]
pub fn Share() -> impl IntoView {
    let state = use_state();
    let picture = move || state.picture.get().map(|picture| String::from(picture.id()));
    let form = move |_| state.peek(SharedPuzzle::new).map(|puzzle| view! { <Form puzzle /> });
    view! { <For each=picture key=Clone::clone children=form /> }
}

#[component]
fn Form(puzzle: SharedPuzzle) -> impl IntoView {
    let state = use_state();
    let is_gift = puzzle.result.is_none();
    let is_own = puzzle.is_own();
    let picture = puzzle.picture.id();
    let draft = state.select(move |flow| flow.settings().draft.for_picture(picture));
    // A result does not give away a photo that is meant as a surprise, either.
    let may_be_surprise = is_gift || (is_own && draft.read_untracked().surprise);
    let note = Memo::new(move |_| Greeting {
        challenge: Challenge {
            message: if is_gift { draft.get().message } else { String::new() },
            surprise: may_be_surprise && draft.read().surprise,
            to_beat: None,
        },
        name: state.settings.read().signature.clone(),
    });
    let on_sent = Callback::new(move |()| {
        let Challenge { message, surprise, .. } = draft.get_untracked();
        if is_gift && (surprise || !message.is_empty()) {
            state.send(Setting::Draft(Draft { message, surprise, sent_with: Some(picture) }));
        }
    });
    let sending = Sending { puzzle: StoredValue::new(SendWrapper::new(puzzle)), note, on_sent };
    let is_timed = !state.settings.read().relaxed;
    let daily = state.peek_play(|play| play.session.day_result(play.session.outcome?.score.stars, is_timed));
    // The first offer is the one that a chat will carry.
    let ways = if is_own {
        view! {
            <PosterWay sending />
            <LinkWay sending />
        }
        .into_any()
    } else {
        view! {
            <LinkWay sending />
            <PosterWay sending />
        }
        .into_any()
    };
    view! {
        <div class="sharing">
            <div class="stack">
                {daily.map(|result| view! { <ResultWay result /> })}
                <Show when=move || !is_own && state.game_id.get().is_none()>
                    <PhotoChooser label=Word::UseMyPhoto icon=Icon::PHOTO />
                </Show> <Show when=move || is_gift>
                    <Message draft />
                </Show> <Signature note /> <Show when=move || may_be_surprise>
                    <SurpriseSwitch draft />
                </Show>
            </div>
            <div class="stack">{ways}</div>
        </div>
    }
}

#[component]
fn Message(draft: Memo<Challenge>) -> impl IntoView {
    let state = use_state();
    let write = move |event| {
        state.send(Setting::Draft(Draft::unsent(event_target_value(&event).trim(), draft.read().surprise)))
    };
    // No `maxlength`: it counts an emoji as two, and would cut a pasted message without a word.
    let count = move || format!("{} / {}", draft.read().message.chars().count(), Challenge::MAX_MESSAGE);
    view! {
        <div class="field">
            <label for="message" class="detail">
                {Word::MessageLabel.text()}
            </label>
            <Text class="detail" text=count />
            <textarea
                id="message"
                rows="2"
                dir="auto"
                prop:value=draft.get_untracked().message
                on:input=write
            ></textarea>
        </div>
    }
}

#[component]
fn Signature(note: Memo<Greeting>) -> impl IntoView {
    let state = use_state();
    let sign = move |event| state.send(Setting::Signature(event_target_value(&event).trim().into()));
    view! {
        <label class="signature">
            <Text class="detail" text=Word::YourName />
            <input
                autocomplete="given-name"
                dir="auto"
                maxlength=LONGEST_NAME
                prop:value=note.get_untracked().name
                on:input=sign
            />
        </label>
    }
}

#[component]
fn SurpriseSwitch(draft: Memo<Challenge>) -> impl IntoView {
    let state = use_state();
    let is_on = move || draft.read().surprise;
    let flip = move || state.send(Setting::Draft(Draft::unsent(&draft.read().message, !is_on())));
    view! {
        <div class="rows">
            <Choice checked=is_on on_change=flip>
                <Text text=Word::Surprise />
            </Choice>
        </div>
    }
}
