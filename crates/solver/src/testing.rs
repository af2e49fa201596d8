//! Won games, for the tests of any crate.

use rand::Rng;
use rand_pcg::Pcg32;
use tessera_game::jigsaw::MoveKind;
use tessera_game::{Action, Board, Direction, Game, Grid, Likeness, Mode, Move, Phase, Puzzle, Tile};

use crate::Solver;
use crate::adviser::Adviser;
use crate::orders::{Order, Purpose};

pub fn every_move(board: &Board) -> Vec<Move> {
    let cells = || board.grid().cells();
    let pairs = cells().flat_map(|a| cells().flat_map(move |b| [Move::Swap(a, b), Move::Carry(a, b)]));
    let shifts = cells().flat_map(|cell| {
        Direction::ALL.into_iter().flat_map(move |way| [1, 2].map(|by| Move::Shift(cell, way, by)))
    });
    let all = pairs.chain(shifts).chain(cells().map(Move::Slide));
    all.filter(|&step| board.clone().apply(step).is_some()).collect()
}

/// So many actions at random, with pauses of up to 3 s, and then the solver's first solution.
pub fn wandering(mode: impl Into<Mode>, grid: Grid, seed: u32, actions: usize) -> Game {
    let mode = mode.into();
    let likeness = Likeness::of_shape(if mode == Mode::Jigsaw { 750 } else { 0 });
    let mut game = Game::new(Puzzle::seeded(mode, grid, seed).with_turns(true), likeness);
    let mut chance = Pcg32::new(seed.into(), 7);
    let mut now = 0;
    let mut below = move |bound: usize| chance.next_u32() as usize % bound;
    for _ in 0..actions {
        let moves = game.board().map(every_move).unwrap_or_default();
        let handling = [MoveKind::Drop, MoveKind::Turn, MoveKind::Along][below(3)];
        let loose = handling.of(Tile(below(grid.size()) as u16), (below(999) as i32 - 500, 300), 90);
        let step = moves.get(below(moves.len().max(1))).copied().unwrap_or(loose);
        now += below(3000) as u64;
        game.perform([Action::Undo, Action::Redo].get(below(12)).copied().unwrap_or(Action::Move(step)), now);
    }
    let unsolved = game.board().filter(|_| game.phase() != Phase::Won);
    let mut solution =
        unsolved.map(|board| first_solution(board, game.likeness())).unwrap_or_default().into_iter();
    while let Some(step) = solution.next().or_else(|| game.pieces()?.next_step()) {
        now += below(3000) as u64;
        game.perform(Action::Move(step), now);
    }
    assert_eq!(game.phase(), Phase::Won);
    game
}

fn first_solution(board: &Board, likeness: &Likeness) -> Vec<Move> {
    match Adviser::of(board.mode()) {
        Adviser::AtOnce(solve) => solve(board, likeness).0,
        Adviser::Search(each, to_move) => {
            let order = Order::Begin(Purpose::Par, board.mode(), board.grid(), board.numbers());
            Solver::default().answer(order).unwrap().shorter.unwrap().chunks(each).map(to_move).collect()
        }
    }
}
