//! JPEG. `image` can neither decode to a fraction of the size nor tell when data is missing, so this
//! asks its codec directly.

use image::RgbImage;
use image::metadata::Orientation;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::{Decoded, Failure};
use crate::Size;

const END: [u8; 2] = [0xff, 0xd9];

/// The smallest scale that leaves `least` of a picture of this size, and the pixels that it leaves.
fn scale(size: Size, least: Size) -> (Option<JpegScale>, u64) {
    [(8, JpegScale::Eighth), (4, JpegScale::Quarter), (2, JpegScale::Half)]
        .into_iter()
        .find(|&(part, _)| size.width.div_ceil(part) >= least.width)
        .map_or((None, size.pixels()), |(part, scale)| (Some(scale), size.pixels() / u64::from(part * part)))
}

pub fn decode(mut file: Vec<u8>, size: Size, least: Size, max_pixels: u64) -> Result<Decoded, Failure> {
    let (scale, pixels) = scale(size, least);
    if pixels > max_pixels {
        return Err(Failure::Unsupported);
    }
    file.extend(missing_end(&file)?);
    let mut decoder = decoder(&file, scale, false);
    let rgb = decoder.decode().map_err(|_| Failure::Damaged)?;
    let (width, height) = decoder.output_dimensions().ok_or(Failure::Damaged)?;
    let picture = RgbImage::from_raw(width as u32, height as u32, rgb).ok_or(Failure::Unsupported)?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    Ok((picture.into(), orientation, decoder.icc_profile()))
}

/// The end marker if the file lacks only that, and nothing if it is whole.
pub(crate) fn missing_end(file: &[u8]) -> Result<&'static [u8], Failure> {
    if has_end(file) {
        return Ok(&[]);
    }
    // A scan that is not finished would take an end marker for zeros. It stumbles on a run of ones,
    // which no Huffman code is.
    let ended = [file.strip_suffix(&[0xff]).unwrap_or(file), &[0xff, 0].repeat(8), &END].concat();
    let mut decoder = decoder(&ended, Some(JpegScale::Eighth), true);
    decoder.decode().map_err(|_| Failure::Damaged)?;
    // A progressive file may also have been cut between its scans.
    let components = decoder.info().map_or(0, |info| usize::from(info.components));
    if finished_coefficients(file) >= 64 * components { Ok(&END) } else { Err(Failure::Damaged) }
}

/// How many coefficients the scans give to their last bit, leaving out those of a thumbnail.
fn finished_coefficients(jpeg: &[u8]) -> usize {
    let start = jpeg.windows(2).rposition(|marker| marker == END).unwrap_or(0);
    let count = |at: usize| {
        let components = scan_components(&jpeg[at..])?;
        let &[first, last, bits] = jpeg.get(at + 5 + 2 * components..)?.first_chunk()?;
        (bits % 16 == 0).then_some(components * (usize::from(last.checked_sub(first)?) + 1))
    };
    (start..jpeg.len()).filter_map(count).sum()
}

/// `None` unless a scan starts here.
fn scan_components(bytes: &[u8]) -> Option<usize> {
    let &[0xff, 0xda, 0, length, components @ 1..=4, ..] = bytes else { return None };
    (length == 6 + 2 * components).then_some(components.into())
}

fn decoder(file: &[u8], scale: Option<JpegScale>, strict: bool) -> JpegDecoder<ZCursor<&[u8]>> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    JpegDecoder::new_with_options(ZCursor::new(file), options.set_strict_mode(strict).jpeg_set_scale(scale))
}

/// Markers cannot occur inside a scan, so the file is whole if the last scan to start is followed by an end.
fn has_end(jpeg: &[u8]) -> bool {
    let last_scan = jpeg.windows(5).rposition(|bytes| scan_components(bytes).is_some()).unwrap_or(0);
    jpeg[last_scan..].windows(2).any(|marker| marker == END)
}
