//! The passage from one screen to another. The state has changed already; this only explains it.

use js_sys::{Array, Function, JSON, Reflect};
use leptos::prelude::{document, request_animation_frame};
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, HtmlElement};

use crate::browser::{self, time};

const MILLIS: u32 = 260;

/// Call it while the old screen is still there to be measured.
pub fn change_screen(forwards: bool) {
    if let Some(root) = browser::root() {
        let _ = root.set_attribute("data-travel", if forwards { "forwards" } else { "back" });
    }
    slide_out_panel();
    let Some(frame) = browser::find(".frame") else { return };
    let before = frame.get_bounding_client_rect();
    request_animation_frame(move || glide(&frame, &before).unwrap_or_default());
}

/// Leaves a lifeless copy of the panel, which the style sheet slides away.
fn slide_out_panel() -> Option<()> {
    let panel = browser::find("main > .panel")?;
    let (place, ghost) = (
        panel.get_bounding_client_rect(),
        panel.clone_node_with_deep(true).ok()?.unchecked_into::<HtmlElement>(),
    );
    while let Some(live) = ghost.query_selector("[role], [name], [type=file]").ok()? {
        for attribute in ["role", "name", "type"] {
            live.remove_attribute(attribute).ok()?;
        }
    }
    for (attribute, value) in [("inert", ""), ("aria-hidden", "true"), ("data-leaving", "")] {
        ghost.set_attribute(attribute, value).ok()?;
    }
    let [x, y, width, height] = [place.x(), place.y(), place.width(), place.height()];
    ghost.style().set_css_text(&format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px"));
    document().body()?.append_child(&ghost).ok()?;
    spawn_local(async move {
        time::sleep(MILLIS).await;
        ghost.remove();
    });
    Some(())
}

/// Plays the board from where it was to where it is.
fn glide(frame: &HtmlElement, before: &DomRect) -> Option<()> {
    let after = frame.get_bounding_client_rect();
    let centre = |rect: &DomRect| (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0);
    let (x, y) = (centre(before).0 - centre(&after).0, centre(before).1 - centre(&after).1);
    let scale = (before.width() / after.width()).min(before.height() / after.height());

    let keyframes =
        format!(r#"{{"transform":["translate({x}px,{y}px) scale({scale})","none"],"easing":"ease-out"}}"#);
    // web-sys has `animate` only among its unstable bindings.
    let animate: Function = Reflect::get(frame, &"animate".into()).ok()?.unchecked_into();
    animate.apply(frame, &Array::of2(&JSON::parse(&keyframes).ok()?, &MILLIS.into())).ok().map(drop)
}
