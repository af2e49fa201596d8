//! Where tiles lie while a drag has hold of them, and how they move when it lets go.

use tessera_game::{Board, Cell, Drag, Grid, Move, Point, Tile};

/// The tiles that a drag has out of their cells. It changes far less often than the drag does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grip {
    pub held: Vec<Tile>,
    /// Those that have made way for a held group, each with the cell that letting go would give it.
    pub yielding: Vec<(Cell, Tile)>,
    /// A held group has a place to land.
    pub is_aiming: bool,
}

impl Grip {
    pub fn of(drag: &Drag, board: &Board) -> Self {
        let cells = drag.cells.iter().filter(|&&cell| board.grid().contains(cell));
        let held: Vec<_> = cells.map(|&cell| board.tile_in(cell)).collect();
        let mut dropped = board.clone();
        // Only a mode that carries groups knows this move.
        let carry = drag.cells.first().zip(drag.target).map(|(&from, to)| Move::Carry(from, to));
        let is_aiming = carry.is_some_and(|carry| dropped.apply(carry).is_some());
        let yielding =
            dropped.differences(board).into_iter().filter(|(_, tile)| !held.contains(tile)).collect();
        Self { held, yielding, is_aiming }
    }
}

/// Where a tile lies, in cells, once it has been dragged so far. If it `wraps`, it hangs over the far edge at most.
pub fn place(grid: Grid, cell: Cell, offset: Point, wraps: bool) -> Point {
    let along = |cells: i32, offset: f64, side: u16| {
        let at = f64::from(cells) + offset;
        let laps = if wraps { (at / f64::from(side)).floor() } else { 0.0 };
        at - laps * f64::from(side)
    };
    let (col, row) = grid.position(cell);
    (along(col, offset.0, grid.cols()), along(row, offset.1, grid.rows()))
}

/// If the shorter way `from` one place `to` another is round the edge, how far out of it the tile comes in.
pub fn way_round(grid: Grid, from: Point, to: Point) -> Option<Point> {
    let round = |back: f64, side: u16| {
        (back.abs() * 2.0 > side.into()).then(|| back - f64::from(side).copysign(back))
    };
    match (from.0 - to.0, from.1 - to.1) {
        (back, 0.0) => Some((round(back, grid.cols())?, 0.0)),
        (0.0, back) => Some((0.0, round(back, grid.rows())?)),
        _ => None,
    }
}

/// The dragged tile that hangs over one edge, and where it is seen coming in at the other.
pub fn overhang(drag: &Drag, board: &Board) -> Option<(Tile, Point)> {
    let grid = Some(board.grid()).filter(|_| board.rules().wraps())?;
    let (cols, rows) = (f64::from(grid.cols()), f64::from(grid.rows()));
    drag.cells.iter().filter(|&&cell| grid.contains(cell)).find_map(|&cell| {
        match place(grid, cell, drag.offset, true) {
            (x, y) if x > cols - 1.0 => Some((board.tile_in(cell), (x - cols, y))),
            (x, y) if y > rows - 1.0 => Some((board.tile_in(cell), (x, y - rows))),
            _ => None,
        }
    })
}

#[cfg(test)]
mod tests {
    use tessera_game::TileMode;

    use super::*;
    use crate::testing::{board, grid};

    #[test]
    fn only_what_lies_under_a_group_makes_way() {
        let drag = Drag { cells: vec![Cell(0)], offset: (1.0, 0.0), target: Some(Cell(1)) };
        let yielding = |mode| Grip::of(&drag, &board(mode, 2, 2, &[3, 2, 1, 0])).yielding;
        assert_eq!([TileMode::Join, TileMode::Swap].map(yielding), [vec![(Cell(0), Tile(2))], vec![]]);
    }

    #[test]
    fn a_tile_that_leaves_one_edge_comes_in_at_the_other() {
        let drag = Drag { cells: (0..3).map(Cell).collect(), offset: (0.25, 0.0), target: None };
        assert_eq!(
            overhang(&drag, &Board::solved(TileMode::Loop, grid(3, 3))),
            Some((Tile(2), (-0.75, 0.0)))
        );
        assert_eq!(way_round(grid(3, 3), (2.0, 1.0), (0.0, 1.0)), Some((-1.0, 0.0)));
        assert_eq!(way_round(grid(3, 3), (1.0, 1.0), (0.0, 1.0)), None);
    }
}
