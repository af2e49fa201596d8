//! The colour behind a transparent picture.

const PAPER: [u8; 3] = [244, 240, 232];
const SLATE: [u8; 3] = [38, 42, 54];
/// For art with both black and white parts, either of which the others would swallow.
const STEEL: [u8; 3] = [118, 138, 164];
/// Closer than this in every channel, a pixel is lost against the backdrop.
const VISIBLE_DIFFERENCE: u8 = 64;

/// The first backdrop that hides little of the picture, or else the one that hides least.
pub fn choose(rgba: &[u8]) -> [u8; 3] {
    if rgba.chunks_exact(4).all(|pixel| pixel[3] == 255) {
        return PAPER;
    }
    // Every seventh pixel is plenty, and does not fall in step with the rows.
    let ink = || rgba.chunks_exact(4).step_by(7).filter(|pixel| pixel[3] >= 32);
    let hidden_by = |backdrop: &[u8; 3]| {
        ink().filter(|pixel| (0..3).all(|c| pixel[c].abs_diff(backdrop[c]) < VISIBLE_DIFFERENCE)).count()
    };
    let little = ink().count() / 20;
    [PAPER, SLATE, STEEL].into_iter().min_by_key(|backdrop| hidden_by(backdrop).max(little)).unwrap_or(PAPER)
}

/// One RGBA pixel laid over the backdrop.
pub fn flatten(pixel: &[u8], backdrop: [u8; 3]) -> [u8; 3] {
    if let [red, green, blue, 255] = *pixel {
        return [red, green, blue];
    }
    let alpha = u32::from(pixel[3]);
    let mix = |c: usize| ((u32::from(pixel[c]) * alpha + u32::from(backdrop[c]) * (255 - alpha)) / 255) as u8;
    [mix(0), mix(1), mix(2)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_backdrop_contrasts_with_the_art() {
        let clear = [0; 4];
        let black = [0, 0, 0, 255];
        let white = [255; 4];
        let choice = |pixels: [[u8; 4]; 3]| choose(&pixels.concat().repeat(100));
        assert_eq!(choice([clear, clear, black]), PAPER);
        assert_eq!(choice([clear, clear, white]), SLATE);
        assert_eq!(choice([clear, black, white]), STEEL);
    }
}
