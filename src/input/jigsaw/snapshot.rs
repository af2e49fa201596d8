//! A jigsaw at one moment of its game.

use std::sync::Arc;

use tessera_game::jigsaw::{Outlines, Pieces};
use tessera_game::{Game, Tile};

use super::stack::Stack;

#[derive(Clone)]
pub struct Jigsaw {
    pub(super) outlines: Arc<Outlines>,
    pub(super) pieces: Arc<Pieces>,
    pub(super) stack: Arc<Stack>,
    pub(super) hinted: Vec<Tile>,
    /// How often that hint has been asked for.
    pub(super) hint_requests: usize,
}

impl Jigsaw {
    /// `None` for a game of tiles.
    pub fn of(game: &Game) -> Option<Self> {
        let pieces = game.pieces()?;
        Some(Self::with(pieces.outlines().into(), pieces, game, 0))
    }

    /// The same jigsaw, as it is now. No other puzzle has one, so outlines never meet pieces that are not their own.
    pub fn as_in(&self, game: &Game, hint_requests: usize) -> Option<Self> {
        let deal = |pieces: &Pieces| (pieces.grid, pieces.cell, pieces.cut, pieces.seed);
        let pieces = game.pieces().filter(|pieces| deal(pieces) == deal(&self.pieces))?;
        if *pieces == *self.pieces && hint_requests == self.hint_requests {
            return Some(self.clone());
        }
        Some(Self::with(self.outlines.clone(), pieces, game, hint_requests))
    }

    fn with(outlines: Arc<Outlines>, pieces: &Pieces, game: &Game, hint_requests: usize) -> Self {
        Self {
            outlines,
            pieces: pieces.clone().into(),
            stack: Stack::of(pieces, game).into(),
            hint_requests,
            hinted: if hint_requests > 0 { pieces.two_that_fit() } else { Vec::new() },
        }
    }

    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }
}

/// The rest follows from these, and is slow to compare.
impl PartialEq for Jigsaw {
    fn eq(&self, other: &Self) -> bool {
        self.pieces == other.pieces && self.hint_requests == other.hint_requests
    }
}
