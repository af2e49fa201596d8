//! What the page's unit tests share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use futures::FutureExt;
pub use tessera_game::testing::*;

use crate::store::backend::{Answer, Backend, BackendError, BulkBackend, Change, Result, Store, Value};
use crate::store::{Documents, StorageProblem};

/// Nothing here ever has to wait.
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    work.now_or_never().unwrap()
}

/// Stands in for the browser's storage. Clones share it, as tabs do.
#[derive(Clone, Default)]
pub struct Disk {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub longest_item: Rc<Cell<Option<usize>>>,
    pub bytes_written: Rc<Cell<usize>>,
    faults: Rc<Faults>,
    pub bulk: Rc<Databases>,
    pub problems: Rc<RefCell<Vec<StorageProblem>>>,
}

impl Disk {
    /// As in `tests/fixtures/stored/browser-NAME.json`.
    pub fn stored_by(name: &str) -> Self {
        let stored: serde_json::Value =
            serde_json::from_slice(&fixture(&format!("stored/browser-{name}.json"))).unwrap();
        let disk = Self::default();
        disk.items.replace(serde_json::from_value(stored["local"].clone()).unwrap());
        for (store, database, name) in [
            (Store::PictureEntries, "tessera", "cards"),
            (Store::Jpegs, "tessera", "jpegs"),
            (Store::Uncropped, "tessera-uncropped", "files"),
            (Store::Results, "tessera-history", "results"),
            (Store::WonGames, "tessera-history", "games"),
        ] {
            for (key, value) in stored["databases"][database][name].as_object().into_iter().flatten() {
                let value = match value.as_str() {
                    Some(text) => Value::Text(text.into()),
                    None => Value::Bytes(BASE64_STANDARD.decode(value["base64"].as_str().unwrap()).unwrap()),
                };
                disk.bulk.values.borrow_mut().insert((store, key.clone()), value);
            }
        }
        disk
    }

    /// With the same content. Its texts and its databases count their operations together.
    pub fn copy_with(&self, faults: &Rc<Faults>) -> Self {
        let bulk = Databases { values: self.bulk.values.clone(), faults: faults.clone() };
        Self {
            items: Rc::new((*self.items).clone()),
            bulk: bulk.into(),
            faults: faults.clone(),
            ..Self::default()
        }
    }

    pub fn open_tab(&self) -> Documents {
        let problems = self.problems.clone();
        let documents = Documents::open(
            Some(Box::new(self.clone())),
            Box::new(self.bulk.clone()),
            Box::new(move |problem| problems.borrow_mut().push(problem)),
        );
        documents.begin_joining();
        if documents.needs_migrating() {
            documents.migrate();
        }
        documents
    }

    /// Whether or not it fits.
    pub fn put(&self, key: &str, text: &str) {
        self.items.borrow_mut().insert(key.into(), text.into());
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    pub fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    pub fn holds(&self, text: &str) -> bool {
        self.items.borrow().values().any(|stored| stored == text)
    }
}

impl Backend for Disk {
    fn get(&self, key: &str) -> Result<Option<String>> {
        self.faults.check()?;
        Ok(self.get(key))
    }

    fn set(&self, key: &str, text: &str) -> Result<()> {
        self.faults.check()?;
        if self.longest_item.get().is_some_and(|longest| text.len() > longest) {
            return Err(BackendError("full".into()));
        }
        self.bytes_written.set(self.bytes_written.get() + text.len());
        self.put(key, text);
        Ok(())
    }

    fn copy(&self, from: &str, to: &str) -> Result<()> {
        self.set(to, &self.get(from).unwrap_or_default())
    }

    fn remove(&self, key: &str) -> Result<()> {
        self.faults.check()?;
        self.items.borrow_mut().remove(key);
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>> {
        self.faults.check()?;
        Ok(self.keys())
    }
}

/// Counts a backend's operations, and fails those that a test has chosen.
#[derive(Default)]
pub struct Faults {
    pub operations: Cell<usize>,
    /// Their numbers, from 0.
    pub failing: RefCell<Range<usize>>,
}

impl Faults {
    fn check(&self) -> Result<()> {
        let number = self.operations.replace(self.operations.get() + 1);
        if self.failing.borrow().contains(&number) {
            Err(BackendError("as the test asked".into()))
        } else {
            Ok(())
        }
    }
}

/// Stands in for IndexedDB.
#[derive(Default)]
pub struct Databases {
    pub values: RefCell<BTreeMap<(Store, String), Value>>,
    faults: Rc<Faults>,
}

impl Databases {
    /// So many operations work, and the next one fails.
    pub fn fail_after(&self, operations: usize) {
        let number = self.faults.operations.get() + operations;
        self.faults.failing.replace(number..number + 1);
    }

    /// Returns whether the failure has come.
    pub fn stop_failing(&self) -> bool {
        self.faults.failing.take().start < self.faults.operations.get()
    }

    fn operate<T: 'static>(
        &self,
        operation: impl FnOnce(&mut BTreeMap<(Store, String), Value>) -> T,
    ) -> Answer<T> {
        let answer = self.faults.check().map(|()| operation(&mut self.values.borrow_mut()));
        Box::pin(async { answer })
    }
}

impl BulkBackend for Rc<Databases> {
    fn get(&self, store: Store, key: String) -> Answer<Option<Value>> {
        self.operate(|values| values.get(&(store, key)).cloned())
    }

    fn keys(&self, store: Store) -> Answer<Vec<String>> {
        self.operate(|values| values.keys().filter(|key| key.0 == store).map(|key| key.1.clone()).collect())
    }

    fn texts(&self, store: Store) -> Answer<Vec<String>> {
        let text = |(key, value): (&(Store, String), &Value)| match value {
            Value::Text(text) if key.0 == store => Some(text.clone()),
            _ => None,
        };
        self.operate(|values| values.iter().filter_map(text).collect())
    }

    fn write(&self, changes: Vec<Change>) -> Answer<()> {
        self.operate(|values| {
            for change in changes {
                match change {
                    Change::PutIfAbsent(store, key, _) if values.contains_key(&(store, key.clone())) => None,
                    Change::Put(store, key, value) | Change::PutIfAbsent(store, key, value) => {
                        values.insert((store, key), value)
                    }
                    Change::Delete(store, key) => values.remove(&(store, key)),
                };
            }
        })
    }
}
