use std::collections::{HashMap, VecDeque};
use std::task::{Context, Waker};

use proptest::prelude::*;
use rand_pcg::Pcg32;

use super::heuristic::{Goal, Heuristic};
use super::patterns::Patterns;
use super::position::Remainder;
use super::trail::{Origin, Trail};
use super::*;
use crate::Solver;
use crate::orders::{Order, Purpose};
use crate::pacer::Pacer;
use tessera_game::testing::{any_grid, every_grid, grid, seeded};
use tessera_game::{Board, Cell, Direction, Grid, Move, TileMode};

fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = std::pin::pin!(work);
    loop {
        if let std::task::Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

fn assert_solves(board: &Board, cells: &[u16]) {
    let mut board = board.clone();
    for &cell in cells {
        assert_eq!(board.apply(Move::Slide(Cell(cell))).map(|(_, count)| count), Some(1));
    }
    assert!(board.is_solved());
}

/// The length of each solution found in up to `slices` slices, all replayed; and whether the last is proven.
fn solve(solver: &mut Solver, board: &Board, slices: usize) -> (Vec<usize>, bool) {
    let mut order = Order::Begin(Purpose::Par, TileMode::Slide, board.grid(), board.numbers());
    let mut lengths = Vec::new();
    for _ in 0..slices {
        let progress = solver.answer(std::mem::replace(&mut order, Order::Continue(Purpose::Par))).unwrap();
        if let Some(cells) = progress.shorter {
            assert_solves(board, &cells);
            lengths.push(cells.len());
        }
        if progress.finished {
            return (lengths, progress.proven);
        }
    }
    (lengths, false)
}

fn fewest_moves_of_every_board(grid: Grid) -> HashMap<Board, usize> {
    let mut open = VecDeque::from([(Board::solved(TileMode::Slide, grid), 0)]);
    let mut fewest: HashMap<_, _> = open.iter().cloned().collect();
    while let Some((board, moves)) = open.pop_front() {
        for step in Direction::ALL.into_iter().filter_map(|direction| board.slide_towards(direction)) {
            let mut next = board.clone();
            next.apply(step);
            fewest.entry(next.clone()).or_insert_with(|| {
                open.push_back((next, moves + 1));
                moves + 1
            });
        }
    }
    fewest
}

#[test]
fn the_estimate_never_overshoots_and_the_exact_search_is_optimal() {
    for grid in [grid(2, 2), grid(2, 3), grid(3, 2), grid(2, 4), grid(3, 3)] {
        let fewest = fewest_moves_of_every_board(grid);
        let pacer = &mut Pacer::default();
        let patterns = finish(Patterns::build(&Position::of(&Board::solved(TileMode::Slide, grid)), pacer));
        for (board, &moves) in &fewest {
            let position = Position::of(board);
            assert!(estimate(&patterns, &position) as usize <= moves, "{board:?}");
            if moves > 0 && (grid.size() < 8 || grid.size() == 8 && moves % 8 == 4) {
                let exact::Verdict::Shortest(path) =
                    finish(exact::Search::new(&position, &patterns).go_on(usize::MAX, u64::MAX, pacer))
                else {
                    panic!("no solution for {board:?}");
                };
                assert_eq!(path.len(), moves, "{board:?}");
                assert_solves(board, &position.cells_along(&path));
            }
        }
        let mut solver = Solver::default();
        for board in (0..200).map(|seed| Board::deal(TileMode::Slide, grid, seed)) {
            let (lengths, proven) = solve(&mut solver, &board, usize::MAX);
            assert_eq!((lengths.last(), proven), (fewest.get(&board), true), "{board:?}");
        }
    }
}

#[test]
fn boards_of_twelve_cells_and_a_fifteen_puzzle_are_proven() {
    for grid in [grid(2, 6), grid(6, 2), grid(4, 3), grid(3, 4), grid(4, 4)] {
        assert!(
            solve(&mut Solver::default(), &Board::deal(TileMode::Slide, grid, 1), usize::MAX).1,
            "{grid}"
        );
    }
}

#[test]
fn a_search_that_runs_out_of_nodes_proves_nothing_and_can_go_on() {
    let pacer = &mut Pacer::default();
    let patterns = finish(Patterns::build(&Position::of(&Board::solved(TileMode::Slide, grid(4, 4))), pacer));
    let mut stopped = 0;
    for board in (0..5).map(|seed| Board::deal(TileMode::Slide, grid(4, 4), seed)) {
        let position = Position::of(&board);
        let mut search = exact::Search::new(&position, &patterns);
        loop {
            match finish(search.go_on(usize::MAX, 1, pacer)) {
                exact::Verdict::OutOfNodes => stopped += 1,
                exact::Verdict::Shortest(path) => break assert_solves(&board, &position.cells_along(&path)),
                exact::Verdict::NoneShorter => panic!("no solution for {board:?}"),
            }
        }
    }
    assert!(stopped > 0);
}

fn estimate(patterns: &Patterns, position: &Position) -> u32 {
    patterns.tables.iter().map(|table| table.placing(position).cost).sum()
}

fn below(count: usize, random: &mut Pcg32) -> usize {
    rand::Rng::next_u32(random) as usize % count
}

fn any_step(position: &Position, random: &mut Pcg32) -> (Direction, usize) {
    let steps: Vec<_> = position.neighbours(position.gap).collect();
    steps[below(steps.len(), random)]
}

#[test]
fn a_cost_followed_move_by_move_is_the_cost_counted_afresh() {
    let mut position = Position::of(&Board::deal(TileMode::Slide, grid(4, 3), 1));
    let random = &mut Pcg32::new(1, 0);
    for table in finish(Patterns::build(&position, &mut Pacer::default())).tables {
        let mut placing = table.placing(&position);
        for _ in 0..500 {
            let (way, cell) = any_step(&position, random);
            if table.tiles.contains(&position.tiles[cell].into()) {
                placing = table.slide(placing, cell, position.gap);
            }
            position.walk(&[way]);
            assert_eq!(placing.cost, table.placing(&position).cost);
        }
    }
}

#[test]
fn a_score_depends_on_the_board_and_not_on_the_way_to_it() {
    for (grid, goal) in [(grid(3, 2), Goal::Everything), (grid(2, 3), Goal::TopRow)] {
        let mut position = Position::of(&Board::deal(TileMode::Slide, grid, 1));
        let random = &mut Pcg32::new(1, 0);
        let heuristic = Heuristic::new(&position, goal);
        let mut scores = HashMap::new();
        let mut score = 0;
        for _ in 0..20_000 {
            assert_eq!(*scores.entry(position.tiles.clone()).or_insert(score), score);
            let (way, cell) = any_step(&position, random);
            score += heuristic.change(&position.tiles, cell, position.gap);
            position.walk(&[way]);
        }
    }
}

#[test]
fn a_trail_forgets_no_path_that_can_be_asked_for() {
    let mut trail = Trail::default();
    let mut paths = vec![Vec::new()];
    let random = &mut Pcg32::new(1, 0);
    let mut firsts = Vec::new();
    for _ in 0..50 {
        let origins: Vec<_> =
            (0..20).map(|_| Origin::new(below(paths.len(), random), below(4, random))).collect();
        paths = origins
            .iter()
            .map(|from| [&paths[from.parent()][..], &[Direction::ALL[from.way()]]].concat())
            .collect();
        firsts.push(paths[0].clone());
        trail.push(origins);
    }
    assert!(paths.iter().enumerate().all(|(place, path)| trail.path(50, place) == *path));
    assert!(firsts.iter().all(|path| trail.path(path.len(), 0) == *path));
}

#[test]
fn a_beam_gives_up_when_it_cannot_beat_what_is_known() {
    let position = Position::of(&Board::deal(TileMode::Slide, grid(5, 5), 1));
    let beating = |known| finish(strategy::by_beams(&position, 0, known, &mut Pacer::default()));
    assert!(beating(position.manhattan() + 1).is_none() && beating(400).is_some());
}

#[test]
fn every_grid_is_solved_in_the_first_slice() {
    for grid in every_grid() {
        assert_eq!(
            solve(&mut Solver::default(), &Board::deal(TileMode::Slide, grid, 5), 1).0.len(),
            1,
            "{grid}"
        );
    }
}

#[test]
fn large_boards_get_ever_shorter_solutions_and_the_same_on_every_run() {
    for (side, goal) in [(5, 120), (10, 1300)] {
        let board = Board::deal(TileMode::Slide, grid(side, side), 1);
        let (lengths, proven) = solve(&mut Solver::default(), &board, 20);
        assert!(
            lengths.is_sorted_by(|a, b| a > b) && lengths[lengths.len() - 1] <= goal && !proven,
            "{lengths:?}"
        );
        assert_eq!(solve(&mut Solver::default(), &board, 20).0, lengths);
    }
}

#[test]
fn a_large_board_a_few_moves_from_done_is_proven() {
    let mut board = Board::solved(TileMode::Slide, grid(20, 20));
    board.apply(Move::Slide(Cell(390)));
    board.apply(Move::Slide(Cell(290)));
    let (lengths, proven) = solve(&mut Solver::default(), &board, usize::MAX);
    assert_eq!((lengths.last(), proven), (Some(&14), true));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn beams_solve_any_grid(grid in any_grid(), seed: u32) {
        let board = Board::deal(TileMode::Slide, grid, seed);
        let position = Position::of(&board);
        assert_solves(&board, &position.cells_along(&finish(strategy::by_beams(&position, 0, usize::MAX, &mut Pacer::default())).unwrap()));
    }

    #[test]
    fn rote_solves_any_small_board(cols in 2..7u32, rows in 2..7u32, first_seed in 0..u32::MAX - 200) {
        for board in (first_seed..first_seed + 200).map(|seed| Board::deal(TileMode::Slide, grid(cols, rows), seed)) {
            let position = Position::of(&board);
            assert_solves(&board, &position.cells_along(&construct::finish(Remainder::new(position.clone())).unwrap()));
        }
    }
}
