//! What the page's unit tests share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

pub use tessera_game::testing::*;

use crate::store::{Backend, Documents, StorageProblem};

/// Stands in for localStorage. Clones share it, as tabs do.
#[derive(Clone, Default)]
pub struct Disk {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub longest_item: Rc<Cell<Option<usize>>>,
    pub bytes_written: Rc<Cell<usize>>,
    pub problems: Rc<RefCell<Vec<StorageProblem>>>,
}

impl Disk {
    pub fn open_tab(&self) -> Documents {
        let problems = self.problems.clone();
        Documents::new(
            Some(Box::new(self.clone())),
            Box::new(move |problem| problems.borrow_mut().push(problem)),
        )
    }

    pub fn holds(&self, text: &str) -> bool {
        self.items.borrow().values().any(|stored| stored == text)
    }
}

impl Backend for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let fits = self.longest_item.get().is_none_or(|longest| text.len() <= longest);
        if fits {
            self.bytes_written.set(self.bytes_written.get() + text.len());
            self.items.borrow_mut().insert(key.into(), text.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}
