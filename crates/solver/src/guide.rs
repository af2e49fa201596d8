//! The plan that hints and Solve follow.

use tessera_game::{Board, Move};

/// A plan is kept while the player follows it and replaced only by a shorter one, so following it
/// always finishes.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// Last move first.
    ahead: Vec<Move>,
    /// Each move made since the plan began, with the move that takes it back, if one does.
    behind: Vec<(Move, Option<Move>)>,
    /// A solution from where the plan began, waiting for a moment to be weighed.
    offer: Option<Vec<Move>>,
}

impl Guide {
    pub fn following(mut solution: Vec<Move>) -> Self {
        solution.reverse();
        Self { ahead: solution, ..Self::default() }
    }

    /// Follows the rest of a solution, if `board` lies on its way from `start`.
    pub fn joining(start: &Board, solution: &[Move], board: &Board) -> Option<Self> {
        let mut passing = start.clone();
        let steps_taken = solution.iter().position(|&step| {
            let is_here = passing.gap() == board.gap() && passing == *board;
            passing.apply(step);
            is_here
        })?;
        Some(Self::following(solution[steps_taken..].into()))
    }

    pub fn has_plan(&self) -> bool {
        !self.ahead.is_empty() || self.offer.is_some()
    }

    pub fn remaining(&self) -> usize {
        self.ahead.len()
    }

    /// Hands in a solution from where the plan began. It takes effect with [`Guide::choose_next`], so
    /// a hint on show stays true.
    pub fn offer(&mut self, solution: Vec<Move>) {
        self.offer = Some(solution);
    }

    /// The next move, from the shorter of the plan and the last offer.
    pub fn choose_next(&mut self) -> Option<Move> {
        if let Some(offer) = self.offer.take() {
            // Where the offer begins as the player did, there is no need to go back and forth.
            let shared = self.behind.iter().zip(&offer).take_while(|((made, _), step)| made == *step).count();
            let back = self.behind[shared..].iter().map(|&(_, undo)| undo);
            let plan: Option<Vec<_>> = offer[shared..].iter().rev().copied().map(Some).chain(back).collect();
            if let Some(plan) = plan.filter(|plan| self.ahead.is_empty() || plan.len() < self.ahead.len()) {
                self.ahead = plan;
            }
        }
        self.ahead.last().copied()
    }

    /// Notes that the board has changed. Returns whether the plan led there, and so still holds.
    pub fn follow(&mut self, before: &Board, after: &Board) -> bool {
        let mut board = before.clone();
        // One gesture can slide a whole row.
        for _ in 0..board.grid().cols().max(board.grid().rows()) {
            let Some(step) = self.ahead.pop() else { break };
            let was = board.clone();
            let Some((undo, _)) = board.apply(step) else { break };
            let mut undone = board.clone();
            self.behind.push((step, undone.apply(undo).filter(|_| undone == was).map(|_| undo)));
            if board == *after {
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tessera_game::testing::board;
    use tessera_game::{Cell, TileMode};

    fn slides(cells: &[u16]) -> Vec<Move> {
        cells.iter().map(|&cell| Move::Slide(Cell(cell))).collect()
    }

    fn make(guide: &mut Guide, board: &mut Board, cell: u16) -> bool {
        let before = board.clone();
        board.apply(Move::Slide(Cell(cell))).unwrap();
        guide.follow(&before, board)
    }

    /// One move from done one way round the square, and eleven the other way.
    fn square() -> (Board, Vec<Move>, Vec<Move>) {
        (
            board(TileMode::Slide, 2, 2, &[0, 1, 3, 2]),
            slides(&[3]),
            slides(&[0, 1, 3, 2, 0, 1, 3, 2, 0, 1, 3]),
        )
    }

    #[test]
    fn a_shorter_offer_is_reached_by_going_back() {
        let (mut board, short, long) = square();
        let mut guide = Guide::following(long);
        assert!(make(&mut guide, &mut board, 0) && make(&mut guide, &mut board, 1));
        guide.offer(short);
        assert_eq!(guide.remaining(), 9, "nothing changes under a hint on show");
        while let Some(Move::Slide(cell)) = guide.choose_next() {
            assert!(guide.remaining() <= 3 && make(&mut guide, &mut board, cell.0));
        }
        assert!(board.is_solved());
    }

    #[test]
    fn an_offer_that_is_longer_from_here_is_ignored() {
        let (mut board, short, long) = square();
        let mut guide = Guide::following(long);
        assert!([0, 1, 3, 2, 0, 1].into_iter().all(|cell| make(&mut guide, &mut board, cell)));
        guide.offer(short);
        assert_eq!((guide.choose_next(), guide.remaining()), (Some(Move::Slide(Cell(3))), 5));
    }

    #[test]
    fn sliding_a_row_follows_the_plan_and_another_move_leaves_it() {
        let start = board(TileMode::Slide, 3, 2, &[0, 1, 2, 5, 3, 4]);
        assert!(make(&mut Guide::following(slides(&[4, 5])), &mut start.clone(), 5));
        assert!(!make(&mut Guide::following(slides(&[4, 5])), &mut start.clone(), 0));
    }

    #[test]
    fn a_solution_can_be_joined_on_its_way() {
        let (start, _, long) = square();
        let mut board = start.clone();
        board.apply(long[0]);
        assert_eq!(Guide::joining(&start, &long, &board).map(|guide| guide.remaining()), Some(10));
        assert!(Guide::joining(&start, &long[..1], &board).is_none());
    }
}
