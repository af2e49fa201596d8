//! Looks after the saved games and the records for one tab.

use std::sync::Arc;

use super::{Outcome, Saver, Session, Shelf, Summary};
use crate::game::{Assistance, Millis, Origin, Phase};
use crate::picture::{Fingerprint, PictureId};

#[derive(Debug)]
pub enum Errand {
    /// The game on the board.
    Save,
    /// A game leaves the board. It is kept if it is under way or a gift.
    PutAway(Box<Session>),
    /// With how many minutes the player is behind UTC.
    Record(Box<Session>, i16),
    /// `resume` is handed back with the game.
    Open {
        id: Fingerprint,
        resume: bool,
    },
    Discard(Fingerprint),
    Undiscard(Arc<Session>),
    /// Discards the games that would keep these pictures, and have nothing in them to lose.
    Release(Vec<Fingerprint>),
    /// Another tab has written something.
    CatchUp,
}

#[derive(Clone, Debug)]
pub enum Report {
    Games(Vec<Summary>),
    Opened {
        session: Option<Box<Session>>,
        resume: bool,
    },
    Discarded(Box<Session>),
    Recorded {
        attempt: Fingerprint,
        outcome: Outcome,
    },
    /// Another tab has played on from the save, so this game has one of its own now.
    SavedAs(Fingerprint),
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
        errand: Errand,
        shelf: &Shelf,
        current: Option<&Session>,
        now: Millis,
        spare_id: Fingerprint,
    ) -> Vec<Report> {
        let mut reports = Vec::new();
        match (errand, current) {
            (Errand::Save, Some(session)) => {
                let saver = self.saver_of(session);
                let known_id = saver.id();
                reports.extend(saver.store(shelf, session, now, spare_id).then_some(Report::SaveHadGone));
                reports.extend(saver.id().filter(|&id| id != session.id).map(Report::SavedAs));
                // A move must not cost a look at every other game.
                if saver.id() == known_id && session.outcome.is_none() {
                    return reports;
                }
                shelf.prune_games();
            }
            (Errand::PutAway(mut session), _) => {
                // A win that is left before it is shown is on record, but has not heard its outcome.
                if session.game.phase() == Phase::Won && session.outcome.is_none() {
                    session.outcome = Some(shelf.record_win(&session));
                }
                let mut saver = std::mem::take(self.saver_of(&session));
                if session.is_under_way() || session.is_gift() {
                    _ = saver.store(shelf, &session, now, spare_id)
                } else {
                    saver.discard(shelf)
                }
            }
            (Errand::Record(won, zone), _) => {
                reports.push(Report::Recorded {
                    attempt: won.attempt,
                    outcome: shelf.record_win_at(&won, Some(zone)),
                });
                discard_all(shelf, &|other| is_outdone(other, &won));
            }
            (Errand::Open { id, resume }, _) => {
                current.into_iter().for_each(|session| _ = self.saver_of(session));
                let (session, saver) = shelf.open_game(id).unzip();
                self.opened = saver;
                reports.push(Report::Opened { session: session.map(Box::new), resume });
            }
            (Errand::Discard(id), _) => {
                reports.extend(shelf.open_game(id).map(|(session, _)| Report::Discarded(session.into())));
                shelf.discard_game(id);
            }
            (Errand::Undiscard(session), _) => {
                // Another tab or release may have put a game of its own under that name.
                let namesake = shelf.open_game(session.id).map(|(other, _)| other.game);
                if namesake.as_ref().is_none_or(|other| other.journal() != session.game.journal()) {
                    let id = namesake.map_or(session.id, |_| spare_id);
                    Saver::default().store(shelf, &Session { id, ..Session::clone(&session) }, now, spare_id);
                }
            }
            (Errand::Release(pictures), _) => discard_all(shelf, &|game| {
                matches!(game.picture, PictureId::Own(id) if pictures.contains(&id))
                    && !game.is_kept()
                    && current.is_none_or(|current| current.id != game.id)
            }),
            (Errand::CatchUp, Some(session)) => {
                reports.extend(
                    self.saver_of(session)
                        .news(shelf)
                        .map(|(time, help)| Report::PlayedElsewhere(time, help)),
                );
            }
            (Errand::Save | Errand::CatchUp, None) => {}
        }
        reports.insert(0, Report::Games(shelf.games()));
        reports
    }

    fn saver_of(&mut self, session: &Session) -> &mut Saver {
        if self.saver.id() != Some(session.id) {
            self.saver = self.opened.take_if(|saver| saver.id() == Some(session.id)).unwrap_or_default();
        }
        &mut self.saver
    }
}

fn discard_all(shelf: &Shelf, is_unwanted: &dyn Fn(&Summary) -> bool) {
    shelf.games().iter().filter(|game| is_unwanted(game)).for_each(|game| shelf.discard_game(game.id));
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
