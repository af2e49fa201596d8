//! Pictures that need only a name. The first game waits for this code, so it reads no file formats.

use std::cell::RefCell;

use gloo_file::ObjectUrl;

use super::worker::{DRAWING_WORKER, PictureWorker, QUALITY, SCALER};
use super::{BuiltIn, Picture, PictureId, numbers};
use crate::browser::worker::Worker;
use crate::browser::{self, bytes};

/// The longer side of a drawn picture, in pixels.
const DRAWN_SIDE: u32 = 2000;
const DRAWN_SIDE_ON_PHONE: u32 = 1100;
/// In CSS pixels.
const PHONE_SIDE: f64 = 1000.0;

thread_local! {
    /// Each of the site's files is rasterised once.
    static RASTERISED: RefCell<Vec<Picture>> = RefCell::default();
}

impl Picture {
    /// `None` if it cannot be fetched.
    pub async fn built_in(picture: BuiltIn) -> Option<Self> {
        let id = PictureId::BuiltIn(picture);
        let known = RASTERISED.with_borrow(|known| known.iter().find(|known| known.id() == id).cloned());
        if known.is_some() {
            return known;
        }
        let url = match picture.numbering() {
            Some((by_fringe, grid)) => {
                bytes::data_url(numbers::draw(by_fringe, grid).as_bytes(), "image/svg+xml")
            }
            None if picture.has_file() => browser::file_url(&picture.drawing_path()),
            None => return Self::drawn(picture).await,
        };
        // It starts up while the file is fetched.
        let scaler = Worker::start(SCALER);
        let image = browser::decoded_image(&url).await?;
        let worker = PictureWorker::open_image(scaler, &image).await;
        let loaded = match Self::rasterised(id, worker).await {
            Some(rasterised) => rasterised,
            None => Self::without_pixels(id, &image, None),
        };
        RASTERISED.with_borrow_mut(|known| known.push(loaded.clone()));
        Some(loaded)
    }

    /// A drawn picture as a BMP file, from a [`DRAWING_WORKER`].
    pub(crate) async fn bitmap_file(worker: &Worker, picture: BuiltIn, longer_side: u32) -> Option<Vec<u8>> {
        worker.ask(&"bmp", &format!("{picture} {longer_side}").into()).await.ok()
    }

    /// The longer side, in pixels, of a picture that can be had at any size.
    pub(crate) fn side_for_this_screen() -> u32 {
        let (width, height) = browser::viewport();
        if width.max(height) > PHONE_SIDE { DRAWN_SIDE } else { DRAWN_SIDE_ON_PHONE }
    }

    async fn drawn(picture: BuiltIn) -> Option<Self> {
        let id = PictureId::BuiltIn(picture);
        let side = Self::side_for_this_screen();
        let worker = PictureWorker::open_drawn(&format!("{picture} {side}").into()).await;
        if worker.is_some() {
            return Self::rasterised(id, worker).await;
        }
        // The browser's canvas is missing, or garbles what is read back.
        let file = Self::bitmap_file(&Worker::start(DRAWING_WORKER).ok()?, picture, side).await?;
        let url = ObjectUrl::from(bytes::blob(&file, "image/bmp")?);
        Some(Self::without_pixels(id, &browser::decoded_image(&url).await?, Some(url)))
    }

    async fn rasterised(id: PictureId, worker: Option<PictureWorker>) -> Option<Self> {
        let worker = worker?;
        // A drawn picture is opaque, but a gallery drawing may have seams.
        let backdrop = if id.drawn().is_some() { [0; 3] } else { worker.sample().await.ok()?.1 };
        let jpeg = worker.jpeg_with_metadata(worker.size, QUALITY, backdrop).await.ok()?;
        Self::new(id, &jpeg, &worker).await.ok()
    }
}
