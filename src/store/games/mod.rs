//! Saved games. Each has its own key, so that tabs do not write over each other.

mod id;
mod journal;
mod merging;
mod other_tries;
mod saving;
mod session;
mod summary;
#[cfg(test)]
mod tests;

use super::format::key;
use super::{Document, Documents, StorageProblem, history, settings};
use crate::picture::ContentHash;
pub use id::GameId;
pub(super) use merging::WholeGame;
pub(super) use saving::LastSaves;
pub use saving::{StorageReply, StorageRequest};
pub use session::{Session, SharedCopy};
pub use summary::Summary;
use tessera_game::{Game, Millis};

/// A game with nothing in it to lose may still be on another tab's screen.
const SPARE_GAMES: usize = 4;

/// After the version, it starts the key of every game.
const HEADS: &str = "game.";

fn head_key(id: GameId) -> String {
    key(Summary::VERSION, &format!("{HEADS}{id}"))
}

impl Documents {
    /// The latest first.
    pub fn games(&self) -> Vec<Summary> {
        let keys = self.keys_of(&key(Summary::VERSION, HEADS));
        let mut games = Vec::<Summary>::new();
        for game in keys.iter().filter_map(|(key, id)| self.head(key, *id)) {
            games.insert(games.partition_point(|later| later.played_at > game.played_at), game);
        }
        games
    }

    pub fn read_game(&self, id: GameId) -> Option<Session> {
        self.replay(&head_key(id), id).map(|(session, _)| session)
    }

    /// Sets the save aside if it is not a game that the rules allow.
    fn replay(&self, key: &str, id: GameId) -> Option<(Session, Summary)> {
        let head = self.head(key, id)?;
        let session = head.clone().into_session(|page| self.get(&format!("{key}.{page}")));
        if session.is_none() {
            self.keep_unreadable(key, StorageProblem::Damaged);
        }
        Some((session?, head))
    }

    /// Writes the pages that are not stored yet, and then the head. Returns the head's text.
    fn write_game(&self, head: &Summary, game: &Game, pages_stored: u32) -> String {
        let key = head_key(head.id);
        for page in pages_stored..head.pages {
            self.set(&format!("{key}.{page}"), journal::page(game, page));
        }
        let text = head.to_text();
        self.set(&key, text.clone());
        text
    }

    /// Stores a game that is not on the board.
    fn add_game(&self, session: &Session, id: GameId, now: Millis) {
        self.write_game(&Summary { id, ..Summary::of(session, now) }, &session.game, 0);
    }

    pub fn discard_game(&self, id: GameId) {
        self.remove(&head_key(id));
    }

    /// Clears old games that have nothing in them to lose, and pages whose head is gone.
    pub fn prune_games(&self) {
        for game in self.games().iter().filter(|game| !game.is_kept()).skip(SPARE_GAMES) {
            self.discard_game(game.id);
        }
        let keys = self.keys();
        for start in (1..=Summary::VERSION).map(|version| key(version, HEADS)) {
            for page in keys.iter().filter(|key| key.starts_with(&start)) {
                let head =
                    page.rsplit_once('.').map(|(head, _)| head).filter(|head| head.starts_with(&start));
                if head.is_some_and(|head| !keys.iter().any(|key| key == head)) {
                    self.remove(page);
                }
            }
        }
    }

    /// Whether an unfinished game, a gift, or anything that cannot be read, names this picture.
    pub fn mentions(&self, picture: ContentHash) -> bool {
        let name = picture.to_string();
        let is_named = self.everything().any(|(key, text)| {
            text.contains(&name)
                && !key.starts_with(history::WAITING)
                && (key.starts_with("aside.") || !key.contains(settings::NAME))
                && !Summary::from_text(&text).is_ok_and(|game| game.is_settled() && !game.is_kept())
        });
        is_named || self.has_failed()
    }

    fn head(&self, key: &str, id: GameId) -> Option<Summary> {
        self.read(key).map(|head| Summary { id, ..head })
    }
}
