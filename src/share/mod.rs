//! Puzzles on their way to other people.

pub mod layout;
pub mod lines;
mod link;
#[cfg(page)]
pub mod photo;
#[cfg(page)]
pub mod poster;
pub mod qr;
mod screenshot;
mod secret;

pub use link::{Link, LinkError, OnRelay, Source};
