//! Keeps the second tap of a double tap from whatever has taken the first one's place.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListenerPhase;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::use_flow;
use crate::browser::{self, events::Listener};
use crate::flow::Play;
use crate::input::taps::Taps;

/// It hears each event before any control does, for as long as the page lives.
pub fn guard() {
    let (flow, taps) = (use_flow(), Rc::new(RefCell::new(Taps::new())));
    // A key or a link in between shows that two taps are not one double tap.
    for name in ["keydown", "hashchange"] {
        let taps = taps.clone();
        let forget = move |_: &Event| {
            if name == "keydown" || window().location().hash().is_ok_and(|hash| hash.contains('?')) {
                taps.replace(Taps::new());
            }
        };
        Listener::boxed(&window(), name, EventListenerPhase::Capture, Box::new(forget)).forget();
    }
    for name in ["pointerdown", "pointerup", "mousedown", "click"] {
        let taps = taps.clone();
        let judge = move |event: &Event| {
            let (mut taps, pointer) = (taps.borrow_mut(), event.unchecked_ref::<PointerEvent>());
            let (at, now) = (browser::position(pointer), event.time_stamp() as u64);
            match name {
                "pointerdown" if pointer.is_primary() => {
                    // The board is another thing once a tap has started or dealt it.
                    let board =
                        browser::closest(event, "[data-board]").map(|_| flow.table(Play::accepts_moves));
                    let control = browser::closest(event, "button, label, input, textarea, [data-board]");
                    taps.down((control, board), at, pointer.pointer_type() == "mouse", now);
                }
                "pointerup" if pointer.is_primary() => taps.up(at, pointer.pointer_type() == "mouse", now),
                // Other fingers, and clicks by keys or a screen reader.
                _ if pointer.detail() == 0 => return,
                _ => {}
            }
            if taps.is_ignored() {
                event.stop_propagation();
                event.prevent_default();
            }
        };
        Listener::boxed(&window(), name, EventListenerPhase::Capture, Box::new(judge)).forget();
    }
}
