//! Games that are in storage: listing them, returning to one, and sharing them with other tabs.

use leptos::prelude::*;
use web_sys::StorageEvent;

use super::sessions::new_id;
use super::{Stage, State};
use crate::browser::{events::on_window, task, time};
use crate::game::Phase;
use crate::picture::{Fingerprint, PictureId};
use crate::store::{PictureStore, Saver, Session};
use crate::words::Word;

impl State {
    pub fn resume_saved(&'static self, id: Fingerprint) {
        self.return_to(id, true);
    }

    /// A game that is not resumed comes back paused.
    pub(super) fn return_to(&'static self, id: Fingerprint, resume: bool) {
        let Some((mut session, saver)) = self.shelf.open_game(id) else {
            self.refresh_saved_games();
            return self.new_puzzle();
        };
        self.load(async move {
            let (picture, is_won) =
                (self.fetch_picture(session.picture).await?, session.game.phase() == Phase::Won);
            if is_won {
                self.fetch_extras().await?;
            }
            let is_stand_in = picture.id() != session.picture;
            if is_stand_in {
                session.game.forget_likeness();
            }
            self.forget_link();
            self.show(picture, session.is_secret());
            let stage = if is_won { Stage::Revealed } else { Stage::InPlay };
            self.enter(Session { on_screen: true, played_at: time::wall_clock(), ..session }, saver, stage);
            self.settle_if_won();
            self.save();
            self.refresh_saved_games();
            if is_stand_in {
                self.notices.tell(Word::PictureGone.text().into());
            }
            if resume {
                self.resume();
            }
            Ok(())
        });
    }

    pub fn discard_saved(&'static self, id: Fingerprint) {
        let Some((session, _)) = self.shelf.open_game(id) else { return self.refresh_saved_games() };
        self.shelf.discard_game(id);
        self.refresh_saved_games();
        self.notices.offer(Word::Discarded.text().into(), Word::BringBack, move || {
            Saver::default().save(&self.shelf, &mut session.clone(), 0, new_id());
            self.refresh_saved_games();
        });
    }

    pub(super) fn tidy_storage(&'static self) {
        self.refresh_saved_games();
        task::spawn(async move {
            let shows_own = matches!(self.picture_id(), Some(PictureId::Own(_)));
            if (shows_own || PictureStore::may_have_any().await)
                && let Ok(extras) = self.fetch_extras().await
            {
                (extras.sweep_pictures)(self).await;
            }
        });
    }

    pub fn refresh_saved_games(&self) {
        let current = self.session.read().as_ref().map(|session| session.id);
        let mut games = self.shelf.games();
        games.retain(|game| game.is_under_way() && Some(game.id) != current);
        if *self.saved_games.read() != games {
            self.saved_games.set(games);
        }
    }

    /// When another tab plays on from this game, this tab at once saves its own copy.
    pub(super) fn watch_other_tabs(&'static self) {
        on_window("storage", move |event: StorageEvent| {
            if event.key().is_some_and(|key| key.ends_with(".settings")) {
                self.settings.set(self.shelf.settings());
            }
            if self.session.read().is_some() && self.saver.borrow().is_overtaken(&self.shelf) {
                self.save();
            }
        });
    }
}
