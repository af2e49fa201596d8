//! The result of every win, and what speed solvers make of them.

use std::fmt;

use super::{GridRecords, Records};
use crate::store::Documents;
use tessera_game::{Day, Grid, Millis, Mode};

const VERSION: &str = "1";
/// Well beyond any date or game, and far from overflowing a sum.
const LARGEST_NUMBER: u64 = 1 << 47;

/// Stored as one line: `1 slide 4x4 WHEN TIME MOVES COUNTS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub mode: Mode,
    pub grid: Grid,
    /// Milliseconds since 1970.
    pub when: u64,
    pub time: Millis,
    /// 0 where the first release did not keep them.
    pub moves: u32,
    /// Whether it was an unassisted first attempt at a random deal.
    pub counts: bool,
}

impl GameResult {
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_ascii_whitespace();
        words.next().filter(|&version| version == VERSION)?;
        let mode = Mode::parse(words.next()?)?;
        let grid = Grid::parse_any(words.next()?)?;
        let mut number = || words.next()?.parse().ok().filter(|&number| number < LARGEST_NUMBER);
        Some(Self {
            mode,
            grid,
            when: number()?,
            time: number()?,
            moves: number()?.try_into().ok()?,
            counts: number()? == 1,
        })
    }

    /// In the order of time.
    pub fn key(self) -> String {
        format!("{:015}-{}-{}", self.when, self.mode.key(), self.grid)
    }

    /// The clock starts with the first move, so a win in one has no time.
    pub fn is_timed(self) -> bool {
        self.counts && self.time > 0
    }

    /// In hundredths.
    pub fn moves_per_second(self) -> Option<u64> {
        (u64::from(self.moves) * 100_000).checked_div(self.time).filter(|_| self.moves > 0)
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mode, grid, when, time, moves, counts } = *self;
        write!(f, "{VERSION} {} {grid} {when} {time} {moves} {}", mode.key(), u8::from(counts))
    }
}

/// (current, best) averages of so many times in a row. A twentieth is left out at each end, and at least one.
pub(crate) fn averages(times: &[Millis], count: usize) -> Option<(Millis, Millis)> {
    let trimmed = count.div_ceil(20);
    let mut sorted = times.get(..count - 1)?.to_vec();
    sorted.sort_unstable();
    let all = times.windows(count).map(|window| {
        sorted.insert(sorted.partition_point(|&time| time < window[count - 1]), window[count - 1]);
        let average = mean(&sorted[trimmed..count - trimmed]).unwrap_or(0);
        sorted.remove(sorted.partition_point(|&time| time < window[0]));
        (average, average)
    });
    all.reduce(|(_, best), (current, _)| (current, best.min(current)))
}

pub(crate) fn mean(times: &[Millis]) -> Option<Millis> {
    let sum = times.iter().fold(times.len() as u64 / 2, |sum, &time| sum.saturating_add(time));
    sum.checked_div(times.len() as u64)
}

/// It has no text of a player's, so no spreadsheet can take a cell for a formula.
pub(crate) fn csv(results: &[GameResult]) -> String {
    let mut text = String::from("date_utc,mode,grid,seconds,moves,moves_per_second,counts\r\n");
    for &result @ GameResult { mode, grid, when, time, moves, counts } in results {
        let day = Day::at(when as i64, 0);
        let second = when / 1000 % 86_400;
        let clock = format!("{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60);
        let seconds = format!("{}.{:03}", time / 1000, time % 1000);
        let moves = if moves == 0 { String::new() } else { moves.to_string() };
        let rate = result.moves_per_second().map(|rate| format!("{}.{:02}", rate / 100, rate % 100));
        let rate = rate.unwrap_or_default();
        text += &format!("{day} {clock},{},{grid},{seconds},{moves},{rate},{counts}\r\n", mode.key());
    }
    text
}

impl Records {
    /// The times that the records themselves hold.
    pub(super) fn results(&self) -> impl Iterator<Item = GameResult> {
        self.tables.iter().flat_map(|&GridRecords { mode, grid, ref recent, .. }| {
            recent.iter().map(move |&(when, time)| GameResult {
                mode,
                grid,
                when,
                time,
                moves: 0,
                counts: true,
            })
        })
    }

    pub(super) fn has_struck(&self, GameResult { mode, grid, when, .. }: GameResult) -> bool {
        self.tables.iter().any(|table| (table.mode, table.grid) == (mode, grid) && table.is_struck(when))
    }
}

impl Documents {
    /// Deletes a result from the records, or brings it back. `all` are those of its mode and grid from then on.
    pub(crate) fn strike(&self, result: GameResult, is_struck: bool, all: &[GameResult]) {
        let hundredths = |result: &GameResult| result.time / 10 * 10;
        let timed = || all.iter().filter(|result| result.is_timed());
        let counted = all.iter().filter(|result| result.counts && result.moves > 0);
        // A result that does not count has set no best that a merge could bring back.
        let (time, moves) = if result.counts { (hundredths(&result), result.moves) } else { (0, 0) };
        self.change_records(|records| {
            let table = records.table(result.mode, result.grid);
            table.recent.retain(|recent| recent.0 != result.when);
            table.struck.retain(|struck| struck.0 != result.when);
            if is_struck {
                table.struck.push((result.when, time, moves));
            }
            for recent in timed().rev().take(GridRecords::RECENT_TIMES) {
                table.add_time(recent.when, hundredths(recent));
            }
            // A best that is older than the list stays.
            let best = table.best_time.filter(|&best| best != time);
            let fewest = table.fewest_moves.filter(|&fewest| fewest != moves);
            table.best_time = timed().map(hundredths).chain(best).min();
            table.fewest_moves = counted.map(|result| result.moves).chain(fewest).min();
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{GameId, Session, history};
    use crate::testing::{Disk, grid};
    use tessera_game::Origin;
    use tessera_solver::testing::wandering;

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
    fn a_row_is_a_line_in_storage_and_in_a_spreadsheet() {
        let row = GameResult::parse("1 slide 4x4 1798279200500 12345 80 1\r").unwrap();
        assert_eq!(GameResult::parse(&row.to_string()), Some(row));
        assert!(csv(&[row]).ends_with("\r\n2026-12-26 10:00:00,slide,4x4,12.345,80,6.48,true\r\n"));
        assert_eq!(
            [
                GameResult::parse("2 slide 4x4 1 1 1 1"),
                GameResult::parse("1 slide 4x4 1 -1 1 1"),
                GameResult::parse("")
            ],
            [None; 3]
        );
    }

    #[test]
    fn a_deleted_best_gives_way_to_the_next_and_no_backup_brings_it_back() {
        let documents = Disk::default().open_tab();
        for (actions, when) in [(30, 1), (3, 2), (60, 3)] {
            let game = wandering(Mode::SWAP, grid(3, 3), 1, actions);
            documents.record_win(
                &Session::new(GameId(when), game, Default::default(), Origin::Random, when),
                None,
            );
        }
        let won = history::waiting_games(&documents);
        let rows: Vec<_> = won.iter().map(|won| won.result()).collect();
        let backup = documents.records();
        assert_eq!(won.iter().map(|won| won.is_best).collect::<Vec<_>>(), [true, true, false]);
        assert_eq!(won[2].game.clone().into_session(|_| None).unwrap().game.moves(), rows[2].moves);
        documents.strike(rows[1], true, &[rows[0], rows[2]]);
        documents.merge_records(&backup);
        let table = &documents.records().tables[0];
        assert_eq!(
            (table.best_time, table.fewest_moves, table.recent.len()),
            (Some(rows[0].time / 10 * 10), Some(rows[0].moves), 2)
        );
        documents.strike(rows[1], false, &rows);
        assert_eq!(documents.records(), backup);
    }
}
