//! Cuts a search into slices.

use std::task::Poll;

/// In nodes of the exact search, the cheapest kind. About 10 ms on a laptop.
const SLICE: u32 = 600_000;

#[derive(Default)]
pub(crate) struct Pacer(u32);

impl Pacer {
    /// Counts work done, and pauses if the slice is used up.
    pub async fn spend(&mut self, work: u32) {
        self.0 += work;
        if self.0 >= SLICE {
            self.pause().await;
        }
    }

    pub async fn pause(&mut self) {
        self.0 = 0;
        let mut paused = false;
        std::future::poll_fn(|_| {
            if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }
}
