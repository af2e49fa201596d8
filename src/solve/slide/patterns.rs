//! Additive pattern databases, for boards of up to 16 cells.
//!
//! The tiles are split into groups. For every placing of a group, a table holds the fewest moves of
//! its own tiles that bring them home. No move is counted twice, so the sum never overestimates.

use std::cell::RefCell;
use std::rc::Rc;

use super::position::Position;
use crate::solve::pace::Pace;

pub const MAX_CELLS: usize = 16;
pub const GROUPS: usize = 3;

pub struct Patterns {
    cols: usize,
    rows: usize,
    /// All tables, end to end. A group's entry is at its offset plus each tile's cell times its weight.
    pub costs: Vec<u8>,
    offsets: [usize; GROUPS],
    pub group_of: [usize; MAX_CELLS],
    pub weight_of: [usize; MAX_CELLS],
}

/// Keeps the tables last built.
#[derive(Default)]
pub struct Library(RefCell<Option<Rc<Patterns>>>);

impl Library {
    pub async fn patterns(&self, shape: &Position, pace: &mut Pace) -> Rc<Patterns> {
        if let Some(known) =
            self.0.borrow().as_ref().filter(|known| (known.cols, known.rows) == (shape.cols, shape.rows))
        {
            return known.clone();
        }
        let built = Rc::new(Patterns::build(shape, pace).await);
        self.0.replace(Some(built.clone()));
        built
    }
}

/// Neighbours get in each other's way most, so each group is a compact patch.
fn groups(shape: &Position) -> Vec<Vec<usize>> {
    if (shape.cols, shape.rows) == (4, 4) {
        // The left column with a neighbour, the top right, the bottom right. Others tried were up to 8× slower.
        return vec![vec![0, 1, 4, 8, 12], vec![2, 3, 5, 6, 7], vec![9, 10, 11, 13, 14]];
    }
    let mut tiles: Vec<_> = (0..shape.size() - 1).collect();
    if shape.cols > shape.rows {
        tiles.sort_by_key(|&tile| shape.mirror_of(tile));
    }
    tiles.chunks(if shape.size() <= 12 { 6 } else { 5 }).map(Vec::from).collect()
}

impl Patterns {
    pub async fn build(shape: &Position, pace: &mut Pace) -> Self {
        // Entry 0 costs nothing, and serves any group that a small board does not need.
        let (cols, rows, costs) = (shape.cols, shape.rows, vec![0]);
        let mut patterns = Self {
            cols,
            rows,
            costs,
            offsets: [0; GROUPS],
            group_of: [0; MAX_CELLS],
            weight_of: [0; MAX_CELLS],
        };
        for (group, tiles) in groups(shape).into_iter().enumerate() {
            let weights: Vec<_> = (0..tiles.len() as u32).map(|place| shape.size().pow(place)).collect();
            for (&tile, &weight) in tiles.iter().zip(&weights) {
                (patterns.group_of[tile], patterns.weight_of[tile]) = (group, weight);
            }
            patterns.offsets[group] = patterns.costs.len();
            patterns.costs.extend(table(shape, &tiles, &weights, pace).await);
        }
        patterns
    }

    /// Where each group's entry is for this position.
    pub fn entries(&self, position: &Position) -> [usize; GROUPS] {
        let mut entries = self.offsets;
        for (cell, &tile) in position.tiles.iter().enumerate() {
            entries[self.group_of[usize::from(tile)]] += cell * self.weight_of[usize::from(tile)];
        }
        entries
    }

    pub fn estimate(&self, position: &Position) -> u32 {
        self.entries(position).iter().map(|&entry| u32::from(self.costs[entry])).sum()
    }
}

/// Sets of cells, a bit each.
struct Cells {
    cols: usize,
    all: u32,
    not_first_col: u32,
    not_last_col: u32,
}

impl Cells {
    fn new(shape: &Position) -> Self {
        let first_col: u32 = (0..shape.rows).map(|row| 1 << (row * shape.cols)).sum();
        Self {
            cols: shape.cols,
            all: (1 << shape.size()) - 1,
            not_first_col: !first_col,
            not_last_col: !(first_col << (shape.cols - 1)),
        }
    }

    fn around(&self, set: u32) -> u32 {
        (set & self.not_last_col) << 1 | (set & self.not_first_col) >> 1 | set << self.cols | set >> self.cols
    }

    /// All that the gap can reach from `set` without moving an `occupied` tile.
    fn reach(&self, mut set: u32, occupied: u32) -> u32 {
        loop {
            let wider = set | (self.around(set) & self.all & !occupied);
            if wider == set {
                return set;
            }
            set = wider;
        }
    }
}

#[derive(Clone, Copy)]
struct Placing {
    entry: u32,
    /// Four bits a tile.
    cells: u32,
    occupied: u16,
    /// Where the gap can go at no cost.
    region: u16,
}

/// Breadth-first from the goal. Moving other tiles is free, so a state has a region for the gap and
/// not a cell, which leaves a tenth as many to visit.
async fn table(shape: &Position, tiles: &[usize], weights: &[usize], pace: &mut Pace) -> Vec<u8> {
    let (sets, entries) = (Cells::new(shape), shape.size().pow(tiles.len() as u32));
    let (mut costs, mut regions_seen) = (vec![0; entries], vec![0u16; entries]);
    let occupied = tiles.iter().map(|tile| 1 << tile).sum();
    let goal = Placing {
        entry: tiles.iter().zip(weights).map(|(tile, weight)| (tile * weight) as u32).sum(),
        cells: tiles.iter().rev().fold(0, |cells, &tile| cells << 4 | tile as u32),
        occupied: occupied as u16,
        region: sets.reach(1 << (shape.size() - 1), occupied) as u16,
    };
    regions_seen[goal.entry as usize] = goal.region;
    let (mut frontier, mut cost) = (vec![goal], 0);
    while !frontier.is_empty() {
        cost += 1;
        let mut next = Vec::new();
        for placings in frontier.chunks(4096) {
            for placing in placings {
                for (place, &weight) in weights.iter().enumerate() {
                    let from = placing.cells >> (4 * place) & 15;
                    let mut targets = sets.around(1 << from) & u32::from(placing.region);
                    while targets != 0 {
                        let to = targets.trailing_zeros();
                        targets &= targets - 1;
                        let entry = placing.entry + to * weight as u32 - from * weight as u32;
                        let seen = &mut regions_seen[entry as usize];
                        if *seen & 1 << from == 0 {
                            if *seen == 0 {
                                costs[entry as usize] = cost;
                            }
                            let occupied = placing.occupied ^ (1 << from | 1 << to);
                            let region = sets.reach(1 << from, occupied.into()) as u16;
                            *seen |= region;
                            next.push(Placing {
                                entry,
                                cells: placing.cells ^ (from ^ to) << (4 * place),
                                occupied,
                                region,
                            });
                        }
                    }
                }
            }
            pace.spend(placings.len() as u32 * 6).await;
        }
        frontier = next;
    }
    costs
}
