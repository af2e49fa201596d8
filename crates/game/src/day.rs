//! Dates, and the daily puzzle of each.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::Date;

use super::{Difficulty, Grid, Mode, Puzzle};

/// The Julian day of 1 January 1970.
const EPOCH: i32 = 2_440_588;
/// Of the Line Islands, where each date begins.
const EARLIEST_ZONE: i64 = -14 * 60;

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

    /// The latest date that it is anywhere on Earth.
    pub fn latest_at(millis_since_1970: i64) -> Self {
        Self::at(millis_since_1970, EARLIEST_ZONE)
    }

    /// From `2027-01-04`.
    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let year = year.parse::<u16>().ok()?;
        let month = month.parse::<u8>().ok()?.try_into().ok()?;
        let date = Date::from_calendar_date(year.into(), month, day.parse().ok()?).ok()?;
        (date.to_julian_day() - EPOCH).try_into().ok().map(Self)
    }

    fn date(self) -> Date {
        Date::from_julian_day(EPOCH + i32::from(self.0)).unwrap_or(Date::MIN)
    }

    /// From 1.
    pub fn of_month(self) -> u16 {
        self.date().day().into()
    }

    /// From Monday as 0.
    pub fn of_week(self) -> u16 {
        self.date().weekday().number_days_from_monday().into()
    }

    /// Every date of its month.
    pub fn month(self) -> std::ops::RangeInclusive<u16> {
        let first = self.0 - (self.of_month() - 1);
        let date = self.date();
        first..=first.saturating_add(u16::from(date.month().length(date.year())) - 1)
    }

    pub fn puzzle(self) -> Puzzle {
        let find =
            |mode: Mode| Some((mode, mode.info().dailies.iter().find(|daily| daily.0 == self.0 % 7)?.1));
        let (mode, side) = Mode::ALL.into_iter().find_map(find).unwrap_or_default();
        Puzzle::seeded(mode, Grid::clamped(side, side), self.0.into())
    }

    /// Its puzzle, or in another mode a deal of medium size.
    pub fn puzzle_in(self, mode: Mode) -> Puzzle {
        // Links depend on it, and a jigsaw's Medium need not be square.
        let grid = if mode == Mode::Jigsaw { Grid::new(7, 7) } else { Difficulty::Medium.grid(mode) };
        let other = grid.filter(|_| mode != self.puzzle().mode());
        other.map_or(self.puzzle(), |grid| Puzzle::seeded(mode, grid, self.0.into()))
    }

    /// The picture that it had in the gallery, before each date had one of its own.
    pub fn picture_index(self) -> usize {
        usize::from(self.0) * 5 % 12
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.date().to_calendar_date();
        write!(f, "{}-{:02}-{day:02}", year as u16, month as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_the_local_date() {
        let christmas_2026 = 20_812 * Day::MILLIS;
        let hour = 3_600_000;
        assert_eq!(Day::at(christmas_2026, 0), Day(20_812));
        assert_eq!(Day::at(christmas_2026 - 1, 0), Day(20_811));
        assert_eq!(Day::at(christmas_2026 - 13 * hour, -13 * 60), Day(20_812));
        assert_eq!(Day::at(christmas_2026 + 31 * hour, 8 * 60), Day(20_812));
    }

    #[test]
    fn a_date_keeps_its_puzzle() {
        assert_eq!(Day(20_812).puzzle(), Puzzle::seeded(Mode::SWAP, Grid::clamped(6, 6), 20_812));
        assert_eq!([20_812, 20_813].map(|day| Day(day).picture_index()), [8, 1]);
    }

    #[test]
    fn dates_are_read_as_they_are_written() {
        assert_eq!(Day(20_812).to_string(), "2026-12-25");
        assert!((0..=u16::MAX).map(Day).all(|day| Day::parse(&day.to_string()) == Some(day)));
        for text in ["2027-02-29", "2027-13-01", "1969-12-31", "9999-01-01", "27-01-04", "2027-01", "today"] {
            assert_eq!(Day::parse(text), None, "{text}");
        }
        assert_eq!((Day(20_812).month(), Day(20_812).of_week()), (20_788..=20_818, 4));
    }
}
