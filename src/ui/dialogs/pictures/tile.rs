//! One picture to choose, and the arrow keys among them.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use crate::browser;
use crate::ui::controls::Text;

#[component]
pub fn PictureTile(
    #[prop(into)] url: Signal<Option<String>>,
    #[prop(into)] name: String,
    /// With it, the tile is a radio.
    #[prop(optional)]
    is_chosen: Option<Memo<bool>>,
    #[prop(optional)] hides_name: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="picture-tile"
            role=is_chosen.map(|_| "radio")
            aria-checked=move || is_chosen.map(|is_chosen| is_chosen.get().to_string())
            on:click=move |_| on_press.run(())
        >
            // With `crossorigin`, another host gets no cookies.
            <img loading="lazy" crossorigin="anonymous" draggable="false" alt="" src=url />
            <Text class=if hides_name { "unseen" } else { "caption" } text=name />
        </button>
    }
}

/// To the tile that lies that way in the same grid.
pub fn move_focus(event: &KeyboardEvent) -> Option<()> {
    let from = browser::closest(event, ".picture-grid > button")?;
    let (across, down) = match event.key().as_str() {
        "ArrowLeft" => (-1.0, 0.0),
        "ArrowRight" => (1.0, 0.0),
        "ArrowUp" => (0.0, -1.0),
        "ArrowDown" => (0.0, 1.0),
        _ => return None,
    };
    let here = from.get_bounding_client_rect();
    let (x, y) = (here.x() + across * here.width(), here.y() + down * here.height());
    let tiles =
        std::iter::successors(from.parent_element()?.first_element_child(), Element::next_element_sibling);
    let distance = |tile: &Element| {
        let there = tile.get_bounding_client_rect();
        ((there.x() - x).abs() + (there.y() - y).abs()) as u32
    };
    event.prevent_default();
    tiles.min_by_key(distance)?.unchecked_into::<HtmlElement>().focus().ok()
}
