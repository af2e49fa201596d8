//! A game together with what surrounds it.

use super::GameId;
use crate::picture::{ContentHash, PictureId};
use crate::store::{DayResult, Outcome};
use tessera_game::{Challenge, Game, Origin, Par, Phase};

/// What makes a game one device's copy of a shared table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SharedCopy {
    /// As its link has it.
    pub ticket: String,
    /// As `together::SharedLog` writes it.
    pub log: String,
    /// How many moves at the journal's end the relay has yet to acknowledge. They are saved in `log`, and not with
    /// the others, since a saved journal only grows.
    pub unsent: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// Names the save. It changes if two tabs play on from the same one.
    pub id: GameId,
    /// The first id, which such copies share, so that only one of them is recorded.
    pub attempt: GameId,
    pub game: Game,
    pub picture: PictureId,
    pub origin: Origin,
    /// If a friend sent it.
    pub challenge: Option<Challenge>,
    /// That friend's name, or nothing.
    pub sender: String,
    /// The recorded game that is being raced, or nothing.
    pub(crate) run: String,
    /// How the player has set a jigsaw's table, as its view writes that, or nothing.
    pub table: String,
    pub shared: Option<SharedCopy>,
    pub par: Option<Par>,
    pub outcome: Option<Outcome>,
    /// Of the link that it was started from, which resumes it.
    pub link: Option<ContentHash>,
    /// When it was started, opened or last moved, in milliseconds since 1970.
    pub played_at: u64,
    /// Whether it was on screen when last saved, and so is what a new tab should resume.
    pub on_screen: bool,
}

impl Session {
    pub fn new(id: GameId, game: Game, picture: PictureId, origin: Origin, played_at: u64) -> Self {
        Self {
            id,
            attempt: id,
            game,
            picture,
            origin,
            challenge: None,
            sender: String::new(),
            run: String::new(),
            table: String::new(),
            shared: None,
            par: None,
            outcome: None,
            link: None,
            played_at,
            on_screen: true,
        }
    }

    /// Whether the player might want it back: it has play in it, or came from a friend.
    pub(crate) fn is_under_way(&self) -> bool {
        (self.game.phase() != Phase::Won || self.unsent() > 0)
            && !self.is_childs()
            && (self.game.has_begun() || self.challenge.is_some() || self.is_shared())
    }

    pub fn is_shared(&self) -> bool {
        self.shared.is_some()
    }

    pub(crate) fn unsent(&self) -> usize {
        self.shared.as_ref().map_or(0, |copy| copy.unsent)
    }

    /// Whether it has every action of the other, in order. A journal only grows, even by Undo.
    pub(super) fn has_all_play_of(&self, other: &Self) -> bool {
        self.game.journal().starts_with(other.game.journal())
    }

    /// A gift is kept after its win too, to be read again.
    pub(crate) fn is_gift(&self) -> bool {
        self.challenge.as_ref().is_some_and(Challenge::is_gift)
    }

    /// For a deal that everyone gets on its date, won without Solve.
    pub(crate) fn day_result(&self, stars: u8, is_timed: bool) -> Option<DayResult> {
        let game = &self.game;
        let day = self.origin.day().filter(|_| !game.assistance.solver)?;
        let is_everyones = game.puzzle().clone().with_limit(None) == day.puzzle_in(game.mode());
        is_everyones.then(|| DayResult {
            day,
            mode: game.mode(),
            stars,
            time: is_timed.then(|| game.elapsed(0)),
            moves: game.moves(),
            is_assisted: game.assistance.any(),
        })
    }

    /// Whether its sender has turned Solve off.
    pub fn needs_real_win(&self) -> bool {
        self.challenge.as_ref().is_some_and(|challenge| challenge.needs_real_win)
    }

    pub(crate) fn is_childs(&self) -> bool {
        self.origin == Origin::Child
    }

    /// Whether its picture must not be shown whole.
    pub fn is_secret(&self) -> bool {
        self.outcome.is_none() && self.challenge.as_ref().is_some_and(|challenge| challenge.surprise)
    }
}
