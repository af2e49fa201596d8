//! Where the pieces lie, and how they snap. Lengths are in the table's units, from the frame's centre.
//!
//! Neighbours are joined when they have the same [`Pose`]. Groups follow from that, and nothing else is kept.

use std::sync::Arc;

use rand::Rng;
use rand_pcg::Pcg32;

use super::{Area, Cut, MoveKind, PieceMove, point};
use crate::{Direction, Grid, Joined, Move, Puzzle, Tile, deal};

/// The longer side of a piece.
const LONGER_SIDE: u32 = 400;

/// A recorded game has no room for a longer distance.
const FARTHEST: i32 = u16::MAX as i32;

/// Right and down from the frame's centre, in the table's units.
pub type TablePoint = (i32, i32);

/// The groups that a move has moved, each with the pose that it had.
pub type MovedGroups = Vec<(Pose, Vec<Tile>)>;

/// Where the whole picture would lie, if all of it were joined to a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub shift: TablePoint,
    /// Quarters, clockwise.
    pub turns: u8,
}

impl Pose {
    pub const PLACED: Self = Self { shift: (0, 0), turns: 0 };

    pub fn carry(self, mut at: TablePoint) -> TablePoint {
        for _ in 0..self.turns {
            at = (-at.1, at.0);
        }
        (at.0 + self.shift.0, at.1 + self.shift.1)
    }

    /// The square of how far it is from fitting the other.
    fn misfit(self, other: Self) -> i64 {
        let square = |length: i32| i64::from(length).pow(2);
        let apart = square(self.shift.0 - other.shift.0) + square(self.shift.1 - other.shift.1);
        if self.turns == other.turns && apart > 0 { apart } else { i64::MAX }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pieces {
    pub grid: Grid,
    pub cut: Cut,
    pub seed: u32,
    /// A piece's width and height without its knobs. Both are even.
    pub cell: TablePoint,
    pub can_turn: bool,
    /// How far the table reaches each way.
    pub extent: TablePoint,
    /// What the last move has joined or placed.
    pub snapped: Option<Joined>,
    poses: Vec<Pose>,
    neighbours: Arc<Vec<Vec<Tile>>>,
}

impl Pieces {
    /// `aspect` is the picture's width over height, in thousandths. Links depend on what this computes.
    pub fn dealt(puzzle: &Puzzle, aspect: u16) -> Self {
        let grid = puzzle.grid();
        let aspect = if aspect == 0 { 1000 } else { u32::from(aspect.clamp(400, 2500)) };
        let width = aspect * u32::from(grid.rows());
        let height = 1000 * u32::from(grid.cols());
        let side = |length: u32| ((length * LONGER_SIDE / width.max(height)).div_ceil(2) * 2) as i32;
        let cell = (side(width), side(height));
        let mut pieces = Self {
            grid,
            cut: puzzle.cut(),
            seed: puzzle.seed(),
            cell,
            can_turn: puzzle.is_turned(),
            extent: (0, 0),
            snapped: None,
            poses: Vec::new(),
            neighbours: puzzle.cut().neighbours(grid, puzzle.seed()).into(),
        };
        let slots = pieces.slots(grid.size(), |_| true);
        let mut random = Pcg32::new(puzzle.seed().into(), 0);
        let mut corner = pieces.half_frame();
        let order = deal::order_of_pieces(grid, puzzle.seed());
        for piece in grid.tiles() {
            let slot = slots[order.cell_of(piece).index() * slots.len() / grid.size()];
            let turns = if pieces.can_turn { (random.next_u32() % 4) as u8 } else { 0 };
            pieces.poses.push(pieces.pose_with(piece, slot, turns));
            corner = (corner.0.max(slot.0.abs()), corner.1.max(slot.1.abs()));
        }
        Self { extent: ((corner.0 * 3 / 2).min(FARTHEST), (corner.1 * 3 / 2).min(FARTHEST)), ..pieces }
    }

    pub fn half_frame(&self) -> TablePoint {
        (self.cell.0 / 2 * i32::from(self.grid.cols()), self.cell.1 / 2 * i32::from(self.grid.rows()))
    }

    pub fn frame(&self) -> Area {
        Area::around((0.0, 0.0), point(self.half_frame()))
    }

    pub fn cell_in_frame(&self, piece: Tile) -> Area {
        Area::around(point(self.home(piece)), point((self.cell.0 / 2, self.cell.1 / 2)))
    }

    pub fn shorter_side(&self) -> i32 {
        self.cell.0.min(self.cell.1)
    }

    pub fn pose(&self, piece: Tile) -> Pose {
        self.poses[piece.index()]
    }

    pub fn is_placed(&self, piece: Tile) -> bool {
        self.pose(piece) == Pose::PLACED
    }

    /// The centre of its place in the frame.
    pub fn home(&self, piece: Tile) -> TablePoint {
        let (col, row) = self.grid.position(piece.home());
        let half = self.half_frame();
        (col * self.cell.0 + self.cell.0 / 2 - half.0, row * self.cell.1 + self.cell.1 / 2 - half.1)
    }

    pub fn centre(&self, piece: Tile) -> TablePoint {
        self.pose(piece).carry(self.home(piece))
    }

    /// The pieces that it touches in the picture.
    pub fn neighbours(&self, piece: Tile) -> &[Tile] {
        &self.neighbours[piece.index()]
    }

    /// Of two neighbours.
    pub fn are_joined(&self, one: Tile, other: Tile) -> bool {
        self.pose(one) == self.pose(other)
    }

    /// Neither placed nor joined to another.
    pub fn is_loose(&self, piece: Tile) -> bool {
        !self.is_placed(piece) && !self.neighbours(piece).iter().any(|&other| self.are_joined(piece, other))
    }

    pub fn is_edge(&self, piece: Tile) -> bool {
        Direction::ALL.iter().any(|&way| self.grid.neighbour(piece.home(), way).is_none())
    }

    /// A pair that builds on the frame, if there is one. One piece alone, when all that is left is to turn the whole.
    pub fn two_that_fit(&self) -> Vec<Tile> {
        let pairs = self
            .grid
            .tiles()
            .flat_map(|piece| self.neighbours(piece).iter().map(move |&other| (piece, other)));
        let apart = pairs.filter(|&(one, other)| !self.are_joined(one, other));
        apart
            .min_by_key(|&(one, other)| (!self.is_placed(one), one.0, other.0))
            .map_or(vec![Tile(0)], |(one, other)| vec![one, other])
    }

    /// All that is joined to it, from itself on.
    pub fn group(&self, piece: Tile) -> Vec<Tile> {
        let mut group = Vec::new();
        self.gather(piece, &mut vec![false; self.poses.len()], &mut group);
        group
    }

    /// The groups of these pieces, each once, and each from the first of them that it has.
    pub fn groups(&self, pieces: impl IntoIterator<Item = Tile>) -> Vec<Vec<Tile>> {
        let mut is_taken = vec![false; self.poses.len()];
        let mut groups = Vec::new();
        for piece in pieces {
            if !is_taken[piece.index()] {
                let mut group = Vec::new();
                self.gather(piece, &mut is_taken, &mut group);
                groups.push(group);
            }
        }
        groups
    }

    /// Adds the group of a piece to `gathered`, and marks each member as taken.
    pub fn gather(&self, piece: Tile, is_taken: &mut [bool], gathered: &mut Vec<Tile>) {
        let mut next = gathered.len();
        gathered.push(piece);
        is_taken[piece.index()] = true;
        while let Some(&member) = gathered.get(next) {
            for &beside in self.neighbours(member) {
                if !is_taken[beside.index()] && self.are_joined(piece, beside) {
                    is_taken[beside.index()] = true;
                    gathered.push(beside);
                }
            }
            next += 1;
        }
    }

    pub fn is_solved(&self) -> bool {
        self.poses.iter().all(|&pose| pose == Pose { turns: 0, ..self.poses[0] })
    }

    /// `None`, with nothing changed, if the rules forbid it or it moves nothing.
    pub fn apply(&mut self, PieceMove { kind, piece, to, reach }: PieceMove) -> Option<MovedGroups> {
        let before = *self.poses.get(piece.index()).filter(|&&pose| pose != Pose::PLACED)?;
        let pose = if kind == MoveKind::Turn {
            self.can_turn.then(|| self.pose_with(piece, self.centre(piece), (before.turns + 1) % 4))?
        } else {
            let to = (to.0.clamp(-self.extent.0, self.extent.0), to.1.clamp(-self.extent.1, self.extent.1));
            Some(self.pose_with(piece, to, before.turns)).filter(|&pose| pose != before)?
        };
        let mut moved = Vec::new();
        self.move_group(piece, pose, &mut moved);
        // Under half a piece, so that no drop is near two places.
        let size = self.snap(piece, reach.clamp(0, self.shorter_side() * 9 / 20), &mut moved);
        let has_snapped = size > moved[0].1.len() || self.is_placed(piece);
        self.snapped = has_snapped.then_some(Joined { group: piece, size: size as u16 });
        if self.is_solved() {
            self.move_group(piece, Pose::PLACED, &mut moved);
        }
        Some(moved)
    }

    pub fn put_back(&mut self, moved: &MovedGroups) {
        self.snapped = None;
        for (pose, group) in moved.iter().rev() {
            self.set(group, *pose);
        }
    }

    /// What Solve does: it brings the first piece that is astray upright, and then home.
    pub fn next_step(&self) -> Option<Move> {
        let piece = self.grid.tiles().find(|&piece| !self.is_placed(piece))?;
        let kind = if self.pose(piece).turns == 0 { MoveKind::Drop } else { MoveKind::Turn };
        Some(kind.of(piece, self.home(piece), 0))
    }

    /// The group goes to the frame or to its nearest fit, and any further fits come to it. Returns its size.
    fn snap(&mut self, piece: Tile, reach: i32, moved: &mut MovedGroups) -> usize {
        let within = i64::from(reach).pow(2);
        loop {
            let pose = self.pose(piece);
            let group = self.group(piece);
            let beside = group.iter().flat_map(|&member| self.neighbours(member)).copied();
            let misfit = |other: &Tile| pose.misfit(self.pose(*other));
            match beside.min_by_key(misfit).filter(|other| misfit(other) <= within) {
                _ if pose.misfit(Pose::PLACED) <= within => self.move_group(piece, Pose::PLACED, moved),
                Some(other) if moved.len() == 1 && pose != Pose::PLACED => {
                    self.move_group(piece, self.pose(other), moved)
                }
                Some(other) => self.move_group(other, pose, moved),
                None => return group.len(),
            }
        }
    }

    fn move_group(&mut self, piece: Tile, pose: Pose, moved: &mut MovedGroups) {
        let before = self.pose(piece);
        let group = self.group(piece);
        self.set(&group, pose);
        moved.push((before, group));
    }

    fn set(&mut self, group: &[Tile], pose: Pose) {
        for piece in group {
            self.poses[piece.index()] = pose;
        }
    }

    fn pose_with(&self, piece: Tile, centre: TablePoint, turns: u8) -> Pose {
        let offset = Pose { shift: (0, 0), turns }.carry(self.home(piece));
        Pose { shift: (centre.0 - offset.0, centre.1 - offset.1), turns }
    }
}
