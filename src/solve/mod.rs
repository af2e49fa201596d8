//! Par, hints and solutions. `docs/solver.md` explains the methods.

pub(crate) mod adviser;
#[cfg(feature = "solver")]
mod findings;
mod guide;
#[cfg(feature = "solver")]
mod join;
#[cfg(feature = "solver")]
mod looping;
pub mod orders;
#[cfg(feature = "solver")]
mod pace;
pub(crate) mod playback;
pub(crate) mod review;
#[cfg(feature = "solver")]
pub mod slide;
mod swap;
#[cfg(all(test, feature = "solver"))]
mod tests;
#[cfg(feature = "solver")]
mod worker;

pub use guide::Guide;
pub use swap::swaps;
