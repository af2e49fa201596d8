//! What can be done with a piece.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::TablePoint;
use crate::{Move, Tile};

/// A shared table's log has these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveKind {
    Drop,
    /// A quarter clockwise, about the piece's centre.
    Turn,
    /// As `Drop`, but no move is counted.
    Tidy,
    /// As `Tidy`, in one step with the move before.
    Along,
}

const MARKS: [(char, MoveKind); 4] =
    [('@', MoveKind::Drop), ('^', MoveKind::Turn), ('=', MoveKind::Tidy), ('&', MoveKind::Along)];

/// A move of a jigsaw's piece, and of all that is joined to it. Written as `5@-120,40,60`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceMove {
    pub kind: MoveKind,
    pub piece: Tile,
    /// Where its centre is let go.
    pub to: TablePoint,
    /// From how far it snaps. That follows the zoom and the pointer, so it is part of the move.
    pub reach: i32,
}

impl MoveKind {
    pub fn of(self, piece: Tile, to: TablePoint, reach: i32) -> Move {
        Move::Piece(PieceMove { kind: self, piece, to, reach })
    }
}

impl PieceMove {
    pub fn count(self) -> u32 {
        matches!(self.kind, MoveKind::Drop | MoveKind::Turn).into()
    }

    pub fn parse(piece: Tile, mark: char, numbers: &str) -> Option<Self> {
        let kind = MARKS.iter().find(|known| known.0 == mark)?.1;
        let mut numbers = numbers.split(',').map(|number| number.parse().ok());
        let step = Self { kind, piece, to: (numbers.next()??, numbers.next()??), reach: numbers.next()?? };
        numbers.next().is_none().then_some(step)
    }
}

impl fmt::Display for PieceMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, piece, to: (x, y), reach } = *self;
        write!(f, "{}{}{x},{y},{reach}", piece.0, MARKS[kind as usize].0)
    }
}
