//! Events on the window: the browser's, and those between the page and the scripts in `assets/js/`.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::ev::EventDescriptor;
use leptos::prelude::{on_cleanup, window};
use send_wrapper::SendWrapper;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

/// Listens for as long as the current owner lives.
pub fn on_window<E: EventDescriptor<EventType: JsCast>>(
    event: E,
    mut handle: impl FnMut(E::EventType) + 'static,
) {
    listen(
        &window(),
        &event.name(),
        EventListenerPhase::Bubble,
        Box::new(move |event| handle(event.unchecked_into())),
    );
}

/// As [`on_window`], and hears the event before any control does.
pub fn capture<E: EventDescriptor<EventType: JsCast>>(
    event: E,
    mut handle: impl FnMut(E::EventType) + 'static,
) {
    listen(
        &window(),
        &event.name(),
        EventListenerPhase::Capture,
        Box::new(move |event| handle(event.unchecked_into())),
    );
}

/// Tells `handle` whether the query matches, now and whenever that changes.
pub fn on_media(query: &str, mut handle: impl FnMut(bool) + 'static) {
    let Ok(Some(list)) = window().match_media(query) else { return };
    handle(list.matches());
    listen(&list.clone(), "change", EventListenerPhase::Bubble, Box::new(move |_| handle(list.matches())));
}

// Not generic, so that it is compiled once and not for every handler.
fn listen(target: &EventTarget, name: &str, phase: EventListenerPhase, mut handle: Box<dyn FnMut(Event)>) {
    let options = EventListenerOptions { phase, passive: false };
    let listener =
        EventListener::new_with_options(target, name.to_owned(), options, move |event| handle(event.clone()));
    let listener = SendWrapper::new(listener);
    on_cleanup(move || drop(listener));
}

pub fn announce(name: &str) {
    Event::new(name).and_then(|event| window().dispatch_event(&event)).ok();
}

/// `assets/js/offline.js` then checks whether this release is still the site's.
pub fn download_failed() {
    announce("tessera-download-failed");
}
