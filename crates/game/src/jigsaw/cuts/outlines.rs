//! The shapes of the pieces, where they lie in the frame. Each edge is one curve, which both its pieces use.

use crate::jigsaw::Area;
use crate::{Direction, Point, Tile};

const LINES_PER_CURVE: u8 = 8;

/// A line through corners, clockwise round a piece, with the piece that lies beyond it. At the frame there is none.
pub(super) type Border = (Option<Tile>, Vec<Point>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Flat,
    Knob,
    Socket,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    pub neighbour: Option<Tile>,
    /// The neighbour has the opposite.
    pub side: Side,
    /// Its start, and then three for each cubic Bézier.
    pub points: Vec<Point>,
}

impl Edge {
    pub fn start(&self) -> Point {
        self.points[0]
    }

    pub fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    fn flat(from: Point, to: Point) -> Self {
        Self { neighbour: None, side: Side::Flat, points: vec![from, from, to, to] }
    }

    /// As the neighbour has it. `owner` is the piece that has it now.
    fn reversed(&self, owner: Tile) -> Self {
        let side = if self.side == Side::Knob { Side::Socket } else { Side::Knob };
        Self { neighbour: Some(owner), side, points: self.points.iter().rev().copied().collect() }
    }
}

pub struct Outlines {
    /// Of each piece, clockwise.
    edges: Vec<Vec<Edge>>,
    bounds: Vec<Area>,
}

impl Outlines {
    /// `bend` makes the curve of a border between two pieces, once.
    pub(super) fn new(
        borders: impl Iterator<Item = Vec<Border>>,
        mut bend: impl FnMut(&[Point]) -> (Side, Vec<Point>),
    ) -> Self {
        let mut outlines = Self { edges: Vec::new(), bounds: Vec::new() };
        for borders in borders {
            let mut edges = Vec::with_capacity(borders.len());
            for (neighbour, corners) in borders {
                let Some(other) = neighbour else {
                    edges.extend(corners.windows(2).map(|ends| Edge::flat(ends[0], ends[1])));
                    continue;
                };
                let mut cut_before = outlines.edges.get(other.index()).into_iter().flatten();
                edges.push(match cut_before.find(|theirs| theirs.end() == corners[0]) {
                    Some(theirs) => theirs.reversed(other),
                    None => {
                        let (side, points) = bend(&corners);
                        Edge { neighbour, side, points }
                    }
                });
            }
            let points = edges.iter().flat_map(|edge| &edge.points).map(|&at| Area { from: at, to: at });
            outlines.bounds.push(points.reduce(Area::union).unwrap_or_default());
            outlines.edges.push(edges);
        }
        outlines
    }

    /// Fits them to the frame, from a plane where the grid begins at 0 and its cells are 1 by 1.
    pub(super) fn stretched(mut self, frame: Area, cell: Point) -> Self {
        let points = self.edges.iter_mut().flatten().flat_map(|edge| &mut edge.points);
        for at in points.chain(self.bounds.iter_mut().flat_map(|area| [&mut area.from, &mut area.to])) {
            *at = (frame.from.0 + at.0 * cell.0, frame.from.1 + at.1 * cell.1);
        }
        self
    }

    pub fn edges(&self, piece: Tile) -> &[Edge] {
        &self.edges[piece.index()]
    }

    pub fn bounds(&self, piece: Tile) -> Area {
        self.bounds[piece.index()]
    }

    /// The edge that shows most from this way.
    pub fn facing(&self, piece: Tile, way: Direction) -> &Edge {
        let (right, down) = way.delta();
        let breadth = |edge: &Edge| {
            f64::from(right) * (edge.end().1 - edge.start().1)
                - f64::from(down) * (edge.end().0 - edge.start().0)
        };
        let edges = self.edges(piece);
        edges.iter().fold(&edges[0], |best, edge| if breadth(edge) > breadth(best) { edge } else { best })
    }

    pub fn polygon(&self, piece: Tile) -> Vec<Point> {
        let curves = self.edges(piece).iter().flat_map(|edge| edge.points.windows(4).step_by(3));
        let steps = (0..LINES_PER_CURVE).map(|line| f64::from(line) / f64::from(LINES_PER_CURVE));
        curves.flat_map(|curve| steps.clone().map(|along| on_curve(curve, along))).collect()
    }

    /// Whether a point of the frame is this piece's.
    pub fn contains(&self, piece: Tile, (x, y): Point) -> bool {
        let polygon = self.polygon(piece);
        let crosses = |(a, b): &(&Point, &Point)| {
            (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) * (b.0 - a.0) / (b.1 - a.1)
        };
        polygon.iter().zip(polygon.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
    }
}

fn on_curve(curve: &[Point], t: f64) -> Point {
    let s = 1.0 - t;
    let weights = [s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t];
    curve
        .iter()
        .zip(weights)
        .fold((0.0, 0.0), |sum, (at, weight)| (sum.0 + at.0 * weight, sum.1 + at.1 * weight))
}
