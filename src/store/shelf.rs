//! Documents in a store that may be blocked, full, damaged or shared with other tabs.

use std::cell::RefCell;

use super::Document;
use crate::picture::Fingerprint;

/// Other sites may share the origin, so every key of ours starts with this.
const PREFIX: &str = "tessera.";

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

/// Never fails: what the backend refuses is held in memory, and offered again with every later write.
///
/// A key `a.b` is a part of the document `a`. No document reaches the backend before its parts have.
pub struct Shelf {
    backend: Option<Box<dyn Backend>>,
    held: RefCell<Vec<(String, String)>>,
    /// Unreadable data that is still under its own key, and why. It is never written over.
    guarded: RefCell<Vec<(String, Trouble)>>,
    reported: RefCell<Vec<Trouble>>,
    report: Box<dyn Fn(Trouble)>,
}

impl Shelf {
    /// `report` hears of each kind of trouble once, and of a full store each time that it fills.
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

    /// Migrates a document of an earlier version, sets a damaged one aside, and leaves a newer one alone.
    pub fn read<T: Document>(&self, key: &str) -> Option<T> {
        T::from_text(&self.get(key)?).inspect_err(|&trouble| self.keep_unreadable(key, trouble)).ok()
    }

    /// Changes the document as it is stored now, which another tab may have changed, and returns it.
    pub fn change<T: Document + Default>(&self, key: &str, change: &mut dyn FnMut(&mut T)) -> T {
        let mut document = self.read(key).unwrap_or_default();
        change(&mut document);
        self.set(key, document.to_text());
        document
    }

    /// Why something is held in memory alone, for as long as it is.
    pub(crate) fn unsaved(&self) -> Option<Trouble> {
        let is_refused = |(key, _): &(String, String)| self.guard(key) != Some(Trouble::FromNewerVersion);
        match self.backend {
            None => Some(Trouble::Blocked),
            Some(_) => self.held.borrow().iter().any(is_refused).then_some(Trouble::Full),
        }
    }

    /// Offers everything that is held to the backend again.
    pub(crate) fn retry(&self) {
        let mut refused: Vec<(String, String)> = Vec::new();
        for (key, text) in self.held.take() {
            let lacks_a_part = refused.iter().any(|(part, _)| belongs_to(part, &key));
            if lacks_a_part || !self.write(&key, &text) {
                refused.push((key, text));
            }
        }
        self.held.replace(refused);
        match self.unsaved() {
            Some(trouble) => self.report(trouble),
            None => self.reported.borrow_mut().retain(|&trouble| trouble != Trouble::Full),
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        let held = self.held.borrow().iter().find(|(held, _)| held == key).map(|(_, text)| text.clone());
        held.or_else(|| self.stored(key).filter(|_| self.guard(key).is_none()))
    }

    pub(super) fn set(&self, key: &str, text: String) {
        self.held.borrow_mut().retain(|(held, _)| held != key);
        self.held.borrow_mut().push((key.into(), text));
        self.retry();
    }

    /// Removes a document and its parts.
    pub(super) fn remove(&self, key: &str) {
        self.held.borrow_mut().retain(|(held, _)| !belongs_to(held, key));
        for key in self.keys().iter().filter(|other| belongs_to(other, key) && self.guard(other).is_none()) {
            self.backend.iter().for_each(|backend| backend.remove(&full(key)));
        }
        self.retry();
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let held = self.held.borrow();
        let stored = self.backend.iter().flat_map(|backend| backend.keys());
        let stored = stored.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
        let not_held = stored.filter(|key| held.iter().all(|(held, _)| held != key));
        not_held.chain(held.iter().map(|(key, _)| key.clone())).collect()
    }

    /// The keys that are `start` and a fingerprint, with that fingerprint.
    pub(super) fn keys_of(&self, start: &str) -> Vec<(String, Fingerprint)> {
        let with_id = |key: String| Fingerprint::parse(key.strip_prefix(start)?).map(|id| (key, id));
        self.keys().into_iter().filter_map(with_id).collect()
    }

    /// Every text that is held or stored, readable or not, with its key.
    pub(super) fn everything(&self) -> impl Iterator<Item = (String, String)> {
        self.keys().into_iter().filter_map(|key| {
            let text = self.get(&key).or_else(|| self.stored(&key))?;
            Some((key, text))
        })
    }

    /// Makes sure that nothing writes over a document and its parts.
    pub(super) fn keep_unreadable(&self, document: &str, trouble: Trouble) {
        // Newer data stays for good, so the player hears of it only the first time.
        let told = format!("told.{}", Fingerprint::of(document.as_bytes()));
        if self.stored(&told).is_none() || trouble == Trouble::Damaged {
            self.report(trouble);
        }
        if trouble == Trouble::FromNewerVersion {
            self.write(&told, "1");
        }
        for key in self.keys().into_iter().filter(|key| belongs_to(key, document)) {
            if trouble == Trouble::FromNewerVersion || !self.move_aside(&key) {
                self.guarded.borrow_mut().push((key, trouble));
            }
        }
    }

    /// Returns whether the key is free now.
    fn move_aside(&self, key: &str) -> bool {
        let (Some(backend), Some(text)) = (&self.backend, self.stored(key)) else { return true };
        let moved = backend.set(&full(&format!("aside.{key}.{}", Fingerprint::of(text.as_bytes()))), &text);
        if moved {
            backend.remove(&full(key));
            self.guarded.borrow_mut().retain(|(guarded, _)| guarded != key);
        }
        moved
    }

    fn write(&self, key: &str, text: &str) -> bool {
        let is_free = self.guard(key).is_none_or(|why| why == Trouble::Damaged && self.move_aside(key));
        is_free && self.backend.as_ref().is_some_and(|backend| backend.set(&full(key), text))
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.backend.as_ref()?.get(&full(key))
    }

    fn guard(&self, key: &str) -> Option<Trouble> {
        self.guarded.borrow().iter().find(|(guarded, _)| guarded == key).map(|&(_, why)| why)
    }
}

fn full(key: &str) -> String {
    format!("{PREFIX}{key}")
}

fn belongs_to(key: &str, document: &str) -> bool {
    key.strip_prefix(document).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Records, Settings};
    use crate::testing::Disk;

    const SETTINGS: &str = "tessera.v2.settings";

    fn show_numbers(shelf: &Shelf) {
        shelf.change_settings(&mut |settings| settings.numbers = true);
    }

    #[test]
    fn damaged_data_is_set_aside_once_and_saving_goes_on() {
        let disk = Disk::default();
        disk.set(SETTINGS, "{oops");
        show_numbers(&disk.open_tab());
        assert!(disk.open_tab().settings().numbers && disk.holds("{oops"));
        assert_eq!(*disk.troubles.borrow(), [Trouble::Damaged]);
    }

    #[test]
    fn newer_data_stays_where_it_is_and_is_mentioned_once() {
        let newer = r#"{"version":3,"other":1}"#;
        for key in [SETTINGS, "tessera.settings", "tessera.v2.game.0000000000000001"] {
            let disk = Disk::default();
            disk.set(key, newer);
            for shelf in [disk.open_tab(), disk.open_tab()] {
                show_numbers(&shelf);
                shelf.prune_games();
                assert!(shelf.settings().numbers && shelf.unsaved().is_none());
            }
            assert_eq!(disk.get(key).as_deref(), Some(newer));
            assert_eq!(*disk.troubles.borrow(), [Trouble::FromNewerVersion]);
        }
    }

    #[test]
    fn damaged_data_stays_put_until_there_is_room_to_move_it() {
        let (disk, text) = (Disk::default(), "?".repeat(2000));
        disk.set(SETTINGS, &text);
        disk.longest_item.set(Some(1000));
        let shelf = disk.open_tab();
        show_numbers(&shelf);
        assert!(shelf.settings().numbers && disk.get(SETTINGS) == Some(text.clone()));
        disk.longest_item.set(None);
        shelf.retry();
        assert!(disk.open_tab().settings().numbers && disk.holds(&text));
    }

    #[test]
    fn a_refused_write_is_retried_with_any_other_and_a_full_store_is_reported_each_time() {
        let disk = Disk::default();
        let shelf = disk.open_tab();
        disk.longest_item.set(Some(0));
        show_numbers(&shelf);
        show_numbers(&shelf);
        shelf.report(Trouble::PicturesNotSaved);
        assert_eq!((shelf.unsaved(), disk.open_tab().settings()), (Some(Trouble::Full), Settings::default()));
        disk.longest_item.set(None);
        shelf.merge_records(&Records::default());
        assert!(shelf.unsaved().is_none() && disk.open_tab().settings().numbers);
        disk.longest_item.set(Some(0));
        show_numbers(&shelf);
        assert_eq!(*disk.troubles.borrow(), [Trouble::Full; 2]);
    }
}
