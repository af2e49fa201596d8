//! Playing time.

/// A duration, or a reading of a clock that never goes back, in milliseconds.
pub type Millis = u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Clock {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub(crate) fn stopped_at(elapsed: Millis) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    pub fn elapsed(self, now: Millis) -> Millis {
        self.banked.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn add(&mut self, time: Millis) {
        self.banked = self.banked.saturating_add(time);
    }

    pub fn run(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Millis) {
        *self = Self::stopped_at(self.elapsed(now));
    }
}
