//! Puzzles on their way to other people.

mod link;

pub use link::{Link, LinkError};
