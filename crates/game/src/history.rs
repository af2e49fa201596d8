//! What the player has done, and how to take it back.

use std::fmt;

use super::jigsaw::MoveKind;
use super::position::Displaced;
use super::{Cell, Direction, Millis, Move, PieceMove, Position, Tile};

/// For each of [`Direction::ALL`].
pub(super) const WAYS: [char; 4] = ['U', 'D', 'L', 'R'];

/// One entry of a game's journal. Written as `3-7` (swap), `5` (slide), `3>7` (carry), `3L2` (shift), as a
/// [`PieceMove`] is, or as `u` or `r`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    Undo,
    Redo,
}

impl Action {
    pub fn parse(text: &str) -> Option<Self> {
        let cell = |text: &str| text.parse().ok().map(Cell);
        let (first, rest) = text.split_at_checked(text.bytes().take_while(u8::is_ascii_digit).count())?;
        let mut rest = rest.chars();
        Some(Self::Move(match (first, rest.next(), rest.as_str()) {
            ("", Some('u'), "") => return Some(Self::Undo),
            ("", Some('r'), "") => return Some(Self::Redo),
            (_, None, _) => Move::Slide(cell(first)?),
            (_, Some('-'), second) => Move::Swap(cell(first)?, cell(second)?),
            (_, Some('>'), second) => Move::Carry(cell(first)?, cell(second)?),
            (_, Some(mark), numbers) if !WAYS.contains(&mark) => {
                Move::Piece(PieceMove::parse(Tile(cell(first)?.0), mark, numbers)?)
            }
            (_, Some(way), cells) => {
                let way = Direction::ALL[WAYS.iter().position(|&known| known == way)?];
                Move::Shift(cell(first)?, way, cell(cells)?.0.try_into().ok()?)
            }
        }))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(Move::Swap(a, b)) => write!(f, "{}-{}", a.0, b.0),
            Self::Move(Move::Slide(cell)) => write!(f, "{}", cell.0),
            Self::Move(Move::Carry(from, to)) => write!(f, "{}>{}", from.0, to.0),
            Self::Move(Move::Shift(cell, way, cells)) => {
                write!(f, "{}{}{cells}", cell.0, WAYS[*way as usize])
            }
            Self::Move(Move::Piece(step)) => step.fmt(f),
            Self::Undo => f.write_str("u"),
            Self::Redo => f.write_str("r"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Made {
    pub step: Move,
    /// Its place in the journal.
    pub action: usize,
    count: u32,
    displaced: Displaced,
}

/// The journal only ever grows, even by Undo, so a save can append to what it wrote before.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    pub journal: Vec<Action>,
    /// The playing time of each action, unless it was saved without one.
    pub times: Vec<Option<Millis>>,
    pub undoable: Vec<Made>,
    pub redoable: Vec<Move>,
    pub moves: u32,
}

impl History {
    /// `None`, with nothing changed, if the action is not possible.
    pub fn perform(&mut self, action: Action, time: Option<Millis>, position: &mut Position) -> Option<()> {
        match action {
            Action::Move(step) => {
                self.make(step, position)?;
                self.redoable.clear();
            }
            Action::Undo => while goes_along(self.take_back(position)?) {},
            Action::Redo => {
                let mut next = Some(self.redoable.pop()?);
                while let Some(step) = next {
                    self.make(step, position);
                    next = self.redoable.pop_if(|step| goes_along(*step));
                }
            }
        }
        self.journal.push(action);
        self.times.push(time);
        Some(())
    }

    /// Of a journal that has only moves.
    pub fn keep_first(&mut self, count: usize, position: &mut Position) {
        while self.undoable.len() > count {
            self.take_back(position);
        }
        self.journal.truncate(count);
        self.times.truncate(count);
        self.redoable.clear();
    }

    fn make(&mut self, step: Move, position: &mut Position) -> Option<()> {
        if goes_along(step) && self.undoable.is_empty() {
            return None;
        }
        let (displaced, count) = position.apply(step)?;
        self.moves += count;
        self.undoable.push(Made { step, action: self.journal.len(), count, displaced });
        Some(())
    }

    fn take_back(&mut self, position: &mut Position) -> Option<Move> {
        let Made { step, count, displaced, .. } = self.undoable.pop()?;
        position.put_back(&displaced);
        self.redoable.push(step);
        self.moves -= count;
        Some(step)
    }
}

/// Whether it is one step of Undo with the move before.
pub(super) fn goes_along(step: Move) -> bool {
    matches!(step, Move::Piece(PieceMove { kind: MoveKind::Along, .. }))
}
