//! Keeps the second tap of a double tap from whatever has taken the first one's place.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

use super::use_state;
use crate::browser::events::capture;
use crate::browser::{self, closest};
use crate::flow::Play;
use crate::input::taps::Taps;

pub fn guard() {
    let state = use_state();
    let taps = StoredValue::new_local(Taps::new());
    let block_if_ignored = move |event: &Event| {
        if taps.read_value().is_ignored() {
            event.stop_propagation();
            event.prevent_default();
        }
    };
    capture(ev::pointerdown, move |event| {
        if event.is_primary() {
            // The board is another thing once a tap has started or dealt it.
            let board = closest(&event, "[data-board]").map(|_| state.peek_play(Play::accepts_moves));
            let control = closest(&event, "button, label, input, textarea, [data-board]");
            let is_mouse = event.pointer_type() == "mouse";
            taps.write_value().down(
                (control, board),
                browser::position(&event),
                is_mouse,
                event.time_stamp() as u64,
            );
            block_if_ignored(&event);
        }
    });
    capture(ev::pointerup, move |event| {
        if event.is_primary() {
            taps.write_value().up(
                browser::position(&event),
                event.pointer_type() == "mouse",
                event.time_stamp() as u64,
            );
            block_if_ignored(&event);
        }
    });
    let block_click = move |event: MouseEvent| {
        // Keys and screen readers click with no detail.
        if event.detail() > 0 {
            block_if_ignored(&event);
        }
    };
    capture(ev::mousedown, block_click);
    capture(ev::click, block_click);
    // A key or a link in between shows that two taps are not one double tap.
    capture(ev::keydown, move |_| taps.set_value(Taps::new()));
    capture(ev::hashchange, move |_| {
        if browser::history::fragment().contains('?') {
            taps.set_value(Taps::new());
        }
    });
}
