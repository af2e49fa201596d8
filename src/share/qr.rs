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

/// The modules on a side, for each version that [`encode`] can give.
pub fn sides() -> impl Iterator<Item = usize> {
    (21..=MAX_MODULES).step_by(4)
}

/// The text of a code, given whether the module in each column and row is dark.
pub fn decode(side: usize, is_dark: impl Fn(usize, usize) -> bool) -> Option<String> {
    rqrr::Grid::new(rqrr::SimpleGrid::from_func(side, is_dark)).decode().ok().map(|(_, text)| text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_text_that_fits_reads_back() {
        let text = "x".repeat(644);
        let modules = encode(&text).unwrap();
        assert_eq!(decode(MAX_MODULES, |col, row| modules[row][col]), Some(text.clone()));
        assert_eq!(encode(&(text + "x")), None);
    }
}
