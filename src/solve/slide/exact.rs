//! Finds the fewest moves with IDA*: depth-first searches under a rising bound.

use super::patterns::{GROUPS, MAX_CELLS, Patterns};
use super::position::{Path, Position};
use crate::game::Direction;
use crate::solve::pace::Pace;

/// No board of up to 16 cells needs more than 140 moves.
const MAX_DEPTH: usize = 256;
const BATCH: u32 = 50_000;

pub enum Verdict {
    Shortest(Path),
    NoneShorter,
    OutOfNodes,
}

/// Looks for the shortest solution of fewer than `known` moves.
pub async fn search(
    start: &Position,
    patterns: &Patterns,
    known: usize,
    max_nodes: u64,
    pace: &mut Pace,
) -> Verdict {
    let mut walker = Walker::new(start, patterns);
    let mut nodes = 0;
    let estimate = walker.steps[0].estimates[0].max(walker.steps[0].estimates[1]);
    // Every solution of a board has the same parity.
    for bound in (estimate..known.min(MAX_DEPTH - 1) as u32).step_by(2) {
        walker.steps[0].untried = walker.exits[start.gap];
        loop {
            let stop = walker.walk(bound);
            nodes += u64::from(BATCH);
            match stop {
                Stop::Solved => return Verdict::Shortest(walker.path()),
                Stop::Exhausted => break,
                Stop::BatchDone if nodes >= max_nodes => return Verdict::OutOfNodes,
                Stop::BatchDone => pace.spend(BATCH).await,
            }
        }
    }
    Verdict::NoneShorter
}

enum Stop {
    Solved,
    Exhausted,
    BatchDone,
}

/// A board is looked up twice: as it is, and mirrored in its diagonal, which is as far from the goal.
/// The larger estimate counts.
const VIEWS: usize = 2;

#[derive(Clone, Copy, Default)]
struct Step {
    gap: u32,
    /// The cells that the gap has yet to try from here, a bit each.
    untried: u32,
    entries: [[u32; GROUPS + 1]; VIEWS],
    estimates: [u32; VIEWS],
}

#[derive(Clone, Copy, Default)]
struct View {
    group_of: [u8; MAX_CELLS],
    /// What each tile adds to its group's entry in each cell.
    share: [[u32; MAX_CELLS]; MAX_CELLS],
}

/// The stack is explicit, so that the walk can stop anywhere and go on later.
struct Walker<'a> {
    start: &'a Position,
    costs: &'a [u8],
    views: [View; VIEWS],
    exits: [u32; MAX_CELLS],
    tiles: [u8; MAX_CELLS],
    steps: Box<[Step; MAX_DEPTH]>,
    depth: usize,
}

impl<'a> Walker<'a> {
    fn new(start: &'a Position, patterns: &'a Patterns) -> Self {
        let is_square = start.cols == start.rows;
        let (mut views, mut exits, mut tiles) = ([View::default(); VIEWS], [0; MAX_CELLS], [0; MAX_CELLS]);
        let mut steps = Box::new([Step { gap: start.gap as u32, ..Step::default() }; MAX_DEPTH]);
        for (at, view) in views.iter_mut().enumerate() {
            let mirror = at == 1 && is_square;
            let seen = |cell| if mirror { start.mirror_of(cell) } else { cell };
            for tile in 0..start.size() {
                view.group_of[tile] = patterns.group_of[seen(tile)] as u8;
                for cell in 0..start.size() {
                    view.share[tile][cell] = (seen(cell) * patterns.weight_of[seen(tile)]) as u32;
                }
            }
            let position = if mirror { start.mirrored() } else { start.clone() };
            steps[0].entries[at][..GROUPS]
                .copy_from_slice(&patterns.entries(&position).map(|entry| entry as u32));
            steps[0].estimates[at] = patterns.estimate(&position);
        }
        for cell in 0..start.size() {
            exits[cell] = start.neighbours(cell).map(|(_, next)| 1 << next).sum();
            tiles[cell] = start.tiles[cell] as u8;
        }
        Self { start, costs: &patterns.costs, views, exits, tiles, steps, depth: 0 }
    }

    /// Visits up to [`BATCH`] nodes. Indices are masked to their arrays' sizes, which spares bounds checks.
    fn walk(&mut self, bound: u32) -> Stop {
        let mut depth = self.depth;
        let mut here = self.steps[depth % MAX_DEPTH];
        for _ in 0..BATCH {
            while here.untried == 0 {
                if depth == 0 {
                    self.depth = 0;
                    return Stop::Exhausted;
                }
                depth -= 1;
                let left = here.gap as usize % MAX_CELLS;
                here = self.steps[depth % MAX_DEPTH];
                self.tiles[left] = self.tiles[here.gap as usize % MAX_CELLS];
            }
            let (gap, cell) =
                (here.gap as usize % MAX_CELLS, here.untried.trailing_zeros() as usize % MAX_CELLS);
            here.untried &= here.untried - 1;
            let tile = usize::from(self.tiles[cell]) % MAX_CELLS;
            let look_up = |at: usize| {
                let (view, group) =
                    (&self.views[at], usize::from(self.views[at].group_of[tile]) % (GROUPS + 1));
                let before = here.entries[at][group];
                let after = before + view.share[tile][gap] - view.share[tile][cell];
                let estimate = here.estimates[at] + u32::from(self.costs[after as usize])
                    - u32::from(self.costs[before as usize]);
                (estimate + (depth as u32) < bound).then_some((group, after, estimate))
            };
            let Some(plain) = look_up(0) else { continue };
            let Some(mirrored) = look_up(1) else { continue };

            self.steps[depth % MAX_DEPTH] = here;
            depth += 1;
            self.tiles[gap] = tile as u8;
            (here.gap, here.untried) = (cell as u32, self.exits[cell] & !(1 << gap));
            (here.entries[0][plain.0], here.entries[1][mirrored.0]) = (plain.1, mirrored.1);
            here.estimates = [plain.2, mirrored.2];
            if plain.2 == 0 {
                (self.steps[depth % MAX_DEPTH], self.depth) = (here, depth);
                return Stop::Solved;
            }
        }
        (self.steps[depth % MAX_DEPTH], self.depth) = (here, depth);
        Stop::BatchDone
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
