//! The page's end of the solver's worker, which takes one order at a time.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use wasm_bindgen::JsValue;

use super::FlowHandle;
use crate::browser::{task::Latest, worker::Worker};
use crate::flow::{Report, RequestId};
use tessera_solver::orders::{Order, Progress};

#[derive(Default)]
pub struct Solver {
    /// Started with the first order.
    worker: Option<Rc<Worker>>,
    /// The first is with the worker.
    orders: Rc<RefCell<VecDeque<(RequestId, Order)>>>,
    asking: Latest,
}

impl Solver {
    pub fn ask(&mut self, flow: FlowHandle, ticket: RequestId, order: Order) {
        self.worker = self.worker.take().or_else(|| Worker::start("solver").ok().map(Rc::new));
        let Some(worker) = self.worker.clone() else { return flow.send(Report::Searched(ticket, None)) };
        let orders = self.orders.clone();
        orders.borrow_mut().push_back((ticket, order));
        if orders.borrow().len() == 1 {
            self.asking.start(async move {
                let first = || orders.borrow().front().cloned();
                while let Some((ticket, order)) = first() {
                    let progress = progress(&worker, &order).await;
                    orders.borrow_mut().pop_front();
                    flow.send(Report::Searched(ticket, progress));
                }
            });
        }
    }

    pub fn shut_down(&mut self) {
        std::mem::take(self).asking.cancel();
    }
}

pub async fn progress(worker: &Worker, order: &Order) -> Option<Progress> {
    serde_json::from_str(str::from_utf8(&worker.ask(order, &JsValue::UNDEFINED).await.ok()?).ok()?).ok()
}
