//! What the page tells the scripts in `assets/js/`.

use leptos::prelude::window;
use web_sys::Event;

pub fn announce(name: &str) {
    Event::new(name).and_then(|event| window().dispatch_event(&event)).ok();
}

/// `assets/js/offline.js` then checks whether this release is still the site's.
pub fn download_failed() {
    announce("tessera-download-failed");
}
