//! Whether the browser may erase this site's storage, and the ways to keep it from that.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageManager;

/// A site that is not served over HTTPS has none.
fn manager() -> Option<StorageManager> {
    let navigator = window().navigator();
    super::supports(&navigator, "storage").then(|| navigator.storage())
}

async fn ask() {
    if let Some(Ok(asked)) = manager().map(|manager| manager.persist()) {
        JsFuture::from(asked).await.ok();
    }
}

/// Asks the browser to keep the storage. Once in a visit is enough, since Firefox asks the player.
pub fn ask_once() {
    static HAS_ASKED: AtomicBool = AtomicBool::new(false);
    if !HAS_ASKED.swap(true, Ordering::Relaxed) {
        spawn_local(ask());
    }
}

/// Whether the browser has promised to keep the storage, or the game runs as an installed app.
pub async fn is_safe() -> bool {
    if window().match_media("(display-mode: standalone)").ok().flatten().is_some_and(|query| query.matches())
    {
        return true;
    }
    let Some(Ok(answer)) = manager().map(|manager| manager.persisted()) else { return false };
    JsFuture::from(answer).await.is_ok_and(|is_granted| is_granted.is_truthy())
}

/// Only iOS and iPadOS, where a page is installed from the share sheet, have both of these.
pub fn is_ios() -> bool {
    let navigator = window().navigator();
    super::supports(&navigator, "standalone") && navigator.max_touch_points() > 0
}

#[wasm_bindgen]
extern "C" {
    /// A `beforeinstallprompt` event.
    #[derive(Clone)]
    pub type InstallOffer;

    #[wasm_bindgen(method, catch)]
    async fn prompt(this: &InstallOffer) -> Result<JsValue, JsValue>;
}

impl InstallOffer {
    /// Shows the browser's own prompt, which it does only once for an offer.
    pub async fn accept(self) {
        if self.prompt().await.is_ok() {
            // Chrome grants an installed site what it has refused before.
            ask().await;
        }
    }
}
