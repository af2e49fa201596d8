//! Names the files that are often chosen as pictures but cannot be played.

/// Where a format's signature lies, the signature, and the format's name.
const SIGNATURES: [(usize, &[u8], &str); 23] = [
    (0, b"8BPS", "PSD"),
    (0, b"\0\0\0\x0cjP  ", "JPEG 2000"),
    (0, b"\xff\x4f\xff\x51", "JPEG 2000"),
    (0, b"II\xbc", "JPEG XR"),
    (0, b"\x76\x2f\x31\x01", "EXR"),
    (0, b"#?RADIANCE", "Radiance HDR"),
    (0, b"gimp xcf", "GIMP"),
    (0, b"DDS |", "DDS"),
    (0, b"qoif", "QOI"),
    (0, b"icns\0", "ICNS"),
    (0, b"%!PS", "PostScript"),
    (0, b"\xc5\xd0\xd3\xc6", "PostScript"),
    (0, b"\x1a\x45\xdf\xa3", "WebM/MKV"),
    (8, b"AVI LIST", "AVI"),
    (4, b"ftypqt", "QuickTime"),
    (4, b"ftypiso", "MP4"),
    (4, b"ftypmp4", "MP4"),
    (4, b"ftypM4V", "MP4"),
    (4, b"ftypavc1", "MP4"),
    (4, b"ftypXAVC", "MP4"),
    (4, b"ftypdash", "MP4"),
    (4, b"ftyp3g", "3GP"),
    (0, b"PK\x03\x04", "ZIP"),
];

pub(super) fn name(opening: &[u8]) -> Option<&'static str> {
    let signed = SIGNATURES
        .iter()
        .find(|(at, signature, _)| opening.get(*at..).is_some_and(|rest| rest.starts_with(signature)));
    signed.map(|&(.., name)| name).or(match opening {
        [0, 0, 1, 0, 1..=255, 0, ..] => Some("ICO"),
        [b'P', b'1'..=b'7', b'\n' | b'\r', ..] => Some("PNM"),
        // TGA has no signature, but few kinds and depths.
        [_, 0, 2 | 3 | 10 | 11, 0, 0, 0, 0, _, _, _, _, _, _, _, _, _, 8 | 15 | 16 | 24 | 32, ..]
        | [_, 1, 1 | 9, _, _, _, _, 15 | 16 | 24 | 32, _, _, _, _, _, _, _, _, 8, ..] => Some("TGA"),
        _ => None,
    })
}
