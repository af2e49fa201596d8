//! What the player has done, and how to take it back.

use std::fmt;

use super::{Board, Cell, Direction, Millis, Move, Tile};

/// For each of [`Direction::ALL`].
const WAYS: [char; 4] = ['U', 'D', 'L', 'R'];

/// One entry of a game's journal. Written as `3-7` (swap), `5` (slide), `3>7` (carry), `3L2` (shift), `u` or `r`.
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
            Self::Undo => f.write_str("u"),
            Self::Redo => f.write_str("r"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Made {
    step: Move,
    count: u32,
    /// The tiles that it moved, in the cells that they had.
    before: Vec<(Cell, Tile)>,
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
    pub fn perform(&mut self, action: Action, time: Option<Millis>, board: &mut Board) -> Option<()> {
        let step = match action {
            Action::Move(step) => Some(step),
            Action::Redo => Some(self.redoable.pop()?),
            Action::Undo => None,
        };
        if let Some(step) = step {
            let before = board.clone();
            let (_, count) = board.apply(step)?;
            self.undoable.push(Made { step, count, before: before.differences(board) });
            self.moves += count;
        } else {
            let Made { step, count, before } = self.undoable.pop()?;
            board.place(&before);
            self.redoable.push(step);
            self.moves -= count;
        }
        if let Action::Move(_) = action {
            self.redoable.clear();
        }
        self.journal.push(action);
        self.times.push(time);
        Some(())
    }
}
