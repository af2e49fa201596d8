//! Each action as a number of few bits. Undo and Redo take numbers that no move has. Links depend on all this.

use crate::jigsaw::MoveKind;
use crate::{Action, Board, Cell, Direction, Grid, Mode, Move, Position, Tile};

#[derive(Clone, Copy)]
enum Numbering {
    /// One cell × cells + the other.
    Pair(fn(Cell, Cell) -> Move),
    /// The tile's column, or the columns + its row.
    Slide,
    /// (Its row, or the rows + its column) × the longer side + the cells right or down.
    Shift,
    /// Digits in the bases of [`PIECE_DIGITS`].
    Piece,
}

impl Numbering {
    fn of(mode: Mode) -> Self {
        match mode {
            Mode::SWAP => Self::Pair(Move::Swap),
            Mode::SLIDE => Self::Slide,
            Mode::JOIN => Self::Pair(Move::Carry),
            Mode::LOOP => Self::Shift,
            Mode::Jigsaw => Self::Piece,
        }
    }
}

const MOVE_KINDS: [MoveKind; 4] = [MoveKind::Drop, MoveKind::Turn, MoveKind::Tidy, MoveKind::Along];
/// The kind or Undo or Redo; x; y; the reach; and the piece.
const PIECE_DIGITS: [u64; 5] = [6, 1 << 17, 1 << 17, 256, *Grid::PIECES.end() as u64];
const MIDDLE: i32 = 1 << 16;

/// Of every number on this position.
pub(super) fn bits(position: &Position) -> u32 {
    let (cols, rows) = sides(position);
    let count = match Numbering::of(position.mode()) {
        Numbering::Pair(_) => (cols * rows).pow(2),
        Numbering::Slide => cols + rows,
        Numbering::Shift => (cols + rows) * cols.max(rows),
        Numbering::Piece => PIECE_DIGITS[..4].iter().product::<u64>() * cols * rows,
    };
    count.next_power_of_two().ilog2()
}

/// `position` is as it was before the action.
pub(super) fn number(action: Action, position: &Position) -> u64 {
    let (cols, rows) = sides(position);
    let place = |cell| place(position, cell);
    let gap = place(position.board().and_then(Board::gap).unwrap_or(Cell(0)));
    let is_redo = u64::from(action == Action::Redo);
    match (action, Numbering::of(position.mode())) {
        (Action::Move(Move::Swap(a, b) | Move::Carry(a, b)), _) => {
            u64::from(a.0) * cols * rows + u64::from(b.0)
        }
        (Action::Move(Move::Slide(cell)), _) if place(cell).1 == gap.1 => place(cell).0,
        (Action::Move(Move::Slide(cell)), _) => cols + place(cell).1,
        (Action::Move(Move::Shift(cell, way, cells)), _) => {
            let (right, down) = way.delta();
            let (line, length) = if down == 0 { (place(cell).1, cols) } else { (rows + place(cell).0, rows) };
            line * cols.max(rows)
                + (i64::from(right + down) * i64::from(cells)).rem_euclid(length as i64) as u64
        }
        (Action::Move(Move::Piece(step)), _) => {
            let length = |length: i32| (length.clamp(-MIDDLE, MIDDLE - 1) + MIDDLE) as u64;
            let reach = step.reach.clamp(0, 255) as u64;
            let digits = [step.kind as u64, length(step.to.0), length(step.to.1), reach, step.piece.0.into()];
            digits.iter().zip(PIECE_DIGITS).rev().fold(0, |number, (digit, base)| number * base + digit)
        }
        (_, Numbering::Pair(_)) => is_redo * (cols * rows + 1),
        (_, Numbering::Slide) => [gap.0, cols + gap.1][is_redo as usize],
        (_, Numbering::Shift) => is_redo * cols.max(rows),
        (_, Numbering::Piece) => 4 + is_redo,
    }
}

/// The rules may yet refuse it.
pub(super) fn action(number: u64, position: &Position) -> Option<Action> {
    let (cols, rows) = sides(position);
    let gap = place(position, position.board().and_then(Board::gap).unwrap_or(Cell(0)));
    let cell = |col: u64, row: u64| position.grid().cell_at(col as i32, row as i32);
    let numbering = Numbering::of(position.mode());
    if let Some(action) =
        [Action::Undo, Action::Redo].into_iter().find(|&action| self::number(action, position) == number)
    {
        return Some(action);
    }
    Some(Action::Move(match numbering {
        Numbering::Pair(pair) => {
            pair(Cell((number / (cols * rows)) as u16), Cell((number % (cols * rows)) as u16))
        }
        Numbering::Slide => {
            Move::Slide(if number < cols { cell(number, gap.1)? } else { cell(gap.0, number - cols)? })
        }
        Numbering::Shift => match (number / cols.max(rows), (number % cols.max(rows)) as u8) {
            (row, cells) if row < rows => Move::Shift(cell(0, row)?, Direction::Right, cells),
            (line, cells) => Move::Shift(cell(line - rows, 0)?, Direction::Down, cells),
        },
        Numbering::Piece => {
            let digit =
                |at: usize| (number / PIECE_DIGITS[..at].iter().product::<u64>() % PIECE_DIGITS[at]) as i32;
            MOVE_KINDS.get(digit(0) as usize)?.of(
                Tile(digit(4) as u16),
                (digit(1) - MIDDLE, digit(2) - MIDDLE),
                digit(3),
            )
        }
    }))
}

fn sides(position: &Position) -> (u64, u64) {
    (position.grid().cols().into(), position.grid().rows().into())
}

fn place(position: &Position, cell: Cell) -> (u64, u64) {
    let (col, row) = position.grid().position(cell);
    (col as u64, row as u64)
}
