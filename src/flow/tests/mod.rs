//! The flow against a stand-in for the runtime: real storage rules and the real solver, on a made-up clock.

mod any_events;
mod child;
mod clock;
mod daily;
mod elsewhere;
mod every_mode;
mod games;
mod gifts;
mod help;
mod jigsaw;
mod keeping;
mod notices;
mod other_tabs;
mod other_tries;
mod pictures;
mod relaxed;
mod together;

use std::sync::Arc;

use super::*;
use crate::picture::{ContentHash, PictureId, ReadyPicture};
use crate::store::{Documents, GameId, PictureEntry};
use crate::testing::Disk;
use tessera_game::{Action, Board, Cell, Day, Game, Grid, Likeness, Mode, Phase};
use tessera_solver::Solver;
use tessera_solver::orders::Order;

const TODAY: Day = Day(20_812);
/// Two swaps from done.
const SHORT: &str = "grid=2x2&board=1,0,3,2";
const SLIDING: &str = "mode=slide&grid=3x3&seed=1";
const PHOTO: ContentHash = ContentHash(0xf0);

struct Painting(PictureId);

impl ReadyPicture for Painting {
    fn id(&self) -> PictureId {
        self.0
    }

    fn url(&self) -> &str {
        ""
    }

    fn aspect(&self) -> f64 {
        1.0
    }

    /// An own picture's first two tiles are twins.
    fn likeness(&self, mode: tessera_game::TileMode, grid: Grid) -> Likeness {
        let is_own = matches!(self.0, PictureId::Own(_));
        Likeness::new(
            mode,
            grid.tiles().map(|tile| if is_own && tile.0 == 1 { 0 } else { tile.0 }).collect(),
            &[],
        )
    }

    fn credit(&self) -> Option<&crate::picture::Credit> {
        None
    }

    fn pixels(&self) -> u64 {
        600 * 600
    }
}

fn loaded(id: PictureId) -> Result<PictureAnswer, Problem> {
    Ok(PictureAnswer { picture: Arc::new(Painting(id)), poster: None, received: None })
}

struct Tab {
    flow: Flow,
    disk: Disk,
    documents: Documents,
    solver: Solver,
    now: Now,
    /// Whether pictures and the solver answer at once. If not, what they were asked waits below.
    is_prompt: bool,
    loads: Vec<(RequestId, PictureRequest)>,
    searches: Vec<(RequestId, Order)>,
    /// The attempt of each win that the flow has asked to have recorded.
    wins: Vec<GameId>,
    /// All that the stand-in does not carry out.
    effects: Vec<Effect>,
}

impl Tab {
    fn new() -> Self {
        Self::on(&Disk::default())
    }

    /// As a new tab opens, with no address.
    fn on(disk: &Disk) -> Self {
        let (documents, seed) = (disk.open_tab(), disk.bytes_written.get() as u64);
        let now = Now { millis: 0, wall: u64::from(TODAY.0) * 86_400_000 + seed, minutes_behind_utc: 0 };
        let mut tab = Self {
            flow: Flow::new(
                Settings { no_animations: true, ..documents.settings() },
                Language::En,
                false,
                seed,
                now,
            ),
            disk: disk.clone(),
            documents,
            solver: Solver::default(),
            now,
            is_prompt: true,
            loads: Vec::new(),
            searches: Vec::new(),
            wins: Vec::new(),
            effects: Vec::new(),
        };
        tab.send(Report::StorageChanged);
        match tab.flow.library.game_left_open() {
            Some(id) => tab.send(Command::Continue { id, resume: false }),
            None => tab.send(Command::OpenAddress(String::new())),
        };
        tab
    }

    fn playing(query: &str) -> Self {
        let mut tab = Self::new();
        tab.start(query);
        tab
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        let settings = self.documents.change_settings(change);
        self.send(Report::Settings(Settings { no_animations: true, ..settings }))
    }

    /// Own pictures, the latest first.
    fn with_album(&mut self, ids: &[u64]) -> &mut Self {
        let card = |&id| PictureEntry { id: ContentHash(id), listed: true, ..PictureEntry::default() };
        self.send(Report::OwnPictures(ids.iter().map(card).collect()))
    }

    fn open(&mut self, query: &str) -> &mut Self {
        self.send(Command::OpenAddress(format!("#/play?{query}")))
    }

    fn start(&mut self, query: &str) -> &mut Self {
        self.open(query).send(Command::Start)
    }

    fn send(&mut self, event: impl Into<Event>) -> &mut Self {
        self.hear(event.into());
        while self.is_prompt && (self.answer_load() || self.answer_search()) {}
        self
    }

    fn hear(&mut self, event: Event) {
        let mut answers = Vec::new();
        for effect in self.flow.update(event, self.now) {
            match effect {
                Effect::Load(id, request) => self.loads.push((id, request)),
                Effect::Search(id, order) => self.searches.push((id, order)),
                Effect::Store(request) => {
                    if let StorageRequest::Record(won, _) = &request {
                        self.wins.push(won.attempt);
                    }
                    let spare_id = GameId(self.flow.cx.random());
                    let reports =
                        self.documents.answer(request, self.flow.session(), self.now.millis, spare_id);
                    answers.extend(reports.into_iter().map(Report::Stored));
                }
                other => self.effects.push(other),
            }
        }
        answers.into_iter().for_each(|report| self.hear(report.into()));
    }

    /// Answers the oldest load, if there is one.
    fn answer_load(&mut self) -> bool {
        let Some((request_id, request)) = self.loads.drain(..self.loads.len().min(1)).next() else {
            return false;
        };
        let id = match request {
            PictureRequest::Picture(id) => id,

            _ => PictureId::Own(PHOTO),
        };
        self.hear(Report::Loaded(request_id, loaded(id)).into());
        true
    }

    fn answer_search(&mut self) -> bool {
        let Some((id, order)) = self.searches.drain(..self.searches.len().min(1)).next() else {
            return false;
        };
        let progress = self.solver.answer(order);
        self.hear(Report::Searched(id, progress).into());
        true
    }

    /// Lets time pass, with each alarm at its moment.
    fn wait(&mut self, millis: Millis) -> &mut Self {
        let end = self.now.millis + millis;
        loop {
            let due = self.flow.next_alarm().filter(|&due| due <= end);
            let passed = due.unwrap_or(end) - self.now.millis;
            (self.now.millis, self.now.wall) = (self.now.millis + passed, self.now.wall + passed);
            if due.is_none() {
                return self;
            }
            self.send(Report::Alarm);
            assert_ne!(self.flow.next_alarm(), due, "an alarm that changes nothing would ring for ever");
        }
    }

    fn swap(&mut self, a: u16, b: u16) -> &mut Self {
        self.send(Input::Tap(Cell(a))).send(Input::Tap(Cell(b)))
    }

    /// A swap game, at a move a second.
    fn win(&mut self) -> &mut Self {
        self.send(Input::Touch);
        for step in tessera_solver::swaps(self.game().board().unwrap(), self.game().likeness()) {
            self.wait(1000).send(Input::Act(Action::Move(step)));
        }
        assert_eq!(self.flow.scene().screen, Screen::Win);
        self
    }

    fn play(&self) -> &Play {
        self.flow.play.as_ref().unwrap()
    }

    fn game(&self) -> &Game {
        self.play().game()
    }

    fn origin(&self) -> Origin {
        self.play().session.origin
    }

    fn elapsed(&self) -> Millis {
        self.game().elapsed(self.now.millis)
    }

    fn notice(&self) -> Option<Notice> {
        self.flow.notices().shown().pop()
    }

    /// Presses the button of the notice on show.
    fn bring_it_back(&mut self) -> &mut Self {
        let notice = self.notice().unwrap();
        self.send(Report::Dismissed(notice.id)).send(notice.undo.unwrap())
    }

    fn unfinished(&self) -> Vec<u32> {
        self.flow.unfinished_games().map(|game| game.moves).collect()
    }
}
