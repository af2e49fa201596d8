//! What is to be solved: everything but the picture.

use serde::{Deserialize, Serialize};

use super::{Board, BoardError, Grid, Mode};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deal {
    Seed(u32),
    /// The tile in each cell.
    Board(Vec<u16>),
    /// A seed whose jigsaw is dealt with its pieces turned.
    Turned(u32),
}

/// A deal that is known to be playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    deal: Deal,
    start: Board,
    limit: Option<u32>,
}

impl Puzzle {
    /// The countdowns that a puzzle can have, in seconds.
    pub const LIMITS: std::ops::RangeInclusive<u32> = 1..=86_400;

    pub fn new(mode: Mode, grid: Grid, deal: Deal) -> Result<Self, BoardError> {
        let start = match &deal {
            Deal::Seed(seed) => return Ok(Self::seeded(mode, grid, *seed)),
            Deal::Turned(seed) => return Ok(Self::seeded(mode, grid, *seed).with_turns(true)),
            Deal::Board(_) if mode.is_loose() => return Err(BoardError::Unsolvable),
            Deal::Board(tiles) => Board::new(mode, grid, tiles)?,
        };
        if start.is_solved() { Err(BoardError::AlreadySolved) } else { Ok(Self { deal, start, limit: None }) }
    }

    pub fn seeded(mode: Mode, grid: Grid, seed: u32) -> Self {
        Self { deal: Deal::Seed(seed), start: Board::deal(mode, grid, seed), limit: None }
    }

    #[must_use]
    pub fn with_limit(self, seconds: Option<u32>) -> Self {
        Self { limit: seconds.filter(|seconds| Self::LIMITS.contains(seconds)), ..self }
    }

    /// Only a jigsaw's pieces can be turned.
    #[must_use]
    pub(crate) fn with_turns(self, is_turned: bool) -> Self {
        match self.deal {
            Deal::Seed(seed) if is_turned && self.mode().is_loose() => {
                Self { deal: Deal::Turned(seed), ..self }
            }
            _ => self,
        }
    }

    pub(crate) fn is_turned(&self) -> bool {
        matches!(self.deal, Deal::Turned(_))
    }

    /// 0 for a board that was given.
    pub(crate) fn seed(&self) -> u32 {
        if let Deal::Seed(seed) | Deal::Turned(seed) = self.deal { seed } else { 0 }
    }

    pub fn mode(&self) -> Mode {
        self.start.mode()
    }

    pub fn grid(&self) -> Grid {
        self.start.grid()
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The countdown in seconds.
    pub fn limit(&self) -> Option<u32> {
        self.limit
    }
}
