//! Takes EXIF, and with it any location, out of a JPEG. Safari adds some even to a canvas's.

use img_parts::Bytes;
use img_parts::jpeg::{Jpeg, markers};

/// Leaves out the application segments for EXIF, XMP and IPTC, and comments. What is no JPEG stays as it is.
pub fn strip(file: &[u8]) -> Vec<u8> {
    let Ok(mut jpeg) = Jpeg::from_bytes(Bytes::copy_from_slice(file)) else { return file.to_vec() };
    for marker in [markers::APP1, markers::APP13, markers::COM] {
        jpeg.remove_segments_by_marker(marker);
    }
    jpeg.encoder().bytes().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use tessera_game::testing::fixture;

    #[test]
    fn exif_goes_and_the_picture_stays() {
        assert_eq!(strip(&fixture("exif-1.jpg")), fixture("no-extension"));
    }

    /// A stored picture is named by its bytes, and is stripped again when it is imported.
    #[test]
    fn a_stripped_file_stays_the_same_to_the_byte() {
        for name in ["no-extension", "stored/poster-v1.jpg", "card.png", "empty.jpg"] {
            assert!(strip(&fixture(name)) == fixture(name), "{name}");
        }
    }
}
