//! Keeps the browser's history in step with the page, and the page with Back, Forward and links.
//!
//! The history holds the start screen, then the game if there is one, then an open dialog. Each
//! entry's state is `DEPTH` or `DEPTH GAME`; an entry without state is an address newly opened.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::{Loading, State};
use crate::browser::{events::on_window, task::Latest, time};
use crate::game::Challenge;
use crate::picture::{Fingerprint, PictureId};
use crate::share::{Link, Source};
use crate::store::Summary;
use crate::ui::effects::watch;
use crate::words;

const RETURN_MILLIS: u32 = 400;

#[derive(Default)]
pub(super) struct History {
    /// The page itself has gone back, and the browser has not got there yet.
    returning: Cell<bool>,
    /// A link stays in the address bar, to be copied or corrected, until the player moves on.
    kept_fragment: RefCell<String>,
    /// Stops waiting for a return that the browser may have called off.
    patience: Latest,
}

#[derive(Clone, Copy)]
struct Entry {
    depth: usize,
    game: Option<Fingerprint>,
}

impl Entry {
    fn current() -> Option<Self> {
        let state = window().history().ok()?.state().ok()?.as_string()?;
        let (depth, game) = state.split_once(' ').unwrap_or((&state, ""));
        Some(Self { depth: depth.parse().ok()?, game: Fingerprint::parse(game) })
    }

    fn state(self) -> JsValue {
        self.game.map_or(self.depth.to_string(), |game| format!("{} {game}", self.depth)).into()
    }
}

impl State {
    /// Resolves when the first picture is ready, or has failed.
    pub async fn open_first_page(&'static self) {
        let entry = Entry::current();
        let games = self.shelf.games();
        let has_link = Link::parse(&fragment()) != Ok(None);
        let left_open = || {
            games.first().filter(|game| game.on_screen && !game.is_settled() && !has_link).map(|game| game.id)
        };
        match entry
            .map_or_else(left_open, |entry| entry.game)
            .filter(|&id| games.iter().any(|game| game.id == id))
        {
            Some(id) => self.return_to(id, false),
            None => self.open_address(),
        }
        on_window("popstate", |_: Event| self.follow_history());
        while self.loading.get() != Loading::Idle {
            time::sleep(4).await;
        }
        // An own picture on show has its place in the strip from the start.
        if let Some(extras) = self.extras.get() {
            (extras.read_cards)(self).await;
        }
        self.tidy_storage();

        let place = || {
            let game = self.session.read().as_ref().map(|session| session.id);
            (
                game,
                self.dialog.read().is_some(),
                self.link.read().is_some(),
                self.loading.get() == Loading::Idle,
            )
        };
        watch(place, || self.write_history());
    }

    fn follow_history(&'static self) {
        let (entry, was_returning) = (Entry::current(), self.history.returning.take());
        self.history.patience.cancel();
        // A link can overtake the page's own step back, which must then not count as the player's.
        if was_returning && entry.is_none() {
            self.history.returning.set(true);
            self.history.patience.start(async {
                time::sleep(RETURN_MILLIS).await;
                self.history.returning.set(false);
                self.write_history();
            });
        }
        let current = self.session.read().as_ref().map(|session| session.id);
        match entry {
            Some(_) if was_returning => {}
            Some(entry) if self.dialog.read().is_some() && entry.depth == usize::from(current.is_some()) => {
                self.dialog.set(None);
            }
            Some(Entry { game: Some(id), .. }) if Some(id) == current => {}
            Some(Entry { game: Some(id), .. }) => self.return_to(id, false),
            Some(_) | None => self.open_address(),
        }
        self.write_history();
    }

    fn open_address(&'static self) {
        let link = Link::parse(&fragment());
        self.dialog.set(None);
        self.notices.alert.set(link.as_ref().err().map(words::link_error));
        self.forget_link();
        if link != Ok(None) {
            self.keep_address(fragment());
        }
        let Ok(Some(link)) = link else { return self.new_puzzle() };
        let current = self.session.read().as_ref().map(|session| session.id);
        match self.unfinished_game_of(&link) {
            Some(id) => {
                self.forget_link();
                if Some(id) != current {
                    self.return_to(id, false);
                }
            }
            None => self.preview_link(link),
        }
    }

    pub(super) fn unfinished_game_of(&self, link: &Link) -> Option<Fingerprint> {
        self.shelf
            .games()
            .iter()
            .find(|game| !game.is_settled() && is_game_of(game, link))
            .map(|game| game.id)
    }

    pub(super) fn keep_address(&self, fragment: String) {
        self.history.kept_fragment.replace(fragment);
    }

    /// For when the start screen no longer shows what the link in the address bar says.
    pub(super) fn release_address(&self) {
        self.history.kept_fragment.take();
    }

    pub(super) fn forget_link(&self) {
        self.release_address();
        if self.link.read().is_some() {
            self.link.set(None);
        }
    }

    fn write_history(&self) {
        let Ok(history) = window().history() else { return };
        // A game on its way back from storage is not in the state yet.
        let depth = Entry::current().map_or(0, |entry| entry.depth);
        if self.history.returning.get()
            || (self.loading.get() != Loading::Idle && self.session.read().is_none() && depth > 0)
        {
            return;
        }
        let location = window().location();
        let site = location.pathname().unwrap_or_default() + &location.search().unwrap_or_default();
        let mut stack = vec![(None, site.clone() + &self.history.kept_fragment.borrow())];
        if let Some(session) = self.session.read().as_ref() {
            let link = match session.picture {
                PictureId::BuiltIn(picture) if session.challenge.is_none() => {
                    Link::to(session.game.puzzle(), Source::BuiltIn(picture), Challenge::default()).fragment()
                }
                _ => String::new(),
            };
            stack.push((Some(session.id), site + &link));
        }
        if self.dialog.read().is_some() {
            stack.push(stack[stack.len() - 1].clone());
        }

        let top = stack.len() - 1;
        let (game, address) = &stack[depth.min(top)];
        let _ = history.replace_state_with_url(&Entry { depth, game: *game }.state(), "", Some(address));
        for (depth, (game, address)) in stack.iter().enumerate().skip(depth + 1) {
            let _ = history.push_state_with_url(&Entry { depth, game: *game }.state(), "", Some(address));
        }
        if depth > top {
            self.history.returning.set(history.go_with_delta(top as i32 - depth as i32).is_ok());
        }
    }
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Whether the game was started from this link, or has it for its address.
fn is_game_of(game: &Summary, link: &Link) -> bool {
    let same_puzzle = (game.mode, game.grid, Some(&game.deal), game.limit)
        == (link.mode, link.grid, link.deal.as_ref(), link.limit);
    let same_picture =
        matches!(link.picture, Source::BuiltIn(picture) if game.picture == PictureId::BuiltIn(picture));
    game.link == Some(link.fingerprint()) || (same_puzzle && same_picture && !link.is_invitation())
}
