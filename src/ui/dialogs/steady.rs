//! Lists in which nothing moves under a finger.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::ui::controls::{Button, Look};
use crate::ui::icons::Icon;

/// All that `list` has held since this view was opened. Each item keeps its place, and new ones go last.
pub fn steady<T, K>(list: Memo<Vec<T>>, key: fn(&T) -> K) -> Memo<Vec<T>>
where
    T: Clone + PartialEq + Send + Sync + 'static,
    K: PartialEq + 'static,
{
    Memo::new(move |before: Option<&Vec<T>>| {
        let mut all = before.cloned().unwrap_or_default();
        for item in list.get() {
            match all.iter_mut().find(|known| key(known) == key(&item)) {
                Some(known) => *known = item,
                None => all.push(item),
            }
        }
        all
    })
}

/// A bin, whose place the way back takes. They are two buttons, so that a double tap presses only the first.
#[component]
pub fn Bin(
    #[prop(into)] is_deleted: Signal<bool>,
    #[prop(into)] delete_label: Signal<String>,
    #[prop(into)] restore_label: Signal<String>,
    #[prop(into)] on_delete: Callback<()>,
    #[prop(into)] on_restore: Callback<()>,
) -> impl IntoView {
    let place = NodeRef::<Div>::new();
    let keep_focus = move |_| {
        let place = place.get_untracked();
        request_animation_frame(move || {
            if let Some(button) = place.and_then(|place| place.first_element_child()) {
                button.unchecked_into::<HtmlElement>().focus().ok();
            }
        });
    };
    let bin =
        move || view! { <Button label=delete_label icon=Icon::TRASH look=Look::Icon on_press=on_delete /> };
    view! {
        <div class="bin" node_ref=place on:click:capture=keep_focus>
            <Show when=move || is_deleted.get() fallback=bin>
                <Button label=restore_label icon=Icon::UNDO look=Look::Icon on_press=on_restore />
            </Show>
        </div>
    }
}
