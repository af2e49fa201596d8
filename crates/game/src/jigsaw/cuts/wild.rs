//! Irregular pieces, as a fretsaw cuts them from wood.
//!
//! The pieces take the cells of a fine honeycomb from one another, and the borders that result are rounded. No part
//! of a piece is thinner than a cell, and no piece is ever parted or given a hole.

use rand::Rng;
use rand_pcg::Pcg32;

use super::honeycomb::{Honeycomb, Place, around};
use super::{Outlines, Side, varied};
use crate::jigsaw::{Pieces, TablePoint, point};
use crate::{Grid, Point, Tile};

/// At this ratio the honeycomb's cells are nearly regular.
const FINENESS: (i32, i32) = (5, 6);
const CELLS_PER_PIECE: std::ops::RangeInclusive<u8> = 23..=38;
const ROUNDS: usize = 7;
/// What a piece gains at a cell that it touches little, which makes its lobes. It is weighed against distance squared.
const LOBE_PULL: i32 = 6;
const CHANCE_PULL: u32 = 14;
/// How far a corner is moved, in cells of the grid, so that the honeycomb does not show.
const WOBBLE: f64 = 0.02;

pub fn honeycomb(grid: Grid, seed: u32) -> Honeycomb {
    let mut random = Pcg32::new(seed.into(), 2);
    let mut below = |limit: u32| (random.next_u32() % limit) as i32;
    let mut honeycomb = Honeycomb::new(grid, FINENESS);
    // Each piece pulls from a point off its middle, which takes it out of its row and its column.
    let mut pieces = Vec::new();
    for piece in grid.tiles() {
        let middle = honeycomb.middle(piece);
        let up = [4, 0][(middle.0 % 2) as usize];
        let pulls_from = (middle.0 + below(5) - 2, middle.1 + below(4) - up);
        pieces.push(Growing { middle, pulls_from, cells: (FINENESS.0 * FINENESS.1) as u8 });
    }
    for _ in 0..ROUNDS {
        for place in honeycomb.places() {
            let beside = around(place)[below(6) as usize];
            let (Some(loser), Some(taker)) = (honeycomb.owner(place), honeycomb.owner(beside)) else {
                continue;
            };
            let (losing, taking) = (pieces[loser.index()], pieces[taker.index()]);
            if loser == taker || !taking.reaches(place) {
                continue;
            }
            let owners = around(place).map(|place| honeycomb.owner(place));
            let contact = owners.iter().filter(|&&owner| owner == Some(taker)).count() as i32;
            let pull = losing.distance(place) - taking.distance(place) + LOBE_PULL * (3 - contact);
            if pull > below(CHANCE_PULL)
                && CELLS_PER_PIECE.contains(&(losing.cells - 1))
                && CELLS_PER_PIECE.contains(&(taking.cells + 1))
                && touches_once(owners, loser)
                && touches_once(owners, taker)
            {
                honeycomb.give(place, taker);
                pieces[loser.index()].cells -= 1;
                pieces[taker.index()].cells += 1;
            }
        }
    }
    honeycomb
}

#[derive(Clone, Copy)]
struct Growing {
    middle: Place,
    pulls_from: Place,
    cells: u8,
}

impl Growing {
    /// Two cells beyond its cell of the grid, and so never to the middle of another.
    fn reaches(self, (col, row): Place) -> bool {
        (-4..=4).contains(&(col - self.middle.0)) && (-5..=4).contains(&(row - self.middle.1))
    }

    /// Squared.
    fn distance(self, (col, row): Place) -> i32 {
        (col - self.pulls_from.0).pow(2) + (row - self.pulls_from.1).pow(2)
    }
}

/// If a piece's cells round a cell make one arc, it stays whole and without a hole, with that cell or without it.
fn touches_once(owners: [Option<Tile>; 6], piece: Tile) -> bool {
    (0..6).filter(|&at| owners[at] == Some(piece) && owners[(at + 1) % 6] != Some(piece)).count() == 1
}

pub fn room((width, height): TablePoint) -> TablePoint {
    (width * 2, height * 37 / 20)
}

pub fn outlines(pieces: &Pieces) -> Outlines {
    let mut random = Pcg32::new(pieces.seed.into(), 1);
    Outlines::new(honeycomb(pieces.grid, pieces.seed).borders(), |corners| rounded(corners, &mut random))
        .stretched(pieces.frame(), point(pieces.cell))
}

/// A curve that keeps the two ends, and passes inside each corner between them.
fn rounded(corners: &[Point], random: &mut Pcg32) -> (Side, Vec<Point>) {
    let last = corners.len() - 1;

    // Evening out loses the honeycomb's zigzag, and going back the other way fills the lobes out again.
    let mut corners = evened(&evened(corners, 0.5), -0.7);
    for at in &mut corners[1..last] {
        *at = (varied(at.0, WOBBLE, random), varied(at.1, WOBBLE, random));
    }

    let mut points = vec![corners[0]];
    for at in 1..last {
        let from = points[points.len() - 1];
        let to = if at + 1 == last { corners[last] } else { between(corners[at], corners[at + 1], 0.5) };
        points.extend([between(from, corners[at], 0.7), between(to, corners[at], 0.7), to]);
    }
    if last == 1 {
        points.extend([corners[0], corners[1], corners[1]]);
    }
    let (from, to) = (corners[0], corners[last]);
    let outwards = |at: &Point| (at.0 - from.0) * (to.1 - from.1) - (at.1 - from.1) * (to.0 - from.0);
    (if corners.iter().map(outwards).sum::<f64>() > 0.0 { Side::Knob } else { Side::Socket }, points)
}

/// Each inner corner goes this share of the way to the middle of its two neighbours.
fn evened(corners: &[Point], share: f64) -> Vec<Point> {
    let mut evened = corners.to_vec();
    for (corner, three) in evened[1..].iter_mut().zip(corners.windows(3)) {
        *corner = between(three[1], between(three[0], three[2], 0.5), share);
    }
    evened
}

fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}
