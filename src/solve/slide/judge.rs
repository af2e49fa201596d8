//! Scores boards for beam search; lower is better.

use super::position::Position;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    TopRow,
    Everything,
}

/// Distance counts mostly by its square, so that the gap carries far tiles inwards on its way to
/// anywhere. The weights were tuned by coordinate descent on random 5×5 and 10×10 boards.
pub struct Judge {
    cols: usize,
    pub size: usize,
    /// The tiles below this number must come home.
    pub wanted: usize,
    /// (column, row) of each cell.
    places: Vec<(i16, i16)>,
    /// The cost of each tile in each cell.
    costs: Vec<i16>,
    /// For two wanted tiles in their home line but the wrong way round.
    conflict: i32,
    /// For each step from the gap to the nearest wanted tile that is not home.
    pull: i32,
}

impl Judge {
    pub fn new(start: &Position, goal: Goal) -> Self {
        let (cols, size) = (start.cols, start.size());
        let wanted = if goal == Goal::TopRow { cols } else { size - 1 };
        let places: Vec<_> = (0..size).map(|cell| ((cell % cols) as i16, (cell / cols) as i16)).collect();
        let cost = |tile: usize, cell: usize| {
            let (across, down) = (
                i32::from((places[tile].0 - places[cell].0).abs()),
                i32::from((places[tile].1 - places[cell].1).abs()),
            );
            let (steps, squared) = (across + down, across * across + down * down);
            (match goal {
                Goal::Everything => 2 * steps + 2 * squared,
                Goal::TopRow if tile < wanted => 4 * steps + 30 * squared / cols as i32,
                Goal::TopRow => 28 * squared / cols as i32,
            }) as i16
        };
        let costs = (0..size * size)
            .map(|at| if at / size == size - 1 { 0 } else { cost(at / size, at % size) })
            .collect();
        let (conflict, pull) = if goal == Goal::TopRow { (36, 13) } else { (16, 0) };
        Self { cols, size, wanted, places, costs, conflict, pull }
    }

    /// The change of score, apart from the pull, when the tile in `from` slides to `to`.
    pub fn change(&self, tiles: &[u16], from: usize, to: usize) -> i32 {
        let tile = usize::from(tiles[from]);
        let change = i32::from(self.costs[tile * self.size + to] - self.costs[tile * self.size + from]);
        if tile >= self.wanted {
            return change;
        }
        let (home, before, after) = (self.places[tile], self.places[from], self.places[to]);
        let conflicts = if before.0 == after.0 {
            let in_row =
                |cell: usize| self.conflicts(tiles, tile, cell, cell - before.0 as usize, 1, self.cols);
            if home.1 == after.1 {
                in_row(to)
            } else if home.1 == before.1 {
                -in_row(from)
            } else {
                0
            }
        } else {
            let in_col = |cell: usize, col: i16| {
                self.conflicts(tiles, tile, cell, col as usize, self.cols, self.size / self.cols)
            };
            if home.0 == after.0 {
                in_col(to, after.0)
            } else if home.0 == before.0 {
                -in_col(from, before.0)
            } else {
                0
            }
        };
        change + conflicts * self.conflict
    }

    /// How many wanted tiles of a line belong in it, but on the other side of `tile` in `cell`.
    fn conflicts(
        &self,
        tiles: &[u16],
        tile: usize,
        cell: usize,
        first: usize,
        stride: usize,
        length: usize,
    ) -> i32 {
        let line_of = |tile: usize| if stride == 1 { self.places[tile].1 } else { self.places[tile].0 };
        let is_in_the_way = |other_cell: usize| {
            let other = usize::from(tiles[other_cell]);
            other < self.wanted
                && line_of(other) == line_of(tile)
                && other != tile
                && (other < tile) != (other_cell < cell)
        };
        (0..length).map(|along| i32::from(is_in_the_way(first + along * stride))).sum()
    }

    /// `cells` are where the tiles of the top row are.
    pub fn pull(&self, cells: &[u16], gap: usize) -> i32 {
        let (col, row) = self.places[gap];
        let steps = |&cell: &u16| {
            (self.places[usize::from(cell)].0 - col).abs() + (self.places[usize::from(cell)].1 - row).abs()
        };
        let astray = cells.iter().zip(0..).filter(|&(&cell, home)| cell != home);
        i32::from(astray.map(|(cell, _)| steps(cell)).min().unwrap_or(0).max(1)) * self.pull
    }
}
