//! An own photo on its way into a link, and out of a poster.

use web_sys::Blob;

use super::layout::{self, Layout};
use super::{Link, Source};
use crate::browser::bytes;
use crate::picture::{Darkroom, Picture, Refusal, Size};

/// Longer sides to try, in pixels.
const SIDES: [u32; 9] = [1400, 1100, 900, 760, 640, 540, 440, 320, 200];
/// Below this, a smaller picture looks better than a coarser one.
const LEAST_QUALITY: u8 = 50;
const MOST_QUALITY: u8 = 92;

/// The largest JPEG of the picture that is no longer than `max_bytes`, at the best quality that fits.
pub async fn shrink(jpeg: &Blob, max_bytes: usize) -> Result<Vec<u8>, Refusal> {
    let darkroom = Darkroom::open(jpeg).await?;
    let mut best = Vec::new();
    for size in SIDES.map(|side| darkroom.size.scaled_to(side.min(darkroom.size.longer_side()))) {
        best = darkroom.jpeg(size, LEAST_QUALITY, [0; 3]).await?;
        if best.len() <= max_bytes {
            let (mut fits, mut too_good) = (LEAST_QUALITY, MOST_QUALITY + 1);
            while too_good - fits > 1 {
                let quality = fits.midpoint(too_good);
                match darkroom.jpeg(size, quality, [0; 3]).await? {
                    jpeg if jpeg.len() <= max_bytes => (best, fits) = (jpeg, quality),
                    _ => too_good = quality,
                }
            }
            break;
        }
    }
    Ok(best)
}

/// The link of a poster, and its picture unless that is a built-in one. `expected` stands in for a
/// code that is too blurred to read. `None` if the file is no poster after all.
pub async fn read_poster(
    file: &Blob,
    expected: Option<Link>,
) -> Result<Option<(Link, Option<Picture>)>, Refusal> {
    let darkroom = Darkroom::open(file).await?;
    let size =
        Size { width: layout::WIDTH as u32, height: (layout::WIDTH / darkroom.size.aspect()).round() as u32 };
    let poster = darkroom.pixels(size).await?;
    let scanned =
        layout::read_code(&poster).and_then(|address| Link::parse(&address[address.find('#')?..]).ok()?);
    let Some(link) = scanned.or(expected) else { return Ok(None) };
    let layout = match link.picture {
        Source::Poster(shape) if Layout::new(shape).matches(size) => Layout::new(shape),
        Source::BuiltIn(_) => return Ok(Some((link, None))),
        Source::Poster(_) | Source::Photo(_) => return Ok(None),
    };
    let shuffled = link.puzzle().filter(|_| link.challenge.surprise);
    let pixels = layout::extract(&poster, layout, shuffled.as_ref().map(|puzzle| puzzle.start()));
    let picture =
        Picture::from_file(&bytes::blob(&pixels.to_bmp(), "").ok_or(Refusal::Unreadable)?, None).await?;
    Ok(Some((link, Some(picture))))
}
