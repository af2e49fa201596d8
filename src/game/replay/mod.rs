//! A game that has been played: to watch, and to send in a link.

mod numbering;
mod reel;
pub(crate) mod run;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use reel::{Pace, Reel};
