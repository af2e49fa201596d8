//! The result of every win, and what speed solvers make of them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::store::{GameId, Session};
use tessera_game::{Category, Cut, Day, Grid, Millis, Mode};

/// Well beyond any date or game, and far from overflowing a sum.
pub(super) const LARGEST_NUMBER: u64 = (1 << 47) - 1;

/// Stored as one line: `2 slide 4x4 WHEN TIME MOVES COUNTS ASSISTED TURNED ATTEMPT CUT`, without a cut that is the
/// usual one. Version 1 ends with `COUNTS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameResult {
    pub mode: Mode,
    pub grid: Grid,
    pub is_turned: bool,
    pub cut: Cut,
    /// Milliseconds since 1970.
    pub when: u64,
    pub time: Millis,
    /// 0 where the first release did not keep them.
    pub moves: u32,
    /// Whether it was an unassisted first attempt at a random deal.
    pub counts: bool,
    /// Whether it is known to have had hints or Solve.
    pub is_assisted: bool,
    /// `None` if it was won before version 3 of the records.
    pub attempt: Option<GameId>,
}

/// Tells one win from every other, and sorts in the order of time.
pub type ResultId = (u64, Mode, u16, u16, Option<GameId>);

impl GameResult {
    pub(super) fn of(session: &Session, when: u64, counts: bool) -> Self {
        let game = &session.game;
        Self {
            mode: game.mode(),
            grid: game.grid(),
            is_turned: game.puzzle().is_turned(),
            cut: game.puzzle().cut(),
            when: when.min(LARGEST_NUMBER),
            time: game.elapsed(0).min(LARGEST_NUMBER),
            moves: game.moves(),
            counts,
            is_assisted: game.assistance.any(),
            attempt: Some(session.attempt),
        }
    }

    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_ascii_whitespace();
        let version = words.next().filter(|version| ["1", "2"].contains(version))?;
        let mode = Mode::parse(words.next()?)?;
        let grid = Grid::parse_any(words.next()?)?;
        let mut number = || words.next()?.parse().ok().filter(|&number| number <= LARGEST_NUMBER);
        Some(Self {
            mode,
            grid,
            when: number()?,
            time: number()?,
            moves: number()?.try_into().ok()?,
            counts: number()? == 1,
            is_assisted: version != "1" && number()? == 1,
            is_turned: version != "1" && number()? == 1,

            attempt: words.next().and_then(GameId::parse),
            cut: words.next().map_or(Some(Cut::default()), Cut::parse)?,
        })
    }

    pub fn id(&self) -> ResultId {
        (self.when, self.mode, self.grid.cols(), self.grid.rows(), self.attempt)
    }

    /// Its [`Self::id`] as the database has it.
    pub fn key(self) -> String {
        let attempt = self.attempt.map(|attempt| format!("-{attempt}")).unwrap_or_default();
        format!("{:015}-{}-{}{attempt}", self.when, self.mode.key(), self.grid)
    }

    pub fn category(self) -> Category {
        Category::new(self.mode, self.grid, self.is_turned, self.cut)
    }

    /// The clock starts with the first move, so a win in one has no time.
    pub fn is_timed(self) -> bool {
        self.counts && self.time > 0
    }

    /// In hundredths.
    pub fn moves_per_second(self) -> Option<u64> {
        (u64::from(self.moves) * 100_000).checked_div(self.time).filter(|_| self.moves > 0)
    }

    /// Earlier releases kept one win in up to three places, each with more about it than the last.
    pub(super) fn detail(self) -> u8 {
        u8::from(self.moves > 0) + u8::from(self.is_turned || self.is_assisted)
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mode, grid, when, time, moves, .. } = *self;
        let [counts, assisted, turned] = [self.counts, self.is_assisted, self.is_turned].map(u8::from);
        write!(f, "2 {} {grid} {when} {time} {moves} {counts} {assisted} {turned}", mode.key())?;
        match self.attempt {
            Some(attempt) if self.cut.is_usual() => write!(f, " {attempt}"),
            Some(attempt) => write!(f, " {attempt} {}", self.cut.key()),
            None => Ok(()),
        }
    }
}

impl From<GameResult> for String {
    fn from(result: GameResult) -> Self {
        result.to_string()
    }
}

impl TryFrom<String> for GameResult {
    type Error = &'static str;

    fn try_from(line: String) -> Result<Self, Self::Error> {
        Self::parse(&line).ok_or("not a result")
    }
}

/// The earliest first, and each win once, in the most detail that any copy has.
pub(super) fn in_order(results: impl IntoIterator<Item = GameResult>) -> Vec<GameResult> {
    let mut results = Vec::from_iter(results);
    results.sort_by_key(|result| (result.id(), std::cmp::Reverse(result.detail())));
    results.dedup_by_key(|result| result.id());
    results
}

/// The copy of a result among some that are [`in_order`].
pub(super) fn find(results: &[GameResult], result: GameResult) -> Option<GameResult> {
    results.binary_search_by_key(&result.id(), GameResult::id).ok().map(|at| results[at])
}

/// (current, best) averages of so many times in a row. A twentieth is left out at each end, and at least one.
pub(crate) fn averages(times: &[Millis], count: usize) -> Option<(Millis, Millis)> {
    let trimmed = count.div_ceil(20);
    let insert =
        |sorted: &mut Vec<Millis>, new| sorted.insert(sorted.partition_point(|&time| time < new), new);
    let mut sorted = Vec::new();
    for &time in times.get(..count - 1)? {
        insert(&mut sorted, time);
    }
    let mut found: Option<(Millis, Millis)> = None;
    for window in times.windows(count) {
        insert(&mut sorted, window[count - 1]);
        let average = mean(&sorted[trimmed..count - trimmed])?;
        sorted.remove(sorted.partition_point(|&time| time < window[0]));
        found = Some((average, found.map_or(average, |(_, best)| best.min(average))));
    }
    found
}

/// To the nearest whole number.
pub(crate) fn mean(times: &[Millis]) -> Option<Millis> {
    let sum = times.iter().fold(times.len() as u64 / 2, |sum, &time| sum.saturating_add(time));
    sum.checked_div(times.len() as u64)
}

/// Every number is whole, since a decimal point marks thousands in many locales. What is not known is left empty.
/// It has no text of a player's, so no spreadsheet can take a cell for a formula.
pub(crate) fn csv(results: &[GameResult]) -> String {
    let mut text =
        String::from("date_utc,mode,grid,turned,milliseconds,moves,moves_per_minute,counts,assisted,cut\r\n");
    let cell = |number: Option<u64>| number.map(|number| number.to_string()).unwrap_or_default();
    for result in results {
        let second = result.when / 1000 % 86_400;
        let day = Day::at(result.when as i64, 0);
        let moves = Some(u64::from(result.moves)).filter(|&moves| moves > 0);
        let is_help_known = result.attempt.is_some() || result.counts || result.is_assisted;
        let cells = [
            format!("{day} {:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60),
            result.mode.key().into(),
            result.grid.to_string(),
            cell(Some(result.is_turned.into())),
            cell(Some(result.time)),
            cell(moves),
            cell(moves.and_then(|moves| (moves * 60_000).checked_div(result.time))),
            cell(Some(result.counts.into())),
            cell(is_help_known.then_some(result.is_assisted.into())),
            if result.mode == Mode::Jigsaw { result.cut.key() } else { "" }.into(),
        ];
        text += &cells.join(",");
        text += "\r\n";
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn averages_are_trimmed_as_cubers_do() {
        assert_eq!(averages(&[9000, 1000, 2000, 3000, 4001, 50_000], 5), Some((3000, 3000)));
        assert_eq!(averages(&[1, 2, 3, 4, 5, 60, 70], 5), Some((23, 3)));
        assert_eq!((averages(&[1, 2, 3, 4], 5), averages(&[], 5)), (None, None));
        for (count, trimmed) in [(12, 1), (50, 3), (100, 5)] {
            let times =
                |slow: usize| (0..count).map(|at| if at < slow { 1_000_000 } else { 10 }).collect::<Vec<_>>();
            assert!(
                averages(&times(trimmed), count) == Some((10, 10))
                    && averages(&times(trimmed + 1), count) > Some((10, 10))
            );
        }
    }

    #[test]
    fn a_result_is_a_line_in_storage_and_whole_numbers_in_a_spreadsheet() {
        for (line, row) in [
            ("1 slide 4x4 1798279200500 4643 80 1\r", "slide,4x4,0,4643,80,1033,1,0,"),
            ("1 slide 4x4 1798279200500 4643 0 0", "slide,4x4,0,4643,,,0,,"),
            (
                "2 jigsaw 3x4 1798279200500 60000 12 0 1 1 00000000000000ff",
                "jigsaw,3x4,1,60000,12,12,0,1,classic",
            ),
            (
                "2 jigsaw 3x4 1798279200500 60000 12 1 0 0 00000000000000ff wild",
                "jigsaw,3x4,0,60000,12,12,1,0,wild",
            ),
        ] {
            let result = GameResult::parse(line).unwrap();
            assert_eq!(GameResult::parse(&result.to_string()), Some(result));
            assert!(csv(&[result]).ends_with(&format!("\r\n2026-12-26 10:00:00,{row}\r\n")), "{line}");
        }
        for line in ["3 slide 4x4 1 1 1 1 0 0", "2 slide 4x4 1 1 1 1", "1 slide 4x4 1 -1 1 1", ""] {
            assert_eq!(GameResult::parse(line), None, "{line}");
        }
    }
}
