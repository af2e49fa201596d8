//! A won game, kept to be watched. It waits in localStorage until `history.rs` has been fetched to file it.

use serde::{Deserialize, Serialize};

use super::{Document, Documents, Session, Summary};

pub(super) const WAITING: &str = "v2.won.";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct WonGame {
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
    pub fn into_session(self) -> Option<Session> {
        self.game.into_session(&|_| None)
    }
}

impl Documents {
    pub(super) fn keep_won_game(&self, won: &WonGame) {
        self.set(&format!("{WAITING}{}", won.game.attempt), won.to_text());
    }

    /// Each with its key, the earliest first.
    pub(super) fn waiting_games(&self) -> Vec<(String, WonGame)> {
        let read = |(key, _): (String, _)| self.read::<WonGame>(&key).map(|won| (key, won));
        let mut games: Vec<_> = self.keys_of(WAITING).into_iter().filter_map(read).collect();
        games.sort_by_key(|(_, won)| won.when);
        games
    }
}
