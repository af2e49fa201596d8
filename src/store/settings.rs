//! The player's preferences.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::format::{self, key};
use super::{Document, Documents, Draft};
use crate::picture::PictureId;
use tessera_art::Drawn;
use tessera_game::{Countdown, Cut, Difficulty, Grid, Mode};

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
    #[serde(default)]
    pub cut: Cut,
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
            cut: Cut::default(),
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
    /// It silences `sounds`, and the click of a jigsaw's pieces, which is heard without them.
    pub muted: bool,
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
    /// The fragment of a link that was opened while a child had the game, or nothing.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub waiting_link: String,
    /// The name that puzzles are sent under.
    pub signature: String,
    pub draft: Draft,
    /// Which of the colours a jigsaw's table has. 0 is the one that suits its picture.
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
    /// The player has been told that this browser may erase what it stores.
    pub reminder_seen: bool,
    /// What the daily puzzle is played as. Without one, each date has its own.
    pub daily_mode: Option<Mode>,
}

impl Settings {
    /// Takes over what the other has set and this has not. No choice made here is lost.
    pub fn merge(&mut self, other: &Self) {
        let ours = std::mem::replace(self, other.clone());
        self.follow(&Self::default(), &ours);
        // Another device's backup does not hold what is here.
        self.last_backup = ours.last_backup;
        self.reminder_seen = ours.reminder_seen;
    }

    /// What the switch for them shows.
    pub fn has_sounds_on(&self) -> bool {
        self.sounds && !self.muted
    }

    pub(crate) fn makes_sounds(&self) -> bool {
        self.has_sounds_on() || self.child
    }

    /// Makes the changes that led from `before` to `after`. A tip that has been seen stays so.
    pub(super) fn follow(&mut self, before: &Self, after: &Self) {
        let is_seen = |mode: &Mode| self.tips_seen.contains(mode) || after.tips_seen.contains(mode);
        let tips_seen = Mode::ALL.into_iter().filter(is_seen).collect();
        if let Ok(followed) = self.with_changes(before, after) {
            *self = Self { tips_seen, ..followed };
        }
    }

    /// Goes by the stored fields, so that a new setting needs no mention here.
    fn with_changes(&self, before: &Self, after: &Self) -> serde_json::Result<Self> {
        let before = before.fields()?;
        let mut fields = self.fields()?;
        for (name, value) in after.fields()? {
            if before.get(&name).is_none_or(|old| old.get() != value.get()) {
                fields.insert(name, value);
            }
        }
        serde_json::from_str(&serde_json::to_string(&fields)?)
    }

    fn fields(&self) -> serde_json::Result<BTreeMap<String, Box<RawValue>>> {
        serde_json::from_str(&serde_json::to_string(self)?)
    }
}

impl Document for Settings {
    const VERSION: u32 = 2;

    fn migrate(_: u32, text: &str) -> Option<Self> {
        format::data(text)
    }
}

fn settings_key() -> String {
    key(Settings::VERSION, NAME)
}

impl Documents {
    pub fn settings(&self) -> Settings {
        self.read(&settings_key()).unwrap_or_default()
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Settings {
        let mut settings = self.settings();
        change(&mut settings);
        self.write(&settings_key(), &settings);
        settings
    }

    /// Takes over what has been set under version 1's key. The release that brought version 2 left that
    /// key in place, with a copy of what it had already taken over.
    pub(super) fn migrate_settings(&self) {
        let earlier_key = key(1, NAME);
        let copy_key = key(2, "settings.seen-1");
        if let Some(earlier) = self.read(&earlier_key) {
            let taken_over = self.read::<Settings>(&settings_key()).and_then(|_| self.read(&copy_key));
            self.change_settings(|settings| settings.follow(&taken_over.unwrap_or_default(), &earlier));
            self.supersede(&earlier_key, &settings_key());
        }
        if self.get(&copy_key).is_some() {
            self.supersede(&copy_key, &settings_key());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_has_changed_is_followed() {
        let before = Settings { sounds: true, language: Some("nb".into()), ..Settings::default() };
        let after =
            Settings { sounds: true, large: true, tips_seen: vec![Mode::SLIDE], ..Settings::default() };
        let mut ours =
            Settings { sounds: false, theme: Theme::Dark, tips_seen: vec![Mode::SWAP], ..before.clone() };
        ours.follow(&before, &after);
        let tips_seen = vec![Mode::SWAP, Mode::SLIDE];
        assert_eq!(ours, Settings { theme: Theme::Dark, large: true, tips_seen, ..Settings::default() });
    }

    /// `boot.js` reads the theme and the language from there, before anything has been migrated.
    #[test]
    fn the_page_names_the_key_of_every_version_the_latest_first() {
        let versions = (1..=Settings::VERSION).rev();
        let keys: Vec<_> = versions.map(|version| format!("tessera.{}", key(version, NAME))).collect();
        let attribute = format!(r#"data-settings-keys="{}""#, keys.join(" "));
        assert!(include_str!("../../index.html").contains(&attribute), "{attribute}");
    }
}
