//! The one pipeline that every picture passes through.

use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use futures::future::join;
use gloo_file::ObjectUrl;
use send_wrapper::SendWrapper;
use tessera_decoder::orders::{Area, Frame};
use tessera_game::{Grid, Likeness, TileMode};
use web_sys::{Blob, HtmlImageElement};

use super::worker::PictureWorker;
use super::{
    ContentHash, Credit, Crop, Format, PictureId, ReadyPicture, Refusal, Sample, SharedPicture, Size,
};
use crate::browser::{self, bytes};

const JPEG: &str = "image/jpeg";
const THUMBNAIL_SIDE: u32 = 384;
const THUMBNAIL_QUALITY: u8 = 75;
const OVERVIEW_SIDE: u32 = 8192;
const OVERVIEW_PIXELS: f64 = 7_000_000.0;

/// A picture that is ready to be shown and cut. Clones share it; the last one frees its address.
#[derive(Clone)]
pub struct Picture(Rc<Content>);

struct Content {
    id: PictureId,
    size: Size,
    url: String,
    _object_url: Option<ObjectUrl>,
    /// Missing where the browser does not let a built-in picture's pixels be read.
    raster: Option<Raster>,
    credit: OnceCell<Credit>,
}

struct Raster {
    jpeg: Blob,
    sample: Sample,
    thumbnail: Option<String>,
}

impl Picture {
    /// Without a crop, it takes as much of the middle as can be played.
    pub async fn from_file(file: &Blob, crop: Option<Crop>) -> Result<Self, Refusal> {
        let mut worker = match crop {
            Some(_) => PictureWorker::open(file).await?,
            None => PictureWorker::open_draft(file).await?,
        };
        worker.frame(crop.unwrap_or(Crop::centred(worker.size)).frame()).await?;
        let jpeg = worker.print().await?;
        Self::new(PictureId::Own(ContentHash::of(&jpeg)), &jpeg, &worker).await
    }

    /// From a JPEG that this pipeline made earlier. It is checked like any file, but not encoded again.
    pub async fn stored(hash: ContentHash, jpeg: Vec<u8>) -> Result<Self, Refusal> {
        let worker = PictureWorker::open(&jpeg_blob(&jpeg)?).await?;
        if worker.format != Format::Jpeg || !worker.size.is_playable() {
            return Err(Refusal::Damaged(Format::Jpeg));
        }
        Self::new(PictureId::Own(hash), &jpeg, &worker).await
    }

    /// From the picture that `worker` holds, and its JPEG.
    pub(super) async fn new(id: PictureId, jpeg: &[u8], worker: &PictureWorker) -> Result<Self, Refusal> {
        let jpeg = jpeg_blob(jpeg)?;
        let object_url = ObjectUrl::from(jpeg.clone());
        let url = object_url.to_string();
        // Decoded beforehand, the picture appears whole and at once. The worker makes the small copies meanwhile.
        let (_, raster) = join(browser::decoded_image(&url), Raster::new(id, jpeg, worker)).await;
        let content = Content {
            id,
            size: worker.size,
            url,
            _object_url: Some(object_url),
            raster: Some(raster?),
            credit: OnceCell::new(),
        };
        Ok(Self(Rc::new(content)))
    }

    /// It can be played, but not cropped or searched for look-alike tiles.
    pub(super) fn without_pixels(id: PictureId, image: &HtmlImageElement, url: Option<ObjectUrl>) -> Self {
        let size = Size { width: image.natural_width(), height: image.natural_height() };
        Self(Rc::new(Content {
            id,
            size,
            url: image.src(),
            _object_url: url,
            raster: None,
            credit: OnceCell::new(),
        }))
    }

    /// All of a file, even a panorama, to choose a crop from; and the upright file's size.
    pub async fn overview(file: &Blob) -> Result<(ObjectUrl, Size), Refusal> {
        let (jpeg, size) = Self::whole(file).await?;
        Ok((jpeg_blob(&jpeg)?.into(), size))
    }

    /// As [`Self::overview`], as a JPEG.
    pub(crate) async fn whole(file: &Blob) -> Result<(Vec<u8>, Size), Refusal> {
        let mut worker = PictureWorker::open(file).await?;
        let whole = worker.size;
        let area = Area { x: 0, y: 0, width: whole.width, height: whole.height };
        let side = f64::from(whole.longer_side()) * (OVERVIEW_PIXELS / whole.pixels() as f64).sqrt().min(1.0);
        let size = whole.scaled_to((side as u32).clamp(1, OVERVIEW_SIDE));
        worker.frame(Frame { area, turns: 0, size }).await?;
        Ok((worker.print().await?, whole))
    }

    #[must_use]
    pub fn credited(self, credit: Option<Credit>) -> Self {
        if let Some(credit) = credit {
            self.0.credit.get_or_init(|| credit);
        }
        self
    }

    pub fn credit(&self) -> Option<&Credit> {
        self.0.credit.get()
    }

    pub(crate) fn into_shared(self) -> SharedPicture {
        Arc::new(SendWrapper::new(self))
    }

    pub(crate) fn of(shown: &SharedPicture) -> Option<Self> {
        (&**shown as &dyn Any).downcast_ref::<SendWrapper<Self>>().map(|picture| Self::clone(picture))
    }

    pub fn id(&self) -> PictureId {
        self.0.id
    }

    pub fn size(&self) -> Size {
        self.0.size
    }

    pub fn url(&self) -> &str {
        &self.0.url
    }

    pub fn jpeg(&self) -> Option<&Blob> {
        self.0.raster.as_ref().map(|raster| &raster.jpeg)
    }

    /// A `data:` address. Only own pictures have one.
    pub fn thumbnail(&self) -> Option<&str> {
        self.0.raster.as_ref()?.thumbnail.as_deref()
    }

    pub fn sample(&self) -> Option<&Sample> {
        self.0.raster.as_ref().map(|raster| &raster.sample)
    }

    pub fn likeness(&self, mode: TileMode, grid: Grid) -> Likeness {
        self.sample().map(|sample| sample.likeness(mode, grid)).unwrap_or_default()
    }
}

impl Raster {
    async fn new(id: PictureId, jpeg: Blob, worker: &PictureWorker) -> Result<Self, Refusal> {
        let (sample, backdrop) = worker.sample().await?;
        let thumbnail = match id {
            PictureId::BuiltIn(_) => None,
            PictureId::Own(_) => {
                let size = worker.size.scaled_to(THUMBNAIL_SIDE);
                let small = worker.jpeg_with_metadata(size, THUMBNAIL_QUALITY, backdrop).await?;
                Some(bytes::data_url(&small, JPEG))
            }
        };
        Ok(Self { jpeg, sample, thumbnail })
    }
}

fn jpeg_blob(jpeg: &[u8]) -> Result<Blob, Refusal> {
    bytes::blob(jpeg, JPEG).ok_or(Refusal::Unreadable)
}

impl ReadyPicture for SendWrapper<Picture> {
    fn id(&self) -> PictureId {
        self.0.id
    }

    fn url(&self) -> &str {
        &self.0.url
    }

    fn aspect(&self) -> f64 {
        self.size().aspect()
    }

    fn likeness(&self, mode: TileMode, grid: Grid) -> Likeness {
        Picture::likeness(self, mode, grid)
    }

    fn credit(&self) -> Option<&Credit> {
        Picture::credit(self)
    }

    fn pixels(&self) -> u64 {
        self.size().pixels()
    }
}
