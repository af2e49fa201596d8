//! Watching, reviewing and racing a game. Their code and style come on demand.

mod ghost;
mod race;
mod review;
mod watch;

pub use race::{Rival, RunOffer};
pub use watch::WatchScreen;

pub fn add_style() {
    crate::browser::add_style("replays", include_str!("../../../style/replays.css"));
}
