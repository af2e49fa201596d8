//! Holds the browser's offer to install the game, for when the player wants it.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::CustomEvent;

use crate::browser::events::on_window;
use crate::browser::persistence::InstallOffer;

#[derive(Clone, Copy)]
pub struct Installer(RwSignal<Option<InstallOffer>, LocalStorage>);

impl Installer {
    pub(super) fn new() -> Self {
        let offer = RwSignal::new_local(None);
        // The browser may make it before this code has come, so `assets/js/boot.js` passes it on.
        on_window(ev::Custom::<CustomEvent>::new("tessera-installable"), move |event| {
            offer.set(Some(event.detail().unchecked_into()));
        });
        Self(offer)
    }

    pub fn is_offered(self) -> bool {
        self.0.read().is_some()
    }

    pub fn install(self) {
        if let Some(offer) = self.0.write().take() {
            spawn_local(offer.accept());
        }
    }
}
