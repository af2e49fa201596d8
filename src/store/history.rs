//! Every result, and the won games that can be watched, in IndexedDB.

use idb::{ObjectStore, Transaction, TransactionMode};
use wasm_bindgen::JsValue;

use super::pictures::{Request, begin_in};
use super::results::GameResult;
use super::won::WonGame;
use super::{Document, Documents, Records, Session};

const DATABASE: &str = "tessera-history";
const RESULTS: &str = "results";
const GAMES: &str = "games";
/// Ends the key of a game that was a personal best, which is kept for good.
const BEST: &str = "-best";
const LATEST_GAMES: usize = 200;
/// In localStorage, while the database refuses them.
const MOST_WAITING: usize = 20;

async fn begin(mode: TransactionMode) -> Option<(Transaction, ObjectStore, ObjectStore)> {
    let transaction = begin_in(DATABASE, &[RESULTS, GAMES], mode).await?;
    let (results, games) = (transaction.object_store(RESULTS).ok()?, transaction.object_store(GAMES).ok()?);
    Some((transaction, results, games))
}

async fn commit(transaction: Transaction) -> Option<()> {
    transaction.answer().await.filter(|result| result.is_committed()).map(drop)
}

fn texts(values: Vec<JsValue>) -> Vec<String> {
    values.iter().filter_map(JsValue::as_string).collect()
}

/// Moves the won games that wait in localStorage here, with any times that only the records hold.
pub async fn file(documents: &Documents) {
    let (waiting, records) = (documents.waiting_games(), documents.records());
    let earlier: Vec<_> = documents.earlier_records().collect();
    let rows: Vec<_> = waiting
        .iter()
        .map(|(_, won)| GameResult::of(won))
        .chain(earlier.iter().flat_map(GameResult::within))
        .collect();
    let is_filed = add(&records, &rows, waiting.iter().map(|(_, won)| won)).await.is_some();
    let leaving = if is_filed { waiting.len() } else { waiting.len().saturating_sub(MOST_WAITING) };
    waiting[..leaving].iter().for_each(|(key, _)| documents.remove(key));
}

/// A row that is here already stays as it is, unless the new one has its moves too.
async fn add(records: &Records, rows: &[GameResult], won: impl Iterator<Item = &WonGame>) -> Option<()> {
    let (transaction, results, games) = begin(TransactionMode::ReadWrite).await?;
    for row in rows.iter().filter(|&&row| !records.has_struck(row)) {
        let key = JsValue::from(row.key());
        if row.moves > 0 || results.get(key.clone()).ok()?.answer().await?.is_none() {
            results.put(&row.to_string().into(), Some(&key)).ok()?;
        }
    }
    for won in won {
        let key = GameResult::of(won).key() + if won.is_best { BEST } else { "" };
        games.put(&won.to_text().into(), Some(&key.into())).ok()?;
    }
    let keys = texts(games.get_all_keys(None, None).ok()?.answer().await?);
    for key in keys.iter().rev().skip(LATEST_GAMES).filter(|key| !key.ends_with(BEST)) {
        games.delete(JsValue::from(key)).ok()?;
    }
    commit(transaction).await
}

/// Every result, the earliest first, and the keys of those that can be watched. If the database does not
/// answer, they are what localStorage holds.
pub async fn results(documents: &Documents) -> (Vec<GameResult>, Vec<String>) {
    let stored = async {
        let (_, results, games) = begin(TransactionMode::ReadOnly).await?;
        let (lines, keys) =
            (results.get_all(None, None).ok()?.answer(), games.get_all_keys(None, None).ok()?.answer());
        Some((texts(lines.await?), texts(keys.await?)))
    };
    let (waiting, records) = (documents.waiting_games(), documents.records());
    let (lines, keys) = stored.await.unwrap_or_default();
    let unfiled: Vec<_> = waiting.iter().map(|(_, won)| GameResult::of(won)).collect();
    let all = lines
        .iter()
        .filter_map(|line| GameResult::parse(line))
        .chain(unfiled.iter().copied())
        .chain(GameResult::within(&records));
    let mut rows: Vec<_> = all.filter(|&row| !records.has_struck(row)).collect();
    rows.sort_by_key(|row| (row.when, row.mode, row.grid.cols(), row.grid.rows()));
    rows.dedup_by_key(|row| (row.when, row.mode, row.grid));
    let keys = keys.iter().map(|key| key.trim_end_matches(BEST).into());
    (rows, keys.chain(unfiled.into_iter().map(GameResult::key)).collect())
}

/// Replayed by the rules, like any save.
pub async fn game(documents: &Documents, row: GameResult) -> Option<Session> {
    if let Some((_, won)) = documents.waiting_games().into_iter().find(|(_, won)| GameResult::of(won) == row)
    {
        return won.into_session();
    }
    let (_, _, games) = begin(TransactionMode::ReadOnly).await?;
    let [plain, best] =
        ["", BEST].map(|ending| games.get(JsValue::from(row.key() + ending)).map(Request::answer));
    WonGame::from_text(&plain.ok()?.await?.or(best.ok()?.await?)?.as_string()?).ok()?.into_session()
}

/// For a backup: the results, a line each, and the games that are not of deleted ones.
pub(super) async fn export(documents: &Documents) -> (String, Vec<String>) {
    let (rows, _) = results(documents).await;
    let stored = async { begin(TransactionMode::ReadOnly).await?.2.get_all(None, None).ok()?.answer().await };
    let (mut games, records) = (texts(stored.await.unwrap_or_default()), documents.records());
    games.extend(documents.waiting_games().iter().map(|(_, won)| won.to_text()));
    games.retain(|text| WonGame::from_text(text).is_ok_and(|won| !records.has_struck(GameResult::of(&won))));
    (rows.iter().map(|row| format!("{row}\n")).collect(), games)
}

/// A file of a backup, which is one of those two kinds. `None` if the database refuses it.
pub(super) async fn import(documents: &Documents, text: &str) -> Option<()> {
    let rows: Vec<_> = text.lines().filter_map(GameResult::parse).collect();
    add(&documents.records(), &rows, WonGame::from_text(text).iter()).await
}

/// The times of a backup's records, of which ours keep only the latest.
pub(super) async fn adopt(documents: &Documents, records: &Records) {
    add(&documents.records(), &GameResult::within(records).collect::<Vec<_>>(), [].iter()).await;
}
