//! Real clients and games, with a stand-in for the relay and the network between them.

mod holding;
mod merging;
mod network;
mod simulation;
mod strangers;

use tessera_game::jigsaw::{MoveKind, Pieces};
use tessera_game::{Game, Grid, Likeness, Move, Puzzle, Tile};

use super::*;
use network::{TICKET, Table};

fn jigsaw(cols: u32, rows: u32) -> Puzzle {
    Puzzle::seeded(tessera_game::Mode::Jigsaw, Grid::clamped(cols, rows), 7)
}

fn dealt(puzzle: Puzzle) -> Game {
    Game::new(puzzle, Likeness::of_shape(1000))
}

/// All are online, and know each other.
fn table_of(players: usize) -> Table {
    let mut table = Table::new(dealt(jigsaw(4, 3)), players, 1);
    table.wait(3000);
    table
}

fn home(piece: u16) -> impl Fn(&Pieces) -> Move {
    move |pieces| MoveKind::Drop.of(Tile(piece), pieces.home(Tile(piece)), 40)
}

/// Near its fit with another, wherever that lies.
fn onto(piece: u16, other: u16) -> impl Fn(&Pieces) -> Move {
    move |pieces| {
        let (x, y) = pieces.pose(Tile(other)).carry(pieces.home(Tile(piece)));
        MoveKind::Drop.of(Tile(piece), (x + 5, y - 5), 40)
    }
}

fn aside(piece: u16, to: (i32, i32)) -> impl Fn(&Pieces) -> Move {
    move |_| MoveKind::Drop.of(Tile(piece), to, 0)
}
