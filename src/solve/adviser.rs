//! Who finds solutions in each mode.

use super::swap;
use crate::game::{Board, Cell, Likeness, Mode, Move};

pub(crate) enum Adviser {
    /// Quick enough for the page. It also says whether no solution is shorter.
    AtOnce(fn(&Board, &Likeness) -> (Vec<Move>, bool)),
    /// A search in the solver's worker, which names each move by a number.
    Search(fn(u16) -> Move),
}

/// In the order of [`Mode::ALL`].
static ADVISERS: [Adviser; Mode::ALL.len()] = [
    Adviser::AtOnce(|board, likeness| (swap::swaps(board, likeness), !likeness.has_twins())),
    Adviser::Search(|cell| Move::Slide(Cell(cell))),
];

impl Adviser {
    pub(crate) fn of(mode: Mode) -> &'static Self {
        &ADVISERS[mode as usize]
    }
}
