//! Six-sided pieces, with a knob or a socket on each side.

use rand_pcg::Pcg32;

use super::honeycomb::Honeycomb;
use super::{Outlines, classic};
use crate::Grid;
use crate::jigsaw::{Pieces, TablePoint, point};

/// The scale of a knob, in cells: about the length of a side.
const KNOB: f64 = 0.64;

pub fn honeycomb(grid: Grid) -> Honeycomb {
    Honeycomb::new(grid, (1, 1))
}

pub fn room((width, height): TablePoint) -> TablePoint {
    (width * 19 / 10, height * 8 / 5)
}

pub fn outlines(pieces: &Pieces) -> Outlines {
    let mut random = Pcg32::new(pieces.seed.into(), 1);
    Outlines::new(honeycomb(pieces.grid).borders(), |ends| {
        classic::knob((ends[0], ends[1]), KNOB, &mut random)
    })
    .stretched(pieces.frame(), point(pieces.cell))
}
