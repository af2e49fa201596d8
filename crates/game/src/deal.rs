//! Turns a seed into a shuffled board.
//!
//! Links carry seeds, so what this file computes must never change. It therefore takes nothing from
//! `rand` but raw 32-bit words of a generator whose stream is frozen.

use rand::Rng;
use rand_pcg::Pcg32;

use super::{Board, Cell, Grid, Mode, Tile, TileMode};

impl Board {
    /// Uniform over the boards that can be solved, are not solved yet, and are fair in the mode.
    pub fn deal(mode: TileMode, grid: Grid, seed: u32) -> Self {
        shuffle(&Self::solved(mode, grid), generator(mode.into(), grid, seed))
    }
}

/// The order in which a jigsaw's pieces are laid out round the frame. As in Swap, any order will do.
pub(crate) fn order_of_pieces(grid: Grid, seed: u32) -> Board {
    shuffle(&Board::solved(TileMode::Swap, grid), generator(Mode::Jigsaw, grid, seed))
}

fn generator(mode: Mode, grid: Grid, seed: u32) -> Pcg32 {
    let stream =
        u64::from(mode.info().deal_stream) << 16 | u64::from(grid.cols()) << 8 | u64::from(grid.rows());
    Pcg32::new(seed.into(), stream)
}

fn shuffle(solved: &Board, mut random: Pcg32) -> Board {
    loop {
        let mut board = solved.clone();
        for last in (1..board.grid().size() as u16).rev() {
            board.exchange(Cell(last), Cell(below(&mut random, u32::from(last) + 1) as u16));
        }
        // Exchanging the same two tiles pairs each unsolvable board with one solvable board.
        if !board.rules().is_solvable(&board) {
            board.exchange(board.cell_of(Tile(0)), board.cell_of(Tile(1)));
        }
        if !board.is_solved() && board.rules().is_fair_deal(&board) {
            return board;
        }
    }
}

/// Uniform in `0..bound`: words from the last, incomplete run of `bound` values are drawn again.
fn below(random: &mut Pcg32, bound: u32) -> u32 {
    let fair = u32::MAX - u32::MAX % bound;
    loop {
        let word = random.next_u32();
        if word < fair {
            return word % bound;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::*;
    use crate::testing::{every_grid, grid};

    /// The textbook test by inversions, which shares nothing with the mode's own.
    fn solvable_by_inversions(board: &Board) -> bool {
        let grid = board.grid();
        let mut tiles = board.numbers();
        let gap = tiles.iter().position(|&tile| tile == grid.last_tile().0).unwrap();
        tiles.remove(gap);
        let inversions: usize =
            (0..tiles.len()).map(|i| tiles[i..].iter().filter(|&&t| t < tiles[i]).count()).sum();
        let rows_below_gap = usize::from(grid.rows()) - 1 - gap / usize::from(grid.cols());
        (inversions + if grid.cols().is_multiple_of(2) { rows_below_gap } else { 0 }).is_multiple_of(2)
    }

    #[test]
    fn deals_are_solvable_with_the_gap_in_any_row() {
        for grid in [grid(3, 3), grid(4, 4), grid(3, 4), grid(4, 3), grid(2, 5)] {
            let mut gap_rows = HashSet::new();
            for seed in 0..1000 {
                let board = Board::deal(TileMode::Slide, grid, seed);
                assert!(solvable_by_inversions(&board), "{grid} seed {seed}");
                gap_rows.insert(grid.position(board.gap().unwrap()).1);
            }
            assert_eq!(gap_rows.len(), usize::from(grid.rows()));
        }
    }

    #[test]
    fn deals_are_solvable_on_every_grid() {
        assert!(every_grid().all(|grid| solvable_by_inversions(&Board::deal(TileMode::Slide, grid, 7))));
    }

    #[test]
    fn no_deal_starts_solved() {
        for mode in TileMode::ALL {
            assert!((0..10_000).all(|seed| !Board::deal(mode, grid(2, 2), seed).is_solved()));
        }
    }

    #[test]
    fn deals_are_uniform() {
        for (mode, boards) in [(TileMode::Slide, 359), (TileMode::Swap, 719), (TileMode::Loop, 719)] {
            let mut counts = HashMap::new();
            for seed in 0..boards * 100 {
                *counts.entry(Board::deal(mode, grid(2, 3), seed)).or_insert(0.0) += 1.0;
            }
            assert_eq!(counts.len(), boards as usize);
            let chi_squared: f64 = counts.values().map(|count| (count - 100.0f64).powi(2) / 100.0).sum();
            let freedom = f64::from(boards - 1);
            assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{mode:?}: {chi_squared}");
        }
    }

    #[test]
    fn known_seeds_keep_their_deals() {
        let deal = |mode, cols, rows, seed| Board::deal(mode, grid(cols, rows), seed).numbers();
        assert_eq!(deal(TileMode::Swap, 3, 3, 1), [0, 8, 6, 7, 1, 2, 3, 4, 5]);
        assert_eq!(deal(TileMode::Slide, 4, 3, 12345), [2, 9, 10, 1, 4, 11, 8, 3, 0, 7, 5, 6]);
        assert_eq!(
            deal(TileMode::Slide, 4, 4, u32::MAX),
            [12, 8, 15, 7, 13, 0, 14, 2, 9, 4, 6, 11, 10, 5, 3, 1]
        );
        assert_eq!(
            [deal(TileMode::Join, 3, 3, 1), deal(TileMode::Loop, 3, 3, 1)],
            [[6, 4, 1, 7, 0, 8, 2, 5, 3], [0, 7, 4, 1, 5, 8, 2, 3, 6]]
        );
        assert_eq!(deal(TileMode::Swap, 20, 20, 0)[..6], [283, 112, 396, 139, 257, 376]);
    }
}
