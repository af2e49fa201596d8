//! Saved games. Each has its own key, so that tabs do not write over each other.
//!
//! A game that an earlier release saved is read where it lies, and gets a key of ours with its next
//! move. If that release plays on from it as well, there are two games.

mod id;
mod journal;
mod saving;
mod session;
mod summary;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::format::key;
use super::{Document, Documents, StorageProblem, history, settings};
use crate::picture::ContentHash;
pub use id::GameId;
pub(super) use saving::LastSaves;
pub use saving::{StorageReply, StorageRequest};
pub use session::Session;
pub use summary::Summary;
use tessera_game::{Game, Millis};

/// A game with nothing in it to lose may still be on another tab's screen.
const SPARE_GAMES: usize = 4;

fn head_key(id: GameId) -> String {
    key(Summary::VERSION, &format!("game.{id}"))
}

impl Documents {
    /// The latest first.
    pub fn games(&self) -> Vec<Summary> {
        let mut games: Vec<_> = self.current_heads().into_iter().map(|(_, game)| game).collect();
        games.sort_by_key(|game| game.played_at);
        games.reverse();
        games
    }

    pub fn read_game(&self, id: GameId) -> Option<Session> {
        self.replay(id).map(|(session, _)| session)
    }

    /// Sets the save aside if it is not a game that the rules allow.
    fn replay(&self, id: GameId) -> Option<(Session, Summary)> {
        let (key, head) = self.head(id)?;
        let session = head.clone().into_session(|page| self.get(&format!("{key}.{page}")));
        if session.is_none() {
            self.keep_unreadable(&key, StorageProblem::Damaged);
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
        self.remove_game(id, self.head(id).and_then(|(_, game)| game.source));
    }

    /// Clears old games that have nothing in them to lose, and pages whose head is gone.
    pub fn prune_games(&self) {
        for game in self.games().iter().filter(|game| !game.is_kept()).skip(SPARE_GAMES) {
            self.remove_game(game.id, game.source);
        }
        let keys = self.keys();
        let start = key(Summary::VERSION, "game.");
        for page in keys.iter().filter(|key| key.starts_with(&start)) {
            let head = page.rsplit_once('.').map(|(head, _)| head).filter(|head| head.starts_with(&start));
            if head.is_some_and(|head| !keys.iter().any(|key| key == head)) {
                self.remove(page);
            }
        }
    }

    /// Whether an unfinished game, a gift, or anything that cannot be read, names this picture.
    pub fn mentions(&self, picture: ContentHash) -> bool {
        let name = picture.to_string();
        self.everything().any(|(key, text)| {
            text.contains(&name)
                && !key.starts_with(history::WAITING)
                && (key.starts_with("aside.") || !key.contains(settings::NAME))
                && !Summary::from_text(&text).is_ok_and(|game| game.is_settled() && !game.is_kept())
        })
    }

    fn remove_game(&self, id: GameId, source: Option<GameId>) {
        self.remove(&head_key(id));
        for (head, game) in (1..Summary::VERSION).flat_map(|version| self.heads(version)) {
            if Some(game.mark()) == source {
                self.remove(&head);
            }
        }
    }

    fn head(&self, id: GameId) -> Option<(String, Summary)> {
        let ours = self.read(&head_key(id)).map(|game| (head_key(id), Summary { id, ..game }));
        ours.or_else(|| self.current_heads().into_iter().find(|(_, game)| game.id == id))
    }

    /// Ours, and those of earlier releases that none of ours carries on.
    fn current_heads(&self) -> Vec<(String, Summary)> {
        let mut heads = self.heads(Summary::VERSION);
        for (head, game) in (1..Summary::VERSION).rev().flat_map(|version| self.heads(version)) {
            let mark = game.mark();
            if heads.iter().all(|(_, later)| later.source != Some(mark)) {
                let id = if heads.iter().any(|(_, later)| later.id == game.id) { mark } else { game.id };
                heads.push((head, Summary { id, source: Some(mark), ..game }));
            }
        }
        heads
    }

    fn heads(&self, version: u32) -> Vec<(String, Summary)> {
        let read = |(head, id): (String, _)| self.read(&head).map(|game| (head, Summary { id, ..game }));
        self.keys_of(&key(version, "game.")).into_iter().filter_map(read).collect()
    }
}

/// A saved game as a backup holds it.
#[derive(Serialize, Deserialize)]
pub(super) struct WholeGame {
    head: Summary,
    pages: Vec<String>,
}

impl Documents {
    pub(super) fn export_games(&self) -> Vec<WholeGame> {
        let whole = |session: Session| {
            let head = Summary::of(&session, 0);
            WholeGame {
                pages: (0..head.pages).map(|page| journal::page(&session.game, page)).collect(),
                head,
            }
        };
        self.games()
            .iter()
            .filter(|game| game.is_kept())
            .filter_map(|game| self.read_game(game.id))
            .map(whole)
            .collect()
    }

    /// Adds each game unless it is here already, has come further here, or is unfinished there and won here.
    pub(super) fn import_games(&self, games: Vec<WholeGame>) {
        let records = self.records();
        for WholeGame { head, pages } in games {
            let Some(theirs) = head.clone().into_session(|page| pages.get(page as usize).cloned()) else {
                continue;
            };
            let ours = [head.id, head.mark()].map(|id| self.read_game(id));
            let has_it = |ours: &Session| ours.game.journal().starts_with(theirs.game.journal());
            if (head.is_settled() || !records.has_won(theirs.attempt)) && !ours.iter().flatten().any(has_it) {
                let id = if ours[0].is_some() { head.mark() } else { head.id };
                self.add_game(&Session { on_screen: false, ..theirs }, id, 0);
            }
        }
    }
}
