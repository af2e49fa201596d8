//! Background work.

use std::cell::Cell;

use futures::future::{AbortHandle, Abortable, LocalBoxFuture};

pub fn spawn(work: impl Future<Output = ()> + 'static) {
    spawn_boxed(Box::pin(work));
}

fn spawn_boxed(work: LocalBoxFuture<'static, ()>) {
    wasm_bindgen_futures::spawn_local(work);
}

/// Holds one task: starting another drops the one before, along with any worker it owns.
#[derive(Default)]
pub struct Latest(Cell<Option<AbortHandle>>);

impl Latest {
    pub fn start(&self, work: impl Future<Output = ()> + 'static) {
        self.start_boxed(Box::pin(work));
    }

    fn start_boxed(&self, work: LocalBoxFuture<'static, ()>) {
        self.cancel();
        let (handle, registration) = AbortHandle::new_pair();
        self.0.set(Some(handle));
        spawn(async move {
            let _ = Abortable::new(work, registration).await;
        });
    }

    pub fn cancel(&self) {
        if let Some(handle) = self.0.take() {
            handle.abort();
        }
    }
}
