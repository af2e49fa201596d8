//! What versions 1 and 2 of the records knew. They kept counts and bests, and not always the results behind them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::results::{self, GameResult, LARGEST_NUMBER};
use super::{NAME, Records, Tally, records_key, replays};
use crate::store::format::key;
use crate::store::{Documents, GameId};
use tessera_game::{Category, Cut, Grid, Millis, Mode};

/// The records of one mode and grid, as an earlier release last wrote them on some device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Inherited {
    mode: Mode,
    grid: Grid,
    /// Games won on each device.
    wins: Vec<(GameId, u32)>,
    /// Cut off at hundredths, as all its times are.
    best_time: Option<Millis>,
    fewest_moves: Option<u32>,
    /// (when, time) of the latest games that counted. A merge makes results of them.
    #[serde(default, skip_serializing)]
    recent: Vec<(u64, Millis)>,
    /// (when, time, moves) of the results that the player had deleted. Likewise.
    #[serde(default, skip_serializing)]
    struck: Vec<(u64, Millis, u32)>,
}

impl Inherited {
    pub fn results(&self) -> impl Iterator<Item = GameResult> {
        self.recent
            .iter()
            .filter(|&&(_, time)| time > 0)
            .filter_map(|&(when, time)| self.result(when, time, 0))
    }

    pub fn deleted(&self) -> impl Iterator<Item = GameResult> {
        self.struck.iter().filter_map(|&(when, time, moves)| self.result(when, time, moves))
    }

    pub fn without_results(&self) -> Self {
        Self { recent: Vec::new(), struck: Vec::new(), ..self.clone() }
    }

    fn result(&self, when: u64, time: Millis, moves: u32) -> Option<GameResult> {
        (when.max(time) <= LARGEST_NUMBER).then_some(GameResult {
            mode: self.mode,
            grid: self.grid,
            is_turned: false,
            cut: Cut::default(),
            when,
            time,
            moves,
            counts: time > 0 || moves > 0,
            is_assisted: false,
            attempt: None,
        })
    }
}

/// Adds the games and the bests that no result accounts for. `results` have the `deleted` ones among them.
pub(super) fn add_remainder(
    tallies: &mut Vec<Tally>,
    inherited: &[Inherited],
    results: &[GameResult],
    deleted: &[GameResult],
) {
    let earlier: Vec<_> = results.iter().filter(|result| result.attempt.is_none()).collect();
    let mut shapes = Vec::new();
    for table in inherited {
        if !shapes.contains(&(table.mode, table.grid)) {
            shapes.push((table.mode, table.grid));
        }
    }
    for (mode, grid) in shapes {
        let tables = || inherited.iter().filter(|table| (table.mode, table.grid) == (mode, grid));
        let known: Vec<_> =
            earlier.iter().filter(|result| (result.mode, result.grid) == (mode, grid)).collect();
        let games = wins_of(tables()).saturating_sub(known.len() as u64);
        let category = Category::new(mode, grid, false, Cut::default());
        let is_listed = |result: GameResult| !result.is_turned && results::find(deleted, result).is_none();
        if games == 0 && !known.iter().any(|result| is_listed(***result)) {
            continue;
        }
        let counted = || known.iter().filter(|result| result.counts);
        let best_time = tables()
            .filter_map(|table| table.best_time)
            .filter(|time| (1..=LARGEST_NUMBER).contains(time))
            .filter(|time| counted().all(|result| result.time / 10 != time / 10));
        let fewest_moves = tables()
            .filter_map(|table| table.fewest_moves)
            .filter(|&moves| counted().all(|result| result.moves != moves));
        Tally::among(tallies, category).add_games(games, best_time.min(), fewest_moves.min());
    }
}

/// A device's count only ever grew, so its highest includes every other.
fn wins_of<'a>(tables: impl Iterator<Item = &'a Inherited>) -> u64 {
    let mut most = HashMap::<GameId, u32>::new();
    for &(device, count) in tables.flat_map(|table| &table.wins) {
        let most = most.entry(device).or_default();
        *most = count.max(*most);
    }
    most.into_values().map(u64::from).sum()
}

impl Documents {
    /// Takes in whatever versions 1 and 2 have stored. Doing so twice counts nothing twice.
    pub(in crate::store) fn migrate_records(&self) {
        let mut found = Records::default();
        let mut old_keys = Vec::new();
        for key in [key(2, NAME), key(1, NAME)] {
            if let Some(records) = self.read(&key) {
                found.merge(&records);
                old_keys.push(key);
            }
        }
        // Version 2 stored its latest wins alone too, in case another tab had written over them.
        for (key, attempt) in self.keys_of(&key(2, "win.")) {
            let Some(mut win) = self.read::<Records>(&key) else { continue };
            if !found.has_won(attempt) && !self.records().has_won(attempt) {
                for table in &mut win.inherited {
                    table.wins.push((attempt, 1));
                }
                win.last_wins.push(attempt);
                found.merge(&win);
            }
            old_keys.push(key);
        }
        for (key, _) in self.keys_of(&key(2, "won.")) {
            let Some(won) = self.read::<replays::WonGame>(&key) else { continue };
            found.unfiled.push(won.result);
            self.write(&won.key_while_waiting(), &won);
            self.supersede(&key, &won.key_while_waiting());
        }
        if found != Records::default() {
            self.merge_records(&found);
        }
        for key in old_keys {
            self.supersede(&key, &records_key());
        }
    }
}
