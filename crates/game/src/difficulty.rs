//! The named grid sizes.

use serde::{Deserialize, Serialize};

use super::modes::Sizes;
use super::{Grid, Mode};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
    Custom,
}

impl Difficulty {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Custom];

    /// For a square picture. `None` for [`Difficulty::Custom`].
    pub fn grid(self, mode: Mode) -> Option<Grid> {
        self.grid_for(mode, 1.0)
    }

    /// For a picture of this width over height.
    pub fn grid_for(self, mode: Mode, aspect: f64) -> Option<Grid> {
        match mode.info().sizes {
            Sizes::Sides(sides) => sides.get(self as usize).and_then(|&side| Grid::new(side, side)),
            Sizes::Pieces(counts) => counts.get(self as usize).map(|&count| Grid::about(count, aspect)),
        }
    }

    pub fn of(mode: Mode, grid: Grid) -> Self {
        let aspect = f64::from(grid.cols()) / f64::from(grid.rows());
        Self::ALL.into_iter().find(|level| level.grid_for(mode, aspect) == Some(grid)).unwrap_or(Self::Custom)
    }
}
