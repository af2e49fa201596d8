//! The dates whose daily puzzle has been won.

use serde::{Deserialize, Serialize};

use tessera_game::{Day, Millis, Mode};

/// A clock put forward by this many minutes has crossed the date line, or half the world.
const LONG_FLIGHT: i32 = 12 * 60;

/// Dates and not a counter, so no order of wins, change of clock or merge can spoil a streak.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Days {
    /// (first, last) of each unbroken run, in order.
    runs: Vec<(Day, Day)>,
    pub longest: u32,
    /// Dates within a run that a flight left the player no time for, in order.
    #[serde(default)]
    skipped: Vec<Day>,
    /// The latest date won, and how many minutes the player was behind UTC then.
    #[serde(default)]
    latest: Option<(Day, i16)>,
    /// The best of each date, in order. Only a deal that everyone gets has one, and none of the first release's.
    #[serde(default)]
    results: Vec<DayResult>,
    /// Dates in order that were won on their own picture, and have no result to show it.
    #[serde(default)]
    without_result: Vec<Day>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredDayResult", into = "StoredDayResult")]
pub struct DayResult {
    pub day: Day,
    pub mode: Mode,
    pub stars: u8,
    /// `None` in relaxed play.
    pub time: Option<Millis>,
    pub moves: u32,
    pub is_assisted: bool,
}

/// There is one for every day, so it is stored without the names of its fields.
#[derive(Serialize, Deserialize)]
struct StoredDayResult(Day, Mode, u8, Option<Millis>, u32, #[serde(default)] bool);

impl From<StoredDayResult> for DayResult {
    fn from(StoredDayResult(day, mode, stars, time, moves, is_assisted): StoredDayResult) -> Self {
        let time = time.map(|time| time.min(u32::MAX.into()));
        Self { day, mode, stars: stars.min(3), time, moves, is_assisted }
    }
}

impl From<DayResult> for StoredDayResult {
    fn from(DayResult { day, mode, stars, time, moves, is_assisted }: DayResult) -> Self {
        Self(day, mode, stars, time, moves, is_assisted)
    }
}

impl DayResult {
    /// The best is the least. The date's own mode comes before any other, and a win without help before one with.
    fn rank(self) -> impl Ord {
        let is_other_mode = self.mode != self.day.puzzle().mode();
        (is_other_mode, self.is_assisted, 3 - self.stars, self.time.unwrap_or(Millis::MAX))
    }
}

fn insert_in_order(days: &mut Vec<Day>, day: Day) {
    if let Err(at) = days.binary_search(&day) {
        days.insert(at, day);
    }
}

fn touches((first, last): (Day, Day), from: Day, to: Day) -> bool {
    first.0 <= to.0.saturating_add(1) && from.0 <= last.0.saturating_add(1)
}

impl Days {
    pub fn contains(&self, day: Day) -> bool {
        let run = self.runs.get(self.runs.partition_point(|&(_, last)| last < day));
        run.is_some_and(|&(first, _)| first <= day) && self.skipped.binary_search(&day).is_err()
    }

    /// A streak lives until today has been missed. After a flight west it may end tomorrow.
    pub fn streak(&self, today: Day) -> u32 {
        self.runs
            .iter()
            .filter(|&&run| touches(run, today, today))
            .map(|&run| self.length(run))
            .max()
            .unwrap_or(0)
    }

    /// As [`Self::streak`], for a player who is now this many minutes behind UTC.
    pub(crate) fn streak_at(&self, today: Day, zone: i16) -> u32 {
        self.streak(today).max(self.flown_over(today, zone).map_or(0, |skipped| self.streak(skipped)))
    }

    /// Yesterday, if it was lost to a flight since the last win.
    fn flown_over(&self, today: Day, zone: i16) -> Option<Day> {
        let (won, zone_then) = self.latest?;
        let has_flown = i32::from(zone_then) - i32::from(zone) >= LONG_FLIGHT;
        (has_flown && today.0.checked_sub(won.0) == Some(2)).then(|| Day(today.0 - 1))
    }

    /// One win alone, as it would follow these.
    pub(super) fn of_win(&self, day: Day, zone: Option<i16>) -> Self {
        let skipped = zone.and_then(|zone| self.flown_over(day, zone));
        let runs = vec![(skipped.unwrap_or(day), day)];
        Self {
            runs,
            longest: 1,
            skipped: skipped.into_iter().collect(),
            latest: zone.map(|zone| (day, zone)),
            results: Vec::new(),
            without_result: vec![day],
        }
    }

    pub(crate) fn results(&self) -> &[DayResult] {
        &self.results
    }

    pub(crate) fn result(&self, day: Day) -> Option<DayResult> {
        self.results.binary_search_by_key(&day, |result| result.day).ok().map(|at| self.results[at])
    }

    /// The first release had a picture of the gallery for each date.
    pub(crate) fn was_won_in_first_release(&self, day: Day) -> bool {
        self.contains(day) && self.result(day).is_none() && !self.without_result.contains(&day)
    }

    pub(super) fn add_result(&mut self, new: DayResult) {
        if let Ok(at) = self.without_result.binary_search(&new.day) {
            self.without_result.remove(at);
        }
        let at = self.results.partition_point(|result| result.day < new.day);
        match self.results.get_mut(at).filter(|old| old.day == new.day) {
            Some(old) if new.rank() < old.rank() => *old = new,
            Some(_) => {}
            None => self.results.insert(at, new),
        }
    }

    fn length(&self, (first, last): (Day, Day)) -> u32 {
        let from_first = &self.skipped[self.skipped.partition_point(|&day| day < first)..];
        let skipped = from_first.partition_point(|&day| day <= last);
        (u32::from(last.0.saturating_sub(first.0)) + 1).saturating_sub(skipped as u32)
    }

    fn add(&mut self, from: Day, to: Day) {
        let start = self.runs.partition_point(|&(_, last)| last.0.saturating_add(1) < from.0);
        let touched = self.runs[start..].iter().take_while(|&&run| touches(run, from, to)).count();
        let mut joined = (from, to);
        for (first, last) in self.runs.drain(start..start + touched) {
            joined = (joined.0.min(first), joined.1.max(last));
        }
        self.runs.insert(start, joined);
        self.longest = self.longest.max(self.length(joined));
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for &day in &other.skipped {
            if !self.contains(day) {
                insert_in_order(&mut self.skipped, day);
            }
        }
        self.latest = self.latest.max(other.latest);
        for &(first, last) in other.runs.iter().filter(|(first, last)| first <= last) {
            self.add(first, last);
        }
        for &result in &other.results {
            self.add_result(result);
        }
        for &day in &other.without_result {
            if self.result(day).is_none() {
                insert_in_order(&mut self.without_result, day);
            }
        }
        self.longest = self.longest.max(other.longest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn won(days: &[u16]) -> Days {
        let mut won = Days::default();
        for &day in days {
            won.add(Day(day), Day(day));
        }
        won
    }

    #[test]
    fn a_streak_survives_until_a_whole_day_is_missed() {
        assert_eq!([12, 13, 14].map(|today| won(&[10, 11, 11, 12]).streak(Day(today))), [3, 3, 0]);
    }

    #[test]
    fn a_clock_that_goes_back_or_leaps_ahead_spoils_nothing() {
        assert_eq!(won(&[10, 12, 11]).streak(Day(11)), 3);
        assert_eq!(won(&[10, 900, 11]).streak(Day(12)), 2);
    }

    #[test]
    fn no_date_is_forgotten_however_often_a_streak_is_broken() {
        let every_other: Vec<u16> = (0..2000).step_by(2).collect();
        let days = won(&every_other);
        assert!(every_other.iter().all(|&day| days.contains(Day(day)) && !days.contains(Day(day + 1))));
    }

    #[test]
    fn merging_joins_runs_and_keeps_the_longest() {
        let mut days = won(&[1, 2, 9]);
        days.merge(&won(&[3, 4]));
        assert_eq!((days.longest, days.streak(Day(10)), days.contains(Day(5))), (4, 1, false));
    }

    #[test]
    fn a_date_lost_to_a_flight_over_the_date_line_ends_no_streak_and_adds_nothing_to_it() {
        let [los_angeles, london, sydney] = [480, 0, -660];
        let mut days = won(&[8, 9]);
        days.merge(&days.of_win(Day(10), Some(los_angeles)));
        assert_eq!(
            [(12, sydney), (12, london), (13, sydney)].map(|(day, zone)| days.streak_at(Day(day), zone)),
            [3, 0, 0]
        );
        days.merge(&days.of_win(Day(12), Some(sydney)));
        assert_eq!((days.streak(Day(13)), days.longest, days.contains(Day(11))), (4, 4, false));
        assert_eq!(days.streak_at(Day(14), sydney), 0);
    }
}
