//! What the page has to tell the player.

use super::Command;
use crate::store::StorageProblem;
use crate::words::{self, Word};
use tessera_game::Millis;

const PASSING_MILLIS: Millis = 8000;

/// Ids of the notices that there is only one of.
const ALERT: u32 = 0;
const UNSAVED: u32 = 1;
const UNREADABLE: u32 = 2;

#[derive(Clone, Debug)]
pub struct Notice {
    pub id: u32,
    pub text: String,
    pub action: Option<(Word, Command)>,
}

impl Notice {
    fn undoes_a_deletion(&self) -> bool {
        matches!(self.action, Some((_, Command::Undiscard(_) | Command::UndeletePictures(_))))
    }
}

#[derive(Default)]
pub struct Notices {
    /// An error. It stays until it is dismissed or the player goes on to something else.
    pub alert: Option<Notice>,
    /// For screen readers alone.
    pub announcement: String,
    /// With whether it has been dismissed.
    unsaved: Option<(StorageProblem, bool)>,
    pub(super) unreadable: Option<StorageProblem>,
    /// The last is on show. Under it lie earlier deletions, so that each can be undone in turn.
    passing: Vec<Notice>,
    pub(super) passing_ends: Option<Millis>,
    count: u32,
}

impl Notices {
    /// All but the alert.
    pub fn shown(&self) -> Vec<Notice> {
        let unsaved = self.unsaved.filter(|&(_, is_dismissed)| !is_dismissed).map(|(problem, _)| problem);
        let lasting = [(UNSAVED, unsaved), (UNREADABLE, self.unreadable)].into_iter();
        lasting
            .filter_map(|(id, problem)| {
                Some(Notice { id, text: words::problem(problem?).into(), action: None })
            })
            .chain(self.passing.last().cloned())
            .collect()
    }

    /// What can still be taken back.
    pub fn undoable(&self) -> impl Iterator<Item = &Command> {
        self.passing.iter().filter_map(|notice| notice.action.as_ref()).map(|(_, undo)| undo)
    }

    pub(super) fn fail(&mut self, text: String, retry: Option<Command>) {
        self.alert = Some(Notice { id: ALERT, text, action: retry.map(|retry| (Word::TryAgain, retry)) });
    }

    pub(super) fn blame_the_release(&mut self) {
        if let Some(alert) = &mut self.alert {
            (alert.text, alert.action) =
                (Word::Outdated.text().into(), Some((Word::Reload, Command::Reload)));
        }
    }

    pub(super) fn set_unsaved(&mut self, problem: Option<StorageProblem>) {
        if self.unsaved.map(|(known, _)| known) != problem {
            self.unsaved = problem.map(|problem| (problem, false));
        }
    }

    pub(super) fn pass(&mut self, text: String, undo: Option<Command>, now: Millis) {
        self.drop_passing();
        self.count += 1;
        let action = undo.map(|undo| (Word::BringBack, undo));
        self.passing.push(Notice { id: UNREADABLE + self.count, text, action });
        self.passing_ends = Some(now + PASSING_MILLIS);
    }

    /// Deletions stay.
    pub(super) fn drop_passing(&mut self) {
        self.passing.retain(Notice::undoes_a_deletion);
    }

    pub(super) fn dismiss(&mut self, id: u32, now: Millis) {
        match id {
            ALERT => self.alert = None,
            UNSAVED => self.unsaved = self.unsaved.map(|(problem, _)| (problem, true)),
            UNREADABLE => self.unreadable = None,
            _ => {
                self.passing.retain(|notice| notice.id != id);
                self.passing_ends = Some(now + PASSING_MILLIS);
            }
        }
    }

    /// Returns whether a deletion has become final.
    pub(super) fn expire(&mut self, now: Millis) -> bool {
        self.passing_ends.take_if(|due| *due <= now).is_some()
            && std::mem::take(&mut self.passing).iter().any(Notice::undoes_a_deletion)
    }

    pub(super) fn announce(&mut self, mut text: String) {
        // Screen readers speak only what has changed.
        if self.announcement == text {
            text.push('\u{a0}');
        }
        self.announcement = text;
    }
}
