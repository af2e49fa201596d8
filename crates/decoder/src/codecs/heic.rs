//! HEIC. `heifer`'s own conversion to sRGB undoes the curve of a video camera, which makes a photo
//! lighter than other viewers show it, so this takes the stored values and names their profile.

use heifer::heifer_hevc_dec::nal::NalUnit;
use heifer::heifer_hevc_dec::params::ParameterSets;
use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
use heifer::heifer_isobmff::{HeifFile, ItemId};
use image::RgbaImage;
use moxcms::{CicpColorPrimaries, CicpProfile, ColorProfile, MatrixCoefficients, TransferCharacteristics};

use super::{Decoded, Failure};

pub fn decode(file: &[u8], max_pixels: u64) -> Result<Decoded, Failure> {
    let options = heifer::Options { max_threads: 1, max_pixels };
    let picture = heifer::decode_rgba8(file, &options).map_err(|error| match error {
        heifer::Error::Unsupported(_) => Failure::Unsupported,
        _ => Failure::Damaged,
    })?;
    let picture = RgbaImage::from_raw(picture.width, picture.height, picture.data).ok_or(Failure::Damaged)?;
    // HEIF's own transforms turn the picture; its EXIF orientation only repeats them.
    Ok((picture.into(), None, profile(file)))
}

/// Returns whether the file decodes.
pub fn bare_heic(file: &[u8]) -> bool {
    heifer::decode_rgba8(file, &heifer::Options { max_threads: 1, max_pixels: 0 }).is_ok()
}

/// `None` where the values are shown as they are.
fn profile(file: &[u8]) -> Option<Vec<u8>> {
    let file = HeifFile::parse(file).ok()?;
    if let Some(icc) = file.icc_profile(file.primary_id).ok()? {
        return Some(icc.to_vec());
    }
    // A grid may leave its colours to its tiles.
    let (primaries, transfer) = code_points(&file, file.primary_id)
        .or_else(|| code_points(&file, *file.referenced_items(file.primary_id, b"dimg").first()?))?;
    let transfer_characteristics = match transfer {
        // HDR has no conversion to sRGB, and its own values make a fair picture.
        16 | 18 => return None,
        4 | 5 | 8 => TransferCharacteristics::try_from(transfer as u8).ok()?,
        _ if primaries <= 2 => return None,
        _ => TransferCharacteristics::Srgb,
    };
    let cicp = CicpProfile {
        color_primaries: CicpColorPrimaries::try_from(u8::try_from(primaries).ok()?).ok()?,
        transfer_characteristics,
        matrix_coefficients: MatrixCoefficients::Identity,
        full_range: true,
    };
    ColorProfile::new_from_cicp(cicp).encode().ok()
}

/// The primaries and the transfer curve as H.273 numbers them, from the container or else the stream.
fn code_points(file: &HeifFile, item: ItemId) -> Option<(u16, u16)> {
    let declared = file.item_properties(item).ok()?.find_map(|property| match property {
        Property::Color(ColorInfo::Nclx { primaries, transfer, .. }) => Some((*primaries, *transfer)),
        _ => None,
    });
    declared.or_else(|| {
        let mut sets = ParameterSets::default();
        for unit in &file.hevc_config(item).ok()??.nal_units {
            sets.add(&NalUnit::parse(unit).ok()?).ok()?;
        }
        let usability = sets.sps.iter().flatten().find_map(|set| set.vui.as_ref())?;
        Some((usability.colour_primaries.into(), usability.transfer_characteristics.into()))
    })
}
