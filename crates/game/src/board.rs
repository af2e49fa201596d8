//! An arrangement of tiles, and the moves that change it.

use super::modes::Rules;
use super::{Cell, Direction, Grid, PieceMove, Tile, TileMode};

/// What one gesture does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Swap(Cell, Cell),
    /// Slides the tile in this cell, and all between it and the gap, one cell towards the gap.
    Slide(Cell),
    /// Carries the group of the first cell's tile, so that the tile lands in the second or as near as the group fits.
    Carry(Cell, Cell),
    /// Shifts this cell's row or column by so many cells, round the edge.
    Shift(Cell, Direction, u8),
    Piece(PieceMove),
}

/// Why a list of tiles is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    WrongCount { expected: usize, found: usize },
    NoSuchTile(u16),
    RepeatedTile(u16),
    Unsolvable,
    AlreadySolved,
}

/// A permutation of a grid's tiles that can be solved in its mode.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    mode: TileMode,
    grid: Grid,
    tile_in: Vec<Tile>,
    cell_of: Vec<Cell>,
}

impl Board {
    pub fn solved(mode: TileMode, grid: Grid) -> Self {
        Self { mode, grid, tile_in: grid.tiles().collect(), cell_of: grid.cells().collect() }
    }

    /// Builds the board that has `tiles[n]` in cell `n`.
    pub fn new(mode: TileMode, grid: Grid, tiles: &[u16]) -> Result<Self, BoardError> {
        if tiles.len() != grid.size() {
            return Err(BoardError::WrongCount { expected: grid.size(), found: tiles.len() });
        }
        let mut board = Self::solved(mode, grid);
        for (cell, &tile) in grid.cells().zip(tiles) {
            let from = *board.cell_of.get(usize::from(tile)).ok_or(BoardError::NoSuchTile(tile))?;
            if from.0 < cell.0 {
                return Err(BoardError::RepeatedTile(tile));
            }
            board.exchange(cell, from);
        }
        if board.rules().is_solvable(&board) { Ok(board) } else { Err(BoardError::Unsolvable) }
    }

    pub fn mode(&self) -> TileMode {
        self.mode
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn tile_in(&self, cell: Cell) -> Tile {
        self.tile_in[cell.index()]
    }

    pub fn cell_of(&self, tile: Tile) -> Cell {
        self.cell_of[tile.index()]
    }

    /// The tile in each cell, as [`Board::new`] takes it.
    pub fn numbers(&self) -> Vec<u16> {
        self.tile_in.iter().map(|tile| tile.0).collect()
    }

    /// The empty cell of a sliding board.
    pub fn gap(&self) -> Option<Cell> {
        self.rules().gap(self)
    }

    pub fn is_solved(&self) -> bool {
        self.grid.tiles().all(|tile| self.cell_of(tile) == tile.home())
    }

    /// The fewest exchanges of any two tiles that put all of them home: tiles minus cycles.
    pub fn exchanges_needed(&self) -> usize {
        let mut seen = vec![false; self.grid.size()];
        let mut cycles = 0;
        for mut cell in self.grid.cells() {
            cycles += usize::from(!seen[cell.index()]);
            while !std::mem::replace(&mut seen[cell.index()], true) {
                cell = self.tile_in(cell).home();
            }
        }
        self.grid.size() - cycles
    }

    /// Makes a move. Returns the move that takes it back and how many moves it counts as, or `None`,
    /// with the board unchanged, if the rules forbid it. A group that has joined another cannot be taken back by a move.
    pub fn apply(&mut self, step: Move) -> Option<(Move, u32)> {
        self.rules().apply(self, step)
    }

    pub fn rules(&self) -> &'static dyn Rules {
        self.mode.rules()
    }

    /// Each cell whose tile differs on the `other` board, with its tile here.
    pub fn differences(&self, other: &Self) -> Vec<(Cell, Tile)> {
        self.grid
            .cells()
            .map(|cell| (cell, self.tile_in(cell)))
            .filter(|&(cell, tile)| other.tile_in(cell) != tile)
            .collect()
    }

    /// Exchanges bring each tile to its cell, so this is a permutation whatever is asked.
    pub(super) fn place(&mut self, places: &[(Cell, Tile)]) {
        for &(cell, tile) in places {
            self.exchange(cell, self.cell_of(tile));
        }
    }

    pub(super) fn exchange(&mut self, a: Cell, b: Cell) {
        self.tile_in.swap(a.index(), b.index());
        self.cell_of[self.tile_in[a.index()].index()] = a;
        self.cell_of[self.tile_in[b.index()].index()] = b;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Direction;
    use crate::testing::{board, grid};

    /// Every arrangement that slides can reach from the solved one, found without [`Board`].
    fn reachable(cols: usize, rows: usize) -> HashSet<Vec<u16>> {
        let size = cols * rows;
        let mut open = vec![(0..size as u16).collect::<Vec<_>>()];
        let mut seen = HashSet::from([open[0].clone()]);
        while let Some(tiles) = open.pop() {
            let gap = tiles.iter().position(|&tile| usize::from(tile) == size - 1).unwrap();
            for cell in
                (0..size).filter(|c| (c % cols).abs_diff(gap % cols) + (c / cols).abs_diff(gap / cols) == 1)
            {
                let mut next = tiles.clone();
                next.swap(gap, cell);
                if seen.insert(next.clone()) {
                    open.push(next);
                }
            }
        }
        seen
    }

    fn each_permutation(tiles: &mut [u16], from: usize, visit: &mut impl FnMut(&[u16])) {
        if from == tiles.len() {
            visit(tiles);
        }
        for other in from..tiles.len() {
            tiles.swap(from, other);
            each_permutation(tiles, from + 1, visit);
            tiles.swap(from, other);
        }
    }

    #[test]
    fn solvability_agrees_with_exhaustive_search() {
        for (cols, rows) in [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3)] {
            let reachable = reachable(cols as usize, rows as usize);
            each_permutation(&mut (0..(cols * rows) as u16).collect::<Vec<_>>(), 0, &mut |tiles| {
                let accepted = Board::new(TileMode::Slide, grid(cols, rows), tiles).is_ok();
                assert_eq!(accepted, reachable.contains(tiles), "{cols}x{rows} {tiles:?}");
            });
        }
    }

    #[test]
    fn a_list_that_is_no_permutation_is_refused_with_the_reason() {
        let refusal = |tiles: &[u16]| Board::new(TileMode::Swap, grid(2, 2), tiles).unwrap_err();
        assert_eq!(refusal(&[0, 1, 2]), BoardError::WrongCount { expected: 4, found: 3 });
        assert_eq!(refusal(&[0, 1, 2, 4]), BoardError::NoSuchTile(4));
        assert_eq!(refusal(&[3, 1, 2, 3]), BoardError::RepeatedTile(3));
    }

    #[test]
    fn a_slide_moves_and_counts_every_tile_up_to_the_gap() {
        let mut board = Board::solved(TileMode::Slide, grid(4, 2));
        assert_eq!(board.apply(Move::Slide(Cell(4))), Some((Move::Slide(Cell(7)), 3)));
        assert_eq!(board.numbers(), [0, 1, 2, 3, 7, 4, 5, 6]);
    }

    #[test]
    fn forbidden_moves_change_nothing() {
        let mut sliding = Board::solved(TileMode::Slide, grid(3, 3));
        for step in
            [Move::Slide(Cell(0)), Move::Slide(Cell(8)), Move::Slide(Cell(11)), Move::Swap(Cell(0), Cell(1))]
        {
            assert_eq!(sliding.apply(step), None);
        }
        let mut swapping = Board::solved(TileMode::Swap, grid(3, 3));
        for step in [Move::Slide(Cell(7)), Move::Swap(Cell(1), Cell(1)), Move::Swap(Cell(1), Cell(9))] {
            assert_eq!(swapping.apply(step), None);
        }
        assert!(sliding.is_solved() && swapping.is_solved());
    }

    #[test]
    fn a_direction_names_the_way_the_tile_goes() {
        let board = board(TileMode::Slide, 3, 3, &[0, 1, 2, 3, 4, 5, 6, 8, 7]);
        assert_eq!(board.slide_towards(Direction::Left), Some(Move::Slide(Cell(8))));
        assert_eq!(board.slide_towards(Direction::Up), None);
    }
}
