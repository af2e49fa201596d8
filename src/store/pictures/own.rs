//! Own pictures as the page has them: decoded, added, and cropped from what they were made of.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use futures::lock::Mutex;
use gloo_file::ObjectUrl;
use leptos::logging::warn;
use web_sys::Blob;

use super::{PictureEntry, PicturePlace, PictureStore, PictureTask};
use crate::browser::{self, bytes, persistence, time};
use crate::picture::{ContentHash, Credit, Crop, Picture, PictureId, PictureWorker, Refusal, Remote, Size};
use crate::store::Documents;
use crate::store::backend::{BackendError, Store};

/// A picture in play whose longer side is shorter than this has all the pixels of its file.
const LEAST_REDUCED_SIDE: u32 = 1920;

pub struct OwnPictures {
    pub store: PictureStore,
    /// Tasks take turns, so that an undo cannot overtake its deletion.
    busy: Mutex<()>,
    original: RefCell<Option<Original>>,
    /// The files that were chosen in this visit. They take no memory, but may have changed or gone since.
    chosen_files: RefCell<HashMap<ContentHash, Blob>>,
}

/// The file that the latest picture was made from, which is sharper than the copy that is stored.
#[derive(Clone)]
struct Original {
    file: Blob,
    /// As text, since it may be for a copy of another size.
    crop: Option<Vec<u8>>,
    made: PictureId,
}

/// Storage or a worker did not answer, which is no proof that a picture is gone.
pub struct NotRead;

impl Original {
    fn crop_of(&self, size: Size) -> Crop {
        self.crop.as_ref().and_then(|crop| Crop::from_text(crop, size)).unwrap_or(Crop::centred(size))
    }
}

impl OwnPictures {
    pub fn new(documents: Rc<Documents>) -> Self {
        Self {
            store: PictureStore::new(documents),
            busy: Mutex::new(()),
            original: RefCell::default(),
            chosen_files: RefCell::default(),
        }
    }

    /// `None` if it is certainly gone. It tries twice before the player is troubled with it.
    pub async fn open(&self, id: ContentHash) -> Result<Option<Picture>, NotRead> {
        for _ in 0..2 {
            let Ok(stored) = self.store.jpeg(id).await else { continue };
            let Some(jpeg) = stored else { return Ok(None) };
            match Picture::stored(id, jpeg).await {
                Ok(picture) => {
                    return Ok(Some(picture.credited(self.entry(id).await.and_then(|entry| entry.credit))));
                }
                Err(Refusal::Damaged(_) | Refusal::NotAPicture | Refusal::Empty) => return Ok(None),
                Err(_) => {}
            }
        }
        Err(NotRead)
    }

    /// What has been fetched from there before, for when that cannot be done again.
    pub async fn open_copy_of(&self, remote: &Remote) -> Option<Picture> {
        let is_copy = |entry: &PictureEntry| {
            entry.deleted_at.is_none()
                && entry.credit.as_ref().is_some_and(|credit| credit.remote.as_ref() == Some(remote))
        };
        self.open(self.store.all_entries().await.ok()?.into_iter().find(is_copy)?.id).await.ok()?
    }

    /// Lists a picture that was made from `file`. Returns whether it is stored, with whatever was cut from it.
    pub async fn add(&self, picture: &Picture, file: Blob, crop: Option<Crop>, added_at: u64) -> bool {
        let _busy = self.busy.lock().await;
        let is_stored = self.keep(picture, true, added_at).await;
        if is_stored {
            persistence::ask_once();
        }
        let crop = crop.map(|crop| crop.to_text().into_bytes());
        let original = Original { file, crop, made: picture.id() };
        self.original.replace(Some(original.clone()));
        // A panorama is cropped without being asked.
        let is_cut = original.crop.is_some() || picture.size().is_widest();
        is_stored && (!is_cut || self.keep_original(&original).await)
    }

    /// Lets an added picture be cropped or enlarged at any time with the pixels of the file that it was `chosen` as.
    /// Nothing is lost if this fails.
    pub async fn keep_sharp(&self, picture: Picture, chosen: Blob) {
        let (PictureId::Own(id), size) = (picture.id(), picture.size()) else { return };
        self.chosen_files.borrow_mut().insert(id, chosen.clone());
        if size.longer_side() >= LEAST_REDUCED_SIDE
            && !size.is_widest()
            && let Ok((jpeg, whole)) = Picture::whole(&chosen).await
            && is_sharper(whole, size)
            && let Err(error) = self.store.write_uncropped(vec![(format!("{id}.jpg"), jpeg)]).await
        {
            warn!("{error}");
        }
    }

    /// Stores a picture that a game needs, without listing it, unless it is stored.
    pub async fn ensure_kept(&self, picture: &Picture) {
        let PictureId::Own(id) = picture.id() else { return };
        if self.entry(id).await.is_none() {
            self.keep(picture, false, time::wall_clock()).await;
        }
    }

    async fn entry(&self, id: ContentHash) -> Option<PictureEntry> {
        self.store.all_entries().await.ok()?.into_iter().find(|entry| entry.id == id)
    }

    /// Returns whether it will outlast the page.
    async fn keep(&self, picture: &Picture, listed: bool, added_at: u64) -> bool {
        let (PictureId::Own(id), Some(thumbnail), Some(jpeg)) =
            (picture.id(), picture.thumbnail(), picture.jpeg())
        else {
            return false;
        };
        let Some(jpeg) = bytes::read(jpeg).await else { return false };
        let entry = PictureEntry {
            id,
            added_at,
            listed,
            deleted_at: None,
            thumbnail: thumbnail.into(),
            credit: picture.credit().cloned(),
        };
        self.store.put_or_hold(entry, Some(jpeg.to_vec())).await.is_ok()
    }

    /// Returns whether it was stored.
    async fn keep_original(&self, original: &Original) -> bool {
        let PictureId::Own(id) = original.made else { return false };
        let Ok((jpeg, _)) = Picture::whole(&original.file).await else { return false };
        let crop = original.crop.clone().unwrap_or_default();
        self.store
            .write_uncropped(vec![(format!("{id}.jpg"), jpeg), (format!("{id}.json"), crop)])
            .await
            .is_ok()
    }

    /// Without one that can be read, a picture is its own original.
    async fn original(&self, picture: &Picture) -> Result<Original, Refusal> {
        let made = picture.id();
        if let Some(known) = self.original.borrow().clone().filter(|original| original.made == made) {
            return Ok(known);
        }
        let stored = match made {
            PictureId::Own(id) => self.store.uncropped(id).await.unwrap_or_default(),
            PictureId::BuiltIn(_) => Vec::new(),
        };
        let mut stored = stored.into_iter();
        let copy = stored.next().and_then(|(_, jpeg)| bytes::blob(&jpeg, ""));
        let file = self.chosen_file(made).await.or(copy).or_else(|| picture.jpeg().cloned());
        Ok(Original {
            file: file.ok_or(Refusal::Unreadable)?,
            crop: stored.next().map(|(_, crop)| crop),
            made,
        })
    }

    /// A copy, if the file is still as it was.
    async fn chosen_file(&self, picture: PictureId) -> Option<Blob> {
        let PictureId::Own(id) = picture else { return None };
        let file = self.chosen_files.borrow().get(&id)?.clone();
        bytes::copy(&file).await
    }

    /// All that a picture was cut from, and its present crop.
    pub async fn uncropped(&self, picture: &Picture) -> Result<(ObjectUrl, Crop), Refusal> {
        let original = self.original(picture).await?;
        let (url, size) = Picture::overview(&original.file).await?;
        Ok((url, original.crop_of(size)))
    }

    /// A larger copy of a picture, if its original has the pixels. That original is kept from then on.
    pub(crate) async fn enlarged(&self, picture: &Picture, longer_side: u32) -> Option<Vec<u8>> {
        let PictureId::Own(id) = picture.id() else { return None };
        let original = self.original(picture).await.ok()?;
        let mut worker = PictureWorker::open(&original.file).await.ok()?;
        let mut frame = original.crop_of(worker.size).frame();
        frame.size = picture.size().scaled_to(frame.area.width.max(frame.area.height).min(longer_side));
        if !is_sharper(frame.size, picture.size()) {
            return None;
        }
        worker.frame(frame).await.ok()?;
        if self.store.uncropped(id).await.is_ok_and(|files| files.is_empty()) {
            self.keep_original(&original).await;
        }
        worker.print().await.ok()
    }

    /// Crops a picture to another `shape`, around the same spot.
    pub async fn reshape(&self, picture: &Picture, shape: f64) -> Result<Picture, Refusal> {
        let original = self.original(picture).await?;
        let size = PictureWorker::open(&original.file).await?.size;
        self.crop(picture, original.crop_of(size).shaped(Some(shape))).await
    }

    /// The new picture takes the old one's place in the list, once nothing would be lost by that.
    pub async fn crop(&self, picture: &Picture, crop: Crop) -> Result<Picture, Refusal> {
        let file = self.original(picture).await?.file;
        let credit = picture.credit().map(|credit| Credit { remote: None, ..credit.clone() });
        let cropped = Picture::from_file(&file, Some(crop)).await?.credited(credit);
        let old = match picture.id() {
            PictureId::Own(id) => self.entry(id).await.filter(|entry| entry.listed),
            PictureId::BuiltIn(_) => None,
        };
        let added_at = old.as_ref().map_or(time::wall_clock(), |old| old.added_at);
        if self.add(&cropped, file, Some(crop), added_at).await
            && let (Some(old), PictureId::Own(new)) = (old, cropped.id())
            && old.id != new
        {
            self.replace(old.id, new).await;
        }
        Ok(cropped)
    }

    async fn replace(&self, old: ContentHash, new: ContentHash) {
        let _busy = self.busy.lock().await;
        if let Err(error) = self.store.move_to(&[old], PicturePlace::Nowhere, time::wall_clock()).await {
            warn!("{error}");
        }
        let mut files = self.chosen_files.borrow_mut();
        if let Some(file) = files.remove(&old) {
            files.insert(new, file);
        }
    }

    /// As [`PictureStore::run`], in its turn.
    pub async fn run(
        &self,
        task: PictureTask,
        in_play: Option<Picture>,
        is_needed: &dyn Fn(PictureId) -> bool,
    ) -> Result<(), BackendError> {
        let _busy = self.busy.lock().await;
        if let (PictureTask::Sweep, Some(picture)) = (&task, in_play) {
            self.ensure_kept(&picture).await;
        }
        self.store.run(task, time::wall_clock(), is_needed).await
    }
}

/// By enough to be worth another copy.
fn is_sharper(size: Size, than: Size) -> bool {
    size.pixels() > than.pixels() * 5 / 4
}

impl PictureStore {
    /// A quick look that does not create the database.
    pub async fn may_have_any() -> bool {
        browser::has_database(Store::Jpegs.database().0).await
    }
}
