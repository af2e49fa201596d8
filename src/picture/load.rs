//! The one pipeline that every picture passes through.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use futures::future::join;
use gloo_file::ObjectUrl;
use send_wrapper::SendWrapper;
use web_sys::Blob;

use super::worker::PictureWorker;
use super::{Artwork, BuiltIn, ContentHash, Crop, Format, PictureId, Refusal, Sample, Shown, Size, svg};
use crate::browser::worker::Worker;
use crate::browser::{self, bytes};
use tessera_decoder::orders::{Area, Frame};
use tessera_game::{Grid, Likeness, TileMode};

const JPEG: &str = "image/jpeg";
pub(super) const QUALITY: u8 = 90;
const THUMBNAIL_SIDE: u32 = 192;
/// The longer side of a drawn picture on a phone, and on any larger screen.
const DRAWN_SIDES: [u32; 2] = [1100, 2000];
/// In CSS pixels.
const PHONE_SIDE: f64 = 1000.0;
const OVERVIEW_SIDE: u32 = 8192;
const OVERVIEW_PIXELS: f64 = 7_000_000.0;

thread_local! {
    /// Each drawing is rasterised once.
    static GALLERY: RefCell<Vec<Picture>> = RefCell::default();
}

/// A picture that is ready to be shown and cut. Clones share it; the last one frees its address.
#[derive(Clone)]
pub struct Picture(Rc<Shared>);

struct Shared {
    id: PictureId,
    size: Size,
    url: String,
    _object_url: Option<ObjectUrl>,
    /// Missing for a [`Picture::drawing`], and where the browser does not allow one.
    raster: Option<Raster>,
    /// It has no raster yet, but could have.
    is_sketch: bool,
}

struct Raster {
    jpeg: Blob,
    sample: Sample,
    /// Always [`Sample::likeness`], which is thus fetched with the code that makes a raster.
    likeness: fn(&Sample, TileMode, Grid) -> Likeness,
    thumbnail: String,
}

impl Picture {
    /// Without a crop, it takes as much of the middle as can be played.
    pub async fn from_file(file: &Blob, crop: Option<Crop>) -> Result<Self, Refusal> {
        let mut darkroom = if crop.is_some() {
            PictureWorker::open(file).await?
        } else {
            PictureWorker::open_draft(file).await?
        };
        darkroom.frame(crop.unwrap_or(Crop::centred(darkroom.size)).frame()).await?;
        Self::develop(&darkroom, None, None).await
    }

    /// From a JPEG that this pipeline made earlier. It is checked like any file, but not encoded again.
    pub async fn stored(fingerprint: ContentHash, jpeg: Vec<u8>) -> Result<Self, Refusal> {
        let darkroom = PictureWorker::open(&bytes::blob(&jpeg, JPEG).ok_or(Refusal::Unreadable)?).await?;
        if darkroom.format != Format::Jpeg || !darkroom.size.is_playable() {
            return Err(Refusal::Damaged(Format::Jpeg));
        }
        Self::develop(&darkroom, Some(PictureId::Own(fingerprint)), Some(jpeg)).await
    }

    /// A picture as its file has it, which is ready much sooner but is slower to paint, or less sharp. `None` if it cannot be fetched.
    pub async fn drawing(picture: BuiltIn) -> Option<Self> {
        Self::drawing_at(PictureId::BuiltIn(picture), browser::file_url(&picture.drawing_path())).await
    }

    pub(crate) async fn drawing_at(id: PictureId, url: String) -> Option<Self> {
        let drawing = browser::decoded_image(&url).await?;
        let size = Size { width: drawing.natural_width(), height: drawing.natural_height() };
        Some(Self(Rc::new(Shared { id, size, url, _object_url: None, raster: None, is_sketch: true })))
    }

    /// Rasterised, where the browser allows. `None` if it cannot be fetched.
    pub async fn built_in(picture: BuiltIn) -> Option<Self> {
        let id = PictureId::BuiltIn(picture);
        if picture.drawn().is_some() {
            return Self::drawn(picture).await;
        }
        if let Some(known) =
            GALLERY.with_borrow(|gallery| gallery.iter().find(|known| known.id() == id).cloned())
        {
            return Some(known);
        }
        let numbers = picture.numbering().map(|(by_fringe, grid)| super::numbers::draw(by_fringe, grid));
        let url = numbers.map(|svg| bytes::data_url(svg.as_bytes(), "image/svg+xml"));
        let drawing =
            Self::drawing_at(id, url.unwrap_or_else(|| browser::file_url(&picture.drawing_path()))).await?;
        let rasterised = async {
            let bitmap = svg::bitmap(&browser::decoded_image(drawing.url()).await?).await?;
            Self::develop(&PictureWorker::open_drawing(&bitmap).await.ok()?, Some(drawing.id()), None)
                .await
                .ok()
        };
        let as_it_is = Shared {
            id,
            size: drawing.size(),
            url: drawing.url().into(),
            _object_url: None,
            raster: None,
            is_sketch: false,
        };
        let picture = rasterised.await.unwrap_or(Self(Rc::new(as_it_is)));
        GALLERY.with_borrow_mut(|gallery| gallery.push(picture.clone()));
        Some(picture)
    }

    async fn drawn(picture: BuiltIn) -> Option<Self> {
        let ((width, height), id) = (browser::viewport(), PictureId::BuiltIn(picture));
        let side = DRAWN_SIDES[usize::from(width > PHONE_SIDE || height > PHONE_SIDE)];
        if let Some(darkroom) = PictureWorker::open_drawn(&format!("{picture} {side}").into()).await {
            return Self::develop(&darkroom, Some(id), None).await.ok();
        }
        // The browser's canvas is missing, or garbles what is read back.
        let file = Self::bitmap_file(&Worker::start("easel").ok()?, picture, side).await?;
        let object_url = ObjectUrl::from(bytes::blob(&file, "image/bmp")?);
        let image = browser::decoded_image(&object_url).await?;
        let (size, url) =
            (Size { width: image.natural_width(), height: image.natural_height() }, object_url.to_string());
        Some(Self(Rc::new(Shared {
            id,
            size,
            url,
            _object_url: Some(object_url),
            raster: None,
            is_sketch: false,
        })))
    }

    /// A drawn picture as a BMP file.
    pub(crate) async fn bitmap_file(easel: &Worker, picture: BuiltIn, longer_side: u32) -> Option<Vec<u8>> {
        easel.ask(&"bmp", &format!("{picture} {longer_side}").into()).await.ok()
    }

    async fn develop(
        darkroom: &PictureWorker,
        id: Option<PictureId>,
        jpeg: Option<Vec<u8>>,
    ) -> Result<Self, Refusal> {
        let size = darkroom.size;
        let (sample, backdrop) = darkroom.sample().await?;
        let jpeg = match jpeg {
            Some(jpeg) => jpeg,
            None => darkroom.jpeg(size, QUALITY, backdrop).await?,
        };
        let id = id.unwrap_or_else(|| PictureId::Own(ContentHash::of(&jpeg)));
        let jpeg = bytes::blob(&jpeg, JPEG).ok_or(Refusal::Unreadable)?;
        let object_url = ObjectUrl::from(jpeg.clone());
        let url = object_url.to_string();
        // Decoded beforehand, the picture appears whole and at once.
        let (_, thumbnail) =
            join(browser::decoded_image(&url), darkroom.jpeg(size.scaled_to(THUMBNAIL_SIDE), 75, backdrop))
                .await;
        let raster = Raster {
            jpeg,
            sample,
            likeness: Sample::likeness,
            thumbnail: bytes::data_url(&thumbnail?, JPEG),
        };
        Ok(Self(Rc::new(Shared {
            id,
            size,
            url,
            _object_url: Some(object_url),
            raster: Some(raster),
            is_sketch: false,
        })))
    }

    /// All of a file, even a panorama, to choose a crop from; and the upright file's size.
    pub async fn overview(file: &Blob) -> Result<(ObjectUrl, Size), Refusal> {
        let (jpeg, size) = Self::whole(file).await?;
        Ok((bytes::blob(&jpeg, JPEG).ok_or(Refusal::Unreadable)?.into(), size))
    }

    /// As [`Self::overview`], as a JPEG.
    pub(crate) async fn whole(file: &Blob) -> Result<(Vec<u8>, Size), Refusal> {
        let mut darkroom = PictureWorker::open(file).await?;
        let whole = darkroom.size;
        let area = Area { x: 0, y: 0, width: whole.width, height: whole.height };
        let side = f64::from(whole.longer_side()) * (OVERVIEW_PIXELS / whole.pixels() as f64).sqrt().min(1.0);
        let size = whole.scaled_to((side as u32).clamp(1, OVERVIEW_SIDE));
        darkroom.frame(Frame { area, turns: 0, size }).await?;
        Ok((darkroom.print().await?, whole))
    }

    pub(crate) fn into_shown(self) -> Shown {
        Arc::new(SendWrapper::new(self))
    }

    pub(crate) fn of(shown: &Shown) -> Option<Self> {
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

    /// A `data:` address.
    pub fn thumbnail(&self) -> Option<&str> {
        self.0.raster.as_ref().map(|raster| raster.thumbnail.as_str())
    }

    pub fn sample(&self) -> Option<&Sample> {
        self.0.raster.as_ref().map(|raster| &raster.sample)
    }

    pub fn likeness(&self, mode: TileMode, grid: Grid) -> Likeness {
        self.0.raster.as_ref().map(|raster| (raster.likeness)(&raster.sample, mode, grid)).unwrap_or_default()
    }
}

impl Artwork for SendWrapper<Picture> {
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

    fn pixels(&self) -> u64 {
        self.size().pixels()
    }

    fn is_sketch(&self) -> bool {
        self.0.is_sketch
    }
}
