//! A move as it travels: with what it was for, since others may have moved first.
//!
//! A join is made wherever its pieces have come to lie. Any other move is dropped if its piece has been laid out, sorted
//! or joined meanwhile, so that nobody drags off what they have not seen.

use serde::{Deserialize, Serialize};
use tessera_game::jigsaw::{MoveKind, Pieces, Pose, TablePoint};
use tessera_game::{PieceMove, Tile};

const MOST_JOINED_AT_ONCE: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    kind: MoveKind,
    piece: u16,
    to: TablePoint,
    reach: i32,
    /// The playing time, in milliseconds.
    pub time: u32,
    aim: Aim,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Aim {
    /// It has moved a group of this size from there, and joined nothing.
    Aside { size: u16, from: TablePoint },
    /// With a piece of each other group.
    Join { others: Vec<u16>, is_placed: bool },
}

impl Step {
    /// `None` if the rules forbid it. The pieces are left as they lie.
    pub fn of(made: PieceMove, time: u32, pieces: &mut Pieces) -> Option<Self> {
        let PieceMove { kind, piece, to, reach } = made;
        let moved = pieces.apply(made)?;
        let (joined, is_placed) = (pieces.snapped.map(|_| pieces.group(piece)), pieces.is_placed(piece));
        pieces.put_back(&moved);
        let aim = match joined {
            None => Aim::Aside { size: moved[0].1.len() as u16, from: pieces.centre(piece) },
            Some(group) => {
                let others = pieces.groups(group).into_iter().skip(1).take(MOST_JOINED_AT_ONCE);
                Aim::Join { others: others.map(|group| group[0].0).collect(), is_placed }
            }
        };
        Some(Self { kind, piece: piece.0, to, reach, time, aim })
    }

    pub fn piece(&self) -> Tile {
        Tile(self.piece)
    }

    /// Returns the moves that it comes to here, which may be none. Any step is safe, whoever has written it.
    pub fn apply(&self, pieces: &mut Pieces) -> Vec<PieceMove> {
        let (piece, (right, down)) = (self.piece(), pieces.extent);
        let exists = |piece: &u16| usize::from(*piece) < pieces.grid.size();
        let to = (self.to.0.clamp(-right, right), self.to.1.clamp(-down, down));
        let made =
            PieceMove { kind: self.kind, piece, to, reach: self.reach.clamp(0, pieces.shorter_side()) };
        match &self.aim {
            _ if !exists(&self.piece) => Vec::new(),
            Aim::Aside { size, from } => {
                // Anyone's Tidy moves the unsorted pieces about, which is no claim to them.
                let is_unsorted = pieces.tray_of(piece).is_some_and(|(tray, _)| tray == 0);
                let is_as_seen = (is_unsorted || pieces.centre(piece) == *from)
                    && pieces.group(piece).len() == usize::from(*size);
                Vec::from_iter((is_as_seen && pieces.apply(made).is_some()).then_some(made))
            }
            Aim::Join { others, is_placed }
                if others.len() <= MOST_JOINED_AT_ONCE && others.iter().all(exists) =>
            {
                join(pieces, made, &Vec::from_iter(others.iter().copied().map(Tile)), *is_placed)
            }
            Aim::Join { .. } => Vec::new(),
        }
    }
}

fn join(pieces: &mut Pieces, made: PieceMove, others: &[Tile], is_placed: bool) -> Vec<PieceMove> {
    let piece = made.piece;
    let is_done = |pieces: &Pieces| {
        (!is_placed || pieces.is_placed(piece)) && others.iter().all(|&other| pieces.are_joined(piece, other))
    };
    if is_done(pieces) {
        return Vec::new();
    }
    match pieces.apply(made) {
        Some(_) if is_done(pieces) => return vec![made],
        Some(moved) => pieces.put_back(&moved),
        None => {}
    }
    let placed = others.iter().find(|&&other| pieces.is_placed(other));
    let pose = match placed.or(others.first()) {
        Some(&other) if !is_placed && !pieces.is_placed(piece) => pieces.pose(other),
        _ => Pose::PLACED,
    };
    let mut moves = bring(pieces, piece, pose);
    // The table's edge may have stopped it short.
    let pose = pieces.pose(piece);
    moves.extend(others.iter().flat_map(|&other| bring(pieces, other, pose)));
    moves
}

/// Turns and drops a group until it has this pose.
fn bring(pieces: &mut Pieces, piece: Tile, pose: Pose) -> Vec<PieceMove> {
    let turns = usize::from((4 + pose.turns - pieces.pose(piece).turns) % 4);
    let kinds = std::iter::repeat_n(MoveKind::Turn, turns).chain([MoveKind::Drop]);
    let to = pose.carry(pieces.home(piece));
    let moves = kinds.map(|kind| PieceMove { kind, piece, to, reach: 0 });
    moves.filter(|&step| pieces.apply(step).is_some()).collect()
}
