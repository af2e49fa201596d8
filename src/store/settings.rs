//! The player's preferences.

use serde::{Deserialize, Serialize};

use super::format::{self, key};
use super::{Document, Documents};
use crate::picture::PictureId;
use tessera_art::Drawn;
use tessera_game::{Countdown, Difficulty, Grid, Mode};

pub(super) const NAME: &str = "settings";

/// What the start screen is set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub picture: PictureId,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub custom: Grid,
    pub countdown: Countdown,
    /// A jigsaw's Custom count.
    #[serde(default = "usual_pieces")]
    pub pieces: u16,
    /// Whether a jigsaw's pieces are dealt turned.
    #[serde(default)]
    pub turned: bool,
}

fn usual_pieces() -> u16 {
    500
}

impl Default for Choice {
    fn default() -> Self {
        Self {
            picture: Drawn::FIRST[0].into(),
            mode: Mode::default(),
            difficulty: Difficulty::default(),
            custom: Grid::clamped(5, 4),
            countdown: Countdown::Off,
            pieces: usual_pieces(),
            turned: false,
        }
    }
}

impl Choice {
    pub fn grid(self) -> Grid {
        self.grid_for(1.0)
    }

    /// For a picture of this width over height.
    pub(crate) fn grid_for(self, aspect: f64) -> Grid {
        let custom = if self.mode == Mode::Jigsaw {
            Grid::about(self.pieces.into(), aspect)
        } else {
            self.custom.for_tiles()
        };
        self.difficulty.grid_for(self.mode, aspect).unwrap_or(custom)
    }

    pub fn set_shape(&mut self, mode: Mode, grid: Grid) {
        self.mode = mode;
        self.difficulty = Difficulty::of(mode, grid);
        match self.difficulty {
            Difficulty::Custom if mode == Mode::Jigsaw => self.pieces = grid.size() as u16,
            Difficulty::Custom => self.custom = grid,
            _ => {}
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

/// A missing field takes its default.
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
    /// No clock, moves or par, and finishing earns the stars.
    pub relaxed: bool,
    /// Bigger text, numbers and gaps.
    pub large: bool,
    /// The device is in a child's hands.
    pub child: bool,
    /// The name that puzzles are sent under.
    pub signature: String,
    /// Which of the colours a jigsaw's table has.
    pub table_colour: u8,
    /// The picture stands beside a jigsaw.
    pub box_lid: bool,
    /// The picture shows faintly in a jigsaw's frame.
    pub faint_picture: bool,
    /// In sliding mode, a tile moves as the mouse passes over it.
    pub hover_moves: bool,
    /// Tiles jump, and do not glide.
    pub instant_moves: bool,
    /// When this device last saved a whole backup, in milliseconds since 1970.
    pub last_backup: Option<u64>,
}

impl Settings {
    /// Takes over what the other has set and this has not. No choice made here is lost.
    pub fn merge(&mut self, other: &Self) {
        let ours = std::mem::replace(self, other.clone());
        self.follow(&Self::default(), &ours);
        // Another device's backup does not hold what is here.
        self.last_backup = ours.last_backup;
    }

    pub(crate) fn makes_sounds(&self) -> bool {
        self.sounds || self.child
    }

    /// Makes the changes that led from `before` to `after`.
    pub(super) fn follow(&mut self, before: &Self, after: &Self) {
        macro_rules! follow {
            ($($field:ident),*) => {
                // Names every field, so that a new one cannot be forgotten.
                let Self { $($field,)* tips_seen } = after.clone();
                $(if $field != before.$field { self.$field = $field; })*
                let is_seen = |mode: &Mode| self.tips_seen.contains(mode) || tips_seen.contains(mode);
                self.tips_seen = Mode::ALL.into_iter().filter(is_seen).collect();
            };
        }
        follow!(
            choice,
            theme,
            language,
            numbers,
            home_marks,
            hide_timer,
            no_animations,
            sounds,
            vibration,
            arrows_move_gap,
            relaxed,
            large,
            child,
            signature,
            table_colour,
            box_lid,
            faint_picture,
            hover_moves,
            instant_moves,
            last_backup
        );
    }
}

impl Document for Settings {
    const VERSION: u32 = 2;

    fn migrate(_: u32, text: &str) -> Option<Self> {
        format::data(text)
    }
}

/// Holds an earlier version's settings as they were when ours were last written.
fn seen_key(version: u32) -> String {
    key(Settings::VERSION, &format!("{NAME}.seen-{version}"))
}

impl Documents {
    /// Ours, with whatever an earlier release has changed since they were written.
    pub fn settings(&self) -> Settings {
        let ours: Option<Settings> = self.read(&key(Settings::VERSION, NAME));
        let mut settings = ours.clone().unwrap_or_default();
        for version in 1..Settings::VERSION {
            if let Some(theirs) = self.read(&key(version, NAME)) {
                let seen = ours.as_ref().and_then(|_| self.read(&seen_key(version)));
                settings.follow(&seen.unwrap_or_default(), &theirs);
            }
        }
        settings
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Settings {
        let mut settings = self.settings();
        change(&mut settings);
        for version in 1..Settings::VERSION {
            if let Some(theirs) = self.get(&key(version, NAME)) {
                self.set(&seen_key(version), theirs);
            }
        }
        self.write(&key(Settings::VERSION, NAME), &settings);
        settings
    }
}
