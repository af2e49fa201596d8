//! What views and the runtime ask of the flow as a whole.

use tessera_game::{Board, Challenge, Day, Grid, Mode, Origin, Phase};

use super::{Command, Flow, Notices, Play, Stage, TileState, Tip, Wait, child};
use crate::picture::{Credit, PictureId};
use crate::share::{Link, OnRelay, Source};
use crate::store::{Days, GameId, Session, Settings, Summary};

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

impl Flow {
    pub fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    pub fn animates(&self) -> bool {
        self.cx.animates()
    }

    pub fn notices(&self) -> &Notices {
        &self.cx.notices
    }

    pub fn today(&self) -> Day {
        self.cx.now.day()
    }

    /// The game that is played.
    pub fn session(&self) -> Option<&Session> {
        self.play.as_ref().map(|play| &play.session)
    }

    /// The game that is watched, or else the one that is played.
    pub fn shown_play(&self) -> Option<&Play> {
        self.watching.as_ref().map(|watching| &watching.play).or(self.play.as_ref())
    }

    /// Whether Back would only close something.
    pub fn is_covered(&self) -> bool {
        self.dialog.is_some() || self.watching.is_some()
    }

    pub fn scene(&self) -> Scene {
        let screen = match self.shown_play().map(|play| play.stage) {
            None => Screen::Start,
            Some(Stage::Watching) => Screen::Watch,
            Some(Stage::Revealed) => Screen::Win,
            Some(_) => Screen::Play,
        };
        Scene { screen, game: self.shown_play().map(|play| (play.session.attempt, play.game().phase())) }
    }

    pub fn shape(&self) -> (Mode, Grid) {
        match self.shown_play() {
            Some(play) => (play.game().mode(), play.game().grid()),
            None => (self.setup.choice.mode, self.setup.grid(&self.picture)),
        }
    }

    /// The permutation on show. A jigsaw has none.
    pub fn board(&self) -> Option<Board> {
        let (mode, grid) = self.shape();
        match self.shown_play().filter(|play| play.stage != Stage::Holding) {
            Some(play) => play.game().board().cloned(),
            None => Some(Board::solved(mode.tiles()?, grid)),
        }
    }

    /// Each tile of [`Self::board`], in order.
    pub fn tiles(&self) -> Vec<TileState> {
        self.board().map(|board| TileState::of_all(&board, self.shown_play())).unwrap_or_default()
    }

    /// Whether the picture must not be seen whole.
    pub fn is_secret(&self) -> bool {
        self.shown_play().map_or(self.setup.is_surprise(), |play| play.session.is_secret())
    }

    /// It would give a surprise away, and a child must not follow its links.
    pub fn credit(&self) -> Option<&Credit> {
        self.picture
            .shown
            .as_ref()
            .filter(|_| !self.is_secret() && !self.settings().child)?
            .credit()
            .filter(|credit| credit.is_shown())
    }

    /// The address of the picture, unless it is a secret.
    pub fn whole_picture_url(&self) -> Option<String> {
        self.picture.shown.as_ref().filter(|_| !self.is_secret()).map(|picture| picture.url().to_owned())
    }

    pub fn awaits_poster(&self) -> bool {
        let is_posters = |link: &Link| matches!(link.picture, Source::Poster(_));
        self.picture.shown.is_none() && self.setup.link.as_ref().is_some_and(is_posters)
    }

    /// What the player has been waiting for long enough to be told.
    pub fn wait(&self) -> Option<Wait> {
        if self.picture.is_slow() && self.progress.is_none() {
            Some(Wait::Picture)
        } else if self.play.as_ref().is_some_and(Play::is_solver_slow) {
            Some(Wait::Solver)
        } else if self.language.is_slow() {
            Some(Wait::Download)
        } else {
            self.progress
        }
    }

    /// It waits while there is anything else to say.
    pub fn tip(&self) -> Option<Tip> {
        let notices = self.notices();
        let is_quiet = notices.alert.is_none() && notices.shown().is_empty() && self.wait().is_none();
        self.play.as_ref()?.tip().filter(|_| is_quiet && !self.is_covered() && !self.settings().child)
    }

    /// The clock stops behind a dialog, so the board must not be there to study.
    pub fn conceals_board(&self) -> bool {
        let is_under_way =
            |play: &Play| play.accepts_moves() && play.game().has_begun() && !play.session.is_shared();
        self.dialog.is_some() && self.shown_play().is_some_and(is_under_way)
    }

    /// Until its win, nothing is offered there that would undo the others' work or leave them by a slip.
    pub fn is_at_shared_table(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.session.is_shared() && !play.is_won())
    }

    /// The latest first, without the one on the board.
    pub fn unfinished_games(&self) -> impl Iterator<Item = &Summary> {
        self.library.unfinished(self.session().or(self.setup.gift.as_deref()).map(|session| session.id))
    }

    /// Whether a game that was begun on that date is unfinished. Its win still counts for the streak.
    pub fn can_mend(&self, day: Day) -> bool {
        let current = self.session().filter(|session| session.is_under_way()).map(|session| session.origin);
        self.unfinished_games()
            .map(|game| game.origin)
            .chain(current)
            .any(|origin| origin == Origin::Daily(day))
    }

    /// A level, a daily puzzle and a friend's puzzle each have one deal.
    pub fn replays_the_deal(&self) -> bool {
        self.session().is_some_and(|session| {
            session.challenge.is_some()
                || matches!(session.origin, Origin::Level(_) | Origin::Daily(_) | Origin::PastDaily(_))
        })
    }

    /// What a date's puzzle is played as, unless the player asks for another mode.
    pub fn daily_mode(&self, day: Day) -> Mode {
        self.settings().daily_mode.unwrap_or(day.puzzle().mode())
    }

    /// Whether the game is of an earlier date, and today's puzzle has yet to be won.
    pub fn today_waits(&self, won: &Days) -> bool {
        let day = self.session().and_then(|session| session.origin.day());
        day.is_some_and(|day| day < self.today()) && !won.contains(self.today())
    }

    /// What Next leads to.
    pub fn next_picture(&self) -> Option<PictureId> {
        Some(self.library.picture_after(self.session()?, self.picture.aspect()))
    }

    /// What Harder leads to.
    pub fn harder_grid(&self) -> Grid {
        child::grid(self.shape().1.size() + 1, &self.picture)
    }

    /// A link to the game on the board, unless that would give away a photo or what a friend sent. A table's is its own.
    pub fn address_of_game(&self) -> String {
        match self.session() {
            Some(Session { shared: Some(copy), .. }) => OnRelay::Table.fragment(&copy.ticket),
            Some(Session { picture: PictureId::BuiltIn(picture), challenge: None, game, .. }) => {
                Link::to(game.puzzle(), Source::BuiltIn(*picture), Challenge::default()).fragment()
            }
            _ => String::new(),
        }
    }

    /// Whether storage must keep this picture for the page's sake.
    pub fn needs_picture(&self, id: PictureId) -> bool {
        let is_played = self.play.is_some() || self.setup.link.is_some();
        let may_return =
            |undo: &Command| matches!(undo, Command::Undiscard(session) if session.picture == id);
        (is_played && self.picture.id() == Some(id))
            || self.notices().undoable().any(may_return)
            || self.library.discarded.iter().any(|game| game.picture == id)
    }
}
