//! Events on the window: the browser's, and those between the page and the scripts in `assets/js/`.

use leptos::ev::{Custom, EventDescriptor};
use leptos::prelude::window;
use leptos_use::{UseEventListenerOptions, use_event_listener_with_options};
use wasm_bindgen::JsCast;
use web_sys::Event;

/// Listens for as long as the current owner lives.
pub fn on_window<E: EventDescriptor<EventType: JsCast>>(
    event: E,
    mut handle: impl FnMut(E::EventType) + 'static,
) {
    listen(&event.name(), false, Box::new(move |event| handle(event.unchecked_into())));
}

/// As [`on_window`], and hears the event before any control does.
pub fn capture<E: EventDescriptor<EventType: JsCast>>(
    event: E,
    mut handle: impl FnMut(E::EventType) + 'static,
) {
    listen(&event.name(), true, Box::new(move |event| handle(event.unchecked_into())));
}

// Not generic, so that the hook is compiled once and not for every handler.
fn listen(name: &str, captures: bool, handle: Box<dyn FnMut(Event)>) {
    let options = UseEventListenerOptions::default().capture(captures);
    let _stop = use_event_listener_with_options(window(), Custom::new(name.to_owned()), handle, options);
}

pub fn announce(name: &str) {
    Event::new(name).and_then(|event| window().dispatch_event(&event)).ok();
}

/// `assets/js/offline.js` then checks whether this release is still the site's.
pub fn download_failed() {
    announce("tessera-download-failed");
}
