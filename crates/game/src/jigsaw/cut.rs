//! The shapes of the pieces. Each edge is one curve, which both its pieces use. Links depend on them.

use rand::Rng;
use rand_pcg::Pcg32;

use super::area::point;
use super::{Area, Pieces};
use crate::{Direction, Point, Tile};

/// Clockwise from the top.
pub const SIDES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
/// How far a knob may stand out, as a share of a piece's shorter side.
const KNOB: f64 = 0.28;
const LINES_PER_CURVE: u8 = 8;

/// A start and four cubic Béziers: shoulder, half the head, its other half, shoulder.
type Edge = [Point; 13];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Flat,
    Knob,
    Socket,
}

pub struct Cut {
    /// Of each piece, clockwise from the top, where the piece lies in the frame.
    edges: Vec<[(Side, Edge); 4]>,
    /// How far a knob may stand out.
    pub knob: f64,
}

impl Cut {
    pub fn new(pieces: &Pieces, seed: u32) -> Self {
        let mut random = Pcg32::new(seed.into(), 1);
        let unit = f64::from(pieces.shorter_side());
        let mut edges: Vec<[(Side, Edge); 4]> = Vec::with_capacity(pieces.grid.size());
        for piece in pieces.grid.tiles() {
            let Area { from, to } = pieces.cell_in_frame(piece);
            let corners = [from, (to.0, from.1), to, (from.0, to.1), from];
            edges.push(std::array::from_fn(|side| {
                let ends = (corners[side], corners[side + 1]);
                match pieces.neighbour(piece, SIDES[side]).map(|other| edges.get(other.index())) {
                    None => (Side::Flat, std::array::from_fn(|at| if at < 6 { ends.0 } else { ends.1 })),
                    Some(None) => new_edge(ends, unit, &mut random),
                    Some(Some(cut_before)) => {
                        let (theirs, mut edge) = cut_before[(side + 2) % 4];
                        edge.reverse();
                        (if theirs == Side::Knob { Side::Socket } else { Side::Knob }, edge)
                    }
                }
            }));
        }
        Self { edges, knob: unit * KNOB }
    }

    /// `side` counts as [`SIDES`] does.
    pub fn edge(&self, piece: Tile, side: usize) -> &(Side, Edge) {
        &self.edges[piece.index()][side]
    }

    /// As a polygon.
    pub fn outline(&self, piece: Tile) -> Vec<Point> {
        let mut outline = Vec::new();
        for (side, edge) in &self.edges[piece.index()] {
            if *side == Side::Flat {
                outline.push(edge[0]);
                continue;
            }
            for curve in edge.windows(4).step_by(3) {
                let along = |line| on_curve(curve, f64::from(line) / f64::from(LINES_PER_CURVE));
                outline.extend((0..LINES_PER_CURVE).map(along));
            }
        }
        outline
    }

    /// Whether a point of the frame is this piece's.
    pub fn contains(&self, piece: Tile, (x, y): Point) -> bool {
        let outline = self.outline(piece);
        let crosses = |(a, b): &(&Point, &Point)| {
            (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) * (b.0 - a.0) / (b.1 - a.1)
        };
        outline.iter().zip(outline.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
    }
}

impl Pieces {
    pub fn cell_in_frame(&self, piece: Tile) -> Area {
        Area::around(point(self.home(piece)), point((self.cell.0 / 2, self.cell.1 / 2)))
    }

    pub fn frame(&self) -> Area {
        Area::around((0.0, 0.0), point(self.half_frame()))
    }
}

/// The head keeps to the middle two fifths of its edge, and so clear of the other three heads.
fn new_edge((from, to): (Point, Point), unit: f64, random: &mut Pcg32) -> (Side, Edge) {
    let mut vary =
        |middle: f64, by: f64| middle + by * (f64::from(random.next_u32()) / 2_147_483_648.0 - 1.0);
    let (side, outwards) = if vary(0.0, 1.0) < 0.0 { (Side::Knob, 1.0) } else { (Side::Socket, -1.0) };
    let length = ((to.0 - from.0).abs() + (to.1 - from.1).abs()) / unit;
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
    let edge = std::array::from_fn(|at| match at {
        0..6 => place(first[at]),
        6 => place((middle + lean, height)),
        12 => to,
        _ => place(second[12 - at]),
    });
    (side, edge)
}

fn on_curve(curve: &[Point], t: f64) -> Point {
    let s = 1.0 - t;
    let weights = [s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t];
    curve
        .iter()
        .zip(weights)
        .fold((0.0, 0.0), |sum, (at, weight)| (sum.0 + at.0 * weight, sum.1 + at.1 * weight))
}
