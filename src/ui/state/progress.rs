//! Levels, the daily puzzle, and putting a win on record.

use leptos::prelude::*;

use super::{Stage, State};
use crate::browser::{task, time};
use crate::game::{Day, Level, Origin, Phase, Puzzle};
use crate::picture::{BuiltIn, PictureId};
use crate::store::{Card, Records};

pub fn today() -> Day {
    Day::at(time::wall_clock() as i64, time::minutes_behind_utc())
}

impl State {
    /// Read afresh, since another tab may have added to them.
    pub fn records(&self) -> Records {
        self.shelf.records()
    }

    pub fn play_level(&'static self, level: Level) {
        self.play_set_puzzle(Origin::Level(level), level.puzzle(), BuiltIn::nth(level.index()));
    }

    pub fn play_daily(&'static self, day: Day) {
        self.play_set_puzzle(Origin::Daily(day), day.puzzle(), BuiltIn::nth(day.picture_index()));
    }

    fn play_set_puzzle(&'static self, origin: Origin, puzzle: Puzzle, picture: BuiltIn) {
        if let Some(unfinished) =
            self.shelf.games().iter().find(|game| game.origin == origin && game.is_under_way())
        {
            return self.resume_saved(unfinished.id);
        }
        let limit = self.settings.read().choice.countdown.seconds(puzzle.mode(), puzzle.grid());
        self.load(async move {
            self.show(self.fetch_picture(PictureId::BuiltIn(picture)).await?, false);
            self.forget_link();
            self.begin(self.session_of(puzzle.with_limit(limit), origin), Stage::Holding);
            Ok(())
        });
    }

    /// Without the code for it, the win stays among the saved games until it is next opened.
    pub(super) fn settle_if_won(&'static self) {
        if let Some(extras) = self.extras.get() {
            (extras.settle_win)(self);
        }
    }

    /// Scores and records the game if it is won and that has not been done. The records are written
    /// first and ignore a repeat, so no reload can count a win twice or lose it.
    pub fn settle_win(&'static self) {
        let is_due =
            |session: &crate::store::Session| session.game.phase() == Phase::Won && session.outcome.is_none();
        let Some(won) = self.session.read().as_ref().filter(|session| is_due(session)).cloned() else {
            return;
        };
        let outcome = self.shelf.record_win(&won);
        if let Some(session) = self.session.write().as_mut() {
            session.outcome = Some(outcome);
        }
        self.save();
        self.secret.set(None);
        // Attempts that this win has made pointless would otherwise be resumed in place of a new one.
        let is_set_puzzle = matches!(won.origin, Origin::Level(_) | Origin::Daily(_));
        for other in self
            .shelf
            .games()
            .iter()
            .filter(|other| other.id != won.id && other.deal == *won.game.puzzle().deal())
        {
            if (is_set_puzzle && other.origin == won.origin) || (won.link.is_some() && other.link == won.link)
            {
                self.shelf.discard_game(other.id);
            }
        }
        let is_this_picture = |card: &&Card| won.picture == PictureId::Own(card.id);
        if let Some(card) =
            self.cards.read().iter().find(is_this_picture).filter(|_| won.challenge.is_some()).cloned()
        {
            task::spawn(async move {
                self.pictures.update(Card { listed: true, ..card }).await;
                self.refresh_cards().await;
            });
        }
    }
}
