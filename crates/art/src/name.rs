//! The name of a drawn picture, such as `glass-81234-3x4`, and what follows from it without drawing.

use std::fmt;

use tessera_game::{Day, Mode};

use crate::subjects::NAMED;

/// Of each style, for a seed to pick from.
const SUBJECTS: usize = 3;
pub const MOODS: usize = 12;

/// A date's seed is this much more than its number, and so no seed that chance gives.
const FIRST_DAILY_SEED: u32 = 1_000_000;
/// 2 January 2027. Earlier dates left their subject to the seed.
const FIRST_DAY_BY_SUBJECT: u16 = 20_820;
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

    /// Those that chance may pick. On tiles, marbling looks the same shuffled as solved.
    pub fn all_for(mode: Mode) -> &'static [Self] {
        if mode == Mode::Jigsaw { &Self::ALL } else { &Self::ALL[..Self::Marble as usize] }
    }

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
    /// Its place among the [`NAMED`], unless the seed picks it.
    named_subject: Option<u8>,
}

impl Drawn {
    /// What a first visit shows on a tall and on a wide screen. `scripts/art` has drawn them beforehand.
    pub const FIRST: [Self; 2] = [Self::new(Style::Ink, 101, (3, 4)), Self::new(Style::Ink, 101, (4, 3))];

    pub const fn new(style: Style, seed: u32, shape: (u16, u16)) -> Self {
        Self { style, seed, shape, named_subject: None }
    }

    fn of_subject(place: usize, seed: u32, shape: (u16, u16)) -> Self {
        Self { style: NAMED[place].1, seed, shape, named_subject: Some(place as u8) }
    }

    pub fn parse(name: &str) -> Option<Self> {
        let (word, rest) = name.split_once('-')?;
        let (seed, shape) = rest.split_once('-')?;
        let (width, height) = shape.split_once('x')?;
        let shape: (u16, u16) = (width.parse().ok()?, height.parse().ok()?);
        let seed = seed.parse().ok()?;
        let by_style = Style::ALL
            .into_iter()
            .find(|style| style.key() == word)
            .map(|style| Self::new(style, seed, shape));
        let by_subject = NAMED
            .iter()
            .position(|subject| subject.0 == word)
            .map(|place| Self::of_subject(place, seed, shape));
        let is_playable = shape.0.min(shape.1) >= shape.0.max(shape.1).div_ceil(2).max(1);
        by_style.or(by_subject).filter(|_| is_playable)
    }

    /// One that `chance` picks, about as wide for its height as `aspect`.
    pub fn by_chance(style: Style, chance: u32, aspect: f64) -> Self {
        let ratio = aspect.min(1.0 / aspect);
        let error = |&(short, long): &(u16, u16)| {
            ((f64::from(short) / f64::from(long) - ratio).abs() * 1000.0) as u32
        };
        let (short, long) = SHAPES.into_iter().min_by_key(error).unwrap_or((1, 1));
        Self::new(style, chance % FIRST_DAILY_SEED, if aspect < 1.0 { (short, long) } else { (long, short) })
    }

    pub fn of_day(day: Day) -> Self {
        let (number, seed) = (usize::from(day.0), FIRST_DAILY_SEED + u32::from(day.0));
        match day.0.checked_sub(FIRST_DAY_BY_SUBJECT) {
            Some(since) => Self::of_subject(usize::from(since) % NAMED.len(), seed, (3, 4)),
            None => Self::new(Style::ALL[(number + number / 7 * 2) % 7], seed, (3, 4)),
        }
    }

    /// The date whose picture this is.
    pub fn day(self) -> Option<Day> {
        let day = Day(self.seed.checked_sub(FIRST_DAILY_SEED)?.try_into().ok()?);
        (Self::of_day(day) == self).then_some(day)
    }

    /// Which of its style's.
    pub fn subject(self) -> usize {
        self.named_subject.map_or(self.lot() % SUBJECTS, |place| NAMED[usize::from(place)].2.into())
    }

    /// Its subject's place in the list of titles: the three of each style, and then those that only a name gives.
    pub fn title(self) -> usize {
        match self.named_subject.filter(|_| self.subject() >= SUBJECTS) {
            Some(place) => Style::ALL.len() * SUBJECTS + usize::from(place),
            None => self.style as usize * SUBJECTS + self.subject(),
        }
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
        let word = self.named_subject.map_or(self.style.key(), |place| NAMED[usize::from(place)].0);
        write!(f, "{word}-{}-{}x{}", self.seed, self.shape.0, self.shape.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_a_style_a_seed_and_a_playable_shape() {
        for name in ["glass-81234-3x4", "map-4294967295-1x2", "ink-0-65535x32768", "owl-7-2x3"] {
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
    fn no_subject_returns_within_30_days_and_none_is_marbled() {
        for day in FIRST_DAY_BY_SUBJECT..FIRST_DAY_BY_SUBJECT + 1000 {
            let drawn = Drawn::of_day(Day(day));
            assert_ne!(drawn.style, Style::Marble);
            assert!(
                (day - 30..day).all(|earlier| Drawn::of_day(Day(earlier)).title() != drawn.title()),
                "{drawn}"
            );
        }
    }

    #[test]
    fn the_dates_before_that_keep_their_pictures() {
        let names = ["2026-12-31", "2027-01-01", "2027-01-02"]
            .map(|date| Drawn::of_day(Day::parse(date).unwrap()).to_string());
        assert_eq!(names, ["map-1020818-3x4", "marble-1020819-3x4", "butterfly-1020820-3x4"]);
    }

    #[test]
    fn chance_follows_the_screen_and_never_gives_a_dates_picture() {
        let drawn = [0.3, 0.62, 1.02, 1.52].map(|aspect| Drawn::by_chance(Style::Stars, 1_020_812, aspect));
        assert_eq!(drawn.map(|drawn| drawn.shape), [(1, 2), (3, 5), (1, 1), (3, 2)]);
        assert_eq!(Drawn::by_chance(Style::Mosaic, 1_020_812, 0.75).day(), None);
    }
}
