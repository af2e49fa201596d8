//! Copies a link or a text, or hands it to the share sheet.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::controls::{Button, Look};
use super::icons::Icon;
use super::use_state;
use crate::browser::handover::{self, Shareable};
use crate::flow::{Note, Problem, Report};
use crate::runtime::State;
use crate::words::Word;

/// Call it straight from a gesture.
pub fn share(state: State, shareable: &Shareable) {
    let sharing = shareable.share();
    spawn_local(async move {
        if !sharing.await {
            state.send(Problem::ShareFailed);
        }
    });
}

/// Where the clipboard is refused, it shows the address to be copied by hand.
#[component]
pub fn CopyButton(
    label: Word,
    #[prop(default = Note::LinkCopied)] done: Note,
    #[prop(optional)] look: Look,
    #[prop(into)] address: Signal<Option<String>>,
    #[prop(optional)] on_press: Option<Callback<()>>,
) -> impl IntoView {
    let state = use_state();
    let is_refused = RwSignal::new(false);
    let copy = move || {
        let copying = handover::copy(&address.get_untracked().unwrap_or_default());
        if let Some(on_press) = on_press {
            on_press.run(());
        }
        spawn_local(async move {
            let is_copied = copying.await;
            state.send(Report::Tell(if is_copied { done } else { Note::CopyByHand }));
            is_refused.try_set(!is_copied);
        });
    };
    view! {
        <Button label look icon=Icon::LINK disabled=move || address.get().is_none() on_press=copy />
        <Show when=move || is_refused.get()>
            <Address address=move || address.get().unwrap_or_default() />
        </Show>
    }
}

/// To be copied by hand.
#[component]
pub fn Address(#[prop(into)] address: Signal<String>) -> impl IntoView {
    view! {
        <input
            class="address"
            dir="ltr"
            readonly
            aria-label=Word::Link.text()
            prop:value=address
            on:focus:target=|event| event.target().select()
        />
    }
}
