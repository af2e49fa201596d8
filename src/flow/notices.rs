//! Which messages are on show, and for how long.

use tessera_game::Millis;

use super::{Announcement, Command, Note, Problem};
use crate::store::StorageProblem;

const PASSING_MILLIS: Millis = 8000;

/// An error. It stays until it is dismissed or the player goes on to something else.
#[derive(Clone, Debug, PartialEq)]
pub struct Alert {
    pub id: u32,
    pub problem: Problem,
    pub retry: Option<Command>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub id: u32,
    pub note: Note,
    pub undo: Option<Command>,
}

impl Notice {
    fn undoes_a_deletion(&self) -> bool {
        matches!(self.undo, Some(Command::Undiscard(_) | Command::UndeletePictures(_)))
    }
}

#[derive(Default)]
pub struct Notices {
    pub alert: Option<Alert>,
    /// With a number of its own, so that the same one twice is a change.
    pub announcement: Option<(u32, Announcement)>,
    /// Storage's problems. They stay until they are dismissed or over.
    unsaved: Option<Notice>,
    unreadable: Option<Notice>,
    /// The last is on show. Under it lie earlier deletions, so that each can be undone in turn.
    passing: Vec<Notice>,
    pub(super) passing_ends: Option<Millis>,
    last_id: u32,
}

impl Notices {
    /// All but the alert.
    pub fn shown(&self) -> Vec<Notice> {
        self.unsaved.iter().chain(&self.unreadable).chain(self.passing.last()).cloned().collect()
    }

    /// What can still be taken back.
    pub(super) fn undoable(&self) -> impl Iterator<Item = &Command> {
        self.passing.iter().filter_map(|notice| notice.undo.as_ref())
    }

    pub(super) fn fail(&mut self, problem: Problem, retry: Option<Command>) {
        self.alert = Some(Alert { id: self.next_id(), problem, retry });
    }

    pub(super) fn set_unsaved(&mut self, problem: Option<StorageProblem>) {
        self.unsaved = problem.map(|problem| self.notice(Note::Storage(problem), None));
    }

    pub(super) fn set_unreadable(&mut self, problem: StorageProblem) {
        if self.unreadable.as_ref().is_none_or(|shown| shown.note != Note::Storage(problem)) {
            self.unreadable = Some(self.notice(Note::Storage(problem), None));
        }
    }

    pub(super) fn pass(&mut self, note: Note, undo: Option<Command>, now: Millis) {
        self.drop_passing();
        let notice = self.notice(note, undo);
        self.passing.push(notice);
        self.passing_ends = Some(now + PASSING_MILLIS);
    }

    /// What they offer to take back has been dealt with in another way.
    pub(super) fn withdraw(&mut self, is_outdated: impl Fn(&Command) -> bool) {
        self.passing.retain(|notice| !notice.undo.as_ref().is_some_and(&is_outdated));
    }

    /// Deletions stay.
    pub(super) fn drop_passing(&mut self) {
        self.passing.retain(Notice::undoes_a_deletion);
    }

    pub(super) fn dismiss(&mut self, id: u32, now: Millis) {
        self.alert.take_if(|alert| alert.id == id);
        self.unsaved.take_if(|notice| notice.id == id);
        self.unreadable.take_if(|notice| notice.id == id);
        if self.passing.pop_if(|notice| notice.id == id).is_some() {
            self.passing_ends = Some(now + PASSING_MILLIS);
        }
    }

    /// Returns whether the offer to undo a deletion has ended.
    pub(super) fn expire(&mut self, now: Millis) -> bool {
        self.passing_ends.take_if(|due| *due <= now).is_some()
            && std::mem::take(&mut self.passing).iter().any(Notice::undoes_a_deletion)
    }

    pub(super) fn announce(&mut self, announcement: Announcement) {
        let number = self.announcement.as_ref().map_or(0, |(last, _)| last + 1);
        self.announcement = Some((number, announcement));
    }

    fn notice(&mut self, note: Note, undo: Option<Command>) -> Notice {
        Notice { id: self.next_id(), note, undo }
    }

    fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }
}
