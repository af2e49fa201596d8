//! The won games, to be watched again. Each is kept until the player deletes it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::results::{GameResult, ResultId};
use crate::store::backend::{BulkBackend, Change, Result, Store, Value};
use crate::store::{Document, Documents, Session, Summary, format};
use tessera_game::{Category, Deal};

/// Starts the key of a won game that has yet to be filed in the database.
pub(in crate::store) const WAITING: &str = "v3.won.";
/// Version 1 ended the key of a personal best with this.
const BEST: &str = "-best";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WonGame {
    pub(super) game: Summary,
    pub(super) result: GameResult,
}

impl Document for WonGame {
    const VERSION: u32 = 2;

    fn migrate(_: u32, text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Version1 {
            game: Summary,
            when: u64,
            counts: bool,
        }
        let Version1 { game, when, counts } = format::data(text)?;
        let result = GameResult {
            mode: game.mode,
            grid: game.grid,
            is_turned: matches!(game.deal, Deal::Turned(_)),
            cut: game.cut,
            when,
            time: game.elapsed,
            moves: game.moves,
            counts,
            is_assisted: game.assistance.any(),
            attempt: None,
        };
        // By way of its line, which refuses numbers that no game has.
        Some(Self { result: GameResult::parse(&result.to_string())?, game })
    }
}

impl WonGame {
    pub(super) fn key_while_waiting(&self) -> String {
        format!("{WAITING}{}", self.game.attempt)
    }

    /// What files it, with its result.
    pub(super) fn changes(&self) -> [Change; 3] {
        let key = self.result.key();
        [
            Change::Delete(Store::WonGames, format!("{key}{BEST}")),
            Change::Put(Store::WonGames, key.clone(), Value::Text(self.to_text())),
            Change::Put(Store::Results, key, Value::Text(self.result.to_string())),
        ]
    }
}

/// Each is read only when it is asked for.
pub(super) fn waiting(documents: &Documents) -> impl Iterator<Item = WonGame> {
    documents.keys_of(WAITING).into_iter().filter_map(|(key, _)| documents.read(&key))
}

/// The [`GameResult::key`] of each game in the database.
pub(super) async fn filed_keys(documents: &Documents) -> Result<Vec<String>> {
    let keys = documents.bulk.keys(Store::WonGames).await?;
    Ok(keys.iter().map(|key| key.trim_end_matches(BEST).into()).collect())
}

pub(super) async fn filed(documents: &Documents, result: GameResult) -> Result<Option<WonGame>> {
    for ending in ["", BEST] {
        if let Some(Value::Text(text)) = documents.bulk.get(Store::WonGames, result.key() + ending).await? {
            return Ok(WonGame::from_text(&text).ok());
        }
    }
    Ok(None)
}

/// Replayed by the rules, like any save. `None` if it is deleted or damaged.
pub async fn game(documents: &Documents, result: GameResult) -> Result<Option<Session>> {
    let won = match waiting(documents).find(|won| won.result.id() == result.id()) {
        Some(won) => Some(won),
        None => filed(documents, result).await?,
    };
    Ok(won.and_then(|won| won.game.into_session(|_| None)))
}

/// The games of one category that can be deleted to make room: all but that with the best time.
#[derive(Clone, Copy)]
pub struct Spare {
    pub category: Category,
    pub count: usize,
    best: Option<ResultId>,
}

/// Of each category that has any, given what [`super::history::results`] returns.
pub fn spare(results: &[GameResult], watchable: &HashSet<String>) -> Vec<Spare> {
    let mut games: Vec<_> = results.iter().filter(|result| watchable.contains(&result.key())).collect();
    games.sort_by_cached_key(|result| result.category().order());
    let of_category = |games: &[&GameResult]| {
        let best = games.iter().filter(|result| result.is_timed()).min_by_key(|result| result.time);
        let count = games.len() - usize::from(best.is_some());
        (count > 0).then(|| Spare { category: games[0].category(), count, best: best.map(|best| best.id()) })
    };
    games.chunk_by(|a, b| a.category() == b.category()).filter_map(of_category).collect()
}

/// Returns the games that are gone, for [`restore`]. Their results stay, and so do the games in a database that fails.
pub async fn delete(documents: &Documents, spare: Spare) -> Vec<WonGame> {
    let is_unwanted =
        |result: GameResult| result.category() == spare.category && Some(result.id()) != spare.best;
    let mut deleted = delete_filed(documents, is_unwanted).await.unwrap_or_default();
    for won in waiting(documents).filter(|won| is_unwanted(won.result)) {
        documents.remove(&won.key_while_waiting());
        deleted.push(won);
    }
    deleted
}

async fn delete_filed(
    documents: &Documents,
    is_unwanted: impl Fn(GameResult) -> bool,
) -> Result<Vec<WonGame>> {
    let texts = documents.bulk.texts(Store::WonGames).await?;
    let games = texts.into_iter().filter_map(|text| WonGame::from_text(&text).ok());
    let unwanted: Vec<_> = games.filter(|won| is_unwanted(won.result)).collect();
    let keys = unwanted.iter().flat_map(|won| [won.result.key(), won.result.key() + BEST]);
    documents.bulk.write(keys.map(|key| Change::Delete(Store::WonGames, key)).collect()).await?;
    Ok(unwanted)
}

/// If the database refuses them, they wait like any new win.
pub async fn restore(documents: &Documents, games: &[WonGame]) {
    if documents.bulk.write(games.iter().flat_map(WonGame::changes).collect()).await.is_err() {
        for won in games {
            documents.write(&won.key_while_waiting(), won);
        }
    }
}
