//! My pictures: cropping them, and deleting them.

use gloo_file::ObjectUrl;
use leptos::prelude::*;
use web_sys::Blob;

use super::State;
use crate::browser::task;
use crate::picture::{Crop, Fingerprint, Picture, PictureId};
use crate::store::{Card, StoredPicture};
use crate::words::{self, Word};

/// What the picture on show was cut from, so that cropping again starts from all of it.
#[derive(Clone)]
pub struct Original {
    pub(super) file: Blob,
    pub(super) crop: Option<Crop>,
    /// The picture made from it, which the next crop replaces.
    pub(super) made: Option<PictureId>,
}

impl State {
    fn original(&self) -> Option<Original> {
        let picture = self.picture.get()?;
        let known = self.original.borrow().clone().filter(|original| original.made == Some(picture.id()));
        known.or_else(|| Some(Original { file: picture.jpeg()?.clone(), crop: None, made: None }))
    }

    /// Hands over the whole original and its present crop, once they are ready.
    pub fn open_original(&'static self, ready: impl FnOnce(ObjectUrl, Crop) + 'static) {
        let Some(original) = self.original() else {
            return self.notices.fail(Word::CanvasGarbled.text().into());
        };
        self.load(async move {
            let (url, size) = Picture::overview(&original.file).await.map_err(explain)?;
            ready(url, original.crop.unwrap_or(Crop::centred(size)));
            Ok(())
        });
    }

    pub fn apply_crop(&'static self, crop: Crop) {
        let Some(original) = self.original() else { return };
        self.dialog.set(None);
        self.load(async move {
            let picture = Picture::from_file(&original.file, Some(crop)).await.map_err(explain)?;
            let made = Some(picture.id());
            self.adopt(picture, Original { crop: Some(crop), made, ..original }).await;
            if let Some(PictureId::Own(replaced)) = original.made.filter(|_| original.made != made) {
                task::spawn(async move { drop(self.unlist(&[replaced]).await) });
            }
            Ok(())
        });
    }

    /// A picture that a saved game needs stays in storage, unlisted, until that game ends.
    pub fn delete_pictures(&'static self, ids: Vec<Fingerprint>) {
        if matches!(self.choice.get().picture, PictureId::Own(id) if ids.contains(&id)) {
            self.choice.write().picture = PictureId::default();
            self.remember_choice();
            if self.session.read().is_none() && self.invitation().is_none() {
                self.show_chosen_picture();
            }
        }
        task::spawn(async move {
            let deleted = self.unlist(&ids).await;
            let in_use = ids.iter().any(|&id| self.shelf.mentions(id));
            let text = if in_use { Word::DeletedButInUse } else { Word::PicturesDeleted }.with(&[&ids.len()]);
            self.notices.offer(text, Word::BringBack, move || {
                let deleted = deleted.clone();
                task::spawn(async move {
                    for picture in deleted {
                        self.pictures.put(picture).await;
                    }
                    self.refresh_cards().await;
                });
            });
        });
    }

    /// Returns the pictures as they were.
    async fn unlist(&self, ids: &[Fingerprint]) -> Vec<StoredPicture> {
        let mut unlisted = Vec::new();
        for card in self.pictures.cards().await.into_iter().filter(|card| ids.contains(&card.id)) {
            unlisted.extend(self.pictures.get(card.clone()).await);
            self.pictures.update(Card { listed: false, ..card }).await;
        }
        self.pictures.sweep(None).await;
        self.refresh_cards().await;
        unlisted
    }
}

pub(super) fn explain(refusal: crate::picture::Refusal) -> String {
    words::refusal(Word::Picture.text(), refusal)
}
