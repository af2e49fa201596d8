//! Beam search. A board is judged by how far its tiles are from home, and by neighbours that are bound different ways.

use fnv::FnvHashSet;

use super::rote;
use super::torus::{Shift, Torus};
use crate::pacer::Pacer;

/// The beam gives up after this many moves without a better board, and the rest is done by rote.
const PATIENCE: usize = 14;
const MAX_WIDTH: usize = 40_000;
/// A drift is how far a tile is from home: `STRIDE` for each row down, and 1 for each column to the right.
const STRIDE: usize = 64;
/// Added to the difference of two drifts, so that it can be an index.
const BIAS: usize = 20 * STRIDE + 20;
const TABLE: usize = 4096;

struct Line {
    shift: Shift,
    /// For each cell: itself, the cell that its tile comes from, and its neighbours in the lines beside.
    cells: Vec<[u16; 4]>,
    /// What the shift makes of a drift.
    moved: Box<[u16; TABLE]>,
}

struct Heuristic {
    lines: Vec<Line>,
    /// Of a drift, and of the difference between neighbours'.
    tile_cost: Box<[i32; TABLE]>,
    pair_cost: Box<[i32; TABLE]>,
}

impl Heuristic {
    fn new(board: &Torus) -> Self {
        let [cols, rows] = board.sides;
        let far = |steps: usize, side: usize| (steps % side).min(side - steps % side) as i32;
        let tile_cost = |drift: usize| {
            let (across, down) = (far(drift % STRIDE, cols), far(drift / STRIDE, rows));
            4 * (across + down) + 2 * (across * across + down * down)
        };
        let pair_cost = |difference: usize| {
            let (across, down) = (
                far(difference % STRIDE + 20 * (cols - 1), cols),
                far(difference / STRIDE + 20 * (rows - 1), rows),
            );
            3 * i32::from(across + down > 0) + across + down
        };
        let line = |shift @ Shift { axis, line, by }: Shift| {
            let length = board.sides[axis];
            let count = board.sides[1 - axis];
            let cells = |along: usize| {
                [(line, along), (line, along + length - by), (line + 1, along), (line + count - 1, along)]
                    .map(|(line, along)| board.cell(axis, line % count, along % length) as u16)
            };
            let moved = |drift: usize| {
                let mut parts = [drift % STRIDE, drift / STRIDE];
                parts[axis] = (parts[axis] + by) % length;
                (parts[1] * STRIDE + parts[0]) as u16
            };
            Line {
                shift,
                cells: (0..length).map(cells).collect(),
                moved: Box::new(std::array::from_fn(moved)),
            }
        };
        let ways = |axis: usize, line: usize| [1, board.sides[axis] - 1].map(|by| Shift { axis, line, by });
        let shifts = [0, 1]
            .into_iter()
            .flat_map(|axis| (0..board.sides[1 - axis]).flat_map(move |line| ways(axis, line)));
        Self {
            lines: shifts.map(line).collect(),
            tile_cost: Box::new(std::array::from_fn(tile_cost)),
            pair_cost: Box::new(std::array::from_fn(pair_cost)),
        }
    }

    /// The cost of a tile with this `drift` in a cell of a line. Pairs within the line are left out: a shift keeps them.
    #[inline]
    fn cost(&self, drifts: &[u16], drift: u16, [_, _, one, other]: [u16; 4]) -> i32 {
        let pair = |beside: u16| {
            self.pair_cost[(BIAS + usize::from(drift) - usize::from(drifts[usize::from(beside)])) % TABLE]
        };
        self.tile_cost[usize::from(drift) % TABLE] + pair(one) + pair(other)
    }
}

impl Line {
    #[inline]
    fn arriving(&self, drifts: &[u16], cell: [u16; 4]) -> u16 {
        self.moved[usize::from(drifts[usize::from(cell[1])]) % TABLE]
    }
}

pub(crate) async fn search(start: &Torus, effort: usize, pacer: &mut Pacer) -> Vec<Shift> {
    let [cols, rows] = start.sides;
    let heuristic = Heuristic::new(start);
    let size = start.homes.len();
    let width = (effort / (size * size * (cols + rows) / 2)).clamp(1, MAX_WIDTH);
    let drift = |(cell, [col, row]): (usize, &[usize; 2])| {
        ((cell / cols + rows - row) % rows * STRIDE + (cell % cols + cols - col) % cols) as u16
    };
    let mut boards: Vec<u16> = start.homes.iter().enumerate().map(drift).collect();
    // Costs are counted from the start's.
    let mut costs = vec![0];
    let mut seen = FnvHashSet::default();
    let mut children = Vec::new();
    // For each depth and board: its parent and its line. The best of a depth is its first.
    let mut trail: Vec<Vec<(u32, u8)>> = Vec::new();
    let mut best_cost = 0;
    let mut best = (0, 0);
    while trail.len() < best.0 + PATIENCE && !costs.is_empty() {
        children.clear();
        for ((drifts, &cost), parent) in boards.chunks(size).zip(&costs).zip(0u32..) {
            for (ways, number) in heuristic.lines.chunks(2).zip((0u8..).step_by(2)) {
                let kept = cost
                    - ways[0]
                        .cells
                        .iter()
                        .map(|&cell| heuristic.cost(drifts, drifts[usize::from(cell[0])], cell))
                        .sum::<i32>();
                for (line, number) in ways.iter().zip(number..) {
                    let cost = kept
                        + line
                            .cells
                            .iter()
                            .map(|&cell| heuristic.cost(drifts, line.arriving(drifts, cell), cell))
                            .sum::<i32>();
                    children.push((cost, parent, number));
                }
            }
            pacer.spend(size as u32 * 3).await;
        }
        // Many are the same board by another way.
        if children.len() > 3 * width + 4 {
            children.select_nth_unstable(3 * width + 4);
            children.truncate(3 * width + 4);
        }
        children.sort_unstable();
        let mut next = Vec::with_capacity(width * size);
        let mut steps = Vec::new();
        costs.clear();
        for &(cost, parent, number) in &children {
            let drifts = &boards[parent as usize * size..][..size];
            let line = &heuristic.lines[usize::from(number)];
            let first = next.len();
            next.extend_from_slice(drifts);
            for &cell in &line.cells {
                next[first + usize::from(cell[0])] = line.arriving(drifts, cell);
            }
            let mark = next[first..].iter().fold(0u64, |mark, &drift| {
                (mark.rotate_left(23) ^ u64::from(drift)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            });
            if !seen.insert(mark) {
                next.truncate(first);
                continue;
            }
            costs.push(cost);
            steps.push((parent, number));
            if costs.len() == width {
                break;
            }
        }
        trail.push(steps);
        boards = next;
        if let Some(&cost) = costs.first().filter(|&&cost| cost < best_cost) {
            best_cost = cost;
            best = (trail.len(), 0);
            if boards[..size].iter().all(|&drift| drift == 0) {
                break;
            }
        }
    }
    let mut shifts = Vec::new();
    let mut board = best.1;
    let mut reached = start.clone();
    for depth in trail[..best.0].iter().rev() {
        shifts.push(heuristic.lines[usize::from(depth[board].1)].shift);
        board = depth[board].0 as usize;
    }
    shifts.reverse();
    for &shift in &shifts {
        reached.shift(shift);
    }
    shifts.extend(rote::finish(&reached));
    shifts
}
