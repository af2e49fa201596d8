//! Sends a puzzle: with a result to beat, or with a message and a surprise.

use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::day_result::ResultWay;
use super::shared_puzzle::{Greeting, LONGEST_NAME, SharedPuzzle};
use super::ways::{LinkWay, PosterWay, Sending};
use crate::flow::{Command, Setting};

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
    let note = state.select(move |flow| Greeting {
        challenge: if is_gift { flow.setup.draft.clone() } else { Challenge::default() },
        name: flow.settings().signature.clone(),
    });
    let sending = Sending { puzzle: StoredValue::new(SendWrapper::new(puzzle)), note };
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
                    <Message note />
                </Show> <Signature note /> <Show when=move || is_gift>
                    <SurpriseSwitch note />
                </Show>
            </div>
            <div class="stack">{ways}</div>
        </div>
    }
}

#[component]
fn Message(note: Memo<Greeting>) -> impl IntoView {
    let state = use_state();
    let write = move |event| {
        state.send(Command::Draft(Challenge {
            message: event_target_value(&event).trim().into(),
            ..note.get().challenge
        }))
    };
    // No `maxlength`: it counts an emoji as two, and would cut a pasted message without a word.
    let count =
        move || format!("{} / {}", note.read().challenge.message.chars().count(), Challenge::MAX_MESSAGE);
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
                prop:value=note.get_untracked().challenge.message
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
fn SurpriseSwitch(note: Memo<Greeting>) -> impl IntoView {
    let state = use_state();
    let is_on = move || note.read().challenge.surprise;
    let flip = move || state.send(Command::Draft(Challenge { surprise: !is_on(), ..note.get().challenge }));
    view! {
        <div class="rows">
            <Choice checked=is_on on_change=flip>
                <Text text=Word::Surprise />
            </Choice>
        </div>
    }
}
