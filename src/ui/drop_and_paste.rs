//! Pictures that are dropped or pasted anywhere on the page, or come from the system's share sheet; and pasted texts.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, CustomEvent, DataTransfer, DragEvent};

use super::controls::{Text, files};
use super::icons::{Glyph, Icon};
use super::{parts, use_state};
use crate::browser;
use crate::browser::events::on_window;
use crate::runtime::{self, Pictures, State};
use crate::store::backup;
use crate::words::Word;

#[component]
pub fn DropZone() -> impl IntoView {
    let state = use_state();
    let pictures = expect_context::<Pictures>();
    // Entering a child comes before leaving its parent, so the count is zero only outside the page.
    let depth = RwSignal::new(0u32);
    on_window(ev::dragenter, move |event| *depth.write() += u32::from(is_for_us(&event)));
    on_window(ev::dragleave, move |_| depth.set(depth.get_untracked().saturating_sub(1)));
    on_window(ev::dragover, move |event| {
        if is_for_us(&event) {
            event.prevent_default();
        }
    });
    on_window(ev::drop, move |event| {
        depth.set(0);
        if let Some(transfer) = event.data_transfer().filter(|_| is_for_us(&event)) {
            event.prevent_default();
            let dropped = browser::folders::dropped_files(&transfer, backup::is_index);
            spawn_local(async move { pictures.take_files(dropped.await) });
        }
    });
    on_window(ev::paste, move |event| paste(&event, state, pictures));
    on_window(ev::Custom::<CustomEvent>::new("tessera-photos"), move |event| {
        pictures
            .take_files(js_sys::Array::from(&event.detail()).iter().map(JsCast::unchecked_into).collect());
    });
    view! {
        <Show when=move || depth.get() != 0 && state.peek(|flow| flow.embedded.is_none())>
            <div class="drop-zone">
                <Glyph icon=Icon::PHOTO />
                <Text text=Word::DropHere />
            </div>
        </Show>
    }
}

/// A picture dragged out of another page often comes as a link alone, which would replace this page.
fn is_for_us(event: &DragEvent) -> bool {
    let has = |transfer: &DataTransfer, kind: &str| transfer.types().includes(&kind.into(), 0);
    event.data_transfer().is_some_and(|transfer| has(&transfer, "Files") || has(&transfer, "text/uri-list"))
}

fn paste(event: &ClipboardEvent, state: State, pictures: Pictures) {
    let is_for_a_field =
        browser::closest(event, "textarea, input:not([type=radio], [type=checkbox], [type=file])").is_some();
    let Some(transfer) = event.clipboard_data().filter(|_| !is_for_a_field) else { return };
    let files = files(transfer.files());
    let text = transfer.get_data("text").unwrap_or_default();
    if !text.is_empty() {
        spawn_local(async move {
            if runtime::parts::with_words(state, parts::take_pasted(state, pictures, text, files))
                .await
                .is_none()
            {
                state.send(runtime::parts::unavailable());
            }
        });
    } else if !files.is_empty() {
        pictures.take_files(files);
    }
}
