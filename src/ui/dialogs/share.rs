//! Sends a puzzle as a link or a poster: with a result to beat, or with a message and a surprise.

use std::rc::Rc;

use gloo_file::ObjectUrl;
use leptos::prelude::*;
use web_sys::{Blob, HtmlInputElement};

use super::parcel::Parcel;
use crate::browser::handover::{self, Shareable};
use crate::browser::task::{self, Latest};
use crate::browser::time;
use crate::game::Challenge;
use crate::picture::PictureId;
use crate::share::Source;
use crate::ui::controls::{button, group, image, label, live, live_label, switch};
use crate::ui::icons::Icon;
use crate::ui::state::App;
use crate::words::Word;

const POSTER_NAME: &str = "tessera-poster.png";
const TYPING_MILLIS: u32 = 300;

/// `None` while it is being drawn.
type Poster = RwSignal<Option<Result<(Blob, ObjectUrl), Word>>, LocalStorage>;

pub fn content(app: App) -> Vec<AnyView> {
    let Some(parcel) = Parcel::new(app).map(Rc::new) else { return Vec::new() };
    let challenge = if parcel.result.is_some() { RwSignal::default() } else { app.draft };
    let poster = keep_poster_drawn(parcel.clone(), challenge);
    let mut side = Vec::new();
    if parcel.result.is_none() {
        side.extend(form(challenge));
    }
    side.push(live(move || poster_actions(app, poster)));
    if let PictureId::Own(_) = parcel.picture.id() {
        side.push(label("detail", Word::LongLinkAbout.text()));
    }
    side.extend(link_actions(app, parcel, challenge));
    let preview = move || {
        Some(match poster.get()? {
            Ok((_, url)) => image("", url.to_string(), Word::Poster.text().into()),
            Err(why) => view! { <p role="alert">{why.text()}</p> }.into_any(),
        })
    };
    vec![group("sharing", vec![group("poster", vec![live(preview)]), group("stack", side)])]
}

fn keep_poster_drawn(parcel: Rc<Parcel>, challenge: RwSignal<Challenge>) -> Poster {
    let (poster, drawing) = (Poster::new_local(None), Latest::default());
    Effect::new(move |before: Option<()>| {
        let (parcel, challenge) = (parcel.clone(), challenge.get());
        poster.set(None);
        drawing.start(async move {
            time::sleep(before.map_or(0, |()| TYPING_MILLIS)).await;
            poster.try_set(Some(if Challenge::allows(&challenge.message) {
                parcel.poster(&challenge).await
            } else {
                Err(Word::MessageTooLong)
            }));
        });
    });
    poster
}

fn form(challenge: RwSignal<Challenge>) -> [AnyView; 2] {
    // No `maxlength`: it counts an emoji as two, and would cut a pasted message without a word.
    let count = move || format!("{} / {}", challenge.read().message.chars().count(), Challenge::MAX_MESSAGE);
    let message = view! {
        <div class="field">
            <label for="message" class="detail">{Word::MessageLabel.text()}</label>
            {live_label("detail", count)}
            <textarea id="message" rows="2" dir="auto" prop:value=challenge.get_untracked().message on:input=move |event| challenge.write().message = event_target_value(&event).trim().into()></textarea>
        </div>
    };
    [
        message.into_any(),
        group(
            "rows",
            vec![switch(
                Word::Surprise,
                None,
                move || challenge.read().surprise,
                move || challenge.write().surprise ^= true,
            )],
        ),
    ]
}

fn poster_actions(app: App, poster: Poster) -> Option<AnyView> {
    let png = poster.get().and_then(Result::ok).map(|(png, _)| png);
    let (is_ready, shareable) =
        (png.is_some(), png.as_ref().and_then(|png| Shareable::new(png, POSTER_NAME)));
    let save =
        button(Word::SavePoster, move || png.iter().for_each(|png| handover::download(png, POSTER_NAME)));
    let send = shareable.map(|shareable| {
        let send = move || {
            let sharing = shareable.share();
            task::spawn(async move {
                if !sharing.await {
                    app.notices.fail(Word::ShareFailed.text().into());
                }
            });
        };
        button(Word::SendPoster, send).icon(Icon::SHARE).class("button primary").view()
    });
    Some(group(
        "actions",
        [save.icon(Icon::DOWNLOAD).enabled(move || is_ready).view()].into_iter().chain(send).collect(),
    ))
}

fn link_actions(app: App, parcel: Rc<Parcel>, challenge: RwSignal<Challenge>) -> [AnyView; 2] {
    let (source, uncopied) = (RwSignal::new(None::<Source>), RwSignal::new(None::<String>));
    let packing = parcel.clone();
    task::spawn(async move {
        match packing.source().await {
            Ok(packed) => drop(source.try_set(Some(packed))),
            Err(message) => app.notices.fail(message),
        }
    });
    let copy = move || {
        let Some(address) = source.get().map(|source| parcel.address(source, &challenge.read())) else {
            return;
        };
        let copying = handover::copy(&address);
        task::spawn(async move {
            let copied = copying.await;
            app.notices.tell(if copied { Word::LinkCopied } else { Word::CopyByHand }.text().into());
            uncopied.try_set((!copied).then_some(address));
        });
    };
    let by_hand = move || {
        let select = |event: web_sys::FocusEvent| event_target::<HtmlInputElement>(&event).select();
        let address = uncopied.get()?;
        Some(view! { <input class="address" readonly aria-label=Word::Link.text() prop:value=address on:focus=select /> }.into_any())
    };
    let is_ready = move || source.read().is_some() && Challenge::allows(&challenge.read().message);
    [button(Word::CopyLink, copy).icon(Icon::LINK).enabled(is_ready).view(), live(by_hand)]
}
