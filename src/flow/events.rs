//! What the flow hears, and what it asks for.

use std::sync::Arc;

use super::{Frame, Note, Problem, Scene, Setting, Wait};
use crate::picture::{ContentHash, Crop, PictureId, Remote, SharedPicture};
use crate::share::{Link, OnRelay};
use crate::store::{
    GameId, PictureEntry, PictureTask, Session, Settings, SharedCopy, StorageProblem, StorageReply,
    StorageRequest,
};
use crate::words::Language;
use tessera_art::Style;
use tessera_game::replay::run::RunError;
use tessera_game::{
    Action, Board, Cell, Countdown, Cut, Day, Difficulty, Direction, Grid, Level, Millis, Mode, Move,
    WinResult,
};
use tessera_solver::orders::{Order, Progress};

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Since the page was loaded. For input, it is when that came.
    pub millis: Millis,
    /// Milliseconds since 1970.
    pub wall: u64,
    pub minutes_behind_utc: i16,
}

impl Now {
    pub fn day(self) -> Day {
        Day::at(self.wall as i64, self.minutes_behind_utc.into())
    }
}

/// Names a request. None is used twice, so a late answer cannot land on the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestId(pub(super) u32);

#[derive(Clone, Debug)]
pub enum Event {
    Command(Command),
    Input(Input),
    /// What one gesture does to a jigsaw.
    Moves(Vec<Move>),
    /// How the player has set that game's table, to be saved with it.
    TableSet(GameId, String),
    TableMoved(Box<TableMoves>),
    Frame(Box<Frame>),
    Setting(Setting),
    Report(Report),
}

/// What has happened at a shared table. Even the player's own moves come this way, once they are merged.
#[derive(Clone, Debug)]
pub struct TableMoves {
    pub attempt: GameId,
    /// They follow the first `kept` of the journal.
    pub moves: Vec<(Move, Millis)>,
    pub kept: usize,
    pub copy: SharedCopy,
    /// The last of them is the player's, just made.
    pub is_own: bool,
}

/// What the player asks of the page. Each ends the error on show.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Choose(Pick),
    /// The fragment of an address, with its `#`.
    OpenAddress(String),
    /// The runtime holds the file.
    OpenFile,
    /// The runtime holds the files.
    AddAlbum,
    /// Chooses a picture from elsewhere.
    Fetch(RemoteRequest),
    /// The player agrees to fetching the picture from another host.
    LoadPicture,
    Crop(Crop),
    /// Crops the picture to this width over height.
    Reshape(f64),
    /// Chooses a new drawn picture of about this width over height, in any style unless one is given.
    Draw(Option<Style>, f64),
    Show(Option<Dialog>),
    UseLanguage(Language),
    Export,
    /// The runtime holds the file.
    Import,
    StopWaiting,
    Reload,
    Start,
    Restart,
    Shuffle,
    /// A new deal at once, with nothing in between.
    Again,
    /// A won game, until any other command than to share it.
    Watch(Arc<Session>),
    /// From a position of a won game.
    PlayOn(Arc<Session>, Board),
    /// A game that was made to race a won one.
    Begin(Arc<Session>),
    /// What is on the board, begun or not, goes on as this: a shared table, or a copy of one to finish alone.
    GoOnAs(Arc<Session>),
    Replay,
    Next,
    /// A child's picture again, in a few more tiles.
    Harder,
    NewPuzzle,
    /// The picture on the board, in another mode.
    Try(Mode),
    PlayLevel(Level),
    /// Of the date that it is when this is asked.
    PlayDaily,
    PlayDay(Day, Mode),
    /// Returns to a saved game, which stays paused unless it is to `resume`.
    Continue {
        id: GameId,
        resume: bool,
    },
    Discard(GameId),
    Undiscard(Arc<Session>),
    DeletePictures(Vec<ContentHash>),
    UndeletePictures(Vec<ContentHash>),
    /// Takes them out of Recently deleted.
    DeletePicturesForGood(Vec<ContentHash>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Picture(PictureId),
    Mode(Mode),
    Difficulty(Difficulty),
    CustomGrid(Grid),
    /// A jigsaw's Custom count.
    Pieces(u16),
    Turned(bool),
    Cut(Cut),
    Countdown(Countdown),
}

/// What the player does with the game on the board.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// A pointer has come down on it.
    Touch,
    Tap(Cell),
    Act(Action),
    Blocked(Cell),
    /// A piece has been tried where it does not fit.
    Misfit,
    /// It `is_modified` while Shift or Space is held.
    Arrow {
        direction: Direction,
        is_modified: bool,
    },
    /// Taps at the cursor.
    Select,
    Escape,
    Peek(bool),
    Pause,
    Resume,
    GoOnUntimed,
    Hint,
    Solve,
    RunSolve(bool),
    StepSolve,
    SpeedUpSolve,
    TakeOver,
    DismissTip,
}

/// What has happened around the game, and what came of its effects.
#[derive(Clone, Debug)]
pub enum Report {
    /// [`super::Flow::next_alarm`] has come.
    Alarm,
    Hidden(bool),
    PrefersReducedMotion(bool),
    Settings(Settings),
    /// A backup has changed what the start screen was set to.
    Imported,
    OwnPictures(Vec<PictureEntry>),
    StorageChanged,
    Unsaved(Option<StorageProblem>),
    Unreadable(StorageProblem),
    /// How far a backup or an album has come, until it ends.
    Progress(Option<Wait>),
    /// The site has a later release, so a download that failed may never come.
    Outdated,
    /// What came of replaying the run of the link or the race.
    RunChecked(Result<WinResult, RunError>),
    Tell(Note),
    Fail(Problem),
    Dismissed(u32),

    Loaded(RequestId, Result<PictureAnswer, Problem>),
    /// The picture is on this host, which the player has not agreed to contact.
    OtherHost(RequestId, String),
    /// An album has ended without a picture for its request.
    NoPhotoAdded(RequestId),
    /// With whether its words came.
    LanguageFetched(Language, bool),
    /// `None` if the worker has failed.
    Searched(RequestId, Option<Progress>),
    Stored(StorageReply),
}

#[derive(Clone, Debug)]
pub struct PictureAnswer {
    pub picture: SharedPicture,
    /// If the file was a poster, the fragment of its link.
    pub poster: Option<String>,
    pub received: Option<Box<Received>>,
}

/// A game from a relay.
#[derive(Clone, Debug)]
pub struct Received {
    pub session: Session,
    /// A gift is previewed first.
    pub invitation: Option<Link>,
}

#[derive(Debug)]
pub enum Effect {
    /// In place of any load under way.
    Load(RequestId, PictureRequest),
    StopLoading,
    FetchLanguage(Language),
    /// Gives up on backups and albums, and on code and words being fetched, so that the next try starts afresh.
    StopDownloads,
    Export,
    Import,
    /// The first photo that is added answers the request, if there is one.
    AddAlbum(Option<RequestId>),
    Reload,
    Search(RequestId, Order),
    /// Frees the solver's memory, or gives up on its download.
    DropSolver,
    Store(StorageRequest),
    ChangeSetting(Setting),
    Pictures(PictureTask),
    /// Moves won games to where they are kept for good.
    FileWins,
    Cue(Cue),
    /// The page still shows the first.
    SceneChanged(Scene, Scene),
}

#[derive(Debug)]
pub enum PictureRequest {
    Picture(PictureId),

    /// With its credit.
    Photo(Arc<[u8]>, String),
    Remote(RemoteRequest),
    /// With the ticket, as a link has it.
    Relay(OnRelay, String),
    /// With the fragment of the link whose poster is awaited.
    File(Option<String>),
    Crop(Crop),
    Reshape(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RemoteRequest {
    pub remote: Remote,
    pub credit: String,
    /// It joins My pictures, which a link's picture does not.
    pub is_chosen: bool,
    pub may_leave_the_site: bool,
}

impl RemoteRequest {
    pub fn chosen(remote: Remote, credit: String) -> Self {
        Self { remote, credit, is_chosen: true, may_leave_the_site: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Blocked,
    LastSeconds,
    /// A child's tile is home.
    Lock,
    /// Tiles have joined into a group of this size.
    Join(u16),
    /// Pieces have. It is heard even without the other sounds, since nothing else tells a finger so surely.
    Snap(u16),
    Win,
    Fanfare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dialog {
    Menu,
    Pictures,
    SavedGames,
    Gifts,
    MyPictures,
    RecentlyDeleted,
    Crop,
    Countdown,
    Levels,
    Daily,
    Records,
    FreeSpace,
    Settings,
    Score,
    Scramble,
    Help,
    Share,
    MakeForSomeone,
    Embed,
    Together,
    SentGifts,
}

impl From<Command> for Event {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Pick> for Event {
    fn from(pick: Pick) -> Self {
        Command::Choose(pick).into()
    }
}

impl From<Dialog> for Event {
    fn from(dialog: Dialog) -> Self {
        Command::Show(Some(dialog)).into()
    }
}

impl From<Setting> for Event {
    fn from(setting: Setting) -> Self {
        Self::Setting(setting)
    }
}

impl From<Problem> for Event {
    fn from(problem: Problem) -> Self {
        Report::Fail(problem).into()
    }
}

impl From<Input> for Event {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl From<Report> for Event {
    fn from(report: Report) -> Self {
        Self::Report(report)
    }
}
