//! The named grid sizes.

use serde::{Deserialize, Serialize};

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

    /// `None` for [`Difficulty::Custom`].
    pub fn grid(self, mode: Mode) -> Option<Grid> {
        let side = *mode.row().sides.get(self as usize)?;
        Grid::new(side, side)
    }

    pub fn of(mode: Mode, grid: Grid) -> Self {
        Self::ALL.into_iter().find(|level| level.grid(mode) == Some(grid)).unwrap_or(Self::Custom)
    }
}
