//! What the page asks of the solver's worker, and what it answers.

use serde::{Deserialize, Serialize};

use tessera_game::{Grid, TileMode};

/// The worker runs two searches, so that hints do not disturb the search for par.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    Par,
    Plan,
}

/// Each order does one short slice of work and answers with [`Progress`]. Between orders the worker rests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// Replaces the search that had this purpose.
    Begin(Purpose, TileMode, Grid, Vec<u16>),
    /// As `Begin` for a plan, when a solution of so many moves is known. Only a shorter one is reported.
    Beat(u16, TileMode, Grid, Vec<u16>),
    Continue(Purpose),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// A solution shorter than any before, in the numbers that `adviser.rs` reads.
    pub shorter: Option<Vec<u16>>,
    /// No solution is shorter than the last one given.
    pub proven: bool,
    pub finished: bool,
}
