//! The flow of play: a plain value that only [`Flow::update`] changes. It knows nothing of the browser, and holds no text.
//!
//! What it needs done, it returns as effects, and it hears what came of them as events. Waiting is a
//! state with a deadline, which [`Flow::next_alarm`] names.
//!
//! Each field of [`Flow`] is a concern with a module of its own. What crosses them is in `start_screen.rs` and
//! `games.rs`, and what views ask of the whole is in `queries.rs`.

mod child;
mod context;
mod deleting;
mod draft;
mod embedding;
mod events;
mod games;
mod language;
mod library;
mod messages;
mod new_game;
mod notices;
mod picture;
mod play;
mod queries;
mod reminder;
mod setting;
mod setup;
mod start_screen;
#[cfg(test)]
mod tests;
mod watching;

use std::sync::Arc;

use tessera_game::{Countdown, Millis, Origin};

pub use context::PATIENCE_MILLIS;
pub use events::*;
pub use messages::*;
pub use notices::{Alert, Notice, Notices};
pub use play::{HintMark, Play, Stage, TileState, Tip};
pub use queries::{Scene, Screen};
pub use setting::Setting;
pub use watching::Frame;

use crate::picture::BuiltIn;
use crate::store::{PictureTask, Session, Settings, StorageRequest};
use crate::words::Language;
use context::Context;
use language::Languages;
use library::Library;
use picture::{BoardPicture, Purpose};
use setup::Setup;
use watching::Watching;

pub struct Flow {
    pub setup: Setup,
    pub picture: BoardPicture,
    /// The game on the board.
    pub play: Option<Play>,
    pub watching: Option<Watching>,
    /// The game that the player has just come back from watching.
    pub last_watched: Option<Arc<Session>>,
    pub dialog: Option<Dialog>,
    pub library: Library,
    pub language: Languages,
    /// The address that has asked for the puzzle alone.
    pub embedded: Option<String>,
    /// Of the backups and albums, which take turns.
    progress: Option<Wait>,
    is_hidden: bool,
    cx: Context,
}

impl Flow {
    /// `seed` stands for all chance: deals and the names of games.
    pub fn new(settings: Settings, language: Language, is_screen_wide: bool, seed: u64, now: Now) -> Self {
        let mut cx = Context::new(settings, seed, now);
        Self {
            setup: Setup::new(cx.settings.choice, is_screen_wide, cx.random()),
            picture: BoardPicture::default(),
            play: None,
            watching: None,
            last_watched: None,
            dialog: None,
            library: Library::default(),
            language: Languages::new(language),
            embedded: None,
            progress: None,
            is_hidden: false,
            cx,
        }
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let before = self.scene();
        self.cx.now = now;
        self.pass_time();
        let event = if self.settings().child { child::filter(event, self) } else { Some(event) };
        if let Some(event) = event.filter(|event| self.embedded.is_none() || embedding::allows(event)) {
            self.handle(event);
        }
        self.settle();
        if self.scene() != before {
            self.cx.effects.push(Effect::SceneChanged(before, self.scene()));
        }
        std::mem::take(&mut self.cx.effects)
    }

    /// When [`Report::Alarm`] is next due.
    pub fn next_alarm(&self) -> Option<Millis> {
        let play = self.play.as_ref().and_then(|play| play.next_alarm(self.cx.now.millis));
        let picture = self.picture.loading.as_ref().and_then(|loading| loading.slow_at);
        context::earliest(&[play, picture, self.language.slow_at, self.cx.notices.passing_ends])
    }

    fn pass_time(&mut self) {
        self.cx.has_passed(&mut self.language.slow_at);
        if let Some(loading) = &mut self.picture.loading {
            self.cx.has_passed(&mut loading.slow_at);
        }
        if let Some(play) = &mut self.play {
            play.pass_time(&mut self.cx);
        }
        if self.cx.notices.expire(self.cx.now.millis) {
            self.cx.pictures(PictureTask::Sweep);
        }
    }

    fn handle(&mut self, event: Event) {
        // Solve is in the menu.
        if matches!(event, Event::Input(Input::Solve)) {
            self.dialog = None;
        }
        let is_covered = self.is_covered();
        match (event, self.play.as_mut().filter(|_| !is_covered)) {
            (Event::Input(input), Some(play)) => play.take(input, &mut self.cx),
            (Event::Moves(moves), Some(play)) => play.perform_all(&moves, &mut self.cx),

            (Event::Input(_) | Event::Moves(_), None) => {}
            (Event::TableSet(game, view), _) => {
                if let Some(play) = &mut self.play {
                    play.set_table(game, view);
                }
            }
            (Event::TableMoved(moves), _) => {
                if let Some(play) = &mut self.play {
                    play.follow_table(*moves, &mut self.cx);
                }
            }
            (Event::Command(command), _) => {
                self.cx.notices.alert = None;
                self.last_watched = None;
                if matches!(command, Command::Show(None)) && self.watching.is_some() && self.dialog.is_none()
                {
                    return self.return_from_watching();
                }
                if !self.goes_on_watching(&command) {
                    self.stop_watching();
                }
                self.run(command);
            }
            (Event::Frame(frame), _) => {
                if let Some(watching) = &mut self.watching {
                    watching.show(*frame);
                }
            }
            (Event::Setting(setting), _) => {
                if let Setting::Language(language) = setting {
                    self.language.fetch(language, &mut self.cx);
                }
                self.cx.effects.push(Effect::ChangeSetting(setting));
            }
            (Event::Report(report), _) => self.hear(report),
        }
    }

    /// Ends every event, with what must hold whatever it was.
    fn settle(&mut self) {
        // A child never sees the start screen.
        if self.settings().child
            && self.play.is_none()
            && self.picture.shown.is_some()
            && !self.picture.is_loading()
        {
            self.forget_link();
            self.begin_for_child(0);
        }
        if self.shown_play().is_none() && self.setup.fit_numbers_to_grid(&self.picture) {
            self.show_chosen_picture();
        }
        self.forget_discarded_games();
        let is_in_view = !self.is_hidden && !self.is_covered();
        if let Some(play) = &mut self.play {
            play.settle(is_in_view, &mut self.cx);
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Choose(pick) => self.choose(pick),
            Command::OpenAddress(fragment) => self.open_address(fragment),
            Command::OpenFile => self.open_file(),
            Command::AddAlbum => self.add_album(),
            Command::Fetch(remote) => {
                self.picture.load(PictureRequest::Remote(remote), Purpose::Own, &mut self.cx)
            }
            Command::LoadPicture => self.picture.load_from_other_host(&mut self.cx),
            Command::Crop(crop) => self.reframe(PictureRequest::Crop(crop)),
            Command::Reshape(shape) => self.reframe(PictureRequest::Reshape(shape)),
            Command::Draw(style, aspect) => {
                let drawn = self.setup.new_drawing(style, aspect, self.cx.random());
                self.choose(Pick::Picture(drawn.into()));
            }
            Command::Show(dialog) => self.show_dialog(dialog),
            Command::UseLanguage(language) => self.language.fetch(language, &mut self.cx),
            Command::Export => self.transfer(Effect::Export),
            Command::Import => self.transfer(Effect::Import),
            Command::Reload => self.cx.effects.push(Effect::Reload),
            Command::StopWaiting => self.stop_waiting(),
            Command::Start => self.start(),
            Command::Restart | Command::Shuffle | Command::Again if self.is_at_shared_table() => {}
            Command::GoOnAs(session) => self.go_on_as(Session::clone(&session)),
            Command::Restart => self.restart(),
            Command::Replay if self.replays_the_deal() => self.restart(),
            Command::Shuffle | Command::Replay => self.shuffle(Stage::Dealing),
            Command::Again => self.again(),
            Command::Watch(game) => self.load_picture(game.picture, Purpose::Watch(game)),
            Command::Begin(game) => {
                let session = Session::clone(&game).into();
                self.load_picture(game.picture, Purpose::Return { session, resume: true });
            }
            Command::PlayOn(won, board) => self.play_on(&won, &board),
            Command::Next => self.next(),
            Command::Harder if self.settings().child && self.play.is_some() => {
                self.begin_for_child(self.shape().1.size() + 1);
            }
            Command::Harder => {}
            Command::Try(mode) => self.try_mode(mode),
            Command::NewPuzzle => self.new_puzzle(),
            Command::PlayLevel(level) => {
                self.play_set_puzzle(Origin::Level(level), level.puzzle(), BuiltIn::of_level(level));
            }
            Command::PlayDaily => self.run(Command::PlayDay(self.today(), self.daily_mode(self.today()))),
            Command::PlayDay(day, mode) => self.play_day(day, mode),
            Command::Continue { id, resume } => self.return_to(id, resume),
            Command::Discard(id) => self.discard(id),
            Command::Undiscard(session) => self.undiscard(session),
            Command::DeletePictures(ids) => self.delete_pictures(ids),
            Command::UndeletePictures(ids) => self.undelete_pictures(ids),
            Command::DeletePicturesForGood(ids) => self.delete_pictures_for_good(ids),
        }
    }

    fn hear(&mut self, report: Report) {
        let cx = &mut self.cx;
        match report {
            Report::Alarm => {}
            Report::Hidden(is_hidden) => self.set_hidden(is_hidden),
            Report::PrefersReducedMotion(prefers) => cx.prefers_reduced_motion = prefers,
            Report::Settings(settings) => self.adopt(settings),
            Report::RunChecked(verdict) => self.judge_run(verdict),
            Report::Imported => {
                if self.play.is_none() && self.setup.link.is_none() {
                    self.setup.choice = cx.settings.choice;
                    self.show_chosen_picture();
                }
            }
            Report::OwnPictures(pictures) => self.library.pictures = pictures,
            Report::StorageChanged => self.catch_up(),
            Report::Unsaved(problem) => {
                cx.notices.set_unsaved(problem);
                // The save that was held may have given way to another tab's.
                if problem.is_none() && self.play.is_some() {
                    cx.store(StorageRequest::Save);
                }
            }
            Report::Unreadable(problem) => cx.notices.set_unreadable(problem),
            Report::Progress(progress) => self.progress = progress,
            Report::Outdated => {
                if cx.notices.alert.is_some() {
                    cx.notices.fail(Problem::Outdated, Some(Command::Reload));
                }
            }
            Report::Tell(note) => {
                cx.notices.alert = None;
                cx.tell(note);
            }
            Report::Fail(problem) => cx.notices.fail(problem, None),
            Report::Dismissed(id) => cx.notices.dismiss(id, cx.now.millis),
            Report::Loaded(request, result) => self.loaded(request, result),
            Report::OtherHost(request, host) => {
                self.picture.hold_back(request, host);
                self.dialog.take_if(|_| self.picture.other_host().is_some());
            }
            Report::NoPhotoAdded(request) => self.give_up_on_album(request),
            Report::LanguageFetched(language, has_come) => self.language.fetched(language, has_come, cx),
            Report::Searched(request, progress) => {
                if let Some(play) = &mut self.play {
                    play.searched(request, progress, cx);
                }
            }
            Report::Stored(reply) => self.hear_storage(reply),
        }
    }

    fn adopt(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.cx.settings, settings);
        let Settings { sounds, vibration, relaxed, child, .. } = self.cx.settings;
        // A sample of what has just been turned on.
        if (sounds, vibration) != (before.sounds, before.vibration) && self.dialog == Some(Dialog::Settings) {
            self.cx.cue(Cue::Move);
        }
        if relaxed && !before.relaxed {
            self.choose(Pick::Countdown(Countdown::Off));
        }
        if child != before.child {
            self.dialog = None;
            self.stop_watching();
            self.new_puzzle();
            if !child && !before.waiting_link.is_empty() {
                self.cx.effects.push(Effect::ChangeSetting(Setting::WaitingLink(String::new())));
                self.open_address(before.waiting_link);
            }
        }
    }

    fn transfer(&mut self, effect: Effect) {
        self.stop_loading();
        self.progress.get_or_insert(Wait::Download);
        self.cx.effects.push(effect);
    }

    fn stop_waiting(&mut self) {
        self.progress = None;
        self.language.stop_waiting();
        self.give_up_picture();
        if let Some(play) = &mut self.play {
            play.stop_advising(&mut self.cx);
        }
        self.cx.effects.push(Effect::StopDownloads);
    }

    fn show_dialog(&mut self, dialog: Option<Dialog>) {
        let needs_picture = match dialog {
            Some(Dialog::Crop | Dialog::MakeForSomeone) => true,
            Some(Dialog::Embed | Dialog::Together) => self.shown_play().is_none(),
            _ => false,
        };
        if !needs_picture || self.is_picture_ready(Command::Show(dialog)) {
            self.dialog = dialog;
        }
    }

    /// The game on show stays while it is being shared.
    fn goes_on_watching(&self, command: &Command) -> bool {
        match command {
            Command::Show(None) => self.dialog.is_some(),
            Command::Show(Some(dialog)) => matches!(dialog, Dialog::Share | Dialog::Embed),
            _ => false,
        }
    }

    fn return_from_watching(&mut self) {
        if let Some(watching) = &self.watching {
            self.dialog = watching.dialog_before;
            self.last_watched = Some(watching.game.clone());
        }
        self.stop_watching();
    }

    fn stop_watching(&mut self) {
        if let Some(watching) = self.watching.take() {
            self.picture.shown = watching.picture_before;
        }
    }
}
