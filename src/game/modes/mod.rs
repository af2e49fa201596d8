//! The ways to play. Each is a module that fills in one [`Row`] of the table and implements [`Rules`].
//! The rest of the game asks those, and never which mode it is.

mod jigsaw;
mod join;
mod looping;
mod slide;
mod swap;

use serde::{Deserialize, Serialize};

use super::gesture::{Drag, Intent, Press};
use super::{Board, Cell, Direction, Grid, Millis, Move, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Swap,
    Slide,
    Join,
    Loop,
    Jigsaw,
}

/// The table, in the order of [`Mode::ALL`].
static TABLE: [&Row; Mode::ALL.len()] = [&swap::ROW, &slide::ROW, &join::ROW, &looping::ROW, &jigsaw::ROW];

impl Mode {
    pub const ALL: [Self; 5] = [Self::Swap, Self::Slide, Self::Join, Self::Loop, Self::Jigsaw];

    /// As written in links and in the page's attributes.
    pub fn key(self) -> &'static str {
        self.row().key
    }

    pub fn parse(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.key() == key)
    }

    /// Whether its pieces lie loose on a table, and not in the cells of a board.
    pub(crate) fn is_loose(self) -> bool {
        matches!(self.row().sizes, Sizes::Pieces(_))
    }

    pub(crate) fn allows(self, grid: Grid) -> bool {
        self.is_loose() || grid == grid.for_tiles()
    }

    pub(crate) fn row(self) -> &'static Row {
        TABLE[self as usize]
    }
}

/// From Easy to Expert.
pub(crate) enum Sizes {
    Sides([u32; 4]),
    /// About so many, in the grid that makes them most nearly square.
    Pieces([u32; 4]),
}

pub(crate) struct Row {
    pub key: &'static str,
    /// A line drawing of how it moves, as an SVG path on a 24 × 24 grid.
    pub icon: &'static str,
    pub rules: &'static dyn Rules,
    /// Sets its deals apart from other modes'. Links depend on it.
    pub deal_stream: u8,
    pub sizes: Sizes,
    /// (number, columns, rows) of its levels.
    pub levels: &'static [(u8, u32, u32)],
    /// (day, side) of its daily puzzles, counting the week from Thursday as 0.
    pub dailies: &'static [(u16, u32)],
    /// The standard countdown, in seconds.
    pub countdown: fn(Grid) -> u32,
    /// The time that an unhurried player takes for each move of par, among this many tiles.
    pub millis_per_move: fn(u64) -> Millis,
    /// The moves that such a player takes for this par.
    pub target_moves: fn(u64) -> u64,
    /// How long Solve shows each move, at its slowest.
    pub solve_millis: Millis,
    /// Whether tiles that look the same may stand in for each other. If not, they show their numbers.
    pub twins_interchange: bool,
    /// Whether tiles are picked up, by a drag or at a cursor, and not pushed along.
    pub lifts_tiles: bool,
    /// Whether what leaves one edge comes in at the other.
    pub wraps: bool,
    pub suits_a_child: bool,
    /// Whether an animation shows how it is played: `assets/icons/demo-KEY.svg`.
    pub has_demo: bool,
    /// The mode that its winners are invited to try.
    pub leads_to: Option<Mode>,
}

/// What a tap or a key comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Move(Move),
    /// Picks a tile, or lets go of the one picked.
    Pick(Option<Cell>),
    /// The tile here cannot do what was asked.
    Blocked(Cell),
}

/// How a move is pointed out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pointers {
    pub cells: Vec<Cell>,
    /// The way that they should go, unless they change places.
    pub way: Option<Direction>,
    /// The one of the cells that the others should go to.
    pub target: Option<Cell>,
}

/// Reading input is apart from making a move: only [`Rules::apply`] changes a board.
pub(crate) trait Rules: Sync {
    /// As [`Board::apply`].
    fn apply(&self, board: &mut Board, step: Move) -> Option<(Move, u32)>;

    /// Whether this permutation can be finished.
    fn is_solvable(&self, _board: &Board) -> bool {
        true
    }

    /// The empty cell, if the mode has one.
    fn gap(&self, _board: &Board) -> Option<Cell> {
        None
    }

    fn tap(&self, board: &Board, cell: Cell, picked: Option<Cell>) -> Reply;

    /// `None` leaves the arrow to move the cursor. It `is_modified` while Shift or Space is held.
    fn arrow(
        &self,
        _board: &Board,
        _direction: Direction,
        _cursor: Cell,
        _is_modified: bool,
    ) -> Option<Reply> {
        None
    }

    /// Where tiles stick together: for each tile, the lowest in its group.
    fn groups(&self, _board: &Board) -> Option<Vec<Tile>> {
        None
    }

    fn is_fair_deal(&self, _board: &Board) -> bool {
        true
    }

    /// The moves that shuffle the level on this `rung` of its ladder, where a whole deal would teach nothing.
    fn lesson(&self, _rung: usize) -> &'static [Move] {
        &[]
    }

    /// How a press looks once it has become a drag.
    fn drag(&self, board: &Board, press: &Press) -> Drag;

    /// What such a drag means when it ends.
    fn drop(&self, board: &Board, press: &Press, now: Millis) -> Intent;

    fn point_out(&self, board: &Board, step: Move) -> Option<Pointers>;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mode_has_its_own_row() {
        for mode in Mode::ALL {
            assert_eq!(serde_json::to_value(mode).unwrap(), mode.key());
            let same_stream = |other: &Mode| other.row().deal_stream == mode.row().deal_stream;
            assert_eq!(Mode::ALL.into_iter().find(same_stream), Some(mode));
        }
    }
}
