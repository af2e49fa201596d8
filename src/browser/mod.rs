//! Browser APIs, each wrapped once. Nothing here knows about puzzles.

pub mod bytes;
pub mod download;
pub mod events;
pub mod folders;
pub mod handover;
pub mod history;
pub mod keys;
pub mod motion;
pub mod persistence;
pub mod socket;
pub mod sound;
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

/// The event's target, or its nearest ancestor that matches.
pub fn closest(event: &web_sys::Event, selector: &str) -> Option<web_sys::Element> {
    event.target()?.dyn_into::<web_sys::Element>().ok()?.closest(selector).ok()?
}

/// The element that is listening gets all further events of this pointer.
pub fn capture_pointer(event: &web_sys::PointerEvent) {
    if let Some(element) =
        event.current_target().and_then(|target| target.dyn_into::<web_sys::Element>().ok())
    {
        element.set_pointer_capture(event.pointer_id()).ok();
    }
}

/// In the viewport.
pub fn position(event: &web_sys::MouseEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

/// The factor that a turn of the wheel zooms by.
pub fn zoom_of(event: &web_sys::WheelEvent) -> f64 {
    let pixels_per_unit = if event.delta_mode() == web_sys::WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
    1.0 - (event.delta_y() * pixels_per_unit).clamp(-120.0, 120.0) / 600.0
}

pub fn create<T: JsCast>(tag: &str) -> Option<T> {
    document().create_element(tag).ok().map(JsCast::unchecked_into)
}

/// Adds a style sheet to the page, unless one of that `name` is there.
pub fn add_style(name: &str, css: &str) -> Option<()> {
    if find(&format!("style#{name}")).is_none() {
        let style: HtmlElement = create("style")?;
        style.set_id(name);
        style.set_text_content(Some(css));
        find("head")?.append_child(&style).ok()?;
    }
    Some(())
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        element.focus().ok();
    }
}

/// Moves the focus once the page has caught up with the state.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || focus(selector));
}

pub fn scroll_to_end_soon(selector: &'static str) {
    request_animation_frame(move || {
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

/// For quirks that no feature gives away.
pub fn agent_has(mark: &str) -> bool {
    window().navigator().user_agent().is_ok_and(|agent| js_sys::JsString::from(agent).includes(mark, 0))
}

pub fn toggle_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else {
        root().and_then(|root| root.request_fullscreen().ok());
    }
}

pub fn can_vibrate() -> bool {
    supports(&window().navigator(), "vibrate")
}

pub fn is_played_by_touch() -> bool {
    window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches())
}

/// Roughly, where the browser tells.
pub fn gigabytes_of_memory() -> Option<f64> {
    js_sys::Reflect::get(&window().navigator(), &"deviceMemory".into()).ok()?.as_f64()
}

pub fn random() -> u64 {
    let half = || (js_sys::Math::random() * 4_294_967_296.0) as u64;
    half() << 32 | half()
}

/// For keys. Unlike `crypto.subtle`, it is there on plain HTTP too.
pub fn fill_unforeseeably(bytes: &mut [u8]) {
    let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(bytes));
    filled.expect("every browser with WebAssembly has getRandomValues");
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

/// What a reader would see of some HTML. Nothing in it runs or is fetched.
pub fn text_of_html(html: &str) -> String {
    let text = || {
        let parsed =
            web_sys::DomParser::new().ok()?.parse_from_string(html, web_sys::SupportedType::TextHtml).ok()?;
        let body = parsed.body()?;
        while let Some(unseen) = body.query_selector("script, style, [style*=none]").ok()? {
            unseen.remove();
        }
        body.text_content()
    };
    text().unwrap_or_default()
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
