//! The player's own pictures, in IndexedDB.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures::channel::oneshot;
use idb::{Database, DatabaseEvent, Factory, ObjectStoreParams, Transaction, TransactionMode};
use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

use super::{Document, Documents, PictureEntry, StorageProblem};
use crate::browser::{self, bytes, time};
use crate::picture::{ContentHash, Picture, PictureId};

const DATABASE: &str = "tessera";
/// Apart from the JPEGs, so that a list of pictures does not load them.
const CARDS: &str = "cards";
const JPEGS: &str = "jpegs";
/// How many pictures are held in memory when the database refuses them.
const MOST_HELD: usize = 8;

#[derive(Clone)]
pub struct StoredPicture {
    pub card: PictureEntry,
    /// Plain bytes, because Safari refuses blobs in private windows.
    pub jpeg: Uint8Array,
}

impl StoredPicture {
    /// `None` for a built-in picture.
    pub async fn of(picture: &Picture, listed: bool) -> Option<Self> {
        let PictureId::Own(id) = picture.id() else { return None };
        let card =
            PictureEntry { id, added_at: time::wall_clock(), listed, thumbnail: picture.thumbnail()?.into() };
        Some(Self { card, jpeg: bytes::read(picture.jpeg()?).await? })
    }
}

pub struct PictureStore {
    documents: Rc<Documents>,
    held: RefCell<Vec<StoredPicture>>,
}

impl PictureStore {
    pub fn new(documents: Rc<Documents>) -> Self {
        Self { documents, held: RefCell::default() }
    }

    /// A quick look that does not create the database.
    pub async fn may_have_any() -> bool {
        browser::has_database(DATABASE).await
    }

    /// The latest first, listed or not. A card that cannot be read is left alone.
    pub async fn cards(&self) -> Vec<PictureEntry> {
        self.with_held(&stored_cards().await.unwrap_or_default())
    }

    /// As [`Self::cards`], or `None` if the database does not answer.
    pub(crate) async fn read_cards(&self) -> Option<Vec<PictureEntry>> {
        Some(self.with_held(&stored_cards().await?))
    }

    fn with_held(&self, stored: &[JsValue]) -> Vec<PictureEntry> {
        let held: Vec<_> = self.held.borrow().iter().map(|picture| picture.card.clone()).collect();
        let mut cards: Vec<PictureEntry> = Vec::new();
        for card in held.into_iter().chain(stored.iter().filter_map(read_card)) {
            if cards.iter().all(|other| other.id != card.id) {
                cards.insert(cards.partition_point(|other| other.added_at > card.added_at), card);
            }
        }
        cards
    }

    pub async fn jpeg(&self, id: ContentHash) -> Option<Uint8Array> {
        self.read_jpeg(id).await.flatten()
    }

    /// `None` if the database does not answer, and `Some(None)` if it says that the picture is gone.
    pub(crate) async fn read_jpeg(&self, id: ContentHash) -> Option<Option<Uint8Array>> {
        let held = self.held.borrow().iter().find(|held| held.card.id == id).map(|held| held.jpeg.clone());
        if held.is_some() {
            return Some(held);
        }
        let store = begin(TransactionMode::ReadOnly).await?.object_store(JPEGS).ok()?;
        let stored = store.get(key(id)).ok()?.answer().await?;
        Some(stored.and_then(|stored| Some(Uint8Array::new(stored.dyn_ref::<ArrayBuffer>()?))))
    }

    /// As [`Documents::unsaved`].
    pub(crate) fn unsaved(&self) -> Option<StorageProblem> {
        self.held.borrow().first().map(|_| StorageProblem::PicturesNotSaved)
    }

    /// Offers the pictures that are held to the database again.
    pub(crate) async fn retry(&self) {
        let held = self.held.borrow().clone();
        for picture in held.into_iter().rev() {
            self.put(picture).await;
        }
    }

    pub async fn get(&self, card: PictureEntry) -> Option<StoredPicture> {
        Some(StoredPicture { jpeg: self.jpeg(card.id).await?, card })
    }

    pub(crate) async fn is_listed(&self, id: ContentHash) -> bool {
        self.cards().await.iter().any(|card| card.id == id && card.listed)
    }

    /// Returns whether the database took it.
    pub(crate) async fn write(&self, picture: &StoredPicture) -> bool {
        let written = async {
            let transaction = begin(TransactionMode::ReadWrite).await?;
            // The JPEG goes first: if it is refused, no card is written for it.
            for (store, value) in
                [(JPEGS, picture.jpeg.buffer().into()), (CARDS, picture.card.to_text().into())]
            {
                transaction
                    .object_store(store)
                    .ok()?
                    .put(&value, Some(&key(picture.card.id)))
                    .ok()?
                    .answer()
                    .await?;
            }
            transaction.answer().await.filter(|result| result.is_committed())
        };
        written.await.is_some()
    }

    /// Returns whether it will outlast the page.
    pub async fn put(&self, picture: StoredPicture) -> bool {
        let is_written = self.write(&picture).await;
        self.release(picture.card.id);
        if is_written {
            return true;
        }
        let mut held = self.held.borrow_mut();
        held.insert(0, picture);
        held.truncate(MOST_HELD);
        drop(held);
        self.documents.report(StorageProblem::PicturesNotSaved);
        false
    }

    pub async fn update(&self, card: PictureEntry) -> Option<()> {
        if let Some(held) = self.held.borrow_mut().iter_mut().find(|picture| picture.card.id == card.id) {
            held.card = card.clone();
        }
        let transaction = begin(TransactionMode::ReadWrite).await?;
        transaction
            .object_store(CARDS)
            .ok()?
            .put(&card.to_text().into(), Some(&key(card.id)))
            .ok()?
            .answer()
            .await?;
        transaction.answer().await.map(drop)
    }

    /// Removes the pictures that are neither listed nor in use, and the halves of partly wiped ones.
    pub async fn sweep(&self, spared: Option<PictureId>) {
        self.sweep_sparing(&|id| spared == Some(id)).await;
    }

    pub(crate) async fn sweep_sparing(&self, is_spared: &dyn Fn(PictureId) -> bool) {
        for card in self.cards().await {
            if !card.listed && !is_spared(PictureId::Own(card.id)) && !self.documents.mentions(card.id) {
                self.remove(card.id).await;
            }
        }
        let halves = async {
            let transaction = begin(TransactionMode::ReadOnly).await?;
            let keys = |store| transaction.object_store(store).ok()?.get_all_keys(None, None).ok();
            let (cards, jpegs) = (keys(CARDS)?.answer().await?, keys(JPEGS)?.answer().await?);
            let is_half = |key: &&JsValue| !(cards.contains(key) && jpegs.contains(key));
            Some(
                cards
                    .iter()
                    .chain(&jpegs)
                    .filter(is_half)
                    .filter_map(|key| ContentHash::parse(&key.as_string()?))
                    .collect::<Vec<_>>(),
            )
        };
        for id in halves.await.unwrap_or_default() {
            if !self.documents.mentions(id) {
                self.remove(id).await;
            }
        }
    }

    async fn remove(&self, id: ContentHash) -> Option<()> {
        self.release(id);
        let transaction = begin(TransactionMode::ReadWrite).await?;
        for store in [CARDS, JPEGS] {
            transaction.object_store(store).ok()?.delete(key(id)).ok()?.answer().await?;
        }
        transaction.answer().await.map(drop)
    }

    fn release(&self, id: ContentHash) {
        self.held.borrow_mut().retain(|picture| picture.card.id != id);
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
            browser::task::spawn(async { drop(wasm_bindgen_futures::JsFuture::from(asked).await) });
        }
    }
}

fn key(id: ContentHash) -> JsValue {
    id.to_string().into()
}

pub(super) trait Request<T: 'static>:
    IntoFuture<Output = Result<T, idb::Error>> + Sized + 'static
{
    /// The request runs to its end even if the caller is cancelled: the browser would call its dropped callbacks.
    fn answer(self) -> impl Future<Output = Option<T>> {
        let (request, (sender, answer)) = (self.into_future(), oneshot::channel());
        browser::task::spawn(async { drop(sender.send(request.await.ok())) });
        async { answer.await.ok()? }
    }
}

impl<T: 'static, R: IntoFuture<Output = Result<T, idb::Error>> + 'static> Request<T> for R {}

async fn stored_cards() -> Option<Vec<JsValue>> {
    begin(TransactionMode::ReadOnly).await?.object_store(CARDS).ok()?.get_all(None, None).ok()?.answer().await
}

fn read_card(value: &JsValue) -> Option<PictureEntry> {
    PictureEntry::from_text(&value.as_string()?)
        .ok()
        .filter(|card| card.thumbnail.starts_with("data:image/jpeg;base64,"))
}

async fn begin(mode: TransactionMode) -> Option<Transaction> {
    begin_in(DATABASE, &[CARDS, JPEGS], mode).await
}

/// Each transaction has its own connection: Safari drops idle ones, and an open one blocks upgrades.
pub(super) async fn begin_in(
    database: &str,
    stores: &'static [&str],
    mode: TransactionMode,
) -> Option<Transaction> {
    let mut request = Factory::new().ok()?.open(database, None).ok()?;
    request.on_upgrade_needed(move |event| {
        for store in stores {
            let _ = event
                .database()
                .map(|database| database.create_object_store(store, ObjectStoreParams::new()));
        }
    });
    let database: Database = request.answer().await?;
    let transaction = database.transaction(stores, mode).ok();
    database.close();
    transaction
}
