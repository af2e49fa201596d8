//! A game together with what surrounds it.

use crate::game::{Game, Par};
use crate::picture::{Fingerprint, PictureId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// Names the save. It changes if two tabs play on from the same one.
    pub id: Fingerprint,
    pub game: Game,
    pub picture: PictureId,
    pub par: Option<Par>,
    /// Of the link that it was started from, which resumes it.
    pub link: Option<Fingerprint>,
    /// When it was started, opened or last moved, in milliseconds since 1970.
    pub played_at: u64,
    /// Whether it was on screen when last saved, and so is what a new tab should resume.
    pub on_screen: bool,
}

impl Session {
    pub fn new(id: Fingerprint, game: Game, picture: PictureId, played_at: u64) -> Self {
        Self { id, game, picture, par: None, link: None, played_at, on_screen: true }
    }
}
