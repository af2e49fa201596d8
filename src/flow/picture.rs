//! The picture on the board, and one that is on its way. The latest one asked for wins.

use std::sync::Arc;

use tessera_game::{Grid, Likeness, Millis, Mode, Origin, Puzzle};

use super::context::{Context, PATIENCE_MILLIS};
use super::{Command, Effect, PictureRequest, RemoteRequest, RequestId};
use crate::picture::{PictureId, SharedPicture};
use crate::store::Session;

#[derive(Default)]
pub struct BoardPicture {
    pub shown: Option<SharedPicture>,
    pub(super) loading: Option<Loading>,
    /// A load that waits for the player's word, with the host that it would contact.
    held_back: Option<(String, Loading)>,
}

pub(super) struct Loading {
    request: RequestId,
    pub purpose: Purpose,
    /// `None` once it has been slow.
    pub slow_at: Option<Millis>,
    /// What the player has asked for while waiting.
    pub follow_up: Option<Command>,
    pub remote: Option<RemoteRequest>,
}

/// What a picture is loaded for.
pub(super) enum Purpose {
    Chosen,
    Invitation,
    /// A plain link's picture from elsewhere. It is the choice for this visit.
    Linked,
    /// A gift or a table, which comes with its game.
    Relay,
    /// A file or a crop, which becomes the choice.
    Own,
    /// A level or the daily puzzle.
    SetPuzzle(Origin, Puzzle),
    /// Another deal like this one.
    Next(Puzzle),
    Watch(Arc<Session>),
    Return {
        session: Box<Session>,
        resume: bool,
    },
}

impl BoardPicture {
    pub fn id(&self) -> Option<PictureId> {
        self.shown.as_ref().map(|picture| picture.id())
    }

    /// Width over height.
    pub fn aspect(&self) -> f64 {
        self.shown.as_ref().map_or(1.0, |picture| picture.aspect())
    }

    pub fn likeness(&self, mode: Mode, grid: Grid) -> Likeness {
        match (mode, &self.shown) {
            (Mode::Jigsaw, shown) => {
                shown.as_ref().map_or(Likeness::of_shape(1000), |shown| shown.jigsaw_likeness())
            }
            (Mode::Tiles(mode), Some(picture)) if !picture.id().is_numbers() => picture.likeness(mode, grid),
            (Mode::Tiles(_), _) => Likeness::default(),
        }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub(super) fn is_slow(&self) -> bool {
        self.loading.as_ref().is_some_and(|loading| loading.slow_at.is_none())
    }

    pub(super) fn load(&mut self, source: PictureRequest, purpose: Purpose, cx: &mut Context) {
        let request = self.await_answer(purpose, cx);
        if let (PictureRequest::Remote(remote), Some(loading)) = (&source, &mut self.loading) {
            loading.remote = Some(remote.clone());
        }
        cx.effects.push(Effect::Load(request, source));
    }

    pub fn is_fetching_from_elsewhere(&self) -> bool {
        self.loading.as_ref().is_some_and(|loading| loading.remote.is_some()) || self.is_fetching_from_relay()
    }

    pub fn is_fetching_from_relay(&self) -> bool {
        matches!(self.loading, Some(Loading { purpose: Purpose::Relay, .. }))
    }

    /// The host that the player is asked about.
    pub fn other_host(&self) -> Option<&str> {
        self.held_back.as_ref().map(|(host, _)| host.as_str())
    }

    pub(super) fn hold_back(&mut self, request: RequestId, host: String) {
        if let Some(loading) = self.finish(request) {
            self.held_back = Some((host, loading));
        }
    }

    pub(super) fn load_from_other_host(&mut self, cx: &mut Context) {
        if let Some((_, Loading { purpose, remote: Some(remote), .. })) = self.held_back.take() {
            self.load(
                PictureRequest::Remote(RemoteRequest { may_leave_the_site: true, ..remote }),
                purpose,
                cx,
            );
        }
    }

    /// For a picture that other work will bring.
    pub(super) fn await_answer(&mut self, purpose: Purpose, cx: &mut Context) -> RequestId {
        let request = cx.request_id();
        self.held_back = None;
        self.loading = Some(Loading {
            request,
            purpose,
            slow_at: cx.after(PATIENCE_MILLIS),
            follow_up: None,
            remote: None,
        });
        request
    }

    /// The command is obeyed once the picture on its way has come.
    pub(super) fn follow_with(&mut self, command: Command) {
        if let Some(loading) = &mut self.loading {
            loading.follow_up = Some(command);
        }
    }

    pub(super) fn cancel(&mut self, cx: &mut Context) {
        self.held_back = None;
        if self.loading.take().is_some() {
            cx.effects.push(Effect::StopLoading);
        }
    }

    /// `None` for an answer that has come too late.
    pub(super) fn finish(&mut self, request: RequestId) -> Option<Loading> {
        self.loading.take_if(|loading| loading.request == request)
    }
}
