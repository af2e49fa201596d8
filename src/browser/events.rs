//! Event listeners.

use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Listens until dropped.
#[must_use]
pub struct Listener {
    target: EventTarget,
    name: &'static str,
    callback: Closure<dyn Fn(Event)>,
}

impl Listener {
    /// `E` must be the type of event that `name` delivers.
    pub fn new<E: JsCast>(target: &EventTarget, name: &'static str, handle: impl Fn(E) + 'static) -> Self {
        Self::boxed(target, name, Box::new(move |event| handle(event.unchecked_into())))
    }

    // Not generic, so the glue is compiled once and not for every handler.
    fn boxed(target: &EventTarget, name: &'static str, handle: Box<dyn Fn(Event)>) -> Self {
        let callback = Closure::wrap(handle);
        let _ = target.add_event_listener_with_callback(name, callback.as_ref().unchecked_ref());
        Self { target: target.clone(), name, callback }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self
            .target
            .remove_event_listener_with_callback(self.name, self.callback.as_ref().unchecked_ref());
    }
}

/// Listens on the window for as long as the page lives.
pub fn on_window<E: JsCast>(name: &'static str, handle: impl Fn(E) + 'static) {
    std::mem::forget(Listener::new(&leptos::prelude::window(), name, handle));
}
