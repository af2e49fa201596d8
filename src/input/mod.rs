//! Pointers and keys become intents. Nothing here knows of the browser or makes a move.

pub mod board_pointers;
pub mod fingers;
pub mod grip;
pub mod jigsaw;
pub mod press;
pub mod taps;
mod zoom;

pub use zoom::{FINGER_PIXELS, Zoom};
