//! What cropped pictures were cut from: for each, `ID.jpg` with all of it and `ID.json` with the crop.
//!
//! They have a database of their own, because the first release removes what it does not know from the other.

use idb::{ObjectStore, TransactionMode};
use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

use super::pictures::{Request, begin_in};
use crate::browser;
use crate::picture::ContentHash;

const DATABASE: &str = "tessera-uncropped";
const FILES: &str = "files";

pub fn names(id: ContentHash) -> [String; 2] {
    ["jpg", "json"].map(|ending| format!("{id}.{ending}"))
}

/// By name, in the order of [`names`].
pub async fn files(id: ContentHash) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for name in names(id) {
        let stored = async {
            existing(TransactionMode::ReadOnly).await?.get(JsValue::from(&name)).ok()?.answer().await?
        };
        let content =
            stored.await.and_then(|stored| Some(Uint8Array::new(stored.dyn_ref::<ArrayBuffer>()?).to_vec()));
        files.extend(content.map(|content| (name, content)));
    }
    files
}

pub async fn put(name: &str, content: &[u8]) -> Option<()> {
    let transaction = begin_in(DATABASE, &[FILES], TransactionMode::ReadWrite).await?;
    transaction
        .object_store(FILES)
        .ok()?
        .put(&Uint8Array::from(content).buffer(), Some(&name.into()))
        .ok()?
        .answer()
        .await?;
    transaction.answer().await.filter(|result| result.is_committed()).map(drop)
}

/// Removes those of all other pictures.
pub async fn keep_only(ids: &[ContentHash]) -> Option<()> {
    let store = existing(TransactionMode::ReadWrite).await?;
    for key in store.get_all_keys(None, None).ok()?.answer().await? {
        if key
            .as_string()?
            .split_once('.')
            .and_then(|(id, _)| ContentHash::parse(id))
            .is_some_and(|id| !ids.contains(&id))
        {
            store.delete(key).ok()?.answer().await?;
        }
    }
    Some(())
}

/// Does not create the database.
async fn existing(mode: TransactionMode) -> Option<ObjectStore> {
    browser::has_database(DATABASE).await.then_some(())?;
    begin_in(DATABASE, &[FILES], mode).await?.object_store(FILES).ok()
}
