//! QR codes.

use fast_qr::{ECL, QRBuilder};

/// Version 17. On a poster shrunk to 720 px, each module of it is still three pixels wide.
pub const MAX_MODULES: usize = 85;
/// Modules of white that a reader needs on each side.
pub const QUIET_ZONE: usize = 4;

/// The dark modules, row by row; `None` if the text is too long for a code that scans.
pub fn encode(text: &str) -> Option<Vec<Vec<bool>>> {
    let fitting =
        |level| QRBuilder::new(text).ecl(level).build().ok().filter(|code| code.size <= MAX_MODULES);
    let code = fitting(ECL::M).or_else(|| fitting(ECL::L))?;
    Some((0..code.size).map(|row| code[row].iter().map(|module| module.value()).collect()).collect())
}

/// The text of the first code found in a grey picture.
pub fn decode(width: usize, height: usize, grey: impl FnMut(usize, usize) -> u8) -> Option<String> {
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, height, grey);
    picture.detect_grids().iter().find_map(|grid| grid.decode().ok()).map(|(_, text)| text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_text_that_fits_reads_back() {
        let text = "x".repeat(644);
        let modules = encode(&text).unwrap();
        let is_dark = |x: usize, y: usize| {
            modules.get((y / 3).checked_sub(QUIET_ZONE)?)?.get((x / 3).checked_sub(QUIET_ZONE)?).copied()
        };
        let side = (MAX_MODULES + 2 * QUIET_ZONE) * 3;
        assert_eq!(
            decode(side, side, |x, y| if is_dark(x, y) == Some(true) { 0 } else { 255 }),
            Some(text.clone())
        );
        assert_eq!(encode(&(text + "x")), None);
    }
}
