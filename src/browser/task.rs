//! Background work that can be replaced or called off.

use std::cell::Cell;

use futures::future::{AbortHandle, LocalBoxFuture, abortable};
use leptos::task::spawn_local;

/// Holds one task. Starting another, or dropping this, drops the one before along with any worker it owns.
#[derive(Default)]
pub struct Latest(Cell<Option<AbortHandle>>);

impl Latest {
    pub fn start(&self, work: impl Future<Output = ()> + 'static) {
        self.start_boxed(Box::pin(work));
    }

    // Not generic, so that it is compiled once and not for every task.
    fn start_boxed(&self, work: LocalBoxFuture<'static, ()>) {
        self.cancel();
        let (work, handle) = abortable(work);
        self.0.set(Some(handle));
        spawn_local(async { work.await.unwrap_or_default() });
    }

    pub fn cancel(&self) {
        if let Some(handle) = self.0.take() {
            handle.abort();
        }
    }
}

impl Drop for Latest {
    fn drop(&mut self) {
        self.cancel();
    }
}
