//! Par and hints.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;

use super::solver_client::SolverClient;
use super::{Stage, State};
use crate::browser::{
    task::{self, Latest},
    time,
};
use crate::game::{Board, Cell, Mode, Move, Par};
use crate::solve::orders::{Progress, Purpose};
use crate::solve::{self, Guide};
use crate::words::{self, Word};

/// How long a hint waits for a better plan than the first.
const THINKING_MILLIS: u64 = 150;

#[derive(Default)]
pub(super) struct Adviser {
    pub solver: SolverClient,
    pub guide: RefCell<Option<Guide>>,
    /// The solution that par stands on.
    par_solution: RefCell<Vec<Move>>,
    /// Waits for a plan, and then shows or plays it.
    pub task: Latest,
}

fn slides(cells: Vec<u16>) -> Vec<Move> {
    cells.into_iter().map(|cell| Move::Slide(Cell(cell))).collect()
}

impl State {
    pub fn par(&self) -> Option<Par> {
        self.session.read().as_ref()?.par
    }

    pub(super) fn seek_par(&'static self) {
        if self.shape.get().0 == Mode::Slide {
            task::spawn(async move {
                self.fetch_extras().await.into_iter().for_each(|extras| (extras.seek_sliding_par)(self))
            });
        } else if self.par().is_none() {
            let (moves, twins) = self.game(|game| {
                (solve::swaps(game.puzzle().start(), game.likeness()).len(), game.likeness().has_twins())
            });
            self.set_par(Par { moves: moves as u32, exact: !twins, settled: true });
        }
    }

    pub fn seek_sliding_par(&'static self) {
        let is_open = self.par().is_none_or(|par| !par.settled) && self.stage.get() != Stage::Revealed;
        let start =
            self.game(|game| Some(game.puzzle().start().clone())).filter(|start| start.mode() == Mode::Slide);
        let Some(start) = start.filter(|_| is_open && !self.adviser.solver.is_running(Purpose::Par)) else {
            return;
        };
        let listener = |progress: Option<Progress>| {
            let Some(Progress { shorter, proven, finished }) = progress else { return };
            if let Some(cells) = shorter {
                self.adviser.par_solution.replace(slides(cells));
            }
            let found = Par {
                moves: self.adviser.par_solution.borrow().len() as u32,
                exact: proven,
                settled: finished,
            };
            // After a reload the search starts over, and takes a while to get back to where it was.
            if self.par().is_none_or(|par| found.moves <= par.moves && found != par) {
                self.set_par(found);
            }
        };
        self.adviser.solver.start(Purpose::Par, &start, Rc::new(listener));
    }

    fn set_par(&'static self, par: Par) {
        if let Some(session) = self.session.write().as_mut() {
            session.par = Some(par);
        }
        self.save();
    }

    pub fn ask_for_hint(&'static self) {
        self.with_extras(move |extras| (extras.hint)(self));
    }

    pub fn hint(&'static self) {
        if !self.accepts_moves() {
            return;
        }
        self.take_over();
        self.adviser.task.start(async {
            let Some(step) = self.next_step().await else { return };
            self.marks.write().picked = None;
            if self.marks.write().hint.replace(step).is_none() {
                self.change_game(&mut |game, _| {
                    game.assistance.hints = game.assistance.hints.saturating_add(1)
                });
            }
            self.peeking.set(false);
            self.notices.announce(self.describe_hint(step));
        });
    }

    fn describe_hint(&self, step: Move) -> String {
        match step {
            Move::Swap(a, b) => Word::HintSwap.with(&[&self.describe(a), &self.describe(b)]),
            Move::Slide(cell) => {
                let way = self.board.read().slide_direction(cell).map(words::direction).unwrap_or_default();
                Word::HintSlide.with(&[&way, &self.describe(cell)])
            }
        }
    }

    /// The plan's next move. Makes a plan if there is none, and says so if it cannot.
    pub(super) async fn next_step(&'static self) -> Option<Move> {
        let Adviser { solver, guide, .. } = &self.adviser;
        let asked_at = time::now();
        let is_new = guide.borrow().is_none();
        if is_new {
            self.make_plan();
        }
        let has_plan = || guide.borrow().as_ref().is_some_and(Guide::has_plan);
        while solver.is_running(Purpose::Plan)
            && (!has_plan() || (is_new && time::now() - asked_at < THINKING_MILLIS))
        {
            time::sleep(8).await;
        }
        solver.is_urgent.set(false);
        let on_show = self.marks.get().hint;
        let step = on_show.or_else(|| guide.borrow_mut().as_mut()?.choose_next());
        if step.is_none() {
            guide.take();
            self.notices.fail(Word::SolverUnavailable.text().into());
        }
        step
    }

    fn make_plan(&'static self) {
        let (Adviser { solver, guide, par_solution, .. }, board) = (&self.adviser, self.board.get());
        if board.mode() == Mode::Swap {
            guide.replace(Some(Guide::following(self.game(|game| solve::swaps(&board, game.likeness())))));
            return;
        }
        let along_par =
            self.game(|game| Guide::joining(game.puzzle().start(), &par_solution.borrow(), &board));
        let is_best = along_par.is_some() && self.par().is_some_and(|par| par.exact);
        guide.replace(Some(along_par.unwrap_or_default()));
        if !is_best {
            let listener = |progress: Option<Progress>| {
                if let Some((cells, guide)) =
                    progress.and_then(|progress| progress.shorter).zip(guide.borrow_mut().as_mut())
                {
                    guide.offer(slides(cells));
                }
            };
            solver.is_urgent.set(true);
            solver.start(Purpose::Plan, &board, Rc::new(listener));
            // In case the worker failed earlier and has come back.
            self.seek_sliding_par();
        }
    }

    /// Keeps the plan if the move followed it.
    pub(super) fn follow_plan(&self, before: &Board) {
        let followed = self
            .adviser
            .guide
            .borrow_mut()
            .as_mut()
            .is_some_and(|guide| guide.follow(before, &self.board.read()));
        if !followed {
            self.drop_plan();
        }
    }

    fn drop_plan(&self) {
        self.adviser.task.cancel();
        self.adviser.guide.take();
        self.adviser.solver.stop(Purpose::Plan);
    }

    pub(super) fn stop_advising(&self) {
        self.take_over();
        self.drop_plan();
        self.adviser.par_solution.take();
        self.adviser.solver.stop(Purpose::Par);
    }
}
