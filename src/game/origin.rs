//! Where a game comes from: chance, a link, a level or the calendar.

use serde::{Deserialize, Serialize};

use super::{Grid, Mode, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// The first attempt at a deal that nobody has seen. Only this can set a record.
    Random,
    /// A deal from a link, or one played again.
    Given,
    Level(Level),
    Daily(Day),
}

/// Sliding is much the harder, so its grids come later than swap grids of the same size.
#[rustfmt::skip]
const LEVELS: [(Mode, u32, u32); 24] = {
    use Mode::{Slide, Swap};
    [
        (Swap, 2, 2), (Swap, 3, 2), (Swap, 3, 3), (Slide, 3, 2), (Swap, 4, 3), (Swap, 4, 4), (Slide, 4, 2), (Swap, 5, 4),
        (Slide, 3, 3), (Swap, 5, 5), (Swap, 6, 5), (Slide, 4, 3), (Swap, 6, 6), (Swap, 7, 6), (Slide, 4, 4), (Swap, 7, 7),
        (Slide, 5, 4), (Swap, 8, 7), (Swap, 8, 8), (Slide, 5, 5), (Swap, 9, 9), (Slide, 6, 5), (Swap, 10, 10), (Slide, 6, 6),
    ]
};

/// From this seed on, every level is well shuffled.
const FIRST_LEVEL_SEED: u32 = 122;

/// Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level(u8);

impl Level {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LEVELS.len() as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0).min(LEVELS.len() - 1)
    }

    /// As players count.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.number())
    }

    /// The same deal for everyone, so that stars compare.
    pub fn puzzle(self) -> Puzzle {
        let (mode, cols, rows) = LEVELS[self.index()];
        Puzzle::seeded(mode, Grid::clamped(cols, rows), FIRST_LEVEL_SEED + self.index() as u32)
    }
}

/// A date on the player's own calendar, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u16);

impl Day {
    pub const MILLIS: i64 = 86_400_000;

    /// From the time in UTC and the zone's offset at that moment, so days of 23 or 25 hours are one day.
    pub fn at(millis_since_1970: i64, minutes_behind_utc: i64) -> Self {
        Self(
            (millis_since_1970 - minutes_behind_utc * 60_000)
                .div_euclid(Self::MILLIS)
                .clamp(0, u16::MAX.into()) as u16,
        )
    }

    pub fn puzzle(self) -> Puzzle {
        use Mode::{Slide, Swap};
        // From Thursday, which day 0 was.
        const WEEK: [(Mode, u32); 7] =
            [(Slide, 3), (Swap, 6), (Slide, 4), (Swap, 7), (Swap, 4), (Slide, 3), (Swap, 5)];
        let (mode, side) = WEEK[usize::from(self.0 % 7)];
        Puzzle::seeded(mode, Grid::clamped(side, side), self.0.into())
    }

    /// Of the first twelve in the gallery, so that a larger gallery changes no date's picture.
    pub fn picture_index(self) -> usize {
        usize::from(self.0) * 5 % 12
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_grow_in_each_mode() {
        assert_eq!(Level::all().count(), 24);
        for mode in Mode::ALL {
            let sizes: Vec<_> = Level::all()
                .map(Level::puzzle)
                .filter(|puzzle| puzzle.mode() == mode)
                .map(|puzzle| puzzle.grid().size())
                .collect();
            assert!(sizes.len() >= 8 && sizes.is_sorted_by(|a, b| a < b), "{sizes:?}");
        }
        assert_eq!((Level(0).next(), Level(23).next()), (Some(Level(1)), None));
    }

    #[test]
    fn no_level_is_nearly_solved() {
        for puzzle in Level::all().map(Level::puzzle) {
            assert!(puzzle.start().exchanges_needed() * 3 >= puzzle.grid().size() * 2, "{puzzle:?}");
        }
    }

    #[test]
    fn a_day_is_the_local_date() {
        let (christmas_2026, hour) = (20_812 * Day::MILLIS, 3_600_000);
        assert_eq!(Day::at(christmas_2026, 0), Day(20_812));
        assert_eq!(Day::at(christmas_2026 - 1, 0), Day(20_811));
        assert_eq!(Day::at(christmas_2026 - 13 * hour, -13 * 60), Day(20_812));
        assert_eq!(Day::at(christmas_2026 + 31 * hour, 8 * 60), Day(20_812));
    }

    #[test]
    fn a_date_keeps_its_puzzle() {
        assert_eq!(Day(20_812).puzzle(), Puzzle::seeded(Mode::Swap, Grid::clamped(6, 6), 20_812));
        assert_eq!([20_812, 20_813].map(|day| Day(day).picture_index()), [8, 1]);
    }
}
