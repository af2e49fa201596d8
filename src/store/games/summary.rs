//! The head of a saved game, which is enough to list it.

use serde::{Deserialize, Serialize};

use super::{GameId, Session, SharedCopy, journal};
use crate::picture::{ContentHash, PictureId};
use crate::store::{Document, Outcome, format};
use tessera_game::{
    Action, Assistance, Challenge, Cut, Deal, Game, Grid, Likeness, Millis, Mode, Move, Origin, Par, Phase,
    Puzzle,
};

/// The journal is cut into pages. A full page is written once and never again; a save rewrites only
/// the head, with the rest. The 5,000th move therefore costs what the first did.
pub(super) const PAGE_ACTIONS: usize = 128;
/// A century: no sum of times can overflow.
const LONGEST_GAME: Millis = 100 * 365 * 24 * 3_600_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub picture: PictureId,
    pub origin: Origin,
    pub challenge: Option<Challenge>,
    pub mode: Mode,
    pub grid: Grid,
    pub deal: Deal,
    pub limit: Option<u32>,
    pub link: Option<ContentHash>,
    pub played_at: u64,
    pub on_screen: bool,
    pub(super) won: bool,
    pub moves: u32,
    pub elapsed: Millis,
    pub(super) likeness: Likeness,
    pub(in crate::store) assistance: Assistance,
    pub(super) par: Option<Par>,
    pub(super) outcome: Option<Outcome>,
    pub(in crate::store) attempt: GameId,
    pub(super) pages: u32,
    /// The journal after the last full page.
    pub(super) journal: String,
    #[serde(default)]
    pub(crate) sender: String,
    #[serde(default)]
    pub(super) run: String,
    pub(crate) waived_limit: Option<u32>,
    pub(super) hinted_at: Option<u32>,
    #[serde(default, skip_serializing_if = "Cut::is_usual")]
    pub cut: Cut,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) table: String,
    /// Of a shared table.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub ticket: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub log: String,
}

impl Document for Summary {
    const VERSION: u32 = 2;

    /// Version 1 lacks the fields from `sender` on, and times in its journal.
    fn migrate(_: u32, text: &str) -> Option<Self> {
        format::data(text)
    }
}

impl Summary {
    pub(super) fn of(session: &Session, now: Millis) -> Self {
        let game = &session.game;
        let puzzle = game.puzzle();
        let (saved, unsent) = game.journal().split_at(game.journal().len().saturating_sub(session.unsent()));
        let counts =
            |action: &Action| if let Action::Move(Move::Piece(step)) = action { step.count() } else { 0 };
        let pages = saved.len() / PAGE_ACTIONS;
        let SharedCopy { ticket, log, .. } = session.shared.clone().unwrap_or_default();
        Self {
            id: session.id,
            picture: session.picture,
            origin: session.origin,
            challenge: session.challenge.clone(),
            mode: puzzle.mode(),
            grid: puzzle.grid(),
            deal: puzzle.deal().clone(),
            limit: puzzle.limit(),
            link: session.link,
            played_at: session.played_at,
            on_screen: session.on_screen,
            won: game.phase() == Phase::Won && unsent.is_empty(),
            moves: game.moves() - unsent.iter().map(counts).sum::<u32>(),
            elapsed: game.elapsed(now),
            likeness: game.likeness().clone(),
            assistance: game.assistance,
            par: session.par,
            outcome: session.outcome.filter(|_| unsent.is_empty()),
            attempt: session.attempt,
            pages: pages as u32,
            journal: journal::write(game, pages * PAGE_ACTIONS..saved.len()),
            sender: session.sender.clone(),
            run: session.run.clone(),
            waived_limit: game.waived_limit,
            hinted_at: game.hinted_at.map(|at| at as u32),
            cut: puzzle.cut(),
            table: session.table.clone(),
            ticket,
            log,
        }
    }

    /// With all of the journal, and no pages.
    pub(in crate::store) fn whole(session: &Session) -> Self {
        Self {
            pages: 0,
            journal: journal::write(&session.game, 0..session.game.journal().len()),
            ..Self::of(session, 0)
        }
    }

    /// Replays the game by the rules, given each page's text. `None` if they do not allow it.
    pub(in crate::store) fn into_session(self, page: impl Fn(u32) -> Option<String>) -> Option<Session> {
        let mut entries = Vec::new();
        for number in 0..self.pages {
            journal::read(&page(number)?, &mut entries).filter(|&count| count == PAGE_ACTIONS)?;
        }
        journal::read(&self.journal, &mut entries)
            .filter(|&count| count < PAGE_ACTIONS || self.pages == 0)?;
        let puzzle =
            Puzzle::new(self.mode, self.grid, self.deal).ok()?.with_limit(self.limit).with_cut(self.cut);
        let mut game = Game::restore(puzzle, self.likeness, &entries, self.elapsed)?;
        game.assistance = self.assistance;
        game.waived_limit = self.waived_limit;
        game.hinted_at = self.hinted_at.map(|at| at as usize);
        let agrees = game.moves() == self.moves
            && (game.phase() == Phase::Won) == self.won
            && (self.won || self.outcome.is_none());
        (agrees && self.elapsed < LONGEST_GAME).then_some(Session {
            attempt: self.attempt,
            challenge: self.challenge,
            sender: self.sender,
            run: self.run,
            table: self.table,
            shared: (!self.ticket.is_empty()).then_some(SharedCopy {
                ticket: self.ticket,
                log: self.log,
                unsent: 0,
            }),
            par: self.par,
            outcome: self.outcome,
            link: self.link,
            on_screen: self.on_screen,
            ..Session::new(self.id, game, self.picture, self.origin, self.played_at)
        })
    }

    /// Whether it is won and on record.
    pub fn is_settled(&self) -> bool {
        self.outcome.is_some()
    }

    /// Whether the player might want it back: it has play in it, or came from a friend.
    pub fn is_under_way(&self) -> bool {
        self.outcome.is_none()
            && self.origin != Origin::Child
            && (self.pages > 0
                || !self.journal.is_empty()
                || self.challenge.is_some()
                || !self.ticket.is_empty())
    }

    pub(crate) fn is_won_gift(&self) -> bool {
        self.is_settled() && self.challenge.as_ref().is_some_and(Challenge::is_gift)
    }

    /// Whether it goes only when the player says so.
    pub(crate) fn is_kept(&self) -> bool {
        self.is_under_way() || self.is_won_gift()
    }

    /// Of two saves of one game, whether they have come equally far.
    pub(super) fn has_same_play(&self, other: &Self) -> bool {
        (self.pages, &self.journal) == (other.pages, &other.journal)
    }

    pub(super) fn has_run_out_of_time(&self) -> bool {
        !self.won && self.limit.is_some_and(|seconds| self.elapsed >= Millis::from(seconds) * 1000)
    }
}
