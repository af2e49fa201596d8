//! Versioned documents in a store that may be blocked, full, damaged or shared with other tabs.

use std::cell::RefCell;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::picture::Fingerprint;

/// Other sites may share the origin, so every key of ours starts with this.
const PREFIX: &str = "tessera.";
const ASIDE: &str = "aside.";

pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was stored.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    PicturesNotSaved,
    Damaged,
    FromNewerVersion,
}

/// Stored as `{"version": VERSION, "data": …}`.
pub trait Document: Serialize + DeserializeOwned {
    const VERSION: u32;

    fn to_text(&self) -> String {
        format!(
            r#"{{"version":{},"data":{}}}"#,
            Self::VERSION,
            serde_json::to_string(self).unwrap_or_default()
        )
    }

    fn from_text(text: &str) -> Result<Self, Trouble> {
        serde_json::from_str(open_envelope(text, Self::VERSION)?).map_err(|_| Trouble::Damaged)
    }
}

fn open_envelope(text: &str, known_version: u32) -> Result<&str, Trouble> {
    #[derive(Deserialize)]
    struct Envelope<'a> {
        version: u32,
        #[serde(borrow)]
        data: Option<&'a serde_json::value::RawValue>,
    }
    match serde_json::from_str(text) {
        Ok(Envelope { version, .. }) if version > known_version => Err(Trouble::FromNewerVersion),
        Ok(Envelope { version, data: Some(data) }) if version == known_version => Ok(data.get()),
        _ => Err(Trouble::Damaged),
    }
}

/// Never fails: what the backend refuses is held in memory, so the page works the same until it closes.
///
/// A key `a.b` is a part of the document `a`. No document reaches the backend before its parts have.
pub struct Shelf {
    backend: Option<Box<dyn Backend>>,
    held: RefCell<Vec<(String, String)>>,
    /// Keys of unreadable data that there was no room to set aside. They are never written over.
    guarded: RefCell<Vec<String>>,
    reported: RefCell<Vec<Trouble>>,
    report: Box<dyn Fn(Trouble)>,
}

impl Shelf {
    /// `report` hears of each kind of trouble once.
    pub fn new(backend: Option<Box<dyn Backend>>, report: Box<dyn Fn(Trouble)>) -> Self {
        let shelf = Self {
            backend,
            held: RefCell::default(),
            guarded: RefCell::default(),
            reported: RefCell::default(),
            report,
        };
        if shelf.backend.is_none() {
            shelf.report(Trouble::Blocked);
        }
        shelf
    }

    pub fn report(&self, trouble: Trouble) {
        let said = |trouble| self.reported.borrow().contains(&trouble);
        let nothing_is_saved = said(Trouble::Blocked) || said(Trouble::Full);
        if said(trouble) || (nothing_is_saved && matches!(trouble, Trouble::Full | Trouble::PicturesNotSaved))
        {
            return;
        }
        self.reported.borrow_mut().push(trouble);
        (self.report)(trouble);
    }

    /// Sets a document aside if it cannot be read.
    pub fn read<T: Document>(&self, key: &str) -> Option<T> {
        T::from_text(&self.get(key)?).inspect_err(|&trouble| self.set_aside(key, trouble)).ok()
    }

    /// Changes the document as it is stored now, which another tab may have changed, and returns it.
    pub fn change<T: Document + Default>(&self, key: &str, change: &mut dyn FnMut(&mut T)) -> T {
        let mut document = self.read(key).unwrap_or_default();
        change(&mut document);
        self.set(key, document.to_text());
        document
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        let held = self.held.borrow().iter().find(|(held, _)| held == key).map(|(_, text)| text.clone());
        held.or_else(|| self.usable_backend(key)?.get(&full(key)))
    }

    pub(super) fn set(&self, key: &str, text: String) {
        let mut stored = true;
        {
            let mut held = self.held.borrow_mut();
            held.retain(|(held, _)| held != key);
            held.push((key.into(), text));
            held.retain(|(held, text)| {
                if !belongs_to(held, key) {
                    return true;
                }
                stored =
                    stored && self.usable_backend(held).is_some_and(|backend| backend.set(&full(held), text));
                !stored
            });
        }
        if !stored {
            self.report(Trouble::Full);
        }
    }

    /// Removes a document and its parts.
    pub(super) fn remove(&self, key: &str) {
        self.held.borrow_mut().retain(|(held, _)| !belongs_to(held, key));
        for key in self.keys().iter().filter(|other| belongs_to(other, key)) {
            if let Some(backend) = self.usable_backend(key) {
                backend.remove(&full(key));
            }
        }
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys: Vec<String> = self.held.borrow().iter().map(|(key, _)| key.clone()).collect();
        for stored in self.backend.iter().flat_map(|backend| backend.keys()) {
            if let Some(key) =
                stored.strip_prefix(PREFIX).filter(|key| !keys.iter().any(|known| known == key))
            {
                keys.push(key.into());
            }
        }
        keys
    }

    /// Moves a document and its parts to keys that nothing writes over.
    pub(super) fn set_aside(&self, key: &str, trouble: Trouble) {
        if let Some(backend) = self.usable_backend(key) {
            for key in self.keys().into_iter().filter(|other| belongs_to(other, key)) {
                let Some(text) = backend.get(&full(&key)) else { continue };
                if backend.set(&format!("{PREFIX}{ASIDE}{key}.{}", Fingerprint::of(text.as_bytes())), &text) {
                    backend.remove(&full(&key));
                } else {
                    self.guarded.borrow_mut().push(key);
                }
            }
        }
        self.report(trouble);
    }

    /// Whether a game, or anything set aside, names this picture.
    pub fn mentions(&self, picture: Fingerprint) -> bool {
        let name = picture.to_string();
        let stored = |key: &str| self.get(key).or_else(|| self.backend.as_ref()?.get(&full(key)));
        self.keys()
            .iter()
            .filter(|key| *key != super::settings::KEY)
            .any(|key| stored(key).is_some_and(|text| text.contains(&name)))
    }

    fn usable_backend(&self, key: &str) -> Option<&dyn Backend> {
        self.backend.as_deref().filter(|_| !self.guarded.borrow().iter().any(|guarded| guarded == key))
    }
}

fn full(key: &str) -> String {
    format!("{PREFIX}{key}")
}

fn belongs_to(key: &str, document: &str) -> bool {
    key.strip_prefix(document).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

#[cfg(test)]
pub(super) mod tests {
    use std::cell::Cell;
    use std::collections::BTreeMap;
    use std::rc::Rc;

    use super::*;
    use crate::store::Settings;

    /// Stands in for localStorage. Clones share it, as tabs do.
    #[derive(Clone, Default)]
    pub struct Disk {
        pub items: Rc<RefCell<BTreeMap<String, String>>>,
        pub longest_item: Rc<Cell<Option<usize>>>,
        pub bytes_written: Rc<Cell<usize>>,
        pub troubles: Rc<RefCell<Vec<Trouble>>>,
    }

    impl Disk {
        pub fn open_tab(&self) -> Shelf {
            let troubles = self.troubles.clone();
            Shelf::new(
                Some(Box::new(self.clone())),
                Box::new(move |trouble| troubles.borrow_mut().push(trouble)),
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

    fn show_numbers(shelf: &Shelf) {
        shelf.change_settings(&mut |settings| settings.numbers = true);
    }

    #[test]
    fn unreadable_data_is_set_aside_once_and_saving_goes_on() {
        for (text, trouble) in
            [("{oops", Trouble::Damaged), (r#"{"version":2,"other":1}"#, Trouble::FromNewerVersion)]
        {
            let disk = Disk::default();
            disk.set("tessera.settings", text);
            show_numbers(&disk.open_tab());
            assert!(disk.open_tab().settings().numbers && disk.holds(text));
            assert_eq!(*disk.troubles.borrow(), [trouble]);
        }
    }

    #[test]
    fn unreadable_data_stays_put_when_there_is_no_room_to_move_it() {
        let (disk, text) = (Disk::default(), "?".repeat(2000));
        disk.set("tessera.settings", &text);
        disk.longest_item.set(Some(1000));
        let shelf = disk.open_tab();
        show_numbers(&shelf);
        assert!(shelf.settings().numbers && disk.holds(&text));
    }

    #[test]
    fn a_full_store_is_reported_once_and_used_again_when_there_is_room() {
        let disk = Disk::default();
        let shelf = disk.open_tab();
        disk.longest_item.set(Some(0));
        show_numbers(&shelf);
        show_numbers(&shelf);
        shelf.report(Trouble::PicturesNotSaved);
        assert_eq!(*disk.troubles.borrow(), [Trouble::Full]);
        assert_eq!(disk.open_tab().settings(), Settings::default());
        disk.longest_item.set(None);
        shelf.change_settings(&mut |_| {});
        assert!(disk.open_tab().settings().numbers);
    }
}
