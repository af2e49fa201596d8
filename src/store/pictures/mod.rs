//! The player's own pictures, as bytes in bulk storage.

#[cfg(page)]
mod own;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::backend::{BulkBackend, Change, Result, Store, Value};
use super::{Document, Documents, StorageProblem};
use crate::picture::{ContentHash, PictureId};
#[cfg(page)]
pub use own::OwnPictures;

/// How many pictures are held in memory when the database refuses them.
const MOST_HELD: usize = 8;

/// What is known of a picture without loading it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureEntry {
    pub id: ContentHash,
    pub added_at: u64,
    /// Whether it is one of My pictures. If not, it is kept only while a game needs it.
    pub listed: bool,
    /// A `data:` address of a small JPEG.
    pub thumbnail: String,
}

impl Document for PictureEntry {
    const VERSION: u32 = 1;
}

/// Work on the stored pictures.
#[derive(Debug)]
pub enum PictureTask {
    /// Stores the one in play, and removes those that nothing needs any more.
    Sweep,
    /// Changes nothing.
    Look,
    List(ContentHash),
    Delete(Vec<ContentHash>),
    Undelete(Vec<ContentHash>),
    /// No deletion can be undone any more.
    EmptyBin,
    /// Offers storage the ones that it has refused.
    Retry,
}

#[derive(Clone)]
pub(super) struct StoredPicture {
    pub entry: PictureEntry,
    pub jpeg: Vec<u8>,
}

/// What a picture was cut from, by name: `ID.jpg` with all of it, and then `ID.json` with the crop.
type UncroppedFiles = Vec<(String, Vec<u8>)>;

pub struct PictureStore {
    documents: Rc<Documents>,
    /// Those that the database has refused, the latest first.
    held: RefCell<Vec<StoredPicture>>,
    /// Deleted, for as long as that can be undone.
    bin: RefCell<Vec<(StoredPicture, UncroppedFiles)>>,
}

impl PictureStore {
    pub fn new(documents: Rc<Documents>) -> Self {
        Self { documents, held: RefCell::default(), bin: RefCell::default() }
    }

    /// The latest first, listed or not. Those that are held show even if the database does not answer.
    pub async fn entries(&self) -> Result<Vec<PictureEntry>> {
        match self.documents.bulk.texts(Store::PictureEntries).await {
            Err(error) if self.unsaved().is_none() => Err(error),
            stored => Ok(self.with_held(&stored.unwrap_or_default())),
        }
    }

    /// An entry that cannot be read is left alone.
    fn with_held(&self, stored: &[String]) -> Vec<PictureEntry> {
        let held = self.held.borrow();
        let stored = stored.iter().filter_map(|text| PictureEntry::from_text(text).ok()).filter(|entry| {
            entry.thumbnail.starts_with("data:image/jpeg;base64,") && !self.is_held(entry.id)
        });
        let mut entries: Vec<_> = held.iter().map(|held| held.entry.clone()).chain(stored).collect();
        entries.sort_by_key(|entry| Reverse((entry.added_at, entry.id)));
        entries
    }

    /// `None` if it is certainly gone.
    pub async fn jpeg(&self, id: ContentHash) -> Result<Option<Vec<u8>>> {
        if let Some(held) = self.held.borrow().iter().find(|held| held.entry.id == id) {
            return Ok(Some(held.jpeg.clone()));
        }
        self.bytes(Store::Jpegs, id.to_string()).await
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

    /// A game's copy of a picture never takes it out of My pictures.
    pub(super) async fn write(&self, StoredPicture { entry, jpeg }: StoredPicture) -> Result<()> {
        let put_entry = if entry.listed { Change::Put } else { Change::PutIfAbsent };
        let changes = vec![
            Change::Put(Store::Jpegs, entry.id.to_string(), Value::Bytes(jpeg)),
            put_entry(Store::PictureEntries, entry.id.to_string(), Value::Text(entry.to_text())),
        ];
        self.documents.bulk.write(changes).await
    }

    /// If the database refuses it, it lasts as long as the page, and is offered again.
    async fn write_or_hold(&self, picture: StoredPicture) -> Result<()> {
        let written = self.write(picture.clone()).await;
        self.held.borrow_mut().retain(|held| held.entry.id != picture.entry.id);
        if written.is_err() {
            self.held.borrow_mut().insert(0, picture);
            self.held.borrow_mut().truncate(MOST_HELD);
            self.documents.report(StorageProblem::PicturesNotSaved);
        }
        written
    }

    /// As [`Documents::unsaved`].
    pub fn unsaved(&self) -> Option<StorageProblem> {
        self.held.borrow().first().map(|_| StorageProblem::PicturesNotSaved)
    }

    /// Afterwards storage has the pictures that are listed, played or `is_needed`, and no others.
    /// A failure with one picture does not stop the work on the rest.
    async fn run(&self, task: PictureTask, is_needed: &dyn Fn(PictureId) -> bool) -> Result<()> {
        let mut done = Ok(());
        match task {
            PictureTask::Look => return done,
            PictureTask::Sweep => {}
            PictureTask::List(id) => done = self.set_listed(id, true).await,
            PictureTask::Delete(ids) => {
                for entry in self.entries().await?.into_iter().filter(|entry| ids.contains(&entry.id)) {
                    done = done.and(self.delete(entry).await);
                }
            }
            PictureTask::Undelete(ids) => {
                let wanted: Vec<_> = self
                    .bin
                    .borrow_mut()
                    .extract_if(.., |(picture, _)| ids.contains(&picture.entry.id))
                    .collect();
                for (picture, uncropped) in wanted {
                    done = done
                        .and(self.write_or_hold(picture).await)
                        .and(self.write_uncropped(uncropped).await);
                }
            }
            PictureTask::EmptyBin => self.bin.borrow_mut().clear(),
            PictureTask::Retry => {
                let held = self.held.borrow().clone();
                for picture in held.into_iter().rev() {
                    done = done.and(self.write_or_hold(picture).await);
                }
            }
        }
        done.and(self.sweep(is_needed).await).and(self.sweep_uncropped().await)
    }

    /// What could not be brought back is not deleted.
    async fn delete(&self, entry: PictureEntry) -> Result<()> {
        let Some(jpeg) = self.jpeg(entry.id).await? else { return Ok(()) };
        let uncropped = if self.is_held(entry.id) { Vec::new() } else { self.uncropped(entry.id).await? };
        self.bin.borrow_mut().push((StoredPicture { entry: entry.clone(), jpeg }, uncropped));
        self.update(PictureEntry { listed: false, ..entry }).await
    }

    async fn set_listed(&self, id: ContentHash, listed: bool) -> Result<()> {
        match self.entries().await?.into_iter().find(|entry| entry.id == id) {
            Some(entry) => self.update(PictureEntry { listed, ..entry }).await,
            None => Ok(()),
        }
    }

    async fn update(&self, entry: PictureEntry) -> Result<()> {
        let change = Change::Put(Store::PictureEntries, entry.id.to_string(), Value::Text(entry.to_text()));
        if let Some(held) = self.held.borrow_mut().iter_mut().find(|held| held.entry.id == entry.id) {
            held.entry = entry;
        }
        self.documents.bulk.write(vec![change]).await
    }

    /// Removes the pictures that are neither listed nor in use, and the halves of partly wiped ones.
    async fn sweep(&self, is_needed: &dyn Fn(PictureId) -> bool) -> Result<()> {
        let unlisted = self.entries().await?.into_iter().filter(|entry| !entry.listed).map(|entry| entry.id);
        self.remove_unless_mentioned(unlisted.filter(|&id| !is_needed(PictureId::Own(id)))).await?;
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
            self.held.borrow_mut().retain(|held| held.entry.id != id);
            changes.extend(
                [Store::PictureEntries, Store::Jpegs].map(|store| Change::Delete(store, id.to_string())),
            );
        }
        self.documents.bulk.write(changes).await
    }

    /// Only My pictures can be cropped again.
    async fn sweep_uncropped(&self) -> Result<()> {
        let mut names = self.documents.bulk.keys(Store::Uncropped).await?;
        let entries = self.with_held(&self.documents.bulk.texts(Store::PictureEntries).await?);
        let is_listed = |id| entries.iter().any(|entry| entry.id == id && entry.listed);
        names.retain(|name| id_in(name).is_some_and(|id| !is_listed(id)));
        self.documents
            .bulk
            .write(names.into_iter().map(|name| Change::Delete(Store::Uncropped, name)).collect())
            .await
    }

    async fn bytes(&self, store: Store, key: String) -> Result<Option<Vec<u8>>> {
        let Some(Value::Bytes(bytes)) = self.documents.bulk.get(store, key).await? else { return Ok(None) };
        Ok(Some(bytes))
    }

    fn is_held(&self, id: ContentHash) -> bool {
        self.held.borrow().iter().any(|held| held.entry.id == id)
    }
}

/// The picture that a file such as `ID.jpg` belongs to.
pub(super) fn id_in(file_name: &str) -> Option<ContentHash> {
    ContentHash::parse(file_name.split_once('.')?.0)
}
