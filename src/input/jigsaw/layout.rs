//! What there is to draw: a game's pieces, as one player has arranged them.

use std::cmp::Reverse;
use std::sync::Arc;

use tessera_game::jigsaw::{Area, Cut, Pieces, Pose, point};
use tessera_game::{Game, Point, Tile};

use super::view::Arrangement;

/// A jigsaw at one moment of its game.
#[derive(Clone)]
pub struct Jigsaw {
    seed: u32,
    cut: Arc<Cut>,
    pub(super) pieces: Pieces,
    pub(super) hinted: Vec<Tile>,
}

impl Jigsaw {
    /// `None` for a game of tiles.
    pub fn of(game: &Game) -> Option<Self> {
        let pieces = game.pieces()?.clone();
        let seed = game.puzzle().seed();
        Some(Self { seed, cut: Arc::new(Cut::new(&pieces, seed)), pieces, hinted: Vec::new() })
    }

    /// The same jigsaw, as it is now. No other puzzle has one, so a cut never meets pieces that are not its own.
    pub fn as_in(&self, game: &Game, has_hint: bool) -> Option<Self> {
        let pieces = game.pieces()?.clone();
        if (pieces.grid, pieces.cell, game.puzzle().seed()) != (self.pieces.grid, self.pieces.cell, self.seed)
        {
            return None;
        }
        let hinted = if has_hint { pieces.two_that_fit() } else { Vec::new() };
        Some(Self { seed: self.seed, cut: self.cut.clone(), pieces, hinted })
    }

    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }
}

/// The cut follows from the rest, and is slow to compare.
impl PartialEq for Jigsaw {
    fn eq(&self, other: &Self) -> bool {
        self.seed == other.seed && self.pieces == other.pieces && self.hinted == other.hinted
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Highlight {
    Hint,
    Chosen,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Appearance {
    /// The place of its group in the stack.
    pub layer: usize,
    /// It lies on the table, and is neither held, hidden nor in the tray.
    pub is_resting: bool,
    pub highlight: Option<Highlight>,
}

pub struct Layout {
    pub pieces: Pieces,
    pub cut: Arc<Cut>,
    pub hinted: Vec<Tile>,
    /// The groups, from the bottom: the placed, then the larger, then those taken longer ago. Each begins with its
    /// lowest piece.
    pub stack: Vec<Vec<Tile>>,
    /// The groups that are held. The very first piece is the one that was taken.
    pub held: Vec<Vec<Tile>>,
    pub in_tray: Vec<Tile>,
    /// By the keys.
    pub chosen: Option<Tile>,
    appearances: Vec<Appearance>,
}

impl Layout {
    pub fn new(Jigsaw { pieces, cut, hinted, .. }: &Jigsaw, arrangement: &Arrangement) -> Self {
        // An arrangement only names pieces, and a name that none has means nothing.
        let exists = |piece: &Tile| piece.index() < pieces.grid.size();
        let selected = arrangement.selected.iter().copied().filter(exists);
        let chosen = arrangement.chosen.filter(exists);
        let held = match arrangement.taken.filter(exists) {
            Some(taken) => pieces.groups([taken].into_iter().chain(selected.clone())),
            None => Vec::new(),
        };

        let mut raised_at = vec![None; pieces.grid.size()];
        for (order, piece) in arrangement.raised.iter().copied().filter(exists).enumerate() {
            raised_at[piece.index()] = Some(order);
        }
        let mut stack = pieces.groups(pieces.grid.tiles());
        stack.sort_by_cached_key(|group| {
            (!pieces.is_placed(group[0]), Reverse(group.len()), raised_at[group[0].index()])
        });

        let mut appearances = vec![Appearance::default(); pieces.grid.size()];
        let mut in_tray = Vec::new();
        for (layer, group) in stack.iter().enumerate() {
            let is_shown = !arrangement.hides(pieces, group[0]);
            let is_in_tray =
                arrangement.has_tray && group.len() == 1 && pieces.is_slot(pieces.centre(group[0]));
            if is_shown && is_in_tray {
                in_tray.push(group[0]);
            }
            for piece in group {
                appearances[piece.index()] =
                    Appearance { layer, is_resting: is_shown && !is_in_tray, highlight: None };
            }
        }
        // A hint's two pieces may be far apart in the tray, so they come to its start.
        in_tray
            .sort_by_cached_key(|&piece| (!hinted.contains(&piece), reading_order(pieces, piece), piece.0));
        for piece in selected.chain(chosen) {
            appearances[piece.index()].highlight = Some(Highlight::Chosen);
        }
        for piece in hinted {
            appearances[piece.index()].highlight = Some(Highlight::Hint);
        }
        for piece in held.iter().flatten() {
            appearances[piece.index()].is_resting = false;
        }
        Self {
            pieces: pieces.clone(),
            cut: cut.clone(),
            hinted: hinted.clone(),
            stack,
            held,
            in_tray,
            chosen,
            appearances,
        }
    }

    pub fn appearance(&self, piece: Tile) -> Appearance {
        self.appearances[piece.index()]
    }

    pub fn group(&self, piece: Tile) -> &[Tile] {
        &self.stack[self.appearance(piece).layer]
    }

    /// The piece that the pointer has hold of.
    pub fn taken(&self) -> Option<Tile> {
        self.held.first().map(|group| group[0])
    }

    /// The groups that rest on the table, from the bottom.
    pub fn resting(&self) -> impl DoubleEndedIterator<Item = &Vec<Tile>> {
        self.stack.iter().filter(|group| self.appearance(group[0]).is_resting)
    }

    /// Those of them that can be taken.
    pub(super) fn movable(&self) -> impl DoubleEndedIterator<Item = &Vec<Tile>> {
        self.resting().filter(|group| !self.pieces.is_placed(group[0]))
    }

    /// How many pieces are placed, or joined to another.
    pub fn joined(&self) -> usize {
        self.stack
            .iter()
            .filter(|group| group.len() > 1 || self.pieces.is_placed(group[0]))
            .map(Vec::len)
            .sum()
    }

    /// Of a piece on the table, with its knobs.
    pub fn bounds(&self, piece: Tile) -> Area {
        let (width, height) = (self.pieces.cell.0 / 2, self.pieces.cell.1 / 2);
        let half =
            if self.pieces.pose(piece).turns.is_multiple_of(2) { (width, height) } else { (height, width) };
        Area::around(point(self.pieces.centre(piece)), point(half)).grown(self.cut.knob)
    }

    /// The top piece whose own shape is at this point of the table, or else the nearest `within` that distance.
    pub(super) fn piece_at(&self, at: Point, within: f64) -> Option<Tile> {
        let is_near = |&piece: &Tile| self.bounds(piece).grown(within).contains(at);
        let near: Vec<_> = self.movable().rev().flatten().copied().filter(is_near).collect();
        let is_hit = |&piece: &Tile| {
            let Pose { shift, turns } = self.pieces.pose(piece);
            let shifted = (at.0 - f64::from(shift.0), at.1 - f64::from(shift.1));
            self.cut.contains(piece, (0..turns).fold(shifted, |(x, y), _| (y, -x)))
        };
        let miss = |&piece: &Tile| self.bounds(piece).grown(-self.cut.knob).distance(at);
        let nearest =
            near.iter().copied().filter(|piece| miss(piece) < within).min_by_key(|piece| miss(piece) as u32);
        near.iter().copied().find(is_hit).or(nearest)
    }
}

/// Sorts pieces as they lie, row by row.
pub(super) fn reading_order(pieces: &Pieces, piece: Tile) -> (i32, i32) {
    let (x, y) = pieces.centre(piece);
    (y, x)
}
