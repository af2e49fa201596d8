//! Rows and columns of pieces, with a knob or a socket on each side.

use rand_pcg::Pcg32;

use super::{Outlines, Side, varied};
use crate::jigsaw::{Area, Pieces, TablePoint};
use crate::{Direction, Grid, Point, Tile};

fn neighbour(grid: Grid, piece: Tile, way: Direction) -> Option<Tile> {
    grid.neighbour(piece.home(), way).map(|cell| Tile(cell.0))
}

pub fn neighbours(grid: Grid) -> Vec<Vec<Tile>> {
    let beside = |piece| Direction::ALL.into_iter().filter_map(|way| neighbour(grid, piece, way)).collect();
    grid.tiles().map(beside).collect()
}

pub fn room((width, height): TablePoint) -> TablePoint {
    let knobs = width.min(height) * 3 / 5;
    (width + knobs, height + knobs)
}

pub fn outlines(pieces: &Pieces) -> Outlines {
    let mut random = Pcg32::new(pieces.seed.into(), 1);
    let borders = pieces.grid.tiles().map(|piece| {
        let Area { from, to } = pieces.cell_in_frame(piece);
        let corners = [from, (to.0, from.1), to, (from.0, to.1), from];
        let side = |at: usize| {
            (neighbour(pieces.grid, piece, Direction::CLOCKWISE[at]), corners[at..at + 2].to_vec())
        };
        (0..4).map(side).collect()
    });
    Outlines::new(borders, |ends| knob((ends[0], ends[1]), pieces.shorter_side().into(), &mut random))
}

/// A start and four cubic Béziers: shoulder, half the head, its other half, shoulder. `unit` is the knob's scale.
///
/// The head keeps to the middle two fifths of its edge, and so clear of the other three heads.
pub(super) fn knob((from, to): (Point, Point), unit: f64, random: &mut Pcg32) -> (Side, Vec<Point>) {
    let mut vary = |middle: f64, by: f64| varied(middle, by, random);
    let (side, outwards) = if vary(0.0, 1.0) < 0.0 { (Side::Knob, 1.0) } else { (Side::Socket, -1.0) };
    let length = ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt() / unit;
    let middle = vary(0.5, 0.05) * length;
    let height = vary(0.25, 0.025);
    let lean = vary(0.0, 0.022);
    let mut half = |way: f64, corner: f64| {
        let neck = vary(0.095, 0.014);
        let head = vary(0.085, 0.014);
        let rise = vary(0.0, 0.016);
        [
            (corner, 0.0),
            (corner.midpoint(middle), vary(-0.012, 0.035)),
            (middle + way * (neck - 0.08), rise - 0.05),
            (middle + way * neck, rise + 0.085),
            (middle + way * (neck + 0.05), rise + 0.17),
            (middle + lean + way * head, height),
        ]
    };
    let (first, second) = (half(-1.0, 0.0), half(1.0, length));
    let step = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let place = |(along, out): Point| {
        (from.0 + along * step.0 + out * outwards * step.1, from.1 + along * step.1 - out * outwards * step.0)
    };
    let edge = (0..13).map(|at| match at {
        0..6 => place(first[at]),
        6 => place((middle + lean, height)),
        12 => to,
        _ => place(second[12 - at]),
    });
    (side, edge.collect())
}
