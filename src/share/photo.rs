//! An own photo on its way into a link, and out of a poster.

use web_sys::Blob;

use super::layout::{self, FOOTER, Layout};
use super::screenshot::{self, Place};
use super::{Link, Source};
use crate::browser::bytes;
use crate::picture::{BuiltIn, Credit, Picture, PictureWorker, Pixels, Refusal, Size};

/// Longer sides to try, in pixels.
const SIDES: [u32; 12] = [1600, 1400, 1200, 1050, 920, 800, 700, 610, 530, 440, 320, 200];
/// Below this, a smaller picture looks better than a coarser one: see `docs/performance.md`.
const LEAST_QUALITY: u8 = 30;
const MOST_QUALITY: u8 = 92;
/// A phone's screenshot is searched at its own size.
const SCREENSHOT_SIDE: u32 = 3200;

/// The largest file of the picture that is no longer than `max_bytes`, at the best quality that fits.
/// It is a WebP where the browser writes those, and otherwise a JPEG.
pub async fn shrink(jpeg: &Blob, max_bytes: usize) -> Result<Vec<u8>, Refusal> {
    let worker = PictureWorker::open(jpeg).await?;
    let has_webp = worker.webp(Size::square(1), 0).await.is_ok();
    let encode = async |size, quality| {
        if has_webp { worker.webp(size, quality).await } else { worker.jpeg(size, quality, [0; 3]).await }
    };
    let mut best = Vec::new();
    for size in SIDES.map(|side| worker.size.scaled_to(side.min(worker.size.longer_side()))) {
        best = encode(size, LEAST_QUALITY).await?;
        if best.len() <= max_bytes {
            let (mut fits, mut too_good) = (LEAST_QUALITY, MOST_QUALITY + 1);
            while too_good - fits > 1 {
                let quality = fits.midpoint(too_good);
                let file = encode(size, quality).await?;
                if file.len() <= max_bytes {
                    best = file;
                    fits = quality;
                } else {
                    too_good = quality;
                }
            }
            break;
        }
    }
    // Decoders ignore it, and it keeps the link from ending in a `-` or `_`.
    if best.len() % 3 == 0 && best.last().is_some_and(|last| last % 64 >= 62) {
        best.push(0);
    }
    Ok(best)
}

pub(crate) enum Reading {
    NoPoster,
    /// Too small, blurred or cut.
    Unreadable,
    /// With the fragment of its link.
    Poster(String, Carried),
}

/// A poster's picture.
pub(crate) enum Carried {
    BuiltIn(BuiltIn),
    Own(Picture),
    /// Its link says where it is.
    Remote,
}

/// Reads a `file` that is a poster or has one in it; `picture` is that file as a picture.
/// The `expected` fragment stands in for a code that is too blurred to read.
pub(crate) async fn look_for_poster(
    file: &Blob,
    picture: &Picture,
    expected: Option<String>,
) -> Result<Reading, Refusal> {
    let Some(sample) = picture.sample() else { return Ok(Reading::NoPoster) };
    let is_whole = layout::resembles_poster(picture.size(), sample);
    if is_whole && let read @ Reading::Poster(..) = read_whole(file, expected.clone()).await? {
        return Ok(read);
    }
    let read = if screenshot::may_hold_poster(sample) {
        read_within(file, expected).await?
    } else {
        Reading::NoPoster
    };
    Ok(if is_whole && matches!(read, Reading::NoPoster) { Reading::Unreadable } else { read })
}

async fn read_whole(file: &Blob, expected: Option<String>) -> Result<Reading, Refusal> {
    let worker = PictureWorker::open(file).await?;
    let size =
        Size { width: layout::WIDTH as u32, height: (layout::WIDTH / worker.size.aspect()).round() as u32 };
    let poster = worker.pixels(size).await?;
    read(layout::read_code(&poster), expected, |layout| layout.matches(size).then_some(poster)).await
}

async fn read_within(file: &Blob, expected: Option<String>) -> Result<Reading, Refusal> {
    let worker = PictureWorker::open(file).await?;
    let size = worker.size.scaled_to(worker.size.longer_side().min(SCREENSHOT_SIDE));
    let shot = worker.pixels(size).await?;
    let Some(place) = Place::find(&shot) else { return Ok(Reading::NoPoster) };
    let code = layout::read_code(&place.cut_out(&shot, FOOTER));
    read(code, expected, |layout| Some(place.measured(&shot, layout)?.cut_out(&shot, layout.height))).await
}

/// `poster` gives all of it at its own size, if it has this layout.
async fn read(
    code: Option<String>,
    expected: Option<String>,
    poster: impl FnOnce(Layout) -> Option<Pixels>,
) -> Result<Reading, Refusal> {
    let scanned = code.and_then(|address| Some(address[address.find('#')?..].to_owned()));
    let with_link = |address: String| Some((Link::parse(&address).ok()??, address));
    let Some((link, address)) = scanned.and_then(with_link).or(expected.and_then(with_link)) else {
        return Ok(Reading::Unreadable);
    };
    let layout = match link.picture {
        Source::BuiltIn(picture) => return Ok(Reading::Poster(address, Carried::BuiltIn(picture))),
        Source::Poster(shape) => Layout::new(shape),
        Source::Remote(_) => return Ok(Reading::Poster(address, Carried::Remote)),
        Source::Photo(_) => return Ok(Reading::Unreadable),
    };
    let Some(poster) = poster(layout) else { return Ok(Reading::Unreadable) };
    let surprise = link.puzzle().filter(|_| link.challenge.surprise);
    let pixels = layout::picture_in(&poster, layout, surprise.as_ref().and_then(|puzzle| puzzle.board()));
    let file = bytes::blob(&pixels.to_bmp(), "").ok_or(Refusal::Unreadable)?;
    let picture = Picture::from_file(&file, None).await?.credited(Credit::of_line(link.credit, None));
    Ok(Reading::Poster(address, Carried::Own(picture)))
}
