//! The page's end of the solver's worker. It keeps the searches going, a slice at a time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsValue;

use crate::browser::task;
use crate::browser::worker::Worker;
use crate::game::Board;
use crate::solve::orders::{Order, Progress, Purpose};

/// Hears each slice's progress, or `None` if the worker has failed.
pub type Listener = Rc<dyn Fn(Option<Progress>)>;

struct Search {
    next: Order,
    listener: Listener,
}

#[derive(Default)]
pub struct SolverClient {
    worker: RefCell<Option<Rc<Worker>>>,
    /// By purpose.
    searches: RefCell<[Option<Search>; 2]>,
    is_asking: Cell<bool>,
    /// While a player waits for a hint, the search for par stands still.
    pub is_urgent: Cell<bool>,
}

impl SolverClient {
    pub fn start(&'static self, purpose: Purpose, board: &Board, listener: Listener) {
        let next = Order::Start { purpose, grid: board.grid(), tiles: board.numbers() };
        self.searches.borrow_mut()[purpose as usize] = Some(Search { next, listener });
        if !self.is_asking.replace(true) {
            task::spawn(async {
                let mut last = Purpose::Par;
                while let Some(purpose) = self.whose_turn(last) {
                    self.ask(purpose).await;
                    last = purpose;
                }
                self.is_asking.set(false);
            });
        }
    }

    pub fn is_running(&self, purpose: Purpose) -> bool {
        self.searches.borrow()[purpose as usize].is_some()
    }

    pub fn stop(&self, purpose: Purpose) {
        self.searches.borrow_mut()[purpose as usize] = None;
    }

    /// Frees the worker's memory.
    pub fn shut_down(&self) {
        self.worker.take();
    }

    fn whose_turn(&self, last: Purpose) -> Option<Purpose> {
        let plan_first = last == Purpose::Par || self.is_urgent.get();
        let order = if plan_first { [Purpose::Plan, Purpose::Par] } else { [Purpose::Par, Purpose::Plan] };
        order.into_iter().find(|&purpose| self.is_running(purpose))
    }

    async fn ask(&self, purpose: Purpose) -> Option<()> {
        let (order, listener) = {
            let mut searches = self.searches.borrow_mut();
            let search = searches[purpose as usize].as_mut()?;
            (std::mem::replace(&mut search.next, Order::Continue(purpose)), search.listener.clone())
        };
        let Some(progress) = self.send(&order).await else {
            self.shut_down();
            self.searches.take().into_iter().flatten().for_each(|search| (search.listener)(None));
            return None;
        };
        // The search may have been stopped or replaced while the worker was at it.
        let is_current = Rc::ptr_eq(&self.searches.borrow()[purpose as usize].as_ref()?.listener, &listener);
        if is_current && progress.finished {
            self.stop(purpose);
        }
        is_current.then(|| listener(Some(progress)))
    }

    async fn send(&self, order: &Order) -> Option<Progress> {
        let known = self.worker.borrow().clone();
        let worker = known.or_else(|| Worker::start("solver").ok().map(Rc::new))?;
        self.worker.replace(Some(worker.clone()));
        serde_json::from_str(str::from_utf8(&worker.ask(order, &JsValue::UNDEFINED).await.ok()?).ok()?).ok()
    }
}
