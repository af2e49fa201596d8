//! A won game on show. Whatever was on the board waits as it does behind a dialog, and nothing is stored.

use std::sync::Arc;

use super::loading::Purpose;
use super::{Flow, Play, Stage};
use crate::picture::Shown;
use crate::store::Session;
use tessera_game::{Millis, Move, Position, WinResult};

pub struct Watching {
    pub game: Arc<Session>,
    /// With the position reached.
    pub(super) table: Play,
    picture_before: Option<Shown>,
}

/// A position of the game on show.
#[derive(Clone, Debug)]
pub struct Frame {
    pub position: Position,
    pub moves: u32,
    pub time: Millis,
    pub better_move: Option<Move>,
}

impl Flow {
    /// The game that is watched, or else the one that is played.
    pub fn shown_table(&self) -> Option<&Play> {
        self.watching.as_ref().map(|watching| &watching.table).or(self.table.as_ref())
    }

    /// Whether Back would only close something.
    pub fn is_covered(&self) -> bool {
        self.dialog.is_some() || self.watching.is_some()
    }

    pub(super) fn watch(&mut self, game: Arc<Session>) {
        self.load_picture(game.picture, Purpose::Watch(game));
    }

    pub(super) fn begin_watching(&mut self, game: Arc<Session>, picture: Shown) {
        let dealt = game.game.afresh();
        let session =
            Session::new(crate::store::GameId(self.turn.random()), dealt, game.picture, game.origin, 0);
        let table = Play::new(session, Stage::Watching, &mut self.turn);
        self.watching = Some(Watching { game, table, picture_before: self.picture.replace(picture) });
        self.dialog = None;
    }

    pub(super) fn stop_watching(&mut self) {
        if let Some(watching) = self.watching.take() {
            self.picture = watching.picture_before;
        }
    }

    pub(super) fn show_frame(&mut self, Frame { position, moves, time, better_move }: Frame) {
        if let Some(Watching { table, .. }) = &mut self.watching {
            table.session.game.show(position, moves, time);
            (table.marks.hint, table.has_moved) = (better_move, true);
        }
    }

    /// A run that has been replayed gives the result to beat. Any other is dropped.
    pub(super) fn judge_run(&mut self, verdict: Result<WinResult, String>) {
        let (run, challenge) = match &mut self.table {
            Some(Play { session, .. }) => (&mut session.run, session.challenge.as_mut()),
            None => (&mut self.setup.run, self.setup.link.as_mut().map(|link| &mut link.challenge)),
        };
        match verdict {
            Ok(result) => {
                challenge.into_iter().for_each(|challenge| _ = challenge.to_beat.get_or_insert(result))
            }
            Err(why) => {
                run.clear();
                self.turn.notices.fail(why, None);
            }
        }
    }
}
