//! Where things are stored. The page has localStorage and IndexedDB; tests have `crate::testing::Disk`.

#[cfg(page)]
mod indexed_db;
#[cfg(page)]
mod local_storage;

use std::fmt;

use futures::future::LocalBoxFuture;

/// Storage is blocked or full, or did not answer. It is no proof that anything is gone.
#[derive(Debug)]
pub struct BackendError(pub String);

impl fmt::Display for BackendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "storage failed: {}", self.0)
    }
}

pub type Result<T> = std::result::Result<T, BackendError>;

/// Small texts, read and written at once.
pub trait Backend {
    fn get(&self, key: &str) -> Result<Option<String>>;
    fn keys(&self) -> Result<Vec<String>>;
    fn set(&self, key: &str, text: &str) -> Result<()>;
    /// Character for character.
    fn copy(&self, from: &str, to: &str) -> Result<()>;
    fn remove(&self, key: &str) -> Result<()>;
}

/// The page names its one backend, so that its code comes only with the parts that call it.
#[cfg(page)]
pub type Bulk = indexed_db::IndexedDb;
#[cfg(not(page))]
pub type Bulk = Box<dyn BulkBackend>;

/// Pictures, and whatever else grows without bound.
pub trait BulkBackend {
    fn get(&self, store: Store, key: String) -> Answer<Option<Value>>;
    /// In order.
    fn keys(&self, store: Store) -> Answer<Vec<String>>;
    /// Every value that is text, in the order of the keys.
    fn texts(&self, store: Store) -> Answer<Vec<String>>;
    /// Makes all of the changes or none. Their stores must be of one database.
    fn write(&self, changes: Vec<Change>) -> Answer<()>;
}

pub type Answer<T> = LocalBoxFuture<'static, Result<T>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Store {
    /// Apart from the JPEGs, so that a list of pictures does not load them.
    PictureEntries,
    Jpegs,
    Uncropped,
    Results,
    WonGames,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Bytes(Vec<u8>),
}

pub enum Change {
    Put(Store, String, Value),
    PutIfAbsent(Store, String, Value),
    Delete(Store, String),
}
