//! Lists in which nothing moves under a finger.

use leptos::html::Div;
use leptos::prelude::*;

use crate::browser;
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
    // The other button comes only once storage has answered. Until then their place holds the focus.
    let hold_focus = move |_| place.get_untracked().map_or((), |place| place.focus().unwrap_or_default());
    let keep_focus =
        move |_: &bool, _: Option<&bool>, _: Option<()>| browser::focus_soon(".bin:focus > button");
    let shown = Memo::new(move |_| is_deleted.get());
    Effect::watch(move || shown.get(), keep_focus, false);
    let bin =
        move || view! { <Button label=delete_label icon=Icon::TRASH look=Look::Icon on_press=on_delete /> };
    view! {
        <div class="bin" tabindex="-1" node_ref=place on:click:capture=hold_focus>
            <Show when=move || is_deleted.get() fallback=bin>
                <Button label=restore_label icon=Icon::UNDO look=Look::Icon on_press=on_restore />
            </Show>
        </div>
    }
}
