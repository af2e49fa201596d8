//! Copies a link or a text.

use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement};

use super::controls::{Button, Look};
use super::icons::Icon;
use super::structure::Show;
use super::use_flow;
use crate::browser::{handover, task};
use crate::flow::Report;
use crate::words::Word;

/// Where the clipboard is refused, it shows the address to be copied by hand.
#[component]
pub fn CopyButton(
    label: Word,
    #[prop(default = Word::LinkCopied)] done: Word,
    #[prop(optional)] look: Look,
    address: Signal<Option<String>>,
) -> impl IntoView {
    let (flow, is_refused) = (use_flow(), RwSignal::new(false));
    let copy = move || {
        let copying = handover::copy(&address.get().unwrap_or_default());
        task::spawn(async move {
            let copied = copying.await;
            flow.send(Report::Tell(if copied { done } else { Word::CopyByHand }.text().into()));
            is_refused.try_set(!copied);
        });
    };
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <Button label look icon=Icon::LINK disabled=move || address.get().is_none() on_press=copy />
        <Show when=move || is_refused.get()>
            <input class="address" readonly aria-label=Word::Link.text() prop:value=move || address.get().unwrap_or_default() on:focus=select />
        </Show>
    }
}
