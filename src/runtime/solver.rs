//! The page's end of the solver's worker, which takes one order at a time.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use tessera_solver::orders::{Order, Progress};
use wasm_bindgen::JsValue;

use super::State;
use crate::browser::task::Latest;
use crate::browser::worker::{self, Worker};
use crate::flow::{Report, RequestId};

/// The first is with the worker.
type Orders = Rc<RefCell<VecDeque<(RequestId, Order)>>>;

/// Dropping it stops the worker.
#[derive(Default)]
pub struct Solver {
    /// Started with the first order.
    worker: Option<Rc<Worker>>,
    orders: Orders,
    asking: Latest,
}

impl Solver {
    pub fn ask(&mut self, state: State, request: RequestId, order: Order) {
        self.worker = self.worker.take().or_else(|| Worker::start("solver").ok().map(Rc::new));
        let Some(worker) = self.worker.clone() else { return state.send(Report::Searched(request, None)) };
        self.orders.borrow_mut().push_back((request, order));
        if self.orders.borrow().len() == 1 {
            self.asking.start(work_through(self.orders.clone(), worker, state));
        }
    }
}

async fn work_through(orders: Orders, worker: Rc<Worker>, state: State) {
    let first = || orders.borrow().front().cloned();
    while let Some((request, order)) = first() {
        let progress = progress(&worker, &order).await;
        let mut orders = orders.borrow_mut();
        orders.pop_front();
        // A search answers a hundred times a second, mostly with nothing that the flow need hear.
        let is_quiet = orders.is_empty() && progress == Some(Progress::default());
        match state.peek(|flow| flow.play.as_ref()?.purpose_of(request)) {
            Some(purpose) if is_quiet => orders.push_back((request, Order::Continue(purpose))),
            _ => state.send(Report::Searched(request, progress)),
        }
    }
}

pub async fn progress(worker: &Worker, order: &Order) -> Option<Progress> {
    worker::from_json(&worker.ask(order, &JsValue::UNDEFINED).await.ok()?)
}
