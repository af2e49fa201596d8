//! The two ways that a puzzle travels without a relay, each with a picture of what will arrive.

use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::shared_puzzle::{Greeting, PosterFile, SharedPuzzle};
use crate::browser::handover::{self, Shareable};
use crate::browser::{bytes, time};
use crate::runtime::State;
use crate::share::Source;
use crate::ui::controls::{Button, Image, Look, Text};
use crate::ui::copy::{self, CopyButton};
use crate::ui::icons::Icon;
use crate::ui::{spawn_scoped, use_state};
use crate::words::Word;
use tessera_game::Challenge;

const POSTER_NAME: &str = "tessera-poster.jpg";
const TYPING_MILLIS: u32 = 300;

#[derive(Clone, Copy)]
pub struct Sending {
    pub puzzle: StoredValue<SendWrapper<SharedPuzzle>>,
    pub note: Memo<Greeting>,
    /// The puzzle has been shared, saved or copied.
    pub on_sent: Callback<()>,
    /// A short link through the relay comes before these.
    pub is_relayed: bool,
}

impl Sending {
    fn is_own(self) -> bool {
        self.puzzle.read_value().is_own()
    }

    /// `None` while the message is too long.
    pub fn note(self) -> Option<Greeting> {
        Some(self.note.get()).filter(|note| Challenge::allows(&note.challenge.message))
    }

    fn emphasis(self, is_first_offer: bool) -> Look {
        if is_first_offer && !self.is_relayed { Look::Primary } else { Look::Plain }
    }

    fn share(self, state: State, shareable: Option<Shareable>) {
        if let Some(shareable) = shareable {
            copy::share(state, &shareable);
            self.on_sent.run(());
        }
    }

    /// The picture as a link carries it, once that is ready.
    pub fn use_source(self) -> RwSignal<Option<Source>> {
        let (state, source) = (use_state(), RwSignal::new(None));
        spawn_scoped(async move {
            match self.puzzle.get_value().source().await {
                Ok(packed) => source.set(Some(packed)),
                Err(problem) => state.send(problem),
            }
        });
        source
    }
}

#[component]
pub fn PosterWay(sending: Sending) -> impl IntoView {
    let state = use_state();
    let is_own = sending.is_own();
    // `None` while it is being drawn.
    let poster = RwSignal::new_local(None::<Result<PosterFile, Word>>);
    Effect::new(move |before: Option<()>| {
        let (puzzle, note) = (sending.puzzle.get_value(), sending.note());
        poster.set(None);
        spawn_scoped(async move {
            time::sleep(before.map_or(0, |()| TYPING_MILLIS)).await;
            poster.set(Some(match note {
                Some(note) => puzzle.poster(&note).await,
                None => Err(Word::MessageTooLong),
            }));
        });
    });
    let drawn = move || poster.get()?.ok();
    let save = move || {
        if let Some(drawn) = drawn() {
            handover::download(&drawn.file, POSTER_NAME);
            sending.on_sent.run(());
        }
    };
    // With no text: beside one, many apps on iOS drop the file.
    let shareable = move || Shareable::new(&drawn()?.file, POSTER_NAME);
    let can_send =
        bytes::blob(&[0], "image/jpeg").and_then(|file| Shareable::new(&file, POSTER_NAME)).is_some();
    let short_address = move || Some(sending.puzzle.read_value().short_address(&sending.note()?));
    let is_unready = move || drawn().is_none();
    let (title, about) = if is_own {
        (if sending.is_relayed { Word::ByPoster } else { Word::ByChat }, Word::ByChatAbout)
    } else {
        (Word::ByPoster, Word::ByPosterAbout)
    };
    view! {
        <div class="way">
            <div class="arrival">
                {move || drawn().map(|drawn| view! { <Image url=drawn.url alt=Word::Poster.text() /> })}
            </div>
            <h3>{title.text()}</h3>
            <Text class="detail" text=about />
            {move || {
                poster
                    .get()?
                    .err()
                    .map(|why| {
                        view! {
                            <p class="advice" role="alert">
                                {why.text()}
                            </p>
                        }
                    })
            }}
            <Show when=handover::is_in_app>
                <Text class="advice" text=Word::PressToSave />
            </Show>
            <div class="actions">
                <Show when=move || can_send>
                    <Button
                        label=Word::SendPoster
                        icon=Icon::SHARE
                        look=sending.emphasis(is_own)
                        disabled=is_unready
                        on_press=move || sending.share(state, shareable())
                    />
                </Show>
                <Show when=|| !handover::is_in_app()>
                    <Button
                        label=Word::SavePoster
                        icon=Icon::DOWNLOAD
                        look=sending.emphasis(is_own && !can_send)
                        disabled=is_unready
                        on_press=save
                    />
                </Show>
                <Show when=move || is_own>
                    <CopyButton
                        label=Word::CopyShortLink
                        address=Signal::derive(short_address)
                        on_press=sending.on_sent
                    />
                </Show>
            </div>
        </div>
    }
}

#[component]
pub fn LinkWay(sending: Sending) -> impl IntoView {
    let state = use_state();
    let is_own = sending.is_own();
    let source = sending.use_source();
    let address =
        Signal::derive(move || Some(sending.puzzle.read_value().address(source.get()?, &sending.note()?)));
    let shareable =
        move || Some(Shareable::link(&address.get()?)?.with_text(&sending.puzzle.read_value().greeting()));
    let can_send = Shareable::link("").is_some();
    let picture = move || match source.get()? {
        Source::Photo(file) => {
            Some(bytes::data_url(&file, if file.starts_with(b"RIFF") { "image/webp" } else { "image/jpeg" }))
        }
        _ => Some(sending.puzzle.read_value().picture.url().to_owned()),
    };
    let (title, about) =
        if is_own { (Word::ByLongLink, Word::ByLongLinkAbout) } else { (Word::ByLink, Word::ByLinkAbout) };
    let about = move || {
        let size = if let Some(Source::Photo(file)) = source.get() {
            imagesize::blob_size(&file).ok()
        } else {
            None
        };
        let arrives = size.map(|size| Word::ArrivesAs.with(&[&size.width, &size.height]));
        format!("{} {}", about.text(), arrives.unwrap_or_default())
    };
    view! {
        <div class="way">
            <div class="arrival">
                {move || picture().map(|url| view! { <Image url alt=Word::Picture.text() /> })}
            </div>
            <h3>{title.text()}</h3>
            <Text class="detail" text=about />
            <div class="actions">
                <Show when=move || can_send>
                    <Button
                        label=if sending.is_relayed { Word::SendLongLink } else { Word::SendLink }
                        icon=Icon::SHARE
                        look=sending.emphasis(!is_own)
                        disabled=move || address.get().is_none()
                        on_press=move || sending.share(state, shareable())
                    />
                </Show>
                <CopyButton
                    label=if sending.is_relayed { Word::CopyLongLink } else { Word::CopyLink }
                    look=sending.emphasis(!is_own && !can_send)
                    address
                    on_press=sending.on_sent
                />
            </div>
        </div>
    }
}
