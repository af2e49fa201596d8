//! The player's own pictures, as bytes in bulk storage.

mod entry;
#[cfg(page)]
mod own;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::backend::{BulkBackend, Change, Result, Store, Value};
use super::{Document, Documents, StorageProblem};
use crate::picture::{ContentHash, PictureId};
pub use entry::{PictureEntry, PicturePlace};
#[cfg(page)]
pub use own::OwnPictures;

/// Work on the stored pictures.
#[derive(Debug)]
pub enum PictureTask {
    /// Stores the one in play, and removes those that nothing needs any more.
    Sweep,
    /// Changes nothing.
    Look,
    Move(Vec<ContentHash>, PicturePlace),
    /// Offers storage the ones that it has refused.
    Retry,
}

#[derive(Clone)]
pub(super) struct StoredPicture {
    pub entry: PictureEntry,
    pub jpeg: Vec<u8>,
}

/// What a picture was cut from, by name: `ID.jpg` with all of it, and then `ID.json` with any crop.
type UncroppedFiles = Vec<(String, Vec<u8>)>;

/// A write that the database has refused.
#[derive(Clone)]
struct Held {
    entry: PictureEntry,
    /// `None` if it is stored, and only its entry has changed.
    jpeg: Option<Vec<u8>>,
}

pub struct PictureStore {
    documents: Rc<Documents>,
    held: RefCell<BTreeMap<ContentHash, Held>>,
}

impl PictureStore {
    pub fn new(documents: Rc<Documents>) -> Self {
        Self { documents, held: RefCell::default() }
    }

    /// What belongs in a backup: [`Self::all_entries`] without the deleted ones, unless a game needs them.
    pub async fn entries(&self) -> Result<Vec<PictureEntry>> {
        let mut entries = self.all_entries().await?;
        entries.retain(|entry| entry.deleted_at.is_none() || self.documents.mentions(entry.id));
        Ok(entries)
    }

    /// The latest first. Those that are held show even if the database does not answer.
    pub async fn all_entries(&self) -> Result<Vec<PictureEntry>> {
        match self.documents.bulk.texts(Store::PictureEntries).await {
            Err(error) if self.unsaved().is_none() => Err(error),
            stored => Ok(self.with_held(&stored.unwrap_or_default())),
        }
    }

    /// An entry that cannot be read is left alone.
    fn with_held(&self, stored: &[String]) -> Vec<PictureEntry> {
        let held = self.held.borrow();
        let stored = stored.iter().filter_map(|text| PictureEntry::from_text(text).ok()).filter(|entry| {
            entry.thumbnail.starts_with("data:image/jpeg;base64,") && !held.contains_key(&entry.id)
        });
        let mut entries: Vec<_> = held.values().map(|held| held.entry.clone()).chain(stored).collect();
        entries.sort_by_key(|entry| Reverse((entry.added_at, entry.id)));
        entries
    }

    /// `None` if it is certainly gone.
    pub async fn jpeg(&self, id: ContentHash) -> Result<Option<Vec<u8>>> {
        match self.held_jpeg(id) {
            Some(jpeg) => Ok(Some(jpeg)),
            None => self.bytes(Store::Jpegs, id.to_string()).await,
        }
    }

    pub(super) async fn uncropped(&self, id: ContentHash) -> Result<UncroppedFiles> {
        let mut files = Vec::new();
        for name in [format!("{id}.jpg"), format!("{id}.json")] {
            if let Some(content) = self.bytes(Store::Uncropped, name.clone()).await? {
                files.push((name, content));
            }
        }
        Ok(files)
    }

    pub(super) async fn write_uncropped(&self, files: UncroppedFiles) -> Result<()> {
        let put = |(name, content)| Change::Put(Store::Uncropped, name, Value::Bytes(content));
        self.documents.bulk.write(files.into_iter().map(put).collect()).await
    }

    pub(super) async fn write(&self, StoredPicture { entry, jpeg }: StoredPicture) -> Result<()> {
        self.put(&entry, Some(jpeg)).await
    }

    /// A game's copy of a picture never takes it out of My pictures or Recently deleted.
    async fn put(&self, entry: &PictureEntry, jpeg: Option<Vec<u8>>) -> Result<()> {
        let is_games_copy = jpeg.is_some() && !entry.listed && entry.deleted_at.is_none();
        let put_entry = if is_games_copy { Change::PutIfAbsent } else { Change::Put };
        let key = entry.id.to_string();
        let mut changes = vec![put_entry(Store::PictureEntries, key.clone(), Value::Text(entry.to_text()))];
        changes.extend(jpeg.map(|jpeg| Change::Put(Store::Jpegs, key, Value::Bytes(jpeg))));
        self.documents.bulk.write(changes).await
    }

    /// What the database refuses lasts as long as the page, and is offered again. So pictures can be deleted
    /// to make room even when there is none to note that in.
    async fn put_or_hold(&self, entry: PictureEntry, jpeg: Option<Vec<u8>>) -> Result<()> {
        let jpeg = jpeg.or_else(|| self.held_jpeg(entry.id));
        let written = self.put(&entry, jpeg.clone()).await;
        if written.is_ok() {
            self.held.borrow_mut().remove(&entry.id);
        } else {
            self.held.borrow_mut().insert(entry.id, Held { entry, jpeg });
        }
        written
    }

    /// As [`Documents::unsaved`].
    pub fn unsaved(&self) -> Option<StorageProblem> {
        (!self.held.borrow().is_empty()).then_some(StorageProblem::PicturesNotSaved)
    }

    /// Afterwards storage has the pictures that are listed, recently deleted, played or `is_needed`, and no
    /// others. A failure with one picture does not stop the work on the rest.
    pub(super) async fn run(
        &self,
        task: PictureTask,
        now: u64,
        is_needed: &dyn Fn(PictureId) -> bool,
    ) -> Result<()> {
        let done = match task {
            PictureTask::Look => return Ok(()),
            PictureTask::Sweep => Ok(()),
            PictureTask::Move(ids, place) => self.move_to(&ids, place, now).await,
            PictureTask::Retry => {
                let held = self.held.borrow().values().map(|held| held.entry.clone()).collect();
                self.update(held).await
            }
        };
        done.and(self.sweep(now, is_needed).await).and(self.sweep_uncropped(now).await)
    }

    async fn move_to(&self, ids: &[ContentHash], place: PicturePlace, now: u64) -> Result<()> {
        let mut entries = self.all_entries().await?;
        entries.retain(|entry| ids.contains(&entry.id));
        for entry in &mut entries {
            entry.move_to(place, now);
        }
        self.update(entries).await
    }

    async fn update(&self, entries: Vec<PictureEntry>) -> Result<()> {
        let mut done = Ok(());
        for entry in entries {
            done = done.and(self.put_or_hold(entry, None).await);
        }
        done
    }

    /// Removes the pictures that are neither wanted nor in use, and the halves of partly wiped ones.
    async fn sweep(&self, now: u64, is_needed: &dyn Fn(PictureId) -> bool) -> Result<()> {
        let is_spare = |entry: &PictureEntry| !entry.is_wanted(now) && !is_needed(PictureId::Own(entry.id));
        let spare = self.all_entries().await?.into_iter().filter(is_spare);
        self.remove_unless_mentioned(spare.map(|entry| entry.id)).await?;
        for (one, other) in [(Store::PictureEntries, Store::Jpegs), (Store::Jpegs, Store::PictureEntries)] {
            // In this order, a picture that is added meanwhile is not taken for a half.
            let keys = self.documents.bulk.keys(one).await?;
            let other_keys = self.documents.bulk.keys(other).await?;
            let halves = keys.iter().filter(|key| !other_keys.contains(key));
            self.remove_unless_mentioned(halves.filter_map(|key| ContentHash::parse(key))).await?;
        }
        Ok(())
    }

    async fn remove_unless_mentioned(&self, ids: impl Iterator<Item = ContentHash>) -> Result<()> {
        let mut changes = Vec::new();
        for id in ids.filter(|&id| !self.documents.mentions(id)) {
            self.held.borrow_mut().remove(&id);
            changes.extend(
                [Store::PictureEntries, Store::Jpegs].map(|store| Change::Delete(store, id.to_string())),
            );
        }
        self.documents.bulk.write(changes).await
    }

    /// A picture that only a game needs is never cropped again.
    async fn sweep_uncropped(&self, now: u64) -> Result<()> {
        let mut names = self.documents.bulk.keys(Store::Uncropped).await?;
        let entries = self.with_held(&self.documents.bulk.texts(Store::PictureEntries).await?);
        let is_wanted = |id| entries.iter().any(|entry| entry.id == id && entry.is_wanted(now));
        names.retain(|name| id_in(name).is_some_and(|id| !is_wanted(id)));
        self.documents
            .bulk
            .write(names.into_iter().map(|name| Change::Delete(Store::Uncropped, name)).collect())
            .await
    }

    async fn bytes(&self, store: Store, key: String) -> Result<Option<Vec<u8>>> {
        let Some(Value::Bytes(bytes)) = self.documents.bulk.get(store, key).await? else { return Ok(None) };
        Ok(Some(bytes))
    }

    fn held_jpeg(&self, id: ContentHash) -> Option<Vec<u8>> {
        self.held.borrow().get(&id)?.jpeg.clone()
    }
}

/// The picture that a file such as `ID.jpg` belongs to.
pub(super) fn id_in(file_name: &str) -> Option<ContentHash> {
    ContentHash::parse(file_name.split_once('.')?.0)
}
