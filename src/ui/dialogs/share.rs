//! Sends a puzzle as a link or a poster: with a result to beat, or with a message and a surprise.

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::{FocusEvent, HtmlInputElement};

use super::parcel::{Drawn, Parcel};
use crate::browser::handover::{self, Shareable};
use crate::browser::{task, time};
use crate::flow::{Command, News};
use crate::game::Challenge;
use crate::picture::PictureId;
use crate::share::Source;
use crate::ui::controls::{Button, Choice, Image, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::structure::Show;
use crate::ui::{spawn_scoped, use_flow};
use crate::words::Word;

const POSTER_NAME: &str = "tessera-poster.png";
const TYPING_MILLIS: u32 = 300;

/// `None` while it is being drawn.
type Poster = RwSignal<Option<Result<Drawn, Word>>, LocalStorage>;

#[component]
pub fn Share() -> impl IntoView {
    let flow = use_flow();
    let parcel = Parcel::new(&flow.read())?;
    let (is_gift, is_own) = (parcel.result.is_none(), matches!(parcel.picture.id(), PictureId::Own(_)));
    let challenge =
        Memo::new(move |_| if is_gift { flow.read().setup.draft.clone() } else { Challenge::default() });
    let (parcel, poster) = (StoredValue::new(SendWrapper::new(parcel)), Poster::new_local(None));
    Effect::new(move |before: Option<()>| {
        let (parcel, challenge) = (parcel.get_value(), challenge.get());
        poster.set(None);
        spawn_scoped(async move {
            time::sleep(before.map_or(0, |()| TYPING_MILLIS)).await;
            let is_short = Challenge::allows(&challenge.message);
            poster.set(Some(if is_short {
                parcel.poster(&challenge).await
            } else {
                Err(Word::MessageTooLong)
            }));
        });
    });
    let preview = move || {
        Some(match poster.get()? {
            Ok(drawn) => view! { <Image url=drawn.url alt=Word::Poster.text() /> }.into_any(),
            Err(why) => view! { <p role="alert">{why.text()}</p> }.into_any(),
        })
    };
    Some(view! {
        <div class="sharing">
            <div class="poster">{preview}</div>
            <div class="stack">
                <Show when=move || is_gift><GiftForm challenge /></Show>
                <Show when=handover::is_in_app><Text class="advice" text=Word::PressToSave /></Show>
                <Show when=|| !handover::is_in_app()><PosterActions poster /></Show>
                <Show when=move || is_own><Text class="detail" text=Word::LongLinkAbout /></Show>
                <LinkActions parcel challenge />
            </div>
        </div>
    })
}

#[component]
fn GiftForm(challenge: Memo<Challenge>) -> impl IntoView {
    let flow = use_flow();
    let write = move |event| {
        flow.send(Command::Draft(Challenge {
            message: event_target_value(&event).trim().into(),
            ..challenge.get()
        }))
    };
    let flip = move || {
        flow.send(Command::Draft(Challenge { surprise: !challenge.read().surprise, ..challenge.get() }))
    };
    // No `maxlength`: it counts an emoji as two, and would cut a pasted message without a word.
    let count = move || format!("{} / {}", challenge.read().message.chars().count(), Challenge::MAX_MESSAGE);
    view! {
        <div class="field">
            <label for="message" class="detail">{Word::MessageLabel.text()}</label>
            <Text class="detail" text=count />
            <textarea id="message" rows="2" dir="auto" prop:value=challenge.get_untracked().message on:input=write></textarea>
        </div>
        <div class="rows">
            <Choice checked=move || challenge.read().surprise on_change=flip><Text text=Word::Surprise /></Choice>
        </div>
    }
}

#[component]
fn PosterActions(poster: Poster) -> impl IntoView {
    let flow = use_flow();
    let file = move || poster.get()?.ok().map(|drawn| drawn.file);
    let shareable = move || Shareable::new(&file()?, POSTER_NAME);
    let save = move || file().into_iter().for_each(|file| handover::download(&file, POSTER_NAME));
    let send = move || {
        let Some(sharing) = shareable().map(|poster| poster.share()) else { return };
        task::spawn(async move {
            if !sharing.await {
                flow.send(News::Fail(Word::ShareFailed.text().into()));
            }
        });
    };
    view! {
        <div class="actions">
            <Button label=Word::SavePoster icon=Icon::DOWNLOAD disabled=move || file().is_none() on_press=save />
            <Show when=move || shareable().is_some()>
                <Button label=Word::SendPoster icon=Icon::SHARE look=Look::Primary on_press=send />
            </Show>
        </div>
    }
}

#[component]
fn LinkActions(parcel: StoredValue<SendWrapper<Parcel>>, challenge: Memo<Challenge>) -> impl IntoView {
    let (flow, source, is_refused) = (use_flow(), RwSignal::new(None::<Source>), RwSignal::new(false));
    spawn_scoped(async move {
        match parcel.get_value().source().await {
            Ok(packed) => source.set(Some(packed)),
            Err(message) => flow.send(News::Fail(message)),
        }
    });
    let address = move || {
        let source = source.get().filter(|_| Challenge::allows(&challenge.read().message))?;
        Some(parcel.read_value().address(source, &challenge.read()))
    };
    let copy = move || {
        let copying = handover::copy(&address().unwrap_or_default());
        task::spawn(async move {
            let copied = copying.await;
            flow.send(News::Tell(if copied { Word::LinkCopied } else { Word::CopyByHand }.text().into()));
            is_refused.try_set(!copied);
        });
    };
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <Button label=Word::CopyLink icon=Icon::LINK disabled=move || address().is_none() on_press=copy />
        <Show when=move || is_refused.get()>
            <input class="address" readonly aria-label=Word::Link.text() prop:value=move || address().unwrap_or_default() on:focus=select />
        </Show>
    }
}
