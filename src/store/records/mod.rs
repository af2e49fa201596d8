//! Best times, level stars and daily streaks.
//!
//! The results are the truth: [`history`] has them all. The tallies here are a cache of what they add up to, so
//! that a win is recorded and announced at once. A win adds to the cache, and any other change has it counted afresh.

mod days;
pub mod history;
mod inherited;
pub mod replays;
pub mod results;
mod tally;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::format::{self, key};
use super::{Document, Documents, GameId, Session, Summary};
pub use days::{DayResult, Days};
use inherited::Inherited;
use replays::WonGame;
use results::{GameResult, in_order};
pub use tally::Tally;
use tessera_game::{Category, Level, Origin, Score};

pub(super) const NAME: &str = "records";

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

/// Versions 1 and 2 read as this too, and are whole once they have been merged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// The cache, in the order of the categories. Only that of this device is ever believed.
    #[serde(default, rename = "tallies")]
    pub tables: Vec<Tally>,
    /// Whether the cache has counted any result that is only in the database.
    #[serde(default)]
    counts_filed: bool,
    /// Results that the database has yet to take, in order.
    #[serde(default)]
    unfiled: Vec<GameResult>,
    /// By the player, in order. No merge may bring them back.
    #[serde(default)]
    deleted: Vec<GameResult>,
    #[serde(alias = "tables")]
    inherited: Vec<Inherited>,
    pub daily: Days,
    /// The most stars won at each level.
    levels: Vec<u8>,
    /// The latest first.
    last_wins: Vec<GameId>,
}

impl Document for Records {
    const VERSION: u32 = 3;

    fn migrate(_: u32, text: &str) -> Option<Self> {
        format::data(text)
    }
}

impl Records {
    /// Of every category.
    pub fn wins(&self) -> u64 {
        self.tables.iter().map(Tally::games).fold(0, u64::saturating_add)
    }

    pub fn tally(&self, category: Category) -> Option<&Tally> {
        self.tables.iter().find(|tally| tally.category == category)
    }

    /// 0 if the level has not been won.
    pub fn stars(&self, level: Level) -> u8 {
        self.levels.get(level.index()).map_or(0, |&stars| stars.min(3))
    }

    /// By a win of the level below it in its own mode.
    pub fn is_unlocked(&self, level: Level) -> bool {
        let below = Level::ladder(level.puzzle().mode()).take_while(|&other| other != level).last();
        self.stars(level) > 0 || below.is_none_or(|below| self.stars(below) > 0)
    }

    /// Lately. [`history::won_attempts`] knows them all.
    pub(super) fn has_won(&self, attempt: GameId) -> bool {
        self.last_wins.contains(&attempt)
    }

    pub fn has_deleted(&self, result: GameResult) -> bool {
        results::find(&self.deleted, result).is_some()
    }

    /// The records of one win alone, as it would follow these.
    fn of_win(
        &self,
        session: &Session,
        result: GameResult,
        stars: u8,
        zone: Option<i16>,
        is_timed: bool,
    ) -> Self {
        let mut win = Self { unfiled: vec![result], ..Self::default() };
        match session.origin {
            // Playing on from the middle of one keeps to the ladder, but earns no stars.
            Origin::Level(level) if session.game.puzzle().deal() == level.puzzle().deal() => {
                win.add_stars(level.index(), stars)
            }
            Origin::Daily(day) if !session.game.assistance.solver => win.daily = self.daily.of_win(day, zone),
            _ => {}
        }
        if let Some(result) = session.day_result(stars, is_timed) {
            win.daily.add_result(result);
        }
        win
    }

    fn add_win(&mut self, attempt: GameId, win: &Self) {
        self.last_wins.insert(0, attempt);
        self.last_wins.truncate(REMEMBERED_WINS);
        for &result in &win.unfiled {
            if results::find(&self.unfiled, result).is_none() {
                Tally::among(&mut self.tables, result.category()).add(result);
                self.unfiled.insert(self.unfiled.partition_point(|other| other.id() < result.id()), result);
            }
        }
        self.merge_progress(win);
    }

    fn add_stars(&mut self, index: usize, stars: u8) {
        self.levels.resize(self.levels.len().max(index + 1), 0);
        self.levels[index] = self.levels[index].max(stars);
    }

    fn merge_progress(&mut self, other: &Self) {
        for (level, &stars) in Level::all().zip(&other.levels) {
            self.add_stars(level.index(), stars);
        }
        self.daily.merge(&other.daily);
    }

    /// Merging the same again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        let unfiled = self.unfiled.iter().chain(&other.unfiled).copied();
        self.unfiled = in_order(unfiled.chain(other.inherited.iter().flat_map(Inherited::results)));
        let deleted = self.deleted.iter().chain(&other.deleted).copied();
        self.deleted = in_order(deleted.chain(other.inherited.iter().flat_map(Inherited::deleted)));
        for table in other.inherited.iter().map(Inherited::without_results) {
            if !self.inherited.contains(&table) {
                self.inherited.push(table);
            }
        }
        for &attempt in other.last_wins.iter().take(REMEMBERED_WINS) {
            if !self.has_won(attempt) {
                self.last_wins.push(attempt);
            }
        }
        self.merge_progress(other);
        self.count_if_possible();
    }

    /// Where the database has never worked, the records are whole without it.
    fn count_if_possible(&mut self) {
        if !self.counts_filed {
            self.count(&[]);
        }
    }

    /// Works out the tallies afresh, given all that the database has. Returns the results that they are of.
    fn count(&mut self, filed: &[GameResult]) -> Vec<GameResult> {
        let mut results = in_order(filed.iter().chain(&self.unfiled).chain(&self.deleted).copied());
        self.tables.clear();
        inherited::add_remainder(&mut self.tables, &self.inherited, &results, &self.deleted);
        results.retain(|&result| !self.has_deleted(result));
        for &result in &results {
            Tally::among(&mut self.tables, result.category()).add(result);
        }
        self.counts_filed = !filed.is_empty();
        results
    }
}

fn records_key() -> String {
    key(Records::VERSION, NAME)
}

fn win_key(attempt: &str) -> String {
    key(Records::VERSION, &format!("win.{attempt}"))
}

/// It is there for as long as the stored tallies are those of the results. Doubt removes it, which even a full
/// store allows.
fn counted_key() -> String {
    key(Records::VERSION, "counted")
}

/// Tabs that win in the same instant write over each other's records. So each win is also stored
/// alone for a while, and whoever reads the records adds those that they lack.
impl Documents {
    pub fn records(&self) -> Records {
        let mut records: Records = self.read(&records_key()).unwrap_or_default();
        for (key, attempt) in self.keys_of(&win_key("")) {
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
        let game = &session.game;
        let score = Score::of(game, session.par.map(|par| par.moves));
        let is_timed = !self.settings().relaxed;
        let score = if is_timed || game.assistance.solver { score } else { score.for_finishing() };
        let mut records = self.records();
        if session.is_childs() || session.is_shared() || records.has_won(session.attempt) {
            self.keep_game_of_recorded_win(session);
            return Outcome { score, best_time: false, fewest_moves: false };
        }

        let before = records.tally(Category::of(game.puzzle()));
        let counts = is_timed && session.origin == Origin::Random && !game.assistance.any();
        // An average is of the latest times, even if the clock has been set back.
        let last = before.filter(|_| counts).and_then(Tally::last_timed_at);
        let when = session.played_at.max(last.map_or(0, |last| last.saturating_add(1)));
        let result = GameResult::of(session, when, counts);
        let outcome = Outcome {
            score,
            best_time: result.is_timed() && Some(result.time) < before.and_then(|tally| tally.best_time),
            fewest_moves: counts && Some(result.moves) < before.and_then(|tally| tally.fewest_moves),
        };

        let win = records.of_win(session, result, score.stars, zone, is_timed);
        records.add_win(session.attempt, &win);
        self.write(&win_key(&session.attempt.to_string()), &win);
        self.write_records(&records);
        self.keep_won_game(session, result);
        for (key, attempt) in self.keys_of(&win_key("")) {
            if records.last_wins.iter().skip(LOOSE_WINS).any(|&old| old == attempt) {
                self.remove(&key);
            }
        }
        outcome
    }

    fn keep_won_game(&self, session: &Session, result: GameResult) {
        let won = WonGame { game: Summary::whole(session), result };
        self.write(&won.key_while_waiting(), &won);
    }

    /// The page that recorded this very win may have ended before storage took its game.
    fn keep_game_of_recorded_win(&self, session: &Session) {
        let Some(win) = self.read::<Records>(&win_key(&session.attempt.to_string())) else { return };
        for result in win.unfiled {
            if result == GameResult::of(session, result.when, result.counts) {
                self.keep_won_game(session, result);
            }
        }
    }

    pub fn merge_records(&self, other: &Records) {
        self.doubt_tallies();
        self.change_records(|records| records.merge(other));
    }

    /// Makes [`Records::has_won`] know of an old win again.
    pub(super) fn remember_win(&self, attempt: GameId) {
        self.change_records(|records| {
            // Behind the latest, whose places say when their own keys can go.
            let latest = records.last_wins.len().min(LOOSE_WINS);
            if !records.last_wins[..latest].contains(&attempt) {
                records.last_wins.retain(|&other| other != attempt);
                records.last_wins.insert(latest, attempt);
            }
        });
    }

    /// Deletes a result, or brings it back. The tallies follow with the next [`history::file`].
    pub fn set_deleted(&self, result: GameResult, is_deleted: bool) {
        self.doubt_tallies();
        self.change_records(|records| {
            records.deleted.retain(|other| other.id() != result.id());
            let list = if is_deleted { &mut records.deleted } else { &mut records.unfiled };
            *list = in_order(list.iter().copied().chain([result]));
            records.count_if_possible();
        });
    }

    fn change_records(&self, change: impl FnOnce(&mut Records)) {
        let mut records = self.records();
        change(&mut records);
        if self.get(&records_key()) != Some(records.to_text()) {
            self.write_records(&records);
        }
    }

    fn write_records(&self, records: &Records) {
        // Records that were damaged start afresh, and held ones may never be stored.
        let is_new = self.get(&records_key()).is_none();
        self.write(&records_key(), records);
        if is_new || self.is_held(&records_key()) {
            self.doubt_tallies();
        }
    }

    fn latest_wins(&self) -> impl Iterator<Item = Records> {
        self.keys_of(&win_key("")).into_iter().filter_map(|(key, _)| self.read(&key))
    }

    fn is_counted(&self) -> bool {
        self.get(&counted_key()).is_some() && self.get(&records_key()).is_some()
    }

    /// A new player has nothing to count. Records that were damaged have left their mark behind.
    fn needs_counting(&self) -> bool {
        self.get(&counted_key()).is_some() != self.get(&records_key()).is_some()
    }

    fn note_counted(&self) {
        if !self.is_counted() && !self.is_held(&records_key()) {
            self.set(&counted_key(), "1".into());
        }
    }

    fn doubt_tallies(&self) {
        if self.get(&counted_key()).is_some() {
            self.remove(&counted_key());
        }
    }
}
