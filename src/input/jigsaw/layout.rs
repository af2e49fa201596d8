//! What there is to draw: a game's pieces, as one player has arranged them.

use std::sync::Arc;

use tessera_game::jigsaw::{Area, Edge, Outlines, Pieces, Pose, TRAYS};
use tessera_game::{Move, Point, Tile};

use super::Jigsaw;
use super::stack::Stack;
use super::view::Arrangement;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Highlight {
    Hint,
    Chosen,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    /// It lies on the table, and is neither held, hidden nor in a tray.
    pub is_resting: bool,
    /// In another player's hand.
    pub is_with_another: bool,
    pub highlight: Option<Highlight>,
}

pub struct Layout {
    pub pieces: Arc<Pieces>,
    pub outlines: Arc<Outlines>,
    pub stack: Arc<Stack>,
    pub hinted: Vec<Tile>,
    /// The groups that are held. The very first piece is the one that was taken.
    pub held: Vec<Vec<Tile>>,
    /// In the one that is shown.
    pub in_tray: Vec<Tile>,
    /// In the others, or hidden by the filter.
    pub stowed: Vec<Tile>,
    pub tray_counts: [usize; TRAYS as usize],
    /// By a tap or the keys.
    pub chosen: Option<Tile>,
    appearances: Vec<Appearance>,
}

impl Layout {
    pub fn new(jigsaw: &Jigsaw, arrangement: &Arrangement) -> Self {
        let Jigsaw { pieces, outlines, stack, hinted, .. } = jigsaw.clone();
        // An arrangement only names pieces, and a name that none has means nothing.
        let exists = |piece: &Tile| piece.index() < pieces.grid.size();
        let selected = arrangement.selected.iter().copied().filter(exists);
        let chosen = arrangement.chosen.filter(exists);
        let held = match arrangement.taken.filter(exists) {
            Some(taken) => pieces.groups([taken].into_iter().chain(selected.clone())),
            None => Vec::new(),
        };

        let mut appearances = vec![Appearance::default(); pieces.grid.size()];
        let (mut in_tray, mut stowed) = (Vec::new(), Vec::new());
        let mut tray_counts = [0; TRAYS as usize];
        for piece in pieces.grid.tiles() {
            let is_hidden = arrangement.hides(&pieces, piece);
            let Some((tray, (x, y))) = arrangement.tray.and_then(|_| pieces.tray_of(piece)) else {
                appearances[piece.index()].is_resting = !is_hidden;
                continue;
            };
            tray_counts[usize::from(tray)] += usize::from(!is_hidden);
            // A hint's two pieces may be far apart, or in other trays, so they come to the start of this one.
            let is_hinted = hinted.contains(&piece);
            if is_hinted || (arrangement.tray == Some(tray) && !is_hidden) {
                in_tray.push(((!is_hinted, y, x), piece));
            } else {
                stowed.push(piece);
            }
        }
        in_tray.sort_unstable_by_key(|&(order, _)| order);

        for piece in selected.chain(chosen) {
            appearances[piece.index()].highlight = Some(Highlight::Chosen);
        }
        for piece in &hinted {
            appearances[piece.index()].highlight = Some(Highlight::Hint);
        }
        for piece in held.iter().flatten() {
            appearances[piece.index()].is_resting = false;
        }
        for piece in
            pieces.groups(arrangement.with_others.iter().copied().filter(exists)).into_iter().flatten()
        {
            appearances[piece.index()] = Appearance { is_with_another: true, ..Appearance::default() };
        }
        let in_tray = in_tray.into_iter().map(|(_, piece)| piece).collect();
        Self { pieces, outlines, stack, hinted, held, in_tray, stowed, tray_counts, chosen, appearances }
    }

    pub fn appearance(&self, piece: Tile) -> Appearance {
        self.appearances[piece.index()]
    }

    /// Whether the piece beyond this edge of a piece is joined to it.
    pub fn is_joined_at(&self, piece: Tile, edge: &Edge) -> bool {
        edge.neighbour.is_some_and(|other| self.pieces.are_joined(piece, other))
    }

    /// Of these, the moves of pieces that nobody else holds.
    pub fn permitted(&self, mut moves: Vec<Move>) -> Vec<Move> {
        moves
            .retain(|step| !matches!(step, Move::Piece(step) if self.appearance(step.piece).is_with_another));
        moves
    }

    /// The piece that the pointer has hold of.
    pub fn taken(&self) -> Option<Tile> {
        self.held.first().map(|group| group[0])
    }

    /// The groups that rest on the table, from the bottom.
    pub fn resting(&self) -> impl DoubleEndedIterator<Item = &[Tile]> {
        self.stack.groups().filter(|group| self.appearance(group[0]).is_resting)
    }

    /// Those of them that can be taken.
    pub(super) fn movable(&self) -> impl DoubleEndedIterator<Item = &[Tile]> {
        self.resting().filter(|group| !self.pieces.is_placed(group[0]))
    }

    /// How many pieces are placed, or joined to another.
    pub fn joined(&self) -> usize {
        let is_joined = |group: &&[Tile]| group.len() > 1 || self.pieces.is_placed(group[0]);
        self.stack.groups().take_while(is_joined).map(<[Tile]>::len).sum()
    }

    /// All that is left is to turn it.
    pub fn is_whole_but_turned(&self) -> bool {
        self.stack.group(Tile(0)).len() == self.pieces.grid.size() && self.pieces.pose(Tile(0)).turns != 0
    }

    /// Of a piece on the table.
    pub fn bounds(&self, piece: Tile) -> Area {
        let (Area { from, to }, pose) = (self.outlines.bounds(piece), self.pieces.pose(piece));
        Area::between(on_table(pose, from), on_table(pose, to))
    }

    /// The top piece whose own shape is at this point of the table, or else the nearest `within` that distance.
    pub(super) fn piece_at(&self, at: Point, within: f64) -> Option<Tile> {
        let is_near = |&piece: &Tile| self.bounds(piece).grown(within).contains(at);
        let near: Vec<_> = self.movable().rev().flatten().copied().filter(is_near).collect();

        let miss =
            |&piece: &Tile| self.pieces.cell_in_frame(piece).distance(in_frame(self.pieces.pose(piece), at));
        let nearest =
            near.iter().copied().filter(|piece| miss(piece) < within).min_by_key(|piece| miss(piece) as u32);
        near.iter().copied().find(|&piece| self.covers(piece, at)).or(nearest)
    }

    /// Whether a piece's own shape is at this point of the table.
    pub(super) fn covers(&self, piece: Tile, at: Point) -> bool {
        self.bounds(piece).contains(at)
            && self.outlines.contains(piece, in_frame(self.pieces.pose(piece), at))
    }
}

fn on_table(Pose { shift, turns }: Pose, at: Point) -> Point {
    let (x, y) = (0..turns).fold(at, |(x, y), _| (-y, x));
    (x + f64::from(shift.0), y + f64::from(shift.1))
}

fn in_frame(Pose { shift, turns }: Pose, (x, y): Point) -> Point {
    (0..turns).fold((x - f64::from(shift.0), y - f64::from(shift.1)), |(x, y), _| (y, -x))
}

/// Sorts pieces as they lie, row by row.
pub(super) fn reading_order(pieces: &Pieces, piece: Tile) -> (i32, i32) {
    let (x, y) = pieces.centre(piece);
    (y, x)
}
