//! localStorage as a [`Backend`].

use gloo_storage::{LocalStorage, Storage};

use super::shelf::{Backend, Documents, StorageProblem};

struct Local(web_sys::Storage);

impl Documents {
    pub fn in_browser(report: impl Fn(StorageProblem) + 'static) -> Self {
        // gloo-storage throws where storage is blocked, so ask first.
        let allowed = matches!(leptos::prelude::window().local_storage(), Ok(Some(_)));
        Self::new(allowed.then(|| Box::new(Local(LocalStorage::raw())) as _), Box::new(report))
    }
}

impl Backend for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.set_item(key, text).is_ok()
    }

    fn remove(&self, key: &str) {
        let _ = self.0.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        (0..self.0.length().unwrap_or(0)).filter_map(|index| self.0.key(index).ok()?).collect()
    }
}
