//! What every part of the flow has at hand while it deals with an event.

use rand::Rng;
use rand_pcg::Pcg32;
use tessera_game::{Day, Millis, Origin};

use super::{Command, Cue, Effect, Note, Notices, Now, RequestId};
use crate::store::{PictureTask, Settings, StorageRequest};

/// A wait that lasts longer than this is shown.
pub const PATIENCE_MILLIS: Millis = 300;

pub struct Context {
    pub now: Now,
    pub settings: Settings,
    pub prefers_reduced_motion: bool,
    pub notices: Notices,
    pub effects: Vec<Effect>,
    chance: Pcg32,
    requests: u32,
}

impl Context {
    pub fn new(settings: Settings, seed: u64, now: Now) -> Self {
        Self {
            now,
            settings,
            prefers_reduced_motion: false,
            notices: Notices::default(),
            effects: Vec::new(),
            chance: Pcg32::new(seed, 0),
            requests: 0,
        }
    }

    pub fn animates(&self) -> bool {
        !self.prefers_reduced_motion && !self.settings.no_animations
    }

    pub fn random(&mut self) -> u64 {
        self.chance.next_u64()
    }

    pub fn request_id(&mut self) -> RequestId {
        self.requests += 1;
        RequestId(self.requests)
    }

    pub fn after(&self, millis: Millis) -> Option<Millis> {
        Some(self.now.millis + millis)
    }

    /// Clears a deadline that has come, and returns whether it had.
    pub fn has_passed(&self, deadline: &mut Option<Millis>) -> bool {
        deadline.take_if(|due| *due <= self.now.millis).is_some()
    }

    /// Of a game of that date's, begun now. `None` for a date that has not begun anywhere.
    pub fn origin_of_day(&self, day: Day) -> Option<Origin> {
        let origin = if day < self.now.day() { Origin::PastDaily(day) } else { Origin::Daily(day) };
        (day <= Day::latest_at(self.now.wall as i64)).then_some(origin)
    }

    pub fn store(&mut self, request: StorageRequest) {
        self.effects.push(Effect::Store(request));
    }

    pub fn pictures(&mut self, task: PictureTask) {
        self.effects.push(Effect::Pictures(task));
    }

    pub fn cue(&mut self, cue: Cue) {
        self.effects.push(Effect::Cue(cue));
    }

    pub fn tell(&mut self, note: Note) {
        self.notices.pass(note, None, self.now.millis);
    }

    /// Tells, with a button that takes back what was done.
    pub fn offer_undo(&mut self, note: Note, undo: Command) {
        self.notices.pass(note, Some(undo), self.now.millis);
    }
}

pub fn earliest(deadlines: &[Option<Millis>]) -> Option<Millis> {
    deadlines.iter().flatten().min().copied()
}
