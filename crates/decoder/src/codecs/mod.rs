//! The game's own codecs. They answer the same orders as the browser's, in `assets/js/scaler.js`.

mod files;
mod heic;
mod jpeg;
mod jxl;
mod profiles;
mod tiff;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, ExtendedColorType, RgbaImage};

pub use heic::bare_heic;

use super::orders::{Frame, Order};
use super::{Size, backdrop};
use profiles::to_srgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Damaged,
    Unsupported,
}

impl Failure {
    /// As the page's `PictureWorker` reads it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Damaged => "damaged",
            Self::Unsupported => "unreadable",
        }
    }
}

/// The pixels as stored, how to turn them, and their ICC profile.
type Decoded = (DynamicImage, Option<Orientation>, Option<Vec<u8>>);

#[derive(Default)]
pub struct Decoder {
    picture: RgbaImage,
    /// An ICC profile that is yet to be applied. That waits until the picture is small.
    profile: Option<Vec<u8>>,
}

impl Decoder {
    pub fn answer(&mut self, order: Order, payload: Vec<u8>) -> Result<Vec<u8>, Failure> {
        match order {
            Order::Open => self.open(payload, None),
            Order::Draft(least) | Order::Reduce(least) => self.open(payload, Some(least)),
            Order::Webp { .. } => Err(Failure::Unsupported),
            Order::Mend => jpeg::missing_end(&payload).map(Vec::from),
            Order::Frame(frame) => {
                self.frame(frame);
                Ok(Vec::new())
            }
            Order::Pixels(size) => Ok(scaled(&self.picture, size).into_raw()),
            Order::Jpeg { size, quality, backdrop } => {
                let rgb: Vec<_> = scaled(&self.picture, size)
                    .pixels()
                    .map(|pixel| backdrop::flatten(&pixel.0, backdrop))
                    .collect();
                let mut jpeg = Vec::new();
                JpegEncoder::new_with_quality(&mut jpeg, quality)
                    .encode(rgb.as_flattened(), size.width, size.height, ExtendedColorType::Rgb8)
                    .map_err(|_| Failure::Unsupported)?;
                Ok(jpeg)
            }
        }
    }

    fn open(&mut self, file: Vec<u8>, least: Option<Size>) -> Result<Vec<u8>, Failure> {
        *self = files::decode(file, least)?;
        let (width, height) = self.picture.dimensions();
        serde_json::to_vec(&Size { width, height }).map_err(|_| Failure::Damaged)
    }

    fn frame(&mut self, Frame { area, turns, size }: Frame) {
        if (area.width, area.height) != self.picture.dimensions() {
            self.picture =
                imageops::crop_imm(&self.picture, area.x, area.y, area.width, area.height).to_image();
        }
        self.picture = scaled(&self.picture, size.turned(turns));
        for _ in 0..turns {
            self.picture = imageops::rotate90(&self.picture);
        }
        if let Some(converted) = self.profile.take().and_then(|profile| to_srgb(&self.picture, &profile)) {
            self.picture = converted;
        }
    }
}

fn scaled(picture: &RgbaImage, Size { width, height }: Size) -> RgbaImage {
    if (width, height) == picture.dimensions() {
        picture.clone()
    } else if width * 3 <= picture.width() * 2 && height * 3 <= picture.height() * 2 {
        // Averaging blocks is several times faster than a filter, and as good for a long step down.
        imageops::thumbnail(picture, width, height)
    } else {
        imageops::resize(picture, width, height, FilterType::Triangle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Crop;
    use tessera_game::testing::fixture;

    fn open(file: Vec<u8>, crop: fn(Size) -> Crop) -> Result<Decoder, Failure> {
        let mut decoder = Decoder::default();
        let size = serde_json::from_slice(&decoder.answer(Order::Open, file)?).unwrap();
        decoder.answer(Order::Frame(crop(size).frame()), Vec::new())?;
        Ok(decoder)
    }

    /// The colours of the four quarters, which are "RGBY" on an upright test card.
    fn quarters(decoder: &Decoder) -> String {
        let name = |&image::Rgba([r, g, b, _])| match (r > 140, g > 130, b > 130) {
            (true, false, false) => 'R',
            (false, true, false) => 'G',
            (false, false, true) => 'B',
            (true, true, false) => 'Y',
            _ => '?',
        };
        scaled(&decoder.picture, Size::square(2)).pixels().map(name).collect()
    }

    #[test]
    fn every_card_comes_out_upright() {
        let turned = (1..=8).map(|orientation| format!("exif-{orientation}.jpg"));
        let kinds = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/kinds"))
            .unwrap()
            .map(|file| format!("kinds/{}", file.unwrap().file_name().display()));
        let others = "progressive.jpg cmyk.jpg card.png deep-interlaced.png animated.gif card.webp card.bmp scan.tiff card.heic card.jxl grey.jpg";
        for name in turned.chain(kinds).chain(others.split(' ').map(String::from)) {
            let decoder =
                open(fixture(&name), Crop::centred).unwrap_or_else(|failure| panic!("{name}: {failure:?}"));
            assert_eq!(decoder.picture.dimensions(), (600, 400), "{name}");
            if name.contains("grey") {
                let lightness = scaled(&decoder.picture, Size::square(2));
                assert!(
                    lightness[(1, 1)][0] > lightness[(0, 1)][0].saturating_add(60),
                    "{name}: yellow is lighter than blue"
                );
            } else {
                assert_eq!(quarters(&decoder), "RGBY", "{name}");
            }
        }
    }

    #[test]
    fn a_tiff_may_have_tiles_in_planes() {
        assert_eq!(quarters(&open(fixture("tiled-planar.tiff"), Crop::centred).unwrap()), "RGBY");
    }

    #[test]
    fn a_heic_with_a_video_curve_keeps_its_lightness() {
        let grey = open(fixture("grey-bt709.heic"), Crop::centred).unwrap().picture[(9, 9)];
        assert!(grey.0[..3].iter().all(|level| level.abs_diff(128) <= 1), "{grey:?}");
    }

    #[test]
    fn a_heic_keeps_its_wide_primaries() {
        let mut file = fixture("grey-bt709.heic");
        let colour = file.windows(4).position(|name| name == b"nclx").unwrap();
        file[colour + 5] = 12;
        let muted = RgbaImage::from_fn(2, 1, |x, _| image::Rgba([[200, 80, 80, 255], [128; 4]][x as usize]));
        let shown = to_srgb(&muted, &files::decode(file, None).unwrap().profile.unwrap()).unwrap();
        assert!(shown[(0, 0)][0] > 210 && shown[(1, 0)][0].abs_diff(128) <= 1, "{shown:?}");
    }

    #[test]
    fn a_jpeg_may_lack_its_end_marker_but_no_more() {
        for name in ["exif-6.jpg", "progressive.jpg", "cmyk.jpg", "grey.jpg"] {
            let file = fixture(name);
            let without = |bytes: usize| file[..file.len() - bytes].to_vec();
            let picture = |bytes| open(without(bytes), Crop::centred).map(|decoder| decoder.picture);
            assert!(picture(1) == picture(0) && picture(2) == picture(0), "{name}");
            let mend = |bytes| Decoder::default().answer(Order::Mend, without(bytes));
            assert_eq!((mend(0), mend(2)), (Ok(vec![]), Ok(vec![0xff, 0xd9])), "{name}");
            for bytes in (40..file.len()).step_by(997) {
                assert_eq!(mend(bytes), Err(Failure::Damaged), "{name} without {bytes}");
            }
        }
    }

    #[test]
    fn a_jpeg_is_decoded_to_a_fraction() {
        for name in ["exif-3.jpg", "progressive.jpg", "cmyk.jpg"] {
            let mut decoder = Decoder::default();
            decoder.answer(Order::Reduce(Size { width: 150, height: 100 }), fixture(name)).unwrap();
            assert_eq!(
                (decoder.picture.dimensions(), quarters(&decoder)),
                ((150, 100), "RGBY".into()),
                "{name}"
            );
        }
    }

    #[test]
    fn a_frame_turns_clockwise() {
        assert_eq!(
            quarters(&open(fixture("card.png"), |size| Crop::centred(size).turned()).unwrap()),
            "BRYG"
        );
    }

    #[test]
    fn a_file_cut_in_half_is_refused() {
        for name in [
            "exif-1.jpg",
            "card.png",
            "card.gif",
            "card.webp",
            "card.bmp",
            "scan.tiff",
            "card.heic",
            "card.jxl",
        ] {
            let file = fixture(name);
            assert_eq!(
                open(file[..file.len() / 2].into(), Crop::centred).err(),
                Some(Failure::Damaged),
                "{name}"
            );
        }
    }
}
