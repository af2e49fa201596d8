//! Looks after the saved games and the records for one tab.

use std::sync::Arc;

use super::{Documents, GameId, Outcome, Saver, Session, Summary};
use crate::picture::{ContentHash, PictureId};
use tessera_game::{Assistance, Millis, Origin, Phase};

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
    Undiscard(Arc<Session>),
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
    Recorded {
        attempt: GameId,
        outcome: Outcome,
    },
    /// Another tab has played on from the save, so this game has one of its own now.
    SavedAs(GameId),
    /// Whatever removed the save may have removed its picture too.
    SaveHadGone,
    PlayedElsewhere(Millis, Assistance),
}

#[derive(Default)]
pub struct Clerk {
    /// Of the game on the board.
    saver: Saver,
    /// Of a game that is waiting for its picture.
    opened: Option<Saver>,
}

impl Clerk {
    /// `current` is the game on the board, and `spare_id` is for a copy that needs a name of its own.
    pub fn run(
        &mut self,
        errand: StorageRequest,
        documents: &Documents,
        current: Option<&Session>,
        now: Millis,
        spare_id: GameId,
    ) -> Vec<StorageReply> {
        let mut reports = Vec::new();
        match (errand, current) {
            (StorageRequest::Save, Some(session)) => {
                let saver = self.saver_of(session);
                let known_id = saver.id();
                reports.extend(
                    saver.store(documents, session, now, spare_id).then_some(StorageReply::SaveHadGone),
                );
                reports.extend(saver.id().filter(|&id| id != session.id).map(StorageReply::SavedAs));
                // A move must not cost a look at every other game.
                if saver.id() == known_id && session.outcome.is_none() {
                    return reports;
                }
                documents.prune_games();
            }
            (StorageRequest::PutAway(mut session), _) => {
                // A win that is left before it is shown is on record, but has not heard its outcome.
                if session.game.phase() == Phase::Won && session.outcome.is_none() {
                    session.outcome = Some(documents.record_win(&session));
                }
                let mut saver = std::mem::take(self.saver_of(&session));
                if session.is_under_way() || session.is_gift() {
                    _ = saver.store(documents, &session, now, spare_id)
                } else {
                    saver.discard(documents)
                }
            }
            (StorageRequest::Record(won, zone), _) => {
                reports.push(StorageReply::Recorded {
                    attempt: won.attempt,
                    outcome: documents.record_win_at(&won, Some(zone)),
                });
                discard_all(documents, &|other| is_outdone(other, &won));
            }
            (StorageRequest::Open { id, resume }, _) => {
                current.into_iter().for_each(|session| _ = self.saver_of(session));
                let (session, saver) = documents.open_game(id).unzip();
                self.opened = saver;
                reports.push(StorageReply::Opened { session: session.map(Box::new), resume });
            }
            (StorageRequest::Discard(id), _) => {
                reports.extend(
                    documents.open_game(id).map(|(session, _)| StorageReply::Discarded(session.into())),
                );
                documents.discard_game(id);
            }
            (StorageRequest::Undiscard(session), _) => {
                // Another tab or release may have put a game of its own under that name.
                let namesake = documents.open_game(session.id).map(|(other, _)| other.game);
                if namesake.as_ref().is_none_or(|other| other.journal() != session.game.journal()) {
                    let id = namesake.map_or(session.id, |_| spare_id);
                    Saver::default().store(
                        documents,
                        &Session { id, ..Session::clone(&session) },
                        now,
                        spare_id,
                    );
                }
            }
            (StorageRequest::Release(pictures), _) => discard_all(documents, &|game| {
                matches!(game.picture, PictureId::Own(id) if pictures.contains(&id))
                    && !game.is_kept()
                    && current.is_none_or(|current| current.id != game.id)
            }),
            (StorageRequest::CatchUp, Some(session)) => {
                reports.extend(
                    self.saver_of(session)
                        .news(documents)
                        .map(|(time, help)| StorageReply::PlayedElsewhere(time, help)),
                );
            }
            (StorageRequest::Save | StorageRequest::CatchUp, None) => {}
        }
        reports.insert(0, StorageReply::Games(documents.games()));
        reports
    }

    fn saver_of(&mut self, session: &Session) -> &mut Saver {
        if self.saver.id() != Some(session.id) {
            self.saver = self.opened.take_if(|saver| saver.id() == Some(session.id)).unwrap_or_default();
        }
        &mut self.saver
    }
}

fn discard_all(documents: &Documents, is_unwanted: &dyn Fn(&Summary) -> bool) {
    documents
        .games()
        .iter()
        .filter(|game| is_unwanted(game))
        .for_each(|game| documents.discard_game(game.id));
}

/// Whether it is another attempt at what has been won, which would otherwise be offered again.
fn is_outdone(other: &Summary, won: &Session) -> bool {
    let (puzzle, is_free_play) = (won.game.puzzle(), matches!(other.origin, Origin::Random | Origin::Given));
    other.id != won.id
        && (other.mode, other.grid, &other.deal, other.picture)
            == (puzzle.mode(), puzzle.grid(), puzzle.deal(), won.picture)
        && (is_free_play || other.origin == won.origin)
        && (other.challenge.is_none() || other.link == won.link)
}
