//! Beam search: move by move, keep only the most promising boards.

use rand::Rng;
use rand_pcg::Pcg32;

use super::heuristic::{Goal, Heuristic};
use super::position::{Path, Position};
use super::trail::{Origin, Trail};
use crate::pacer::Pacer;

/// Moves without a better score after which the search is taken to be stuck.
const PATIENCE: usize = 60;
/// Scores this close count as equal, which keeps the sorting cheap.
const SCORES_TO_A_RANK: i32 = 8;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    score: i32,
    /// By the score and the gap's outlook.
    rank: i32,
    origin: Origin,
    gap: u16,
    /// The wanted tiles' summed distances from home.
    distance: u16,
}

/// The way to the goal, or else to the best board that was seen.
pub(crate) struct Reached {
    pub path: Path,
    pub is_goal: bool,
}

/// `None` if the beam cannot reach the goal in fewer than `known` moves.
pub(crate) async fn search(
    start: &Position,
    goal: Goal,
    width: usize,
    known: usize,
    pacer: &mut Pacer,
) -> Option<Reached> {
    let mut beam = Beam::new(start, goal, width, known);
    pacer.spend((start.size() * start.size()) as u32).await;
    let mut best = (i32::MAX, 0);
    loop {
        let depth = beam.trail.depth();
        if let Some(place) = beam.nodes.iter().position(|node| node.distance == 0) {
            return Some(Reached { path: beam.trail.path(depth, place), is_goal: true });
        }
        if beam.nodes[0].rank < best.0 {
            best = (beam.nodes[0].rank, depth);
        }
        if depth >= best.1 + PATIENCE || !beam.advance() {
            return (!beam.has_run_late)
                .then(|| Reached { path: beam.trail.path(best.1, 0), is_goal: false });
        }
        pacer.spend((beam.children.len() * (start.cols + 3)) as u32).await;
    }
}

struct Beam {
    heuristic: Heuristic,
    width: usize,
    known: usize,
    /// Some board was dropped because it could not beat the `known` moves.
    has_run_late: bool,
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
    trail: Trail,
}

impl Beam {
    fn new(start: &Position, goal: Goal, width: usize, known: usize) -> Self {
        let heuristic = Heuristic::new(start, goal);
        let mut random = Pcg32::new(0, 0);
        let tracked = if goal == Goal::TopRow { start.cols } else { 0 };
        let board: Vec<_> =
            start.tiles.iter().copied().chain((0..tracked).map(|tile| start.cell_of(tile) as u16)).collect();
        let distance =
            (0..heuristic.wanted).map(|tile| start.distance(tile, start.cell_of(tile)) as u16).sum();
        let gap = start.gap as u16;
        let origin = Origin::new(0, 0);
        let first = Node { hash: 1 << 63, score: 0, rank: i32::MAX - 1, origin, gap, distance };
        // Growing by doubling would waste much of the worker's memory.
        let room = || (Vec::with_capacity(width), Vec::with_capacity(width * board.len()));
        let (mut nodes, mut boards) = room();
        nodes.push(first);
        boards.extend(&board);
        Self {
            heuristic,
            width,
            known,
            has_run_late: false,
            keys: (0..start.size()).map(|_| (random.next_u64(), random.next_u64())).collect(),
            seen: vec![0; (width * 32).next_power_of_two().min(1 << 19)],
            nodes,
            boards,
            stride: board.len(),
            children: Vec::with_capacity(3 * width + 1),
            order: Vec::with_capacity(3 * width + 1),
            spare: room(),
            trail: Trail::default(),
        }
    }

    /// Whether any board is left.
    fn advance(&mut self) -> bool {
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
            let parent = child.origin.parent();
            let at = boards.len();
            boards.extend_from_slice(&self.boards[parent * self.stride..][..self.stride]);
            let board = &mut boards[at..];
            let old_gap = self.nodes[parent].gap;
            board.swap(old_gap.into(), child.gap.into());
            if let Some(tracked) =
                board.get_mut(self.heuristic.size + usize::from(board[usize::from(old_gap)]))
            {
                *tracked = old_gap;
            }
            nodes.push(child);
            if nodes.len() == self.width {
                break;
            }
        }
        if nodes.is_empty() {
            return false;
        }
        self.trail.push(nodes.iter().map(|node| node.origin).collect());
        self.spare = (std::mem::replace(&mut self.nodes, nodes), std::mem::replace(&mut self.boards, boards));
        true
    }

    fn expand(&mut self) {
        let heuristic = &self.heuristic;
        let depth = self.trail.depth();
        self.children.clear();
        for (place, (node, board)) in self.nodes.iter().zip(self.boards.chunks_exact(self.stride)).enumerate()
        {
            let gap = usize::from(node.gap);
            let (tiles, tracked) = board.split_at(heuristic.size);
            // In `Direction::ALL`, opposites differ in their last bit.
            let back = if depth == 0 { 4 } else { node.origin.way() ^ 1 };
            for (way, cell) in heuristic.neighbours(gap).map(usize::from).into_iter().enumerate() {
                if way == back || cell == gap {
                    continue;
                }
                let tile = usize::from(tiles[cell]);
                let further = heuristic.distance(tile, gap) - heuristic.distance(tile, cell);
                let distance =
                    (i32::from(node.distance) + further * i32::from(tile < heuristic.wanted)) as u16;
                if depth + 1 + usize::from(distance) >= self.known {
                    self.has_run_late = true;
                    continue;
                }
                let score = node.score + heuristic.change(tiles, cell, gap);
                self.children.push(Node {
                    hash: node.hash.wrapping_add(
                        self.keys[tile].0.wrapping_mul(self.keys[gap].1.wrapping_sub(self.keys[cell].1)),
                    ),
                    score,
                    rank: (score + heuristic.outlook(tiles, tracked, cell)) / SCORES_TO_A_RANK,
                    origin: Origin::new(place, way),
                    gap: cell as u16,
                    distance,
                });
            }
        }
    }

    /// A counting sort: ranks lie close together.
    fn sort_children(&mut self) {
        let ranks = || self.children.iter().map(|child| child.rank);
        let (lowest, highest) = (ranks().min().unwrap_or(0), ranks().max().unwrap_or(0));
        let mut starts = vec![0u32; (highest - lowest) as usize + 2];
        for rank in ranks() {
            starts[(rank - lowest) as usize + 1] += 1;
        }
        for at in 1..starts.len() {
            starts[at] += starts[at - 1];
        }
        self.order.resize(self.children.len(), 0);
        for (at, child) in self.children.iter().enumerate() {
            let start = &mut starts[(child.rank - lowest) as usize];
            self.order[*start as usize] = at as u32;
            *start += 1;
        }
    }
}
