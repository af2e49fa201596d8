//! Which group lies on which.

use std::cmp::Reverse;
use std::ops::Range;

use tessera_game::jigsaw::Pieces;
use tessera_game::{Game, Move, Tile};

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
    pub(super) fn of(pieces: &Pieces, game: &Game) -> Self {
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
