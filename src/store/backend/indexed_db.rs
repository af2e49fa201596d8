//! IndexedDB as a [`BulkBackend`].

use futures::channel::oneshot;
use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use js_sys::{ArrayBuffer, Uint8Array};
use leptos::logging::warn;
use wasm_bindgen::{JsCast, JsValue};

use super::{Answer, BackendError, BulkBackend, Change, Result, Store, Value};
use crate::browser;

pub struct IndexedDb;

impl Store {
    /// Its database, and all the stores of that.
    pub(in crate::store) fn database(self) -> (&'static str, &'static [Self]) {
        match self {
            Self::PictureEntries | Self::Jpegs => ("tessera", &[Self::PictureEntries, Self::Jpegs]),
            Self::Uncropped => ("tessera-uncropped", &[Self::Uncropped]),
            Self::Results | Self::WonGames => ("tessera-history", &[Self::Results, Self::WonGames]),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::PictureEntries => "cards",
            Self::Jpegs => "jpegs",
            Self::Uncropped => "files",
            Self::Results => "results",
            Self::WonGames => "games",
        }
    }
}

impl BulkBackend for IndexedDb {
    fn get(&self, store: Store, key: String) -> Answer<Option<Value>> {
        read(store, async move |store| {
            let Some(value) = store.get(JsValue::from(key))?.await? else { return Ok(None) };
            Ok(match value.dyn_ref::<ArrayBuffer>() {
                Some(buffer) => Some(Value::Bytes(Uint8Array::new(buffer).to_vec())),
                None => value.as_string().map(Value::Text),
            })
        })
    }

    fn keys(&self, store: Store) -> Answer<Vec<String>> {
        read(store, async |store| Ok(strings(&store.get_all_keys(None, None)?.await?)))
    }

    fn texts(&self, store: Store) -> Answer<Vec<String>> {
        read(store, async |store| Ok(strings(&store.get_all(None, None)?.await?)))
    }

    fn write(&self, changes: Vec<Change>) -> Answer<()> {
        run_to_its_end(async move {
            let Some(&(Change::Put(store, ..) | Change::PutIfAbsent(store, ..) | Change::Delete(store, _))) =
                changes.first()
            else {
                return Ok(());
            };
            let transaction = begin(store, TransactionMode::ReadWrite).await?;
            for change in changes {
                if let Err(error) = make(change, &transaction).await {
                    transaction.abort()?;
                    return Err(error);
                }
            }
            // Requests are answered in order. One that failed while the transaction is awaited would be
            // followed by events for callbacks that have been dropped.
            transaction.object_store(store.name())?.get_key(JsValue::from(""))?.await?;
            if transaction.await?.is_committed() { Ok(()) } else { Err(BackendError("aborted".into())) }
        })
    }
}

async fn make(change: Change, transaction: &Transaction) -> Result<()> {
    let open = |store: Store| transaction.object_store(store.name());
    match change {
        Change::PutIfAbsent(store, key, _) if open(store)?.get_key(JsValue::from(&key))?.await?.is_some() => {
        }
        Change::Put(store, key, value) | Change::PutIfAbsent(store, key, value) => {
            let value = match value {
                Value::Text(text) => text.into(),
                // Safari refuses blobs in private windows.
                Value::Bytes(bytes) => Uint8Array::from(&bytes[..]).buffer().into(),
            };
            open(store)?.put(&value, Some(&key.into()))?;
        }
        Change::Delete(store, key) => {
            open(store)?.delete(JsValue::from(key))?;
        }
    }
    Ok(())
}

fn read<T: Default + 'static>(
    store: Store,
    request: impl AsyncFnOnce(ObjectStore) -> Result<T> + 'static,
) -> Answer<T> {
    run_to_its_end(async move {
        // Opening it would create it, and most players never crop.
        if store == Store::Uncropped && !browser::has_database(store.database().0).await {
            return Ok(T::default());
        }
        request(begin(store, TransactionMode::ReadOnly).await?.object_store(store.name())?).await
    })
}

/// Each transaction has its own connection: Safari drops idle ones, and an open one blocks upgrades.
async fn begin(store: Store, mode: TransactionMode) -> Result<Transaction> {
    let (name, stores) = store.database();
    let mut opening = Factory::new()?.open(name, None)?;
    opening.on_upgrade_needed(move |event| {
        for store in stores {
            let create = |new: idb::Database| new.create_object_store(store.name(), ObjectStoreParams::new());
            if let Err(error) = event.database().and_then(create) {
                warn!("{error}");
            }
        }
    });
    let database = opening.await?;
    let transaction =
        database.transaction(&stores.iter().map(|store| store.name()).collect::<Vec<_>>(), mode);
    database.close();
    Ok(transaction?)
}

/// Even if the caller is cancelled: the browser would call the request's dropped callbacks.
fn run_to_its_end<T: 'static>(work: impl Future<Output = Result<T>> + 'static) -> Answer<T> {
    let (sender, answer) = oneshot::channel();
    leptos::task::spawn_local(async { drop(sender.send(work.await)) });
    Box::pin(async { answer.await.map_err(|error| BackendError(error.to_string()))? })
}

fn strings(values: &[JsValue]) -> Vec<String> {
    values.iter().filter_map(JsValue::as_string).collect()
}

impl From<idb::Error> for BackendError {
    fn from(error: idb::Error) -> Self {
        Self(error.to_string())
    }
}
