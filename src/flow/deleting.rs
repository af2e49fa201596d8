//! Deleted pictures and discarded games, and their ways back.

use std::sync::Arc;

use super::{Command, Dialog, Flow, Note};
use crate::picture::{ContentHash, PictureId};
use crate::store::{PictureEntry, PicturePlace, PictureTask, Session, StorageRequest};

impl Flow {
    /// In the order that they had in My pictures.
    pub fn recently_deleted(&self) -> impl Iterator<Item = &PictureEntry> {
        self.library.pictures.iter().filter(|entry| entry.is_recently_deleted(self.cx.now.wall))
    }

    pub(super) fn delete_pictures(&mut self, mut ids: Vec<ContentHash>) {
        ids.retain(|&id| self.library.my_pictures().any(|entry| entry.id == id));
        if ids.is_empty() {
            return;
        }
        if self.play.as_ref().is_some_and(|play| is_among(play.session.picture, &ids) && play.is_won()) {
            self.put_game_away();
        }
        if is_among(self.setup.choice.picture, &ids) {
            self.setup.choice.picture = PictureId::default();
            self.setup.remember(&mut self.cx);
        }
        if self.previews_the_choice() {
            self.show_chosen_picture();
        }
        self.cx.store(StorageRequest::Release(ids.clone()));
        self.move_pictures(&ids, PicturePlace::RecentlyDeleted);
        self.cx.offer_undo(self.note_of_deletion(&ids), Command::UndeletePictures(ids));
    }

    pub(super) fn undelete_pictures(&mut self, ids: Vec<ContentHash>) {
        self.move_pictures(&ids, PicturePlace::MyPictures);
        self.withdraw_settled_deletions();
        if self.dialog == Some(Dialog::RecentlyDeleted) {
            self.cx.tell(Note::PicturesRestored);
        }
    }

    /// A picture that an unfinished game or a gift needs stays in storage, out of sight, until that goes.
    pub(super) fn delete_pictures_for_good(&mut self, mut ids: Vec<ContentHash>) {
        ids.retain(|&id| self.recently_deleted().any(|entry| entry.id == id));
        if !ids.is_empty() {
            self.move_pictures(&ids, PicturePlace::Nowhere);
            self.withdraw_settled_deletions();
            self.cx.tell(self.note_of_deletion(&ids));
        }
    }

    /// The lists show it at once, and storage follows.
    fn move_pictures(&mut self, ids: &[ContentHash], place: PicturePlace) {
        for entry in self.library.pictures.iter_mut().filter(|entry| ids.contains(&entry.id)) {
            entry.move_to(place, self.cx.now.wall);
        }
        self.cx.pictures(PictureTask::Move(ids.to_vec(), place));
    }

    fn note_of_deletion(&self, ids: &[ContentHash]) -> Note {
        let kept = self.unfinished_games().chain(self.library.gifts()).map(|game| game.picture);
        let mut in_use = kept.chain(self.session().map(|game| game.picture));
        Note::PicturesDeleted {
            count: ids.len(),
            is_any_in_use: in_use.any(|picture| is_among(picture, ids)),
        }
    }

    /// No notice offers to bring back what is back already, or gone for good.
    fn withdraw_settled_deletions(&mut self) {
        let deleted: Vec<_> = self.recently_deleted().map(|entry| entry.id).collect();
        self.cx.notices.withdraw(|undo| {
            matches!(undo, Command::UndeletePictures(ids) if !ids.iter().any(|id| deleted.contains(id)))
        });
    }

    pub(super) fn offer_to_undiscard(&mut self, game: Arc<Session>) {
        self.library.discarded.push(game.clone());
        self.cx.offer_undo(Note::GameDiscarded, Command::Undiscard(game));
    }

    pub(super) fn undiscard(&mut self, game: Arc<Session>) {
        self.library.discarded.retain(|other| other.id != game.id);
        self.cx.notices.withdraw(|undo| matches!(undo, Command::Undiscard(other) if other.id == game.id));
        self.cx.store(StorageRequest::Add(game));
    }

    /// Once their list is closed, only a notice can bring them back.
    pub(super) fn forget_discarded_games(&mut self) {
        let is_listing = matches!(self.dialog, Some(Dialog::SavedGames | Dialog::Gifts));
        if !is_listing && !self.library.discarded.is_empty() {
            self.library.discarded.clear();
            self.cx.pictures(PictureTask::Sweep);
        }
    }
}

fn is_among(picture: PictureId, ids: &[ContentHash]) -> bool {
    matches!(picture, PictureId::Own(id) if ids.contains(&id))
}
