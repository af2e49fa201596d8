//! The room that the board will have in play.

use leptos::prelude::*;

use leptos_use::{UseWindowSizeReturn, use_window_size};

/// (width, height) in CSS pixels.
type Room = (f64, f64);

/// A picture that covers less of the room than this could do much better.
const LEAST_SHARE: f64 = 0.62;

/// A window of this size, less the bars of `style/layout.css` and a reference picture.
fn within((width, height): Room) -> Room {
    if width > height {
        (width * 0.78 - 16.0, height - 16.0)
    } else {
        (width - 16.0, (height - 240.0).max(1.0))
    }
}

pub fn use_room() -> Signal<Room> {
    let UseWindowSizeReturn { width, height } = use_window_size();
    Signal::derive(move || within((width.get(), height.get())))
}

/// Width over height, as far as a picture can take it.
pub fn shape((width, height): Room) -> f64 {
    (width / height).clamp(0.5, 2.0)
}

pub fn is_wasted(room: Room, aspect: f64) -> bool {
    (aspect / shape(room)).min(shape(room) / aspect) < LEAST_SHARE
}
