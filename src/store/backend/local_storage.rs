//! localStorage as a [`Backend`].
//!
//! Documents are JSON, which gloo-storage reads and writes. A journal's pages and damaged data are not.

use gloo_storage::errors::StorageError;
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
        Self::new(backend, Box::new(IndexedDb), Box::new(report))
    }
}

impl From<JsValue> for BackendError {
    fn from(error: JsValue) -> Self {
        Self(format!("{error:?}"))
    }
}

impl Backend for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        match <Self as Storage>::get::<Box<RawValue>>(key) {
            Ok(json) => Some(json.get().into()),
            Err(StorageError::KeyNotFound(_)) => None,
            Err(_) => Self::raw().get_item(key).ok()?,
        }
    }

    fn keys(&self) -> Vec<String> {
        let storage = Self::raw();
        (0..Self::length()).filter_map(|index| storage.key(index).ok()?).collect()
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

    fn remove(&self, key: &str) {
        Self::delete(key);
    }
}
