//! The fewest moves found for a deal.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    pub moves: u32,
    /// Proven to be the best possible.
    pub exact: bool,
    /// The search has ended, so this will not change.
    pub settled: bool,
}
