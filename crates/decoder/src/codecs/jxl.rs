//! JPEG XL.

use image::{DynamicImage, ImageBuffer};
use jxl_oxide::{AllocTracker, EnumColourEncoding, JxlImage, Moxcms, RenderingIntent};

use super::Failure;

/// The codec keeps several planes of floats, and layers may be larger than the picture.
const MAX_BYTES: usize = 1536 * 1024 * 1024;

/// The first frame, upright and in sRGB.
pub fn decode(file: &[u8], max_pixels: u64) -> Result<DynamicImage, Failure> {
    let builder = JxlImage::builder().alloc_tracker(AllocTracker::with_limit(MAX_BYTES));
    let mut image = builder.read(file).map_err(|_| Failure::Damaged)?;
    if image.num_loaded_keyframes() == 0 {
        return Err(Failure::Damaged);
    }
    if u64::from(image.width()) * u64::from(image.height()) > max_pixels {
        return Err(Failure::Unsupported);
    }
    let is_grey = image.pixel_format().is_grayscale();
    let encoding = if is_grey { EnumColourEncoding::gray_srgb } else { EnumColourEncoding::srgb };
    image.set_cms(Moxcms);
    image.request_color_encoding(encoding(RenderingIntent::Relative));
    let frame = image.render_frame(0).map_err(|_| Failure::Unsupported)?;
    let mut stream = frame.stream();
    let width = stream.width();
    let height = stream.height();
    let channels = stream.channels();
    let mut samples = vec![0u8; width as usize * height as usize * channels as usize];
    stream.write_to_buffer(&mut samples);
    match channels {
        1 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLuma8),
        2 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLumaA8),
        3 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgb8),
        4 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgba8),
        _ => None,
    }
    .ok_or(Failure::Unsupported)
}
