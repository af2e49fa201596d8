//! The board as a screen reader hears it.

use std::fmt::Display;

use super::{Word, direction, of_mode, tile_name};
use tessera_game::{Board, Cell, Game, Joined, Move};

const TILES_TOLD: usize = 4;

/// What is in a cell, and where that is.
pub(crate) fn describe(game: &Game, cell: Cell) -> String {
    let Some(board) = game.board() else { return String::new() };
    let (tile, (col, row)) = (board.tile_in(cell), board.grid().position(cell));
    if board.gap() == Some(cell) {
        return Word::GapAt.with(&[&(row + 1), &(col + 1)]);
    }
    let name = tile_name(board.grid(), tile, cell, game.likeness().is_home(board, tile));
    match board.group_size(cell) {
        1 => name,
        size => Word::InGroup.with(&[&name, &size]),
    }
}

/// What has `joined`, or else the first few tiles that have moved.
pub(crate) fn describe_move(before: &Board, game: &Game, joined: Option<Joined>) -> String {
    let Some(board) = game.board() else { return String::new() };
    if let Some(joined) = joined {
        return Word::HasJoined.with(&[&describe(game, board.cell_of(joined.group))]);
    }
    let changed = before.differences(board).into_iter().take(TILES_TOLD);
    changed.map(|(cell, _)| describe(game, cell)).collect::<Vec<_>>().join(". ")
}

pub(crate) fn describe_hint(game: &Game, step: Move) -> String {
    let Some(board) = game.board() else { return String::new() };
    let Some(pointers) = board.rules().point_out(board, step) else { return String::new() };
    let tiles = pointers.cells.iter().map(|&cell| describe(game, cell));
    let values: Vec<_> = pointers.way.map(|way| direction(way).to_owned()).into_iter().chain(tiles).collect();
    of_mode(game.mode()).hint.with(&values.iter().map(|value| value as &dyn Display).collect::<Vec<_>>())
}
