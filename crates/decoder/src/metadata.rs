//! Takes EXIF, and with it any location, out of a JPEG. Safari adds some even to a canvas's.

/// Leaves out the application segments for EXIF, XMP and IPTC, and comments.
pub fn strip(jpeg: &[u8]) -> Vec<u8> {
    let (start, mut rest) = jpeg.split_at(jpeg.len().min(2));
    let mut stripped = start.to_vec();
    while let &[0xff, marker, high, low, ..] = rest
        && marker != 0xda
        && let Some((segment, after)) =
            rest.split_at_checked(2 + usize::from(u16::from_be_bytes([high, low])))
    {
        if !matches!(marker, 0xe1 | 0xed | 0xfe) {
            stripped.extend_from_slice(segment);
        }
        rest = after;
    }
    stripped.extend_from_slice(rest);
    stripped
}

#[cfg(test)]
mod tests {
    use super::*;
    use tessera_game::testing::fixture;

    #[test]
    fn exif_goes_and_the_picture_stays() {
        assert_eq!(strip(&fixture("exif-1.jpg")), fixture("no-extension"));
    }
}
