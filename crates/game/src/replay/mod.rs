//! A game that has been played: to watch, and to send in a link.

mod numbering;
pub mod run;
mod timeline;

pub use timeline::{Pace, Timeline};
