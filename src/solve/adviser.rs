//! Who finds solutions in each mode.

use super::swap;
use crate::game::{Board, Cell, Direction, Likeness, Mode, Move};

pub(crate) enum Adviser {
    /// Quick enough for the page. It also says whether no solution is shorter.
    AtOnce(fn(&Board, &Likeness) -> (Vec<Move>, bool)),
    /// A search in the solver's worker, which names each move by so many numbers.
    Search(usize, fn(&[u16]) -> Move),
    /// Loose pieces need no plan and have no par: they tell their own next step.
    Pieces,
}

/// In the order of [`Mode::ALL`].
static ADVISERS: [Adviser; Mode::ALL.len()] = [
    Adviser::AtOnce(|board, likeness| (swap::swaps(board, likeness), !likeness.has_twins())),
    Adviser::Search(1, |step| Move::Slide(Cell(step[0]))),
    Adviser::Search(2, |step| Move::Carry(Cell(step[0]), Cell(step[1]))),
    Adviser::Search(2, |step| Move::Shift(Cell(step[0]), Direction::ALL[usize::from(step[1] % 4)], 1)),
    Adviser::Pieces,
];

impl Adviser {
    pub(crate) fn of(mode: Mode) -> &'static Self {
        &ADVISERS[mode as usize]
    }
}
