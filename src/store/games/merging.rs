//! Games that come from elsewhere: a backup, or the keys of an earlier version.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{GameId, HEADS, Session, Summary, head_key, journal};
use crate::store::format::key;
use crate::store::{Document, Documents, Records};
use crate::together::SharedLog;
use tessera_game::Challenge;

/// A saved game as a backup holds it.
#[derive(Serialize, Deserialize)]
pub(in crate::store) struct WholeGame {
    head: Summary,
    pages: Vec<String>,
}

impl WholeGame {
    fn of(session: &Session) -> Self {
        let head = Summary::of(session, 0);
        Self { pages: (0..head.pages).map(|page| journal::page(&session.game, page)).collect(), head }
    }

    /// `None` if the rules do not allow it.
    fn into_session(self) -> Option<Session> {
        self.head.into_session(|page| self.pages.get(page as usize).cloned())
    }
}

/// What became of the games of a backup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportedGames {
    /// Added, here already, or won here.
    pub whole: usize,
    pub damaged: usize,
}

impl Documents {
    pub(in crate::store) fn export_games(&self) -> Vec<WholeGame> {
        let kept = self.games().into_iter().filter(Summary::is_kept);
        kept.filter_map(|game| self.read_game(game.id)).map(|session| WholeGame::of(&session)).collect()
    }

    /// `won` are the attempts that have been won here or there. No copy of one can be counted again.
    pub(in crate::store) fn import_games(
        &self,
        games: Vec<WholeGame>,
        won: &HashSet<GameId>,
    ) -> ImportedGames {
        let ours = self.games();
        let heads = ours.iter().chain(games.iter().map(|game| &game.head));
        for head in heads.filter(|head| head.is_under_way() && won.contains(&head.attempt)) {
            self.remember_win(head.attempt);
        }
        let mut merger = Merger::new(self);
        let mut imported = ImportedGames::default();
        for game in games {
            if let Some(theirs) = game.into_session() {
                merger.merge(Session { on_screen: false, ..theirs });
                imported.whole += 1;
            } else {
                imported.damaged += 1;
            }
        }
        imported
    }

    /// Discards each save that one of these games, won on another device, has carried on from.
    pub(in crate::store) fn discard_finished<'a>(&self, won: impl Iterator<Item = &'a Summary>) {
        let mut unfinished = self.games();
        // A gift stays for its message, and the backup brings its win as a saved game.
        unfinished
            .retain(|save| save.is_under_way() && !save.challenge.as_ref().is_some_and(Challenge::is_gift));
        for won in won {
            for save in unfinished.iter().filter(|save| save.attempt == won.attempt) {
                if let Some(theirs) = won.clone().into_session(|_| None)
                    && self.read_game(save.id).is_some_and(|ours| theirs.has_all_play_of(&ours))
                {
                    self.discard_game(save.id);
                }
            }
        }
    }

    pub(in crate::store) fn migrate_games(&self) {
        let versions = 1..Summary::VERSION;
        let earlier: Vec<_> = versions.flat_map(|version| self.keys_of(&key(version, HEADS))).collect();
        if earlier.is_empty() {
            return;
        }
        let mut merger = Merger::new(self);
        for (key, id) in earlier {
            if let Some((theirs, _)) = self.replay(&key, id) {
                self.supersede(&key, &head_key(merger.merge(theirs)));
            }
        }
    }
}

/// Adds games to ours, so that no move is lost and no game is listed twice.
struct Merger<'a> {
    documents: &'a Documents,
    records: Records,
    /// Our saves of each attempt: more than one if it has been played on in two places.
    saves: BTreeMap<GameId, Vec<GameId>>,
}

impl<'a> Merger<'a> {
    fn new(documents: &'a Documents) -> Self {
        let mut saves = BTreeMap::<_, Vec<_>>::new();
        for game in documents.games() {
            saves.entry(game.attempt).or_default().push(game.id);
        }
        Self { documents, records: documents.records(), saves }
    }

    /// Returns the id of the save that stands for it now.
    fn merge(&mut self, theirs: Session) -> GameId {
        let documents = self.documents;
        let saves = self.saves.entry(theirs.attempt).or_default();
        let copies: Vec<_> = saves.iter().filter_map(|&id| documents.read_game(id)).collect();
        let is_same_line = |ours: &Session| ours.has_all_play_of(&theirs) || theirs.has_all_play_of(ours);
        let further = copies.iter().find(|ours| ours.has_all_play_of(&theirs));
        if let Some(ours) = further.or_else(|| copies.iter().find(|ours| is_same_line(ours))) {
            let joined = further_of(ours.clone(), theirs);
            if joined != *ours {
                documents.add_game(&joined, ours.id, 0);
            }
            return ours.id;
        }
        if theirs.outcome.is_none() && self.records.has_won(theirs.attempt) {
            return theirs.id;
        }
        let mut id = theirs.id;
        while documents.is_taken(&head_key(id)) {
            id = GameId(id.0.wrapping_add(1));
        }
        documents.add_game(&theirs, id, 0);
        saves.push(id);
        id
    }
}

/// Of two saves along one line of play, with the time, the help and the unsent moves of both.
fn further_of(ours: Session, theirs: Session) -> Session {
    let progress = |session: &Session| (session.game.journal().len(), session.outcome.is_some());
    let (mut further, other) =
        if progress(&theirs) > progress(&ours) { (theirs, ours) } else { (ours, theirs) };
    further.game.catch_up(other.game.elapsed(0), other.game.assistance, 0);
    if let (Some(copy), Some(other)) = (&mut further.shared, other.shared)
        && let Some(log) = SharedLog::text_with_unsent_of(&copy.log, &other.log)
    {
        copy.log = log;
    }
    further
}
