//! How the state reaches code that may not have been fetched yet. `ui/extras.rs` supplies it.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use web_sys::File;

use super::{App, Cue, State};
use crate::browser::{self, task};
use crate::picture::{Fingerprint, Picture};
use crate::share::Link;
use crate::words::{self, Catalogue, Language, Word};

type Later<T> = LocalBoxFuture<'static, T>;

/// The only ways into that code: a direct call would pull it back into the first download.
pub struct Extras {
    pub dialog: fn(App) -> AnyView,
    pub win_panel: fn(App) -> Vec<AnyView>,
    pub invitation_panel: fn(App, &Link) -> Vec<AnyView>,
    pub playback_controls: fn(App) -> AnyView,
    pub open_file: fn(&'static State, File) -> Later<Result<(), String>>,
    pub open_invitation: fn(&'static State, Link) -> Later<Result<(), String>>,
    pub stored_picture: fn(&'static State, Fingerprint) -> Later<Option<Picture>>,
    pub sweep_pictures: fn(&'static State) -> Later<()>,
    pub read_cards: fn(&'static State) -> Later<()>,
    pub seek_sliding_par: fn(&'static State),
    pub hint: fn(&'static State),
    pub settle_win: fn(&'static State),
    pub cue: fn(&State, Cue),
}

/// Each gives `None` if its file cannot be fetched, and tries again when called again.
pub struct Fetchers {
    pub extras: fn() -> Later<Option<&'static Extras>>,
    pub catalogue: fn(Language) -> Later<Option<Catalogue>>,
}

impl State {
    /// The error is a message for the player.
    pub async fn fetch_extras(&self) -> Result<&'static Extras, String> {
        let extras = (self.fetchers.extras)().await.ok_or(Word::PartUnavailable.text())?;
        if self.extras.get().is_none() {
            self.extras.set(Some(extras));
        }
        Ok(extras)
    }

    /// Runs `work` at once if it can, else when the code has come; says so if it does not.
    pub fn with_extras(&'static self, work: impl FnOnce(&'static Extras) + 'static) {
        match self.extras.get() {
            Some(extras) => work(extras),
            None => task::spawn(async move {
                match self.fetch_extras().await {
                    Ok(extras) => work(extras),
                    Err(message) => {
                        self.dialog.set(None);
                        self.notices.fail(message);
                    }
                }
            }),
        }
    }

    /// Ahead of need, so a failure is not worth a word.
    pub(super) fn prefetch_extras(&'static self) {
        if self.extras.get().is_none() {
            task::spawn(async { drop(self.fetch_extras().await) });
        }
    }

    /// Switches to the language of the settings, or else the browser's.
    pub async fn speak_language(&self) {
        let wanted = || {
            self.settings
                .read()
                .language
                .as_deref()
                .and_then(Language::parse)
                .unwrap_or_else(|| Language::choose(&browser::languages()))
        };
        let language = wanted();
        match (self.fetchers.catalogue)(language).await {
            Some(catalogue) if language == wanted() && language != self.language.get() => {
                words::use_catalogue(catalogue);
                self.language.set(language);
            }
            Some(_) => {}
            None => self.notices.fail(Word::PartUnavailable.text().into()),
        }
    }
}
