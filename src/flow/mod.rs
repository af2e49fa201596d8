//! The flow of play: a plain value that only [`Flow::update`] changes. It knows nothing of the browser.
//!
//! What it needs done, it returns as effects, and it hears what came of them as events. Waiting is a
//! state with a deadline, which [`Flow::next_alarm`] names.

mod advice;
mod child;
mod context;
mod daily;
mod dealing;
mod events;
mod loading;
mod notices;
mod play;
mod saved;
mod setup;
mod solving;
#[cfg(test)]
mod tests;
mod watching;

pub use context::PATIENCE_MILLIS;
pub use events::*;
pub use notices::{Notice, Notices};
pub use play::{Play, Stage};
pub use watching::{Frame, Watching};

use crate::picture::Shown;
use crate::store::{GameId, PictureEntry, PictureTask, Session, Settings, StorageRequest, Summary};
use crate::words::{Language, Word};
use context::Context;
use loading::Loading;
use setup::Setup;
use tessera_game::{Board, Countdown, Grid, Millis, Mode, Phase};

/// In the order of travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Screen {
    Start,
    Play,
    Win,
    Watch,
}

/// The screen, and which game it shows in which phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub screen: Screen,
    pub game: Option<(GameId, Phase)>,
}

/// Views read it through a signal that they cannot write.
pub struct Flow {
    pub setup: Setup,
    pub picture: Option<Shown>,
    pub table: Option<Play>,
    pub watching: Option<Watching>,
    pub dialog: Option<Dialog>,
    pub language: Language,
    /// The language being fetched, and when that becomes slow.
    next_language: Option<(Language, Option<Millis>)>,
    loading: Option<Loading>,
    progress: Option<String>,
    is_hidden: bool,
    saved: Vec<Summary>,
    /// The latest first, listed or not.
    pub own_pictures: Vec<PictureEntry>,
    turn: Context,
}

impl Flow {
    /// `seed` stands for all chance: deals and the names of games.
    pub fn new(settings: Settings, seed: u64, now: Now) -> Self {
        let mut turn = Context::new(settings, seed, now);
        Self {
            setup: Setup::new(turn.settings.choice, turn.random()),
            picture: None,
            table: None,
            watching: None,
            dialog: None,
            language: Language::En,
            next_language: None,
            loading: None,
            progress: None,
            is_hidden: false,
            saved: Vec::new(),
            own_pictures: Vec::new(),
            turn,
        }
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let before = self.scene();
        self.turn.now = now;
        self.pass_time();
        match event {
            Event::Command(command) => {
                self.turn.notices.alert = None;
                self.stop_watching();
                self.childproof(command).into_iter().for_each(|command| self.obey(command));
            }
            Event::Input(input) => {
                // Solve is in the menu.
                self.dialog = self.dialog.filter(|_| !matches!(input, Input::Solve));
                if let (false, Some(table)) = (self.is_covered(), &mut self.table) {
                    table.take(input, &mut self.turn);
                }
            }
            Event::Moves(moves) => {
                if let (false, Some(table)) = (self.is_covered(), &mut self.table) {
                    table.handle(&moves, &mut self.turn);
                }
            }
            Event::Frame(frame) => self.show_frame(*frame),
            Event::Report(news) => self.hear(news),
        }
        self.keep_child_playing();
        self.keep_numbers_in_step();
        let is_in_view = !self.is_hidden && !self.is_covered();
        if let Some(table) = &mut self.table {
            table.settle(is_in_view, &mut self.turn);
        }
        if self.scene() != before {
            self.turn.effects.push(Effect::SceneChanged(before, self.scene()));
        }
        std::mem::take(&mut self.turn.effects)
    }

    /// When [`Report::Alarm`] is next due.
    pub fn next_alarm(&self) -> Option<Millis> {
        let table = self.table.as_ref().and_then(|table| table.next_alarm(self.turn.now.millis));
        let loading = self.loading.as_ref().and_then(|loading| loading.slow_at);
        let language = self.next_language.and_then(|(_, slow_at)| slow_at);
        context::earliest(&[table, loading, language, self.turn.notices.passing_ends])
    }

    fn pass_time(&mut self) {
        if let Some(loading) = &mut self.loading {
            self.turn.has_passed(&mut loading.slow_at);
        }
        if let Some((_, slow_at)) = &mut self.next_language {
            self.turn.has_passed(slow_at);
        }
        if let Some(table) = &mut self.table {
            table.pass_time(&mut self.turn);
        }
        if self.turn.notices.expire(self.turn.now.millis) {
            self.turn.effects.push(Effect::Pictures(PictureTask::EmptyBin));
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Choose(pick) => self.choose(pick),
            Command::OpenAddress(fragment) => self.open_address(fragment),
            Command::OpenFile => self.open_file(),
            Command::AddAlbum => self.transfer(Effect::AddAlbum),
            Command::Crop(crop) => self.crop(Request::Crop(crop)),
            Command::Reshape(shape) => self.crop(Request::Reshape(shape)),
            Command::Draw(style, aspect) => self.draw(style, aspect),
            Command::Draft(draft) => self.setup.draft = draft,
            Command::Show(dialog) => self.show_dialog(dialog),
            Command::Speak(language) => {
                self.next_language = Some((language, self.turn.after(PATIENCE_MILLIS)));
                self.turn.effects.push(Effect::Speak(language));
            }
            Command::Export => self.transfer(Effect::Export),
            Command::Import => self.transfer(Effect::Import),
            Command::Reload => self.turn.effects.push(Effect::Reload),
            Command::StopWaiting => self.stop_waiting(),
            Command::Start => self.start(),
            Command::Restart => self.restart(),
            Command::Shuffle => self.shuffle(Stage::Dealing),
            Command::Again => self.again(),
            Command::Watch(game) => self.watch(game),
            Command::Begin(game) => self.load_picture(
                game.picture,
                loading::Purpose::Return { session: Session::clone(&game).into(), resume: true },
            ),
            Command::Replay => self.replay(),
            Command::Next => self.next(),
            Command::Harder => self.harder(),
            Command::Try(mode) => self.try_mode(mode),
            Command::NewPuzzle => self.new_puzzle(),
            Command::PlayLevel(level) => self.play_level(level),
            Command::PlayDaily => self.play_day(self.today(), self.today().puzzle().mode()),
            Command::PlayDay(day, mode) => self.play_day(day, mode),
            Command::Continue { id, resume } => self.return_to(id, resume),
            Command::Discard(id) => self.discard(id),
            Command::Undiscard(session) => self.turn.store(StorageRequest::Undiscard(session)),
            Command::DeletePictures(ids) => self.delete_pictures(ids),
            Command::UndeletePictures(ids) => {
                self.turn.effects.push(Effect::Pictures(PictureTask::Undelete(ids)))
            }
        }
    }

    fn hear(&mut self, news: Report) {
        let turn = &mut self.turn;
        match (news, &mut self.table) {
            (Report::Hidden(false), Some(table))
                if self.dialog.is_none()
                    && self.watching.is_none()
                    && daily::is_old_news(&table.session, turn.now) =>
            {
                self.is_hidden = false;
                self.new_puzzle();
            }
            (Report::Hidden(is_hidden), table) => {
                self.is_hidden = is_hidden;
                table.iter_mut().filter(|_| is_hidden).for_each(|table| table.run_solve(false));
            }
            (Report::PrefersStillness(prefers), _) => turn.prefers_stillness = prefers,
            (Report::Settings(settings), _) => self.adopt(settings),
            (Report::RunChecked(verdict), _) => self.judge_run(verdict),
            (Report::Imported, None) if self.setup.link.is_none() => {
                self.setup.choice = turn.settings.choice;
                self.show_chosen_picture();
            }
            (Report::OwnPictures(cards), _) => self.own_pictures = cards,
            (Report::StorageChanged, _) => turn.store(StorageRequest::CatchUp),
            (Report::Unsaved(problem), table) => {
                turn.notices.set_unsaved(problem);
                // The save that was held may have given way to another tab's.
                if problem.is_none() && table.is_some() {
                    turn.store(StorageRequest::Save);
                }
            }
            (Report::Unreadable(problem), _) => turn.notices.unreadable = Some(problem),
            (Report::Progress(progress), _) => self.progress = progress,
            (Report::Outdated, _) => turn.notices.blame_the_release(),
            (Report::Tell(text), _) => {
                turn.notices.alert = None;
                turn.tell(text);
            }
            (Report::Fail(text), _) => turn.notices.fail(text, None),
            (Report::Dismissed(id), _) => turn.notices.dismiss(id, turn.now.millis),
            (Report::Glimpsed(ticket, picture), _) => self.glimpsed(ticket, picture),
            (Report::Loaded(ticket, result), _) => self.loaded(ticket, result),
            (Report::Spoke(language, came), _) => {
                match (self.next_language.take_if(|next| next.0 == language), came) {
                    (Some(_), false) => {
                        turn.notices.fail(Word::PartUnavailable.text().into(), Some(Command::Speak(language)))
                    }
                    (_, true) => self.language = language,
                    (None, false) => {}
                }
            }
            (Report::Searched(ticket, progress), Some(table)) => table.searched(ticket, progress, turn),
            (Report::Stored(report), _) => self.read_report(report),
            _ => {}
        }
    }

    fn adopt(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.turn.settings, settings);
        let Settings { sounds, vibration, relaxed, child, .. } = self.turn.settings;
        // A sample of what has just been turned on.
        if (sounds, vibration) != (before.sounds, before.vibration) && self.dialog == Some(Dialog::Settings) {
            self.turn.cue(Cue::Move);
        }
        if relaxed && !before.relaxed {
            self.choose(Pick::Countdown(Countdown::Off));
        }
        if child != before.child {
            self.dialog = None;
            self.stop_watching();
            self.new_puzzle();
        }
    }

    fn transfer(&mut self, effect: Effect) {
        self.stop_loading();
        self.progress = Some(Word::Loading.text().into());
        self.turn.effects.push(effect);
    }

    fn stop_waiting(&mut self) {
        (self.next_language, self.progress) = (None, None);
        self.stop_loading();
        self.table.iter_mut().for_each(|table| table.stop_advising(&mut self.turn));
        self.turn.effects.push(Effect::StopDownloads);
    }

    fn show_dialog(&mut self, dialog: Option<Dialog>) {
        let needs_pixels = matches!(dialog, Some(Dialog::Crop | Dialog::MakeForSomeone));
        if !needs_pixels || self.is_picture_ready(true, Command::Show(dialog)) {
            self.dialog = dialog;
        }
    }

    pub fn session(&self) -> Option<&Session> {
        self.table.as_ref().map(|table| &table.session)
    }

    pub fn shown_session(&self) -> Option<&Session> {
        self.shown_table().map(|table| &table.session)
    }

    pub fn scene(&self) -> Scene {
        let screen = match self.shown_table().map(|table| table.stage) {
            Some(Stage::Watching) => Screen::Watch,
            None => Screen::Start,
            Some(Stage::Revealed) => Screen::Win,
            Some(_) => Screen::Play,
        };
        Scene { screen, game: self.shown_session().map(|session| (session.attempt, session.game.phase())) }
    }

    pub fn shape(&self) -> (Mode, Grid) {
        let puzzle = self.shown_session().map(|session| session.game.puzzle());
        puzzle.map_or(self.chosen_shape(), |puzzle| (puzzle.mode(), puzzle.grid()))
    }

    /// The permutation on show.
    pub fn board(&self) -> Board {
        let (dealt, (mode, grid)) =
            (self.shown_table().filter(|table| table.stage != Stage::Holding), self.shape());
        dealt.map_or_else(
            || Board::solved(mode.tiles().unwrap_or_default(), grid),
            |table| table.session.game.tiles().clone(),
        )
    }

    /// Whether the picture must not be seen whole.
    pub fn is_secret(&self) -> bool {
        let awaits_start = || self.setup.link.as_ref().is_some_and(|link| link.challenge.surprise);
        self.shown_session().map_or_else(awaits_start, Session::is_secret)
    }

    /// What the player has been waiting for long enough to be told.
    pub fn wait(&self) -> Option<String> {
        let opening =
            self.loading.as_ref().filter(|loading| loading.slow_at.is_none()).map(|_| Word::Opening);
        let thinking = self.table.as_ref().filter(|table| table.advice.is_slow()).map(|_| Word::Thinking);
        let fetching = self.next_language.filter(|next| next.1.is_none()).map(|_| Word::Loading);
        opening.or(thinking).or(fetching).map(|word| word.text().into()).or_else(|| self.progress.clone())
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// The one on its way, or else the one in use.
    pub fn chosen_language(&self) -> Language {
        self.next_language.map_or(self.language, |(language, _)| language)
    }

    pub fn settings(&self) -> &Settings {
        &self.turn.settings
    }

    pub fn animates(&self) -> bool {
        self.turn.animates()
    }

    pub fn notices(&self) -> &Notices {
        &self.turn.notices
    }
}
