//! Beam search: move by move, keep only the most promising boards.

use rand::Rng;
use rand_pcg::Pcg32;

use super::judge::{Goal, Judge};
use super::position::{Path, Position};
use crate::game::Direction;
use crate::solve::pace::Pace;

/// Nodes that one search may remember the way back from, at four bytes each.
const MAX_TRAIL: usize = 3_000_000;
/// Moves without a better score after which the search is taken to be stuck.
const PATIENCE: usize = 60;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    score: i32,
    /// The score with the pull.
    rank: i32,
    /// The parent's place in the beam, times four, plus the direction taken.
    origin: u32,
    gap: u16,
    /// Wanted tiles that are not home.
    astray: u16,
}

/// The way to the goal, or else to the best board that was seen.
pub struct Reached {
    pub path: Path,
    pub is_goal: bool,
}

pub async fn search(start: &Position, goal: Goal, width: usize, pace: &mut Pace) -> Reached {
    let mut beam = Beam::new(start, goal, width);
    let mut best = (i32::MAX, 0);
    loop {
        let depth = beam.trail.len();
        if let Some(place) = beam.nodes.iter().position(|node| node.astray == 0) {
            return Reached { path: beam.path(depth, place), is_goal: true };
        }
        match beam.nodes.first() {
            Some(first) if first.rank < best.0 => best = (first.rank, depth),
            Some(_) if depth < best.1 + PATIENCE => {}
            _ => return Reached { path: beam.path(best.1, 0), is_goal: false },
        }
        // A long search narrows to stay within its memory.
        let room = MAX_TRAIL.saturating_sub(beam.remembered) / 16;
        beam.advance(width.min(room).max(8));
        pace.spend(beam.children.len() as u32 * 3).await;
    }
}

struct Beam {
    judge: Judge,
    /// For each cell and direction.
    exits: Vec<[Option<u16>; 4]>,
    /// Random numbers for tiles and for cells, whose products sum to a board's hash.
    keys: Vec<(u64, u64)>,
    /// The upper halves of the hashes met, at places set by the lower. It may forget.
    seen: Vec<u32>,
    /// The best first.
    nodes: Vec<Node>,
    /// For each node, the tile in each cell and then the cell of each tile of the top row.
    boards: Vec<u16>,
    stride: usize,
    children: Vec<Node>,
    order: Vec<u32>,
    spare: (Vec<Node>, Vec<u16>),
    /// The origins of each depth's nodes.
    trail: Vec<Vec<u32>>,
    remembered: usize,
}

impl Beam {
    fn new(start: &Position, goal: Goal, width: usize) -> Self {
        let judge = Judge::new(start, goal);
        let mut random = Pcg32::new(0, 0);
        let tracked = if goal == Goal::TopRow { start.cols } else { 0 };
        let boards: Vec<_> =
            start.tiles.iter().copied().chain((0..tracked).map(|tile| start.cell_of(tile) as u16)).collect();
        let astray = (0..judge.wanted).filter(|&tile| usize::from(start.tiles[tile]) != tile).count() as u16;
        Self {
            judge,
            exits: (0..start.size())
                .map(|cell| Direction::ALL.map(|way| start.neighbour(cell, way).map(|next| next as u16)))
                .collect(),
            keys: (0..start.size()).map(|_| (random.next_u64(), random.next_u64())).collect(),
            seen: vec![0; (width * 32).next_power_of_two().min(1 << 19)],
            nodes: vec![Node {
                hash: 1 << 63,
                score: 0,
                rank: i32::MAX - 1,
                origin: 0,
                gap: start.gap as u16,
                astray,
            }],
            stride: boards.len(),
            boards,
            children: Vec::new(),
            order: Vec::new(),
            spare: Default::default(),
            trail: Vec::new(),
            remembered: 0,
        }
    }

    fn advance(&mut self, width: usize) {
        self.expand();
        self.sort_children();
        let (mut nodes, mut boards) = std::mem::take(&mut self.spare);
        nodes.clear();
        boards.clear();
        let slots = self.seen.len() - 1;
        for child in self.order.iter().map(|&at| self.children[at as usize]) {
            let mark = (child.hash >> 32) as u32;
            if std::mem::replace(&mut self.seen[(child.hash >> 12) as usize & slots], mark) == mark {
                continue;
            }
            let (parent, at) = (child.origin as usize / 4, boards.len());
            boards.extend_from_slice(&self.boards[parent * self.stride..][..self.stride]);
            let (board, old_gap) = (&mut boards[at..], self.nodes[parent].gap);
            board.swap(old_gap.into(), child.gap.into());
            if let Some(tracked) = board.get_mut(self.judge.size + usize::from(board[usize::from(old_gap)])) {
                *tracked = old_gap;
            }
            nodes.push(child);
            if nodes.len() == width {
                break;
            }
        }
        self.remembered += nodes.len();
        self.trail.push(nodes.iter().map(|node| node.origin).collect());
        self.spare = (std::mem::replace(&mut self.nodes, nodes), std::mem::replace(&mut self.boards, boards));
    }

    fn expand(&mut self) {
        let judge = &self.judge;
        self.children.clear();
        for (place, (node, board)) in self.nodes.iter().zip(self.boards.chunks_exact(self.stride)).enumerate()
        {
            let (gap, (tiles, tracked)) = (usize::from(node.gap), board.split_at(judge.size));
            // In `Direction::ALL`, opposites differ in their last bit.
            let back = if self.trail.is_empty() { 4 } else { (node.origin as usize % 4) ^ 1 };
            for (way, exit) in self.exits[gap].iter().enumerate() {
                let Some(cell) = exit.filter(|_| way != back).map(usize::from) else { continue };
                let tile = usize::from(tiles[cell]);
                let score = node.score + judge.change(tiles, cell, gap);
                let is_wanted = tile < judge.wanted;
                let astray =
                    node.astray + u16::from(is_wanted && tile == cell) - u16::from(is_wanted && tile == gap);
                self.children.push(Node {
                    hash: node.hash.wrapping_add(
                        self.keys[tile].0.wrapping_mul(self.keys[gap].1.wrapping_sub(self.keys[cell].1)),
                    ),
                    score,
                    rank: score + judge.pull(tracked, cell),
                    origin: (place * 4 + way) as u32,
                    gap: cell as u16,
                    astray,
                });
            }
        }
    }

    /// A counting sort: ranks lie close together.
    fn sort_children(&mut self) {
        let ranks = || self.children.iter().map(|child| child.rank);
        let (lowest, highest) = (ranks().min().unwrap_or(0), ranks().max().unwrap_or(0));
        let mut starts = vec![0u32; (highest - lowest) as usize + 2];
        ranks().for_each(|rank| starts[(rank - lowest) as usize + 1] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        self.order.resize(self.children.len(), 0);
        for (at, child) in self.children.iter().enumerate() {
            let start = &mut starts[(child.rank - lowest) as usize];
            self.order[*start as usize] = at as u32;
            *start += 1;
        }
    }

    fn path(&self, depth: usize, mut place: usize) -> Path {
        let mut path = Path::new();
        for origins in self.trail[..depth].iter().rev() {
            path.push(Direction::ALL[origins[place] as usize % 4]);
            place = origins[place] as usize / 4;
        }
        path.reverse();
        path
    }
}
