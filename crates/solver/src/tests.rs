//! Join's and Loop's searches, as the page asks for them. Every solution is replayed by the rules.

use std::collections::HashMap;

use super::adviser::Adviser;
use super::orders::{Order, Purpose};
use super::worker::Solver;
use tessera_game::testing::{every_grid, grid};
use tessera_game::{Board, Direction, Grid, Move, TileMode};

/// The length of each solution found in up to so many `slices`, and whether the last is proven.
fn solutions(solver: &mut Solver, board: &Board, slices: usize) -> (Vec<usize>, bool) {
    let Adviser::Search(numbers, to_move) = Adviser::of(board.mode()) else { unreachable!() };
    let mut order = Order::Begin(Purpose::Par, board.mode(), board.grid(), board.numbers());
    let mut lengths = Vec::new();
    let mut proven = false;
    for _ in 0..slices {
        let progress = solver.answer(std::mem::replace(&mut order, Order::Continue(Purpose::Par))).unwrap();
        if let Some(solution) = progress.shorter {
            let mut board = board.clone();
            assert!(
                solution
                    .chunks(numbers)
                    .all(|step| board.apply(to_move(step)).is_some_and(|(_, count)| count == 1))
            );
            assert!(board.is_solved());
            lengths.push(solution.len() / numbers);
        }
        proven = progress.proven;
        if progress.finished {
            break;
        }
    }
    (lengths, proven)
}

fn neighbours(board: &Board) -> Vec<Board> {
    let cells = || board.grid().cells();
    let carries = cells().flat_map(|from| cells().map(move |to| Move::Carry(from, to)));
    let shifts = cells().flat_map(|cell| Direction::ALL.map(|way| Move::Shift(cell, way, 1)));
    let mut next = board.clone();
    let mut boards = Vec::new();
    for step in carries.chain(shifts) {
        if next.apply(step).is_some() {
            boards.push(std::mem::replace(&mut next, board.clone()));
        }
    }
    boards
}

/// Breadth first, until a board `is_last`.
fn distances(start: Board, is_last: fn(&Board) -> bool) -> HashMap<Board, usize> {
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut frontier = vec![start];
    for distance in 1.. {
        for next in std::mem::take(&mut frontier).iter().flat_map(neighbours) {
            if !distances.contains_key(&next) {
                distances.insert(next.clone(), distance);
                if is_last(&next) {
                    return distances;
                }
                frontier.push(next);
            }
        }
        if frontier.is_empty() {
            break;
        }
    }
    distances
}

fn mean_par(mode: TileMode, grid: Grid, deals: u32) -> f64 {
    let solver = &mut Solver::default();
    let par = |seed| *solutions(solver, &Board::deal(mode, grid, seed), usize::MAX).0.last().unwrap();
    (0..deals).map(par).sum::<usize>() as f64 / f64::from(deals)
}

#[test]
fn loop_is_solved_as_briefly_as_by_breadth_first_search() {
    for grid in [grid(2, 2), grid(2, 3), grid(3, 2), grid(2, 4), grid(4, 2), grid(3, 3)] {
        let fewest = distances(Board::solved(TileMode::Loop, grid), |_| false);
        let solver = &mut Solver::default();
        for board in (0..40).map(|seed| Board::deal(TileMode::Loop, grid, seed)) {
            let (lengths, proven) = solutions(solver, &board, usize::MAX);
            assert_eq!((lengths.last(), proven), (Some(&fewest[&board]), true), "{board:?}");
        }
    }
}

#[test]
fn join_is_solved_as_briefly_as_by_breadth_first_search() {
    for (grid, deals) in [(grid(2, 2), 8), (grid(3, 2), 30), (grid(2, 4), 10), (grid(3, 3), 5)] {
        for board in (0..deals).map(|seed| Board::deal(TileMode::Join, grid, seed)) {
            let fewest = distances(board.clone(), Board::is_solved)[&Board::solved(TileMode::Join, grid)];
            let (lengths, proven) = solutions(&mut Solver::default(), &board, usize::MAX);
            assert_eq!((lengths.last(), proven), (Some(&fewest), true), "{board:?}");
        }
    }
}

#[test]
fn every_grid_has_a_solution_in_the_first_slice_and_a_large_one_is_improved() {
    for mode in [TileMode::Join, TileMode::Loop] {
        for grid in every_grid().filter(|grid| grid.size() < 80 || grid.cols() + grid.rows() > 38) {
            assert_eq!(solutions(&mut Solver::default(), &Board::deal(mode, grid, 1), 1).0.len(), 1);
        }
        let (lengths, proven) = solutions(&mut Solver::default(), &Board::deal(mode, grid(9, 8), 1), 40);
        assert!(lengths.len() > 1 && !proven, "{lengths:?}");
    }
}

#[test]
fn par_at_5x5_is_short() {
    // The benchmark has the mean of many more.
    assert!(mean_par(TileMode::Join, grid(5, 5), 2) <= 11.5);
    assert!(mean_par(TileMode::Loop, grid(5, 5), 1) <= 31.0);
}
