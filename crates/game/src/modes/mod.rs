//! The ways to play. Each mode of tiles is a module that has a [`ModeInfo`] and implements [`Rules`].
//! The rest of the game asks those, and never which mode it is.

mod join;
mod looping;
mod slide;
mod swap;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Direction, Drag, Gesture, Grid, Intent, Millis, Move, Tile, jigsaw};

/// Stored by its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub enum Mode {
    Tiles(TileMode),
    Jigsaw,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TileMode {
    #[default]
    Swap,
    Slide,
    Join,
    Loop,
}

impl TileMode {
    pub const ALL: [Self; 4] = [Self::Swap, Self::Slide, Self::Join, Self::Loop];

    pub fn rules(self) -> &'static dyn Rules {
        match self {
            Self::Swap => &swap::Swap,
            Self::Slide => &slide::Slide,
            Self::Join => &join::Join,
            Self::Loop => &looping::Loop,
        }
    }
}

impl Mode {
    pub const SWAP: Self = Self::Tiles(TileMode::Swap);
    pub const SLIDE: Self = Self::Tiles(TileMode::Slide);
    pub const JOIN: Self = Self::Tiles(TileMode::Join);
    pub const LOOP: Self = Self::Tiles(TileMode::Loop);
    pub const ALL: [Self; 5] = [Self::SWAP, Self::SLIDE, Self::JOIN, Self::LOOP, Self::Jigsaw];

    pub fn info(self) -> &'static ModeInfo {
        match self {
            Self::SWAP => &swap::INFO,
            Self::SLIDE => &slide::INFO,
            Self::JOIN => &join::INFO,
            Self::LOOP => &looping::INFO,
            Self::Jigsaw => &jigsaw::INFO,
        }
    }

    /// As written in links, saves and the page's attributes.
    pub fn key(self) -> &'static str {
        self.info().key
    }

    pub fn parse(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.key() == key)
    }

    pub fn tiles(self) -> Option<TileMode> {
        match self {
            Self::Tiles(mode) => Some(mode),
            Self::Jigsaw => None,
        }
    }

    pub fn allows(self, grid: Grid) -> bool {
        self == Self::Jigsaw || grid == grid.for_tiles()
    }

    /// A grid of the same difficulty, for a picture of this width over height.
    pub fn fit(self, grid: Grid, aspect: f64) -> Grid {
        match self.info().sizes {
            Sizes::Sides(_) => grid,
            Sizes::Pieces(_) => Grid::about(grid.size() as u32, aspect),
        }
    }
}

impl Default for Mode {
    fn default() -> Self {
        TileMode::default().into()
    }
}

impl From<TileMode> for Mode {
    fn from(mode: TileMode) -> Self {
        Self::Tiles(mode)
    }
}

impl From<Mode> for &'static str {
    fn from(mode: Mode) -> Self {
        mode.key()
    }
}

impl TryFrom<String> for Mode {
    type Error = &'static str;

    fn try_from(key: String) -> Result<Self, Self::Error> {
        Self::parse(&key).ok_or("not a mode")
    }
}

/// From Easy to Expert.
pub enum Sizes {
    Sides([u32; 4]),
    /// About so many, in the grid that makes them most nearly square.
    Pieces([u32; 4]),
}

pub struct ModeInfo {
    pub key: &'static str,
    /// A line drawing of how it moves, as an SVG path on a 24 × 24 grid.
    pub icon: &'static str,

    /// Sets its deals apart from other modes'. Links depend on it.
    pub deal_stream: u8,
    pub sizes: Sizes,
    /// (index from 1, columns, rows) of its levels.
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

    pub suits_a_child: bool,
    /// The mode that its winners are invited to try.
    pub leads_to: Option<Mode>,
}

/// What a tap or a key comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Move(Move),
    /// Picks a tile, or lets go of the one picked.
    Pick(Option<Cell>),
    /// The tile here cannot do what was asked.
    Blocked(Cell),
}

/// How a move is pointed out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintMarks {
    pub cells: Vec<Cell>,
    /// The way that they should go, unless they change places.
    pub way: Option<Direction>,
    /// The one of the cells that the others should go to.
    pub target: Option<Cell>,
}

/// Reading input is apart from making a move: only [`Rules::apply`] changes a board.
pub trait Rules: Sync {
    /// As [`Board::apply`].
    fn apply(&self, board: &mut Board, step: Move) -> Option<(Move, u32)>;

    /// Whether tiles that look the same may stand in for each other. If not, they show their numbers.
    fn twins_interchange(&self) -> bool {
        true
    }

    /// Whether tiles are picked up, by a drag or at a cursor, and not pushed along.
    fn lifts_tiles(&self) -> bool {
        false
    }

    /// Whether what leaves one edge comes in at the other.
    fn wraps(&self) -> bool {
        false
    }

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

    /// How a gesture looks while it lasts.
    fn drag(&self, board: &Board, gesture: &Gesture) -> Drag;

    /// What it means when it ends.
    fn drop(&self, board: &Board, gesture: &Gesture) -> Intent;

    fn point_out(&self, board: &Board, step: Move) -> Option<HintMarks>;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mode_has_its_own_row() {
        for mode in Mode::ALL {
            assert_eq!(serde_json::to_value(mode).unwrap(), mode.key());
            let same_stream = |other: &Mode| other.info().deal_stream == mode.info().deal_stream;
            assert_eq!(Mode::ALL.into_iter().find(same_stream), Some(mode));
        }
    }
}
