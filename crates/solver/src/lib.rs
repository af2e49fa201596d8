//! Par, hints and solutions. `docs/solver.md` explains the methods.

pub mod adviser;
mod best;
mod guide;
mod join;
mod looping;
pub mod orders;
mod pacer;
pub mod playback;
#[cfg(test)]
mod replay_tests;
pub mod review;
mod slide;
mod swap;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod worker;

pub use guide::Guide;
pub use swap::swaps;
pub use worker::Solver;
