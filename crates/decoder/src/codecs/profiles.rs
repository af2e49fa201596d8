//! From the colours of an ICC profile to sRGB. A profile that cannot be used gives `None`: slightly
//! wrong colours are better than no picture.

use std::sync::Arc;

use image::RgbaImage;
use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};

fn transform(profile: &ColorProfile, from: Layout, to: Layout) -> Option<Arc<Transform8BitExecutor>> {
    profile.create_transform_8bit(from, &ColorProfile::new_srgb(), to, TransformOptions::default()).ok()
}

/// For a picture in RGB or grey.
pub fn to_srgb(picture: &RgbaImage, profile: &[u8]) -> Option<RgbaImage> {
    let profile = ColorProfile::new_from_slice(profile).ok()?;
    let mut converted = picture.clone();
    match profile.color_space {
        DataColorSpace::Rgb => {
            transform(&profile, Layout::Rgba, Layout::Rgba)?.transform(picture, &mut converted).ok()?;
        }
        DataColorSpace::Gray if picture.pixels().all(|pixel| pixel.0[..3] == [pixel[0]; 3]) => {
            let greys: Vec<u8> = picture.pixels().flat_map(|pixel| [pixel[0], pixel[3]]).collect();
            transform(&profile, Layout::GrayAlpha, Layout::Rgba)?.transform(&greys, &mut converted).ok()?;
        }
        _ => return None,
    }
    Some(converted)
}

/// A CMYK profile. It is applied while decoding, since RGB cannot hold four inks for later.
pub struct Press(Arc<Transform8BitExecutor>);

impl Press {
    pub fn new(profile: &[u8]) -> Option<Self> {
        let profile = ColorProfile::new_from_slice(profile).ok()?;
        if profile.color_space != DataColorSpace::Cmyk {
            return None;
        }
        // `moxcms` names any four channels RGBA.
        transform(&profile, Layout::Rgba, Layout::Rgb).map(Self)
    }

    pub fn colours(&self, inks: &[[u8; 4]]) -> Option<Vec<[u8; 3]>> {
        let mut colours = vec![[0; 3]; inks.len()];
        self.0.transform(inks.as_flattened(), colours.as_flattened_mut()).ok()?;
        Some(colours)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use moxcms::{LutDataType, LutStore, LutType, LutWarehouse, Matrix3d, ProfileClass};
    use tiff::encoder::TiffEncoder;
    use tiff::encoder::colortype::{CMYK8, CMYKA8, ColorType, Gray8, RGB8};
    use tiff::tags::Tag;

    use super::*;
    use crate::codecs::Decoder;
    use crate::orders::Order;
    use crate::{Crop, Size};

    /// How a TIFF of one colour is shown.
    fn shown<C: ColorType<Inner = u8>>(samples: &[u8], profile: &[u8]) -> [u8; 4] {
        let mut file = Cursor::new(Vec::new());
        let mut encoder = TiffEncoder::new(&mut file).unwrap();
        let mut picture = encoder.new_image::<C>(4, 4).unwrap();
        picture.encoder().write_tag(Tag::IccProfile, profile).unwrap();
        picture.write_data(&samples.repeat(16)).unwrap();
        let mut decoder = Decoder::default();
        decoder.answer(Order::Open, file.into_inner()).unwrap();
        decoder.answer(Order::Frame(Crop::centred(Size::square(4)).frame()), Vec::new()).unwrap();
        decoder.picture[(2, 2)].0
    }

    fn assert_near(shown: [u8; 4], expected: [u8; 4]) {
        assert!(shown.iter().zip(expected).all(|(level, other)| level.abs_diff(other) <= 4), "{shown:?}");
    }

    /// Its cyan is sRGB's 0, 158, 224, and any other ink is black.
    fn press() -> Vec<u8> {
        let lab = |lightness: f32, a: f32, b: f32| {
            [lightness * 652.8, (a + 128.0) * 256.0, (b + 128.0) * 256.0].map(|value| value as u16)
        };
        let mut corners = [lab(0.0, 0.0, 0.0); 16];
        corners[0] = lab(100.0, 0.0, 0.0);
        corners[0b1000] = lab(60.8, -18.3, -43.5);
        let table = LutDataType {
            num_input_channels: 4,
            num_output_channels: 3,
            num_clut_grid_points: 2,
            matrix: Matrix3d::IDENTITY,
            num_input_table_entries: 2,
            num_output_table_entries: 2,
            input_table: LutStore::Store16([0, u16::MAX].repeat(4)),
            clut_table: LutStore::Store16(corners.concat()),
            output_table: LutStore::Store16([0, u16::MAX].repeat(3)),
            lut_type: LutType::Lut16,
        };
        let mut profile = ColorProfile::default();
        profile.profile_class = ProfileClass::OutputDevice;
        profile.color_space = DataColorSpace::Cmyk;
        profile.pcs = DataColorSpace::Lab;
        profile.lut_a_to_b_perceptual = Some(LutWarehouse::Lut(table));
        profile.encode().unwrap()
    }

    #[test]
    fn inks_look_as_their_profile_says() {
        assert_near(shown::<CMYK8>(&[255, 0, 0, 0], &press()), [0, 158, 224, 255]);
        assert_near(shown::<CMYKA8>(&[255, 0, 0, 0, 99], &press()), [0, 158, 224, 99]);
        assert_near(shown::<CMYK8>(&[0; 4], &press()), [255; 4]);
    }

    #[test]
    fn so_do_greys_and_wide_colours() {
        let linear = ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
        assert_near(shown::<Gray8>(&[128], &linear), [188, 188, 188, 255]);
        let wide = ColorProfile::new_display_p3().encode().unwrap();
        assert_near(shown::<RGB8>(&[200, 80, 80], &wide), [216, 69, 75, 255]);
    }

    #[test]
    fn a_damaged_profile_or_one_for_other_channels_is_ignored() {
        assert_eq!(shown::<CMYK8>(&[255, 0, 0, 0], &press()[..150]), [0, 255, 255, 255]);
        assert_eq!(shown::<RGB8>(&[200, 80, 80], &press()), [200, 80, 80, 255]);
        let grey = ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
        assert_eq!(shown::<RGB8>(&[200, 80, 80], &grey), [200, 80, 80, 255]);
    }
}
