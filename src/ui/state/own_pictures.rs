//! Own pictures on their way in from a file, and in and out of storage.

use leptos::prelude::*;
use web_sys::File;

use super::State;
use super::library::Original;
use crate::browser::task;
use crate::picture::{Fingerprint, Picture, PictureId};
use crate::store::{PictureStore, StoredPicture};
use crate::words;

impl State {
    pub async fn open_file(&'static self, file: File) -> Result<(), String> {
        let picture =
            Picture::from_file(&file, None).await.map_err(|refusal| words::refusal(&file.name(), refusal))?;
        if !self.take_poster(&file, &picture).await? {
            let original = Original { file: file.into(), crop: None, made: Some(picture.id()) };
            self.adopt(picture, original).await;
        }
        Ok(())
    }

    /// Makes a new picture the player's own, and shows it on the start screen.
    pub(super) async fn adopt(&'static self, picture: Picture, original: Original) {
        // Stored before it shows, so that a reload at any moment finds it.
        self.keep_picture(&picture, true).await;
        self.original.replace(Some(original));
        self.leave_for_start_screen();
        self.release_address();
        self.dialog.set(None);
        self.choice.write().picture = picture.id();
        self.remember_choice();
        self.show(picture, false);
    }

    async fn keep_picture(&'static self, picture: &Picture, listed: bool) {
        if let Some(stored) = StoredPicture::of(picture, listed).await {
            if self.pictures.put(stored).await && listed && !self.cards.read().iter().any(|card| card.listed)
            {
                PictureStore::ask_to_persist();
            }
            task::spawn(self.refresh_cards());
        }
    }

    /// Stores a picture that a game is about to need, unless it is stored.
    pub(super) async fn ensure_kept(&'static self, picture: &Picture) {
        let PictureId::Own(id) = picture.id() else { return };
        if self.pictures.cards().await.iter().all(|card| card.id != id) {
            self.keep_picture(picture, false).await;
        }
    }

    pub async fn stored_picture(&self, id: Fingerprint) -> Option<Picture> {
        Picture::stored(id, self.pictures.jpeg(id).await?.to_vec()).await.ok()
    }

    /// Leaves storage with the pictures that are listed, played or offered by a friend, and no others.
    pub async fn sweep_pictures(&'static self) {
        if let Some(picture) = self.picture.get().filter(|_| self.session.read().is_some()) {
            self.ensure_kept(&picture).await;
        }
        self.pictures.sweep(self.picture_id().filter(|_| self.invitation().is_some())).await;
        self.refresh_cards().await;
    }

    pub async fn refresh_cards(&self) {
        let cards = self.pictures.cards().await;
        if *self.cards.read() != cards {
            self.cards.set(cards);
        }
    }
}
