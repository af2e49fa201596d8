//! The player's preferences.

use serde::{Deserialize, Serialize};

use super::{Document, Shelf};
use crate::game::{Countdown, Difficulty, Grid, Mode};
use crate::picture::PictureId;

pub(super) const KEY: &str = "settings";

/// What the start screen is set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub picture: PictureId,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub custom: Grid,
    pub countdown: Countdown,
}

impl Default for Choice {
    fn default() -> Self {
        Self {
            picture: PictureId::default(),
            mode: Mode::default(),
            difficulty: Difficulty::default(),
            custom: Grid::clamped(5, 4),
            countdown: Countdown::Off,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// A missing field takes its default, so one can be added without a new version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub choice: Choice,
    pub theme: Theme,
    /// A language tag. Without one, the browser's language is used.
    pub language: Option<String>,
    pub numbers: bool,
    pub home_marks: bool,
    pub hide_timer: bool,
    pub no_animations: bool,
    pub sounds: bool,
    pub vibration: bool,
    /// In sliding mode, arrows move the gap and not a tile.
    pub arrows_move_gap: bool,
    /// The modes whose tip has been shown.
    pub tips_seen: Vec<Mode>,
}

impl Settings {
    /// Takes over what the other has set and this has not. No choice made here is lost.
    pub fn merge(&mut self, other: &Self) {
        fn adopt<T: Copy + Default + PartialEq>(ours: &mut T, theirs: T) {
            if *ours == T::default() {
                *ours = theirs;
            }
        }
        adopt(&mut self.choice, other.choice);
        adopt(&mut self.theme, other.theme);
        self.language = self.language.take().or_else(|| other.language.clone());
        self.numbers |= other.numbers;
        self.home_marks |= other.home_marks;
        self.hide_timer |= other.hide_timer;
        self.no_animations |= other.no_animations;
        self.sounds |= other.sounds;
        self.vibration |= other.vibration;
        self.arrows_move_gap |= other.arrows_move_gap;
        self.tips_seen = Mode::ALL
            .into_iter()
            .filter(|mode| self.tips_seen.contains(mode) || other.tips_seen.contains(mode))
            .collect();
    }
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
