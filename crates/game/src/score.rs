//! The score of a finished game. Its targets grow with par and the grid, so all sizes are judged alike.

use serde::{Deserialize, Serialize};

use super::{Board, Game, Millis, Tile};

/// For time, and again for moves.
const FULL_MARKS: u64 = 500;
/// For taking in the picture, whatever its size.
const LOOKING_MILLIS: Millis = 15_000;
/// Points needed for the second and the third star.
pub const STAR_POINTS: [u32; 2] = [550, 850];

/// Kept with its targets, so that it reads the same whatever later releases or searches find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub stars: u8,
    pub target_time: Millis,
    /// 0 where time earns all the points.
    pub target_moves: u32,
    pub hint_cost: u32,
}

impl Score {
    pub fn of(game: &Game, par: Option<u32>) -> Self {
        let tiles = game.grid().size() as u64;
        // A jigsaw takes a move for each piece.
        let par = game
            .puzzle()
            .board()
            .map_or(tiles, |start| par.unwrap_or_else(|| guess_par(start)).max(1).into());
        let upright = (game.mode().info().millis_per_move)(tiles);
        // A turned piece is harder to recognise, and has to be turned as well.
        let millis_per_move = if game.puzzle().is_turned() { upright * 3 / 2 } else { upright };
        let target_moves = (game.mode().info().target_moves)(par);
        let target_time = (LOOKING_MILLIS + par * millis_per_move).next_multiple_of(1000);
        let marks = |target: u64, actual: u64| FULL_MARKS * target / actual.max(target);
        let for_time = marks(target_time, game.elapsed(0));
        let earned =
            for_time + if target_moves == 0 { for_time } else { marks(target_moves, game.moves().into()) };
        // Hints for half of par's moves use up every point.
        let hint_cost = (4 * FULL_MARKS).div_ceil(par).min(2 * FULL_MARKS);
        let lost = if game.assistance.solver { earned } else { hint_cost * u64::from(game.assistance.hints) };
        let points = earned.saturating_sub(lost) as u32;
        let stars = 1 + STAR_POINTS.iter().filter(|&&needed| points >= needed).count() as u8;
        Self { points, stars, target_time, target_moves: target_moves as u32, hint_cost: hint_cost as u32 }
    }

    /// Finishing earns it all, however long it took and whatever hints it had.
    #[must_use]
    pub fn for_finishing(self) -> Self {
        Self { points: 2 * FULL_MARKS as u32, stars: 3, ..self }
    }
}

/// The tiles' distances from home give a fair guess.
fn guess_par(start: &Board) -> u32 {
    let distance = |tile: Tile| start.grid().distance(start.cell_of(tile), tile.home());
    start.grid().tiles().map(distance).sum::<u32>() * 3 / 2
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Action, Cell, Likeness, Mode, Move, Puzzle, TileMode};

    use crate::testing::{grid, seeded_game};

    /// The fewest swaps: each brings one tile home.
    fn solution(game: &Game) -> Vec<Move> {
        let mut board = game.board().unwrap().clone();
        let bring_home = |tile: Tile| Some(board.apply(Move::Swap(board.cell_of(tile), tile.home()))?.0);
        game.grid().tiles().filter_map(bring_home).collect()
    }

    /// A swap game won with `waste` times par in needless moves, at `pace` times the target time.
    fn won(side: u32, waste: u32, pace: u64) -> (Game, u32) {
        let mut game = seeded_game(TileMode::Swap, grid(side, side), 1);
        let solution = solution(&game);
        let par = solution.len() as u32;
        let end = Score::of(&game, Some(par)).target_time * pace;
        for _ in 0..(par * waste).next_multiple_of(2) {
            game.perform(Action::Move(Move::Swap(Cell(0), Cell(1))), 0);
        }
        for (at, &step) in solution.iter().enumerate() {
            game.perform(Action::Move(step), if at == 0 { 0 } else { end });
        }
        (game, par)
    }

    #[test]
    fn the_same_quality_of_play_earns_the_same_stars_at_every_size() {
        for side in [3, 4, 6, 10, 20] {
            let stars = [(0, 1), (0, 2), (3, 4)].map(|(waste, pace)| {
                let (game, par) = won(side, waste, pace);
                Score::of(&game, Some(par)).stars
            });
            assert_eq!(stars, [3, 2, 1], "{side}×{side}");
        }
    }

    #[test]
    fn a_turned_jigsaw_has_longer() {
        let target = |is_turned| {
            let puzzle = Puzzle::seeded(Mode::Jigsaw, grid(4, 3), 1).with_turns(is_turned);
            Score::of(&Game::new(puzzle, Likeness::of_shape(750)), None).target_time
        };
        assert_eq!([false, true].map(target), [91_000, 129_000]);
    }

    #[test]
    fn hints_cost_points_and_solve_costs_all() {
        let (mut game, par) = won(3, 0, 1);
        let clean = Score::of(&game, Some(par));
        game.assistance.hints = 1;
        assert_eq!((clean.points, Score::of(&game, Some(par)).points), (1000, 1000 - clean.hint_cost));
        game.assistance.solver = true;
        assert_eq!(Score::of(&game, Some(par)), Score { points: 0, stars: 1, ..clean });
    }

    #[test]
    fn an_unhurried_3x3_with_two_spare_moves_has_three_stars() {
        for seed in 0..50 {
            let mut game = seeded_game(TileMode::Swap, grid(3, 3), seed);
            let solution = solution(&game);
            for step in [Move::Swap(Cell(0), Cell(1)); 2] {
                game.perform(Action::Move(step), 0);
            }
            for &step in &solution {
                game.perform(Action::Move(step), 69_000);
            }
            let stars = Score::of(&game, Some(solution.len() as u32)).stars;
            assert!(stars == 3 || solution.len() < 6, "seed {seed}: {stars}");
        }
    }
}
