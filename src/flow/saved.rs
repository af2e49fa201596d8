//! What is in storage: returning to a saved game, and deleting own pictures.

use super::daily::is_old_news;
use super::loading::Purpose;
use super::{Command, Effect, Flow, Input, Play, Stage};
use crate::picture::{ContentHash, PictureId};
use crate::share::{Link, Source};
use crate::store::{GameId, PictureEntry, PictureTask, Session, StorageReply, StorageRequest, Summary};
use crate::words::Word;
use tessera_game::{Challenge, Phase};

impl Flow {
    /// The latest first, without the one on the board.
    pub fn unfinished_games(&self) -> impl Iterator<Item = &Summary> {
        let current = self.session().map(|session| session.id);
        self.saved.iter().filter(move |game| game.is_under_way() && Some(game.id) != current)
    }

    /// Those that have been won, the latest first.
    pub fn gifts(&self) -> impl Iterator<Item = &Summary> {
        self.saved.iter().filter(|game| game.is_won_gift())
    }

    pub fn my_pictures(&self) -> impl Iterator<Item = &PictureEntry> {
        self.own_pictures.iter().filter(|card| card.listed)
    }

    /// The game that a new tab should open.
    pub fn game_left_open(&self) -> Option<GameId> {
        self.saved.first().filter(|game| game.on_screen && !game.is_settled()).map(|game| game.id)
    }

    pub fn has_saved(&self, id: GameId) -> bool {
        self.saved.iter().any(|game| game.id == id)
    }

    /// A link to the game on the board, unless that would give away a photo or what a friend sent.
    pub fn address_of_game(&self) -> String {
        match self.session().map(|session| (session.picture, &session.challenge, session.game.puzzle())) {
            Some((PictureId::BuiltIn(picture), None, puzzle)) => {
                Link::to(puzzle, Source::BuiltIn(picture), Challenge::default()).fragment()
            }
            _ => String::new(),
        }
    }

    /// Whether storage must keep this picture for the page's sake.
    pub fn needs_picture(&self, id: PictureId) -> bool {
        let is_played = self.table.is_some() || self.setup.invitation().is_some();
        let may_return =
            |undo: &Command| matches!(undo, Command::Undiscard(session) if session.picture == id);
        (is_played && self.picture_id() == Some(id)) || self.notices().undoable().any(may_return)
    }

    /// The game that was started from this link, or has it for its address.
    pub(super) fn unfinished_game_of(&self, link: &Link) -> Option<GameId> {
        let fingerprint = Some(link.fingerprint());
        let is_its_game = |game: &&Summary| {
            let same_puzzle = (game.mode, game.grid, Some(&game.deal), game.limit)
                == (link.mode, link.grid, link.deal.as_ref(), link.limit);
            let same_picture = matches!(link.picture, Source::BuiltIn(picture) if game.picture == PictureId::BuiltIn(picture));
            game.link == fingerprint || (same_puzzle && same_picture && !link.is_invitation())
        };
        self.saved.iter().filter(|game| !game.is_settled()).find(is_its_game).map(|game| game.id)
    }

    pub(super) fn return_to(&mut self, id: GameId, resume: bool) {
        self.drop_loading();
        if self.session().is_none_or(|session| session.id != id) {
            self.turn.store(StorageRequest::Open { id, resume });
        } else {
            self.dialog = None;
        }
    }

    pub(super) fn discard(&mut self, id: GameId) {
        if self.session().is_some_and(|session| session.id == id) {
            self.new_puzzle();
        }
        self.turn.store(StorageRequest::Discard(id));
    }

    pub(super) fn read_report(&mut self, report: StorageReply) {
        let turn = &mut self.turn;
        match (report, &mut self.table) {
            (StorageReply::Games(games), _) => self.saved = games,
            (StorageReply::Opened { session: None, .. }, _) => self.new_puzzle(),
            (StorageReply::Opened { session: Some(session), resume: false }, _)
                if is_old_news(&session, turn.now) =>
            {
                self.new_puzzle()
            }
            (StorageReply::Opened { session: Some(session), resume }, _) => {
                self.load_picture(session.picture, Purpose::Return { session, resume })
            }
            (StorageReply::Discarded(game), _) => {
                turn.offer_undo(Word::Discarded.text().into(), Command::Undiscard(game.into()))
            }
            (StorageReply::SaveHadGone, _) => turn.effects.push(Effect::Pictures(PictureTask::Sweep)),
            (StorageReply::Recorded { attempt, outcome }, Some(table)) => {
                table.recorded(attempt, outcome, turn)
            }
            (StorageReply::SavedAs(id), Some(table)) => table.session.id = id,
            (StorageReply::PlayedElsewhere(time, help), Some(table)) => {
                table.session.game.catch_up(time, help, turn.now.millis)
            }
            (_, None) => {}
        }
    }

    /// Opening a game that was on screen changes nothing, so an old tab's reload writes nothing.
    pub(super) fn reopen(&mut self, mut session: Session, resume: bool) {
        self.clear_table();
        if self.picture_id() != Some(session.picture) {
            session.game.forget_likeness();
            self.turn.tell(Word::PictureGone.text().into());
        }
        let is_taken_up = resume || !session.on_screen;
        if is_taken_up {
            (session.on_screen, session.played_at) = (true, self.turn.now.wall);
        }
        let stage = match (session.outcome, session.game.phase()) {
            (Some(_), _) => Stage::Revealed,
            (None, Phase::Won) => Stage::AwaitingPar,
            (None, _) => Stage::InPlay,
        };
        let mut table = Play::new(session, stage, &mut self.turn);
        table.has_changed |= is_taken_up;
        if resume {
            table.take(Input::Resume, &mut self.turn);
        }
        self.set_table(table);
    }

    /// A picture that an unfinished game or a gift needs stays in storage, unlisted, until that goes.
    pub(super) fn delete_pictures(&mut self, mut ids: Vec<ContentHash>) {
        ids.retain(|&id| self.my_pictures().any(|card| card.id == id));
        if ids.is_empty() {
            return;
        }
        self.own_pictures.iter_mut().for_each(|card| card.listed &= !ids.contains(&card.id));
        let is_deleted = |picture: PictureId| matches!(picture, PictureId::Own(id) if ids.contains(&id));
        if self
            .session()
            .is_some_and(|session| is_deleted(session.picture) && session.game.phase() == Phase::Won)
        {
            self.put_game_away();
        }
        if is_deleted(self.setup.choice.picture) {
            self.setup.choice.picture = PictureId::default();
            self.remember_choice();
        }
        if self.table.is_none() && self.setup.invitation().is_none() {
            self.show_chosen_picture();
        }
        let in_use = self
            .unfinished_games()
            .chain(self.gifts())
            .map(|game| game.picture)
            .chain(self.session().map(|game| game.picture))
            .any(is_deleted);
        let text = if in_use { Word::DeletedButInUse } else { Word::PicturesDeleted }.with(&[&ids.len()]);
        self.turn.store(StorageRequest::Release(ids.clone()));
        self.turn.effects.push(Effect::Pictures(PictureTask::Delete(ids.clone())));
        self.turn.offer_undo(text, Command::UndeletePictures(ids));
    }
}
