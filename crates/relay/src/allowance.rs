//! How many messages a connection may send.

use std::time::{Duration, Instant};

/// What piles up in a short tunnel arrives at once.
const BURST: Duration = Duration::from_secs(4);

pub struct Allowance {
    per_message: Duration,
    /// When the messages so far would have ended, had they come at the allowed pace.
    paid_until: Instant,
}

impl Allowance {
    pub fn new(messages_per_second: u32) -> Self {
        Self { per_message: Duration::from_secs(1) / messages_per_second, paid_until: Instant::now() }
    }

    /// Returns whether one more is allowed.
    pub fn take(&mut self, now: Instant) -> bool {
        self.paid_until = self.paid_until.max(now) + self.per_message;
        self.paid_until <= now + BURST
    }
}
