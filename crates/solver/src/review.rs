//! Which moves of a game brought the goal nearer. It works back from the end, where distances are short and each
//! one bounds the one before.

use super::adviser::Adviser;
use super::orders::{Order, Progress, Purpose};
use tessera_game::replay::Timeline;
use tessera_game::{Action, Board, Game, Likeness, Move, TileMode};

/// Whether a search ends in a proof.
fn is_provable(board: &Board) -> bool {
    let grid = board.grid();
    match board.mode() {
        TileMode::Swap => true,
        TileMode::Slide => grid.size() <= 16,
        TileMode::Join => grid.size() <= 9,
        TileMode::Loop => grid.cols().max(grid.rows()) <= 4,
    }
}

const DETOURS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Best,
    Wasted,
    Unknown,
}

/// From a wasted move until the goal is nearer than it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    /// How many steps came before it.
    pub from: usize,
    pub extra_moves: u32,
}

#[derive(Clone)]
pub struct Review {
    /// After each number of steps, the moves left if that is proven.
    pub distances: Vec<Option<u32>>,
    /// There, the first of a shortest solution, unless that is the move made.
    pub better: Vec<Option<Move>>,
    /// The positions from this one on are done with.
    pub done_from: usize,
    pub is_provable: bool,
    /// A shortest solution of that position, as far as it is known.
    ahead: Vec<Move>,
    /// Of the position being searched.
    shorter: Option<Vec<Move>>,
}

impl Review {
    pub fn of(game: &Game, timeline: &Timeline) -> Self {
        let steps = timeline.steps.len();
        let is_provable = game.board().is_some_and(is_provable) && !game.likeness().has_twins();
        let mut distances = vec![None; steps + 1];
        distances[steps] = is_provable.then_some(0);
        let done_from = if is_provable { steps } else { 0 };
        Self {
            distances,
            better: vec![None; steps + 1],
            done_from,
            is_provable,
            ahead: Vec::new(),
            shorter: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.done_from == 0
    }

    /// Settles the next position, unless that takes the solver. Then it gives the order to begin with.
    pub fn advance(&mut self, timeline: &Timeline) -> Option<Order> {
        let at = self.done_from.checked_sub(1)?;
        let board = timeline.board(at)?;
        if let Adviser::AtOnce(_) = Adviser::of(board.mode()) {
            self.settle(Some(board.exchanges_needed() as u32));
        } else if self.leads_back(timeline, &board) {
            self.ahead.remove(0);
            self.better[at] = self.ahead.first().copied();
            self.settle(self.distances[at + 1].map(|after| after - 1));
        } else {
            let mode = board.mode();
            let grid = board.grid();
            let tiles = board.numbers();
            return Some(match self.bound(timeline) {
                Some(known) => Order::Beat(known as u16, mode, grid, tiles),
                None => Order::Begin(Purpose::Plan, mode, grid, tiles),
            });
        }
        None
    }

    /// Gives the order to go on with, if the search has not ended.
    pub fn hear(&mut self, progress: Progress, timeline: &Timeline) -> Option<Order> {
        let at = self.done_from - 1;
        if let (Some(numbers), Some(Adviser::Search(each, to_move))) =
            (progress.shorter, timeline.mode().tiles().map(Adviser::of))
        {
            self.shorter = Some(numbers.chunks_exact(each).map(to_move).collect());
        }
        if !progress.finished && !progress.proven {
            return Some(Order::Continue(Purpose::Plan));
        }
        let distance = self.shorter.as_ref().map(|solution| solution.len() as u32).or(self.bound(timeline));
        match (self.shorter.take(), timeline.steps[at].action) {
            (Some(solution), _) => {
                self.better[at] = solution.first().copied();
                self.ahead = solution;
            }
            (None, Action::Move(step)) => self.ahead.insert(0, step),
            (None, _) => self.ahead.clear(),
        }
        self.settle(distance.filter(|_| progress.proven));
        None
    }

    /// With no solver, what is left stays unknown.
    pub fn give_up(&mut self) {
        self.done_from = 0;
    }

    /// Of the step with so many before it. `None` until it is known, and for an Undo.
    pub fn verdict(&self, timeline: &Timeline, at: usize) -> Option<Verdict> {
        let made = timeline.steps[at].moves.saturating_sub(timeline.figures(at).0);
        (at >= self.done_from && made > 0).then(|| match self.distances[at].zip(self.distances[at + 1]) {
            Some((before, after)) if after + made == before => Verdict::Best,
            Some(_) => Verdict::Wasted,
            None => Verdict::Unknown,
        })
    }

    pub fn better_move(&self, timeline: &Timeline, at: usize) -> Option<Move> {
        match Adviser::of(timeline.mode().tiles()?) {
            _ if at == timeline.steps.len() || self.verdict(timeline, at) != Some(Verdict::Wasted) => None,
            Adviser::AtOnce(solve) => solve(&timeline.board(at)?, &Likeness::default()).0.first().copied(),
            _ => self.better[at],
        }
    }

    /// The longest first.
    pub fn detours(&self, timeline: &Timeline) -> Vec<Detour> {
        let mut detours = Vec::new();
        let mut open = None::<(Detour, u32)>;
        for at in 0..timeline.steps.len() {
            let Some((before, after)) = self.distances[at].zip(self.distances[at + 1]) else {
                open = None;
                continue;
            };
            if open.is_none() && self.verdict(timeline, at) == Some(Verdict::Wasted) {
                open = Some((Detour { from: at, extra_moves: 0 }, before));
            }
            if let Some((detour, _)) = &mut open {
                detour.extra_moves += timeline.steps[at].moves.abs_diff(timeline.figures(at).0);
            }
            if let Some((detour, began)) = open.take_if(|&mut (_, began)| after < began) {
                detours
                    .push(Detour { extra_moves: detour.extra_moves.saturating_sub(began - after), ..detour });
            }
        }
        detours.sort_by_key(|detour| std::cmp::Reverse(detour.extra_moves));
        detours.truncate(DETOURS);
        detours
    }

    /// The moves of the way that the player took from the next position, if that began with a move.
    fn bound(&self, timeline: &Timeline) -> Option<u32> {
        let is_move = matches!(timeline.steps[self.done_from - 1].action, Action::Move(_));
        self.distances[self.done_from].filter(|_| is_move).map(|after| after + 1)
    }

    /// Whether the shortest way on goes through the position before, which is then one nearer with no search.
    fn leads_back(&self, timeline: &Timeline, before: &Board) -> bool {
        let Some(mut board) = timeline.board(self.done_from) else { return false };
        let is_whole = self.distances[self.done_from] == Some(self.ahead.len() as u32);
        is_whole && self.ahead.first().is_some_and(|&step| board.apply(step).is_some()) && board == *before
    }

    fn settle(&mut self, distance: Option<u32>) {
        self.done_from -= 1;
        self.distances[self.done_from] = distance;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::Solver;
    use crate::testing::{every_move, wandering};
    use tessera_game::testing::grid;

    fn review(game: &Game) -> (Timeline, Review) {
        let timeline = Timeline::of(game);
        let mut solver = Solver::default();
        let mut review = Review::of(game, &timeline);
        while !review.is_done() {
            let mut order = review.advance(&timeline);
            while let Some(next) = order {
                order = review.hear(solver.answer(next).unwrap(), &timeline);
            }
        }
        (timeline, review)
    }

    /// Breadth first, with none of the solver's code.
    fn distance(start: &Board) -> u32 {
        let mut seen = HashMap::from([(start.clone(), 0)]);
        let mut edge = std::collections::VecDeque::from([start.clone()]);
        while let Some(board) = edge.pop_front().filter(|board| !board.is_solved()) {
            for step in every_move(&board) {
                let mut next = board.clone();
                let far = seen[&board] + 1;
                if next.apply(step).is_some_and(|(_, count)| count == 1) && !seen.contains_key(&next) {
                    seen.insert(next.clone(), far);
                    edge.push_back(next);
                }
            }
        }
        seen[&Board::solved(start.mode(), start.grid())]
    }

    #[test]
    fn every_distance_is_the_true_one_and_each_better_move_is_better() {
        for (mode, seed) in TileMode::ALL.into_iter().flat_map(|mode| [(mode, 1), (mode, 2)]) {
            let (timeline, review) = review(&wandering(mode, grid(3, 2), seed, 14));
            for at in 0..timeline.steps.len() {
                let mut board = timeline.board(at).unwrap();
                assert_eq!(review.distances[at], Some(distance(&board)), "{mode:?} {at}");
                if review.verdict(&timeline, at) == Some(Verdict::Wasted)
                    && matches!(timeline.steps[at].action, Action::Move(_))
                {
                    board.apply(review.better_move(&timeline, at).unwrap());
                    assert_eq!(Some(distance(&board) + 1), review.distances[at]);
                }
            }
        }
    }

    #[test]
    fn a_detour_costs_what_it_wasted_and_nothing_is_guessed() {
        let play = |likeness| {
            let puzzle = tessera_game::Puzzle::new(
                TileMode::Swap,
                grid(3, 2),
                tessera_game::Deal::Board(vec![1, 0, 2, 3, 5, 4]),
            );
            let mut game = Game::new(puzzle.unwrap(), likeness);
            for text in ["4-5", "2-4", "2-4", "0-1"] {
                assert!(game.perform(Action::parse(text).unwrap(), 0));
            }
            let (timeline, review) = review(&game);
            (
                (0..4).map(|at| review.verdict(&timeline, at).unwrap()).collect::<Vec<_>>(),
                review.detours(&timeline),
            )
        };
        let verdicts = vec![Verdict::Best, Verdict::Wasted, Verdict::Best, Verdict::Best];
        assert_eq!(play(Likeness::default()), (verdicts, vec![Detour { from: 1, extra_moves: 2 }]));
        assert_eq!(
            play(Likeness::new(TileMode::Swap, vec![0, 1, 2, 2, 4, 5], &[])),
            (vec![Verdict::Unknown; 4], vec![])
        );
    }
}
