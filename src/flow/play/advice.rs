//! Par and hints, and the searches behind them.

use tessera_game::{Board, Cell, Millis, Move, Par, Position};
use tessera_solver::Guide;
use tessera_solver::adviser::Adviser;
use tessera_solver::orders::{Order, Progress, Purpose};

use super::{Marks, Play, Stage};
use crate::flow::context::{Context, PATIENCE_MILLIS, earliest};
use crate::flow::{Effect, Problem, RequestId};

/// How long a hint waits for a better plan than the first.
const THINKING_MILLIS: Millis = 150;

#[derive(Default)]
pub struct Advice {
    pub(super) guide: Option<Guide>,
    /// The solution that par stands on.
    par_solution: Vec<Move>,
    /// The searches under way, by purpose.
    searches: [Option<RequestId>; 2],
    /// While the player waits for a plan, the search for par stands still.
    is_par_parked: bool,
    pending: Option<PendingHelp>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Help {
    Hint,
    Solve,
}

/// It is waiting for its plan, and has cost nothing yet.
struct PendingHelp {
    help: Help,
    thinking_ends: Option<Millis>,
    slow_at: Option<Millis>,
}

impl Advice {
    pub(super) fn seeks_par(&self) -> bool {
        self.searches[Purpose::Par as usize].is_some()
    }

    pub(super) fn next_alarm(&self) -> Option<Millis> {
        self.pending.as_ref().and_then(|pending| earliest(&[pending.thinking_ends, pending.slow_at]))
    }

    /// Keeps the plan if the move between these two boards followed it.
    pub(super) fn follow(&mut self, boards: Option<(&Board, &Board)>) {
        self.pending = None;
        if !self
            .guide
            .as_mut()
            .zip(boards)
            .is_some_and(|(guide, (before, after))| guide.follow(before, after))
        {
            self.guide = None;
            self.searches[Purpose::Plan as usize] = None;
        }
    }

    fn search(&mut self, purpose: Purpose, board: &Board, cx: &mut Context) {
        let request = *self.searches[purpose as usize].insert(cx.request_id());
        cx.effects.push(Effect::Search(
            request,
            Order::Begin(purpose, board.mode(), board.grid(), board.numbers()),
        ));
    }

    fn search_on(&self, purpose: Purpose, cx: &mut Context) {
        if let Some(request) = self.searches[purpose as usize] {
            cx.effects.push(Effect::Search(request, Order::Continue(purpose)));
        }
    }

    fn drop_solver(&mut self, cx: &mut Context) {
        self.searches = [None; 2];
        self.guide = self.guide.take().filter(Guide::has_plan);
        cx.effects.push(Effect::DropSolver);
    }
}

impl Play {
    /// What the request searches for, unless its search has been given up.
    pub fn purpose_of(&self, request: RequestId) -> Option<Purpose> {
        [Purpose::Par, Purpose::Plan]
            .into_iter()
            .find(|&purpose| self.advice.searches[purpose as usize] == Some(request))
    }

    pub(in crate::flow) fn is_solver_slow(&self) -> bool {
        self.advice.pending.as_ref().is_some_and(|pending| pending.slow_at.is_none())
    }

    /// A jigsaw has no par.
    pub(super) fn seek_par(&mut self, cx: &mut Context) {
        let game = &self.session.game;
        let Some(start) = game.puzzle().board() else { return };
        let is_settled = self.session.par.is_some_and(|par| par.settled);
        if matches!(self.stage, Stage::Revealed | Stage::Watching) || is_settled || self.advice.seeks_par() {
            return;
        }
        if let Adviser::AtOnce(solve) = Adviser::of(start.mode()) {
            let (solution, exact) = solve(start, game.likeness());
            self.session.par = Some(Par { moves: solution.len() as u32, exact, settled: true });
        } else {
            self.advice.is_par_parked = false;
            self.advice.search(Purpose::Par, start, cx);
        }
    }

    pub(in crate::flow) fn searched(
        &mut self,
        request: RequestId,
        progress: Option<Progress>,
        cx: &mut Context,
    ) {
        let Some(purpose) = self.purpose_of(request) else { return };
        let Some(Adviser::Search(numbers, to_move)) = self.game().mode().tiles().map(Adviser::of) else {
            return;
        };
        let advice = &mut self.advice;
        let Some(Progress { shorter, proven, finished }) = progress else { return advice.drop_solver(cx) };
        let shorter = shorter.map(|steps| steps.chunks_exact(numbers).map(to_move).collect::<Vec<_>>());
        if finished {
            advice.searches[purpose as usize] = None;
        }
        if purpose == Purpose::Plan {
            if let (Some(plan), Some(guide)) = (shorter, &mut advice.guide) {
                guide.offer(plan);
            }
            return advice.search_on(purpose, cx);
        }
        advice.is_par_parked = true;
        if let Some(solution) = shorter {
            advice.par_solution = solution;
        }
        // The search knows nothing of look-alike tiles, which may allow a shorter way.
        let exact = proven && !self.session.game.likeness().has_twins();
        let found = Par { moves: advice.par_solution.len() as u32, exact, settled: finished };
        // After a reload the search starts over, and takes a while to get back to where it was.
        if self.session.par.is_none_or(|par| found.moves <= par.moves && found != par) {
            self.session.par = Some(found);
            self.has_changed = true;
        }
    }

    /// Those still to be touched. A zoomed board may show only the first, so each request puts another first.
    pub fn hinted_cells(&self) -> Vec<Cell> {
        let hint = self.game().board().zip(self.marks.hint);
        let marks = hint.and_then(|(board, step)| board.rules().point_out(board, step));
        let mut cells = marks.map(|marks| marks.cells).unwrap_or_default();
        cells.retain(|&cell| Some(cell) != self.marks.picked);
        let turns = self.marks.hint_requests.saturating_sub(1).checked_rem(cells.len());
        cells.rotate_left(turns.unwrap_or(0));
        cells
    }

    pub(super) fn hint(&mut self, cx: &mut Context) {
        self.take_over();
        self.ask_for(Help::Hint, cx);
    }

    pub(super) fn ask_for(&mut self, help: Help, cx: &mut Context) {
        cx.notices.alert = None;
        let thinking_ends = cx.after(THINKING_MILLIS).filter(|_| self.advice.guide.is_none());
        self.advice.pending = Some(PendingHelp { help, thinking_ends, slow_at: cx.after(PATIENCE_MILLIS) });
        if self.advice.guide.is_none() {
            self.make_plan(cx);
        }
    }

    pub(super) fn next_step(&mut self) -> Option<Move> {
        match self.session.game.position() {
            Position::Tiles(_) => self.advice.guide.as_mut()?.choose_next(),
            Position::Jigsaw(pieces) => pieces.next_step(),
        }
    }

    /// A jigsaw needs none.
    fn make_plan(&mut self, cx: &mut Context) {
        let game = &self.session.game;
        let (Some(start), Some(board)) = (game.puzzle().board(), game.board()) else { return };
        if let Adviser::AtOnce(solve) = Adviser::of(board.mode()) {
            self.advice.guide = Some(Guide::following(solve(board, game.likeness()).0));
            return;
        }
        let along_par = Guide::joining(start, &self.advice.par_solution, board);
        let is_best = along_par.is_some() && self.session.par.is_some_and(|par| par.exact);
        self.advice.guide = Some(along_par.unwrap_or_default());
        if !is_best {
            self.advice.search(Purpose::Plan, board, cx);
            // In case the worker failed earlier and has come back.
            self.seek_par(cx);
        }
    }

    /// Shows the hint, or sets Solve going, once there is a plan or no hope of one.
    pub(super) fn give_help(&mut self, cx: &mut Context) {
        let advice = &mut self.advice;
        if let Some(pending) = &mut advice.pending {
            cx.has_passed(&mut pending.slow_at);
            cx.has_passed(&mut pending.thinking_ends);
            let is_thinking =
                pending.thinking_ends.is_some() || !advice.guide.as_ref().is_some_and(Guide::has_plan);
            if is_thinking && advice.searches[Purpose::Plan as usize].is_some() {
                return;
            }
        }
        if std::mem::take(&mut advice.is_par_parked) {
            advice.search_on(Purpose::Par, cx);
        }
        let Some(PendingHelp { help, .. }) = advice.pending.take() else { return };
        match (self.marks.hint.or_else(|| self.next_step()), help) {
            (None, _) => {
                self.advice.guide = None;
                cx.notices.fail(Problem::SolverUnavailable, None);
            }
            (Some(_), Help::Solve) => self.begin_playback(cx),
            (Some(step), Help::Hint) => {
                self.session.game.charge_hint();
                self.marks = Marks { hint: Some(step), picked: None, peeking: false, ..self.marks };
                self.marks.hint_requests += 1;
                self.has_changed = true;
                self.announce_hint(step, cx);
            }
        }
    }

    /// Ends Solve, and any wait for a plan. A solver that has kept the player waiting is fetched anew.
    pub(in crate::flow) fn stop_advising(&mut self, cx: &mut Context) {
        if self.is_solver_slow() {
            self.advice.drop_solver(cx);
        }
        self.advice.pending = None;
        self.playback = None;
    }

    pub(super) fn take_over(&mut self) {
        self.advice.pending.take_if(|pending| pending.help == Help::Solve);
        self.playback = None;
    }

    #[cfg(test)]
    pub fn par_solution(&self) -> Vec<Move> {
        self.advice.par_solution.clone()
    }
}
