//! What is to be solved: everything but the picture.

use serde::{Deserialize, Serialize};

use super::jigsaw::{Cut, Pieces};
use super::{Board, BoardError, Grid, Likeness, Mode, Position};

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
    grid: Grid,
    deal: Deal,
    /// A jigsaw has none: how it is dealt depends on the shape of its picture.
    board: Option<Board>,
    cut: Cut,
    limit: Option<u32>,
}

impl Puzzle {
    /// The countdowns that a puzzle can have, in seconds.
    pub const LIMITS: std::ops::RangeInclusive<u32> = 1..=86_400;

    pub fn new(mode: impl Into<Mode>, grid: Grid, deal: Deal) -> Result<Self, BoardError> {
        let board = match &deal {
            Deal::Seed(seed) => return Ok(Self::seeded(mode, grid, *seed)),
            Deal::Turned(seed) => return Ok(Self::seeded(mode, grid, *seed).with_turns(true)),
            Deal::Board(tiles) => {
                Board::new(mode.into().tiles().ok_or(BoardError::Unsolvable)?, grid, tiles)?
            }
        };
        if board.is_solved() {
            return Err(BoardError::AlreadySolved);
        }
        Ok(Self { grid, deal, board: Some(board), cut: Cut::default(), limit: None })
    }

    pub fn seeded(mode: impl Into<Mode>, grid: Grid, seed: u32) -> Self {
        let board = mode.into().tiles().map(|mode| Board::deal(mode, grid, seed));
        Self { grid, deal: Deal::Seed(seed), board, cut: Cut::default(), limit: None }
    }

    #[must_use]
    pub fn with_limit(self, seconds: Option<u32>) -> Self {
        Self { limit: seconds.filter(|seconds| Self::LIMITS.contains(seconds)), ..self }
    }

    /// Only a jigsaw's pieces can be turned.
    #[must_use]
    pub fn with_turns(self, is_turned: bool) -> Self {
        match self.deal {
            Deal::Seed(seed) if is_turned && self.board.is_none() => {
                Self { deal: Deal::Turned(seed), ..self }
            }
            _ => self,
        }
    }

    /// Only a jigsaw has one.
    #[must_use]
    pub fn with_cut(self, cut: Cut) -> Self {
        if self.board.is_none() { Self { cut, ..self } } else { self }
    }

    pub fn cut(&self) -> Cut {
        self.cut
    }

    pub fn is_turned(&self) -> bool {
        matches!(self.deal, Deal::Turned(_))
    }

    /// 0 for a board that was given.
    pub fn seed(&self) -> u32 {
        if let Deal::Seed(seed) | Deal::Turned(seed) = self.deal { seed } else { 0 }
    }

    pub fn mode(&self) -> Mode {
        self.board().map_or(Mode::Jigsaw, |board| board.mode().into())
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The tiles as they are dealt.
    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    pub fn start(&self, likeness: &Likeness) -> Position {
        match &self.board {
            Some(board) => Position::Tiles(board.clone()),
            None => Position::Jigsaw(Pieces::dealt(self, likeness.aspect)),
        }
    }

    /// The countdown in seconds.
    pub fn limit(&self) -> Option<u32> {
        self.limit
    }
}
