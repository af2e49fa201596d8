//! Best times, level stars and daily streaks. It is bounded but for a row a day, and merges without double counting.

mod days;
pub mod history;
pub mod results;

use serde::{Deserialize, Serialize};

use super::format::{self, key};
use super::{Document, Documents, GameId, Session, Summary};
pub use days::{DayResult, Days};
use history::WonGame;
use tessera_game::{Grid, Level, Millis, Mode, Origin, Score};

pub(super) const NAME: &str = "records";

/// Well within what a browser's JSON can write.
const LARGEST_NUMBER: u64 = 1 << 50;
/// How many wins are remembered, so that a second copy of a game is not counted too.
const REMEMBERED_WINS: usize = 64;
/// How many of the latest wins have a key of their own as well.
const LOOSE_WINS: usize = 8;

/// How a game ended. It is worked out once, and saved with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub score: Score,
    /// Whether it beat an earlier best.
    pub best_time: bool,
    pub fewest_moves: bool,
}

/// The records of one mode and grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GridRecords {
    pub mode: Mode,
    pub grid: Grid,
    /// Games won on each device. Counted apart, they can be imported twice and still add up.
    wins: Vec<(GameId, u32)>,
    pub best_time: Option<Millis>,
    pub fewest_moves: Option<u32>,
    /// (when, time) of the latest games that counted, the oldest first.
    recent: Vec<(u64, Millis)>,
    /// (when, time, moves) of the results that the player has deleted, which no merge may bring back.
    #[serde(default)]
    struck: Vec<(u64, Millis, u32)>,
}

impl GridRecords {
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
        let kept = sum.checked_sub(*times.iter().min()?)?.checked_sub(*times.iter().max()?)?;
        let counted = count as u64 - 2;
        Some(kept.saturating_add(counted * 5) / (counted * 10) * 10)
    }

    fn wins_on(&mut self, device: GameId) -> &mut u32 {
        &mut entry(&mut self.wins, |&(other, _)| other == device, (device, 0)).1
    }

    fn is_struck(&self, when: u64) -> bool {
        self.struck.iter().any(|struck| struck.0 == when)
    }

    fn add_time(&mut self, when: u64, time: Millis) {
        if time > 0
            && when.max(time) < LARGEST_NUMBER
            && !self.recent.contains(&(when, time))
            && !self.is_struck(when)
        {
            self.recent.insert(self.recent.partition_point(|&(other, _)| other <= when), (when, time));
            self.recent.drain(..self.recent.len().saturating_sub(Self::RECENT_TIMES));
        }
    }

    fn merge(&mut self, other: &Self) {
        for &(device, count) in &other.wins {
            let wins = self.wins_on(device);
            *wins = count.max(*wins);
        }
        for struck in &other.struck {
            if !self.struck.contains(struck) {
                self.struck.push(*struck);
            }
        }
        for &(when, time) in &other.recent {
            self.add_time(when, time);
        }
        // The clock starts with the first move, so a deal of one move takes no time and has none to beat.
        let best = other.best_time.filter(|time| (1..LARGEST_NUMBER).contains(time));
        let best = best.filter(|&time| self.struck.iter().all(|struck| struck.1 != time));
        let fewest = other.fewest_moves.filter(|&moves| self.struck.iter().all(|struck| struck.2 != moves));
        self.best_time = self.recent_times().into_iter().chain(self.best_time).chain(best).min();
        self.fewest_moves = self.fewest_moves.into_iter().chain(fewest).min();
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub tables: Vec<GridRecords>,
    pub daily: Days,
    /// The most stars won at each level.
    levels: Vec<u8>,
    /// Named after the first game won here.
    device: Option<GameId>,
    last_wins: Vec<GameId>,
}

impl Document for Records {
    const VERSION: u32 = 2;

    fn migrate(_: u32, text: &str) -> Option<Self> {
        format::data(text)
    }
}

impl Records {
    /// 0 if the level has not been won.
    pub fn stars(&self, level: Level) -> u8 {
        self.levels.get(level.index()).map_or(0, |&stars| stars.min(3))
    }

    /// By a win of the level below it in its own mode.
    pub fn is_unlocked(&self, level: Level) -> bool {
        let below = Level::ladder(level.puzzle().mode()).take_while(|&other| other != level).last();
        self.stars(level) > 0 || below.is_none_or(|below| self.stars(below) > 0)
    }

    pub(super) fn has_won(&self, attempt: GameId) -> bool {
        self.last_wins.contains(&attempt)
    }

    /// The records of one win alone, as it would follow these, and how it compares with them.
    fn of_win(
        &mut self,
        session: &Session,
        score: Score,
        zone: Option<i16>,
        is_timed: bool,
    ) -> (Self, Outcome) {
        let game = &session.game;
        let mut win = Self::default();
        let mut outcome = Outcome { score, best_time: false, fewest_moves: false };
        match session.origin {
            Origin::Level(level) => win.add_stars(level.index(), score.stars),
            Origin::Daily(day) if !game.assistance.solver => win.daily = self.daily.of_win(day, zone),
            _ => {}
        }
        if let Some(result) = session.day_result(score.stars, is_timed) {
            win.daily.add_result(result);
        }
        let (mode, grid) = (game.puzzle().mode(), game.puzzle().grid());
        let before = self.table(mode, grid);
        let table = win.table(mode, grid);
        if is_timed && session.origin == Origin::Random && !game.assistance.any() {
            let time = game.elapsed(0) / 10 * 10;
            table.best_time = Some(time);
            table.fewest_moves = Some(game.moves());
            outcome.best_time = time > 0 && table.best_time < before.best_time;
            outcome.fewest_moves = table.fewest_moves < before.fewest_moves;
            // After the last one, even if the clock has been set back.
            let after_last = before.recent.last().map_or(0, |&(when, _)| when.saturating_add(1));
            table.add_time(session.played_at.max(after_last), time);
        }
        (win, outcome)
    }

    fn add_win(&mut self, attempt: GameId, win: &Self) {
        self.last_wins.insert(0, attempt);
        self.last_wins.truncate(REMEMBERED_WINS);
        // Never the name that an earlier release gives this device: both may go on counting.
        let device = *self.device.get_or_insert(GameId(!attempt.0));
        for table in &win.tables {
            let wins = self.table(table.mode, table.grid).wins_on(device);
            *wins = wins.saturating_add(1);
        }
        self.merge(win);
    }

    fn add_stars(&mut self, index: usize, stars: u8) {
        self.levels.resize(self.levels.len().max(index + 1), 0);
        self.levels[index] = self.levels[index].max(stars);
    }

    fn table(&mut self, mode: Mode, grid: Grid) -> &mut GridRecords {
        let new = GridRecords {
            mode,
            grid,
            wins: Vec::new(),
            best_time: None,
            fewest_moves: None,
            recent: Vec::new(),
            struck: Vec::new(),
        };
        entry(&mut self.tables, |table| (table.mode, table.grid) == (mode, grid), new)
    }

    pub fn merge(&mut self, other: &Self) {
        for theirs in &other.tables {
            self.table(theirs.mode, theirs.grid).merge(theirs);
        }
        for (level, &stars) in Level::all().zip(&other.levels) {
            self.add_stars(level.index(), stars);
        }
        self.daily.merge(&other.daily);
    }
}

fn win_key(attempt: &str) -> String {
    key(Records::VERSION, &format!("win.{attempt}"))
}

/// Tabs that win in the same instant write over each other's records. So each win is also stored
/// alone for a while, and whoever reads the records adds those that they lack.
impl Documents {
    /// With what earlier releases have recorded, up to this moment.
    pub fn records(&self) -> Records {
        let mut records: Records = self.read(&key(Records::VERSION, NAME)).unwrap_or_default();
        for earlier in self.earlier_records() {
            records.merge(&earlier);
        }
        for (key, attempt) in self.loose_wins() {
            if !records.has_won(attempt)
                && let Some(win) = self.read(&key)
            {
                records.add_win(attempt, &win);
            }
        }
        records
    }

    /// For a player who is `zone` minutes behind UTC. Adds nothing for an attempt that is on record already.
    pub(super) fn record_win(&self, session: &Session, zone: Option<i16>) -> Outcome {
        let score = Score::of(&session.game, session.par.map(|par| par.moves));
        let is_relaxed = self.settings().relaxed;
        let score = if is_relaxed && !session.game.assistance.solver { score.for_finishing() } else { score };
        let mut records = self.records();
        let attempt = session.attempt;
        if session.is_childs()
            || records.has_won(attempt)
            || self.earlier_records().any(|earlier| earlier.has_won(attempt))
        {
            return Outcome { score, best_time: false, fewest_moves: false };
        }
        let (win, outcome) = records.of_win(session, score, zone, !is_relaxed);
        let GridRecords { mode, grid, best_time, ref recent, .. } = win.tables[0];
        let won = WonGame {
            game: Summary::whole(session),
            when: recent.first().map_or(session.played_at, |time| time.0),
            counts: best_time.is_some(),
            is_best: outcome.best_time
                || outcome.fewest_moves
                || records.table(mode, grid).fewest_moves.is_none() && best_time.is_some(),
        };
        self.write(&won.key_while_waiting(), &won);
        records.add_win(attempt, &win);
        self.write(&win_key(&attempt.to_string()), &win);
        self.write(&key(Records::VERSION, NAME), &records);
        for (key, attempt) in self.loose_wins() {
            if records.last_wins.iter().skip(LOOSE_WINS).any(|&old| old == attempt) {
                self.remove(&key);
            }
        }
        outcome
    }

    pub fn merge_records(&self, other: &Records) {
        self.change_records(|records| records.merge(other));
    }

    fn change_records(&self, change: impl FnOnce(&mut Records)) {
        let mut records = self.records();
        change(&mut records);
        self.write(&key(Records::VERSION, NAME), &records);
    }

    fn earlier_records(&self) -> impl Iterator<Item = Records> {
        (1..Records::VERSION).filter_map(|version| self.read(&key(version, NAME)))
    }

    fn loose_wins(&self) -> Vec<(String, GameId)> {
        self.keys_of(&win_key(""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::PictureId;
    use crate::testing::{Disk, every_grid, grid};
    use tessera_game::{Action, Cell, Day, Deal, Game, Likeness, Move, Puzzle};

    fn won(attempt: u64, grid: Grid, time: Millis, origin: Origin) -> Session {
        let tiles = [1, 0].into_iter().chain(2..grid.size() as u16).collect();
        let puzzle = Puzzle::new(Mode::SWAP, grid, Deal::Board(tiles)).unwrap();
        let game = Game::restore(
            puzzle,
            Likeness::default(),
            &[(Action::Move(Move::Swap(Cell(0), Cell(1))), None)],
            time,
        )
        .unwrap();
        Session::new(GameId(attempt), game, PictureId::default(), origin, 1_800_000_000_000 + attempt)
    }

    fn add(records: &mut Records, session: &Session) -> Outcome {
        let (win, outcome) = records.of_win(session, Score::of(&session.game, Some(1)), None, true);
        records.add_win(session.attempt, &win);
        outcome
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
        let documents = Disk::default().open_tab();
        let first = documents.record_win(&won(0, grid(3, 3), 5000, Origin::Random), None);
        assert!(!first.best_time && !first.fewest_moves, "a first game beats nothing");
        let mut hinted = won(1, grid(3, 3), 100, Origin::Random);
        hinted.game.assistance.hints = 1;
        for session in
            [hinted, won(2, grid(3, 3), 100, Origin::Given), won(0, grid(3, 3), 100, Origin::Random)]
        {
            assert!(!documents.record_win(&session, None).best_time);
        }
        assert!(documents.record_win(&won(3, grid(3, 3), 4999, Origin::Random), None).best_time);
        let table = &documents.records().tables[0];
        assert_eq!((table.games(), table.best_time), (4, Some(4990)));
    }

    #[test]
    fn a_time_of_nothing_counts_for_nothing_even_if_it_was_stored() {
        let mut stored = with_times(0, &[7000, 0, 6000]);
        assert_eq!(
            (stored.tables[0].best_time, stored.tables[0].recent_times()),
            (Some(6000), vec![7000, 6000])
        );
        stored.tables[0].best_time = Some(0);
        stored.tables[0].recent.push((u64::MAX, 0));
        let disk = Disk::default();
        disk.put("tessera.records", &stored.to_text().replace(r#""version":2"#, r#""version":1"#));
        let table = &disk.open_tab().records().tables[0];
        assert_eq!((table.best_time, table.recent_times()), (Some(6000), vec![7000, 6000]));
    }

    #[test]
    fn tabs_that_win_in_the_same_instant_are_all_recorded() {
        let disk = Disk::default();
        for round in 0..30 {
            // Each tab sees storage as it was before any of them wrote.
            let before = disk.items.borrow().clone();
            for tab in 0..4 {
                let view = Disk::default();
                view.items.replace(before.clone());
                view.open_tab().record_win(&won(round * 4 + tab, grid(3, 3), 5000, Origin::Random), None);
                let after = view.items.take();
                disk.items.borrow_mut().retain(|key, _| after.contains_key(key) || !before.contains_key(key));
                disk.items
                    .borrow_mut()
                    .extend(after.into_iter().filter(|(key, text)| before.get(key) != Some(text)));
            }
        }
        assert_eq!(disk.open_tab().records().tables[0].games(), 120);
        assert!(disk.keys().iter().filter(|key| !key.contains(history::WAITING)).count() < 2 * LOOSE_WINS);
    }

    #[test]
    fn a_level_keeps_its_best_stars_and_unlocks_the_next() {
        let mut records = Records::default();
        let levels: Vec<_> = Level::all().collect();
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
        // Only the calendar grows, by a short row for each date.
        let calendar = 3334 * 30;
        assert!(size_after(10_000, &[grid(3, 3)]) < 8000 + calendar);
        assert!(size_after(10_000, &every_grid().collect::<Vec<_>>()) < 250_000 + calendar);
    }

    #[test]
    fn every_level_that_one_ladder_for_all_had_opened_is_still_open() {
        for won in 0..=Level::all().count() {
            let records = Records { levels: vec![1; won], ..Records::default() };
            assert!(Level::all().take(won + 1).all(|level| records.is_unlocked(level)), "{won}");
        }
    }
}
