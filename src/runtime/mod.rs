//! Carries out the flow's effects in the browser, and tells it what came of them.
//!
//! It gives the views three contexts: [`FlowHandle`], [`Pictures`] and [`Archive`].

mod album;
mod archive;
mod backups;
mod feedback;
mod handle;
mod history;
mod language;
mod own_pictures;
mod page_events;
pub mod parts;
mod pictures;
pub mod solver;
pub mod thumbnails;

use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedSender};
use futures::future::LocalBoxFuture;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

pub use archive::Archive;
pub use handle::FlowHandle;
pub use pictures::Pictures;

use crate::browser::{
    self,
    task::{self, Latest},
    time,
};
use crate::flow::{Command, Cue, Effect, Event, Flow, Now, Report};
use crate::picture::PictureId;
use crate::store::{Documents, GameId, PictureTask, Session, StorageProblem, StorageRequest};
use handle::Stamped;
use history::History;
use tessera_game::{Game, Millis, Origin};
use tessera_solver::orders::Progress;

/// How often storage is offered what it has refused.
const RETRY_MILLIS: u32 = 2000;

pub fn now() -> Now {
    Now {
        millis: time::now(),
        wall: time::wall_clock(),
        minutes_behind_utc: time::minutes_behind_utc() as i16,
    }
}

fn random_id() -> u64 {
    u64::from(browser::random()) << 32 | u64::from(browser::random())
}

pub fn new_session(game: Game, picture: PictureId, origin: Origin) -> Session {
    Session::new(GameId(random_id()), game, picture, origin, time::wall_clock())
}

/// A backup or an album, with what the player is to be told of it.
type Transfer = LocalBoxFuture<'static, Option<Report>>;

struct Runtime {
    flow: FlowHandle,
    archive: Archive,
    pictures: Pictures,
    history: &'static History,
    solver: solver::Solver,
    unsaved: Option<StorageProblem>,
    language: Latest,
    transfer: Latest,
    alarm: Option<Timeout>,
    clock_zero: Option<Millis>,
    clock: Latest,
    retrying: Latest,
}

/// Provides the contexts, calls `on_ready` once there is a page to show, and goes on for ever.
pub async fn run(on_ready: impl FnOnce()) {
    let (inbox, mut events) = mpsc::unbounded();
    let inbox: &'static UnboundedSender<Stamped> = Box::leak(Box::new(inbox));
    let documents = Rc::new(Documents::in_browser(move |problem| {
        if matches!(problem, StorageProblem::Damaged | StorageProblem::FromNewerVersion) {
            let _ = inbox.unbounded_send((Report::Unreadable(problem).into(), None));
        }
    }));
    let mut first = Flow::new(documents.settings(), random_id(), now());
    (browser::viewport().0 > browser::viewport().1).then(|| first.setup.suit_wide_screen());
    let state = RwSignal::new(first);
    let flow = FlowHandle { state, page: Trigger::new(), now: RwSignal::new(0), inbox };
    let (archive, pictures) = (Archive::new(flow, documents.clone()), Pictures::new(flow, documents));
    provide_context(flow);
    provide_context(archive);
    provide_context(pictures);
    let mut runtime = Runtime {
        flow,
        archive,
        pictures,
        history: Box::leak(Box::default()),
        solver: solver::Solver::default(),
        unsaved: None,
        language: Latest::default(),
        transfer: Latest::default(),
        alarm: None,
        clock_zero: None,
        clock: Latest::default(),
        retrying: Latest::default(),
    };
    page_events::listen(flow, archive, pictures);

    // The language comes first, so that whatever is said about the address is said in it.
    let wanted = language::wanted(&archive.documents().settings());
    let Some(first) = language::begin(wanted).await else {
        return browser::events::announce("tessera-unloadable");
    };
    runtime.handle((Report::Spoke(first, true).into(), None));
    (first != wanted).then(|| flow.send(Command::Speak(wanted)));
    runtime.handle((Report::StorageChanged.into(), None));
    let (first_page, first_address) = (history::first_page(&flow.read()), browser::history::fragment());
    runtime.handle((first_page.into(), None));
    runtime.run_while(&mut events, &Flow::is_loading).await;
    on_ready();
    runtime.history.start(flow, &first_address);
    pictures.run(PictureTask::Sweep);
    runtime.run_while(&mut events, &|_| true).await;
}

impl Runtime {
    async fn run_while(
        &mut self,
        events: &mut mpsc::UnboundedReceiver<Stamped>,
        goes_on: &dyn Fn(&Flow) -> bool,
    ) {
        while goes_on(&self.flow.read())
            && let Some(event) = events.next().await
        {
            self.handle(event);
        }
    }

    fn handle(&mut self, (event, came): Stamped) {
        let (flow, now) = (self.flow, now());
        // A search answers a hundred times a second, mostly with nothing to show.
        let is_quiet = matches!(&event, Event::Report(Report::Searched(_, Some(progress))) if *progress == Progress::default())
            && flow.read().next_alarm().is_none_or(|due| now.millis < due);
        let scene = |flow: &Flow| (flow.scene(), flow.dialog, flow.session().map(|session| session.id));
        let before_play =
            matches!(event, Event::Input(_) | Event::Moves(_) | Event::Frame(_)).then(|| scene(&flow.read()));
        self.update(event, Now { millis: came.map_or(now.millis, |came| came.min(now.millis)), ..now });
        let unsaved = self.archive.documents().unsaved().or(self.pictures.library().store.unsaved());
        if std::mem::replace(&mut self.unsaved, unsaved) != unsaved {
            self.update(Report::Unsaved(unsaved).into(), now);
            self.keep_retrying();
        } else if is_quiet {
            return;
        }
        flow.state.notify();
        flow.now.set(now.millis);
        if before_play != Some(scene(&flow.read())) {
            flow.page.notify();
            self.history.write(&flow.read());
        }
        self.set_timers(now.millis);
    }

    /// What storage answers at once is heard before anything else is.
    fn update(&mut self, event: Event, now: Now) {
        let effects = self.flow.state.write_untracked().update(event, now);
        let mut answers = Vec::new();
        for effect in effects {
            answers.append(&mut self.carry_out(effect, now));
        }
        answers.into_iter().for_each(|news| self.update(news.into(), now));
    }

    fn carry_out(&mut self, effect: Effect, now: Now) -> Vec<Report> {
        let (flow, archive) = (self.flow, self.archive);
        match effect {
            Effect::Store(errand) => return self.run_errand(errand, now),
            Effect::Remember(choice) => archive.change_settings(|settings| settings.choice = choice),
            Effect::TipSeen(mode) => archive.change_settings(|settings| settings.tips_seen.push(mode)),
            Effect::Load(ticket, request) => self.pictures.load(ticket, request),
            Effect::StopLoading => self.pictures.stop_loading(),
            Effect::Pictures(task) => self.pictures.run(task),
            Effect::Speak(wanted) => self.language.start(language::speak(flow, wanted)),
            Effect::StopDownloads => {
                self.language.cancel();
                self.transfer.cancel();
                // What was stored before Cancel stays.
                self.pictures.run(PictureTask::Look);
                for part in ["extras", "backups"] {
                    parts::cancel_download(part);
                }
            }
            Effect::Export => self.start_transfer(Box::pin(backups::begin(archive, self.pictures, true))),
            Effect::Import => self.start_transfer(Box::pin(backups::begin(archive, self.pictures, false))),
            Effect::AddAlbum => self.start_transfer(Box::pin(album::begin(self.pictures))),
            Effect::FileWins => task::spawn(archive.file_wins()),
            Effect::Reload => _ = window().location().reload(),
            Effect::Search(ticket, order) => self.solver.ask(flow, ticket, order),
            Effect::DropSolver => self.solver.shut_down(),
            Effect::Cue(cue) => {
                feedback::cue(cue, flow.read().settings());
                // By the second move the player is likely to stay, and to open a dialog.
                if matches!(cue, Cue::Move | Cue::Join(_))
                    && flow.table(|table| table.game().journal().len() == 2)
                {
                    task::spawn(async { drop(own_pictures::prefetch().await) });
                }
            }
            Effect::SceneChanged(from, to) => feedback::change_scene(
                from,
                to,
                flow.read().animates() && !flow.table(|table| table.is_quick),
            ),
        }
        Vec::new()
    }

    fn start_transfer(&self, fetching: LocalBoxFuture<'static, Result<Transfer, parts::Unavailable>>) {
        let flow = self.flow;
        self.transfer.start(async move {
            let outcome = match fetching.await {
                Ok(work) => work.await,
                Err(unavailable) => Some(Report::Fail(parts::explain(unavailable))),
            };
            flow.send(Report::Progress(None));
            outcome.into_iter().for_each(|news| flow.send(news));
        });
    }

    fn run_errand(&mut self, errand: StorageRequest, now: Now) -> Vec<Report> {
        let flow = self.flow.read();
        let reports =
            self.archive.documents().answer(errand, flow.session(), now.millis, GameId(random_id()));
        reports.into_iter().map(Report::Stored).collect()
    }

    fn set_timers(&mut self, now: Millis) {
        let flow = self.flow;
        let due = flow.read().next_alarm();
        self.alarm =
            due.map(|due| Timeout::new(due.saturating_sub(now) as u32, move || flow.send(Report::Alarm)));
        // When the clock would have stood at zero, had it never stopped.
        let zero = flow.table(|table| {
            table.game().is_clock_running().then(|| now.wrapping_sub(table.game().elapsed(now)))
        });
        if std::mem::replace(&mut self.clock_zero, zero) != zero {
            self.clock.start(async move {
                while let Some(elapsed) = zero.map(|zero| flow.now().wrapping_sub(zero)) {
                    time::sleep(1000 - (elapsed % 1000) as u32).await;
                    flow.now.set(time::now());
                }
            });
        }
    }

    fn keep_retrying(&self) {
        let (flow, archive, pictures) = (self.flow, self.archive, self.pictures);
        if matches!(self.unsaved, None | Some(StorageProblem::Blocked)) {
            return self.retrying.cancel();
        }
        self.retrying.start(async move {
            loop {
                time::sleep(RETRY_MILLIS).await;
                archive.documents().retry();
                if pictures.library().store.unsaved().is_some() {
                    pictures.run(PictureTask::Retry);
                }
                flow.send(Report::Alarm);
            }
        });
    }
}
