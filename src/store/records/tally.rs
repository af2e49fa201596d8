//! What the results of one category add up to.

use serde::{Deserialize, Serialize};

use super::results::{self, GameResult};
use tessera_game::{Category, Millis};

/// Enough for the averages and the chart of a card in Records.
const RECENT_TIMES: usize = 24;

/// It comes out the same in whatever order the results are added, so a win need not look at the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub category: Category,
    games: u64,
    pub best_time: Option<Millis>,
    pub fewest_moves: Option<u32>,
    /// (when, time) of the latest games that were timed, the oldest first.
    recent: Vec<(u64, Millis)>,
}

impl Tally {
    /// The category's own among `tallies`, which are kept in order. It is added if there is none.
    pub(super) fn among(tallies: &mut Vec<Self>, category: Category) -> &mut Self {
        let at = tallies.partition_point(|tally| tally.category.order() < category.order());
        if tallies.get(at).is_none_or(|tally| tally.category != category) {
            let empty = Self { category, games: 0, best_time: None, fewest_moves: None, recent: Vec::new() };
            tallies.insert(at, empty);
        }
        &mut tallies[at]
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    pub fn recent_times(&self) -> Vec<Millis> {
        self.recent.iter().map(|&(_, time)| time).collect()
    }

    /// Of the latest times.
    pub fn average_of(&self, count: usize) -> Option<Millis> {
        results::averages(&self.recent_times(), count).map(|(current, _)| current)
    }

    pub(super) fn last_timed_at(&self) -> Option<u64> {
        self.recent.last().map(|&(when, _)| when)
    }

    pub(super) fn add(&mut self, result: GameResult) {
        let time = result.is_timed().then_some(result.time);
        self.add_games(1, time, (result.counts && result.moves > 0).then_some(result.moves));
        if let Some(time) = time {
            let timed = (result.when, time);
            self.recent.insert(self.recent.partition_point(|&other| other < timed), timed);
            self.recent.drain(..self.recent.len().saturating_sub(RECENT_TIMES));
        }
    }

    pub(super) fn add_games(&mut self, games: u64, best_time: Option<Millis>, fewest_moves: Option<u32>) {
        self.games = self.games.saturating_add(games);
        self.best_time = self.best_time.into_iter().chain(best_time).min();
        self.fewest_moves = self.fewest_moves.into_iter().chain(fewest_moves).min();
    }
}
