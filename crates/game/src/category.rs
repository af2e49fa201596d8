//! Which puzzles are alike enough to share their records.

use serde::{Deserialize, Serialize};

use super::jigsaw::Cut;
use super::modes::Sizes;
use super::{Grid, Mode, Puzzle};

/// Whatever else makes a puzzle harder or easier belongs here, as a field with a default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Category {
    pub mode: Mode,
    /// Where a size is a count of pieces, the squarest grid with so many.
    pub grid: Grid,
    #[serde(default)]
    pub is_turned: bool,
    #[serde(default, skip_serializing_if = "Cut::is_usual")]
    pub cut: Cut,
}

impl Category {
    pub fn new(mode: Mode, grid: Grid, is_turned: bool, cut: Cut) -> Self {
        let grid = match mode.info().sizes {
            Sizes::Sides(_) => grid,
            Sizes::Pieces(_) => grid.squarest(),
        };
        Self { mode, grid, is_turned, cut }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.mode(), puzzle.grid(), puzzle.is_turned(), puzzle.cut())
    }

    /// By mode, and then from the easiest.
    pub fn order(self) -> impl Ord {
        (self.mode, self.grid.size(), self.grid.cols(), self.cut, self.is_turned)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::grid;

    #[test]
    fn a_jigsaw_goes_by_its_count_of_pieces_and_whether_they_are_turned() {
        let jigsaw = |cols, rows| Puzzle::seeded(Mode::Jigsaw, grid(cols, rows), 1);
        let twelve = Category::of(&jigsaw(4, 3));
        assert_eq!([jigsaw(3, 4), jigsaw(2, 6)].map(|puzzle| Category::of(&puzzle)), [twelve; 2]);
        assert_ne!(Category::of(&jigsaw(4, 3).with_turns(true)), twelve);
        assert_ne!(Category::of(&jigsaw(4, 3).with_cut(Cut::Hex)), twelve);
        assert_ne!(
            Category::new(Mode::SLIDE, grid(4, 3), false, Cut::Classic),
            Category::new(Mode::SLIDE, grid(3, 4), false, Cut::Classic)
        );
    }
}
