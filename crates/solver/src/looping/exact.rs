//! IDA* for boards of up to 4×4.

use std::rc::Rc;

use super::necklaces::{Colours, PruningTable};
use super::torus::{Shift, Torus};
use crate::pacer::Pacer;

const MOST_NODES: u64 = 500_000_000;
/// The search is cut into the subtrees below this many shifts, and can pause between those.
const STEM: usize = 3;

/// For each axis, its lines: which of them each tile belongs in.
type Position = [Colours; 2];

struct Search<'a> {
    tables: [&'a PruningTable; 2],
    sides: [usize; 2],
    path: Vec<Shift>,
    nodes: u64,
    /// While it is `Some`, subtrees are listed and not searched.
    stems: Option<Vec<(Vec<Shift>, Position, usize)>>,
}

/// A solution shorter than `known` if it finds one, and whether it has shown that none is shorter still.
pub(crate) async fn search(
    start: &Torus,
    tables: &[Rc<PruningTable>; 2],
    known: usize,
    pacer: &mut Pacer,
) -> (Option<Vec<Shift>>, bool) {
    let mut position = [0; 2];
    let [cols, rows] = start.sides;
    for (cell, &[col, row]) in start.homes.iter().enumerate() {
        position[0] |= (row as u32) << (cell / cols * 8 + cell % cols * 2);
        position[1] |= (col as u32) << (cell % cols * 8 + cell / cols * 2);
    }
    let mut search = Search {
        tables: [&tables[0], &tables[1]],
        sides: start.sides,
        path: Vec::new(),
        nodes: 0,
        stems: None,
    };
    // Where every shift is an odd permutation, all solutions are odd or all are even.
    let keeps_parity = cols % 2 == 0 && rows % 2 == 0;
    for moves in (1..known).filter(|moves| !keeps_parity || (known - moves).is_multiple_of(2)) {
        search.stems = Some(Vec::new());
        search.path = Vec::new();
        if search.descend(position, moves) {
            return (Some(search.path), true);
        }
        for (path, position, left) in search.stems.take().unwrap_or_default() {
            let before = search.nodes;
            search.path = path;
            if search.descend(position, left) {
                return (Some(search.path), true);
            }
            if search.nodes > MOST_NODES {
                return (None, false);
            }
            pacer.spend((search.nodes - before) as u32).await;
        }
    }
    (None, true)
}

impl Search<'_> {
    /// Shifts along an axis can go in any order, so a run of them takes its lines in rising order.
    fn descend(&mut self, position: Position, left: usize) -> bool {
        if let Some(stems) = self.stems.as_mut().filter(|_| self.path.len() == STEM) {
            stems.push((self.path.clone(), position, left));
            return false;
        }
        let last = self.path.last().copied();
        for axis in [0, 1] {
            let own = self.tables[axis];
            let other = self.tables[1 - axis];
            let length = self.sides[axis];
            let unchanged = own.distance(position[axis]);
            let first = last.filter(|last| last.axis == axis).map_or(0, |last| last.line + 1);
            for line in first..self.sides[1 - axis] {
                for by in 1..length {
                    let Some(left) = left.checked_sub(by.min(length - by)).filter(|&left| left >= unchanged)
                    else {
                        continue;
                    };
                    let passed = other.pass(position[1 - axis], line, by);
                    let changed = other.distance(passed);
                    self.nodes += 1;
                    if unchanged + changed > left {
                        continue;
                    }
                    let turned = own.turn(position[axis], line, by);
                    let (next, bounds) = if axis == 0 {
                        ([turned, passed], [unchanged, changed])
                    } else {
                        ([passed, turned], [changed, unchanged])
                    };
                    self.path.push(Shift { axis, line, by });
                    if bounds == [0, 0]
                        || (self.bound_with_inverse(next, bounds) <= left && self.descend(next, left))
                    {
                        return true;
                    }
                    self.path.pop();
                }
            }
        }
        false
    }

    /// The inverse permutation needs as many shifts along each axis, and the tables may know more of it.
    fn bound_with_inverse(&self, position: Position, bounds: [usize; 2]) -> usize {
        let mut inverse = [0; 2];
        for row in 0..self.sides[1] as u32 {
            for col in 0..self.sides[0] as u32 {
                let (home_row, home_col) =
                    (position[0] >> (8 * row + 2 * col) & 3, position[1] >> (8 * col + 2 * row) & 3);
                inverse[0] |= row << (8 * home_row + 2 * home_col);
                inverse[1] |= col << (8 * home_col + 2 * home_row);
            }
        }
        bounds[0].max(self.tables[0].distance(inverse[0]))
            + bounds[1].max(self.tables[1].distance(inverse[1]))
    }
}
