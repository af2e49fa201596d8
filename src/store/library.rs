//! My pictures: adding, cropping and deleting them, and keeping those that games need.

use std::cell::RefCell;
use std::rc::Rc;

use futures::lock::Mutex;
use gloo_file::ObjectUrl;
use web_sys::Blob;

use super::{Documents, PictureEntry, PictureStore, PictureTask, StoredPicture, originals};
use crate::browser::{bytes, time};
use crate::picture::{ContentHash, Crop, Picture, PictureId, PictureWorker, Refusal, Size};

pub struct Library {
    pub store: PictureStore,
    /// Chores take turns, so that an undo cannot overtake its deletion.
    turn: Mutex<()>,
    /// Deleted, for as long as that can be undone.
    bin: RefCell<Vec<Deleted>>,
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

struct Deleted {
    picture: StoredPicture,
    originals: Vec<(String, Vec<u8>)>,
}

/// Storage or a worker did not answer, which is no proof that a picture is gone.
pub struct NotRead;

impl Original {
    fn crop_of(&self, size: Size) -> Crop {
        self.crop.as_ref().and_then(|crop| Crop::from_text(crop, size)).unwrap_or(Crop::centred(size))
    }

    async fn store(&self) -> Option<()> {
        let PictureId::Own(id) = self.made else { return None };
        let ([picture, crop], (jpeg, _)) = (originals::names(id), Picture::whole(&self.file).await.ok()?);
        originals::put(&picture, &jpeg).await?;
        originals::put(&crop, self.crop.as_deref().unwrap_or_default()).await
    }
}

impl Library {
    pub fn new(documents: Rc<Documents>) -> Self {
        Self {
            store: PictureStore::new(documents),
            turn: Mutex::new(()),
            bin: RefCell::default(),
            original: RefCell::default(),
        }
    }

    /// `None` if it is certainly gone. It tries twice before the player is troubled with it.
    pub async fn open(&self, id: ContentHash) -> Result<Option<Picture>, NotRead> {
        for _ in 0..2 {
            let Some(stored) = self.store.read_jpeg(id).await else { continue };
            let Some(jpeg) = stored else { return Ok(None) };
            match Picture::stored(id, jpeg.to_vec()).await {
                Ok(picture) => return Ok(Some(picture)),
                Err(Refusal::Damaged(_) | Refusal::NotAPicture | Refusal::Empty) => return Ok(None),
                Err(_) => {}
            }
        }
        Err(NotRead)
    }

    /// A list that cannot be read just now is not an empty one.
    pub async fn cards(&self) -> Option<Vec<PictureEntry>> {
        match self.store.read_cards().await {
            None if self.store.unsaved().is_some() => Some(self.store.cards().await),
            cards => cards,
        }
    }

    /// Lists a picture that was made from `file`. Returns whether all of that file is stored with it.
    pub async fn adopt(&self, picture: &Picture, file: Blob, crop: Option<Crop>) -> bool {
        let is_first = self.store.cards().await.iter().all(|card| !card.listed);
        let is_stored = self.add(picture, file, crop, time::wall_clock()).await;
        if is_stored && is_first {
            PictureStore::ask_to_persist();
        }
        is_stored
    }

    /// As [`Self::adopt`], with its place in the list given, and at the same cost however many there are.
    pub async fn add(&self, picture: &Picture, file: Blob, crop: Option<Crop>, added_at: u64) -> bool {
        let _turn = self.turn.lock().await;
        let is_stored = self.keep(picture, true, added_at).await;
        let crop = crop.map(|crop| crop.to_text().into_bytes());
        let original = Original { file, crop, made: picture.id() };
        self.original.replace(Some(original.clone()));
        // A panorama is cropped without being asked.
        let is_cut = original.crop.is_some() || picture.size().is_widest();
        is_stored && (!is_cut || original.store().await.is_some())
    }

    /// Stores a picture that a game needs, without listing it, unless it is stored.
    pub async fn ensure_kept(&self, picture: &Picture) {
        let PictureId::Own(id) = picture.id() else { return };
        if self.store.cards().await.iter().all(|card| card.id != id) {
            self.keep(picture, false, time::wall_clock()).await;
        }
    }

    /// Returns whether it will outlast the page.
    async fn keep(&self, picture: &Picture, listed: bool, added_at: u64) -> bool {
        let Some(mut stored) = StoredPicture::of(picture, listed).await else { return false };
        stored.card.added_at = added_at;
        self.store.put(stored).await
    }

    /// Without one, a picture is its own original.
    async fn original(&self, picture: &Picture) -> Result<Original, Refusal> {
        let made = picture.id();
        if let Some(known) = self.original.borrow().clone().filter(|original| original.made == made) {
            return Ok(known);
        }
        let mut stored =
            if let PictureId::Own(id) = made { originals::files(id).await } else { Vec::new() }.into_iter();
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
        let (PictureId::Own(id), original) = (picture.id(), self.original(picture).await.ok()?) else {
            return None;
        };
        let mut darkroom = PictureWorker::open(&original.file).await.ok()?;
        let mut frame = original.crop_of(darkroom.size).frame();
        frame.size = picture.size().scaled_to(frame.area.width.max(frame.area.height).min(longer_side));
        (frame.size.pixels() > picture.size().pixels() * 5 / 4).then_some(())?;
        darkroom.frame(frame).await.ok()?;
        if originals::files(id).await.is_empty() {
            original.store().await;
        }
        darkroom.print().await.ok()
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
        if let (true, PictureId::Own(old)) = (self.adopt(&cropped, file, Some(crop)).await, picture.id())
            && picture.id() != cropped.id()
        {
            self.set_listed(&[old], false).await;
        }
        Ok(cropped)
    }

    /// Afterwards storage has the pictures that are listed, played or `is_needed`, and no others.
    pub async fn run(
        &self,
        task: PictureTask,
        in_play: Option<Picture>,
        is_needed: &dyn Fn(PictureId) -> bool,
    ) {
        let _turn = self.turn.lock().await;
        match (task, in_play) {
            (PictureTask::Sweep, Some(picture)) => self.ensure_kept(&picture).await,
            (PictureTask::Sweep, None) => {}
            (PictureTask::Look, _) => return,
            (PictureTask::List(id), _) => self.set_listed(&[id], true).await,
            (PictureTask::Delete(ids), _) => {
                for card in self.store.cards().await.into_iter().filter(|card| ids.contains(&card.id)) {
                    // What could not be brought back is not deleted.
                    if let Some(picture) = self.store.get(card.clone()).await {
                        let originals = originals::files(card.id).await;
                        self.bin.borrow_mut().push(Deleted { picture, originals });
                        self.store.update(PictureEntry { listed: false, ..card }).await;
                    }
                }
            }
            (PictureTask::Undelete(ids), _) => {
                let wanted: Vec<_> = self
                    .bin
                    .borrow_mut()
                    .extract_if(.., |deleted| ids.contains(&deleted.picture.card.id))
                    .collect();
                for Deleted { picture, originals } in wanted {
                    self.store.put(picture).await;
                    for (name, content) in originals {
                        originals::put(&name, &content).await;
                    }
                }
            }
            (PictureTask::EmptyBin, _) => self.bin.borrow_mut().clear(),
            (PictureTask::Retry, _) => self.store.retry().await,
        }
        self.store.sweep_sparing(is_needed).await;
        if let Some(cards) = self.store.read_cards().await {
            originals::keep_only(
                &cards.iter().filter(|card| card.listed).map(|card| card.id).collect::<Vec<_>>(),
            )
            .await;
        }
    }

    async fn set_listed(&self, ids: &[ContentHash], listed: bool) {
        for card in self.store.cards().await.into_iter().filter(|card| ids.contains(&card.id)) {
            self.store.update(PictureEntry { listed, ..card }).await;
        }
    }
}
