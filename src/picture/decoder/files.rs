//! From a file's bytes to upright pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbaImage};

use super::{Decoder, Failure, Stored, scans};
use crate::picture::{Format, Header};

pub fn decode(file: Vec<u8>) -> Result<Decoder, Failure> {
    let header = Header::read(&mut Cursor::new(&file)).map_err(|_| Failure::Damaged)?;
    let max_pixels = header.format.decoder_limit().ok_or(Failure::Unsupported)?;
    let (picture, orientation, profile) = match header.format {
        // HEIF's own transforms turn the picture; its EXIF orientation only repeats them.
        Format::Heic => (heic(&file, max_pixels)?.into(), None, None),
        Format::Tiff => scans::decode(file, max_pixels)?,
        Format::Jpeg if is_cut_short(&file) => return Err(Failure::Damaged),
        _ => common(&file, max_pixels).map_err(|error| match error {
            ImageError::Unsupported(_) | ImageError::Limits(_) => Failure::Unsupported,
            _ => Failure::Damaged,
        })?,
    };
    let mut picture = DynamicImage::from(picture.into_rgba8());
    picture.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(Decoder { picture: picture.into_rgba8(), profile })
}

fn common(file: &[u8], max_pixels: u64) -> Result<Stored, ImageError> {
    let mut reader = ImageReader::new(Cursor::new(file)).with_guessed_format()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(max_pixels * 8);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (orientation, profile) = (decoder.orientation().ok(), decoder.icc_profile().ok().flatten());
    Ok((DynamicImage::from_decoder(decoder)?, orientation, profile))
}

/// The JPEG decoder would fill in the missing part with grey. Markers cannot occur inside a scan, so
/// the file is whole if the last scan to start is followed by an end.
fn is_cut_short(jpeg: &[u8]) -> bool {
    let starts_scan = |bytes: &[u8]| {
        matches!(bytes, [0xff, 0xda, 0, 8, 1, ..] | [0xff, 0xda, 0, 12, 3, ..] | [0xff, 0xda, 0, 14, 4, ..])
    };
    let last_scan = jpeg.windows(5).rposition(starts_scan).unwrap_or(0);
    !jpeg[last_scan..].windows(2).any(|marker| marker == [0xff, 0xd9])
}

fn heic(file: &[u8], max_pixels: u64) -> Result<RgbaImage, Failure> {
    let options = heifer::Options { max_threads: 1, max_pixels };
    let decoded = match heifer::decode_srgb_rgba8(file, &options) {
        // HDR and odd profiles have no conversion to sRGB, and their own values make a fair picture.
        Err(heifer::Error::Unsupported(_)) => heifer::decode_rgba8(file, &options),
        decoded => decoded,
    };
    let picture = decoded.map_err(|error| match error {
        heifer::Error::Unsupported(_) => Failure::Unsupported,
        _ => Failure::Damaged,
    })?;
    RgbaImage::from_raw(picture.width, picture.height, picture.data).ok_or(Failure::Damaged)
}

/// Returns whether the file decodes.
pub fn bare_heic(file: &[u8]) -> bool {
    heifer::decode_rgba8(file, &heifer::Options { max_threads: 1, max_pixels: 0 }).is_ok()
}
