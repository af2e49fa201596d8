//! Effects, with their closures boxed: Leptos would otherwise compile its machinery once for each.

use leptos::prelude::*;

/// Runs `work` now and whenever a signal that it reads changes.
pub fn effect(work: impl FnMut() + 'static) {
    fn boxed(work: Box<dyn FnMut()>) {
        Effect::new(work);
    }
    boxed(Box::new(work));
}

/// Runs `work` now and whenever `read` gives another value.
pub fn watch<T: PartialEq + 'static>(read: impl Fn() -> T + 'static, work: impl Fn() + 'static) {
    let mut last = None;
    effect(move || {
        let value = Some(read());
        if value != last {
            last = value;
            untrack(&work as &dyn Fn());
        }
    });
}
