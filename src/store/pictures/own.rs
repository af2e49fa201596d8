//! Own pictures as the page has them: decoded, added, and cropped from what they were made of.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures::lock::Mutex;
use gloo_file::ObjectUrl;
use leptos::logging::warn;
use web_sys::Blob;

use super::{PictureEntry, PictureStore, PictureTask, StoredPicture};
use crate::browser::{self, bytes, time};
use crate::picture::{ContentHash, Crop, Picture, PictureId, PictureWorker, Refusal, Size};
use crate::store::Documents;
use crate::store::backend::{BackendError, Store};

pub struct OwnPictures {
    pub store: PictureStore,
    /// Tasks take turns, so that an undo cannot overtake its deletion.
    busy: Mutex<()>,
    original: RefCell<Option<Original>>,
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
        Self { store: PictureStore::new(documents), busy: Mutex::new(()), original: RefCell::default() }
    }

    /// `None` if it is certainly gone. It tries twice before the player is troubled with it.
    pub async fn open(&self, id: ContentHash) -> Result<Option<Picture>, NotRead> {
        for _ in 0..2 {
            let Ok(stored) = self.store.jpeg(id).await else { continue };
            let Some(jpeg) = stored else { return Ok(None) };
            match Picture::stored(id, jpeg).await {
                Ok(picture) => return Ok(Some(picture)),
                Err(Refusal::Damaged(_) | Refusal::NotAPicture | Refusal::Empty) => return Ok(None),
                Err(_) => {}
            }
        }
        Err(NotRead)
    }

    /// Lists a picture that was made from `file`. Returns whether all of that file is stored with it.
    pub async fn adopt(&self, picture: &Picture, file: Blob, crop: Option<Crop>) -> bool {
        let is_first =
            self.store.entries().await.is_ok_and(|entries| entries.iter().all(|entry| !entry.listed));
        let is_stored = self.add(picture, file, crop, time::wall_clock()).await;
        if is_stored && is_first {
            PictureStore::ask_to_persist();
        }
        is_stored
    }

    /// As [`Self::adopt`], with its place in the list given, and at the same cost however many there are.
    pub async fn add(&self, picture: &Picture, file: Blob, crop: Option<Crop>, added_at: u64) -> bool {
        let _busy = self.busy.lock().await;
        let is_stored = self.keep(picture, true, added_at).await;
        let crop = crop.map(|crop| crop.to_text().into_bytes());
        let original = Original { file, crop, made: picture.id() };
        self.original.replace(Some(original.clone()));
        // A panorama is cropped without being asked.
        let is_cut = original.crop.is_some() || picture.size().is_widest();
        is_stored && (!is_cut || self.keep_original(&original).await)
    }

    /// Stores a picture that a game needs, without listing it, unless it is stored.
    pub async fn ensure_kept(&self, picture: &Picture) {
        let PictureId::Own(id) = picture.id() else { return };
        if !self.store.entries().await.is_ok_and(|entries| entries.iter().any(|entry| entry.id == id)) {
            self.keep(picture, false, time::wall_clock()).await;
        }
    }

    /// Returns whether it will outlast the page.
    async fn keep(&self, picture: &Picture, listed: bool, added_at: u64) -> bool {
        let (PictureId::Own(id), Some(thumbnail), Some(jpeg)) =
            (picture.id(), picture.thumbnail(), picture.jpeg())
        else {
            return false;
        };
        let Some(jpeg) = bytes::read(jpeg).await else { return false };
        let entry = PictureEntry { id, added_at, listed, thumbnail: thumbnail.into() };
        self.store.write_or_hold(StoredPicture { entry, jpeg: jpeg.to_vec() }).await.is_ok()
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
        let file =
            stored.next().and_then(|(_, jpeg)| bytes::blob(&jpeg, "")).or_else(|| picture.jpeg().cloned());
        Ok(Original {
            file: file.ok_or(Refusal::Unreadable)?,
            crop: stored.next().map(|(_, crop)| crop),
            made,
        })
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
        if frame.size.pixels() <= picture.size().pixels() * 5 / 4 {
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

    /// The new picture takes the old one's place, once nothing would be lost by that.
    pub async fn crop(&self, picture: &Picture, crop: Crop) -> Result<Picture, Refusal> {
        let file = self.original(picture).await?.file;
        let cropped = Picture::from_file(&file, Some(crop)).await?;
        if self.adopt(&cropped, file, Some(crop)).await
            && picture.id() != cropped.id()
            && let PictureId::Own(old) = picture.id()
            && let Err(error) = self.store.set_listed(old, false).await
        {
            warn!("{error}");
        }
        Ok(cropped)
    }

    /// Afterwards storage has the pictures that are listed, played or `is_needed`, and no others.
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
        self.store.run(task, is_needed).await
    }
}

impl PictureStore {
    /// A quick look that does not create the database.
    pub async fn may_have_any() -> bool {
        browser::has_database(Store::Jpegs.database().0).await
    }

    /// Asks the browser not to clear this site's storage when it runs short of space.
    pub fn ask_to_persist() {
        // Once in a visit is enough.
        static HAS_ASKED: AtomicBool = AtomicBool::new(false);
        let navigator = leptos::prelude::window().navigator();
        if !HAS_ASKED.swap(true, Ordering::Relaxed)
            && browser::supports(&navigator, "storage")
            && let Ok(asked) = navigator.storage().persist()
        {
            leptos::task::spawn_local(async { drop(wasm_bindgen_futures::JsFuture::from(asked).await) });
        }
    }
}
