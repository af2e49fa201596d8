//! Numbers as a player reads them.

use super::Word;
use crate::game::{Cell, Direction, Grid, Millis, Mode, Tile};

/// `m:ss`, however many minutes there are.
pub fn minutes(time: Millis) -> String {
    format!("{}:{:02}", time / 60_000, time / 1000 % 60)
}

pub fn dimensions(grid: Grid) -> String {
    format!("{}×{}", grid.cols(), grid.rows())
}

pub fn puzzle_name(mode: Mode, grid: Grid) -> String {
    format!("{} {}", Word::for_mode(mode).text(), dimensions(grid))
}

/// Tiles, rows and columns count from 1 for players.
pub fn tile_name(grid: Grid, tile: Tile, cell: Cell, is_home: bool) -> String {
    let (col, row) = grid.position(cell);
    let name = Word::TileAt.with(&[&(tile.0 + 1), &(row + 1), &(col + 1)]);
    if is_home { Word::TileHome.with(&[&name]) } else { name }
}

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => Word::Up,
        Direction::Down => Word::Down,
        Direction::Left => Word::Left,
        Direction::Right => Word::Right,
    }
    .text()
}
