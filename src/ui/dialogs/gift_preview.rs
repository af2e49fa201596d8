//! Shows the sender what a friend will see, before the game and after it.

use leptos::prelude::*;

use super::ways::Sending;
use crate::ui::controls::{Image, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::words::{self, Word};

#[component]
pub fn GiftPreview(sending: Sending) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let cards = move || {
        let (note, puzzle) = (sending.note.get(), sending.puzzle.read_value());
        let url = puzzle.picture.url().to_owned();
        let from = words::from(&note.name).unwrap_or_default();
        let before = if note.challenge.surprise {
            view! {
                <div class="cover">
                    <Glyph icon=Icon::GIFT />
                </div>
            }
            .into_any()
        } else {
            view! { <Image url=url.clone() /> }.into_any()
        };
        let (waits, message) = match note.challenge.message {
            message if message.is_empty() => ("", Word::Solved.text().into()),
            message => (Word::MessageWaits.text(), message),
        };
        view! {
            <figure>
                <figcaption class="detail">{Word::PreviewBefore.text()}</figcaption>
                {before}
                <Text class="name" text=Word::ForYou />
                <Text text=from.clone() />
                <Text class="detail" text=puzzle.name() />
                <Text class="detail" text=waits.to_owned() />
            </figure>
            <figure>
                <figcaption class="detail">{Word::PreviewAfter.text()}</figcaption>
                <Image url />
                <Text class="name message" text=message />
                <Text text=from />
            </figure>
        }
    };
    view! {
        <button
            type="button"
            class="button"
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| is_open.set(!is_open.get())
        >
            <Glyph icon=Icon::PEEK />
            <Text text=Word::Preview />
        </button>
        <Show when=move || is_open.get()>
            <div class="gift-preview">{cards}</div>
        </Show>
    }
}
