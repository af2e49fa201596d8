//! A drag on the board in the rules' own terms, and what a mode makes of it.

use super::{Cell, Direction, Grid, Move};

/// Right and down.
pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub from: Cell,
    /// In cells.
    pub offset: Point,
    /// Whether it set out more across than down.
    pub began_across: bool,
    pub is_flick: bool,
    /// Its main direction, once it has gone far enough to have one.
    pub swipe: Option<Direction>,
    pub is_on_board: bool,
}

impl Gesture {
    /// The share of one cell that it has gone this way.
    pub(crate) fn progress(&self, direction: Direction) -> f64 {
        let (right, down) = direction.delta();
        (self.offset.0 * f64::from(right) + self.offset.1 * f64::from(down)).clamp(0.0, 1.0)
    }

    /// The other cell that the dragged tile overlaps most, while the pointer is on the board.
    pub(crate) fn target(&self, grid: Grid) -> Option<Cell> {
        let (col, row) = grid.position(self.from);
        let nearest = |index: i32, offset: f64, count: u16| {
            (index + offset.round() as i32).clamp(0, i32::from(count) - 1)
        };
        grid.cell_at(nearest(col, self.offset.0, grid.cols()), nearest(row, self.offset.1, grid.rows()))
            .filter(|&cell| cell != self.from && self.is_on_board)
    }
}

/// How a drag looks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drag {
    /// The cells whose tiles follow the pointer. Where there is a `target`, the first is the one that aims at it.
    pub cells: Vec<Cell>,
    /// In cells.
    pub offset: Point,
    pub target: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Tap(Cell),
    Move(Move),
    /// The tile here was pushed a way it cannot go.
    Blocked(Cell),
    Nothing,
}
