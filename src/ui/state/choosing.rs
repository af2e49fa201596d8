//! The start screen's choices: picture, mode and grid, by hand or from a link.

use leptos::prelude::*;
use web_sys::File;

use super::library::Original;
use super::{Loading, State};
use crate::browser::task;
use crate::picture::{Crop, Picture, PictureId};
use crate::share::Link;
use crate::store::{Choice, PictureStore, StoredPicture};
use crate::words::{self, Word};

impl State {
    /// A link's deal belongs to its mode and grid, so changing either lets the link go.
    pub fn choose_shape(&self, change: &dyn Fn(&mut Choice)) {
        let before = self.shape.get();
        self.choice.update(change);
        if self.shape.get() != before {
            self.forget_link();
        }
        self.remember_choice();
    }

    pub fn choose_picture(&'static self, id: PictureId) {
        self.choice.write().picture = id;
        self.notices.alert.set(None);
        self.remember_choice();
        self.show_chosen_picture();
    }

    pub(super) fn remember_choice(&self) {
        let choice = self.choice.get();
        self.change_settings(|settings| settings.choice = choice);
    }

    pub(super) fn show_chosen_picture(&'static self) {
        let chosen = self.choice.get().picture;
        if self.picture_id() == Some(chosen) {
            return self.cancel_loading();
        }
        self.load(async move {
            let picture = self.fetch_picture(chosen).await?;
            if picture.id() != chosen {
                self.choice.write().picture = picture.id();
                self.remember_choice();
            }
            self.show(picture);
            Ok(())
        });
    }

    pub fn take_files(&'static self, mut files: Vec<File>) {
        let file = match (files.pop(), files.len()) {
            (Some(file), 0) => file,
            (Some(_), others) => return self.notices.fail(Word::SeveralFiles.with(&[&(others + 1)])),
            (None, _) => return self.notices.fail(Word::NoFile.text().into()),
        };
        self.notices.alert.set(None);
        self.load(async move {
            let picture = Picture::from_file(&file, &Crop::centred).await;
            let picture = picture.map_err(|refusal| words::refusal(&file.name(), refusal))?;
            let original = Original { file: file.into(), crop: None, made: Some(picture.id()) };
            self.adopt(picture, original).await;
            Ok(())
        });
    }

    /// Makes a new picture the player's own, and shows it on the start screen.
    pub(super) async fn adopt(&'static self, picture: Picture, original: Original) {
        // Stored before it shows, so that a reload at any moment finds it.
        self.keep_picture(&picture, true).await;
        self.original.replace(Some(original));
        self.put_game_away();
        self.dialog.set(None);
        self.choice.write().picture = picture.id();
        self.remember_choice();
        self.show(picture);
    }

    pub(super) async fn keep_picture(&'static self, picture: &Picture, listed: bool) {
        if let Some(stored) = StoredPicture::of(picture, listed).await {
            if self.pictures.put(stored).await && listed && !self.cards.read().iter().any(|card| card.listed)
            {
                PictureStore::ask_to_persist();
            }
            task::spawn(self.refresh_cards());
        }
    }

    pub(super) async fn refresh_cards(&self) {
        let cards = self.pictures.cards().await;
        if *self.cards.read() != cards {
            self.cards.set(cards);
        }
    }

    pub(super) fn preview_link(&'static self, link: Link) {
        self.put_game_away();
        self.choice.update(|choice| {
            choice.set_shape(link.mode, link.grid);
            choice.picture = PictureId::BuiltIn(link.picture);
        });
        self.link.set(Some(link));
        self.show_chosen_picture();
    }

    pub fn start(&'static self) {
        if self.loading.get() != Loading::Idle {
            return self.start_wanted.set(true);
        }
        if self.picture.read().is_none() {
            self.show_chosen_picture();
            return self.start_wanted.set(true);
        }
        if self.session.read().is_none() {
            let (link, (mode, grid)) = (self.link.get(), self.shape.get());
            self.forget_link();
            self.start_chosen(mode, grid, link.as_ref());
        }
    }
}
