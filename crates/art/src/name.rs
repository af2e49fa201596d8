//! The name of a drawn picture, such as `glass-81234-3x4`, and what follows from it without drawing.

use std::fmt;

use tessera_game::Day;

/// Of each style.
pub const SUBJECTS: usize = 3;
pub const MOODS: usize = 12;

/// A date's seed is this much more than its number, and so no seed that chance gives.
const FIRST_DAILY_SEED: u32 = 1_000_000;
/// (shorter side, longer side) of the shapes that are offered for a screen.
const SHAPES: [(u16, u16); 6] = [(1, 2), (3, 5), (2, 3), (3, 4), (5, 6), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Glass,
    Ink,
    Flora,
    Stars,
    Mosaic,
    Map,
    Marble,
}

impl Style {
    pub const ALL: [Self; 7] =
        [Self::Glass, Self::Ink, Self::Flora, Self::Stars, Self::Mosaic, Self::Map, Self::Marble];

    pub fn key(self) -> &'static str {
        ["glass", "ink", "flora", "stars", "mosaic", "map", "marble"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawn {
    pub style: Style,
    pub seed: u32,
    /// (width, height), from 1:2 to 2:1.
    pub shape: (u16, u16),
}

impl Drawn {
    /// What a first visit shows on a tall and on a wide screen. `scripts/art` has drawn them beforehand.
    pub const FIRST: [Self; 2] = [
        Self { style: Style::Ink, seed: 101, shape: (3, 4) },
        Self { style: Style::Ink, seed: 101, shape: (4, 3) },
    ];

    pub fn parse(name: &str) -> Option<Self> {
        let (style, rest) = name.split_once('-')?;
        let (seed, shape) = rest.split_once('-')?;
        let (width, height) = shape.split_once('x')?;
        let shape: (u16, u16) = (width.parse().ok()?, height.parse().ok()?);
        let style = Style::ALL.into_iter().find(|known| known.key() == style)?;
        let is_playable = shape.0.min(shape.1) >= shape.0.max(shape.1).div_ceil(2).max(1);
        is_playable.then_some(Self { style, seed: seed.parse().ok()?, shape })
    }

    /// One that `chance` picks, about as wide for its height as `aspect`.
    pub fn by_chance(style: Style, chance: u32, aspect: f64) -> Self {
        let ratio = aspect.min(1.0 / aspect);
        let error = |&(short, long): &(u16, u16)| {
            ((f64::from(short) / f64::from(long) - ratio).abs() * 1000.0) as u32
        };
        let (short, long) = SHAPES.into_iter().min_by_key(error).unwrap_or((1, 1));
        Self {
            style,
            seed: chance % FIRST_DAILY_SEED,
            shape: if aspect < 1.0 { (short, long) } else { (long, short) },
        }
    }

    /// The styles take turns, and move on by two each week, so that none belongs to a weekday.
    pub fn of_day(day: Day) -> Self {
        let number = usize::from(day.0);
        let style = Style::ALL[(number + number / 7 * 2) % 7];
        Self { style, seed: FIRST_DAILY_SEED + u32::from(day.0), shape: (3, 4) }
    }

    /// The date whose picture this is.
    pub fn day(self) -> Option<Day> {
        let day = Day(self.seed.checked_sub(FIRST_DAILY_SEED)?.try_into().ok()?);
        (Self::of_day(day) == self).then_some(day)
    }

    pub fn subject(self) -> usize {
        self.lot() % SUBJECTS
    }

    /// Its light and colours.
    pub fn mood(self) -> usize {
        self.lot() / SUBJECTS % MOODS
    }

    fn lot(self) -> usize {
        let mixed = self.seed.wrapping_add(self.style as u32 * 101).wrapping_mul(0x9e37_79b9);
        ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize
    }
}

impl fmt::Display for Drawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}x{}", self.style.key(), self.seed, self.shape.0, self.shape.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_a_style_a_seed_and_a_playable_shape() {
        for name in ["glass-81234-3x4", "map-4294967295-1x2", "ink-0-65535x32768"] {
            assert_eq!(Drawn::parse(name).unwrap().to_string(), name);
        }
        for name in
            ["glass", "glass-1", "oil-1-1x1", "ink--1-1x1", "ink-4294967296-1x1", "ink-1-0x0", "ink-1-3x7"]
        {
            assert_eq!(Drawn::parse(name), None, "{name}");
        }
    }

    #[test]
    fn every_date_has_a_picture_of_its_own_in_another_style_than_the_last() {
        assert_eq!(Drawn::of_day(Day(20_812)).to_string(), "mosaic-1020812-3x4");
        for day in 1..=u16::MAX {
            assert_eq!(Drawn::of_day(Day(day)).day(), Some(Day(day)));
            assert_ne!(Drawn::of_day(Day(day)).style, Drawn::of_day(Day(day - 1)).style);
        }
    }

    #[test]
    fn chance_follows_the_screen_and_never_gives_a_dates_picture() {
        let drawn = [0.3, 0.62, 1.02, 1.52].map(|aspect| Drawn::by_chance(Style::Stars, 1_020_812, aspect));
        assert_eq!(drawn.map(|drawn| drawn.shape), [(1, 2), (3, 5), (1, 1), (3, 2)]);
        assert_eq!(Drawn::by_chance(Style::Mosaic, 1_020_812, 0.75).day(), None);
    }
}
