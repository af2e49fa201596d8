//! A jigsaw at one moment of its game, with its groups as they are stacked.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use tessera_game::jigsaw::{Outlines, Pieces};
use tessera_game::{Game, Move, Tile};

#[derive(Clone)]
pub struct Jigsaw {
    pub(super) outlines: Arc<Outlines>,
    pub(super) pieces: Arc<Pieces>,
    pub(super) stack: Arc<Stack>,
    pub(super) hinted: Vec<Tile>,
    /// How often that hint has been asked for.
    pub(super) hint_requests: usize,
}

impl Jigsaw {
    /// `None` for a game of tiles.
    pub fn of(game: &Game) -> Option<Self> {
        let pieces = game.pieces()?;
        Some(Self::with(pieces.outlines().into(), pieces, game, 0))
    }

    /// The same jigsaw, as it is now. No other puzzle has one, so outlines never meet pieces that are not their own.
    pub fn as_in(&self, game: &Game, hint_requests: usize) -> Option<Self> {
        let deal = |pieces: &Pieces| (pieces.grid, pieces.cell, pieces.cut, pieces.seed);
        let pieces = game.pieces().filter(|pieces| deal(pieces) == deal(&self.pieces))?;
        if *pieces == *self.pieces && hint_requests == self.hint_requests {
            return Some(self.clone());
        }
        Some(Self::with(self.outlines.clone(), pieces, game, hint_requests))
    }

    fn with(outlines: Arc<Outlines>, pieces: &Pieces, game: &Game, hint_requests: usize) -> Self {
        Self {
            outlines,
            pieces: pieces.clone().into(),
            stack: Stack::of(pieces, game).into(),
            hint_requests,
            hinted: if hint_requests > 0 { pieces.two_that_fit() } else { Vec::new() },
        }
    }

    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }
}

/// The rest follows from these, and is slow to compare.
impl PartialEq for Jigsaw {
    fn eq(&self, other: &Self) -> bool {
        self.pieces == other.pieces && self.hint_requests == other.hint_requests
    }
}

/// The groups, from the bottom: the placed, then the larger, then those moved longer ago. It follows from the moves,
/// so it is the same after a restart.
pub struct Stack {
    /// Group after group. Each begins with its lowest piece.
    members: Vec<Tile>,
    /// Each with how many moves had been made when it last moved.
    groups: Vec<(Range<usize>, usize)>,
    /// Of each piece, the place of its group.
    layers: Vec<usize>,
}

impl Stack {
    fn of(pieces: &Pieces, game: &Game) -> Self {
        let count = pieces.grid.size();
        let mut moved_at = vec![0; count];
        for (number, step) in (1..).zip(game.moves_that_stand()) {
            if let Move::Piece(step) = step {
                moved_at[step.piece.index()] = number;
            }
        }
        let (mut members, mut is_taken) = (Vec::with_capacity(count), vec![false; count]);
        let (mut groups, mut untouched) = (Vec::new(), Vec::new());
        for piece in pieces.grid.tiles() {
            if !is_taken[piece.index()] {
                let start = members.len();
                pieces.gather(piece, &mut is_taken, &mut members);
                let last_move =
                    members[start..].iter().map(|piece| moved_at[piece.index()]).max().unwrap_or(0);
                let list =
                    if last_move == 0 && members.len() == start + 1 { &mut untouched } else { &mut groups };
                list.push((start..members.len(), last_move));
            }
        }
        // Most pieces of a large jigsaw lie as they were dealt, and need no sorting.
        let order = |(group, last_move): &(Range<usize>, usize)| {
            (!pieces.is_placed(members[group.start]), Reverse(group.len()), *last_move)
        };
        groups.sort_by_cached_key(order);
        let first_above = groups.partition_point(|group| order(group) < (true, Reverse(1), 1));
        groups.splice(first_above..first_above, untouched);
        let mut layers = vec![0; count];
        for (layer, (group, _)) in groups.iter().enumerate() {
            for piece in &members[group.clone()] {
                layers[piece.index()] = layer;
            }
        }
        Self { members, groups, layers }
    }

    pub fn groups(&self) -> impl DoubleEndedIterator<Item = &[Tile]> {
        self.groups.iter().map(|(group, _)| &self.members[group.clone()])
    }

    /// The place of a piece's group, from the bottom.
    pub fn layer(&self, piece: Tile) -> usize {
        self.layers[piece.index()]
    }

    pub fn group(&self, piece: Tile) -> &[Tile] {
        &self.members[self.groups[self.layer(piece)].0.clone()]
    }

    /// All that decides the place of a piece's group. While it stays the same for two groups, so does their order.
    pub(super) fn rank(&self, piece: Tile) -> (usize, usize, Tile) {
        let (group, last_move) = &self.groups[self.layer(piece)];
        (group.len(), *last_move, self.members[group.start])
    }
}
