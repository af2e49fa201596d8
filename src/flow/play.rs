//! The game on the board, from its deal to its win.

use super::advice::Advice;
use super::context::{Context, earliest};
use super::{Cue, Effect, Input};
use crate::picture::PictureId;
use crate::store::{GameId, Outcome, PictureTask, Session, StorageRequest};
use crate::words::{self, Word};
use tessera_game::modes::Reply;
use tessera_game::{Action, Board, Cell, Direction, Game, Joined, Millis, Mode, Move, Par, Phase};
use tessera_solver::playback::Playback;

const NUDGE_MILLIS: Millis = 240;
const LAST_SECONDS: u64 = 10;

/// What the board is showing. It trails the game's own phase while tiles are in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The whole picture, for a moment before the deal.
    Holding,
    Dealing,
    InPlay,
    /// The last tile is on its way.
    Landing,
    /// A very short game can be over before its par is known.
    AwaitingPar,
    Recording,
    Revealed,
    /// Not in play at all.
    Watching,
}

impl Stage {
    /// The glides are those of `style/board.css`.
    fn millis(self, animates: bool) -> Option<Millis> {
        match self {
            Self::Holding => Some(2000),
            Self::Dealing => Some(if animates { 700 } else { 0 }),
            Self::Landing => Some(if animates { 240 } else { 0 }),
            Self::AwaitingPar => Some(400),
            Self::InPlay | Self::Recording | Self::Revealed | Self::Watching => None,
        }
    }
}

/// What the player is doing with the board. A move clears all but the cursor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub picked: Option<Cell>,
    /// Shown once a key has moved it.
    pub cursor: Option<Cell>,
    pub nudged: Option<Cell>,
    pub hint: Option<Move>,
    /// By the last move.
    pub joined: Option<Joined>,
    pub peeking: bool,
}

pub struct Play {
    pub session: Session,
    pub stage: Stage,
    pub marks: Marks,
    pub playback: Option<Playback>,
    pub(super) shows_tip: bool,
    /// Since it came to the board.
    pub has_moved: bool,
    /// It was dealt by the key for that, to a player who is out for speed.
    pub is_quick: bool,
    pub(super) advice: Advice,
    /// Since it was saved.
    pub(super) has_changed: bool,
    /// Neither a dialog nor another tab is in the way.
    pub(super) is_in_view: bool,
    stage_ends: Option<Millis>,
    nudge_ends: Option<Millis>,
    /// The last of the countdown's final seconds that was sounded.
    second_sounded: Option<u64>,
}

impl Play {
    pub(super) fn new(session: Session, stage: Stage, turn: &mut Context) -> Self {
        let mut table = Self {
            session,
            stage,
            marks: Marks::default(),
            playback: None,
            shows_tip: false,
            has_moved: false,
            is_quick: false,
            advice: Advice::default(),
            has_changed: false,
            is_in_view: true,
            stage_ends: None,
            nudge_ends: None,
            second_sounded: None,
        };
        table.set_stage(stage, turn);
        table.seek_par(turn);
        table
    }

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    /// Whether input reaches the tiles. It does while they are still being dealt.
    pub fn accepts_moves(&self) -> bool {
        self.game().phase() == Phase::Playing && !matches!(self.stage, Stage::Holding | Stage::Watching)
    }

    /// The mode whose demonstration goes with the tip.
    pub fn demo(&self) -> Option<Mode> {
        Some(self.game().mode()).filter(|mode| self.shows_tip && mode.info().has_demo)
    }

    /// How to play, and why tiles have numbers. By the second move the player knows.
    pub fn tip(&self) -> String {
        let game = self.game();
        let how = self.shows_tip.then(|| words::of_mode(game.mode()).tip);
        let why = game.likeness().shows_some_numbers().then_some(Word::SomeNumbers);
        let is_early = game.journal().len() < 2 && game.phase() == Phase::Playing;
        how.into_iter().chain(why).filter(|_| is_early).map(Word::text).collect::<Vec<_>>().join(" ")
    }

    /// Not while it may still fall.
    pub fn par_to_show(&self) -> Option<Par> {
        self.session.par.filter(|par| par.settled || par.exact || self.stage == Stage::Revealed)
    }

    pub fn is_for_speed(&self) -> bool {
        self.is_quick || self.session.picture.is_numbers()
    }

    pub fn can_peek(&self) -> bool {
        self.accepts_moves() && !self.session.is_secret()
    }

    /// Whole seconds, rounded up, so that it shows zero only at the end.
    pub fn seconds_left(&self, now: Millis) -> Option<u64> {
        self.game().remaining(now).map(|millis| millis.div_ceil(1000))
    }

    pub fn is_urgent(&self) -> bool {
        self.second_sounded.is_some() && self.game().is_clock_running()
    }

    pub(super) fn take(&mut self, input: Input, turn: &mut Context) {
        let (board, now) = (self.game().tiles(), turn.now.millis);
        match input {
            _ if !self.hears(input) => {}
            Input::Pause if self.game().phase() == Phase::Playing => {
                self.stop_advising(turn);
                self.set_stage(Stage::InPlay, turn);
                self.marks.peeking = false;
                self.session.game.pause(now);
                self.has_changed = true;
            }
            Input::Resume => self.session.game.resume(now),
            Input::GoOnUntimed if self.game().phase() == Phase::Timeout => {
                self.session.game.go_on_untimed(now);
                (self.second_sounded, self.has_changed) = (None, true);
            }
            Input::Solve => self.solve(turn),
            Input::Touch | Input::Select if self.stage == Stage::Holding => {
                self.set_stage(Stage::Dealing, turn)
            }
            _ if !self.accepts_moves() => {}
            Input::Touch => {
                self.take_over();
                (self.marks.peeking, self.marks.cursor) = (false, None);
            }
            Input::Tap(cell) if board.grid().contains(cell) => self.tap(cell, turn),
            Input::Act(action) => self.perform(action, turn),
            Input::Blocked(cell) => self.reply(Reply::Blocked(cell), turn),
            Input::Misfit => turn.cue(Cue::Blocked),
            Input::Arrow { direction, is_modified } => self.arrow(direction, is_modified, turn),
            Input::Select if self.marks.cursor.is_some() || board.rules().lifts_tiles() => {
                let cursor = *self.marks.cursor.get_or_insert(Cell(0));
                self.tap(cursor, turn);
            }
            Input::Escape => {
                self.stop_advising(turn);
                self.marks.peeking = false;
                self.reply(Reply::Pick(None), turn);
            }
            Input::Peek(on) => self.marks.peeking = on && self.can_peek(),
            Input::Hint => self.hint(turn),
            Input::RunSolve(running) => self.run_solve(running),
            Input::StepSolve => self.step_solve(turn),
            Input::SpeedUpSolve => self.playback.iter_mut().for_each(Playback::speed_up),
            Input::TakeOver => self.take_over(),
            Input::Pause | Input::GoOnUntimed | Input::Tap(_) | Input::Select => {}
        }
    }

    fn tap(&mut self, cell: Cell, turn: &mut Context) {
        let board = self.game().tiles();
        self.reply(board.rules().tap(board, cell, self.marks.picked), turn);
    }

    fn arrow(&mut self, direction: Direction, is_modified: bool, turn: &mut Context) {
        let (board, from) = (self.session.game.tiles(), self.marks.cursor.unwrap_or(Cell(0)));
        let way = if turn.settings.arrows_move_gap && board.gap().is_some() {
            direction.opposite()
        } else {
            direction
        };
        if let Some(reply) = board.rules().arrow(board, way, from, is_modified) {
            // The cursor rides on a line that goes round.
            self.marks.cursor = board.rules().wraps().then(|| board.grid().round_the_edge(from, way));
            return self.reply(reply, turn);
        }
        let to = board.grid().neighbour(from, direction).unwrap_or(from);
        self.marks.cursor = Some(to);
        turn.notices.announce(words::describe(self.game(), to));
    }

    fn reply(&mut self, reply: Reply, turn: &mut Context) {
        match reply {
            Reply::Move(step) => self.perform(Action::Move(step), turn),
            Reply::Pick(cell) if cell == self.marks.picked => {}
            Reply::Pick(Some(cell)) if self.is_locked(cell) => self.reply(Reply::Blocked(cell), turn),
            Reply::Pick(cell) => {
                self.marks.picked = cell;
                let picked = cell.map(|cell| Word::Picked.with(&[&words::describe(self.game(), cell)]));
                turn.notices.announce(picked.unwrap_or_else(|| Word::Unpicked.text().into()));
            }
            Reply::Blocked(cell) => {
                (self.marks.nudged, self.nudge_ends) = (Some(cell), turn.after(NUDGE_MILLIS));
                turn.cue(Cue::Blocked);
                turn.notices.announce(Word::CannotMove.text().into());
            }
        }
    }

    /// An action of the player's own.
    fn perform(&mut self, action: Action, turn: &mut Context) {
        self.take_over();
        if let Some(cell) = self.lock_against(action) {
            self.reply(Reply::Blocked(cell), turn);
        } else if let Some(before) = self.advance(action, turn) {
            let snapped = self.game().pieces().and_then(|pieces| pieces.snapped);
            self.marks.joined = Joined::by(&before, self.game().tiles()).filter(|_| action != Action::Undo);
            let plain = self.marks.joined.or(snapped).map_or(Cue::Move, |joined| Cue::Join(joined.size));
            turn.cue(self.moved_and_locked(&before).map_or(plain, |_| Cue::Lock));
            turn.notices.announce(words::describe_move(&before, self.game(), self.marks.joined));
        }
    }

    /// Moves of a jigsaw's pieces, which are heard and saved as one.
    pub(super) fn handle(&mut self, moves: &[Move], turn: &mut Context) {
        if let Some((&first, rest)) = moves.split_first().filter(|_| self.accepts_moves()) {
            self.perform(Action::Move(first), turn);
            rest.iter().for_each(|&step| _ = self.advance(Action::Move(step), turn));
        }
    }

    /// Returns the board as it was, if the action took place.
    pub(super) fn advance(&mut self, action: Action, turn: &mut Context) -> Option<Board> {
        let before = self.game().tiles().clone();
        if !self.session.game.perform(action, turn.now.millis) {
            return None;
        }
        self.session.played_at = turn.now.wall;
        self.marks = Marks { cursor: self.marks.cursor, ..Marks::default() };
        (self.has_changed, self.has_moved) = (true, true);
        self.advice.follow(&before, self.session.game.tiles());
        self.set_stage(if self.game().phase() == Phase::Won { Stage::Landing } else { Stage::InPlay }, turn);
        Some(before)
    }

    pub(super) fn set_stage(&mut self, stage: Stage, turn: &Context) {
        // Loose pieces are dealt where they lie, a moment after the screen has changed.
        let is_loose_deal = stage == Stage::Dealing && self.game().pieces().is_some();
        let millis = if is_loose_deal {
            Some(1)
        } else {
            stage.millis(turn.animates() && !turn.settings.instant_moves)
        };
        (self.stage, self.stage_ends) = (stage, millis.and_then(|millis| turn.after(millis)));
    }

    pub(super) fn next_alarm(&self, now: Millis) -> Option<Millis> {
        let left = self.game().remaining(now).filter(|_| self.game().is_clock_running());
        let next_second =
            left.map(|left| now + left - (left.saturating_sub(1) / 1000).min(LAST_SECONDS) * 1000);
        let playback = self.playback.filter(|_| self.is_in_view).and_then(Playback::next_alarm);
        earliest(&[self.stage_ends, self.nudge_ends, next_second, playback, self.advice.next_alarm()])
    }

    pub(super) fn pass_time(&mut self, turn: &mut Context) {
        if turn.has_passed(&mut self.nudge_ends) {
            self.marks.nudged = None;
        }
        let was_running = self.game().is_clock_running();
        self.session.game.tick(turn.now.millis);
        match self.seconds_left(turn.now.millis).filter(|_| was_running) {
            Some(0) => {
                self.stop_advising(turn);
                (self.marks, self.has_changed) = (Marks::default(), true);
            }
            Some(second @ ..=LAST_SECONDS) if self.second_sounded != Some(second) => {
                if self.second_sounded.replace(second).is_none() {
                    turn.notices.announce(Word::LastSeconds.text().into());
                }
                turn.cue(Cue::LastSeconds);
            }
            _ => {}
        }
        self.play_on(turn);
    }

    /// Ends every event: the stage moves on, the clock runs only if the board can be played, and a
    /// change is saved.
    pub(super) fn settle(&mut self, is_in_view: bool, turn: &mut Context) {
        self.is_in_view = is_in_view;
        while turn.has_passed(&mut self.stage_ends)
            || (self.stage == Stage::AwaitingPar && !self.advice.seeks_par())
        {
            match self.stage {
                Stage::Holding => self.set_stage(Stage::Dealing, turn),
                Stage::Landing => self.set_stage(Stage::AwaitingPar, turn),
                Stage::AwaitingPar => self.record(turn),
                _ => self.set_stage(Stage::InPlay, turn),
            }
        }
        self.grant_wish(turn);
        let was_running = self.game().is_clock_running();
        let is_playable = is_in_view && self.playback.is_none_or(|playback| playback.is_running);
        self.session.game.set_watched(is_playable, turn.now.millis);
        let needs_saving =
            std::mem::take(&mut self.has_changed) || (was_running && !self.game().is_clock_running());
        // A win that is being recorded is saved once, with its outcome.
        if needs_saving && self.stage != Stage::Recording {
            turn.store(StorageRequest::Save);
        }
    }

    fn record(&mut self, turn: &mut Context) {
        self.set_stage(Stage::Recording, turn);
        (self.advice, self.playback) = (Advice::default(), None);
        turn.store(StorageRequest::Record(self.session.clone().into(), turn.now.minutes_behind_utc));
        turn.effects.push(Effect::FileWins);
        // A friend's picture joins My pictures once its puzzle is won.
        if let (PictureId::Own(id), Some(_)) = (self.session.picture, &self.session.challenge) {
            turn.effects.push(Effect::Pictures(PictureTask::List(id)));
        }
    }

    pub(super) fn recorded(&mut self, attempt: GameId, outcome: Outcome, turn: &mut Context) {
        if self.stage == Stage::Recording && attempt == self.session.attempt {
            (self.session.outcome, self.has_changed) = (Some(outcome), true);
            self.set_stage(Stage::Revealed, turn);
            turn.cue(if self.session.is_childs() { Cue::Fanfare } else { Cue::Win });
            turn.notices.alert = None;
            turn.notices.drop_passing();
            let (time, moves) = (words::minutes(self.game().elapsed(0)), self.game().moves());
            turn.notices.announce(if turn.settings.relaxed || turn.settings.child {
                Word::Solved.text().into()
            } else {
                Word::WonIn.with(&[&time, &Word::MoveCount.with(&[&moves])])
            });
        }
    }

    /// A win is recorded even if it is left before it is shown.
    pub(super) fn close(mut self, turn: &mut Context) -> Session {
        if matches!(self.stage, Stage::Landing | Stage::AwaitingPar) {
            self.record(turn);
        }
        self.session.game.set_watched(false, turn.now.millis);
        Session { on_screen: false, ..self.session }
    }
}
