//! The dates whose daily puzzle has been won.

use serde::{Deserialize, Serialize};

use crate::game::Day;

const MOST_RUNS: usize = 200;

/// Dates and not a counter, so no order of wins, change of clock or merge can spoil a streak.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Days {
    /// (first, last) of each unbroken run, in order.
    runs: Vec<(Day, Day)>,
    pub longest: u32,
}

fn length((first, last): (Day, Day)) -> u32 {
    u32::from(last.0.saturating_sub(first.0)) + 1
}

fn touches((first, last): (Day, Day), from: Day, to: Day) -> bool {
    first.0 <= to.0.saturating_add(1) && from.0 <= last.0.saturating_add(1)
}

impl Days {
    pub fn contains(&self, day: Day) -> bool {
        self.runs.iter().any(|&(first, last)| (first..=last).contains(&day))
    }

    /// A streak lives until today has been missed. After a flight west it may end tomorrow.
    pub fn streak(&self, today: Day) -> u32 {
        self.runs.iter().filter(|&&run| touches(run, today, today)).map(|&run| length(run)).max().unwrap_or(0)
    }

    pub(super) fn add(&mut self, from: Day, to: Day) {
        let mut joined = (from, to);
        self.runs.retain(|&run| {
            let is_joined = touches(run, from, to);
            if is_joined {
                joined = (joined.0.min(run.0), joined.1.max(run.1));
            }
            !is_joined
        });
        self.runs.insert(self.runs.partition_point(|&run| run < joined), joined);
        self.runs.drain(..self.runs.len().saturating_sub(MOST_RUNS));
        self.longest = self.longest.max(length(joined));
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.runs.iter().for_each(|&(first, last)| self.add(first, last));
        self.longest = self.longest.max(other.longest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn won(days: &[u16]) -> Days {
        let mut won = Days::default();
        days.iter().for_each(|&day| won.add(Day(day), Day(day)));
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
    fn merging_joins_runs_and_keeps_the_longest() {
        let mut days = won(&[1, 2, 9]);
        days.merge(&won(&[3, 4]));
        assert_eq!((days.longest, days.streak(Day(10)), days.contains(Day(5))), (4, 1, false));
    }
}
