//! Finds the tiles that a player cannot tell apart.

use super::{Size, backdrop};
use tessera_game::{Grid, Likeness, TileMode};

/// About the size of a board on screen, and divisible by most grids.
const SIDE: usize = 480;
/// Pixels are compared in squares of this side, which averages most JPEG noise away.
const PATCH: usize = 2;
/// Pixels at a tile's edge that are left out: the cut line hides them, and the next tile bleeds in.
const CUT_LINE: usize = 2;
/// Ringing from a sharp edge next door reaches further. In the rim that it touches, two patches
/// wide at most, a difference must be this many times larger to count.
const RIM_LENIENCE: u32 = 5;

/// How far two tiles may differ, in levels out of 255 of any one colour channel.
#[derive(Clone, Copy)]
struct Tolerance {
    /// In their average colour. The eye sees a step of a few levels along a tile's edge.
    overall: f32,
    /// In any one patch: a detail, or the end of a gradient.
    anywhere: u8,
}

const SAME: Tolerance = Tolerance { overall: 1.5, anywhere: 7 };
const FAINTLY_DIFFERENT: Tolerance = Tolerance { overall: 3.0, anywhere: 10 };

/// A small square copy of a picture, in RGB.
pub struct Sample(Vec<[u8; 3]>);

#[derive(Clone)]
struct TileLook {
    patches: Vec<u8>,
    average: [f32; 3],
}

impl TileLook {
    fn matches(&self, other: &Self, tolerance: Tolerance) -> bool {
        (0..3).all(|c| (self.average[c] - other.average[c]).abs() <= tolerance.overall)
            && (self.patches == other.patches
                || self.patches.iter().zip(&other.patches).all(|(a, b)| a.abs_diff(*b) <= tolerance.anywhere))
    }
}

impl Sample {
    pub const SIZE: Size = Size::square(SIDE as u32);

    /// From RGBA of [`Sample::SIZE`]. Also returns the backdrop that it chose for transparent parts.
    pub fn new(rgba: &[u8]) -> Option<(Self, [u8; 3])> {
        if rgba.len() != SIDE * SIDE * 4 {
            return None;
        }
        let backdrop = backdrop::choose(rgba);
        let pixels = rgba.chunks_exact(4).map(|pixel| backdrop::flatten(pixel, backdrop));
        Some((Self(pixels.collect()), backdrop))
    }

    /// Out of 255, at fractions of the width and height.
    pub fn lightness(&self, across: f64, down: f64) -> u8 {
        let index = |fraction: f64| ((fraction * SIDE as f64) as usize).min(SIDE - 1);
        let [red, green, blue] = self.0[index(down) * SIDE + index(across)];
        red / 4 + green / 2 + blue / 4
    }

    pub fn rows(&self) -> impl Iterator<Item = &[[u8; 3]]> {
        self.0.chunks(SIDE)
    }

    pub fn likeness(&self, mode: TileMode, grid: Grid) -> Likeness {
        let looks: Vec<_> = grid.cells().map(|cell| self.look(grid, grid.position(cell))).collect();
        let mut groups: Vec<Group> = Vec::new();
        let mut first_of = Vec::new();
        for (tile, look) in looks.iter().enumerate() {
            let known = groups.iter_mut().find(|group| group.admits(look));
            first_of.push(known.as_ref().map_or(tile as u16, |group| group.first));
            match known {
                Some(group) => group.add(look),
                None => groups.push(Group::new(tile as u16, look)),
            }
        }
        let is_faint = |&tile: &u16| {
            let tile = usize::from(tile);
            let mut others = 0..looks.len();
            others.any(|other| {
                first_of[other] != first_of[tile] && looks[other].matches(&looks[tile], FAINTLY_DIFFERENT)
            })
        };
        let faint: Vec<_> = (0..looks.len() as u16).filter(is_faint).collect();
        Likeness::new(mode, first_of, &faint)
    }

    fn look(&self, grid: Grid, (col, row): (i32, i32)) -> TileLook {
        // Where each patch starts along one axis, and whether it is in the rim.
        let span = |index: i32, count: u16| {
            let count = usize::from(count);
            let patches = (SIDE / count - 2 * CUT_LINE) / PATCH;
            let first = index as usize * SIDE / count + CUT_LINE;
            let rim = (patches / 16).min(2);
            (0..patches).map(move |patch| (first + patch * PATCH, patch < rim || patch >= patches - rim))
        };
        let mut patches = Vec::new();
        let mut sums = [0u32; 3];
        let mut pixels = 0.0;
        for (y, is_rim_row) in span(row, grid.rows()) {
            for (x, is_rim_col) in span(col, grid.cols()) {
                let at = y * SIDE + x;
                let square = [self.0[at], self.0[at + 1], self.0[at + SIDE], self.0[at + SIDE + 1]];
                let totals = [0, 1, 2].map(|c| square.iter().map(|pixel| u32::from(pixel[c])).sum::<u32>());
                let divisor = if is_rim_row || is_rim_col { 4 * RIM_LENIENCE } else { 4 };
                patches.extend(totals.map(|total| (total / divisor) as u8));
                sums = [0, 1, 2].map(|c| sums[c] + totals[c]);
                pixels += 4.0;
            }
        }
        TileLook { patches, average: sums.map(|sum| sum as f32 / pixels) }
    }
}

/// Tiles that all look the same as each other. A newcomer must match both extremes of the group, and
/// so every member: likeness cannot chain along a gradient.
struct Group {
    first: u16,
    lowest: TileLook,
    highest: TileLook,
}

impl Group {
    fn new(first: u16, look: &TileLook) -> Self {
        Self { first, lowest: look.clone(), highest: look.clone() }
    }

    fn admits(&self, look: &TileLook) -> bool {
        look.matches(&self.lowest, SAME) && look.matches(&self.highest, SAME)
    }

    fn add(&mut self, look: &TileLook) {
        for (at, &level) in look.patches.iter().enumerate() {
            self.lowest.patches[at] = self.lowest.patches[at].min(level);
            self.highest.patches[at] = self.highest.patches[at].max(level);
        }
        for c in 0..3 {
            self.lowest.average[c] = self.lowest.average[c].min(look.average[c]);
            self.highest.average[c] = self.highest.average[c].max(look.average[c]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tessera_game::Tile;
    use tessera_game::testing::grid;

    fn noise(x: usize, y: usize) -> usize {
        let mixed = (x * 7919 + y * 104_729).wrapping_mul(0x9e37_79b9) >> 7;
        mixed ^ mixed >> 11
    }

    /// `sky` paints the top half; the bottom half is all detail.
    fn landscape(sky: impl Fn(usize, usize) -> usize) -> Sample {
        let level = |x, y| if y < SIDE / 2 { sky(x, y) } else { noise(x, y) } as u8;
        Sample((0..SIDE * SIDE).map(|at| [level(at % SIDE, at / SIDE); 3]).collect())
    }

    fn kinds(sample: &Sample, side: u32) -> Vec<u16> {
        let likeness = sample.likeness(TileMode::Swap, grid(side, side));
        grid(side, side).tiles().map(|tile| likeness.kind(tile).0).collect()
    }

    #[test]
    fn a_flat_sky_is_one_group_despite_noise() {
        let sample = landscape(|x, y| 160 + noise(x, y) % 7);
        assert_eq!(kinds(&sample, 4), [0, 0, 0, 0, 0, 0, 0, 0, 8, 9, 10, 11, 12, 13, 14, 15]);
        assert!(kinds(&sample, 14)[..98].iter().all(|&kind| kind == 0));
    }

    #[test]
    fn a_small_detail_sets_a_tile_apart() {
        let sample =
            landscape(|x, y| if (130..132).contains(&x) && (40..42).contains(&y) { 120 } else { 160 });
        assert_eq!(kinds(&sample, 4)[..4], [0, 1, 0, 0]);
    }

    #[test]
    fn bleeding_from_the_next_row_is_ignored_but_a_sliver_of_it_is_not() {
        let bleeding = landscape(|_, y| [160, 160, 172, 148, 180, 90][y.saturating_sub(234)]);
        assert_eq!(kinds(&bleeding, 4)[..8], [0; 8]);
        assert_eq!(
            kinds(&landscape(|_, y| if y < 236 { 160 } else { 90 }), 4)[..8],
            [0, 0, 0, 0, 4, 4, 4, 4]
        );
    }

    #[test]
    fn a_visible_gradient_sets_rows_apart() {
        assert_eq!(kinds(&landscape(|_, y| 100 + y / 20), 4)[..8], [0, 0, 0, 0, 4, 4, 4, 4]);
    }

    #[test]
    fn likeness_does_not_chain_along_a_slow_gradient() {
        // One level from each tile to the next, nineteen from end to end.
        let sample = landscape(|x, _| 100 + x / 24);
        let kinds = kinds(&sample, 20);
        assert!((0..20).all(|tile| tile - kinds[usize::from(tile)] <= 1), "{:?}", &kinds[..20]);
        let likeness = sample.likeness(TileMode::Swap, grid(20, 20));
        assert!(likeness.shows_number(Tile(5)) && !likeness.shows_number(Tile(399)));
    }
}
