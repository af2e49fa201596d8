//! Sends a puzzle: with a result to beat, or with a message and a surprise.

use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::day_result::ResultWay;
use super::embed::EmbedWay;
use super::gift_preview::GiftPreview;
use super::shared_puzzle::{Greeting, LONGEST_NAME, SharedPuzzle};
use super::ways::{LinkWay, PosterWay, Sending};
use crate::flow::{Dialog, Setting};
use crate::picture::PictureId;
use crate::runtime::together;
use crate::store::Draft;
use crate::ui::controls::{Button, Choice, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::lazy::Lazy;
use crate::ui::parts::TogetherView;
use crate::ui::photo_chooser::PhotoChooser;
use crate::ui::use_state;
use crate::words::Word;
use tessera_game::Challenge;

#[component]
pub fn Share(is_embedding: bool) -> impl IntoView {
    let state = use_state();
    let picture = move || state.picture.get().map(|picture| String::from(picture.id()));
    let form = move |_| {
        let puzzle = state.peek(SharedPuzzle::new)?;
        let puzzle = if is_embedding { puzzle.without_result() } else { puzzle };
        Some(view! { <Form puzzle is_embedding /> })
    };
    view! { <For each=picture key=Clone::clone children=form /> }
}

#[component]
fn Form(puzzle: SharedPuzzle, is_embedding: bool) -> impl IntoView {
    let state = use_state();
    let is_gift = puzzle.result.is_none();
    let is_own = puzzle.is_own();
    let is_photo = matches!(puzzle.picture.id(), PictureId::Own(_));
    let picture = puzzle.picture.id();
    let draft = state.select(move |flow| flow.settings().draft.for_picture(picture));
    // A result does not give away a photo that is meant as a surprise, either.
    let may_be_surprise = is_gift || (is_photo && draft.read_untracked().surprise);
    let note = Memo::new(move |_| Greeting {
        challenge: Challenge {
            message: if is_gift { draft.get().message } else { String::new() },
            surprise: may_be_surprise && draft.read().surprise,
            needs_real_win: is_gift && draft.read().needs_real_win,
            to_beat: None,
        },
        name: state.settings.read().signature.clone(),
    });
    let on_sent = Callback::new(move |()| {
        let sent = draft.get_untracked();
        if is_gift && sent != Challenge::default() {
            state.send(Setting::Draft(Draft { sent_with: Some(picture), ..Draft::unsent(sent) }));
        }
    });
    let is_relayed = is_own && !is_embedding && together::has_relay();
    let sending = Sending { puzzle: StoredValue::new(SendWrapper::new(puzzle)), note, on_sent, is_relayed };
    provide_context(sending);
    let is_timed = !state.settings.read().relaxed;
    let daily = state
        .peek_play(|play| play.session.day_result(play.session.outcome?.score.stars, is_timed))
        .filter(|_| !is_embedding);
    // The first offer is the one that a chat will carry.
    let ways = if is_embedding {
        view! { <EmbedWay sending /> }.into_any()
    } else if is_own {
        view! {
            <Show when=move || is_relayed>
                <Lazy view=TogetherView::ShortLinkWay />
                <Text class="detail" text=Word::NothingUploaded />
            </Show>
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
                <Show when=move || !is_photo && !is_embedding && state.game_id.get().is_none()>
                    <PhotoChooser label=Word::UseMyPhoto icon=Icon::PHOTO />
                </Show> <Show when=move || is_gift>
                    <Message draft />
                </Show> <Show when=move || !is_embedding>
                    <Signature note />
                </Show> <Show when=move || may_be_surprise>
                    <Switches draft is_gift />
                </Show> <Show when=move || is_gift && !is_embedding>
                    <GiftPreview sending />
                </Show>
            </div>
            <div class="stack">
                {ways} <Show when=move || !is_embedding>
                    <Button
                        label=Word::Embed
                        icon=Icon::CODE
                        look=Look::Quiet
                        on_press=state.sends(Dialog::Embed)
                    />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Message(draft: Memo<Challenge>) -> impl IntoView {
    let state = use_state();
    let write = move |event| {
        state.send(Setting::Draft(Draft::unsent(Challenge {
            message: event_target_value(&event).trim().into(),
            ..draft.get()
        })))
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
fn Switches(draft: Memo<Challenge>, is_gift: bool) -> impl IntoView {
    let state = use_state();
    let switch = move |label: Word, flag: fn(&mut Challenge) -> &mut bool| {
        let flip = move || {
            let mut changed = draft.get();
            *flag(&mut changed) ^= true;
            state.send(Setting::Draft(Draft::unsent(changed)));
        };
        view! {
            <Choice checked=move || *flag(&mut draft.get()) on_change=flip>
                <Text text=label />
            </Choice>
        }
    };
    view! {
        <div class="rows">
            {switch(Word::Surprise, |draft| &mut draft.surprise)}
            {is_gift.then(|| switch(Word::RealWin, |draft| &mut draft.needs_real_win))}
        </div>
        <Show when=move || is_gift && draft.read().needs_real_win>
            <Text class="detail" text=Word::RealWinAbout />
        </Show>
    }
}
