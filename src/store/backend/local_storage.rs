//! localStorage as a [`Backend`].
//!
//! gloo-storage writes the documents, which are JSON. The rest goes through its `raw`, since a journal's pages
//! and damaged data are not JSON, and its own `get` and `delete` throw if storage fails.

use gloo_storage::{LocalStorage, Storage};
use serde_json::value::RawValue;
use wasm_bindgen::JsValue;

use super::indexed_db::IndexedDb;
use super::{Backend, BackendError, Result};
use crate::store::{Documents, StorageProblem};

impl Documents {
    pub fn in_browser(report: impl Fn(StorageProblem) + 'static) -> Self {
        // gloo-storage throws where storage is blocked, so ask first.
        let backend: Option<Box<dyn Backend>> = match leptos::prelude::window().local_storage() {
            Ok(Some(storage)) if storage.length().is_ok() => Some(Box::new(LocalStorage)),
            _ => None,
        };
        Self::open(backend, IndexedDb, Box::new(report))
    }
}

impl From<JsValue> for BackendError {
    fn from(error: JsValue) -> Self {
        Self(format!("{error:?}"))
    }
}

impl Backend for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>> {
        Ok(Self::raw().get_item(key)?)
    }

    fn keys(&self) -> Result<Vec<String>> {
        let storage = Self::raw();
        let mut keys = Vec::new();
        for index in 0..storage.length()? {
            keys.extend(storage.key(index)?);
        }
        Ok(keys)
    }

    fn set(&self, key: &str, text: &str) -> Result<()> {
        match serde_json::from_str::<&RawValue>(text) {
            Ok(json) => <Self as Storage>::set(key, json).map_err(|error| BackendError(error.to_string())),
            Err(_) => Ok(Self::raw().set_item(key, text)?),
        }
    }

    fn copy(&self, from: &str, to: &str) -> Result<()> {
        let storage = Self::raw();
        Ok(storage.set_item(to, &storage.get_item(from)?.unwrap_or_default())?)
    }

    fn remove(&self, key: &str) -> Result<()> {
        Ok(Self::raw().remove_item(key)?)
    }
}
