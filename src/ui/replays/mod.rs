//! Watching, reviewing and racing a game. Their code comes on demand.

mod ghost;
mod race;
mod review;
mod watch;

pub use race::{Rival, RunOffer};
pub use watch::WatchScreen;
