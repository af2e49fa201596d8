//! Games come to the board and leave it: new ones, saved ones, and what becomes of the last.

use tessera_art::Drawn;
use tessera_game::replay::run::RunError;
use tessera_game::{Board, Day, Deal, Difficulty, Game, Mode, Origin, Phase, Puzzle, WinResult};

use super::new_game::NewGame;
use super::picture::Purpose;
use super::{Command, Effect, Flow, Input, Note, Now, Play, Problem, Setting, Stage, child};
use crate::picture::{BuiltIn, PictureId};
use crate::store::{GameId, PictureTask, Session, StorageReply, StorageRequest};

/// A win just before midnight is still news for this long.
const FRESH_MILLIS: u64 = 3_600_000;

/// A win of an earlier day gives way to the start screen and today's puzzle.
fn is_old_win(session: &Session, now: Now) -> bool {
    let won_on = Now { wall: session.played_at.saturating_add(FRESH_MILLIS), ..now }.day();
    let stays = session.is_gift() || session.is_childs() || session.is_shared();
    session.outcome.is_some() && !stays && won_on < now.day()
}

/// Of a game that comes from storage.
fn stage_of(session: &Session) -> Stage {
    match (session.outcome, session.game.phase()) {
        (Some(_), _) => Stage::Revealed,
        (None, Phase::Won) => Stage::AwaitingPar,
        (None, _) => Stage::InPlay,
    }
}

impl Flow {
    pub(super) fn start(&mut self) {
        if !self.is_picture_ready(Command::Start) {
            return;
        }
        if let Err(problem) = self.setup.check_size(&self.picture) {
            return self.cx.notices.fail(problem, None);
        }
        if let Some(gift) = self.setup.gift.take() {
            self.setup.take_link();
            // Another tab may have begun it.
            return match self.library.games.iter().find(|game| game.id == gift.id && game.moves > 0) {
                Some(_) => self.return_to(gift.id, true),
                None => self.begin_session(Session { on_screen: true, ..*gift }, Stage::Dealing),
            };
        }
        let mut game = NewGame::of(self.setup.take_puzzle(&self.picture, &mut self.cx), Origin::Random);
        if let Some(link) = self.setup.take_link() {
            game = game.with_link(link, &self.cx);
        }
        self.begin(game, Stage::Dealing);
    }

    pub(super) fn restart(&mut self) {
        if let Some(old) = self.hand_over_challenge() {
            self.begin(NewGame::restarting(old, &self.cx), Stage::Dealing);
        }
    }

    pub(super) fn shuffle(&mut self, stage: Stage) {
        let Some(old) = self.hand_over_challenge() else { return };
        let Session { id, origin, .. } = old;
        let note = Note::LeftSetPuzzle(origin, old.game.mode(), old.game.grid());
        let game = NewGame::shuffling(old, &self.picture, &mut self.cx);
        self.begin(game, stage);
        match origin {
            Origin::Level(level) => self.cx.offer_undo(note, Command::PlayLevel(level)),
            Origin::Daily(_) if self.session().is_some_and(|new| new.origin != origin) => {
                self.cx.offer_undo(note, Command::Continue { id, resume: true });
            }
            _ => {}
        }
    }

    pub(super) fn again(&mut self) {
        self.shuffle(Stage::InPlay);
        if let Some(play) = &mut self.play {
            play.is_quick = true;
        }
    }

    /// A copy of the game on the board. The next carries on what a friend sent, so this one is kept only if it was played.
    fn hand_over_challenge(&mut self) -> Option<Session> {
        let session = &mut self.play.as_mut()?.session;
        let copy = session.clone();
        if !session.game.has_begun() {
            session.challenge = None;
        }
        Some(copy)
    }

    /// The next level, or the next picture with the same settings.
    pub(super) fn next(&mut self) {
        let (Some(session), Some(picture)) = (self.session(), self.next_picture()) else { return };
        if let Origin::Level(level) = session.origin
            && let Some(above) = level.above()
        {
            self.run(Command::PlayLevel(above));
        } else {
            self.load_picture(picture, Purpose::Next(session.game.dealt()));
        }
    }

    /// It counts as helped. From a level, it stays on that ladder.
    pub(super) fn play_on(&mut self, won: &Session, board: &Board) {
        let Ok(puzzle) = Puzzle::new(board.mode(), board.grid(), Deal::Board(board.numbers())) else {
            return;
        };
        let mut game = Game::new(puzzle, won.game.likeness().clone());
        game.assistance.hints = 1;
        let origin = if matches!(won.origin, Origin::Level(_)) { won.origin } else { Origin::Given };
        let session = Session::new(GameId(self.cx.random()), game, won.picture, origin, self.cx.now.wall);
        self.load_picture(won.picture, Purpose::Return { session: session.into(), resume: true });
    }

    pub(super) fn try_mode(&mut self, mode: Mode) {
        if let Some(grid) = Difficulty::Easy.grid(mode)
            && self.play.is_some()
        {
            self.setup.choice.set_shape(mode, grid);
            self.setup.remember(&mut self.cx);
            let game = NewGame::like(&Puzzle::seeded(mode, grid, 0), &self.picture, &mut self.cx);
            self.begin(game, Stage::Dealing);
        }
    }

    pub(super) fn play_day(&mut self, day: Day, mode: Mode) {
        if let Some(origin) = self.cx.origin_of_day(day) {
            self.play_set_puzzle(origin, day.puzzle_in(mode), Drawn::of_day(day).into());
        }
    }

    pub(super) fn play_set_puzzle(&mut self, origin: Origin, puzzle: Puzzle, picture: BuiltIn) {
        if let Some(id) = self.library.attempt_at(origin, &puzzle, self.session().map(|session| session.id)) {
            return self.return_to(id, true);
        }
        let limit = self.settings().choice.countdown.seconds(puzzle.mode(), puzzle.grid());
        self.load_picture(PictureId::BuiltIn(picture), Purpose::SetPuzzle(origin, puzzle.with_limit(limit)));
    }

    /// With at least so many `tiles`.
    pub(super) fn begin_for_child(&mut self, tiles: usize) {
        let grid = child::grid(tiles, &self.picture);
        let game = child::game(self.shape().0, grid, &self.picture, &mut self.cx);
        self.begin(game, Stage::Holding);
        self.cx.notices.drop_passing();
    }

    pub(super) fn begin(&mut self, game: NewGame, stage: Stage) {
        let session = game.into_session(&self.picture, &mut self.cx);
        self.begin_session(session, stage);
    }

    /// It has all the play of its predecessor, which is kept only if it counts for a level, a date or a race.
    pub(super) fn go_on_as(&mut self, session: Session) {
        let is_spare = |old: &mut Play| {
            matches!(old.session.origin, Origin::Random | Origin::Given) && old.session.run.is_empty()
        };
        if let Some(old) = self.play.take_if(is_spare) {
            self.cx.store(StorageRequest::Forget(old.session.id));
        } else if self.play.is_none() {
            self.setup.take_puzzle(&self.picture, &mut self.cx);
            self.setup.take_link();
        }
        self.reopen(session, true);
    }

    fn begin_session(&mut self, session: Session, stage: Stage) {
        let mode = session.game.mode();
        self.end_sent_message();
        let replaced = self.clear_board();
        if session.game.likeness().is_by_numbers() {
            self.cx.tell(Note::ByNumbers);
        } else if let Some(id) = replaced {
            self.cx.offer_undo(Note::GameReplaced, Command::Continue { id, resume: true });
        }
        let mut play = Play::new(session, stage, &mut self.cx);
        play.has_changed = true;
        play.shows_tip = !play.session.is_childs() && !self.settings().tips_seen.contains(&mode);
        if play.shows_tip {
            self.cx.effects.push(Effect::ChangeSetting(Setting::TipSeen(mode)));
        }
        self.put_on_board(play);
    }

    pub(super) fn return_to(&mut self, id: GameId, resume: bool) {
        self.picture.cancel(&mut self.cx);
        if self.session().is_some_and(|session| session.id == id) {
            self.dialog = None;
        } else {
            self.cx.store(StorageRequest::Open { id, resume });
        }
    }

    /// Opening a game that was on screen changes nothing, so an old tab's reload writes nothing.
    pub(super) fn reopen(&mut self, mut session: Session, resume: bool) {
        self.clear_board();
        if self.picture.id() != Some(session.picture) {
            session.game.forget_likeness();
            self.cx.tell(Note::PictureGone);
        }
        let is_taken_up = resume || !session.on_screen;
        if is_taken_up {
            session.on_screen = true;
            session.played_at = self.cx.now.wall;
        }
        let stage = stage_of(&session);
        let mut play = Play::new(session, stage, &mut self.cx);
        play.has_changed |= is_taken_up;
        if resume || play.session.is_shared() {
            play.take(Input::Resume, &mut self.cx);
        }
        self.put_on_board(play);
    }

    pub(super) fn discard(&mut self, id: GameId) {
        if self.session().is_some_and(|session| session.id == id) {
            self.new_puzzle();
        }
        self.cx.store(StorageRequest::Discard(id));
    }

    fn put_on_board(&mut self, play: Play) {
        self.picture.cancel(&mut self.cx);
        self.play = Some(play);
        self.dialog = None;
        self.cx.notices.alert = None;
        self.cx.pictures(PictureTask::Sweep);
    }

    /// Returns the game's id if it is kept.
    fn clear_board(&mut self) -> Option<GameId> {
        let session = self.play.take()?.close(&mut self.cx);
        let kept = session.is_under_way().then_some(session.id);
        self.cx.notices.drop_passing();
        self.cx.notices.announcement = None;
        self.cx.store(StorageRequest::PutAway(session.into()));
        kept
    }

    /// For the start screen.
    pub(super) fn put_game_away(&mut self) {
        if self.play.is_some() {
            if self.is_secret() {
                self.picture.shown = None;
            }
            self.clear_board();
            self.cx.effects.push(Effect::DropSolver);
            self.cx.pictures(PictureTask::Sweep);
        }
    }

    pub(super) fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        let is_covered = self.is_covered();
        match &mut self.play {
            Some(play) if is_hidden => play.run_solve(false),
            Some(play)
                if !is_covered && self.embedded.is_none() && is_old_win(&play.session, self.cx.now) =>
            {
                self.new_puzzle()
            }
            _ => {}
        }
        self.catch_up();
    }

    /// With other tabs. That replays their game at each of its moves, so a hidden tab waits until it is shown.
    pub(super) fn catch_up(&mut self) {
        if !self.is_hidden {
            self.cx.store(StorageRequest::CatchUp);
        }
    }

    pub(super) fn hear_storage(&mut self, reply: StorageReply) {
        let cx = &mut self.cx;
        match (reply, &mut self.play) {
            (StorageReply::Games(games), _) => self.library.games = games,
            (StorageReply::Opened { session: Some(session), resume }, _)
                if resume || !is_old_win(&session, cx.now) =>
            {
                self.load_picture(session.picture, Purpose::Return { session, resume });
            }
            (StorageReply::Opened { .. }, _) => self.new_puzzle(),
            (StorageReply::Discarded(game), _) => self.offer_to_undiscard(game.into()),
            (StorageReply::TryDiscarded(game), _) => {
                cx.offer_undo(Note::EarlierTryDiscarded, Command::Undiscard(game.into()))
            }
            (StorageReply::SaveHadGone, _) => cx.pictures(PictureTask::Sweep),
            (StorageReply::Recorded { attempt, outcome }, Some(play)) => play.recorded(attempt, outcome, cx),
            (StorageReply::SavedAs(id), Some(play)) => play.session.id = id,
            (StorageReply::PlayedElsewhere(time, help), Some(play)) => {
                play.session.game.catch_up(time, help, cx.now.millis)
            }
            (StorageReply::MovedElsewhere(session), Some(play)) => {
                let stage = stage_of(&session);
                *play = Play::new(Session { on_screen: true, ..*session }, stage, cx);
            }
            (StorageReply::FinishedElsewhere, Some(_)) => {
                // Putting it away would save it again.
                self.play = None;
                self.dialog = None;
                self.stop_watching();
                self.new_puzzle();
            }
            (_, None) => {}
        }
    }

    /// A run that has been replayed gives the result to beat. Any other is dropped.
    pub(super) fn judge_run(&mut self, verdict: Result<WinResult, RunError>) {
        let (run, challenge) = match (&mut self.play, &mut self.setup.link) {
            (Some(Play { session, .. }), _) => (&mut session.run, session.challenge.as_mut()),
            (None, Some(link)) => (&mut link.run, Some(&mut link.challenge)),
            (None, None) => return,
        };
        match (verdict, challenge) {
            (Ok(result), Some(challenge)) => challenge.to_beat = challenge.to_beat.or(Some(result)),
            (Ok(_), None) => {}
            (Err(error), _) => {
                run.clear();
                self.cx.notices.fail(Problem::BadRun(error), None);
            }
        }
    }
}
