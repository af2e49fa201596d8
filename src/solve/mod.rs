//! Par, hints and solutions. `docs/solver.md` explains the methods.

pub(crate) mod adviser;
mod guide;
pub mod orders;
pub(crate) mod playback;
#[cfg(feature = "solver")]
pub mod slide;
mod swap;

pub use guide::Guide;
pub use swap::swaps;
