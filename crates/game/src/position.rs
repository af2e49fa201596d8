//! Where everything lies, in either kind of puzzle.

use super::jigsaw::{MovedGroups, Pieces};
use super::{Board, Cell, Grid, Likeness, Mode, Move, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    Tiles(Board),
    Jigsaw(Pieces),
}

/// What a move has displaced, and where that lay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Displaced {
    Tiles(Vec<(Cell, Tile)>),
    Pieces(MovedGroups),
}

impl Position {
    pub fn mode(&self) -> Mode {
        self.board().map_or(Mode::Jigsaw, |board| board.mode().into())
    }

    pub fn grid(&self) -> Grid {
        match self {
            Self::Tiles(board) => board.grid(),
            Self::Jigsaw(pieces) => pieces.grid,
        }
    }

    pub fn board(&self) -> Option<&Board> {
        if let Self::Tiles(board) = self { Some(board) } else { None }
    }

    pub fn pieces(&self) -> Option<&Pieces> {
        if let Self::Jigsaw(pieces) = self { Some(pieces) } else { None }
    }

    pub fn looks_solved(&self, likeness: &Likeness) -> bool {
        match self {
            Self::Tiles(board) => likeness.looks_solved(board),
            Self::Jigsaw(pieces) => pieces.is_solved(),
        }
    }

    /// With how many moves it counts as. `None`, with nothing changed, if the rules forbid it.
    pub(crate) fn apply(&mut self, step: Move) -> Option<(Displaced, u32)> {
        match (self, step) {
            (Self::Tiles(board), _) => {
                let before = board.clone();
                let (_, count) = board.apply(step)?;
                Some((Displaced::Tiles(before.differences(board)), count))
            }
            (Self::Jigsaw(pieces), Move::Piece(step)) => {
                Some((Displaced::Pieces(pieces.apply(step)?), step.count()))
            }
            (Self::Jigsaw(_), _) => None,
        }
    }

    pub(crate) fn put_back(&mut self, displaced: &Displaced) {
        match (self, displaced) {
            (Self::Tiles(board), Displaced::Tiles(places)) => board.place(places),
            (Self::Jigsaw(pieces), Displaced::Pieces(lifted)) => pieces.put_back(lifted),
            _ => {}
        }
    }
}
