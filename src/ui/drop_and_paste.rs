//! Pictures that are dropped or pasted anywhere on the page, or come from the system's share sheet; and pasted scrambles.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, CustomEvent, DataTransfer, DragEvent};

use super::controls::{Text, files};
use super::dialogs::scramble;
use super::icons::{Glyph, Icon};
use super::on_window;
use super::screens::{Occasional, Part};
use super::structure::Show;
use crate::browser::{self, task};
use crate::flow::Report;
use crate::runtime::{Pictures, parts};
use crate::words::Word;

/// A picture dragged out of another page often comes as a link alone, which would replace this page.
fn is_for_us(event: &DragEvent) -> bool {
    let has = |transfer: &DataTransfer, kind: &str| transfer.types().includes(&kind.into(), 0);
    event.data_transfer().is_some_and(|transfer| has(&transfer, "Files") || has(&transfer, "text/uri-list"))
}

#[component]
pub fn DropZone() -> impl IntoView {
    let (flow, pictures) = (super::use_flow(), expect_context::<Pictures>());
    // Entering a child comes before leaving its parent, so the count is zero only outside the page.
    let depth = RwSignal::new(0u64);
    on_window("dragenter", move |event: DragEvent| *depth.write() += u64::from(is_for_us(&event)));
    on_window("dragleave", move |_: DragEvent| depth.update(|depth| *depth = depth.saturating_sub(1)));
    on_window("dragover", move |event: DragEvent| {
        if is_for_us(&event) {
            event.prevent_default();
        }
    });
    on_window("drop", move |event: DragEvent| {
        depth.set(0);
        if is_for_us(&event) {
            event.prevent_default();
            pictures.take_files(files(event.data_transfer().and_then(|transfer| transfer.files())));
        }
    });
    on_window("paste", move |event: ClipboardEvent| {
        let files = files(event.clipboard_data().and_then(|transfer| transfer.files()));
        let text =
            event.clipboard_data().and_then(|transfer| transfer.get_data("text").ok()).unwrap_or_default();
        if browser::closest(&event, "textarea, input:not([type=radio], [type=checkbox], [type=file])")
            .is_some()
        {
            return;
        }
        let count = |is_kind: fn(&u8) -> bool| text.bytes().filter(is_kind).count();
        let (digits, letters) = (count(u8::is_ascii_digit), count(u8::is_ascii_alphabetic));
        // Cells of a spreadsheet come with a picture of themselves, and a file comes with its name.
        if digits > letters && (letters == 0 || files.is_empty()) {
            task::spawn(async move {
                _ = scramble::paste(flow, text)
                    .await
                    .map_err(|why| flow.send(Report::Fail(parts::explain(why))))
            });
        } else if !files.is_empty() {
            event.prevent_default();
            pictures.take_files(files);
        }
    });
    on_window("tessera-photo", move |event: CustomEvent| {
        pictures.take_files(vec![event.detail().unchecked_into()])
    });
    view! { <Show when=move || depth.get() != 0><Occasional part=Part::DropTarget /></Show> }
}

#[component]
pub fn DropTarget() -> impl IntoView {
    view! { <div class="drop-zone"><Glyph icon=Icon::PHOTO /><Text text=Word::DropHere /></div> }
}
