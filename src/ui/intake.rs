//! Pictures that are dropped or pasted anywhere on the page, or come from the system's share sheet.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, CustomEvent, DataTransfer, DragEvent, File, FileList};

use super::controls::{group, label, when};
use super::icons::Icon;
use super::state::App;
use crate::browser::events::on_window;
use crate::words::Word;

pub fn files(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

/// A picture dragged out of another page often comes as a link alone, which would replace this page.
fn is_for_us(event: &DragEvent) -> bool {
    let has = |transfer: &DataTransfer, kind: &str| transfer.types().includes(&kind.into(), 0);
    event.data_transfer().is_some_and(|transfer| has(&transfer, "Files") || has(&transfer, "text/uri-list"))
}

/// Returns how many elements deep a drag is in the page.
pub fn listen(app: App) -> RwSignal<u32> {
    // Entering a child comes before leaving its parent, so the count is zero only outside the page.
    let depth = RwSignal::new(0u32);
    on_window("dragenter", move |event: DragEvent| *depth.write() += u32::from(is_for_us(&event)));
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
            app.take_files(files(event.data_transfer().and_then(|transfer| transfer.files())));
        }
    });
    on_window("paste", move |event: ClipboardEvent| {
        let files = files(event.clipboard_data().and_then(|transfer| transfer.files()));
        if !files.is_empty() {
            event.prevent_default();
            app.take_files(files);
        }
    });
    on_window("tessera-photo", move |event: CustomEvent| {
        app.take_files(vec![event.detail().unchecked_into()])
    });
    depth
}

pub fn drop_zone(depth: RwSignal<u32>) -> AnyView {
    when(
        move || depth.get() > 0,
        || group("drop-zone", vec![Icon::PHOTO.view(), label("", Word::DropHere.text())]),
    )
}
