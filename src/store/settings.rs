//! The player's preferences.

use serde::{Deserialize, Serialize};

use super::{Document, Shelf};
use crate::game::{Difficulty, Grid, Mode};
use crate::picture::PictureId;

pub(super) const KEY: &str = "settings";

/// What the start screen is set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub picture: PictureId,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub custom: Grid,
}

impl Default for Choice {
    fn default() -> Self {
        Self {
            picture: PictureId::default(),
            mode: Mode::default(),
            difficulty: Difficulty::default(),
            custom: Grid::clamped(5, 4),
        }
    }
}

impl Choice {
    pub fn grid(self) -> Grid {
        self.difficulty.grid(self.mode).unwrap_or(self.custom)
    }

    pub fn set_shape(&mut self, mode: Mode, grid: Grid) {
        (self.mode, self.difficulty) = (mode, Difficulty::of(mode, grid));
        if self.difficulty == Difficulty::Custom {
            self.custom = grid;
        }
    }
}

/// A missing field takes its default, so one can be added without a new version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub choice: Choice,
    pub numbers: bool,
    /// The modes whose tip has been shown.
    pub tips_seen: Vec<Mode>,
}

impl Document for Settings {
    const VERSION: u32 = 1;
}

impl Shelf {
    pub fn settings(&self) -> Settings {
        self.read(KEY).unwrap_or_default()
    }

    pub fn change_settings(&self, change: &mut dyn FnMut(&mut Settings)) -> Settings {
        self.change(KEY, change)
    }
}
