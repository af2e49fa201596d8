//! What every part of the flow has at hand while it deals with an event.

use rand::Rng;
use rand_pcg::Pcg32;

use super::{Command, Cue, Effect, Notices, Now, RequestId};
use crate::store::{Settings, StorageRequest};
use tessera_game::Millis;

/// A wait that lasts longer than this is shown.
pub const PATIENCE_MILLIS: Millis = 300;

pub struct Context {
    pub now: Now,
    pub settings: Settings,
    pub prefers_stillness: bool,
    pub notices: Notices,
    pub effects: Vec<Effect>,
    chance: Pcg32,
    tickets: u32,
}

impl Context {
    pub fn new(settings: Settings, seed: u64, now: Now) -> Self {
        let (notices, chance) = (Notices::default(), Pcg32::new(seed, 0));
        Self { now, settings, prefers_stillness: false, notices, effects: Vec::new(), chance, tickets: 0 }
    }

    pub fn animates(&self) -> bool {
        !self.prefers_stillness && !self.settings.no_animations
    }

    pub fn random(&mut self) -> u64 {
        self.chance.next_u64()
    }

    pub fn ticket(&mut self) -> RequestId {
        self.tickets += 1;
        RequestId(self.tickets)
    }

    pub fn after(&self, millis: Millis) -> Option<Millis> {
        Some(self.now.millis + millis)
    }

    /// Clears a deadline that has come, and returns whether it had.
    pub fn has_passed(&self, deadline: &mut Option<Millis>) -> bool {
        deadline.take_if(|due| *due <= self.now.millis).is_some()
    }

    pub fn store(&mut self, errand: StorageRequest) {
        self.effects.push(Effect::Store(errand));
    }

    pub fn cue(&mut self, cue: Cue) {
        self.effects.push(Effect::Cue(cue));
    }

    pub fn tell(&mut self, text: String) {
        self.notices.pass(text, None, self.now.millis);
    }

    /// Tells, with a button that takes back what was done.
    pub fn offer_undo(&mut self, text: String, undo: Command) {
        self.notices.pass(text, Some(undo), self.now.millis);
    }
}

pub fn earliest(deadlines: &[Option<Millis>]) -> Option<Millis> {
    deadlines.iter().flatten().min().copied()
}
