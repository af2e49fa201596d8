//! The game on the board, from its deal to its win.

mod advice;
mod shared;
mod solve;
mod tile_input;
mod tile_state;

use tessera_game::jigsaw::Pieces;
use tessera_game::{Action, Cell, Game, Joined, Millis, Mode, Move, Par, Phase};
use tessera_solver::playback::Playback;

pub use tile_state::{HintMark, TileState};

use super::context::{Context, earliest};
use super::{Announcement, Cue, Effect, Input};
use crate::picture::PictureId;
use crate::store::{GameId, Outcome, PicturePlace, PictureTask, Session, StorageRequest};
use advice::Advice;

const LAST_SECONDS: u64 = 10;
/// Tiles or pieces.
const LARGEST_SMALL_GIFT: usize = 36;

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
    /// How often that hint has been asked for.
    pub hint_requests: usize,
    /// By the last move.
    pub joined: Option<Joined>,
    pub peeking: bool,
}

/// What a game says before its second move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    /// In a mode's first game.
    pub how_to_play: Option<Mode>,
    pub explains_numbers: bool,
    pub explains_turns: bool,
}

pub struct Play {
    pub session: Session,
    pub stage: Stage,
    pub marks: Marks,
    pub playback: Option<Playback>,
    pub(super) shows_tip: bool,
    is_tip_dismissed: bool,
    /// Since it came to the board.
    pub has_moved: bool,
    /// It was dealt by the key for that, to a player who is out for speed.
    pub is_quick: bool,
    advice: Advice,
    /// Since it was saved.
    pub(super) has_changed: bool,
    /// Neither a dialog nor another tab is in the way.
    is_in_view: bool,
    stage_ends: Option<Millis>,
    nudge_ends: Option<Millis>,
    /// The last of the countdown's final seconds that was sounded.
    second_sounded: Option<u64>,
}

impl Play {
    pub(super) fn new(session: Session, stage: Stage, cx: &mut Context) -> Self {
        let mut play = Self {
            session,
            stage,
            marks: Marks::default(),
            playback: None,
            shows_tip: false,
            is_tip_dismissed: false,
            has_moved: false,
            is_quick: false,
            advice: Advice::default(),
            has_changed: false,
            is_in_view: true,
            stage_ends: None,
            nudge_ends: None,
            second_sounded: None,
        };
        play.set_stage(stage, cx);
        play.seek_par(cx);
        play
    }

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    /// Whether input reaches the tiles. It does while they are still being dealt.
    pub fn accepts_moves(&self) -> bool {
        self.game().phase() == Phase::Playing && !matches!(self.stage, Stage::Holding | Stage::Watching)
    }

    pub fn is_won(&self) -> bool {
        self.game().phase() == Phase::Won
    }

    /// By the second move the player needs no tips.
    fn is_early(&self) -> bool {
        self.game().journal().len() < 2 && self.game().phase() == Phase::Playing
    }

    pub fn tip(&self) -> Option<Tip> {
        let tip = Tip {
            how_to_play: self.shows_tip.then(|| self.game().mode()),
            explains_numbers: self.game().likeness().shows_some_numbers(),
            explains_turns: self.game().puzzle().is_turned(),
        };
        let says_something = tip.how_to_play.is_some() || tip.explains_numbers || tip.explains_turns;
        (says_something && self.is_early() && !self.is_tip_dismissed).then_some(tip)
    }

    /// Not while it may still fall.
    pub fn par_to_show(&self) -> Option<Par> {
        self.session.par.filter(|par| par.settled || par.exact || self.stage == Stage::Revealed)
    }

    pub fn is_for_speed(&self) -> bool {
        self.is_quick || self.session.picture.is_numbers()
    }

    /// It is for the picture alone, and shows no figures and no table tools.
    pub fn is_small_gift(&self) -> bool {
        self.session.challenge.as_ref().is_some_and(|challenge| challenge.to_beat.is_none())
            && self.game().grid().size() <= LARGEST_SMALL_GIFT
            && self.game().puzzle().limit().is_none()
            && !self.session.is_shared()
    }

    pub fn can_peek(&self) -> bool {
        self.accepts_moves() && !self.session.is_secret()
    }

    /// Whole seconds, rounded up, so that it shows zero only at the end.
    fn seconds_left(&self, now: Millis) -> Option<u64> {
        self.game().remaining(now).map(|millis| millis.div_ceil(1000))
    }

    pub fn is_urgent(&self) -> bool {
        self.second_sounded.is_some() && self.game().is_clock_running()
    }

    pub(super) fn take(&mut self, input: Input, cx: &mut Context) {
        let now = cx.now.millis;
        match input {
            Input::Pause if self.game().phase() == Phase::Playing => {
                self.stop_advising(cx);
                self.set_stage(Stage::InPlay, cx);
                self.marks.peeking = false;
                self.session.game.pause(now);
                self.has_changed = true;
            }
            Input::Resume => self.session.game.resume(now),
            Input::GoOnUntimed if self.game().phase() == Phase::Timeout => {
                self.session.game.go_on_untimed(now);
                self.second_sounded = None;
                self.has_changed = true;
            }
            Input::Solve if self.session.needs_real_win() => {}
            Input::Solve | Input::Act(_) if self.session.is_shared() => {}
            Input::Solve => self.solve(cx),
            Input::DismissTip => self.is_tip_dismissed = true,
            Input::Touch | Input::Select if self.stage == Stage::Holding => {
                self.set_stage(Stage::Dealing, cx)
            }
            _ if !self.accepts_moves() => {}
            Input::Touch => {
                self.take_over();
                self.marks.peeking = false;
                self.marks.cursor = None;
            }
            Input::Tap(cell) => self.tap(cell, cx),
            Input::Act(action) => self.perform(action, cx),
            Input::Blocked(cell) => self.refuse(cell, cx),
            Input::Misfit => cx.cue(Cue::Blocked),
            Input::Arrow { direction, is_modified } => self.arrow(direction, is_modified, cx),
            Input::Select => self.tap_at_cursor(cx),
            Input::Escape => {
                self.stop_advising(cx);
                self.marks.peeking = false;
                self.pick(None, cx);
            }
            Input::Peek(on) => self.marks.peeking = on && self.can_peek(),
            Input::Hint => self.hint(cx),
            Input::RunSolve(running) => self.run_solve(running),
            Input::StepSolve => self.step_solve(cx),
            Input::SpeedUpSolve => self.speed_up_solve(),
            Input::TakeOver => self.take_over(),
            Input::Pause | Input::GoOnUntimed => {}
        }
    }

    /// An action of the player's own.
    fn perform(&mut self, action: Action, cx: &mut Context) {
        self.take_over();
        if let Some(cell) = self.lock_against(action) {
            return self.refuse(cell, cx);
        }
        let before = self.game().board().cloned();
        if !self.advance(action, cx) {
            return;
        }
        match before {
            Some(before) => self.report_move(&before, action, cx),
            None => cx.cue(self.cue_of_piece()),
        }
    }

    fn cue_of_piece(&self) -> Cue {
        self.game()
            .pieces()
            .and_then(|pieces| pieces.snapped)
            .map_or(Cue::Move, |joined| Cue::Snap(joined.size))
    }

    /// The moves of one gesture, which are heard and saved as one.
    pub(super) fn perform_all(&mut self, moves: &[Move], cx: &mut Context) {
        if let Some((&first, rest)) = moves.split_first()
            && self.accepts_moves()
            && !self.session.is_shared()
        {
            self.perform(Action::Move(first), cx);
            for &step in rest {
                self.advance(Action::Move(step), cx);
            }
        }
    }

    pub(super) fn set_table(&mut self, attempt: GameId, view: String) {
        if attempt == self.session.attempt && self.session.table != view {
            self.session.table = view;
            self.has_changed = true;
        }
    }

    /// Returns whether the action took place.
    fn advance(&mut self, action: Action, cx: &mut Context) -> bool {
        let before = self.game().board().cloned();
        if !self.session.game.perform(action, cx.now.millis) {
            return false;
        }
        self.session.played_at = cx.now.wall;
        // A jigsaw's hint names two pieces, and holds until something has joined.
        let still_fits = |pieces: &Pieces| pieces.snapped.is_none() && matches!(action, Action::Move(_));
        let hint = self.marks.hint.filter(|_| self.game().pieces().is_some_and(still_fits));
        let hint_requests = hint.map_or(0, |_| self.marks.hint_requests);
        if hint.is_some() {
            self.session.game.hinted_at = Some(self.game().journal().len());
        }
        self.marks = Marks { cursor: self.marks.cursor, hint, hint_requests, ..Marks::default() };
        self.has_changed = true;
        self.has_moved = true;
        self.advice.follow(before.as_ref().zip(self.session.game.board()));
        self.set_stage(if self.is_won() { Stage::Landing } else { Stage::InPlay }, cx);
        true
    }

    fn set_stage(&mut self, stage: Stage, cx: &Context) {
        let millis = match (stage, self.game().mode()) {
            // Pieces are dealt where they lie, a moment after the screen has changed.
            (Stage::Dealing, Mode::Jigsaw) => Some(1),
            _ => stage.millis(cx.animates() && !cx.settings.instant_moves),
        };
        self.stage = stage;
        self.stage_ends = millis.and_then(|millis| cx.after(millis));
    }

    pub(super) fn next_alarm(&self, now: Millis) -> Option<Millis> {
        let left = self.game().remaining(now).filter(|_| self.game().is_clock_running());
        let next_second =
            left.map(|left| now + left - (left.saturating_sub(1) / 1000).min(LAST_SECONDS) * 1000);
        let playback = self.playback.filter(|_| self.is_in_view).and_then(Playback::next_alarm);
        earliest(&[self.stage_ends, self.nudge_ends, next_second, playback, self.advice.next_alarm()])
    }

    pub(super) fn pass_time(&mut self, cx: &mut Context) {
        if cx.has_passed(&mut self.nudge_ends) {
            self.marks.nudged = None;
        }
        let was_running = self.game().is_clock_running();
        self.session.game.tick(cx.now.millis);
        match self.seconds_left(cx.now.millis).filter(|_| was_running) {
            Some(0) => {
                self.stop_advising(cx);
                self.marks = Marks::default();
                self.has_changed = true;
            }
            Some(second @ ..=LAST_SECONDS) if self.second_sounded != Some(second) => {
                if self.second_sounded.replace(second).is_none() {
                    cx.notices.announce(Announcement::LastSeconds);
                }
                cx.cue(Cue::LastSeconds);
            }
            _ => {}
        }
        self.play_on(cx);
    }

    /// Ends every event: the stage moves on, the clock runs only if the board can be played, and a
    /// change is saved.
    pub(super) fn settle(&mut self, is_in_view: bool, cx: &mut Context) {
        self.is_in_view = is_in_view;
        while cx.has_passed(&mut self.stage_ends)
            || (self.stage == Stage::AwaitingPar && !self.advice.seeks_par())
        {
            match self.stage {
                Stage::Holding => self.set_stage(Stage::Dealing, cx),
                Stage::Landing => self.set_stage(Stage::AwaitingPar, cx),
                Stage::AwaitingPar => self.record(cx),
                _ => self.set_stage(Stage::InPlay, cx),
            }
        }
        self.give_help(cx);
        let was_running = self.game().is_clock_running();
        let is_playable = is_in_view && self.playback.is_none_or(|playback| playback.is_running);
        self.session.game.set_in_view(is_playable, cx.now.millis);
        let needs_saving =
            std::mem::take(&mut self.has_changed) || (was_running && !self.game().is_clock_running());
        // A win that is being recorded is saved once, with its outcome.
        if needs_saving && self.stage != Stage::Recording {
            cx.store(StorageRequest::Save);
        }
    }

    fn record(&mut self, cx: &mut Context) {
        self.set_stage(Stage::Recording, cx);
        self.advice = Advice::default();
        self.playback = None;
        cx.store(StorageRequest::Record(self.session.clone().into(), cx.now.minutes_behind_utc));
        cx.effects.push(Effect::FileWins);
        // A friend's picture joins My pictures once its puzzle is won.
        if let PictureId::Own(id) = self.session.picture
            && (self.session.challenge.is_some() || self.session.is_shared())
        {
            cx.pictures(PictureTask::Move(vec![id], PicturePlace::MyPictures));
        }
    }

    pub(super) fn recorded(&mut self, attempt: GameId, outcome: Outcome, cx: &mut Context) {
        if self.stage == Stage::Recording && attempt == self.session.attempt {
            self.session.outcome = Some(outcome);
            self.has_changed = true;
            self.set_stage(Stage::Revealed, cx);
            cx.cue(if self.session.is_childs() { Cue::Fanfare } else { Cue::Win });
            cx.notices.alert = None;
            cx.notices.drop_passing();
            cx.notices.announce(if cx.settings.relaxed || cx.settings.child {
                Announcement::Solved
            } else {
                Announcement::WonIn { time: self.game().elapsed(0), moves: self.game().moves() }
            });
        }
    }

    /// A win is recorded even if it is left before it is shown.
    pub(super) fn close(mut self, cx: &mut Context) -> Session {
        if matches!(self.stage, Stage::Landing | Stage::AwaitingPar) {
            self.record(cx);
        }
        self.session.game.set_in_view(false, cx.now.millis);
        Session { on_screen: false, ..self.session }
    }
}
