//! Finds the fewest moves with IDA*: depth-first searches under a rising bound.

use super::layouts::MAX_CELLS;
use super::patterns::{MAX_GROUPS, Patterns};
use super::position::{Path, Position};
use super::table::{PatternTable, Placing};
use crate::pacer::Pacer;
use tessera_game::Direction;

/// No board of up to 16 cells needs more than 140 moves.
const MAX_DEPTH: usize = 256;
const BATCH: u32 = 20_000;
/// A board is looked up twice: as it is, and mirrored in its diagonal, which is as far from the goal.
/// The larger estimate counts.
const VIEWS: usize = 2;
const VISIT_BITS: u32 = 14;

pub(super) enum Verdict {
    Shortest(Path),
    NoneShorter,
    OutOfNodes,
}

enum Stop {
    Solved,
    Exhausted,
    BatchDone,
}

#[derive(Clone, Copy, Default)]
struct Step {
    /// Four bits a cell, which hold 0 at the gap.
    tiles: u64,
    gap: u32,
    /// The cells that the gap has yet to try from here, a bit each.
    untried: u32,
    estimates: [u32; VIEWS],
    /// Each view's group of the tile that moved to get here, as it lay before.
    replaced: [Placing; VIEWS],
}

struct View<'a> {
    /// Where each cell is in this view.
    cells: [u8; MAX_CELLS],
    /// For each tile, its group and that group's table.
    groups: [(usize, &'a PatternTable); MAX_CELLS],
    placings: [Placing; MAX_GROUPS],
}

impl<'a> View<'a> {
    fn new(start: &Position, patterns: &'a Patterns, is_mirrored: bool) -> Self {
        let tables = &patterns.tables;
        let cells = std::array::from_fn(|cell| if is_mirrored { start.mirror_of(cell) } else { cell } as u8);
        let groups = cells.map(|tile| {
            let group = tables.iter().position(|table| table.tiles.contains(&tile.into())).unwrap_or(0);
            (group, &tables[group])
        });
        let position = if is_mirrored { start.mirrored() } else { start.clone() };
        let placing = |group| tables.get(group).map(|table: &PatternTable| table.placing(&position));
        Self { cells, groups, placings: std::array::from_fn(|group| placing(group).unwrap_or_default()) }
    }

    fn estimate(&self) -> u32 {
        self.placings.iter().map(|placing| placing.cost).sum()
    }

    fn placing_of(&mut self, tile: usize) -> &mut Placing {
        &mut self.placings[self.groups[tile].0]
    }

    /// The tile's group before and after the move.
    #[inline(always)]
    fn try_slide(&self, tile: usize, from: usize, to: usize) -> (Placing, Placing) {
        let (group, table) = self.groups[tile];
        let before = self.placings[group];
        (before, table.slide(before, self.cells[from].into(), self.cells[to].into()))
    }
}

/// Boards that were searched, each with the moves that it had left. It may forget.
struct Visits(Vec<(u64, u32)>);

impl Visits {
    /// Notes a visit, unless an earlier one had as many moves left and so has seen all that this would.
    fn is_new(&mut self, step: &Step, moves_left: u32) -> bool {
        // The gap gets the one number that no tile has.
        let board = step.tiles | 15 << (4 * step.gap);
        let slot = &mut self.0[(board.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - VISIT_BITS)) as usize];
        let is_new = slot.0 != board || slot.1 < moves_left;
        if is_new {
            *slot = (board, moves_left);
        }
        is_new
    }
}

/// The stack is explicit, so that the search can stop anywhere and go on later.
pub(super) struct Search<'a> {
    start: &'a Position,
    views: [View<'a>; VIEWS],
    exits: [u32; MAX_CELLS],
    visits: Visits,
    steps: Box<[Step; MAX_DEPTH]>,
    depth: usize,
    /// No solution is shorter.
    bound: u32,
}

impl<'a> Search<'a> {
    pub fn new(start: &'a Position, patterns: &'a Patterns) -> Self {
        let views =
            [false, start.cols == start.rows].map(|is_mirrored| View::new(start, patterns, is_mirrored));
        let mut exits = [0; MAX_CELLS];
        let mut tiles = 0;
        for (cell, &tile) in start.tiles.iter().enumerate() {
            exits[cell] = start.neighbours(cell).map(|(_, next)| 1 << next).sum();
            tiles |= if cell == start.gap { 0 } else { u64::from(tile) << (4 * cell) };
        }
        let estimates = views.each_ref().map(View::estimate);
        let first =
            Step { tiles, gap: start.gap as u32, untried: exits[start.gap], estimates, ..Step::default() };
        Self {
            start,
            views,
            exits,
            visits: Visits(vec![(0, 0); 1 << VISIT_BITS]),
            steps: Box::new([first; MAX_DEPTH]),
            depth: 0,
            bound: estimates[0].max(estimates[1]),
        }
    }

    /// Looks through about so many more `nodes` for the shortest solution of fewer than `known` moves.
    pub async fn go_on(&mut self, known: usize, nodes: u64, pacer: &mut Pacer) -> Verdict {
        let mut batches = nodes.div_ceil(BATCH.into());
        while (self.bound as usize) < known.min(MAX_DEPTH - 1) {
            if batches == 0 {
                return Verdict::OutOfNodes;
            }
            match self.walk() {
                Stop::Solved => return Verdict::Shortest(self.path()),
                Stop::Exhausted => {
                    // Every solution of a board has the same parity.
                    self.bound += 2;
                    self.steps[0].untried = self.exits[self.start.gap];
                }
                Stop::BatchDone => {
                    batches -= 1;
                    pacer.spend(BATCH * 3).await;
                }
            }
        }
        Verdict::NoneShorter
    }

    /// Visits up to [`BATCH`] nodes. Indices are masked to their arrays' sizes, which spares bounds checks.
    fn walk(&mut self) -> Stop {
        let mut depth = self.depth;
        let mut here = self.steps[depth % MAX_DEPTH];
        let mut stop = Stop::BatchDone;
        'batch: for _ in 0..BATCH {
            while here.untried == 0 {
                if depth == 0 {
                    stop = Stop::Exhausted;
                    break 'batch;
                }
                depth -= 1;
                let parent = self.steps[depth % MAX_DEPTH];
                let tile = tile_in(parent.tiles, here.gap as usize);
                for (view, placing) in self.views.iter_mut().zip(here.replaced) {
                    *view.placing_of(tile) = placing;
                }
                here = parent;
            }
            let gap = here.gap as usize % MAX_CELLS;
            let cell = here.untried.trailing_zeros() as usize % MAX_CELLS;
            here.untried &= here.untried - 1;
            let tile = tile_in(here.tiles, cell);
            let moves_left = self.bound - depth as u32 - 1;

            let plain = self.views[0].try_slide(tile, cell, gap);
            let mirrored = self.views[1].try_slide(tile, cell, gap);
            let estimates = [
                here.estimates[0] + plain.1.cost - plain.0.cost,
                here.estimates[1] + mirrored.1.cost - mirrored.0.cost,
            ];
            if estimates[0].max(estimates[1]) > moves_left {
                continue;
            }
            let next = Step {
                tiles: here.tiles ^ (tile as u64) << (4 * cell) ^ (tile as u64) << (4 * gap),
                gap: cell as u32,
                untried: self.exits[cell] & !(1 << gap),
                estimates,
                replaced: [plain.0, mirrored.0],
            };
            if !self.visits.is_new(&next, moves_left) {
                continue;
            }
            *self.views[0].placing_of(tile) = plain.1;
            *self.views[1].placing_of(tile) = mirrored.1;
            self.steps[depth % MAX_DEPTH] = std::mem::replace(&mut here, next);
            depth += 1;
            if estimates[0] == 0 {
                stop = Stop::Solved;
                break;
            }
        }
        self.steps[depth % MAX_DEPTH] = here;
        self.depth = depth;
        stop
    }

    fn path(&self) -> Path {
        let way = |pair: &[Step]| -> Option<Direction> {
            self.start
                .neighbours(pair[0].gap as usize)
                .find(|&(_, next)| next == pair[1].gap as usize)
                .map(|(way, _)| way)
        };
        self.steps[..=self.depth].windows(2).filter_map(way).collect()
    }
}

fn tile_in(tiles: u64, cell: usize) -> usize {
    (tiles >> (4 * cell)) as usize % MAX_CELLS
}
