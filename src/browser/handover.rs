//! Handing things to the world outside the page: downloads, the clipboard and the share sheet.

use gloo_file::ObjectUrl;
use js_sys::Array;
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DomException, File, FilePropertyBag, HtmlElement, ShareData};

use super::{supports, time};

pub fn download(file: &Blob, name: &str) {
    let (url, Some(link)) = (ObjectUrl::from(file.clone()), super::create::<HtmlElement>("a")) else {
        return;
    };
    let _ = link.set_attribute("href", &url).and(link.set_attribute("download", name));
    link.click();
    // Safari reads the address only after asking the player.
    spawn_local(async move {
        time::sleep(60_000).await;
        drop(url);
    });
}

/// Whether this is a chat app's built-in browser on Android, where a download does nothing.
pub fn is_in_app() -> bool {
    let marks = ["; wv)", "FB_IAB", "Instagram", " Line/", "MicroMessenger"];
    super::agent_has("Android") && marks.into_iter().any(super::agent_has)
}

/// Resolves to whether it worked. Call it straight from a gesture.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let navigator = window().navigator();
    let writing =
        supports(&navigator, "clipboard").then(|| JsFuture::from(navigator.clipboard().write_text(text)));
    async move { if let Some(writing) = writing { writing.await.is_ok() } else { false } }
}

/// A file or a link that this browser's share sheet takes.
pub struct Shareable(ShareData);

impl Shareable {
    pub fn new(content: &Blob, name: &str) -> Option<Self> {
        let (options, data, navigator) = (FilePropertyBag::new(), ShareData::new(), window().navigator());
        options.set_type(&content.type_());
        let file = File::new_with_blob_sequence_and_options(&Array::of1(content), name, &options).ok()?;
        js_sys::Reflect::set(&data, &"files".into(), &Array::of1(&file)).ok()?;
        (supports(&navigator, "canShare") && navigator.can_share_with_data(&data)).then_some(Self(data))
    }

    pub fn link(url: &str) -> Option<Self> {
        let data = ShareData::new();
        data.set_url(url);
        supports(&window().navigator(), "share").then_some(Self(data))
    }

    #[must_use]
    pub fn with_text(self, text: &str) -> Self {
        self.0.set_text(text);
        self
    }

    /// Resolves to whether it went well; the player backing out is no failure. Call it straight from a gesture.
    pub fn share(&self) -> impl Future<Output = bool> + use<> {
        let sharing = JsFuture::from(window().navigator().share_with_data(&self.0));
        async move {
            sharing
                .await
                .err()
                .is_none_or(|error| error.unchecked_into::<DomException>().name() == "AbortError")
        }
    }
}
