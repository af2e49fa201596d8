//! Event listeners that are handed the type of event that they expect.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

/// Listens until dropped.
#[must_use]
pub struct Listener(EventListener);

impl Listener {
    /// `E` must be the type of event that `name` delivers.
    pub fn new<E: JsCast>(target: &EventTarget, name: &'static str, handle: impl Fn(E) + 'static) -> Self {
        Self::boxed(
            target,
            name,
            EventListenerPhase::Bubble,
            Box::new(move |event| handle(event.clone().unchecked_into())),
        )
    }

    // Not generic, so the glue is compiled once and not for every handler.
    pub(crate) fn boxed(
        target: &EventTarget,
        name: &'static str,
        phase: EventListenerPhase,
        handle: Box<dyn Fn(&Event)>,
    ) -> Self {
        Self(EventListener::new_with_options(
            target,
            name,
            EventListenerOptions { phase, passive: false },
            handle,
        ))
    }

    /// Goes on listening for as long as the page lives.
    pub(crate) fn forget(self) {
        self.0.forget();
    }
}

/// Listens on the window for as long as the page lives.
pub fn on_window<E: JsCast>(name: &'static str, handle: impl Fn(E) + 'static) {
    Listener::new(&leptos::prelude::window(), name, handle).forget();
}

/// Tells the scripts in `assets/js/` that something has happened.
pub(crate) fn announce(name: &str) {
    let _ = Event::new(name).map(|event| leptos::prelude::window().dispatch_event(&event));
}

/// `assets/js/offline.js` then checks whether this release is still the site's.
pub(crate) fn download_failed() {
    announce("tessera-download-failed");
}
