//! Asks a web worker one question at a time. The other end is `assets/js/worker.js`.

use std::cell::Cell;
use std::rc::Rc;

use futures::channel::oneshot;
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WorkerOptions, WorkerType};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkerError {
    /// It could not be fetched or started.
    Unavailable,
    /// It stopped in the middle of its work.
    Crashed,
    /// It answered with this word for why it cannot.
    Declined(String),
}

type Answer = Result<Vec<u8>, WorkerError>;

/// Dropping it stops the work and frees the worker's memory.
pub struct Worker {
    worker: web_sys::Worker,
    waiting: Rc<Cell<Option<oneshot::Sender<Answer>>>>,
    failed: Rc<Cell<bool>>,
    _listeners: [Closure<dyn Fn(Event)>; 2],
}

impl Worker {
    /// `module` names the script that does the work.
    pub fn start(module: &str) -> Result<Self, WorkerError> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(module);
        let worker = web_sys::Worker::new_with_options(&super::file_url("worker.js"), &options)
            .map_err(|_| WorkerError::Unavailable)?;
        let waiting = Rc::<Cell<Option<oneshot::Sender<Answer>>>>::default();
        let failed = Rc::new(Cell::new(false));

        let answer = {
            let waiting = waiting.clone();
            move |answer| {
                if let Some(sender) = waiting.take() {
                    sender.send(answer).ok();
                }
            }
        };
        let on_error = {
            let (answer, failed) = (answer.clone(), failed.clone());
            move |event: Event| {
                event.prevent_default();
                failed.set(true);
                super::events::download_failed();
                answer(Err(WorkerError::Unavailable));
            }
        };
        let on_message = Closure::new(move |event: Event| {
            answer(read_answer(&event.unchecked_ref::<MessageEvent>().data()))
        });
        let on_error = Closure::new(on_error);
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Ok(Self { worker, waiting, failed, _listeners: [on_message, on_error] })
    }

    /// Sends `order` as JSON, with a `payload` that the browser can clone.
    pub async fn ask(&self, order: &impl Serialize, payload: &JsValue) -> Answer {
        let order = serde_json::to_string(order).unwrap_or_default();
        if self.failed.get() {
            return Err(WorkerError::Unavailable);
        }
        let (sender, receiver) = oneshot::channel();
        self.waiting.set(Some(sender));
        self.worker.post_message(&Array::of2(&order.into(), payload)).map_err(|_| WorkerError::Crashed)?;
        receiver.await.unwrap_or(Err(WorkerError::Crashed))
    }
}

/// As text, like all other JSON: reading bytes would bring a second copy of the parser.
pub fn from_json<T: DeserializeOwned>(answer: &[u8]) -> Option<T> {
    serde_json::from_str(str::from_utf8(answer).ok()?).ok()
}

fn read_answer(data: &JsValue) -> Answer {
    match data.as_string() {
        None => Ok(Uint8Array::new(data).to_vec()),
        Some(word) if word == "unavailable" => {
            super::events::download_failed();
            Err(WorkerError::Unavailable)
        }
        Some(word) if word == "crashed" => Err(WorkerError::Crashed),
        Some(word) => Err(WorkerError::Declined(word)),
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
