//! An own photo as a short link, and the list of those that have been sent.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tessera_protocol::Limits;

use crate::browser::handover::{self, Shareable};
use crate::browser::{self, time};
use crate::flow::{Note, Problem, Report};
use crate::runtime::together::{Relay, sending};
use crate::runtime::{Archive, Pictures};
use crate::share::OnRelay;
use crate::store::SentGift;
use crate::together::RelayError;
use crate::ui::controls::{Button, Image, Look, Text};
use crate::ui::copy::{Address, CopyButton};
use crate::ui::dialogs::{Greeting, Sending};
use crate::ui::icons::Icon;
use crate::ui::{spawn_scoped, use_state};
use crate::words::{self, Word};

fn address_of(gift: &SentGift) -> String {
    browser::site_url() + &OnRelay::Gift.fragment(&gift.ticket)
}

#[derive(Clone, PartialEq)]
enum Upload {
    NotAsked,
    UnderWay,
    Done(SentGift, Greeting),
    TakenBack,
}

/// Nothing is uploaded until one of its buttons is pressed, and no link is handed out until it works.
#[component]
pub fn ShortLinkWay() -> impl IntoView {
    let (state, archive, sending) = (use_state(), expect_context::<Archive>(), expect_context::<Sending>());
    let pictures = expect_context::<Pictures>();
    let limits = RwSignal::new(None::<Result<Limits, RelayError>>);
    let ask = move || {
        spawn_scoped(async move { limits.set(Some(async { Relay::of_this_site()?.limits().await }.await)) })
    };
    ask();
    let upload = RwSignal::new(Upload::NotAsked);
    // Another message is another gift.
    let sent = Memo::new(move |_| match upload.get() {
        Upload::Done(gift, note) if Some(&note) == sending.note().as_ref() => Some(gift),
        _ => None,
    });

    // After an upload a browser may no longer count the press. The link is on show then, and a second press works.
    let hand_over = move |by_share_sheet: bool, address: String| {
        sending.on_sent.run(());
        if by_share_sheet {
            let text = sending.puzzle.read_value().greeting();
            if let Some(sharing) = Shareable::link(&address).map(|link| link.with_text(&text).share()) {
                spawn_local(async move { _ = sharing.await });
            }
        } else {
            let copying = handover::copy(&address);
            spawn_local(async move {
                state.send(Report::Tell(if copying.await { Note::LinkCopied } else { Note::CopyByHand }))
            });
        }
    };
    let press = move |by_share_sheet: bool| {
        if let Some(gift) = sent.get() {
            return hand_over(by_share_sheet, address_of(&gift));
        }
        let (Some(note), Some(Ok(limits)), false) =
            (sending.note(), limits.get(), upload.get() == Upload::UnderWay)
        else {
            return;
        };
        let puzzle = sending.puzzle.get_value();
        upload.set(Upload::UnderWay);
        // It outlives the dialog, so that whatever has been uploaded can be taken back.
        spawn_local(async move {
            match sending::send_gift(
                archive,
                pictures,
                &puzzle.picture,
                &puzzle.link_without_picture(&note),
                limits,
            )
            .await
            {
                Ok(gift) if upload.try_set(Upload::Done(gift.clone(), note)).is_none() => {
                    hand_over(by_share_sheet, address_of(&gift))
                }
                Ok(_) => {}
                Err(problem) => {
                    upload.try_set(Upload::NotAsked);
                    state.send(problem);
                }
            }
        });
    };

    let about = move || match limits.get() {
        None => Word::Loading.text().into(),
        Some(Ok(limits)) => Word::ByShortLinkAbout.with(&[&words::together::days(limits.gift_seconds)]),
        Some(Err(error)) => words::together::error(error),
    };
    let news = move || match upload.get() {
        Upload::UnderWay => Word::Uploading.text().to_owned(),
        Upload::TakenBack => Word::TakenBack.text().into(),
        _ => String::new(),
    };
    let is_unready = move || !matches!(limits.get(), Some(Ok(_))) || sending.note().is_none();
    let can_send = Shareable::link("").is_some();
    let retry = Owner::current().map(|owner| Callback::new(move |()| owner.with(ask)));
    view! {
        <div class="way">
            <div class="arrival">
                <Image url=sending.puzzle.read_value().picture.url().to_owned() alt=Word::Picture.text() />
            </div>
            <h3>{Word::ByLink.text()}</h3>
            <Text class="detail" text=about />
            <div class="actions">
                <Show when=move || can_send>
                    <Button
                        label=Word::SendLink
                        icon=Icon::SHARE
                        look=Look::Primary
                        disabled=is_unready
                        on_press=move || press(true)
                    />
                </Show>
                <Button
                    label=Word::CopyLink
                    icon=Icon::LINK
                    look=if can_send { Look::Plain } else { Look::Primary }
                    disabled=is_unready
                    on_press=move || press(false)
                />
                {move || {
                    retry
                        .filter(|_| matches!(limits.get(), Some(Err(_))))
                        .map(|on_press| view! { <Button label=Word::TryAgain on_press /> })
                }}
                {move || {
                    sent.get()
                        .map(|gift| {
                            view! {
                                <Address address=address_of(&gift) />
                                <TakeBack gift on_done=move || upload.set(Upload::TakenBack) />
                            }
                        })
                }}
            </div>
            <Text class="detail upload" role="status" text=news />
        </div>
    }
}

#[component]
fn TakeBack(gift: SentGift, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let (state, archive) = (use_state(), expect_context::<Archive>());
    let take_back = move || {
        let gift = gift.clone();
        spawn_local(async move {
            match sending::take_back(archive, &gift).await {
                Ok(()) => on_done.try_run(()).unwrap_or_default(),
                Err(error) => state.send(Problem::from(error)),
            }
        });
    };
    view! { <Button label=Word::TakeBack icon=Icon::TRASH on_press=take_back /> }
}

/// A gift that is taken back keeps its row, so that nothing moves under a finger.
#[component]
pub fn SentGifts() -> impl IntoView {
    let language = use_state().language.get_untracked();
    let gifts = untrack(|| expect_context::<Archive>().sent_gifts());
    let row = move |gift: SentGift| {
        let is_taken_back = RwSignal::new(false);
        let about = format!(
            "{} · {}",
            time::local_date(gift.sent_at, language.tag()),
            words::puzzle_name(gift.mode, gift.grid)
        );
        let message = gift.message.clone();
        let ways = move || {
            (!is_taken_back.get()).then(|| {
                view! {
                    <div class="actions">
                        <CopyButton label=Word::CopyLink address=Some(address_of(&gift)) />
                        <TakeBack gift=gift.clone() on_done=move || is_taken_back.set(true) />
                    </div>
                }
            })
        };
        view! {
            <div class="sent-gift">
                <h3>{about}</h3>
                <p dir="auto">{message}</p>
                {ways}
                <Text
                    class="detail upload"
                    role="status"
                    text=move || if is_taken_back.get() { Word::TakenBack.text() } else { "" }.to_owned()
                />
            </div>
        }
    };
    view! {
        {gifts.is_empty().then(|| view! { <Text class="empty" text=Word::NoSentGifts /> })}
        {gifts.into_iter().map(row).collect_view()}
    }
}
