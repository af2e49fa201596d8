//! Par and hints, and the searches behind them.

use super::context::{Context, PATIENCE_MILLIS, earliest};
use super::{Effect, Play, RequestId, Stage};
use crate::words::{self, Word};
use tessera_game::{Board, Millis, Move, Par};
use tessera_solver::Guide;
use tessera_solver::adviser::Adviser;
use tessera_solver::orders::{Order, Progress, Purpose};

/// How long a hint waits for a better plan than the first.
const THINKING_MILLIS: Millis = 150;

#[derive(Default)]
pub struct Advice {
    pub(super) guide: Option<Guide>,
    /// The solution that par stands on.
    pub(super) par_solution: Vec<Move>,
    /// The searches under way, by purpose.
    searches: [Option<RequestId>; 2],
    /// While the player waits for a plan, the search for par stands still.
    is_par_parked: bool,
    wish: Option<PendingHelp>,
}

/// A hint or Solve that is waiting for its plan. It has cost nothing yet.
struct PendingHelp {
    to_solve: bool,
    thinking_ends: Option<Millis>,
    slow_at: Option<Millis>,
}

impl Advice {
    pub(super) fn seeks_par(&self) -> bool {
        self.searches[Purpose::Par as usize].is_some()
    }

    pub(super) fn is_slow(&self) -> bool {
        self.wish.as_ref().is_some_and(|wish| wish.slow_at.is_none())
    }

    pub(super) fn next_alarm(&self) -> Option<Millis> {
        self.wish.as_ref().and_then(|wish| earliest(&[wish.thinking_ends, wish.slow_at]))
    }

    /// Keeps the plan if the move followed it.
    pub(super) fn follow(&mut self, before: &Board, after: &Board) {
        self.wish = None;
        if !self.guide.as_mut().is_some_and(|guide| guide.follow(before, after)) {
            (self.guide, self.searches[Purpose::Plan as usize]) = (None, None);
        }
    }

    fn search(&mut self, purpose: Purpose, board: &Board, turn: &mut Context) {
        let ticket = *self.searches[purpose as usize].insert(turn.ticket());
        turn.effects
            .push(Effect::Search(ticket, Order::Begin(purpose, board.mode(), board.grid(), board.numbers())));
    }

    fn search_on(&self, purpose: Purpose, turn: &mut Context) {
        turn.effects.extend(
            self.searches[purpose as usize].map(|ticket| Effect::Search(ticket, Order::Continue(purpose))),
        );
    }

    fn drop_solver(&mut self, turn: &mut Context) {
        self.searches = [None; 2];
        self.guide = self.guide.take().filter(Guide::has_plan);
        turn.effects.push(Effect::DropSolver);
    }
}

impl Play {
    pub(super) fn seek_par(&mut self, turn: &mut Context) {
        let (game, par) = (&self.session.game, self.session.par);
        if matches!(self.stage, Stage::Revealed | Stage::Watching)
            || par.is_some_and(|par| par.settled)
            || self.advice.seeks_par()
        {
            return;
        }
        let Some(mode) = game.mode().tiles() else { return };
        match Adviser::of(mode) {
            Adviser::AtOnce(solve) => {
                let (solution, exact) = solve(game.puzzle().board().unwrap(), game.likeness());
                self.session.par = Some(Par { moves: solution.len() as u32, exact, settled: true });
            }

            Adviser::Search(..) => {
                self.advice.is_par_parked = false;
                self.advice.search(Purpose::Par, game.puzzle().board().unwrap(), turn);
            }
        }
    }

    pub(super) fn searched(&mut self, ticket: RequestId, progress: Option<Progress>, turn: &mut Context) {
        let advice = &mut self.advice;
        let asked = [Purpose::Par, Purpose::Plan]
            .into_iter()
            .find(|&purpose| advice.searches[purpose as usize] == Some(ticket));
        let (Some(purpose), Some(Adviser::Search(numbers, to_move))) =
            (asked, self.session.game.mode().tiles().map(Adviser::of))
        else {
            return;
        };
        let Some(Progress { shorter, proven, finished }) = progress else { return advice.drop_solver(turn) };
        let shorter = shorter.map(|steps| steps.chunks_exact(numbers).map(to_move).collect::<Vec<_>>());
        if finished {
            advice.searches[purpose as usize] = None;
        }
        if purpose == Purpose::Plan {
            shorter.into_iter().zip(&mut advice.guide).for_each(|(plan, guide)| guide.offer(plan));
            return advice.search_on(purpose, turn);
        }
        advice.is_par_parked = true;
        shorter.into_iter().for_each(|solution| advice.par_solution = solution);
        // The search knows nothing of look-alike tiles, which may allow a shorter way.
        let exact = proven && !self.session.game.likeness().has_twins();
        let found = Par { moves: advice.par_solution.len() as u32, exact, settled: finished };
        // After a reload the search starts over, and takes a while to get back to where it was.
        if self.session.par.is_none_or(|par| found.moves <= par.moves && found != par) {
            (self.session.par, self.has_changed) = (Some(found), true);
        }
    }

    pub(super) fn hint(&mut self, turn: &mut Context) {
        self.take_over();
        self.wish(false, turn);
    }

    pub(super) fn wish(&mut self, to_solve: bool, turn: &mut Context) {
        turn.notices.alert = None;
        let thinking_ends = turn.after(THINKING_MILLIS).filter(|_| self.advice.guide.is_none());
        self.advice.wish =
            Some(PendingHelp { to_solve, thinking_ends, slow_at: turn.after(PATIENCE_MILLIS) });
        if self.advice.guide.is_none() && self.game().pieces().is_none() {
            self.make_plan(turn);
        }
    }

    pub(super) fn next_step(&mut self) -> Option<Move> {
        match self.session.game.pieces() {
            Some(pieces) => pieces.next_step(),
            None => self.advice.guide.as_mut()?.choose_next(),
        }
    }

    fn make_plan(&mut self, turn: &mut Context) {
        let (game, advice) = (&self.session.game, &mut self.advice);
        if let Adviser::AtOnce(solve) = Adviser::of(game.tiles().mode()) {
            advice.guide = Some(Guide::following(solve(game.tiles(), game.likeness()).0));
            return;
        }
        let along_par = Guide::joining(game.puzzle().board().unwrap(), &advice.par_solution, game.tiles());
        let is_best = along_par.is_some() && self.session.par.is_some_and(|par| par.exact);
        advice.guide = Some(along_par.unwrap_or_default());
        if !is_best {
            advice.search(Purpose::Plan, game.tiles(), turn);
            // In case the worker failed earlier and has come back.
            self.seek_par(turn);
        }
    }

    /// Shows the hint, or sets Solve going, once there is a plan or no hope of one.
    pub(super) fn grant_wish(&mut self, turn: &mut Context) {
        let advice = &mut self.advice;
        if let Some(wish) = &mut advice.wish {
            turn.has_passed(&mut wish.slow_at);
            turn.has_passed(&mut wish.thinking_ends);
            let is_thinking =
                wish.thinking_ends.is_some() || !advice.guide.as_ref().is_some_and(Guide::has_plan);
            if is_thinking && advice.searches[Purpose::Plan as usize].is_some() {
                return;
            }
        }
        if std::mem::take(&mut advice.is_par_parked) {
            advice.search_on(Purpose::Par, turn);
        }
        let Some(wish) = advice.wish.take() else { return };
        match self.marks.hint.or_else(|| self.next_step()) {
            None => {
                self.advice.guide = None;
                turn.notices.fail(Word::SolverUnavailable.text().into(), None);
            }
            Some(_) if wish.to_solve => self.begin_playback(turn),
            Some(step) => {
                self.session.game.charge_hint();
                (self.marks.hint, self.marks.picked, self.marks.peeking) = (Some(step), None, false);
                self.has_changed = true;
                turn.notices.announce(words::describe_hint(self.game(), step));
            }
        }
    }

    /// Ends Solve, and any wait for a plan. A solver that has kept the player waiting is fetched anew.
    pub(super) fn stop_advising(&mut self, turn: &mut Context) {
        if self.advice.is_slow() {
            self.advice.drop_solver(turn);
        }
        (self.advice.wish, self.playback) = (None, None);
    }

    pub(super) fn take_over(&mut self) {
        self.advice.wish.take_if(|wish| wish.to_solve);
        self.playback = None;
    }
}
