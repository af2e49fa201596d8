//! Solves swap puzzles, which is quick enough to do on the page.

use std::collections::VecDeque;

use tessera_game::{Board, Cell, Likeness, Move, Tile};

/// The fewest swaps there are: tiles minus cycles. With look-alike tiles the cycles can be drawn in
/// many ways and finding the most is NP-hard, so this takes the shortest first, which is close.
pub fn swaps(board: &Board, likeness: &Likeness) -> Vec<Move> {
    let needs = |cell: Cell| likeness.kind(Tile(cell.0));
    let holds = |cell: Cell| likeness.kind(board.tile_in(cell));
    // For each kind of tile, the cells that are still waiting for one.
    let mut waiting = vec![Vec::new(); board.grid().size()];
    for cell in board.grid().cells().filter(|&cell| holds(cell) != needs(cell)) {
        waiting[needs(cell).index()].push(cell);
    }
    let mut moves = Vec::new();
    for longest in [2, 3, 4, 6, usize::MAX] {
        for first in board.grid().cells() {
            if !waiting[needs(first).index()].contains(&first) {
                continue;
            }
            let Some(cycle) = shortest_cycle(first, longest, &waiting, &holds) else { continue };
            // Each swap sends the tile in the first cell to where it is needed.
            moves.extend(cycle[1..].iter().map(|&cell| Move::Swap(first, cell)));
            for cell in cycle {
                waiting[needs(cell).index()].retain(|&other| other != cell);
            }
        }
    }
    moves
}

/// Cells from `first` on, each holding what the next one needs, and the last what `first` needs.
fn shortest_cycle(
    first: Cell,
    longest: usize,
    waiting: &[Vec<Cell>],
    holds: &dyn Fn(Cell) -> Tile,
) -> Option<Vec<Cell>> {
    let mut came_from = vec![None; waiting.len()];
    let mut open = VecDeque::from([(first, 1)]);
    while let Some((cell, length)) = open.pop_front() {
        for &next in &waiting[holds(cell).index()] {
            if next == first {
                let mut cycle: Vec<_> =
                    std::iter::successors(Some(cell), |cell| came_from[cell.index()]).collect();
                cycle.reverse();
                return Some(cycle);
            }
            if length < longest && came_from[next.index()].is_none() {
                came_from[next.index()] = Some(cell);
                open.push_back((next, length + 1));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use tessera_game::TileMode;
    use tessera_game::testing::{any_grid, board, seeded};

    #[test]
    fn twins_are_paired_up_to_save_swaps() {
        let board = board(TileMode::Swap, 2, 2, &[2, 3, 1, 0]);
        let likeness = Likeness::new(TileMode::Swap, vec![0, 0, 2, 2], &[]);
        assert_eq!((board.exchanges_needed(), swaps(&board, &likeness).len()), (3, 2));
    }

    proptest! {
            #![proptest_config(seeded(96))]

            #[test]
            fn the_swaps_solve_any_board(grid in any_grid(), seed: u32, sky in prop_oneof![Just(0), 2..60u16]) {
                let groups = grid.tiles().map(|tile| if tile.0 < sky { tile.0 % 2 } else { tile.0 }).collect();
    let mut board = Board::deal(TileMode::Swap, grid, seed);
    let likeness = Likeness::new(TileMode::Swap, groups, &[]);
    let moves = swaps(&board, &likeness);
    let exact = board.exchanges_needed();
                let as_short_as_promised = if likeness.has_twins() { moves.len() <= exact } else { moves.len() == exact };
                prop_assert!(as_short_as_promised);
                prop_assert!(moves.into_iter().all(|step| board.apply(step).is_some()));
                prop_assert!(likeness.looks_solved(&board));
            }
        }
}
