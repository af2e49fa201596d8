//! Keeps the hand that holds a pen from disturbing what the pen does.

use leptos::ev;
use leptos::prelude::*;
use web_sys::PointerEvent;

use crate::browser::events::capture;

pub fn guard() {
    let is_pen_down = StoredValue::new(false);
    capture(ev::pointerdown, move |event| {
        if event.pointer_type() == "touch" && is_pen_down.get_value() {
            event.stop_immediate_propagation();
        } else {
            is_pen_down.set_value(event.pointer_type() == "pen");
        }
    });
    let lift = move |event: PointerEvent| {
        if event.pointer_type() == "pen" {
            is_pen_down.set_value(false);
        }
    };
    capture(ev::pointerup, lift);
    capture(ev::pointercancel, lift);
}
