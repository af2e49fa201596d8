//! Saves the game on the board, and answers the flow's other requests about saved games.

use std::sync::Arc;

use super::{GameId, Session, Summary, head_key};
use crate::picture::{ContentHash, PictureId};
use crate::store::{Document, Documents, Outcome, StorageProblem};
use tessera_game::{Assistance, Millis, Phase};

#[derive(Debug)]
pub enum StorageRequest {
    /// The game on the board.
    Save,
    /// A game leaves the board. It is kept if it is under way or a gift.
    PutAway(Box<Session>),
    /// With how many minutes the player is behind UTC.
    Record(Box<Session>, i16),
    /// `resume` is handed back with the game.
    Open {
        id: GameId,
        resume: bool,
    },
    Discard(GameId),
    /// Stores a game that is not on the board, or brings a discarded one back.
    Add(Arc<Session>),
    /// The game on the board goes on as another.
    Forget(GameId),
    /// Discards the games that would keep these pictures, and have nothing in them to lose.
    Release(Vec<ContentHash>),
    /// Another tab has written something.
    CatchUp,
}

#[derive(Clone, Debug)]
pub enum StorageReply {
    Games(Vec<Summary>),
    Opened {
        session: Option<Box<Session>>,
        resume: bool,
    },
    Discarded(Box<Session>),
    /// An earlier try at a deal has made way for a later one.
    TryDiscarded(Box<Session>),
    Recorded {
        attempt: GameId,
        outcome: Outcome,
    },
    /// Another tab has played on from the save, so this game has one of its own now.
    SavedAs(GameId),
    /// Whatever removed the save may have removed its picture too.
    SaveHadGone,
    /// Another tab has given the game on the board time or help, but no move.
    PlayedElsewhere(Millis, Assistance),
    /// The game on the board, as far as another tab has played it.
    MovedElsewhere(Box<Session>),
    /// Another tab has won the game on the board, and left it.
    FinishedElsewhere,
}

/// What this tab last read or wrote of the games that it has open. Anything else there is another tab's.
#[derive(Default)]
pub(in crate::store) struct LastSaves {
    on_board: Option<LastSave>,
    /// Of a game that is waiting for its picture.
    opened: Option<LastSave>,
}

#[derive(Clone)]
struct LastSave {
    head: Summary,
    /// The head as it is stored.
    text: String,
}

impl Documents {
    /// `current` is the game on the board, and `spare_id` is for a copy that needs a name of its own.
    pub fn answer(
        &self,
        request: StorageRequest,
        current: Option<&Session>,
        now: Millis,
        spare_id: GameId,
    ) -> Vec<StorageReply> {
        let mut replies = Vec::new();
        match (request, current) {
            (StorageRequest::Save, Some(session)) => {
                let is_first = self.last_save(session.id).is_none();
                replies = self.save_game(session, now, spare_id);
                // A move must not cost a look at every other game.
                if !is_first && replies.is_empty() && session.outcome.is_none() {
                    return replies;
                }
                self.prune_games();
            }
            (StorageRequest::PutAway(mut session), _) => {
                self.put_away(&mut session, now, spare_id);
                if session.is_under_way() && self.unsaved().is_none() {
                    let discarded = self.discard_repeated_tries(&session, current.map(|current| current.id));
                    replies.extend(discarded.into_iter().map(Box::new).map(StorageReply::TryDiscarded));
                }
            }
            (StorageRequest::Record(won, zone), _) => {
                let outcome = self.record_win(&won, Some(zone));
                replies.push(StorageReply::Recorded { attempt: won.attempt, outcome });
                let discarded = self.discard_outdone_tries(&won);
                replies.extend(discarded.into_iter().map(Box::new).map(StorageReply::TryDiscarded));
            }
            (StorageRequest::Open { id, resume }, _) => {
                if let Some(session) = current {
                    self.note_on_board(session.id);
                }
                replies.push(StorageReply::Opened { session: self.open_game(id).map(Box::new), resume });
            }
            (StorageRequest::Discard(id), _) => {
                replies.extend(self.read_game(id).map(|session| StorageReply::Discarded(session.into())));
                self.discard_game(id);
            }
            // Another tab may have put a game of its own under that name.
            (StorageRequest::Add(session), _) => match self.read_game(session.id) {
                None => self.add_game(&session, session.id, now),
                Some(other) if other.game.journal() == session.game.journal() => {}
                Some(_) => self.add_game(&session, spare_id, now),
            },
            (StorageRequest::Forget(id), _) => self.discard_own_save(id),
            (StorageRequest::Release(pictures), _) => self.discard_games(|game| {
                matches!(game.picture, PictureId::Own(id) if pictures.contains(&id))
                    && !game.is_kept()
                    && current.is_none_or(|current| current.id != game.id)
            }),
            (StorageRequest::CatchUp, Some(session)) if !session.is_shared() => {
                replies = self.catch_up(session, now, spare_id)
            }
            (StorageRequest::Save | StorageRequest::CatchUp, _) => {}
        }
        replies.insert(0, StorageReply::Games(self.games()));
        replies
    }

    /// To play on from.
    pub(in crate::store) fn open_game(&self, id: GameId) -> Option<Session> {
        let (session, save) = self.read_save(id).unzip();
        self.last_saves.borrow_mut().opened = save;
        session
    }

    fn read_save(&self, id: GameId) -> Option<(Session, LastSave)> {
        let text = self.get(&head_key(id))?;
        let (session, head) = self.replay(&head_key(id), id)?;
        Some((session, LastSave { head, text }))
    }

    /// If another tab has played on from its save, this game's next move carries it on under `spare_id`,
    /// and both survive.
    pub(in crate::store) fn save_game(
        &self,
        session: &Session,
        now: Millis,
        spare_id: GameId,
    ) -> Vec<StorageReply> {
        let mut head = Summary::of(session, now);
        let mut replies = Vec::new();
        let mut pages_stored = 0;
        if let Some(last) = self.last_save(session.id) {
            // Tabs at a shared table follow each other through the relay, and have the same journal.
            match self.rewritten(&last).filter(|_| !session.is_shared()) {
                None => {}
                Some(Ok(theirs)) if theirs.has_same_play(&last.head) => {
                    head.elapsed = head.elapsed.max(theirs.elapsed);
                    head.assistance = head.assistance.or(theirs.assistance);
                }
                Some(Ok(_)) if head.has_same_play(&last.head) && self.carried_on(session).is_some() => {
                    return replies;
                }
                Some(_) => head.id = spare_id,
            }
            if self.get(&head_key(head.id)).is_some() {
                pages_stored = last.head.pages;
            } else {
                replies.push(StorageReply::SaveHadGone);
            }
        }
        if head.id != session.id {
            replies.push(StorageReply::SavedAs(head.id));
        }
        let text = self.write_game(&head, &session.game, pages_stored);
        self.last_saves.borrow_mut().on_board = Some(LastSave { head, text });
        replies
    }

    fn put_away(&self, session: &mut Session, now: Millis, spare_id: GameId) {
        // A win that is left before it is shown is on record, but has not heard its outcome.
        if session.game.phase() == Phase::Won && session.outcome.is_none() {
            session.outcome = Some(self.record_win(session, None));
        }
        if session.is_under_way() || session.is_gift() {
            self.save_game(session, now, spare_id);
        } else {
            self.discard_own_save(session.id);
        }
        self.last_saves.borrow_mut().on_board = None;
    }

    /// Leaves it if another tab has played on from it, or written something else there.
    pub(super) fn discard_own_save(&self, id: GameId) {
        let Some(last) = self.last_save(id) else { return };
        if self
            .rewritten(&last)
            .is_none_or(|theirs| theirs.is_ok_and(|theirs| theirs.has_same_play(&last.head)))
        {
            self.discard_game(id);
        }
    }

    /// Follows what another tab has done with the game on the board, unless that would lose a move made here.
    fn catch_up(&self, ours: &Session, now: Millis, spare_id: GameId) -> Vec<StorageReply> {
        let Some(last) = self.last_save(ours.id) else { return Vec::new() };
        match self.rewritten(&last) {
            Some(Ok(theirs)) if theirs.has_same_play(&last.head) => {
                vec![StorageReply::PlayedElsewhere(theirs.elapsed, theirs.assistance)]
            }
            // That tab is about to record its win, and will save it again.
            Some(Ok(theirs)) if theirs.won && !theirs.is_settled() => Vec::new(),
            Some(Ok(_)) => match self.carried_on(ours) {
                Some((theirs, save)) => {
                    self.last_saves.borrow_mut().on_board = Some(save);
                    vec![StorageReply::MovedElsewhere(theirs.into())]
                }
                None => self.save_game(ours, now, spare_id),
            },
            None if self.is_finished_elsewhere(ours) => vec![StorageReply::FinishedElsewhere],
            _ => Vec::new(),
        }
    }

    /// What is saved under a game's id, if that has all of its play.
    fn carried_on(&self, ours: &Session) -> Option<(Session, LastSave)> {
        self.read_save(ours.id).filter(|(theirs, _)| theirs.has_all_play_of(ours))
    }

    fn is_finished_elsewhere(&self, ours: &Session) -> bool {
        ours.game.phase() != Phase::Won
            && !self.is_taken(&head_key(ours.id))
            && self.records().has_won(ours.attempt)
    }

    /// What another tab has put in place of our save.
    fn rewritten(&self, last: &LastSave) -> Option<Result<Summary, StorageProblem>> {
        let stored = self.get(&head_key(last.head.id)).filter(|stored| *stored != last.text)?;
        Some(Summary::from_text(&stored))
    }

    fn last_save(&self, on_board: GameId) -> Option<LastSave> {
        self.note_on_board(on_board);
        self.last_saves.borrow().on_board.clone()
    }

    fn note_on_board(&self, id: GameId) {
        let mut saves = self.last_saves.borrow_mut();
        if saves.on_board.as_ref().is_none_or(|save| save.head.id != id) {
            saves.on_board = saves.opened.take_if(|save| save.head.id == id);
        }
    }

    fn discard_games(&self, is_unwanted: impl Fn(&Summary) -> bool) {
        for game in self.games().into_iter().filter(is_unwanted) {
            self.discard_game(game.id);
        }
    }
}
