//! Beginning, leaving and returning to games.

use leptos::prelude::*;
use web_sys::StorageEvent;

use super::{Marks, Stage, State};
use crate::browser::{self, events::on_window, task, time};
use crate::game::{Challenge, Game, Grid, Likeness, Mode, Origin, Phase, Puzzle};
use crate::picture::{BuiltIn, Fingerprint, PictureId};
use crate::share::Link;
use crate::store::{PictureStore, Saver, Session};
use crate::words::Word;

/// How long a game that skips the start screen shows the whole picture.
const HOLD_MILLIS: u32 = 2000;
/// As in `style/board.css`.
const DEAL_MILLIS: u32 = 700;

pub(super) fn new_id() -> Fingerprint {
    Fingerprint(u64::from(browser::random()) << 32 | u64::from(browser::random()))
}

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
        self.begin(
            Session { link, challenge, ..self.session_of(game.puzzle().clone(), origin) },
            Stage::Dealing,
        );
    }

    /// The same picture and settings with a new deal. A message or surprise not yet earned still waits.
    pub fn shuffle(&'static self) {
        self.cancel_loading();
        let waiting = self.session.get().filter(|old| old.outcome.is_none()).and_then(|old| old.challenge);
        let challenge = waiting.map(|challenge| Challenge { to_beat: None, ..challenge });
        self.begin(Session { challenge, ..self.another_deal() }, Stage::Dealing);
    }

    /// A level has one deal, so it is played again for more stars.
    pub fn replay(&'static self) {
        if let Some(Origin::Level(_)) = self.origin() { self.restart() } else { self.shuffle() }
    }

    pub fn origin(&self) -> Option<Origin> {
        self.session.read().as_ref().map(|session| session.origin)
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

    pub(super) fn begin(&'static self, session: Session, entrance: Stage) {
        let (mode, by_numbers) = (session.game.board().mode(), session.game.likeness().is_by_numbers());
        let replaced = self.enter(session, Saver::default(), entrance);
        self.save();
        self.shelf.prune_games();
        self.tidy_storage();

        if by_numbers {
            self.notices.tell(Word::ByNumbers.text().into());
        } else if let Some(id) = replaced {
            self.notices
                .offer(Word::GameReplaced.text().into(), Word::BringBack, move || self.resume_saved(id));
        }
        if !self.settings.read().tips_seen.contains(&mode) {
            self.tip.set(true);
            self.change_settings(|settings| settings.tips_seen.push(mode));
        }
        if entrance == Stage::Holding {
            self.staging.start(async {
                time::sleep(HOLD_MILLIS).await;
                self.deal();
            });
        } else {
            self.deal();
        }
    }

    /// Sends the tiles flying from the whole picture to their places.
    pub fn deal(&'static self) {
        self.set_stage(if self.animates() { Stage::Dealing } else { Stage::InPlay });
        self.staging.start(async {
            time::sleep(DEAL_MILLIS).await;
            self.set_stage(Stage::InPlay);
        });
    }

    /// Returns the game that this one replaces, if it is kept.
    fn enter(&'static self, session: Session, saver: Saver, stage: Stage) -> Option<Fingerprint> {
        let replaced = self.close_session();
        self.saver.replace(saver);
        self.session.set(Some(session));
        self.set_stage(stage);
        self.dialog.set(None);
        self.notices.alert.set(None);
        if stage != Stage::Revealed {
            self.seek_par();
        }
        browser::focus_soon("[data-board]");
        replaced
    }

    /// Returns the game's id if it is worth keeping, and otherwise discards it.
    fn close_session(&'static self) -> Option<Fingerprint> {
        self.settle_if_won();
        self.session.write().as_mut()?.on_screen = false;
        self.set_watched(false);
        self.staging.cancel();
        self.stop_advising();
        self.marks.set(Marks::default());
        self.peeking.set(false);
        self.tip.set(false);
        self.notices.dismiss_passing();
        let Session { id, game, outcome, .. } = self.session.write().take()?;
        let under_way = game.has_begun() && outcome.is_none();
        if !under_way {
            self.shelf.discard_game(id);
        }
        under_way.then_some(id)
    }

    pub(super) fn put_game_away(&'static self) {
        if self.session.read().is_some() {
            self.close_session();
            self.set_stage(Stage::Preview);
            self.adviser.solver.shut_down();
            self.tidy_storage();
            browser::focus_soon(".start-button");
        }
    }

    pub(super) fn leave_for_start_screen(&'static self) {
        if self.invitation().is_some() {
            self.forget_link();
        }
        self.put_game_away();
    }

    pub fn new_puzzle(&'static self) {
        self.leave_for_start_screen();
        self.show_chosen_picture();
    }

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
            if PictureStore::may_have_any().await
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
