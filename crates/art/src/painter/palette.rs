//! The colours of each mood. `words/titles.rs` names the moods in this order.

use super::{Colour, Random};
use crate::MOODS;

pub(crate) struct Palette {
    /// From the zenith to the horizon.
    pub sky: [Colour; 3],
    /// From far to near.
    pub land: [Colour; 3],
    pub blooms: [Colour; 4],
    pub leaf: Colour,
    pub sea: Colour,
    pub sun: Colour,
    pub ink: Colour,
}

/// The fields of a palette, up to its sun.
#[rustfmt::skip]
const CODES: [[u32; 13]; MOODS] = [
    [0x3d5a8a, 0xe59a9a, 0xfde3b0, 0xb79bb5, 0x5f7d8c, 0x1f3a44, 0xe8505b, 0xf7b267, 0xfbe7d0, 0x9660ad, 0x3f7d62, 0x2f7391, 0xfff1c9],
    [0x0b1738, 0x23407a, 0x7fadd1, 0x5678a8, 0x27477a, 0x0b1a33, 0xf2e9d0, 0x7fb0ed, 0xc27fd6, 0xf0c75e, 0x2a7a78, 0x17498a, 0xfdf6dc],
    [0x3f7585, 0xe3b97a, 0xf8e2b0, 0xd9a05b, 0xb0522d, 0x47221c, 0xc9342a, 0xef8a24, 0xf4c542, 0x8a2c50, 0x6b7a2e, 0x27707a, 0xfff0c0],
    [0x4a9bd4, 0xb5e0e6, 0xfdeedb, 0xa9d3a0, 0x56a36c, 0x1d5240, 0xf07fa8, 0xfff4e0, 0xffd24f, 0x9a70d0, 0x4c9a52, 0x2b93ad, 0xfff3b8],
    [0x36507a, 0xa5b9d1, 0xf7ded3, 0xb9c9de, 0x6484a8, 0x1b2c44, 0xc22f3e, 0xf6f2ea, 0x6fa9d6, 0xd9a441, 0x356b60, 0x2e5f8c, 0xfff1dd],
    [0x2b1b54, 0xb5427a, 0xfcaa62, 0xa85a86, 0x58306e, 0x1d1433, 0xff6b4a, 0xffc15e, 0xe84a8a, 0x7469de, 0x2f7068, 0x3a3d94, 0xffe3a1],
    [0x1766b5, 0x5cc0e0, 0xfff0bd, 0xc9cb6a, 0x4f9a50, 0x14503f, 0xe5322d, 0xffc421, 0xfff6e0, 0x3567d6, 0x2f8a4a, 0x0f7fae, 0xffe680],
    [0x2f5560, 0x8fb9ae, 0xeef0d6, 0x9cc0ad, 0x3f8577, 0x0f3336, 0xf0805f, 0xf5e6c4, 0x6a7fd1, 0xe2b13c, 0x2c805e, 0x1f7078, 0xfdf5d7],
    [0x1a8296, 0x9fd6c8, 0xfbe4b8, 0xeab676, 0xcf6a3f, 0x5e2a2a, 0xd9482b, 0xf2b134, 0x1c9c9c, 0xf7ead0, 0x5c8a58, 0x138a96, 0xfff2c2],
    [0x1c2540, 0x5b6a88, 0xf0cb78, 0x97997c, 0x4a655b, 0x151f24, 0xf0b429, 0xd1573a, 0xe9e2cf, 0x4d8cc4, 0x4a7a53, 0x285a70, 0xffe9ad],
    [0x2f3274, 0x8d7cc9, 0xf9cfd0, 0x9d8fd0, 0x4f539e, 0x191c47, 0xffc96b, 0xf07fb0, 0x58c2c6, 0xf6eefc, 0x3b8084, 0x3552a3, 0xfff0dc],
    [0x33101f, 0xa8302a, 0xf8ae4c, 0xc2562e, 0x6e2429, 0x200d16, 0xffd166, 0xf2622e, 0x2a9d8f, 0xfbe9c6, 0x5c7832, 0x1d6068, 0xffe7a8],
];

pub(crate) const PAPER: Colour = Colour::hex(0xf4ead2);
pub(crate) const GOLD: Colour = Colour::hex(0xe6b84f);

impl Palette {
    pub fn of_mood(mood: usize, random: &mut Random) -> Self {
        let [zenith, sky, horizon, far, middle, near, a, b, c, d, leaf, sea, sun] =
            CODES[mood].map(|code| Colour::hex(code).varied(random, 0.03));
        let mut blooms = [a, b, c, d];
        blooms.rotate_left(random.below(4));
        Self {
            sky: [zenith, sky, horizon],
            land: [far, middle, near],
            blooms,
            leaf,
            sea,
            sun,
            ink: near.lit(0.5),
        }
    }

    /// The bloom that stands out best from water, and the next best.
    pub fn warmest(&self) -> [Colour; 2] {
        let warmth = |at: usize| self.blooms[at].rgb[0] - self.blooms[at].rgb[1].max(self.blooms[at].rgb[2]);
        let warmer = |best: usize, at: usize| if warmth(at) > warmth(best) { at } else { best };
        let first = (0..4).fold(0, warmer);
        let second = (0..4).filter(|&at| at != first).fold((first + 1) % 4, warmer);
        [self.blooms[first], self.blooms[second]]
    }
}
