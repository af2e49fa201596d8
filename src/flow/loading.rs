//! Pictures on their way to the board. One loads at a time, and the latest one asked for wins.

use super::context::PATIENCE_MILLIS;
use super::{Arrival, Command, Dialog, Effect, Flow, Request, RequestId, Stage};
use crate::picture::{PictureId, Shown};
use crate::share::Link;
use crate::store::{PictureTask, Session};
use crate::words::Word;
use tessera_game::{Grid, Likeness, Millis, Mode, Origin, Puzzle};

/// The most tiles that may each clip a sketch.
const SKETCH_TILES: usize = 16;

pub(super) struct Loading {
    ticket: RequestId,
    purpose: Purpose,
    /// `None` once it has been slow.
    pub slow_at: Option<Millis>,
    /// What the player has asked for while waiting.
    follow_up: Option<Command>,
    glimpse: Option<Shown>,
}

/// What the picture is for.
pub(super) enum Purpose {
    Chosen,
    Invitation,
    /// A file or a crop, which becomes the choice.
    Own,
    /// A level or the daily puzzle.
    SetPuzzle(Origin, Puzzle),
    /// Another deal like this one.
    Next(Puzzle),
    Watch(std::sync::Arc<Session>),
    Return {
        session: Box<Session>,
        resume: bool,
    },
}

impl Flow {
    pub fn picture_id(&self) -> Option<PictureId> {
        self.picture.as_ref().map(|picture| picture.id())
    }

    /// What the board shows. A glimpse is only for the eye: no game, link or save ever has it.
    pub fn shown_picture(&self) -> Option<&Shown> {
        self.loading.as_ref().and_then(|loading| loading.glimpse.as_ref()).or(self.picture.as_ref())
    }

    pub fn previews_the_choice(&self) -> bool {
        self.shown_table().is_none() && self.setup.invitation().is_none()
    }

    pub(super) fn glimpsed(&mut self, ticket: RequestId, picture: Shown) {
        if let Some(loading) = self.loading.as_mut().filter(|loading| loading.ticket == ticket) {
            // With the photo on show, the wait is worth a word only if it is long.
            (loading.glimpse, loading.slow_at) = (Some(picture), self.turn.after(5 * PATIENCE_MILLIS));
        }
    }

    pub fn aspect(&self) -> f64 {
        self.picture.as_ref().map_or(1.0, |picture| picture.aspect())
    }

    pub fn likeness(&self, mode: Mode, grid: Grid) -> Likeness {
        let Mode::Tiles(mode) = mode else {
            // In hundredths, so that a smaller copy of a picture is cut alike.
            return Likeness::of_shape((self.aspect() * 100.0 + 0.5) as u16 * 10);
        };
        let picture = self.picture.as_ref().filter(|picture| !picture.id().is_numbers());
        picture.map(|picture| picture.likeness(mode, grid)).unwrap_or_default()
    }

    pub(super) fn open_file(&mut self) {
        self.load(Request::File(self.awaits_poster().then(|| self.setup.address.clone())), Purpose::Own);
        // A photo chosen while a puzzle is being made for someone is for that puzzle.
        if let (Some(loading), Some(Dialog::MakeForSomeone)) = (&mut self.loading, self.dialog) {
            loading.follow_up = Some(Command::Show(self.dialog));
        }
    }

    pub(super) fn crop(&mut self, request: Request) {
        self.dialog = None;
        self.load(request, Purpose::Own);
    }

    /// A picture of numbers is drawn for its grid. A jigsaw's grid follows the picture, so there it cannot.
    pub(super) fn keep_numbers_in_step(&mut self) {
        let ((mode, grid), chosen) = (self.chosen_shape(), self.setup.choice.picture);
        if self.previews_the_choice() && mode != Mode::Jigsaw && chosen.for_grid(grid) != chosen {
            self.setup.choice.picture = chosen.for_grid(grid);
            self.show_chosen_picture();
        }
    }

    pub(super) fn show_chosen_picture(&mut self) {
        self.load_picture(self.setup.choice.picture, Purpose::Chosen);
    }

    pub(super) fn load_picture(&mut self, id: PictureId, purpose: Purpose) {
        let sketch_will_do = matches!(purpose, Purpose::Chosen) && self.suits_a_sketch();
        if let Some(picture) =
            self.picture.clone().filter(|shown| shown.id() == id && (sketch_will_do || !shown.is_sketch()))
        {
            self.drop_loading();
            return self.arrived(Arrival { picture, poster: None }, purpose);
        }
        // A sketch gets the page's first picture up sooner, and with less code.
        match id {
            PictureId::BuiltIn(picture) if sketch_will_do && self.picture.is_none() && picture.has_file() => {
                self.load(Request::Sketch(picture), purpose)
            }
            _ => self.load(Request::Picture(id), purpose),
        }
    }

    pub(super) fn load(&mut self, request: Request, purpose: Purpose) {
        let (ticket, slow_at) = (self.turn.ticket(), self.turn.after(PATIENCE_MILLIS));
        self.loading = Some(Loading { ticket, purpose, slow_at, follow_up: None, glimpse: None });
        self.turn.effects.push(Effect::Load(ticket, request));
    }

    /// If the start screen's picture is not ready, this fetches it and obeys `then` once it is.
    pub(super) fn is_picture_ready(&mut self, needs_pixels: bool, then: Command) -> bool {
        let is_enough = |shown: &Shown| !shown.is_sketch() || (!needs_pixels && self.suits_a_sketch());
        if self.table.is_some() {
            return false;
        }
        if self.loading.is_none() {
            if self.picture.as_ref().is_some_and(is_enough) {
                return true;
            }
            if self.shows_a_sketch() { self.replace_sketch() } else { self.show_link_picture() }
        }
        if let Some(loading) = &mut self.loading {
            loading.follow_up = Some(then);
        }
        false
    }

    pub(super) fn suits_a_sketch(&self) -> bool {
        self.setup.choice.grid().size() <= SKETCH_TILES && self.setup.choice.mode != Mode::Jigsaw
    }

    pub(super) fn shows_a_sketch(&self) -> bool {
        self.picture
            .as_ref()
            .is_some_and(|shown| shown.is_sketch() && shown.id() == self.setup.choice.picture)
    }

    pub(super) fn replace_sketch(&mut self) {
        self.load(Request::Picture(self.setup.choice.picture), Purpose::Chosen);
    }

    /// The choice goes back to the picture on show.
    pub(super) fn stop_loading(&mut self) {
        self.drop_loading();
        if let Some(shown) =
            self.picture_id().filter(|_| self.table.is_none() && self.setup.invitation().is_none())
        {
            self.setup.choice.picture = shown;
        }
    }

    pub(super) fn drop_loading(&mut self) {
        if self.loading.take().is_some() {
            self.turn.effects.push(Effect::StopLoading);
        }
    }

    pub(super) fn loaded(&mut self, ticket: RequestId, result: Result<Arrival, String>) {
        let Some(Loading { purpose, follow_up, .. }) =
            self.loading.take_if(|loading| loading.ticket == ticket)
        else {
            return;
        };
        match result {
            Ok(arrival) => {
                let was_poster = arrival.poster.is_some();
                self.arrived(arrival, purpose);
                // A poster has brought a puzzle of its own, which comes first.
                follow_up.into_iter().filter(|_| !was_poster).for_each(|command| self.obey(command));
            }
            Err(message) => self.failed(message, &purpose),
        }
    }

    /// Nothing stored changes: a failure is no proof that a picture is gone.
    fn failed(&mut self, message: String, purpose: &Purpose) {
        let retry = match *purpose {
            Purpose::Return { ref session, resume } => Some(Command::Continue { id: session.id, resume }),
            _ => None,
        };
        // The start screen's own picture may fail for the same cause as the game's just did.
        if !matches!(purpose, Purpose::Chosen) || self.turn.notices.alert.is_none() {
            self.turn.notices.fail(message, retry);
        }
        if matches!(purpose, Purpose::Invitation) {
            self.forget_link();
        }
        self.stop_loading();
        if self.picture.is_none() && self.setup.invitation().is_none() {
            // The start screen needs some picture, and the first in the gallery is the surest.
            let was_chosen = matches!(purpose, Purpose::Chosen);
            if was_chosen && std::mem::take(&mut self.setup.choice.picture) == PictureId::default() {
                return;
            }
            self.show_chosen_picture();
        }
    }

    fn arrived(&mut self, Arrival { picture, poster }: Arrival, purpose: Purpose) {
        let id = picture.id();
        let poster = poster.and_then(|address| Some((Link::parse(&address).ok()??, address)));
        match (purpose, poster) {
            (Purpose::Chosen, _) if id != self.setup.choice.picture => {
                self.turn.tell(Word::PictureGone.text().into());
                self.setup.choice.picture = id;
                self.remember_choice();
            }
            // The poster's picture is no longer kept, and a stand-in will not do.
            (Purpose::Invitation, _) if self.awaits_poster() && matches!(id, PictureId::BuiltIn(_)) => return,
            (Purpose::Chosen | Purpose::Invitation, _) => {}
            (Purpose::Own, None) => {
                self.choose_picture(id);
                self.remember_choice();
                // A crop has taken the place of another picture.
                self.turn.effects.push(Effect::Pictures(PictureTask::Sweep));
            }
            (Purpose::Own, Some((link, address))) => match self.unfinished_game_of(&link) {
                Some(id) => return self.return_to(id, true),
                None => self.set_link(link, address),
            },
            (Purpose::SetPuzzle(origin, puzzle), _) => {
                self.clear_board_for(picture);
                return self.begin(puzzle, origin, None, Stage::Holding);
            }
            (Purpose::Next(like), _) => {
                self.clear_board_for(picture);
                self.setup.choice.picture = id;
                if self.settings().child {
                    return self.begin_for_child(self.childs_grid(like.grid().size()));
                }
                let cut = Grid::about(like.grid().size() as u32, self.aspect());
                let next = Puzzle::seeded(
                    like.mode(),
                    if like.mode() == Mode::Jigsaw { cut } else { like.grid() },
                    0,
                );
                return self.begin_like(
                    &next.with_limit(like.limit()).with_turns(like.is_turned()),
                    None,
                    Stage::Holding,
                );
            }
            (Purpose::Watch(game), _) => return self.begin_watching(game, picture),
            (Purpose::Return { session, resume }, _) => {
                self.clear_board_for(picture);
                return self.reopen(*session, resume);
            }
        }
        self.picture = Some(picture);
    }

    fn clear_board_for(&mut self, picture: Shown) {
        self.forget_link();
        self.picture = Some(picture);
    }
}
