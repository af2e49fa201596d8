//! A won game on show. Whatever was on the board waits as it does behind a dialog, and nothing is stored.

use std::sync::Arc;

use tessera_game::{Millis, Move, Position};

use super::context::Context;
use super::{Dialog, Play, Stage};
use crate::picture::SharedPicture;
use crate::store::{GameId, Session};

pub struct Watching {
    pub game: Arc<Session>,
    /// With the position reached.
    pub(super) play: Play,
    pub(super) picture_before: Option<SharedPicture>,
    pub(super) dialog_before: Option<Dialog>,
}

/// A position of the game on show.
#[derive(Clone, Debug)]
pub struct Frame {
    pub position: Position,
    pub moves: u32,
    pub time: Millis,
    pub better_move: Option<Move>,
}

impl Watching {
    pub(super) fn new(
        game: Arc<Session>,
        picture_before: Option<SharedPicture>,
        dialog_before: Option<Dialog>,
        cx: &mut Context,
    ) -> Self {
        let dealt = Session::new(GameId(cx.random()), game.game.afresh(), game.picture, game.origin, 0);
        Self { game, play: Play::new(dealt, Stage::Watching, cx), picture_before, dialog_before }
    }

    pub(super) fn show(&mut self, frame: Frame) {
        let game = &mut self.play.session.game;
        // One that was on its way from the last game watched is no position of this one.
        if (frame.position.mode(), frame.position.grid()) == (game.mode(), game.grid()) {
            game.show(frame.position, frame.moves, frame.time);
            self.play.marks.hint = frame.better_move;
            self.play.has_moved = true;
        }
    }
}
