//! Where a game comes from: chance, a link, a level or the calendar.

use serde::{Deserialize, Serialize};

use super::{Board, Day, Deal, Grid, Mode, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// The first attempt at a deal that nobody has seen. Only this can set a record.
    Random,
    /// A deal from a link, or one played again.
    Given,
    Level(Level),
    /// Begun on its date, so that it counts for the streak.
    Daily(Day),
    PastDaily(Day),
    /// Played by a child. Tiles lock at home, and nothing is recorded.
    Child,
}

impl Origin {
    pub fn day(self) -> Option<Day> {
        if let Self::Daily(day) | Self::PastDaily(day) = self { Some(day) } else { None }
    }
}

/// The modes' rows say which of them are whose.
const LEVELS: u8 = 60;

/// From this seed on, every level is well shuffled.
const FIRST_LEVEL_SEED: u32 = 122;

/// Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level(u8);

impl Level {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LEVELS).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.min(LEVELS - 1).into()
    }

    /// As players count: up each ladder in turn. What is stored is the index, which goes across the first two.
    pub fn number(self) -> usize {
        Mode::ALL.into_iter().flat_map(Self::ladder).take_while(|level| level.index() != self.index()).count()
            + 1
    }

    /// The levels of one mode, from the easiest.
    pub fn ladder(mode: Mode) -> impl Iterator<Item = Self> {
        mode.info().levels.iter().map(|level| Self(level.0 - 1))
    }

    /// The next on its own mode's ladder.
    pub fn above(self) -> Option<Self> {
        Self::ladder(self.puzzle().mode()).find(|level| level.0 > self.0)
    }

    /// The same deal for everyone, so that stars compare.
    pub fn puzzle(self) -> Puzzle {
        let find =
            |mode: Mode| Some((mode, Self::ladder(mode).position(|level| level.index() == self.index())?));
        let (mode, rung) = Mode::ALL.into_iter().find_map(find).unwrap_or_default();
        let (_, cols, rows) = mode.info().levels[rung];
        let grid = Grid::clamped(cols, rows);
        let lesson = mode.tiles().and_then(|mode| {
            let mut board = Board::solved(mode, grid);
            for &step in mode.rules().lesson(rung) {
                board.apply(step);
            }
            Puzzle::new(mode, grid, Deal::Board(board.numbers())).ok()
        });
        lesson.unwrap_or_else(|| Puzzle::seeded(mode, grid, FIRST_LEVEL_SEED + self.index() as u32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_grow_in_each_mode() {
        assert_eq!(Level::all().count(), 60);
        for mode in Mode::ALL {
            let sizes: Vec<_> = Level::all()
                .map(Level::puzzle)
                .filter(|puzzle| puzzle.mode() == mode)
                .map(|puzzle| puzzle.grid().size())
                .collect();
            assert!(sizes.len() >= 8 && sizes.is_sorted(), "{sizes:?}");
        }
    }

    #[test]
    fn each_ladder_is_numbered_without_a_gap() {
        let numbers = Mode::ALL.map(|mode| Level::ladder(mode).map(Level::number).collect::<Vec<_>>());
        assert_eq!(numbers, [1..=15, 16..=24, 25..=36, 37..=48, 49..=60].map(Vec::from_iter));
    }

    #[test]
    fn no_level_is_nearly_solved() {
        for puzzle in Level::all().map(Level::puzzle).filter(|puzzle| matches!(puzzle.deal(), Deal::Seed(_)))
        {
            // A jigsaw starts with no piece in place.
            let Some(board) = puzzle.board() else { continue };
            assert!(board.exchanges_needed() >= puzzle.grid().size() * 2 / 3, "{puzzle:?}");
        }
    }

    #[test]
    fn the_levels_and_the_week_are_as_released() {
        let name = |puzzle: Puzzle| format!("{}{} ", &puzzle.mode().key()[..2], puzzle.grid());
        assert_eq!(
            Level::all().take(24).map(Level::puzzle).map(name).collect::<String>(),
            "sw2x2 sw3x2 sw3x3 sl3x2 sw4x3 sw4x4 sl4x2 sw5x4 sl3x3 sw5x5 sw6x5 sl4x3 \
             sw6x6 sw7x6 sl4x4 sw7x7 sl5x4 sw8x7 sw8x8 sl5x5 sw9x9 sl6x5 sw10x10 sl6x6 "
        );
        let week: String = (0..7).map(|day| name(Day(day).puzzle())).collect();
        assert_eq!(week, "sl3x3 sw6x6 sl4x4 sw7x7 sw4x4 sl3x3 sw5x5 ");
    }
}
