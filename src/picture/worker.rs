//! A worker that holds one decoded picture: the browser's codecs if they can read it, else our own.

use std::io::{self, BufReader, Read, Seek, SeekFrom};

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use web_sys::{Blob, HtmlImageElement};

use super::{Format, Header, MAX_PIXELS, Pixels, Refusal, Sample, Size, metadata, svg};
use crate::browser::bytes;
use crate::browser::worker::{self, Worker, WorkerError};
use tessera_decoder::header::raw;
use tessera_decoder::orders::{Frame, Order};

/// The browser's codecs.
pub(super) const SCALER: &str = "scaler";
/// The game's own.
const DECODER: &str = "decoder";
/// As [`SCALER`], for a picture that it first draws from a seed.
pub const DRAWING_WORKER: &str = "drawing";
/// Of the JPEG that is played and stored.
pub(super) const QUALITY: u8 = 90;

pub struct PictureWorker {
    worker: Worker,
    pub format: Format,
    /// Of the picture held.
    pub size: Size,
}

impl PictureWorker {
    /// Checks a file against the limits and decodes it, upright.
    pub async fn open(file: &Blob) -> Result<Self, Refusal> {
        Self::open_file(file, false).await
    }

    /// As [`Self::open`], with no more pixels than the centred crop needs if that is quicker.
    pub async fn open_draft(file: &Blob) -> Result<Self, Refusal> {
        Self::open_file(file, true).await
    }

    async fn open_file(file: &Blob, may_draft: bool) -> Result<Self, Refusal> {
        Header::check_length(file.size() as u64)?;
        // It starts up while the file is read.
        let scaler = Worker::start(SCALER);
        let (file, content, header) = &read(file).await?;
        let format = header.format;
        if format == Format::Svg {
            let bitmap = svg::rasterise_file(file).await.ok_or(Refusal::Damaged(format))?;
            return Self::open_with(scaler, Order::Open, format, &bitmap)
                .await
                .map_err(|error| browser_refusal(&error, format));
        }
        // Without its declared type, which may be wrong, the browser goes by the content.
        let untyped = file.slice().map_err(|_| Refusal::Unreadable)?;
        let draft = header.size.and_then(Size::draft).filter(|_| may_draft && format == Format::Jpeg);
        let order = match header.reduced() {
            Some(reduced) => Order::Reduce(draft.unwrap_or(reduced)),
            None => draft.map_or(Order::Open, Order::Draft),
        };
        let declined = match Self::open_with(scaler, order, format, &untyped).await {
            Ok(opened) => return opened.within_limit(),
            Err(error) => error,
        };
        if format.decoder_limit().is_none() {
            return Err(browser_refusal(&declined, format));
        }
        header.check_decodable()?;
        let refused = |error| refusal(&error, format);
        let decoder = Worker::start(DECODER).map_err(refused)?;
        if format == Format::Jpeg {
            // Browsers decline a JPEG without its end marker, but would play half of one that was given it.
            let end = decoder.ask(&Order::Mend, content).await.map_err(refused)?;
            if !end.is_empty()
                && let mended = joined(&untyped, &Uint8Array::from(end.as_slice()))?
                && let Ok(opened) = Self::open_with(Worker::start(SCALER), order, format, &mended).await
            {
                return Ok(opened);
            }
        }
        Self::open_with(Ok(decoder), order, format, content).await.map_err(refused)
    }

    /// `None` where the browser's canvas is missing, or garbles what is read back.
    pub(super) async fn open_image(
        scaler: Result<Worker, WorkerError>,
        image: &HtmlImageElement,
    ) -> Option<Self> {
        Self::open_with(scaler, Order::Open, Format::Svg, &svg::bitmap(image).await?).await.ok()
    }

    /// `wanted` is a drawn picture's name and its longer side, with a space between.
    pub(crate) async fn open_drawn(wanted: &JsValue) -> Option<Self> {
        Self::open_with(Worker::start(DRAWING_WORKER), Order::Open, Format::Bmp, wanted).await.ok()
    }

    async fn open_with(
        worker: Result<Worker, WorkerError>,
        order: Order,
        format: Format,
        source: &JsValue,
    ) -> Result<Self, WorkerError> {
        let worker = worker?;
        let answer = worker.ask(&order, source).await?;
        let size = worker::from_json(&answer).filter(|size: &Size| size.pixels() > 0);
        Ok(Self { worker, format, size: size.ok_or(WorkerError::Crashed)? })
    }

    /// For the rare header that does not tell the size.
    fn within_limit(self) -> Result<Self, Refusal> {
        Header { format: self.format, size: Some(self.size) }.check_pixels(MAX_PIXELS).map(|()| self)
    }

    pub async fn frame(&mut self, frame: Frame) -> Result<(), Refusal> {
        self.ask(Order::Frame(frame)).await?;
        self.size = frame.size;
        Ok(())
    }

    pub async fn pixels(&self, size: Size) -> Result<Pixels, Refusal> {
        Pixels::new(size, self.ask(Order::Pixels(size)).await?).ok_or(Refusal::DecoderCrashed(self.format))
    }

    /// A sample of the picture, and the backdrop that suits it.
    pub async fn sample(&self) -> Result<(Sample, [u8; 3]), Refusal> {
        Sample::new(&self.pixels(Sample::SIZE).await?.rgba).ok_or(Refusal::DecoderCrashed(self.format))
    }

    pub async fn jpeg(&self, size: Size, quality: u8, backdrop: [u8; 3]) -> Result<Vec<u8>, Refusal> {
        Ok(metadata::strip(&self.jpeg_with_metadata(size, quality, backdrop).await?))
    }

    /// With whatever the browser's encoder adds, which is nothing from the original file.
    pub(super) async fn jpeg_with_metadata(
        &self,
        size: Size,
        quality: u8,
        backdrop: [u8; 3],
    ) -> Result<Vec<u8>, Refusal> {
        self.ask(Order::Jpeg { size, quality, backdrop }).await
    }

    /// All of the picture held, as a JPEG.
    pub(crate) async fn print(&self) -> Result<Vec<u8>, Refusal> {
        // A JPEG is opaque, so it need not wait for a backdrop to be chosen.
        let backdrop = if self.format == Format::Jpeg { [0; 3] } else { self.sample().await?.1 };
        self.jpeg(self.size, QUALITY, backdrop).await
    }

    pub(crate) async fn webp(&self, size: Size, quality: u8) -> Result<Vec<u8>, Refusal> {
        self.ask(Order::Webp { size, quality }).await
    }

    async fn ask(&self, order: Order) -> Result<Vec<u8>, Refusal> {
        self.worker.ask(&order, &JsValue::UNDEFINED).await.map_err(|error| refusal(&error, self.format))
    }
}

/// The file to play, its content and its header. For a raw photo, they are those of its preview.
async fn read(file: &Blob) -> Result<(Blob, Uint8Array, Header), Refusal> {
    let content = bytes::read(file).await.ok_or(Refusal::Unreadable)?;
    match Header::read(&mut ArrayReader::buffered(&content)) {
        Err(Refusal::Raw) => {}
        header => return Ok((file.clone(), content, header?)),
    }
    let raw::Preview { opening, rest } =
        raw::preview(&mut ArrayReader::buffered(&content)).ok_or(Refusal::Raw)?;
    let file =
        joined(&Uint8Array::from(opening.as_slice()), &content.subarray(rest.start as u32, rest.end as u32))?;
    let content = bytes::read(&file).await.ok_or(Refusal::Unreadable)?;
    let header = Header::read(&mut ArrayReader::buffered(&content))?;
    Ok((file, content, header))
}

fn joined(first: &JsValue, second: &JsValue) -> Result<Blob, Refusal> {
    Blob::new_with_blob_sequence(&Array::of2(first, second)).map_err(|_| Refusal::Unreadable)
}

fn refusal(error: &WorkerError, format: Format) -> Refusal {
    match error {
        WorkerError::Unavailable => Refusal::DecoderUnavailable(format),
        WorkerError::Crashed => Refusal::DecoderCrashed(format),
        WorkerError::Declined(word) if word == "garbled" => Refusal::Garbled(format),
        WorkerError::Declined(word) if word == "damaged" => Refusal::Damaged(format),
        WorkerError::Declined(_) => Refusal::Unsupported(format),
    }
}

/// For formats that only the browser reads, there is no decoder to be unavailable.
fn browser_refusal(error: &WorkerError, format: Format) -> Refusal {
    if *error == WorkerError::Unavailable { Refusal::Unsupported(format) } else { refusal(error, format) }
}

/// Reads a JavaScript array piece by piece, so that a large file is never copied into wasm memory.
struct ArrayReader<'a> {
    array: &'a Uint8Array,
    position: u64,
}

impl<'a> ArrayReader<'a> {
    fn buffered(array: &'a Uint8Array) -> BufReader<Self> {
        BufReader::new(Self { array, position: 0 })
    }
}

impl Read for ArrayReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = u64::from(self.array.length());
        let start = self.position.min(length);
        let count = (length - start).min(buffer.len() as u64);
        self.array.subarray(start as u32, (start + count) as u32).copy_to(&mut buffer[..count as usize]);
        self.position += count;
        Ok(count as usize)
    }
}

impl Seek for ArrayReader<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => u64::from(self.array.length()).checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
