//! What the player has done, and how to take it back.

use std::fmt;

use super::{Board, Cell, Millis, Move};

/// One entry of a game's journal. Written as `3-7` (swap), `5` (slide), `u` or `r`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    Undo,
    Redo,
}

impl Action {
    pub fn parse(text: &str) -> Option<Self> {
        let cell = |text: &str| text.parse().ok().map(Cell);
        Some(match (text, text.split_once('-')) {
            ("u", _) => Self::Undo,
            ("r", _) => Self::Redo,
            (_, Some((a, b))) => Self::Move(Move::Swap(cell(a)?, cell(b)?)),
            (_, None) => Self::Move(Move::Slide(cell(text)?)),
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(Move::Swap(a, b)) => write!(f, "{}-{}", a.0, b.0),
            Self::Move(Move::Slide(cell)) => write!(f, "{}", cell.0),
            Self::Undo => f.write_str("u"),
            Self::Redo => f.write_str("r"),
        }
    }
}

/// The journal only ever grows, even by Undo, so a save can append to what it wrote before.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    pub journal: Vec<Action>,
    /// The playing time of each action, unless it was saved without one.
    pub times: Vec<Option<Millis>>,
    pub undoable: Vec<Move>,
    pub redoable: Vec<Move>,
    pub moves: u32,
}

impl History {
    /// `None`, with nothing changed, if the action is not possible.
    pub fn perform(&mut self, action: Action, time: Option<Millis>, board: &mut Board) -> Option<()> {
        let step = match action {
            Action::Move(step) => step,
            Action::Undo => self.undoable.pop()?,
            Action::Redo => self.redoable.pop()?,
        };
        let (inverse, count) = board.apply(step)?;
        if action == Action::Undo {
            self.redoable.push(inverse);
            self.moves -= count;
        } else {
            self.undoable.push(inverse);
            self.moves += count;
        }
        if let Action::Move(_) = action {
            self.redoable.clear();
        }
        self.journal.push(action);
        self.times.push(time);
        Some(())
    }
}
