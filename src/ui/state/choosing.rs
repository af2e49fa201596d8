//! The start screen's choices: picture, mode and grid, by hand or from a link.

use leptos::prelude::*;
use web_sys::File;

use super::{Dialog, Loading, State};
use crate::browser;
use crate::game::{Countdown, Puzzle};
use crate::picture::PictureId;
use crate::share::Link;
use crate::store::Choice;
use crate::words::Word;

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

    pub fn choose_countdown(&self, countdown: Countdown) {
        self.choice.write().countdown = countdown;
        self.remember_choice();
        if let Some(link) = self.link.write().as_mut() {
            link.limit = countdown.seconds(link.mode, link.grid);
        }
    }

    /// A link brings its own countdown, or none.
    pub fn chosen_limit(&self) -> Option<u32> {
        let choice = self.choice.get();
        self.link
            .read()
            .as_ref()
            .map_or(choice.countdown.seconds(choice.mode, choice.grid()), |link| link.limit)
    }

    /// What Start would play.
    pub fn chosen_puzzle(&self) -> Puzzle {
        let ((mode, grid), given) = (self.shape.get(), self.link.read().as_ref().and_then(Link::puzzle));
        given.unwrap_or_else(|| {
            self.likeness(mode, grid)
                .fresh_puzzle(mode, grid, browser::random())
                .with_limit(self.chosen_limit())
        })
    }

    pub fn choose_picture(&'static self, id: PictureId) {
        self.release_address();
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
        if self.picture_id() == Some(chosen) && !self.sketched.get() {
            self.secret.set(None);
            return self.cancel_loading();
        }
        if self.is_secret() {
            self.picture.set(None);
        }
        self.load(async move {
            if self.sketch(chosen).await {
                return Ok(());
            }
            let picture = self.fetch_picture(chosen).await?;
            if picture.id() != chosen {
                self.choice.write().picture = picture.id();
                self.remember_choice();
            }
            self.show(picture, false);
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
        self.load(async move { (self.fetch_extras().await?.open_file)(self, file).await });
    }

    /// Opens a dialog that needs the chosen picture's pixels.
    pub fn open_with_picture(&'static self, dialog: Dialog) {
        if self.loading.get() == Loading::Idle && self.sketched.get() {
            self.show_chosen_picture();
        }
        self.after_loading(Box::new(move || self.dialog.set(Some(dialog))));
    }

    pub fn start(&'static self) {
        if self.loading.get() != Loading::Idle {
            return self.after_loading(Box::new(|| self.start()));
        }
        if self.awaits_poster() {
            return;
        }
        if self.picture.read().is_none() || (self.sketched.get() && self.needs_raster()) {
            match self.invitation() {
                Some(link) => self.preview_link(link),
                None => self.show_chosen_picture(),
            }
            return self.after_loading(Box::new(|| self.start()));
        }
        if self.session.read().is_none() {
            self.start_chosen();
        }
    }
}
