//! Carries out the flow's effects in the browser, and tells it what came of them.
//!
//! It gives the views four contexts: [`State`], [`Pictures`], [`Archive`] and [`Installer`].

mod album;
mod archive;
mod backups;
mod feedback;
mod history;
mod installer;
mod language;
mod own_pictures;
mod page_events;
pub mod parts;
mod pictures;
pub mod remote;
pub mod solver;
mod state;
pub mod thumbnails;
mod timers;
pub mod together;
mod transfers;

use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use tessera_game::{Game, Origin};

pub use archive::Archive;
pub use installer::Installer;
pub use pictures::Pictures;
pub use state::State;

use crate::browser::task::Latest;
use crate::browser::{self, time};
use crate::flow::{Command, Effect, Event, Flow, Now, Report};
use crate::picture::PictureId;
use crate::store::{Documents, GameId, PictureTask, Session, StorageProblem, StorageReply};
use history::History;
use state::{Publisher, Stamped};
use timers::Timers;
use transfers::{Job, Transfers};

/// How often storage is offered what it has refused.
const RETRY_MILLIS: u32 = 2000;

pub fn now() -> Now {
    Now {
        millis: time::now(),
        wall: time::wall_clock(),
        minutes_behind_utc: time::minutes_behind_utc() as i16,
    }
}

pub fn new_session(game: Game, picture: PictureId, origin: Origin) -> Session {
    Session::new(GameId(browser::random()), game, picture, origin, time::wall_clock())
}

/// An export or an import, with what the player is to be told of it.
type Transfer = LocalBoxFuture<'static, Option<Report>>;

struct Runtime {
    state: State,
    publisher: Publisher,
    archive: Archive,
    pictures: Pictures,
    history: Rc<History>,
    solver: solver::Solver,
    timers: Timers,
    unsaved: Option<StorageProblem>,
    language: Latest,
    transfers: Rc<Transfers>,
    retrying: Latest,
}

/// Provides the contexts, calls `on_ready` once there is a page to show, and goes on for ever.
pub async fn run(on_ready: impl FnOnce()) {
    let (inbox, mut events) = mpsc::unbounded::<Stamped>();
    let reporter = inbox.clone();
    let documents = Rc::new(Documents::in_browser(move |problem| {
        if matches!(problem, StorageProblem::Damaged | StorageProblem::FromNewerVersion) {
            reporter.unbounded_send((Report::Unreadable(problem).into(), None)).ok();
        }
    }));

    if documents.needs_migrating() && backups::migrate(documents.clone()).await.is_err() {
        return browser::events::announce("tessera-unloadable");
    }

    // The language comes first, so that whatever is said about the address is said in it.
    let wanted = language::wanted(&documents.settings());
    let Some(language) = language::begin(wanted).await else {
        return browser::events::announce("tessera-unloadable");
    };
    let (width, height) = browser::viewport();
    let flow = Flow::new(documents.settings(), language, width > height, browser::random(), now());
    let (state, publisher) = State::new(flow, inbox);
    if language != wanted {
        state.send(Command::UseLanguage(wanted));
    }
    let mut runtime = Runtime::new(state, publisher, documents);

    runtime.handle((Report::StorageChanged.into(), None));
    let first_address = browser::history::fragment();
    runtime.handle((state.peek(history::first_page).into(), None));
    // Another site may take any time, so that wait is shown, and can be cancelled.
    while state.peek(|flow| flow.picture.is_loading() && !flow.picture.is_fetching_from_elsewhere())
        && let Some(event) = events.next().await
    {
        runtime.handle(event);
    }
    on_ready();
    runtime.history.start(state, &first_address);
    runtime.pictures.run(PictureTask::Sweep);
    runtime.archive.file_soon();
    while let Some(event) = events.next().await {
        runtime.handle(event);
    }
}

impl Runtime {
    fn new(state: State, publisher: Publisher, documents: Rc<Documents>) -> Self {
        let archive = Archive::new(state, documents.clone());
        let pictures = Pictures::new(state, documents);
        provide_context(state);
        provide_context(archive);
        provide_context(pictures);
        provide_context(Installer::new());
        page_events::listen(state, archive, pictures);
        Self {
            state,
            publisher,
            archive,
            pictures,
            history: Rc::default(),
            solver: solver::Solver::default(),
            timers: Timers::default(),
            unsaved: None,
            language: Latest::default(),
            transfers: Transfers::new(archive, pictures),
            retrying: Latest::default(),
        }
    }

    fn handle(&mut self, (event, came): Stamped) {
        let now = now();
        self.update(event, Now { millis: came.map_or(now.millis, |came| came.min(now.millis)), ..now });
        let unsaved = self.archive.documents().unsaved().or(self.pictures.library().store.unsaved());
        let unsaved = unsaved.or(self.archive.unsaved());
        if std::mem::replace(&mut self.unsaved, unsaved) != unsaved {
            self.update(Report::Unsaved(unsaved).into(), now);
            self.keep_retrying();
        }
        self.publisher.publish_tiles(self.state.peek(Flow::tiles));
        self.state.peek(|flow| self.history.write(flow));
        self.timers.set(self.state, self.publisher.now, now.millis);
    }

    /// What storage answers at once is heard before anything else is.
    fn update(&mut self, event: Event, now: Now) {
        if matches!(
            event,
            Event::Report(Report::StorageChanged | Report::Stored(StorageReply::Recorded { .. }))
        ) {
            self.archive.changed.notify();
        }
        let effects = self.publisher.flow.write().update(event, now);
        let answers: Vec<_> = effects.into_iter().flat_map(|effect| self.carry_out(effect, now)).collect();
        for answer in answers {
            self.update(answer.into(), now);
        }
    }

    fn carry_out(&mut self, effect: Effect, now: Now) -> Vec<Report> {
        let Self { state, archive, pictures, .. } = *self;
        match effect {
            Effect::Store(request) => {
                let spare_id = GameId(browser::random());
                let replies = state
                    .peek(|flow| archive.documents().answer(request, flow.session(), now.millis, spare_id));
                return replies.into_iter().map(Report::Stored).collect();
            }
            Effect::ChangeSetting(setting) => {
                let settings = archive.documents().change_settings(|settings| setting.apply(settings));
                return vec![Report::Settings(settings)];
            }
            Effect::Load(id, request) => {
                self.stop_loading();
                pictures.load(id, request);
            }
            Effect::StopLoading => self.stop_loading(),
            Effect::Pictures(task) => pictures.run(task),
            Effect::FetchLanguage(wanted) => self.language.start(language::speak(state, wanted)),
            Effect::StopDownloads => {
                self.language.cancel();
                self.transfers.cancel();
                parts::cancel_download("pictures");
                parts::cancel_download("backups");
            }
            Effect::Export => self.transfers.add(Job::Export),
            Effect::Import => self.transfers.add(Job::Import(pictures.offered())),
            Effect::AddAlbum(request) => self.transfers.add_photos(pictures.offered(), request),
            Effect::FileWins => archive.file_soon(),
            Effect::Reload => window().location().reload().unwrap_or_default(),
            Effect::Search(id, order) => self.solver.ask(state, id, order),
            Effect::DropSolver => self.solver = solver::Solver::default(),
            Effect::Cue(cue) => state.peek(|flow| feedback::cue(cue, flow.settings())),
            Effect::SceneChanged(from, to) => {
                let animates = state.peek(Flow::animates) && !state.peek_play(|play| play.is_quick);
                feedback::change_scene(from, to, animates);
            }
        }
        Vec::new()
    }

    /// A file that was still being opened loses the board to a later choice, but is added all the same.
    fn stop_loading(&self) {
        if let Some(file) = self.pictures.stop_loading() {
            self.transfers.add_photos(vec![file], None);
        }
    }

    fn keep_retrying(&self) {
        let Self { state, archive, pictures, .. } = *self;
        if matches!(self.unsaved, None | Some(StorageProblem::Blocked)) {
            return self.retrying.cancel();
        }
        self.retrying.start(async move {
            loop {
                // A download that hangs must not hold up the writes that need no joining.
                spawn_local(async move { backups::begin_joining(archive).await.unwrap_or_default() });
                time::sleep(RETRY_MILLIS).await;
                archive.documents().retry();
                archive.file_soon();
                if pictures.library().store.unsaved().is_some() {
                    pictures.run(PictureTask::Retry);
                }
                state.send(Report::Alarm);
            }
        });
    }
}
