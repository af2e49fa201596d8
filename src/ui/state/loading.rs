//! Puts pictures on the board. One loads at a time, and the latest one asked for wins.

use std::cell::{Cell, RefCell};

use futures::future::{LocalBoxFuture, select};
use leptos::prelude::*;

use super::State;
use crate::browser::{
    task::{self, Latest},
    time,
};
use crate::picture::{BuiltIn, Picture, PictureId};
use crate::words::Word;

/// Work that takes longer than this shows progress.
const PATIENCE_MILLIS: u32 = 300;
/// The most tiles that may each clip an SVG.
const SKETCH_TILES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loading {
    Idle,
    Quick,
    Slow,
}

#[derive(Default)]
pub(super) struct Loader {
    task: Latest,
    /// What the player has asked for while waiting.
    follow_up: Cell<Option<Box<dyn FnOnce()>>>,
    /// Each drawing is rasterised once.
    gallery: RefCell<Vec<Picture>>,
}

impl State {
    /// Runs `work`, whose error is a message for the player.
    pub(super) fn load(&'static self, work: impl Future<Output = Result<(), String>> + 'static) {
        self.load_boxed(Box::pin(work));
    }

    fn load_boxed(&'static self, work: LocalBoxFuture<'static, Result<(), String>>) {
        self.loader.follow_up.take();
        self.loading.set(Loading::Quick);
        self.loader.task.start(async move {
            let show_progress = Box::pin(async {
                time::sleep(PATIENCE_MILLIS).await;
                self.loading.set(Loading::Slow);
                std::future::pending().await
            });
            let (outcome, _) = select(work, show_progress).await.factor_first();
            self.loading.set(Loading::Idle);
            match outcome {
                Ok(()) => self.loader.follow_up.take().into_iter().for_each(|act| act()),
                Err(message) => {
                    self.choose_picture_on_show();
                    self.notices.fail(message);
                }
            }
        });
    }

    /// Acts at once if nothing is loading, else when that succeeds.
    pub(super) fn after_loading(&self, act: Box<dyn FnOnce()>) {
        if self.loading.get() == Loading::Idle { act() } else { self.loader.follow_up.set(Some(act)) }
    }

    pub fn cancel_loading(&self) {
        self.loader.task.cancel();
        self.loading.set(Loading::Idle);
        self.choose_picture_on_show();
    }

    fn choose_picture_on_show(&self) {
        if let Some(shown) = self
            .picture_id()
            .filter(|_| self.session.read().is_none() && self.invitation().is_none() && !self.is_secret())
        {
            self.choice.write().picture = shown;
        }
    }

    pub fn picture_id(&self) -> Option<PictureId> {
        self.picture.read().as_ref().map(Picture::id)
    }

    pub(super) fn show(&self, picture: Picture, secret: bool) {
        self.secret.set(secret.then(|| picture.id()));
        if self.sketched.get() || self.picture_id() != Some(picture.id()) {
            self.sketched.set(false);
            self.picture.set(Some(picture));
        }
    }

    /// Gets the page's first picture up without waiting to rasterise it, if the grid is small enough to
    /// be played that way. Returns whether it did.
    pub(super) async fn sketch(&'static self, id: PictureId) -> bool {
        let is_wanted = self.picture.read().is_none() && !self.needs_raster();
        let (PictureId::BuiltIn(built_in), true) = (id, is_wanted) else { return false };
        let Some(drawing) = Picture::drawing(built_in).await else { return false };
        self.show(drawing, false);
        self.sketched.set(true);
        task::spawn(async move {
            time::sleep(PATIENCE_MILLIS).await;
            // Never under a game: its tiles would be made anew.
            if let Ok(raster) = self.fetch_picture(id).await
                && self.sketched.get()
                && self.session.read().is_none()
            {
                self.show(raster, false);
            }
        });
        true
    }

    pub(super) fn needs_raster(&self) -> bool {
        self.choice.get().grid().size() > SKETCH_TILES
    }

    /// An own picture that storage has lost gives way to a built-in one, so that play goes on.
    pub(super) async fn fetch_picture(&'static self, id: PictureId) -> Result<Picture, String> {
        if let Some(shown) = self.picture.get().filter(|shown| shown.id() == id && !self.sketched.get()) {
            return Ok(shown);
        }
        let built_in = match id {
            PictureId::BuiltIn(built_in) => built_in,
            PictureId::Own(fingerprint) => {
                if let Some(picture) = (self.fetch_extras().await?.stored_picture)(self, fingerprint).await {
                    return Ok(picture);
                }
                self.notices.tell(Word::PictureGone.text().into());
                BuiltIn::default()
            }
        };
        let known = self
            .loader
            .gallery
            .borrow()
            .iter()
            .find(|known| known.id() == PictureId::BuiltIn(built_in))
            .cloned();
        if let Some(known) = known {
            return Ok(known);
        }
        let unavailable = || Word::GalleryUnavailable.with(&[&Word::for_picture(built_in).text()]);
        let picture = Picture::built_in(built_in).await.ok_or_else(unavailable)?;
        self.loader.gallery.borrow_mut().push(picture.clone());
        Ok(picture)
    }
}
