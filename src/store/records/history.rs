//! Every result, and the won games that can be watched. A win waits in a document until it is filed in bulk.

use serde::{Deserialize, Serialize};

use super::Records;
use super::results::GameResult;
use crate::store::backend::{Change, Result, Store, Value};
use crate::store::{Document, Documents, Session, Summary};

/// Starts the key of a won game that has yet to be filed.
pub(in crate::store) const WAITING: &str = "v2.won.";
/// While the database refuses them.
const MOST_WAITING: usize = 20;
/// Ends the key of a game that was a personal best, which is kept for good.
const BEST: &str = "-best";
const LATEST_GAMES: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::store) struct WonGame {
    pub game: Summary,
    /// Milliseconds since 1970. With its mode and grid, this names its result.
    pub when: u64,
    /// Whether its time and moves count for the records.
    pub counts: bool,
    /// Whether it was a personal best when it was won.
    pub is_best: bool,
}

impl Document for WonGame {
    const VERSION: u32 = 1;
}

impl WonGame {
    pub fn key_while_waiting(&self) -> String {
        format!("{WAITING}{}", self.game.attempt)
    }

    pub fn result(&self) -> GameResult {
        let Summary { mode, grid, elapsed, moves, .. } = self.game;
        GameResult { mode, grid, when: self.when, time: elapsed, moves, counts: self.counts }
    }
}

/// The earliest first.
pub(super) fn waiting_games(documents: &Documents) -> Vec<WonGame> {
    let keys = documents.keys_of(WAITING);
    let mut games: Vec<WonGame> = keys.iter().filter_map(|(key, _)| documents.read(key)).collect();
    games.sort_by_key(|won| won.when);
    games
}

/// Files the won games that wait, with any times that only an earlier release's records hold.
pub async fn file(documents: &Documents) -> Result<()> {
    let waiting = waiting_games(documents);
    let mut results: Vec<_> = waiting.iter().map(WonGame::result).collect();
    for earlier in documents.earlier_records() {
        results.extend(earlier.results());
    }
    let filed = add(documents, results, &waiting).await;
    let staying = if filed.is_ok() { 0 } else { MOST_WAITING };
    for won in waiting.iter().rev().skip(staying) {
        documents.remove(&won.key_while_waiting());
    }
    filed
}

/// A result that is here already stays as it is, unless the new one has its moves too.
async fn add(documents: &Documents, results: Vec<GameResult>, games: &[WonGame]) -> Result<()> {
    let records = documents.records();
    let mut changes = Vec::new();
    for result in results.into_iter().filter(|&result| !records.has_struck(result)) {
        let put = if result.moves > 0 { Change::Put } else { Change::PutIfAbsent };
        changes.push(put(Store::Results, result.key(), Value::Text(result.to_string())));
    }
    for won in games {
        let key = won.result().key() + if won.is_best { BEST } else { "" };
        changes.push(Change::Put(Store::WonGames, key, Value::Text(won.to_text())));
    }
    documents.bulk.write(changes).await?;
    if games.is_empty() { Ok(()) } else { remove_old_games(documents).await }
}

async fn remove_old_games(documents: &Documents) -> Result<()> {
    let keys = documents.bulk.keys(Store::WonGames).await?;
    let old = keys.into_iter().rev().skip(LATEST_GAMES).filter(|key| !key.ends_with(BEST));
    documents.bulk.write(old.map(|key| Change::Delete(Store::WonGames, key)).collect()).await
}

/// Every result, the earliest first, and the keys of those that can be watched.
pub async fn results(documents: &Documents) -> Result<(Vec<GameResult>, Vec<String>)> {
    // These first, so that a game that is filed meanwhile is not missed.
    let (unfiled, mut watchable) = unfiled_results(documents);
    let lines = documents.bulk.texts(Store::Results).await?;
    let keys = documents.bulk.keys(Store::WonGames).await?;
    watchable.extend(keys.iter().map(|key| key.trim_end_matches(BEST).into()));
    let filed = lines.iter().filter_map(|line| GameResult::parse(line));
    Ok((in_order(filed.chain(unfiled), &documents.records()), watchable))
}

/// As much of [`results`] as is known without the database.
pub fn unfiled_results(documents: &Documents) -> (Vec<GameResult>, Vec<String>) {
    let records = documents.records();
    let waiting: Vec<_> = waiting_games(documents).iter().map(WonGame::result).collect();
    let watchable = waiting.iter().map(|result| result.key()).collect();
    (in_order(waiting.into_iter().chain(records.results()), &records), watchable)
}

/// Without the deleted ones, and with the first of any that are the same win.
fn in_order(results: impl Iterator<Item = GameResult>, records: &Records) -> Vec<GameResult> {
    let mut results: Vec<_> = results.filter(|&result| !records.has_struck(result)).collect();
    results.sort_by_key(|result| (result.when, result.mode, result.grid.cols(), result.grid.rows()));
    results.dedup_by_key(|result| (result.when, result.mode, result.grid));
    results
}

/// Replayed by the rules, like any save. `None` if it was not kept, or is damaged.
pub async fn game(documents: &Documents, result: GameResult) -> Result<Option<Session>> {
    let replay = |won: WonGame| won.game.into_session(|_| None);
    if let Some(won) = waiting_games(documents).into_iter().find(|won| won.result() == result) {
        return Ok(replay(won));
    }
    for ending in ["", BEST] {
        if let Some(Value::Text(text)) = documents.bulk.get(Store::WonGames, result.key() + ending).await? {
            return Ok(WonGame::from_text(&text).ok().and_then(replay));
        }
    }
    Ok(None)
}

/// For a backup: the `filed` games and those that wait, without the deleted ones.
pub(in crate::store) fn games_to_export(documents: &Documents, mut filed: Vec<String>) -> Vec<String> {
    let records = documents.records();
    filed.extend(waiting_games(documents).iter().map(WonGame::to_text));
    filed.retain(|text| WonGame::from_text(text).is_ok_and(|won| !records.has_struck(won.result())));
    filed
}

/// From a backup.
pub(in crate::store) async fn import_results(documents: &Documents, results: Vec<GameResult>) -> Result<()> {
    add(documents, results, &[]).await
}

/// From a backup.
pub(in crate::store) async fn import_games(documents: &Documents, games: &[WonGame]) -> Result<()> {
    add(documents, Vec::new(), games).await
}

/// The times of a backup's records, of which ours keep only the latest.
pub(in crate::store) async fn import_times(documents: &Documents, records: &Records) -> Result<()> {
    add(documents, records.results().collect(), &[]).await
}
