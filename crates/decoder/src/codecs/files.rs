//! From a file's bytes to upright pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits};

use super::{Decoded, Decoder, Failure, heic, jpeg, jxl, tiff};
use crate::{Format, Header, Size};

/// A JPEG may come out as small as `least`, before turning.
pub fn decode(file: Vec<u8>, least: Option<Size>) -> Result<Decoder, Failure> {
    let header = Header::read(&mut Cursor::new(&file)).map_err(|_| Failure::Damaged)?;
    let max_pixels = header.format.decoder_limit().ok_or(Failure::Unsupported)?;
    let (picture, orientation, profile) = match header.format {
        Format::Heic => heic::decode(&file, max_pixels)?,
        Format::Jpeg => {
            let size = header.size.ok_or(Failure::Damaged)?;
            jpeg::decode(file, size, least.unwrap_or(size), max_pixels)?
        }
        Format::Jxl => (jxl::decode(&file, max_pixels)?, None, None),
        Format::Tiff => tiff::decode(file, max_pixels)?,
        _ => common(&file, max_pixels).map_err(|error| match error {
            ImageError::Unsupported(_) | ImageError::Limits(_) => Failure::Unsupported,
            _ => Failure::Damaged,
        })?,
    };
    let mut picture = DynamicImage::from(picture.into_rgba8());
    picture.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(Decoder { picture: picture.into_rgba8(), profile })
}

fn common(file: &[u8], max_pixels: u64) -> Result<Decoded, ImageError> {
    let mut reader = ImageReader::new(Cursor::new(file)).with_guessed_format()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(max_pixels * 8);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation().ok();
    let profile = decoder.icc_profile().ok().flatten();
    Ok((DynamicImage::from_decoder(decoder)?, orientation, profile))
}
