//! Every result there is. A win waits in a document until it is filed in the database, for as long as that takes.

use std::collections::HashSet;

use super::Records;
use super::replays;
use super::results::{self, GameResult, in_order};
use crate::store::backend::{BulkBackend, Change, Result, Store, Value};
use crate::store::{Document, Documents, GameId};

pub(in crate::store) use replays::WAITING;
pub use replays::{WonGame, game};

/// So that a database that is nearly full takes what it can, and one that refuses all is soon found out.
const GAMES_AT_A_TIME: usize = 16;

/// Whether any result or won game has yet to reach the database.
pub fn has_waiting(documents: &Documents) -> bool {
    !documents.records().unfiled.is_empty() || !documents.keys_of(WAITING).is_empty()
}

/// Whether [`file`] has anything to do.
pub fn is_due(documents: &Documents) -> bool {
    has_waiting(documents) || documents.needs_counting()
}

/// Files whatever waits, and counts the results afresh if they have changed by anything but a win.
pub async fn file(documents: &Documents) -> Result<()> {
    if !documents.is_counted() {
        results(documents).await?;
    }
    let unfiled = documents.records().unfiled;
    if !unfiled.is_empty() {
        documents.bulk.write(unfiled.iter().map(put).collect()).await?;
        documents.change_records(|records| {
            records.unfiled.retain(|&result| results::find(&unfiled, result) != Some(result));
            records.counts_filed = true;
        });
    }
    for keys in documents.keys_of(WAITING).chunks(GAMES_AT_A_TIME) {
        let games: Vec<WonGame> = keys.iter().filter_map(|(key, _)| documents.read(key)).collect();
        documents.bulk.write(games.iter().flat_map(WonGame::changes).collect()).await?;
        for (key, _) in keys {
            documents.remove(key);
        }
    }
    Ok(())
}

fn put(result: &GameResult) -> Change {
    Change::Put(Store::Results, result.key(), Value::Text(result.to_string()))
}

/// Every result, the earliest first, and the keys of those that can be watched. The tallies are worked out
/// afresh from them on the way.
pub async fn results(documents: &Documents) -> Result<(Vec<GameResult>, HashSet<String>)> {
    // These first, so that a game that is filed meanwhile is not missed.
    let (waiting, mut watchable) = unfiled_results(documents);
    let lines = documents.bulk.texts(Store::Results).await?;
    watchable.extend(replays::filed_keys(documents).await?);
    let mut filed = Vec::with_capacity(lines.len());
    let mut completed = Vec::new();
    for line in lines {
        let Some(result) = GameResult::parse(&line) else { continue };
        filed.push(result);
        // A line of version 1 does not tell of help or turned pieces, but its game does.
        if line.starts_with("1 ") && watchable.contains(&result.key()) {
            completed.extend(replays::filed(documents, result).await?.map(|won| won.result));
        }
    }
    let filed = in_order(filed);
    let latest = documents.latest_wins().flat_map(|win| win.unfiled);
    let unseen = waiting.into_iter().chain(latest).filter(|&result| lacks(&filed, result));
    let unseen: Vec<_> = completed.into_iter().chain(unseen).collect();
    let mut all = Vec::new();
    documents.change_records(|records| {
        records.unfiled = in_order(records.unfiled.iter().copied().chain(unseen));
        let is_outdone =
            |ours| results::find(&filed, ours).is_some_and(|filed| filed.detail() > ours.detail());
        records.unfiled.retain(|&result| !is_outdone(result));
        all = records.count(&filed);
    });
    documents.note_counted();
    Ok((all, watchable))
}

/// Whether the result is not among these, or only in less detail.
fn lacks(results: &[GameResult], result: GameResult) -> bool {
    results::find(results, result).is_none_or(|found| found.detail() < result.detail())
}

/// As much of [`results`] as is known without the database.
pub fn unfiled_results(documents: &Documents) -> (Vec<GameResult>, HashSet<String>) {
    let records = documents.records();
    let waiting: Vec<_> = replays::waiting(documents).map(|won| won.result).collect();
    let watchable = waiting.iter().map(|result| result.key()).collect();
    let mut results = in_order(waiting.into_iter().chain(records.unfiled.iter().copied()));
    results.retain(|&result| !records.has_deleted(result));
    (results, watchable)
}

/// Every attempt that is known to have been won, here or in an imported backup, whether or not its result
/// has been deleted since.
pub(in crate::store) async fn won_attempts(documents: &Documents) -> Result<HashSet<GameId>> {
    let (results, _) = results(documents).await?;
    let Records { deleted, last_wins, .. } = documents.records();
    Ok(results.iter().chain(&deleted).filter_map(|result| result.attempt).chain(last_wins).collect())
}

/// For a backup: the `filed` games and those that wait, without those of deleted results.
pub(in crate::store) fn games_to_export(documents: &Documents, mut filed: Vec<String>) -> Vec<String> {
    let records = documents.records();
    filed.extend(replays::waiting(documents).map(|won| won.to_text()));
    filed.retain(|text| WonGame::from_text(text).is_ok_and(|won| !records.has_deleted(won.result)));
    filed
}

/// From a backup. [`finish_import`] follows.
pub(in crate::store) async fn import_results(documents: &Documents, results: Vec<GameResult>) -> Result<()> {
    let lines = documents.bulk.texts(Store::Results).await?;
    let filed = in_order(lines.iter().filter_map(|line| GameResult::parse(line)));
    let records = documents.records();
    let mut results = in_order(results);
    results.retain(|&result| lacks(&filed, result) && !records.has_deleted(result));
    documents.doubt_tallies();
    documents.bulk.write(results.iter().map(put).collect()).await
}

/// From a backup, each with its result. [`finish_import`] follows.
pub(in crate::store) async fn import_games(documents: &Documents, games: &[WonGame]) -> Result<()> {
    let records = documents.records();
    let wanted = games.iter().filter(|won| !records.has_deleted(won.result));
    documents.doubt_tallies();
    documents.bulk.write(wanted.clone().flat_map(WonGame::changes).collect()).await?;
    documents.discard_finished(wanted.map(|won| &won.game));
    Ok(())
}

/// Brings the records up to date with all that a backup has added.
pub(in crate::store) async fn finish_import(documents: &Documents) -> Result<()> {
    documents.doubt_tallies();
    file(documents).await
}
