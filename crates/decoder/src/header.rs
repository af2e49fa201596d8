//! Judges a file by its content, before anything decodes it.

mod foreign;

pub mod raw;

use std::io::{BufRead, Read, Seek};

use imagesize::{Compression, ImageType};

use super::Size;

pub const MAX_BYTES: u64 = 100 * 1024 * 1024;
pub const MAX_PIXELS: u64 = 250_000_000;

/// How far into a file an SVG's root element is looked for; editors put long comments before it.
const OPENING_BYTES: u64 = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Avif,
    Bmp,
    Gif,
    Heic,
    Jpeg,
    Jxl,
    Png,
    Svg,
    Tiff,
    Webp,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Avif => "AVIF",
            Self::Bmp => "BMP",
            Self::Gif => "GIF",
            Self::Heic => "HEIC",
            Self::Jpeg => "JPEG",
            Self::Jxl => "JPEG XL",
            Self::Png => "PNG",
            Self::Svg => "SVG",
            Self::Tiff => "TIFF",
            Self::Webp => "WebP",
        }
    }

    /// The most pixels that the game's own decoder takes on, or `None` if it lacks the format.
    /// It holds the whole picture in memory, at up to eight bytes a pixel, or some twenty for JPEG XL.
    pub fn decoder_limit(self) -> Option<u64> {
        match self {
            Self::Avif | Self::Svg => None,
            Self::Jxl => Some(52_000_000),
            _ => Some(120_000_000),
        }
    }
}

/// Why a file gives no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    Unreadable,
    NotAPicture,
    Pdf,
    /// A raw photo, of which only a large preview can be played.
    Raw,
    /// The name of a known format that cannot be played.
    OtherFormat(&'static str),
    TooManyBytes(u64),
    TooManyPixels {
        size: Size,
        limit: u64,
    },
    /// The browser cannot show it, and it is past [`Format::decoder_limit`].
    TooLargeToDecode {
        size: Size,
        limit: u64,
    },
    Damaged(Format),
    /// This browser cannot show the format, or this kind of it, and the decoder cannot either.
    Unsupported(Format),
    DecoderUnavailable(Format),
    DecoderCrashed(Format),
    /// Only the browser can draw it, and a privacy setting spoils what it draws.
    Garbled(Format),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub format: Format,
    /// As stored, before any turn. `None` for a drawing, and where the header is too odd to tell.
    pub size: Option<Size>,
}

impl Header {
    pub fn check_length(bytes: u64) -> Result<(), Refusal> {
        match bytes {
            0 => Err(Refusal::Empty),
            1..=MAX_BYTES => Ok(()),
            _ => Err(Refusal::TooManyBytes(bytes)),
        }
    }

    pub fn read(file: &mut (impl BufRead + Seek)) -> Result<Self, Refusal> {
        let mut opening = Vec::new();
        file.take(OPENING_BYTES).read_to_end(&mut opening).map_err(|_| Refusal::Unreadable)?;
        if raw::is_raw(&opening, file) {
            return Err(Refusal::Raw);
        }
        let format = recognise(&opening)?;
        let size = match format {
            Format::Svg => None,
            Format::Bmp => bmp_size(&opening),
            Format::Jpeg => {
                Some(file.rewind().ok().and_then(|()| jpeg_frame(file)).ok_or(Refusal::Damaged(format))?.1)
            }
            _ => file.rewind().ok().and_then(|()| imagesize::reader_size(file).ok()).map(|size| Size {
                width: size.width.try_into().unwrap_or(u32::MAX),
                height: size.height.try_into().unwrap_or(u32::MAX),
            }),
        };
        // HEIF keeps its sizes in boxes that writers order and nest in many ways; its decoders have limits too.
        if size
            .map_or(!matches!(format, Format::Svg | Format::Heic | Format::Avif), |size| size.pixels() == 0)
        {
            return Err(Refusal::Damaged(format));
        }
        let header = Self { format, size };
        header.check_pixels(MAX_PIXELS).map(|()| header)
    }

    pub fn check_pixels(self, limit: u64) -> Result<(), Refusal> {
        match self.size {
            Some(size) if size.pixels() > limit => Err(Refusal::TooManyPixels { size, limit }),
            _ => Ok(()),
        }
    }

    /// For a JPEG too large to hold whole, the size that it is held at, even to be cropped.
    pub fn reduced(self) -> Option<Size> {
        let size = self.size?;
        let limit = self.format.decoder_limit()?;
        // At a quarter of each side, even `MAX_PIXELS` fit a canvas.
        (self.format == Format::Jpeg && size.pixels() > limit)
            .then_some(Size { width: size.width.div_ceil(4), height: size.height.div_ceil(4) })
    }

    /// Whether the decoder has room for the picture.
    pub fn check_decodable(self) -> Result<(), Refusal> {
        match (self.reduced().or(self.size), self.format.decoder_limit()) {
            (Some(size), Some(limit)) if size.pixels() > limit => {
                Err(Refusal::TooLargeToDecode { size, limit })
            }
            _ => Ok(()),
        }
    }
}

fn recognise(opening: &[u8]) -> Result<Format, Refusal> {
    // First, because `imagesize` takes a video for HEIF.
    if let Some(name) = foreign::name(opening) {
        return Err(Refusal::OtherFormat(name));
    }
    match imagesize::image_type(opening) {
        // Two letters are a weak signature, so the length of the next header must be a known one.
        Ok(ImageType::Bmp)
            if matches!(opening.get(14..18), Some([12 | 16 | 40 | 52 | 56 | 64 | 108 | 124, 0, 0, 0])) =>
        {
            Ok(Format::Bmp)
        }
        Ok(ImageType::Gif) => Ok(Format::Gif),
        Ok(ImageType::Heif(Compression::Av1)) => Ok(Format::Avif),
        Ok(ImageType::Heif(_)) => Ok(if contains(opening, b"av1C") { Format::Avif } else { Format::Heic }),
        Ok(ImageType::Jpeg) => Ok(Format::Jpeg),
        Ok(ImageType::Jxl) => Ok(Format::Jxl),
        Ok(ImageType::Png) => Ok(Format::Png),
        Ok(ImageType::Tiff) => Ok(Format::Tiff),
        Ok(ImageType::Webp) => Ok(Format::Webp),
        _ if opening.starts_with(b"%PDF") => Err(Refusal::Pdf),
        _ if is_svg(opening) => Ok(Format::Svg),
        _ => Err(Refusal::NotAPicture),
    }
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

fn is_svg(opening: &[u8]) -> bool {
    // Keeping only visible ASCII reads UTF-8 and UTF-16, with or without a byte order mark, alike.
    let text: Vec<u8> =
        opening.iter().filter(|byte| byte.is_ascii_graphic()).map(u8::to_ascii_lowercase).collect();
    let is_page = text.starts_with(b"<!doctypehtml") || text.starts_with(b"<html");
    text.starts_with(b"<") && !is_page && (contains(&text, b"<svg") || contains(&text, b":svg"))
}

/// `imagesize` misreads the old 12-byte header, and the negative height of a top-down file.
fn bmp_size(opening: &[u8]) -> Option<Size> {
    let short = |at: usize| Some(u16::from_le_bytes(*opening.get(at..)?.first_chunk()?).into());
    let long = |at: usize| Some(i32::from_le_bytes(*opening.get(at..)?.first_chunk()?).unsigned_abs());
    let (width, height) = if long(14)? == 12 { (short(18)?, short(20)?) } else { (long(18)?, long(22)?) };
    Some(Size { width, height })
}

fn next<const N: usize>(file: &mut impl Read) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).ok().map(|()| bytes)
}

/// The marker and size of the next JPEG frame.
/// `imagesize` gives up on padding between segments, which some cameras write and decoders skip.
fn jpeg_frame(file: &mut (impl BufRead + Seek)) -> Option<(u8, Size)> {
    loop {
        file.skip_until(0xff).ok()?;
        let [marker] = std::iter::repeat_with(|| next(file)).find(|&byte| byte != Some([0xff]))??;
        match marker {
            0x00 | 0x01 | 0xd0..=0xd8 => {}
            0xd9 | 0xda => return None,
            0xc0..=0xcf if !matches!(marker, 0xc4 | 0xc8 | 0xcc) => {
                let [_, _, _, h1, h0, w1, w0] = next(file)?;
                let side = |high, low| u16::from_be_bytes([high, low]).into();
                return Some((marker, Size { width: side(w1, w0), height: side(h1, h0) }));
            }
            _ => {
                let length = u16::from_be_bytes(next(file)?).checked_sub(2)?;
                file.seek_relative(length.into()).ok()?;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use proptest::prelude::*;

    use super::*;
    use tessera_game::testing::{any_damage, fixture, seeded};

    fn read(bytes: &[u8]) -> Result<Header, Refusal> {
        Header::read(&mut Cursor::new(bytes))
    }

    const CARDS: [(&str, Format); 10] = [
        ("card.avif", Format::Avif),
        ("card.bmp", Format::Bmp),
        ("card.gif", Format::Gif),
        ("card.heic", Format::Heic),
        ("progressive.jpg", Format::Jpeg),
        ("card.jxl", Format::Jxl),
        ("png-inside.jpg", Format::Png),
        ("drawing.svg", Format::Svg),
        ("scan.tiff", Format::Tiff),
        ("card.webp", Format::Webp),
    ];

    #[test]
    fn formats_are_known_by_their_content() {
        for (name, format) in CARDS {
            let header = read(&fixture(name)).unwrap();
            assert_eq!(header.format, format);
            assert_eq!(header.size.map(Size::aspect), (format != Format::Svg).then_some(1.5), "{name}");
        }
    }

    #[test]
    fn refusals_name_their_cause() {
        assert_eq!(Header::check_length(0), Err(Refusal::Empty));
        assert_eq!(Header::check_length(MAX_BYTES + 1), Err(Refusal::TooManyBytes(MAX_BYTES + 1)));
        assert_eq!(read(&fixture("document.pdf")), Err(Refusal::Pdf));
        assert_eq!(read(&fixture("header-only.jpg")), Err(Refusal::Damaged(Format::Jpeg)));
        assert_eq!(read(b"BMW owners' club: minutes of the meeting"), Err(Refusal::NotAPicture));
        assert_eq!(read(b"<!DOCTYPE html><svg></svg>"), Err(Refusal::NotAPicture));
        let too_large = Refusal::TooManyPixels { size: Size::square(30_000), limit: MAX_PIXELS };
        assert_eq!(read(&fixture("900-megapixels.png")), Err(too_large));
    }

    #[test]
    fn a_format_that_cannot_be_played_is_named() {
        let named = Refusal::OtherFormat;
        for (opening, refusal) in [
            (b"8BPS\0\x01".as_slice(), named("PSD")),
            (b"\0\0\0\x0cjP  \r\n\x87\n", named("JPEG 2000")),
            (b"\0\0\x01\0\x02\0", named("ICO")),
            (b"v/1\x01", named("EXR")),
            (b"\0\0\x02\0\0\0\0\0\0\0\0\0\x40\0\x40\0\x18", named("TGA")),
            (b"\0\0\0\x18ftypmp42", named("MP4")),
            (b"\0\0\0\x14ftypqt  ", named("QuickTime")),
            (b"\0\0\0\x18ftypcrx ", Refusal::Raw),
            (b"FUJIFILMCCD-RAW ", Refusal::Raw),
        ] {
            assert_eq!(read(&[opening, &[0; 32]].concat()), Err(refusal));
        }
    }

    #[test]
    fn of_200_megapixels_only_a_jpeg_fits_the_decoder() {
        let size = Size { width: 16_320, height: 12_240 };
        let photo = |format| Header { format, size: Some(size) };
        assert_eq!(photo(Format::Jpeg).reduced(), Some(Size { width: 4080, height: 3060 }));
        assert_eq!(photo(Format::Jpeg).check_decodable(), Ok(()));
        for format in [Format::Heic, Format::Tiff, Format::Jxl] {
            let limit = format.decoder_limit().unwrap();
            assert_eq!(photo(format).check_decodable(), Err(Refusal::TooLargeToDecode { size, limit }));
        }
    }

    #[test]
    fn a_jpeg_may_have_padding_and_megabytes_of_metadata() {
        let jpeg = fixture("exif-1.jpg");
        let metadata =
            [[0xff, 0xe2, 0xff, 0xff].as_slice(), &[0xff, 0xc0].repeat(32_766), &[0]].concat().repeat(40);
        let padded = [&jpeg[..2], &metadata, &[0, 7, 0xff, 0xff], &jpeg[2..]].concat();
        assert_eq!(read(&padded).unwrap().size, Some(Size { width: 600, height: 400 }));
    }

    #[test]
    fn a_bmp_may_be_stored_top_down() {
        let mut bmp = fixture("card.bmp");
        bmp[22..26].copy_from_slice(&(-200i32).to_le_bytes());
        assert_eq!(read(&bmp).unwrap().size, Some(Size { width: 300, height: 200 }));
    }

    #[test]
    fn an_svg_may_be_utf_16_behind_a_comment() {
        let text = "\u{feff}<?xml version='1.0'?>\r\n<!-- by hand -->\r\n<svg/>";
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&bytes).unwrap().format, Format::Svg);
    }

    fn any_file() -> impl Strategy<Value = Vec<u8>> {
        let openings: Vec<Vec<u8>> =
            CARDS.iter().map(|(name, _)| fixture(name).into_iter().take(500).collect()).collect();
        prop_oneof![1 => any::<Vec<u8>>(), 9 => prop::sample::select(openings).prop_flat_map(any_damage)]
    }

    proptest! {
        #![proptest_config(seeded(5000))]

        #[test]
        fn no_file_panics_or_slips_past_the_limit(bytes in any_file()) {
            if let Ok(Header { size: Some(size), .. }) = read(&bytes) {
                prop_assert!((1..=MAX_PIXELS).contains(&size.pixels()));
            }
        }
    }
}
