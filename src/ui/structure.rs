//! Components that decide what is on the page.

use leptos::either::Either;
use leptos::prelude::*;

/// As Leptos's own, which is generic and so compiled once for each use. `docs/architecture.md` has the figure.
#[component]
pub fn Show(#[prop(into)] when: Signal<bool>, children: ChildrenFn) -> AnyView {
    view! { <Keyed key=move || when.get().to_string()>{when.get().then(|| children())}</Keyed> }.into_any()
}

/// Builds its children anew whenever `key` changes, and leaves them alone until then.
#[component]
pub fn Keyed(#[prop(into)] key: Signal<String>, children: ChildrenFn) -> AnyView {
    let (key, mut is_left) = (Memo::new(move |_| key.get()), false);
    (move || {
        key.with(|_| ());
        // Changing sides keeps Leptos from handing the old elements to the new children.
        is_left = !is_left;
        (if is_left { Either::Left } else { Either::Right })(untrack(|| children()))
    })
    .into_any()
}
