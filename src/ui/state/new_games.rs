//! The ways to a new game, and what each carries over from the last.

use leptos::prelude::*;

use super::sessions::new_id;
use super::{Stage, State};
use crate::browser::{self, time};
use crate::game::{Challenge, Game, Grid, Likeness, Mode, Origin, Puzzle};
use crate::picture::{BuiltIn, PictureId};
use crate::share::Link;
use crate::store::Session;

impl State {
    pub(super) fn start_chosen(&'static self) {
        let ((mode, grid), link) = (self.shape.get(), self.link.get());
        let session = match link.as_ref().and_then(Link::puzzle) {
            Some(puzzle) => self.session_of(puzzle, Origin::Given),
            None => self.random_session(mode, grid, self.chosen_limit()),
        };
        let challenge = self.invitation().map(|link| link.challenge);
        self.forget_link();
        self.begin(
            Session { link: link.as_ref().map(Link::fingerprint), challenge, ..session },
            Stage::Dealing,
        );
    }

    /// The same deal again.
    pub fn restart(&'static self) {
        self.cancel_loading();
        let Some(Session { game, origin, link, challenge, .. }) = self.session.get() else { return };
        let origin = if origin == Origin::Random { Origin::Given } else { origin };
        self.begin_again(Session { link, challenge, ..self.session_of(game.puzzle().clone(), origin) });
    }

    /// The same picture and settings with a new deal. A message or surprise not yet earned still waits.
    pub fn shuffle(&'static self) {
        self.cancel_loading();
        let waiting = self.session.get().filter(|old| old.outcome.is_none()).and_then(|old| old.challenge);
        let challenge = waiting.map(|challenge| Challenge { to_beat: None, ..challenge });
        self.begin_again(Session { challenge, ..self.another_deal() });
    }

    /// The new game carries on what a friend sent, so the old one is kept only if it was played.
    fn begin_again(&'static self, session: Session) {
        if let Some(old) = self.session.write().as_mut().filter(|old| !old.game.has_begun()) {
            old.challenge = None;
        }
        self.begin(session, Stage::Dealing);
    }

    /// A level has one deal, so it is played again for more stars.
    pub fn replay(&'static self) {
        if let Some(Origin::Level(_)) = self.origin() { self.restart() } else { self.shuffle() }
    }

    /// The next level, or the next picture with the same settings.
    pub fn next(&'static self) {
        if let Some(Origin::Level(level)) = self.origin()
            && let Some(next) = level.next()
        {
            return self.play_level(next);
        }
        let own = self
            .cards
            .read()
            .iter()
            .filter(|card| card.listed)
            .map(|card| PictureId::Own(card.id))
            .collect::<Vec<_>>();
        let pictures: Vec<_> = own.into_iter().chain(BuiltIn::all().map(PictureId::BuiltIn)).collect();
        let after_this = pictures.iter().position(|&id| Some(id) == self.picture_id()).map_or(0, |at| at + 1);
        let next = pictures[after_this % pictures.len()];
        self.load(async move {
            self.show(self.fetch_picture(next).await?, false);
            self.choice.write().picture = next;
            self.begin(self.another_deal(), Stage::Holding);
            Ok(())
        });
    }

    fn another_deal(&self) -> Session {
        let (mode, grid) = self.shape.get();
        self.random_session(mode, grid, self.game(|game| game.puzzle().limit()))
    }

    pub(super) fn likeness(&self, mode: Mode, grid: Grid) -> Likeness {
        self.picture.read().as_ref().map(|picture| picture.likeness(mode, grid)).unwrap_or_default()
    }

    fn random_session(&self, mode: Mode, grid: Grid, limit: Option<u32>) -> Session {
        let likeness = self.likeness(mode, grid);
        let puzzle = likeness.fresh_puzzle(mode, grid, browser::random()).with_limit(limit);
        self.session_for(Game::new(puzzle, likeness), Origin::Random)
    }

    pub(super) fn session_of(&self, puzzle: Puzzle, origin: Origin) -> Session {
        let likeness = self.likeness(puzzle.mode(), puzzle.grid());
        self.session_for(Game::new(puzzle, likeness), origin)
    }

    fn session_for(&self, game: Game, origin: Origin) -> Session {
        Session::new(new_id(), game, self.picture_id().unwrap_or_default(), origin, time::wall_clock())
    }
}
