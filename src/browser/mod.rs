//! Browser APIs, each wrapped once. Nothing here knows about puzzles.

pub mod bytes;
pub mod events;
pub mod handover;
pub mod task;
pub mod time;
pub mod worker;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, HtmlImageElement};

pub fn root() -> Option<HtmlElement> {
    find("html")
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn create<T: JsCast>(tag: &str) -> Option<T> {
    document().create_element(tag).ok().map(JsCast::unchecked_into)
}

/// Moves the focus once the page has caught up with the state.
pub fn focus_soon(selector: &'static str) {
    time::next_frame(move || {
        if let Some(element) = find(selector) {
            let _ = element.focus();
        }
    });
}

pub fn scroll_to_end_soon(selector: &'static str) {
    time::next_frame(move || {
        if let Some(element) = find(selector) {
            element.set_scroll_top(element.scroll_height());
        }
    });
}

/// The address of one of this release's files. The build names their folder in `<html data-files>`.
pub fn file_url(path: &str) -> String {
    root().and_then(|root| root.get_attribute("data-files")).unwrap_or_default() + path
}

/// (width, height) in CSS pixels.
pub fn viewport() -> (f64, f64) {
    let length = |value: Result<JsValue, JsValue>| value.ok().and_then(|value| value.as_f64()).unwrap_or(1.0);
    (length(window().inner_width()), length(window().inner_height()))
}

/// Whether `object` has the property, for APIs that some browsers lack.
pub fn supports(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| !value.is_undefined())
}

pub fn random() -> u32 {
    (js_sys::Math::random() * 4_294_967_296.0) as u32
}

pub async fn decoded_image(url: &str) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(url);
    JsFuture::from(image.decode()).await.ok().map(|_| image)
}

/// The address that the game is served from, sub-path included.
pub fn site_url() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// Language tags, the favourite first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// Whether the origin has an IndexedDB database of this name, or may have.
pub async fn has_database(name: &str) -> bool {
    let listed = async {
        let factory = js_sys::Reflect::get(&window(), &"indexedDB".into()).ok()?;
        let list: js_sys::Function =
            js_sys::Reflect::get(&factory, &"databases".into()).ok()?.dyn_into().ok()?;
        let databases = JsFuture::from(js_sys::Promise::resolve(&list.call0(&factory).ok()?)).await.ok()?;
        Some(js_sys::JSON::stringify(&databases).ok()?.includes(&format!("\"{name}\""), 0))
    };
    listed.await.unwrap_or(true)
}

/// Whether a media query matches, for as long as the page lives.
pub fn media_signal(query: &str) -> RwSignal<bool> {
    let matches = RwSignal::new(false);
    if let Ok(Some(list)) = window().match_media(query) {
        matches.set(list.matches());
        std::mem::forget(events::Listener::new(&list.clone(), "change", move |_: web_sys::Event| {
            matches.set(list.matches())
        }));
    }
    matches
}
