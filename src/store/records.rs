//! Best times, level stars and daily streaks. All of it is bounded, and merges without double counting.

use serde::{Deserialize, Serialize};

use super::days::Days;
use super::{Document, Session, Shelf};
use crate::game::{Grid, Level, Millis, Mode, Origin, Score};
use crate::picture::Fingerprint;

const KEY: &str = "records";

/// More than the games that storage keeps, so any game that can be won again is among them.
const REMEMBERED_WINS: usize = 64;

/// How a game ended. It is worked out once, and saved with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub score: Score,
    pub best_time: bool,
    pub fewest_moves: bool,
}

/// The records of one mode and grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub mode: Mode,
    pub grid: Grid,
    /// Games won on each device. Counted apart, they can be imported twice and still add up.
    wins: Vec<(Fingerprint, u32)>,
    pub best_time: Option<Millis>,
    pub fewest_moves: Option<u32>,
    /// (when, time) of the latest games that counted, the oldest first.
    recent: Vec<(u64, Millis)>,
}

impl Table {
    /// How many times are kept.
    pub const RECENT_TIMES: usize = 24;

    pub fn games(&self) -> u64 {
        self.wins.iter().map(|&(_, count)| u64::from(count)).sum()
    }

    pub fn recent_times(&self) -> Vec<Millis> {
        self.recent.iter().map(|&(_, time)| time).collect()
    }

    /// As speed solvers count: the mean of the last `count` times without their best and worst.
    pub fn average_of(&self, count: usize) -> Option<Millis> {
        let times = self.recent_times();
        let times = times.get(times.len().checked_sub(count)?..)?;
        let sum = times.iter().fold(0, |sum: Millis, &time| sum.saturating_add(time));
        let (kept, counted) =
            (sum.checked_sub(*times.iter().min()?)?.checked_sub(*times.iter().max()?)?, count as u64 - 2);
        Some(kept.saturating_add(counted * 5) / (counted * 10) * 10)
    }

    fn wins_on(&mut self, device: Fingerprint) -> &mut u32 {
        &mut entry(&mut self.wins, |&(other, _)| other == device, (device, 0)).1
    }

    fn add_time(&mut self, when: u64, time: Millis) {
        if !self.recent.contains(&(when, time)) {
            self.recent.insert(self.recent.partition_point(|&(other, _)| other <= when), (when, time));
            self.recent.drain(..self.recent.len().saturating_sub(Self::RECENT_TIMES));
        }
    }
}

/// The item that matches, which is added if there is none.
fn entry<T>(items: &mut Vec<T>, matches: impl Fn(&T) -> bool, new: T) -> &mut T {
    let at = items.iter().position(matches).unwrap_or(items.len());
    if at == items.len() {
        items.push(new);
    }
    &mut items[at]
}

/// Returns whether `value` is a new best.
fn improve<T: PartialOrd + Copy>(best: &mut Option<T>, value: Option<T>) -> bool {
    let is_better = value.is_some_and(|value| best.is_none_or(|best| value < best));
    if is_better {
        *best = value;
    }
    is_better
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub tables: Vec<Table>,
    pub daily: Days,
    /// The most stars won at each level.
    levels: Vec<u8>,
    /// Named after the first game won here.
    device: Option<Fingerprint>,
    last_wins: Vec<Fingerprint>,
}

impl Document for Records {
    const VERSION: u32 = 1;
}

impl Records {
    /// 0 if the level has not been won.
    pub fn stars(&self, level: Level) -> u8 {
        self.levels.get(level.index()).map_or(0, |&stars| stars.min(3))
    }

    pub fn is_unlocked(&self, level: Level) -> bool {
        level.index() <= self.levels.len()
    }

    /// Does nothing for an attempt that is on record already.
    fn add_win(&mut self, session: &Session, score: Score) -> Outcome {
        let mut outcome = Outcome { score, best_time: false, fewest_moves: false };
        if self.last_wins.contains(&session.attempt) {
            return outcome;
        }
        self.last_wins.insert(0, session.attempt);
        self.last_wins.truncate(REMEMBERED_WINS);
        match session.origin {
            Origin::Level(level) => self.add_stars(level.index(), score.stars),
            Origin::Daily(day) => self.daily.add(day, day),
            Origin::Random | Origin::Given => {}
        }
        let (device, game) = (*self.device.get_or_insert(session.attempt), &session.game);
        let table = self.table(game.puzzle().mode(), game.puzzle().grid());
        let wins = table.wins_on(device);
        *wins = wins.saturating_add(1);
        if session.origin == Origin::Random && !game.assistance.any() {
            let time = game.elapsed(0) / 10 * 10;
            outcome.best_time = improve(&mut table.best_time, Some(time));
            outcome.fewest_moves = improve(&mut table.fewest_moves, Some(game.moves()));
            // After the last one, even if the clock has been set back.
            let after_last = table.recent.last().map_or(0, |&(when, _)| when.saturating_add(1));
            table.add_time(session.played_at.max(after_last), time);
        }
        outcome
    }

    fn add_stars(&mut self, index: usize, stars: u8) {
        self.levels.resize(self.levels.len().max(index + 1), 0);
        self.levels[index] = self.levels[index].max(stars);
    }

    fn table(&mut self, mode: Mode, grid: Grid) -> &mut Table {
        let new =
            Table { mode, grid, wins: Vec::new(), best_time: None, fewest_moves: None, recent: Vec::new() };
        entry(&mut self.tables, |table| (table.mode, table.grid) == (mode, grid), new)
    }

    pub fn merge(&mut self, other: &Self) {
        for theirs in &other.tables {
            let ours = self.table(theirs.mode, theirs.grid);
            for &(device, count) in &theirs.wins {
                let wins = ours.wins_on(device);
                *wins = count.max(*wins);
            }
            improve(&mut ours.best_time, theirs.best_time);
            improve(&mut ours.fewest_moves, theirs.fewest_moves);
            theirs.recent.iter().for_each(|&(when, time)| ours.add_time(when, time));
        }
        Level::all().zip(&other.levels).for_each(|(level, &stars)| self.add_stars(level.index(), stars));
        self.daily.merge(&other.daily);
    }
}

impl Shelf {
    pub fn records(&self) -> Records {
        self.read(KEY).unwrap_or_default()
    }

    pub fn record_win(&self, session: &Session) -> Outcome {
        let score = Score::of(&session.game, session.par.map(|par| par.moves));
        let mut records = self.records();
        let outcome = records.add_win(session, score);
        self.set(KEY, records.to_text());
        outcome
    }

    pub fn merge_records(&self, other: &Records) {
        self.change(KEY, &mut |records: &mut Records| records.merge(other));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Cell, Day, Deal, Game, Likeness, Move, Puzzle};
    use crate::picture::PictureId;
    use crate::testing::{every_grid, grid};

    fn won(attempt: u64, grid: Grid, time: Millis, origin: Origin) -> Session {
        let tiles = [1, 0].into_iter().chain(2..grid.size() as u16).collect();
        let puzzle = Puzzle::new(Mode::Swap, grid, Deal::Board(tiles)).unwrap();
        let game =
            Game::restore(puzzle, Likeness::default(), &[Action::Move(Move::Swap(Cell(0), Cell(1)))], time)
                .unwrap();
        Session::new(Fingerprint(attempt), game, PictureId::default(), origin, 1_800_000_000_000 + attempt)
    }

    fn add(records: &mut Records, session: &Session) -> Outcome {
        records.add_win(session, Score::of(&session.game, Some(1)))
    }

    fn with_times(first_attempt: u64, times: &[Millis]) -> Records {
        let mut records = Records::default();
        for (attempt, &time) in (first_attempt..).zip(times) {
            add(&mut records, &won(attempt, grid(3, 3), time, Origin::Random));
        }
        records
    }

    #[test]
    fn averages_drop_the_best_and_the_worst() {
        let records = with_times(0, &[1000, 9000, 10_009, 12_000, 11_010, 60_000]);
        assert_eq!((records.tables[0].average_of(5), records.tables[0].average_of(12)), (Some(11_000), None));
        let times: Vec<_> = (1..=13).map(|seconds| seconds * 1000).collect();
        assert_eq!(with_times(0, &times).tables[0].average_of(12), Some(7500));
    }

    #[test]
    fn only_an_unassisted_random_deal_sets_a_record_and_only_once() {
        let mut records = with_times(0, &[5000]);
        let mut hinted = won(1, grid(3, 3), 100, Origin::Random);
        hinted.game.assistance.hints = 1;
        for session in
            [hinted, won(2, grid(3, 3), 100, Origin::Given), won(0, grid(3, 3), 100, Origin::Random)]
        {
            assert!(!add(&mut records, &session).best_time);
        }
        assert!(add(&mut records, &won(3, grid(3, 3), 4999, Origin::Random)).best_time);
        assert_eq!((records.tables[0].games(), records.tables[0].best_time), (4, Some(4990)));
    }

    #[test]
    fn a_level_keeps_its_best_stars_and_unlocks_the_next() {
        let (mut records, levels) = (Records::default(), Level::all().collect::<Vec<_>>());
        add(&mut records, &won(0, grid(2, 2), 1000, Origin::Level(levels[0])));
        add(&mut records, &won(1, grid(2, 2), 900_000, Origin::Level(levels[0])));
        assert_eq!(records.stars(levels[0]), 3);
        assert!(records.is_unlocked(levels[1]) && !records.is_unlocked(levels[2]));
    }

    #[test]
    fn merging_loses_nothing_and_counts_nothing_twice() {
        let (mut phone, mut laptop) = (with_times(0, &[4000, 9000]), with_times(100, &[3000]));
        phone.merge(&laptop);
        phone.merge(&laptop);
        add(&mut laptop, &won(101, grid(3, 3), 7000, Origin::Daily(Day(5))));
        laptop.merge(&phone);
        let table = &laptop.tables[0];
        assert_eq!(
            (table.games(), table.best_time, table.recent_times()),
            (4, Some(3000), vec![4000, 9000, 3000])
        );
        phone.merge(&laptop);
        assert!(phone.daily.contains(Day(5)));
    }

    #[test]
    fn ten_thousand_games_take_bounded_room() {
        let size_after = |games: u64, grids: &[Grid]| {
            let mut records = Records::default();
            for (attempt, &grid) in (0..games).zip(grids.iter().cycle()) {
                let origin =
                    if attempt % 3 == 0 { Origin::Daily(Day(attempt as u16)) } else { Origin::Random };
                add(&mut records, &won(attempt, grid, 60_000 + attempt, origin));
            }
            records.to_text().len()
        };
        assert!(size_after(10_000, &[grid(3, 3)]) < 8000);
        assert!(size_after(10_000, &every_grid().collect::<Vec<_>>()) < 250_000);
    }
}
