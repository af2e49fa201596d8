//! TIFF, as scanners and editors write it. `image` lacks palettes, YCbCr, grey with alpha and
//! several depths, so this asks the `tiff` crate for the samples and colours them itself.

use std::io::Cursor;

use image::RgbaImage;
use image::metadata::Orientation;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::profiles::Press;
use super::{Decoded, Failure};

impl From<TiffError> for Failure {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::UnsupportedError(_) | TiffError::LimitsExceeded => Self::Unsupported,
            _ => Self::Damaged,
        }
    }
}

pub fn decode(mut file: Vec<u8>, max_pixels: u64) -> Result<Decoded, Failure> {
    let has_palette = relabel_palette_as_grey(&mut file).is_some();
    let mut limits = Limits::default();
    limits.decoding_buffer_size = max_pixels as usize * 8;
    let mut decoder = Decoder::new(Cursor::new(file))?.with_limits(limits);
    let (width, height) = decoder.dimensions()?;
    let colour = decoder.colortype()?;
    let palette =
        if has_palette { to_eight_bits(&decoder.get_tag_u16_vec(Tag::ColorMap)?) } else { Vec::new() };
    let orientation =
        decoder.find_tag_unsigned(Tag::Orientation).ok().flatten().and_then(Orientation::from_exif);
    let profile = decoder.get_tag_u8_vec(Tag::IccProfile).ok();
    let has_inks = matches!(colour, ColorType::CMYK(_) | ColorType::CMYKA(_));
    let press = profile.as_deref().filter(|_| has_inks).and_then(Press::new);

    let planes = decoder.image_buffer_layout()?.planes.min(colour.num_samples().into()) as u32;
    let (chunk_width, chunk_height) = decoder.chunk_dimensions();
    let across = width.div_ceil(chunk_width.max(1));
    let chunks = across * height.div_ceil(chunk_height.max(1));
    let mut picture = RgbaImage::new(width, height);
    // Strip by strip or tile by tile: reading all at once, the crate overruns the lowest tiles of later planes.
    for chunk in 0..chunks {
        let read = |plane| Samples::read(&mut decoder, plane * chunks + chunk, colour, planes);
        let samples = (0..planes).map(read).collect::<Result<Vec<_>, _>>()?;
        let (left, top) = (chunk % across * chunk_width, chunk / across * chunk_height);
        let columns = 0..chunk_width.min(width - left);
        for y in 0..chunk_height.min(height - top) {
            let sample = |x: u32, channel| {
                let (plane, channel) = if planes > 1 { (channel, 0) } else { (0, channel) };
                samples.get(plane)?.get(x as usize, y as usize, channel)
            };
            for x in columns.clone() {
                let rgba = if has_palette {
                    from_palette(&palette, sample(x, 0), colour.bit_depth().into())
                } else {
                    to_rgba(colour, |channel| sample(x, channel))
                };
                picture[(left + x, top + y)].0 = rgba.ok_or(Failure::Unsupported)?;
            }
            if let Some(press) = &press {
                let inks_at = |x| [0, 1, 2, 3].map(|ink| sample(x, ink).unwrap_or(0));
                let inks: Vec<_> = columns.clone().map(inks_at).collect();
                for (x, rgb) in columns.clone().zip(press.colours(&inks).unwrap_or_default()) {
                    picture[(left + x, top + y)].0[..3].copy_from_slice(&rgb);
                }
            }
        }
    }
    Ok((picture.into(), orientation, profile))
}

/// One plane of a strip or tile.
struct Samples {
    data: DecodingResult,
    bits: usize,
    /// Side by side; further channels lie in further planes.
    per_pixel: usize,
    row_bytes: usize,
}

impl Samples {
    fn read(
        decoder: &mut Decoder<Cursor<Vec<u8>>>,
        chunk: u32,
        colour: ColorType,
        planes: u32,
    ) -> Result<Self, TiffError> {
        Ok(Self {
            data: decoder.read_chunk(chunk)?,
            bits: colour.bit_depth().into(),
            per_pixel: if planes > 1 { 1 } else { colour.num_samples().into() },
            row_bytes: decoder.image_chunk_buffer_layout(chunk)?.row_stride.map_or(0, usize::from),
        })
    }

    /// Scaled to eight bits.
    fn get(&self, x: usize, y: usize, channel: usize) -> Option<u8> {
        let bit = (x * self.per_pixel + channel) * self.bits;
        let byte = y * self.row_bytes + bit / 8;
        match (&self.data, self.bits) {
            (DecodingResult::U8(data), 8) => data.get(byte).copied(),
            (DecodingResult::U8(data), 1 | 2 | 4) => {
                let most = (1 << self.bits) - 1;
                Some((data.get(byte)? >> (8 - self.bits - bit % 8) & most) * (255 / most))
            }
            (DecodingResult::U16(data), 16) => Some((data.get(byte / 2)? >> 8) as u8),
            (DecodingResult::F32(data), _) => Some((data.get(byte / 4)? * 255.0) as u8),
            _ => None,
        }
    }
}

fn to_rgba(colour: ColorType, sample: impl Fn(usize) -> Option<u8>) -> Option<[u8; 4]> {
    let first = sample(0)?;
    Some(match colour {
        ColorType::Gray(_) => [first, first, first, 255],
        ColorType::GrayA(_) | ColorType::Multiband { num_samples: 2, .. } => {
            [first, first, first, sample(1)?]
        }
        ColorType::RGB(_) => [first, sample(1)?, sample(2)?, 255],
        ColorType::RGBA(_) => [first, sample(1)?, sample(2)?, sample(3)?],
        ColorType::CMYK(_) | ColorType::CMYKA(_) => {
            let white = u16::from(255 - sample(3)?);
            let light = |ink: u8| (u16::from(255 - ink) * white / 255) as u8;
            let alpha = if let ColorType::CMYKA(_) = colour { sample(4)? } else { 255 };
            [light(first), light(sample(1)?), light(sample(2)?), alpha]
        }
        ColorType::YCbCr(_) => {
            let (luma, blue, red) =
                (f32::from(first), f32::from(sample(1)?) - 128.0, f32::from(sample(2)?) - 128.0);
            [
                (luma + 1.402 * red) as u8,
                (luma - 0.344 * blue - 0.714 * red) as u8,
                (luma + 1.772 * blue) as u8,
                255,
            ]
        }
        _ => return None,
    })
}

/// A colour map should run to 65535, but some scanners write one that runs to 255.
fn to_eight_bits(palette: &[u16]) -> Vec<u8> {
    let shift = if palette.iter().all(|&level| level <= 255) { 0 } else { 8 };
    palette.iter().map(|level| (level >> shift) as u8).collect()
}

/// A colour map lists all reds, then all greens, then all blues.
fn from_palette(palette: &[u8], grey: Option<u8>, bits: usize) -> Option<[u8; 4]> {
    let index = usize::from(grey?) >> 8usize.checked_sub(bits)?;
    let channel = |channel: usize| palette.get(channel * palette.len() / 3 + index).copied();
    Some([channel(0)?, channel(1)?, channel(2)?, 255])
}

/// The `tiff` crate refuses palettes, but reads their indices well enough if told they are greys.
/// `None` if the first picture has no palette.
fn relabel_palette_as_grey(file: &mut [u8]) -> Option<()> {
    let big_endian = file.starts_with(b"MM");
    let number = |file: &[u8], at: usize, length: usize| {
        let bytes = file.get(at..)?.get(..length)?.iter();
        let append = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        Some(if big_endian { bytes.fold(0, append) } else { bytes.rev().fold(0, append) })
    };
    let directory = number(file, 4, 4).filter(|_| number(file, 2, 2) == Some(42))?;
    let is_palette =
        |&entry: &usize| (number(file, entry, 2), number(file, entry + 8, 2)) == (Some(262), Some(3));
    let entry = (0..number(file, directory, 2)?).map(|index| directory + 2 + index * 12).find(is_palette)?;
    file[entry + 8 + usize::from(big_endian)] = 1;
    Some(())
}
