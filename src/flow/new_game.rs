//! The ways to a new game, and what each carries over from the last.

use tessera_art::Drawn;
use tessera_game::{Challenge, Game, Origin, Puzzle};

use super::context::Context;
use super::picture::BoardPicture;
use crate::picture::ContentHash;
use crate::share::Link;
use crate::store::{GameId, Session};

pub(super) struct NewGame {
    puzzle: Puzzle,
    origin: Origin,
    challenge: Option<Challenge>,
    sender: String,
    run: String,
    link: Option<ContentHash>,
}

impl NewGame {
    pub fn of(puzzle: Puzzle, origin: Origin) -> Self {
        Self { puzzle, origin, challenge: None, sender: String::new(), run: String::new(), link: None }
    }

    /// A random deal with the mode, grid, countdown and turns of another.
    pub fn like(other: &Puzzle, picture: &BoardPicture, cx: &mut Context) -> Self {
        let (mode, grid) = (other.mode(), other.grid());
        let puzzle = picture.likeness(mode, grid).fresh_puzzle(mode, grid, cx.random() as u32);
        Self::of(
            puzzle.with_limit(other.limit()).with_turns(other.is_turned()).with_cut(other.cut()),
            Origin::Random,
        )
    }

    /// With all that the link brings, which may be a deal of its own.
    pub fn with_link(self, link: Link, cx: &Context) -> Self {
        let today = cx.now.day();
        let (puzzle, origin) = match link.puzzle() {
            // A friend with the first release has sent it on a picture of the gallery.
            Some(puzzle) if puzzle.clone().with_limit(None) == today.puzzle() => {
                (puzzle, Origin::Daily(today))
            }
            Some(puzzle) => (puzzle, Origin::Given),
            None => (self.puzzle, self.origin),
        };
        let challenge = link.is_invitation().then(|| link.challenge.clone());
        Self { puzzle, origin, challenge, link: Some(link.hash()), sender: link.sender, run: link.run }
    }

    /// The same deal again. It is still a first attempt if nothing was done with it.
    pub fn restarting(old: Session, cx: &Context) -> Self {
        let origin = match old.origin {
            // Only a game that was left unfinished on its date still counts for it.
            Origin::Daily(day) if old.outcome.is_some() => cx.origin_of_day(day).unwrap_or(Origin::Given),
            Origin::Random if old.game.has_begun() || old.game.assistance.any() => Origin::Given,
            origin => origin,
        };
        let surprise = old.is_secret();
        let needs_real_win = old.needs_real_win() && old.outcome.is_none();
        let challenge = old.challenge.map(|challenge| Challenge { surprise, needs_real_win, ..challenge });
        // A level that was played on from the middle starts again from its own deal.
        let puzzle = match origin {
            Origin::Level(level) => level.puzzle().with_limit(old.game.dealt().limit()),
            _ => old.game.dealt(),
        };
        Self { puzzle, origin, challenge, sender: old.sender, run: old.run, link: old.link }
    }

    /// The same picture and settings with a new deal. A message or surprise not yet earned still waits.
    pub fn shuffling(old: Session, picture: &BoardPicture, cx: &mut Context) -> Self {
        let waiting = old.challenge.filter(|_| old.outcome.is_none());
        let challenge = waiting.map(|challenge| Challenge { to_beat: None, ..challenge });
        Self { challenge, sender: old.sender, ..Self::like(&old.game.dealt(), picture, cx) }
    }

    /// Free play on a date's picture is that date's.
    pub fn into_session(self, picture: &BoardPicture, cx: &mut Context) -> Session {
        let Self { puzzle, origin, challenge, sender, run, link } = self;
        let picture_id = picture.id().unwrap_or_default();
        let day = picture_id
            .drawn()
            .and_then(Drawn::day)
            .filter(|_| matches!(origin, Origin::Random | Origin::Given));
        let origin = day.and_then(|day| cx.origin_of_day(day)).unwrap_or(origin);
        let likeness = picture.likeness(puzzle.mode(), puzzle.grid());
        let plain =
            Session::new(GameId(cx.random()), Game::new(puzzle, likeness), picture_id, origin, cx.now.wall);
        Session { challenge, sender, run, link, ..plain }
    }
}
