//! The signals that hold the game. Each file beside this one adds the methods for one job.

mod backups;
mod choosing;
mod feedback;
mod hinting;
mod invitations;
mod library;
mod loading;
mod navigation;
mod new_games;
mod notices;
mod on_demand;
mod own_pictures;
mod playing;
mod progress;
mod saved_games;
mod sessions;
mod solver_client;
mod solving;
mod timing;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;
use send_wrapper::SendWrapper;

pub use feedback::Cue;
pub use loading::Loading;
pub use notices::{Notice, Notices};
pub use on_demand::{Extras, Fetchers};
pub use progress::today;
pub use solving::{Playback, Speed};

use crate::browser::{self, task::Latest};
use crate::game::{self, Board, Challenge, Game, Grid, Lens, Millis, Mode, Phase};
use crate::picture::{Picture, PictureId};
use crate::share::Link;
use crate::store::{Card, Choice, PictureStore, Saver, Session, Settings, Shelf, Summary};
use crate::words::Language;

/// There is one state, and it lives as long as the page. The wrapper satisfies Leptos, which wants
/// `Send` even in a browser's single thread.
pub type App = &'static SendWrapper<State>;

/// In the order of travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Screen {
    Start,
    Play,
    Win,
}

impl Screen {
    pub fn key(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Play => "play",
            Self::Win => "win",
        }
    }
}

/// What the board is showing. It trails the game's own phase while tiles are in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Preview,
    /// The whole picture, for a moment before the deal.
    Holding,
    Dealing,
    InPlay,
    Revealed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    SavedGames,
    MyPictures,
    Crop,
    Countdown,
    Levels,
    Daily,
    Records,
    Settings,
    Score,
    Help,
    Share,
    MakeForSomeone,
}

/// What the player is doing with the board. It is forgotten when the game changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub picked: Option<game::Cell>,
    /// Shown once a key has moved it.
    pub cursor: Option<game::Cell>,
    pub nudged: Option<game::Cell>,
    pub hint: Option<game::Move>,
}

pub struct State {
    pub settings: RwSignal<Settings>,
    /// What the start screen shows, which a link can set without changing the settings.
    pub choice: RwSignal<Choice>,
    /// The link being previewed.
    pub link: RwSignal<Option<Link>>,
    pub picture: RwSignal<Option<Picture>, LocalStorage>,
    pub loading: RwSignal<Loading>,

    /// The message and surprise being written for a friend. They outlast their dialog.
    pub draft: RwSignal<Challenge>,
    pub cards: RwSignal<Vec<Card>>,
    pub saved_games: RwSignal<Vec<Summary>>,
    pub session: RwSignal<Option<Session>>,
    pub stage: RwSignal<Stage>,
    pub marks: RwSignal<Marks>,
    pub peeking: RwSignal<bool>,
    pub playback: RwSignal<Option<Playback>>,
    pub tip: RwSignal<bool>,
    /// Moves on once a second while the clock runs.
    pub now: RwSignal<Millis>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub notices: Notices,
    pub lens: RwSignal<Lens>,
    /// The language whose catalogue is in use.
    pub language: RwSignal<Language>,
    /// Once they have been fetched.
    pub extras: RwSignal<Option<&'static Extras>>,

    pub screen: Memo<Screen>,
    /// The permutation on show.
    pub board: Memo<Board>,
    pub shape: Memo<(Mode, Grid)>,
    pub phase: Memo<Option<Phase>>,

    fetchers: Fetchers,
    shelf: Rc<Shelf>,
    pictures: PictureStore,
    saver: RefCell<Saver>,
    /// A picture that must not be seen whole until its puzzle is won.
    secret: RwSignal<Option<PictureId>>,
    /// The picture is a drawing that is yet to be rasterised.
    sketched: Cell<bool>,
    speaker: feedback::Speaker,
    original: RefCell<Option<library::Original>>,
    loader: loading::Loader,
    adviser: hinting::Adviser,
    history: navigation::History,
    prefers_stillness: RwSignal<bool>,
    staging: Latest,
    ticking: Latest,
    nudging: Latest,
}

impl State {
    pub fn create(fetchers: Fetchers) -> App {
        let notices = Notices::new();
        let shelf = Rc::new(Shelf::in_browser(move |trouble| notices.warn(trouble)));
        let settings = shelf.settings();
        let choice = RwSignal::new(settings.choice);
        let (session, stage) = (RwSignal::new(None::<Session>), RwSignal::new(Stage::Preview));
        let board = Memo::new(move |_| match (&*session.read(), stage.get()) {
            (None, _) => Board::solved(choice.get().mode, choice.get().grid()),
            (Some(session), Stage::Holding) => {
                Board::solved(session.game.board().mode(), session.game.board().grid())
            }
            (Some(session), _) => session.game.board().clone(),
        });
        let app: App = Box::leak(Box::new(SendWrapper::new(Self {
            settings: RwSignal::new(settings),
            choice,
            link: RwSignal::default(),
            picture: RwSignal::new_local(None),
            loading: RwSignal::new(Loading::Idle),
            draft: RwSignal::default(),
            cards: RwSignal::default(),
            saved_games: RwSignal::default(),
            session,
            stage,
            marks: RwSignal::default(),
            peeking: RwSignal::default(),
            playback: RwSignal::default(),
            tip: RwSignal::default(),
            now: RwSignal::default(),
            dialog: RwSignal::default(),
            notices,
            screen: Memo::new(move |_| stage.get().screen()),
            board,
            shape: Memo::new(move |_| board.with(|board| (board.mode(), board.grid()))),
            phase: Memo::new(move |_| session.read().as_ref().map(|session| session.game.phase())),
            pictures: PictureStore::new(shelf.clone()),
            shelf,
            saver: RefCell::default(),
            sketched: Cell::default(),
            fetchers,
            lens: RwSignal::default(),
            language: RwSignal::new(Language::English),
            extras: RwSignal::default(),
            secret: RwSignal::default(),
            speaker: feedback::Speaker::default(),
            original: RefCell::default(),
            loader: loading::Loader::default(),
            adviser: hinting::Adviser::default(),
            history: navigation::History::default(),
            prefers_stillness: browser::media_signal("(prefers-reduced-motion: reduce)"),
            staging: Latest::default(),
            ticking: Latest::default(),
            nudging: Latest::default(),
        })));
        app.watch_visibility();
        app.watch_other_tabs();
        app
    }

    /// Reads the game, or gives the default if there is none.
    pub fn game<T: Default>(&self, read: impl FnOnce(&Game) -> T) -> T {
        self.session.read().as_ref().map(|session| read(&session.game)).unwrap_or_default()
    }

    pub fn aspect(&self) -> f64 {
        self.picture.read().as_ref().map_or(1.0, |picture| picture.size().aspect())
    }

    pub fn animates(&self) -> bool {
        !self.prefers_stillness.get() && !self.settings.read().no_animations
    }

    pub fn change_settings(&self, mut change: impl FnMut(&mut Settings)) {
        self.settings.set(self.shelf.change_settings(&mut change));
    }

    fn set_stage(&self, stage: Stage) {
        let (from, to) = (self.screen.get(), stage.screen());
        if from != to && self.animates() {
            super::motion::change_screen(to > from || to == Screen::Play);
        }
        self.stage.set(stage);
    }
}

impl Stage {
    fn screen(self) -> Screen {
        match self {
            Self::Preview => Screen::Start,
            Self::Holding | Self::Dealing | Self::InPlay => Screen::Play,
            Self::Revealed => Screen::Win,
        }
    }
}
