//! Who finds solutions in each mode of tiles.

use tessera_game::{Board, Cell, Direction, Likeness, Move, TileMode};

use super::swap;

pub enum Adviser {
    /// Quick enough for the page. It also says whether no solution is shorter.
    AtOnce(fn(&Board, &Likeness) -> (Vec<Move>, bool)),
    /// A search in the solver's worker, which names each move by so many numbers.
    Search(usize, fn(&[u16]) -> Move),
}

impl Adviser {
    pub fn of(mode: TileMode) -> Self {
        match mode {
            TileMode::Swap => {
                Self::AtOnce(|board, likeness| (swap::swaps(board, likeness), !likeness.has_twins()))
            }
            TileMode::Slide => Self::Search(1, |step| Move::Slide(Cell(step[0]))),
            TileMode::Join => Self::Search(2, |step| Move::Carry(Cell(step[0]), Cell(step[1]))),
            TileMode::Loop => Self::Search(2, |step| {
                Move::Shift(Cell(step[0]), Direction::ALL[usize::from(step[1] % 4)], 1)
            }),
        }
    }
}
