//! Documents in a store that may be blocked, full, damaged or shared with other tabs.

use std::cell::{Cell, RefCell};

use super::backend::{self, Backend, Bulk};
use super::games::LastSaves;
use super::{Document, GameId, Records, Settings};
use crate::picture::ContentHash;

/// Other sites may share the origin, so every key of ours starts with this.
const PREFIX: &str = "tessera.";
/// Where earlier versions kept what [`Documents::migrate`] looks for.
const EARLIER_KEYS: [&str; 7] =
    ["settings", "records", "game", "v2.settings.seen-1", "v2.records", "v2.win", "v2.won"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageProblem {
    Blocked,
    Full,
    PicturesNotSaved,
    /// The database refuses results, which wait among the documents.
    ResultsWaiting,
    Damaged,
    FromNewerVersion,
}

/// A write that the backend has yet to take.
struct Held {
    key: String,
    text: String,
    /// What the backend had under the key when the write was made.
    replaces: Option<String>,
}

impl Held {
    /// A game cannot be joined: its next save finds that it is overtaken.
    fn can_be_joined(&self) -> bool {
        self.key.ends_with(super::records::NAME) || self.key.ends_with(super::settings::NAME)
    }

    /// Joins it with what another tab has stored since.
    fn joined(self, theirs: String) -> Option<Self> {
        let text = if self.key.ends_with(super::records::NAME) {
            let mut records = Records::from_text(&theirs).ok()?;
            records.merge(&Records::from_text(&self.text).ok()?);
            records.to_text()
        } else {
            let mut settings = Settings::from_text(&theirs).ok()?;
            let before = self.replaces.and_then(|text| Settings::from_text(&text).ok());
            settings.follow(&before.unwrap_or_default(), &Settings::from_text(&self.text).ok()?);
            settings.to_text()
        };
        Some(Self { key: self.key, text, replaces: Some(theirs) })
    }
}

type Join = fn(Held, String) -> Option<Held>;

/// An earlier version's document, which stays until what it was migrated to is stored.
struct Superseded {
    key: String,
    /// As it was migrated. Anything else there is an old tab's later write.
    text: Option<String>,
    successor: String,
}

/// Never fails: what the backend refuses is held in memory, and offered again with every later write.
///
/// A key `a.b` is a part of the document `a`. No document reaches the backend before its parts have.
pub struct Documents {
    backend: Option<Box<dyn Backend>>,
    /// Whether the backend has failed to give or remove something. What this page knows may then be
    /// incomplete, so it changes nothing there any more.
    has_failed: Cell<bool>,
    pub(super) bulk: Bulk,
    pub(super) last_saves: RefCell<LastSaves>,
    held: RefCell<Vec<Held>>,
    join: Cell<Option<Join>>,
    superseded: RefCell<Vec<Superseded>>,
    /// Unreadable data that is still under its own key, and why. It is never written over.
    guarded: RefCell<Vec<(String, StorageProblem)>>,
    reported: RefCell<Vec<StorageProblem>>,
    report: Box<dyn Fn(StorageProblem)>,
}

impl Documents {
    /// `report` hears of each kind of problem once, and of a full store each time that it fills.
    pub fn open(backend: Option<Box<dyn Backend>>, bulk: Bulk, report: Box<dyn Fn(StorageProblem)>) -> Self {
        let documents = Self {
            backend,
            has_failed: Cell::new(false),
            bulk,
            last_saves: RefCell::default(),
            held: RefCell::default(),
            join: Cell::default(),
            superseded: RefCell::default(),
            guarded: RefCell::default(),
            reported: RefCell::default(),
            report,
        };
        if documents.backend.is_none() {
            documents.report(StorageProblem::Blocked);
        }
        documents
    }

    /// Whether an earlier release has stored anything, which [`Self::migrate`] must take in before all else.
    pub fn needs_migrating(&self) -> bool {
        self.keys().iter().any(|key| EARLIER_KEYS.iter().any(|document| belongs_to(key, document)))
    }

    /// Each step reads the keys of earlier versions, adds what it finds to today's, and calls
    /// [`Self::supersede`]. It may be cut short anywhere, so doing it twice must count nothing twice.
    pub fn migrate(&self) {
        self.migrate_settings();
        self.migrate_records();
        // After the records, which know the games that have been won.
        self.migrate_games();
    }

    /// Removes an earlier version's document and its parts as soon as nothing is held for `successor`.
    pub(super) fn supersede(&self, key: &str, successor: &str) {
        let superseded = Superseded { key: key.into(), text: self.stored(key), successor: successor.into() };
        self.superseded.borrow_mut().push(superseded);
        self.remove_superseded();
    }

    fn remove_superseded(&self) {
        for superseded in self.superseded.take() {
            if self.is_held(&superseded.successor) {
                self.superseded.borrow_mut().push(superseded);
            } else if self.stored(&superseded.key) == superseded.text {
                self.remove_stored_with_parts(&superseded.key);
            }
        }
    }

    /// Whether something may be stored that this page was not given.
    pub(super) fn has_failed(&self) -> bool {
        self.has_failed.get()
    }

    pub fn report(&self, problem: StorageProblem) {
        let said = |problem| self.reported.borrow().contains(&problem);
        let nothing_is_saved = said(StorageProblem::Blocked) || said(StorageProblem::Full);
        if said(problem)
            || (nothing_is_saved
                && matches!(problem, StorageProblem::Full | StorageProblem::PicturesNotSaved))
        {
            return;
        }
        self.reported.borrow_mut().push(problem);
        (self.report)(problem);
    }

    /// Migrates a document of an earlier version, sets a damaged one aside, and leaves a newer one alone.
    pub(super) fn read<T: Document>(&self, key: &str) -> Option<T> {
        T::from_text(&self.get(key)?).inspect_err(|&problem| self.keep_unreadable(key, problem)).ok()
    }

    pub(super) fn write(&self, key: &str, document: &impl Document) {
        self.set(key, document.to_text());
    }

    /// Why something is held in memory alone, for as long as it is.
    pub(crate) fn unsaved(&self) -> Option<StorageProblem> {
        let is_refused = |held: &Held| self.guard(&held.key) != Some(StorageProblem::FromNewerVersion);
        match self.writable() {
            None => Some(StorageProblem::Blocked),
            Some(_) => self.held.borrow().iter().any(is_refused).then_some(StorageProblem::Full),
        }
    }

    /// Until then, a held write that another tab has overtaken stays held. Merging is much code, and is
    /// fetched only once storage has refused something.
    pub fn begin_joining(&self) {
        self.join.set(Some(Held::joined));
    }

    /// Offers everything that is held to the backend again.
    pub(crate) fn retry(&self) {
        let mut refused: Vec<Held> = Vec::new();
        for held in self.held.take() {
            let theirs = self.stored(&held.key).filter(|_| self.guard(&held.key).is_none());
            let held = match (theirs.filter(|theirs| Some(theirs) != held.replaces.as_ref()), self.join.get())
            {
                (None, _) => Some(held),
                (Some(_), _) if !held.can_be_joined() => None,
                (Some(theirs), Some(join)) => join(held, theirs),
                (Some(_), None) => {
                    refused.push(held);
                    continue;
                }
            };
            let Some(held) = held else { continue };
            let lacks_a_part = refused.iter().any(|part| belongs_to(&part.key, &held.key));
            if lacks_a_part || !self.store(&held.key, &held.text) {
                if held.replaces.is_none() {
                    refused.extend(self.take_back_parts(&held));
                }
                refused.push(held);
            }
        }
        self.held.replace(refused);
        self.remove_superseded();
        match self.unsaved() {
            Some(problem) => self.report(problem),
            None => self.reported.borrow_mut().retain(|&problem| problem != StorageProblem::Full),
        }
    }

    /// Stored without their document, they would be cleared away as litter.
    fn take_back_parts(&self, document: &Held) -> Vec<Held> {
        let mut parts = Vec::new();
        for key in self.keys_within(&document.key) {
            if let (None, Some(text)) = (self.guard(&key), self.stored(&key)) {
                self.remove_stored(&key);
                parts.push(Held { key, text, replaces: None });
            }
        }
        parts
    }

    /// Whether anything is held or stored there, readable or not.
    pub(super) fn is_taken(&self, key: &str) -> bool {
        self.is_held(key) || self.stored(key).is_some()
    }

    pub(super) fn is_held(&self, key: &str) -> bool {
        self.held.borrow().iter().any(|held| held.key == key)
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        let held = self.held.borrow().iter().find(|held| held.key == key).map(|held| held.text.clone());
        held.or_else(|| self.stored(key).filter(|_| self.guard(key).is_none()))
    }

    pub(super) fn set(&self, key: &str, text: String) {
        let earlier = self.held.borrow_mut().extract_if(.., |held| held.key == key).next();
        let replaces = earlier.map_or_else(|| self.stored(key), |earlier| earlier.replaces);
        self.held.borrow_mut().push(Held { key: key.into(), text, replaces });
        self.retry();
    }

    /// Removes a document and its parts.
    pub(super) fn remove(&self, key: &str) {
        self.held.borrow_mut().retain(|held| !belongs_to(&held.key, key));
        self.remove_stored_with_parts(key);
        self.retry();
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let held = self.held.borrow();
        let stored =
            self.backend.as_ref().and_then(|backend| self.answered(backend.keys())).unwrap_or_default();
        let stored = stored.iter().filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
        let not_held = stored.filter(|key| !self.is_held(key));
        not_held.chain(held.iter().map(|held| held.key.clone())).collect()
    }

    /// Of a document and its parts.
    fn keys_within(&self, document: &str) -> Vec<String> {
        self.keys().into_iter().filter(|key| belongs_to(key, document)).collect()
    }

    /// The keys that are `start` and a game's id, with that id.
    pub(super) fn keys_of(&self, start: &str) -> Vec<(String, GameId)> {
        let with_id = |key: String| GameId::parse(key.strip_prefix(start)?).map(|id| (key, id));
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
    pub(super) fn keep_unreadable(&self, document: &str, problem: StorageProblem) {
        if self.has_failed() {
            return;
        }
        // Newer data stays for good, so the player hears of it only the first time.
        let told = format!("told.{}", ContentHash::of(document.as_bytes()));
        if self.stored(&told).is_none() || problem == StorageProblem::Damaged {
            self.report(problem);
        }
        if problem == StorageProblem::FromNewerVersion {
            self.store(&told, "1");
        }
        for key in self.keys_within(document) {
            if problem == StorageProblem::FromNewerVersion || !self.move_aside(&key) {
                self.guarded.borrow_mut().push((key, problem));
            }
        }
    }

    /// Returns whether the key is free now.
    fn move_aside(&self, key: &str) -> bool {
        let Some(text) = self.stored(key) else { return true };
        let aside = format!("aside.{key}.{}", ContentHash::of(text.as_bytes()));
        let moved =
            self.writable().is_some_and(|backend| backend.copy(&prefixed(key), &prefixed(&aside)).is_ok());
        if moved {
            self.remove_stored(key);
            self.guarded.borrow_mut().retain(|(guarded, _)| guarded != key);
        }
        moved
    }

    /// Returns whether the backend took it.
    fn store(&self, key: &str, text: &str) -> bool {
        let is_free =
            self.guard(key).is_none_or(|why| why == StorageProblem::Damaged && self.move_aside(key));
        is_free && self.writable().is_some_and(|backend| backend.set(&prefixed(key), text).is_ok())
    }

    /// The document goes first: parts without it are only litter.
    fn remove_stored_with_parts(&self, document: &str) {
        let (own, parts): (Vec<_>, Vec<_>) =
            self.keys_within(document).into_iter().partition(|key| key == document);
        for key in own.iter().chain(&parts).filter(|key| self.guard(key).is_none()) {
            self.remove_stored(key);
        }
    }

    fn remove_stored(&self, key: &str) {
        if let Some(backend) = self.writable() {
            self.answered(backend.remove(&prefixed(key)));
        }
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.answered(self.backend.as_ref()?.get(&prefixed(key)))?
    }

    fn answered<T>(&self, answer: backend::Result<T>) -> Option<T> {
        if answer.is_err() {
            self.has_failed.set(true);
            self.report(StorageProblem::Blocked);
        }
        answer.ok()
    }

    fn writable(&self) -> Option<&dyn Backend> {
        self.backend.as_deref().filter(|_| !self.has_failed())
    }

    fn guard(&self, key: &str) -> Option<StorageProblem> {
        self.guarded.borrow().iter().find(|(guarded, _)| guarded == key).map(|&(_, why)| why)
    }
}

fn prefixed(key: &str) -> String {
    format!("{PREFIX}{key}")
}

fn belongs_to(key: &str, document: &str) -> bool {
    key.strip_prefix(document).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::testing::Disk;

    const SETTINGS: &str = "tessera.v2.settings";

    fn show_numbers(documents: &Documents) {
        documents.change_settings(|settings| settings.numbers = true);
    }

    #[test]
    fn damaged_data_is_set_aside_once_and_saving_goes_on() {
        let disk = Disk::default();
        disk.put(SETTINGS, "{oops");
        show_numbers(&disk.open_tab());
        assert!(disk.open_tab().settings().numbers && disk.holds("{oops"));
        assert_eq!(*disk.problems.borrow(), [StorageProblem::Damaged]);
    }

    #[test]
    fn newer_data_stays_where_it_is_and_is_mentioned_once() {
        let newer = r#"{"version":3,"other":1}"#;
        for key in [SETTINGS, "tessera.settings", "tessera.v2.game.0000000000000001"] {
            let disk = Disk::default();
            disk.put(key, newer);
            for documents in [disk.open_tab(), disk.open_tab()] {
                show_numbers(&documents);
                documents.prune_games();
                assert!(documents.settings().numbers && documents.unsaved().is_none());
            }
            assert_eq!(disk.get(key).as_deref(), Some(newer));
            assert_eq!(*disk.problems.borrow(), [StorageProblem::FromNewerVersion]);
        }
    }

    #[test]
    fn damaged_data_stays_put_until_there_is_room_to_move_it() {
        let (disk, text) = (Disk::default(), "?".repeat(2000));
        disk.put(SETTINGS, &text);
        disk.longest_item.set(Some(1000));
        let documents = disk.open_tab();
        show_numbers(&documents);
        assert!(documents.settings().numbers && disk.get(SETTINGS) == Some(text.clone()));
        disk.longest_item.set(None);
        documents.retry();
        assert!(disk.open_tab().settings().numbers && disk.holds(&text));
    }

    #[test]
    fn a_refused_write_is_retried_with_any_other_and_a_full_store_is_reported_each_time() {
        let disk = Disk::default();
        let documents = disk.open_tab();
        disk.longest_item.set(Some(0));
        show_numbers(&documents);
        show_numbers(&documents);
        documents.report(StorageProblem::PicturesNotSaved);
        assert_eq!(
            (documents.unsaved(), disk.open_tab().settings()),
            (Some(StorageProblem::Full), Settings::default())
        );
        disk.longest_item.set(None);
        documents.merge_records(&Records::default());
        assert!(documents.unsaved().is_none() && disk.open_tab().settings().numbers);
        disk.longest_item.set(Some(0));
        show_numbers(&documents);
        assert_eq!(*disk.problems.borrow(), [StorageProblem::Full; 2]);
    }

    #[test]
    fn a_held_write_keeps_what_another_tab_has_stored_since() {
        let disk = Disk::default();
        let (sleeper, other) = (disk.open_tab(), disk.open_tab());
        disk.longest_item.set(Some(0));
        show_numbers(&sleeper);
        disk.longest_item.set(None);
        other.change_settings(|settings| settings.hide_timer = true);
        sleeper.retry();
        assert!(other.settings().numbers && other.settings().hide_timer);
    }

    #[test]
    fn a_held_write_that_is_overtaken_waits_until_it_can_be_joined() {
        let disk = Disk::default();
        let (sleeper, other) = (disk.open_tab(), disk.open_tab());
        sleeper.join.set(None);
        disk.longest_item.set(Some(0));
        show_numbers(&sleeper);
        disk.longest_item.set(None);
        other.change_settings(|settings| settings.hide_timer = true);
        sleeper.retry();
        assert!(sleeper.unsaved().is_some() && other.settings().hide_timer);
        sleeper.begin_joining();
        sleeper.retry();
        assert!(sleeper.unsaved().is_none() && other.settings().numbers && other.settings().hide_timer);
    }

    #[test]
    fn parts_wait_for_their_document() {
        let disk = Disk::default();
        let documents = disk.open_tab();
        disk.longest_item.set(Some(4));
        documents.set("whole.0", "part".into());
        documents.set("whole", "too long".into());
        assert!(!disk.holds("part"));
        disk.longest_item.set(None);
        documents.retry();
        assert!(disk.holds("part") && disk.holds("too long"));
    }

    #[test]
    fn an_earlier_copy_goes_only_once_ours_is_stored_and_only_if_it_is_unchanged() {
        let first = r#"{"version":1,"data":{"sounds":true}}"#;
        for later in [None, Some(r#"{"version":1,"data":{"vibration":true}}"#)] {
            let disk = Disk::default();
            disk.put("tessera.settings", first);
            disk.longest_item.set(Some(0));
            let documents = disk.open_tab();
            assert!(documents.settings().sounds && disk.holds(first));
            if let Some(text) = later {
                disk.put("tessera.settings", text);
            }
            disk.longest_item.set(None);
            documents.retry();
            assert_eq!(disk.get("tessera.settings").as_deref(), later);
            assert!(disk.open_tab().settings().sounds);
        }
    }
}
