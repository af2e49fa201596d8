//! My pictures: adding, cropping and deleting them, and keeping those that games need.

use std::cell::RefCell;
use std::rc::Rc;

use futures::lock::Mutex;
use gloo_file::ObjectUrl;
use web_sys::Blob;

use super::{Card, Chore, PictureStore, Shelf, StoredPicture};
use crate::picture::{Crop, Fingerprint, Format, Picture, PictureId, Refusal};

pub struct Library {
    pub store: PictureStore,
    /// Chores take turns, so that an undo cannot overtake its deletion.
    turn: Mutex<()>,
    /// Deleted, for as long as that can be undone.
    bin: RefCell<Vec<StoredPicture>>,
    original: RefCell<Option<Original>>,
}

/// What a picture was cut from, so that cropping again starts from all of it.
#[derive(Clone)]
struct Original {
    file: Blob,
    crop: Option<Crop>,
    /// The picture made from it, which the next crop replaces.
    made: Option<PictureId>,
}

/// Storage or a worker did not answer, which is no proof that a picture is gone.
pub struct NotRead;

impl Library {
    pub fn new(shelf: Rc<Shelf>) -> Self {
        Self {
            store: PictureStore::new(shelf),
            turn: Mutex::new(()),
            bin: RefCell::default(),
            original: RefCell::default(),
        }
    }

    /// `None` if it is certainly gone. It tries twice before the player is troubled with it.
    pub async fn open(&self, id: Fingerprint) -> Result<Option<Picture>, NotRead> {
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
    pub async fn cards(&self) -> Option<Vec<Card>> {
        match self.store.read_cards().await {
            None if self.store.unsaved().is_some() => Some(self.store.cards().await),
            cards => cards,
        }
    }

    /// Lists a picture that was made from `file`.
    pub async fn adopt(&self, picture: &Picture, file: Blob, crop: Option<Crop>) {
        let is_first = self.store.cards().await.iter().all(|card| !card.listed);
        if self.keep(picture, true).await && is_first {
            PictureStore::ask_to_persist();
        }
        self.original.replace(Some(Original { file, crop, made: Some(picture.id()) }));
    }

    /// Stores a picture that a game needs, without listing it, unless it is stored.
    pub async fn ensure_kept(&self, picture: &Picture) {
        let PictureId::Own(id) = picture.id() else { return };
        if self.store.cards().await.iter().all(|card| card.id != id) {
            self.keep(picture, false).await;
        }
    }

    /// Returns whether it will outlast the page.
    async fn keep(&self, picture: &Picture, listed: bool) -> bool {
        let Some(stored) = StoredPicture::of(picture, listed).await else { return false };
        self.store.put(stored).await
    }

    fn original(&self, picture: &Picture) -> Result<Original, Refusal> {
        let known = self.original.borrow().clone().filter(|original| original.made == Some(picture.id()));
        let as_it_is = || Some(Original { file: picture.jpeg()?.clone(), crop: None, made: None });
        known.or_else(as_it_is).ok_or(Refusal::Garbled(Format::Svg))
    }

    /// All that a picture was cut from, and its present crop.
    pub async fn uncropped(&self, picture: &Picture) -> Result<(ObjectUrl, Crop), Refusal> {
        let original = self.original(picture)?;
        let (url, size) = Picture::overview(&original.file).await?;
        Ok((url, original.crop.unwrap_or(Crop::centred(size))))
    }

    pub async fn crop(&self, picture: &Picture, crop: Crop) -> Result<Picture, Refusal> {
        let Original { file, made, .. } = self.original(picture)?;
        let cropped = Picture::from_file(&file, Some(crop)).await?;
        self.adopt(&cropped, file, Some(crop)).await;
        if let Some(PictureId::Own(replaced)) = made.filter(|&made| made != cropped.id()) {
            self.set_listed(&[replaced], false).await;
            self.store.sweep(None).await;
        }
        Ok(cropped)
    }

    /// Afterwards storage has the pictures that are listed, played or `is_needed`, and no others.
    pub async fn run(&self, chore: Chore, in_play: Option<Picture>, is_needed: &dyn Fn(PictureId) -> bool) {
        let _turn = self.turn.lock().await;
        match (chore, in_play) {
            (Chore::Sweep, Some(picture)) => self.ensure_kept(&picture).await,
            (Chore::Sweep, None) => {}
            (Chore::List(id), _) => self.set_listed(&[id], true).await,
            (Chore::Delete(ids), _) => {
                for card in self.store.cards().await.into_iter().filter(|card| ids.contains(&card.id)) {
                    // What could not be brought back is not deleted.
                    if let Some(picture) = self.store.get(card.clone()).await {
                        self.bin.borrow_mut().push(picture);
                        self.store.update(Card { listed: false, ..card }).await;
                    }
                }
            }
            (Chore::Undelete(ids), _) => {
                let wanted: Vec<_> =
                    self.bin.borrow_mut().extract_if(.., |picture| ids.contains(&picture.card.id)).collect();
                for picture in wanted {
                    self.store.put(picture).await;
                }
            }
            (Chore::EmptyBin, _) => self.bin.borrow_mut().clear(),
            (Chore::Retry, _) => self.store.retry().await,
        }
        self.store.sweep_sparing(is_needed).await;
    }

    async fn set_listed(&self, ids: &[Fingerprint], listed: bool) {
        for card in self.store.cards().await.into_iter().filter(|card| ids.contains(&card.id)) {
            self.store.update(Card { listed, ..card }).await;
        }
    }
}
