//! Raw photos. Their sensor data is not decoded, but most hold a JPEG that the camera made of it.

use std::io::{BufRead, Cursor, Read, Seek, SeekFrom};
use std::ops::Range;

use super::{jpeg_frame, next};

/// A preview with a shorter long side would have to be scaled up.
const LEAST_SIDE: u32 = 600;
/// Directories may point at each other in a ring.
const MAX_DIRECTORIES: usize = 16;
const MAX_ENTRIES: u32 = 512;
/// How far into a file, and how many, previews are looked for where no directory lists them.
const SEARCHED_BYTES: u64 = 4 * 1024 * 1024;
const MAX_FOUND: usize = 8;

/// Canon, Fujifilm, Olympus, Panasonic, Minolta and Sigma, and where each signature lies.
const SIGNATURES: [(usize, &[u8]); 10] = [
    (4, b"ftypcrx "),
    (6, b"HEAPCCDR"),
    (0, b"II*\0\x10\0\0\0CR"),
    (0, b"FUJIFILMCCD-RAW"),
    (0, b"IIRO\x08"),
    (0, b"IIRS\x08"),
    (0, b"MMOR\0"),
    (0, b"IIU\0"),
    (0, b"\0MRM"),
    (0, b"FOVb"),
];

const WIDTH: u32 = 256;
const HEIGHT: u32 = 257;
const COMPRESSION: u32 = 259;
const PHOTOMETRIC: u32 = 262;
const STRIP: u32 = 273;
const ORIENTATION: u32 = 274;
const SUB_DIRECTORIES: u32 = 330;
const JPEG: u32 = 513;
const PANASONIC_JPEG: u32 = 46;
const DNG_VERSION: u32 = 50706;

/// The tags of one picture in a TIFF, each with its only value or the place of its values.
struct Directory(Vec<(u32, u32)>);

impl Directory {
    fn get(&self, tag: u32) -> Option<u32> {
        self.0.iter().find(|entry| entry.0 == tag).map(|entry| entry.1)
    }

    /// By its colour filter array or linear values, or by Sony's, Nikon's or Pentax's compression.
    fn is_sensor_data(&self) -> bool {
        matches!(self.get(PHOTOMETRIC), Some(32803 | 34892))
            || matches!(self.get(COMPRESSION), Some(32767 | 34713 | 65535))
    }

    fn is_large_plain_rgb(&self) -> bool {
        (self.get(PHOTOMETRIC), self.get(COMPRESSION)) == (Some(2), Some(1))
            && self.get(WIDTH).max(self.get(HEIGHT)) >= Some(LEAST_SIDE)
    }
}

fn has_signature(opening: &[u8]) -> bool {
    SIGNATURES.iter().any(|&(at, signature)| opening.get(at..at + signature.len()) == Some(signature))
}

/// Whether this is a raw photo that cannot be played as a TIFF, by its first picture.
pub(super) fn is_raw(opening: &[u8], file: &mut (impl BufRead + Seek)) -> bool {
    if has_signature(opening) {
        return true;
    }
    let directories = directories(file);
    directories.iter().any(|directory| directory.is_sensor_data() || directory.get(DNG_VERSION).is_some())
        && !directories.first().is_some_and(Directory::is_large_plain_rgb)
}

/// A JPEG file, made of `opening` and then the `rest` of the raw file.
pub struct Preview {
    pub opening: Vec<u8>,
    pub rest: Range<u64>,
}

/// The largest JPEG in a raw photo, if it is large enough.
pub fn preview(file: &mut (impl BufRead + Seek)) -> Option<Preview> {
    let directories = directories(file);
    let fujifilm = at(file, 84).map(u32::from_be_bytes).filter(|_| at(file, 0) == Some(*b"FUJIFILM"));
    let listed = directories
        .iter()
        .filter(|directory| !directory.is_sensor_data())
        .flat_map(|directory| [JPEG, STRIP, PANASONIC_JPEG].map(|tag| directory.get(tag)))
        .chain([fujifilm])
        .flatten()
        .map(u64::from);
    let (start, orientation) = match largest_jpeg(file, listed) {
        Some(start) => (start, orientation(&directories)),
        None => search(file)?,
    };
    let mut opening = vec![0xff, 0xd8];
    // A preview lies as the sensor did, and only the raw file tells how the camera was held.
    if let Some(orientation @ 2..=8) = orientation {
        opening.extend(b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0");
        opening.extend([orientation as u8, 0, 0, 0, 0, 0, 0]);
    }
    // Decoders stop at the JPEG's end marker, so its length is not needed.
    Some(Preview { opening, rest: start + 2..file.seek(SeekFrom::End(0)).ok()? })
}

fn largest_jpeg(file: &mut (impl BufRead + Seek), starts: impl Iterator<Item = u64>) -> Option<u64> {
    let pixels_and_start = |start| {
        at(file, start).filter(|&marker| marker == [0xff, 0xd8])?;
        // Later frame markers are for lossless JPEG, in which sensor data is kept.
        let (0xc0..=0xc2, size) = jpeg_frame(file)? else { return None };
        (size.longer_side() >= LEAST_SIDE).then_some((size.pixels(), start))
    };
    starts.filter_map(pixels_and_start).max().map(|(_, start)| start)
}

fn orientation(directories: &[Directory]) -> Option<u32> {
    directories.first()?.get(ORIENTATION)
}

/// The start and orientation of a preview that only its maker's own structures point to, as in a CR3 or
/// an ORF. Those differ from camera to camera, but the JPEG comes before the sensor data.
fn search(file: &mut (impl BufRead + Seek)) -> Option<(u64, Option<u32>)> {
    let mut opening = Vec::new();
    file.rewind().ok()?;
    file.take(SEARCHED_BYTES).read_to_end(&mut opening).ok()?;
    if !has_signature(&opening) {
        return None;
    }
    let found = (0..opening.len()).filter(|&at| starts_a_jpeg(&opening[at..])).take(MAX_FOUND);
    let start = largest_jpeg(file, found.map(|at| at as u64))?;
    // A CR3 keeps its main directory in a box of this name.
    let tiff =
        opening.windows(4).take(start as usize).position(|name| name == b"CMT1").map_or(0, |at| at + 4);
    Some((start, orientation(&directories(&mut Cursor::new(&opening[tiff..])))))
}

/// Sensor data has a start marker now and then, but hardly with a whole segment and another marker after it.
fn starts_a_jpeg(bytes: &[u8]) -> bool {
    let &[0xff, 0xd8, 0xff, 0xc0 | 0xc4 | 0xdb | 0xe0..=0xe2, high, low, ..] = bytes else { return false };
    let following = 4 + usize::from(u16::from_be_bytes([high, low]));
    matches!(bytes.get(following..), Some([0xff, 0xc0..=0xfe, ..]))
}

fn at<const N: usize>(file: &mut (impl BufRead + Seek), place: u64) -> Option<[u8; N]> {
    file.seek(SeekFrom::Start(place)).ok()?;
    next(file)
}

/// As many as can be read, the main one first. The `tiff` crate refuses a file whose first picture it
/// cannot decode, and EXIF readers skip the sub-directories where previews lie.
fn directories(file: &mut (impl BufRead + Seek)) -> Vec<Directory> {
    let big_endian = match at(file, 0).as_ref() {
        Some(b"MM\0*" | b"MMOR") => true,
        Some(b"II*\0" | b"IIU\0" | b"IIRO" | b"IIRS") => false,
        _ => return Vec::new(),
    };
    let number = |bytes: &[u8]| {
        let append = |number: u32, &byte: &u8| number << 8 | u32::from(byte);
        if big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rev().fold(0, append) }
    };
    let long = |file: &mut _, place: u64| at::<4>(file, place).map(|bytes| number(&bytes));
    let mut places = Vec::from_iter(long(file, 4));
    let mut directories = Vec::new();
    while directories.len() < MAX_DIRECTORIES
        && let Some(place) = places.pop()
    {
        let Some(count) = at::<2>(file, place.into()).filter(|_| place != 0) else { continue };
        let entries: Vec<[u8; 12]> = (0..number(&count).min(MAX_ENTRIES)).map_while(|_| next(file)).collect();
        places.extend(next::<4>(file).map(|following| number(&following)));
        let mut tags = Vec::new();
        for entry in entries {
            let tag = number(&entry[..2]);
            let is_short = number(&entry[2..4]) == 3;
            let count = number(&entry[4..8]);
            let value = number(if is_short { &entry[8..10] } else { &entry[8..] });
            match (tag, count) {
                (SUB_DIRECTORIES, 1) => places.push(value),
                (SUB_DIRECTORIES, 2..=8) => places.extend(
                    (0..count).filter_map(|index| long(file, u64::from(value) + u64::from(index) * 4)),
                ),
                _ => tags.push((tag, value)),
            }
        }
        directories.push(Directory(tags));
    }
    directories
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Header, Refusal};
    use tessera_game::testing::{any_damage, fixture, seeded};

    /// As Nikon lays it out: a thumbnail first, then the preview and the sensor data below it.
    fn raw(jpeg: &[u8], orientation: u32) -> Vec<u8> {
        let mut file = b"II*\0\x08\0\0\0".to_vec();
        let main = [(WIDTH, 160), (ORIENTATION, orientation), (SUB_DIRECTORIES, 50)];
        for (tags, following) in [(main.as_slice(), 0u32), (&[(JPEG, 86)], 68), (&[(PHOTOMETRIC, 32803)], 0)]
        {
            file.extend((tags.len() as u16).to_le_bytes());
            file.extend(
                tags.iter().flat_map(|&(tag, value)| [tag | 4 << 16, 1, value]).flat_map(u32::to_le_bytes),
            );
            file.extend(following.to_le_bytes());
        }
        [&file, jpeg].concat()
    }

    /// A directory with one tag.
    fn held(signature: &[u8], orientation: u8) -> Vec<u8> {
        [signature, b"\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation], &[0; 7]].concat()
    }

    /// Canon's boxes, with a thumbnail before the preview and a stray start marker in the sensor data.
    fn cr3(jpeg: &[u8], orientation: u8) -> Vec<u8> {
        let boxed = |name: &[u8], parts: &[&[u8]]| {
            let content = parts.concat();
            [&(content.len() as u32 + 8).to_be_bytes(), name, &content].concat()
        };
        let frame = |side| [0xff, 0xd8, 0xff, 0xc0, 0, 8, 8, side, 120, side, 160, 0, 0xff, 0xd9];
        let directory = boxed(b"CMT1", &[&held(b"II*\0", orientation)]);
        let thumbnail = boxed(b"THMB", &[&[0; 16], &frame(0)]);
        [
            boxed(b"ftyp", &[b"crx \0\0\0\x01crx isom"]),
            boxed(b"moov", &[&boxed(b"uuid", &[&[0; 16], &directory, &thumbnail])]),
            boxed(b"uuid", &[&[0; 24], &boxed(b"PRVW", &[&[0; 16], jpeg])]),
            boxed(b"mdat", &[&frame(99)[..12], &[7; 40]]),
        ]
        .concat()
    }

    fn extracted(file: &[u8]) -> Option<Vec<u8>> {
        let Preview { opening, rest } = preview(&mut Cursor::new(file))?;
        Some([&opening, &file[rest.start as usize..rest.end as usize]].concat())
    }

    #[test]
    fn a_raw_photo_gives_its_large_preview_and_never_its_thumbnail() {
        let jpeg = fixture("no-extension");
        let fujifilm = [b"FUJIFILMCCD-RAW".as_slice(), &[0; 72], &[88], &jpeg].concat();
        for (file, preview) in
            [(raw(&jpeg, 1), Some(&jpeg)), (fujifilm, Some(&jpeg)), (fixture("raw-with-thumbnail.dng"), None)]
        {
            assert_eq!(Header::read(&mut Cursor::new(&file)), Err(Refusal::Raw));
            assert_eq!(extracted(&file).as_ref(), preview);
        }
    }

    #[test]
    fn a_preview_that_no_directory_lists_is_found() {
        let jpeg = fixture("no-extension");
        for file in [cr3(&jpeg, 1), [held(b"IIRO", 1), jpeg.clone()].concat()] {
            assert_eq!(Header::read(&mut Cursor::new(&file)), Err(Refusal::Raw));
            assert!(extracted(&file).unwrap().starts_with(&jpeg));
        }
        assert_eq!(extracted(&cr3(&[], 1)), None);
    }

    #[test]
    fn a_small_or_lossless_jpeg_is_no_preview() {
        let jpeg = |marker, width| [0xff, 0xd8, 0xff, marker, 0, 17, 8, 0, 120, width, 0];
        assert!(extracted(&raw(&jpeg(0xc0, 4), 1)).is_some());
        assert_eq!(extracted(&raw(&jpeg(0xc0, 1), 1)), None);
        assert_eq!(extracted(&raw(&jpeg(0xc3, 4), 1)), None);
    }

    #[cfg(feature = "codecs")]
    #[test]
    fn a_preview_is_turned_as_the_camera_was_held() {
        use crate::{codecs::Decoder, orders::Order};
        let jpeg = fixture("no-extension");
        for file in [raw(&jpeg, 6), cr3(&jpeg, 6), [held(b"IIRO", 8), jpeg].concat()] {
            let size = Decoder::default().answer(Order::Open, extracted(&file).unwrap());
            assert_eq!(size.unwrap(), br#"{"width":400,"height":600}"#);
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn no_raw_photo_panics(file in any_damage(raw(&fixture("no-extension")[..200], 6))) {
            extracted(&file);
        }

        #[test]
        fn no_cr3_panics(file in any_damage(cr3(&fixture("no-extension")[..200], 6))) {
            extracted(&file);
        }
    }
}
