//! Every cut covers its picture exactly, at every size and shape.

use std::collections::BTreeSet;
use std::hash::Hasher;

use proptest::prelude::*;

use super::*;
use crate::jigsaw::{Area, point};
use crate::testing::seeded;
use crate::{Direction, Mode, Point, Puzzle};

type Line = (Point, Point);

fn dealt(cut: Cut, grid: &str, seed: u32, aspect: u16) -> Pieces {
    Pieces::dealt(&Puzzle::seeded(Mode::Jigsaw, Grid::parse_any(grid).unwrap(), seed).with_cut(cut), aspect)
}

fn lines(polygon: &[Point]) -> Vec<Line> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1)).collect()
}

fn area(lines: &[Line]) -> f64 {
    lines.iter().map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum::<f64>() / 2.0
}

fn crosses_itself(lines: &[Line]) -> bool {
    let side = |(a, b): Line, c: Point| (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0);
    let parts = |one: Line, other: Line| side(one, other.0) * side(one, other.1) < -1e-9;
    (0..lines.len()).any(|i| (0..i).any(|j| parts(lines[i], lines[j]) && parts(lines[j], lines[i])))
}

/// The shortest way across the piece between points that are far apart along its outline, in cells.
fn narrowest(polygon: &[Point], cell: Point) -> f64 {
    let distance = |(a, b): Line| ((a.0 - b.0) / cell.0).hypot((a.1 - b.1) / cell.1);
    let mut along = vec![0.0];
    for line in lines(polygon) {
        along.push(along[along.len() - 1] + distance(line));
    }
    let pairs = (0..polygon.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    let is_far =
        |&(i, j): &(usize, usize)| (0.4..along[polygon.len()] - 0.4).contains(&(along[i] - along[j]));
    pairs.filter(is_far).map(|(i, j)| distance((polygon[i], polygon[j]))).fold(f64::MAX, f64::min)
}

/// Simple outlines that share each inner edge and add up to the frame can neither overlap nor leave a gap.
fn assert_covers(pieces: &Pieces) {
    let (outlines, frame, cell) = (pieces.outlines(), pieces.frame(), point(pieces.cell));
    let mut covered = 0.0;
    for piece in pieces.grid.tiles() {
        let name = format!("{:?} {} {piece:?}", pieces.cut, pieces.grid);
        let (edges, polygon) = (outlines.edges(piece), outlines.polygon(piece));
        for (edge, next) in edges.iter().zip(edges.iter().cycle().skip(1)) {
            assert_eq!(edge.end(), next.start(), "{name}");
            let Some(other) = edge.neighbour else {
                assert!(!frame.grown(-1e-6).contains(edge.start()), "{name}");
                continue;
            };
            let is_same =
                |theirs: &Edge| theirs.points.iter().rev().eq(&edge.points) && theirs.side != edge.side;
            assert!(
                outlines.edges(other).iter().any(|theirs| theirs.neighbour == Some(piece) && is_same(theirs))
            );
        }
        let touched: BTreeSet<_> = edges.iter().filter_map(|edge| Some(edge.neighbour?.0)).collect();
        assert_eq!(touched, pieces.neighbours(piece).iter().map(|other| other.0).collect(), "{name}");
        assert_eq!(pieces.is_edge(piece), edges.iter().any(|edge| edge.side == Side::Flat), "{name}");

        let (home, pitch) = (point(pieces.home(piece)), point(pieces.pitch()));
        let room =
            Area::around(home, (pitch.0 / 2.0, pitch.1 / 2.0)).grown(0.5).overlap(frame).unwrap().grown(1e-6);
        assert!(polygon.iter().all(|&at| room.contains(at)) && outlines.contains(piece, home), "{name}");
        let share = area(&lines(&polygon)) / (cell.0 * cell.1);
        assert!((0.5..1.6).contains(&share), "{name} has {share} of a cell");
        covered += share;
        // These two take the square of an outline's length.
        if piece.index() % pieces.grid.size().div_ceil(8) == 0 {
            assert!(!crosses_itself(&lines(&polygon)), "{name}");
            let unit = if pieces.cut.is_usual() {
                point((pieces.shorter_side(), pieces.shorter_side()))
            } else {
                cell
            };
            assert!(narrowest(&polygon, unit) > 0.05, "{name} has a sliver");
        }
    }
    assert!((covered / pieces.grid.size() as f64 - 1.0).abs() < 1e-9);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_cut_covers_any_picture(cols in 2..16, rows in 2..16, seed: u32, aspect in 400..2500u16) {
        for cut in Cut::ALL {
            assert_covers(&dealt(cut, &format!("{cols}x{rows}"), seed, aspect));
        }
    }
}

#[test]
fn the_smallest_largest_and_thinnest_are_covered_too() {
    for cut in Cut::ALL {
        for (grid, aspect) in [("2x2", 400), ("100x50", 2000), ("125x2", 1000), ("2x125", 2500)] {
            assert_covers(&dealt(cut, grid, 9, aspect));
        }
    }
}

#[test]
fn hex_pieces_have_six_neighbours_and_wild_ones_keep_to_no_pattern() {
    let inner_counts = |cut| {
        let pieces = dealt(cut, "12x9", 3, 1330);
        let inner = pieces.grid.tiles().filter(|&piece| !pieces.is_edge(piece));
        inner.map(|piece| pieces.neighbours(piece).len()).collect::<BTreeSet<_>>()
    };
    assert_eq!(inner_counts(Cut::Hex), [6].into());
    assert!(inner_counts(Cut::Wild).is_superset(&[5, 6, 7].into()));
}

#[test]
fn a_classic_piece_faces_each_way_with_that_side() {
    let outlines = dealt(Cut::Classic, "3x3", 1, 1000).outlines();
    assert_eq!(Direction::ALL.map(|way| outlines.facing(Tile(4), way).neighbour.unwrap().0), [1, 7, 3, 5]);
}

#[test]
fn no_two_pieces_are_alike_and_known_cuts_never_change() {
    let shape = |points: &[Point]| {
        let from_first = |at: &Point| ((at.0 - points[0].0) as i32, (at.1 - points[0].1) as i32);
        format!("{:?}", points.iter().map(from_first).collect::<Vec<_>>())
    };
    let prints = Cut::ALL.map(|cut| {
        let pieces = dealt(cut, "40x25", 7, 1330);
        let outlines = pieces.outlines();
        let whole: BTreeSet<_> = pieces.grid.tiles().map(|piece| shape(&outlines.polygon(piece))).collect();
        assert_eq!(whole.len(), 1000);
        let knobs = pieces
            .grid
            .tiles()
            .flat_map(|piece| outlines.edges(piece))
            .filter(|edge| edge.side == Side::Knob);
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(
            format!("{:?}", knobs.map(|edge| shape(&edge.points)).collect::<BTreeSet<_>>()).as_bytes(),
        );
        format!("{:016x}", hasher.finish())
    });
    assert_eq!(prints, ["9150e30e6b487513", "ddb0cafafe643276", "c3f6be5315968b26"]);
}
