//! The saved games and own pictures, as storage last listed them.

use std::sync::Arc;

use tessera_art::{Drawn, Style};
use tessera_game::{Origin, Puzzle};

use crate::picture::{BuiltIn, PictureId};
use crate::share::{Link, Source};
use crate::store::{GameId, PictureEntry, Session, Summary};

/// Games and pictures have the latest first.
#[derive(Default)]
pub struct Library {
    pub(super) games: Vec<Summary>,
    /// Since the list of games on show was opened. Each keeps its row there, with a way back.
    pub(super) discarded: Vec<Arc<Session>>,
    /// Listed or not.
    pub pictures: Vec<PictureEntry>,
}

impl Library {
    /// Those that have been won.
    pub fn gifts(&self) -> impl Iterator<Item = &Summary> {
        self.games.iter().filter(|game| game.is_won_gift())
    }

    pub fn my_pictures(&self) -> impl Iterator<Item = &PictureEntry> {
        self.pictures.iter().filter(|entry| entry.listed)
    }

    pub fn discarded_game(&self, id: GameId) -> Option<Arc<Session>> {
        self.discarded.iter().find(|game| game.id == id).cloned()
    }

    /// The game that a new tab should open.
    pub fn game_left_open(&self) -> Option<GameId> {
        self.games.first().filter(|game| game.on_screen && !game.is_settled()).map(|game| game.id)
    }

    pub fn has_game(&self, id: GameId) -> bool {
        self.games.iter().any(|game| game.id == id)
    }

    pub(super) fn childs_game(&self) -> Option<GameId> {
        self.games.iter().find(|game| game.origin == Origin::Child).map(|game| game.id)
    }

    /// All but the `current` one.
    pub(super) fn unfinished(&self, current: Option<GameId>) -> impl Iterator<Item = &Summary> {
        self.games.iter().filter(move |game| game.is_under_way() && Some(game.id) != current)
    }

    /// Another attempt at a level or a daily puzzle than the `current` one.
    pub(super) fn attempt_at(
        &self,
        origin: Origin,
        puzzle: &Puzzle,
        current: Option<GameId>,
    ) -> Option<GameId> {
        let is_same =
            |other: Origin| other == origin || origin.day().is_some_and(|day| other.day() == Some(day));
        self.unfinished(current)
            .find(|game| game.mode == puzzle.mode() && is_same(game.origin))
            .map(|game| game.id)
    }

    /// The unfinished game that was started from this link or has it for its address, or else its gift, once won.
    pub(super) fn game_of(&self, link: &Link) -> Option<GameId> {
        let hash = Some(link.hash());
        let is_its_game = |game: &&Summary| {
            let same_puzzle = (game.mode, game.grid, game.cut, Some(&game.deal), game.limit)
                == (link.mode, link.grid, link.cut, link.deal.as_ref(), link.limit);
            let same_picture = matches!(link.picture, Source::BuiltIn(picture) if game.picture == PictureId::BuiltIn(picture));
            game.link == hash
                || (same_puzzle && same_picture && !link.is_invitation() && game.ticket.is_empty())
        };
        let is_its_gift =
            |gift: &&Summary| link.is_invitation() && gift.link == hash && gift.sender == link.sender;
        let unfinished = self.games.iter().filter(|game| !game.is_settled()).find(is_its_game);
        unfinished.or_else(|| self.gifts().find(is_its_gift)).map(|game| game.id)
    }

    /// The player's own go round among themselves, as long as there is another. A drawn one leads to a new one.
    pub(super) fn picture_after(&self, game: &Session, aspect: f64) -> PictureId {
        let current = game.picture;
        if !game.is_childs() {
            if let Some(drawn) = current.drawn() {
                let styles = Style::all_for(game.game.mode());
                let style = styles[(drawn.style as usize + 1) % styles.len()];
                return Drawn::by_chance(style, game.attempt.0 as u32, aspect).into();
            }
            if current.is_numbers() {
                return current;
            }
        }
        let mut pictures: Vec<_> = self.my_pictures().map(|entry| PictureId::Own(entry.id)).collect();
        let wants_own = game.is_childs() || matches!(current, PictureId::Own(_));
        if !wants_own || pictures.iter().all(|&id| id == current) {
            pictures = BuiltIn::all().map(PictureId::BuiltIn).collect();
        }
        let after_this = pictures.iter().position(|&id| id == current).map_or(0, |at| at + 1);
        pictures[after_this % pictures.len()]
    }
}
