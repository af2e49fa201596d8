//! Every position of a game, one move apart, any of which is reached in a bounded time.

use crate::history::goes_along;
use crate::{Action, Board, Game, Millis, Mode, Move, Position};

/// The most steps from one kept position to the next.
const STRIDE: usize = 64;
/// Between moves that were saved without times.
const EVEN_MILLIS: Millis = 500;
const LONGEST_WAIT_MILLIS: Millis = 1000;
const TIME_LAPSE_MILLIS: Millis = 30_000;

#[derive(Clone, Copy)]
pub struct Step {
    /// On the game's clock.
    pub time: Millis,
    /// Made so far.
    pub moves: u32,
    /// A move of one cell, where a gesture made several.
    pub action: Action,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Real,
    SkippingWaits,
    TimeLapse,
}

pub struct Timeline {
    pub steps: Vec<Step>,
    /// Each with how many steps lead to it. There is one after every step that is no plain move.
    kept: Vec<(usize, Position)>,
}

impl Timeline {
    pub fn of(game: &Game) -> Self {
        let mut again = game.afresh();
        let mut timeline = Self { steps: Vec::new(), kept: vec![(0, again.position().clone())] };
        for (at, (&action, &time)) in game.journal().iter().zip(game.times()).enumerate() {
            let last = timeline.steps.last().map(|last| last.time);
            let time = time.unwrap_or(last.map_or(0, |last| last + EVEN_MILLIS)).max(last.unwrap_or(0));
            let before = again.moves();
            let units = single_moves(action, again.board());
            again.perform(action, 0);
            let is_along = |action: &Action| matches!(action, Action::Move(step) if goes_along(*step));
            if !is_along(&action) {
                let moves = |made: u32| if units.len() == 1 { again.moves() } else { before + made };
                timeline.steps.extend(units.iter().zip(1..).map(|(&action, made)| Step {
                    time,
                    moves: moves(made),
                    action,
                }));
            }
            let is_plain = matches!(action, Action::Move(_)) && !is_along(&action);
            let is_due =
                !is_plain || timeline.steps.len() - timeline.kept[timeline.kept.len() - 1].0 >= STRIDE;
            if is_due && !game.journal().get(at + 1).is_some_and(is_along) {
                timeline.kept.push((timeline.steps.len(), again.position().clone()));
            }
        }
        timeline
    }

    pub fn mode(&self) -> Mode {
        self.kept[0].1.mode()
    }

    /// After so many steps.
    pub fn position(&self, steps: usize) -> Position {
        let (from, kept) = &self.kept[self.kept.partition_point(|kept| kept.0 <= steps) - 1];
        let mut position = kept.clone();
        for step in &self.steps[*from..steps] {
            if let Action::Move(step) = step.action {
                position.apply(step);
            }
        }
        position
    }

    pub fn board(&self, steps: usize) -> Option<Board> {
        self.position(steps).board().cloned()
    }

    /// (moves, time) after so many steps.
    pub fn figures(&self, steps: usize) -> (u32, Millis) {
        steps.checked_sub(1).map_or((0, 0), |last| (self.steps[last].moves, self.steps[last].time))
    }

    pub fn steps_by(&self, time: Millis) -> usize {
        self.steps.partition_point(|step| step.time <= time)
    }

    /// How long the position after so many steps stays on show. The deal stays for a moment too.
    pub fn wait(&self, steps: usize, pace: Pace) -> Option<Millis> {
        let real = self.steps.get(steps)?.time - self.figures(steps).1;
        Some(match pace {
            _ if steps == 0 => EVEN_MILLIS,
            Pace::Real => real,
            Pace::SkippingWaits => real.min(LONGEST_WAIT_MILLIS),
            Pace::TimeLapse => (TIME_LAPSE_MILLIS / self.steps.len() as u64).min(EVEN_MILLIS),
        })
    }
}

/// An action as steps that count one move each.
fn single_moves(action: Action, board: Option<&Board>) -> Vec<Action> {
    let Some(board) = board else { return vec![action] };
    match action {
        Action::Move(Move::Slide(cell)) => {
            board.sliding_cells(cell).into_iter().rev().map(|cell| Action::Move(Move::Slide(cell))).collect()
        }
        Action::Move(Move::Shift(cell, way, cells)) => {
            let length = if way.delta().0 == 0 { board.grid().rows() } else { board.grid().cols() };
            let by = u16::from(cells) % length;
            let (way, count) = if by * 2 > length { (way.opposite(), length - by) } else { (way, by) };
            vec![Action::Move(Move::Shift(cell, way, 1)); count.into()]
        }
        _ => vec![action],
    }
}
