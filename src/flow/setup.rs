//! The start screen's choices: picture, mode, grid and countdown, by hand or from a link.

use tessera_art::{Drawn, Style};
use tessera_game::{Grid, Mode, Puzzle};

use super::context::Context;
use super::picture::BoardPicture;
use super::{Effect, Pick, Problem, Setting};
use crate::picture::PictureId;
use crate::share::{Link, Source};
use crate::store::{Choice, Session};

/// On the side of a jigsaw's piece.
const LEAST_PIECE_PIXELS: u64 = 24;

pub struct Setup {
    /// A link can set it without changing the settings.
    pub choice: Choice,
    /// The link being previewed.
    pub link: Option<Link>,
    /// A link stays in the address bar, to be copied or corrected, until the player moves on.
    pub address: String,
    /// The game that the link starts, if it has come from a relay. It is saved already, in case that goes.
    pub gift: Option<Box<Session>>,
    draft_seed: u32,
}

impl Setup {
    pub(super) fn new(mut choice: Choice, is_screen_wide: bool, seed: u64) -> Self {
        // A date's picture is not the next visit's, whose games would all be that date's.
        if choice.picture.drawn().and_then(Drawn::day).is_some() {
            choice.picture = Choice::default().picture;
        }
        // The first picture comes in two shapes.
        if is_screen_wide && choice.picture == Drawn::FIRST[0].into() {
            choice.picture = Drawn::FIRST[1].into();
        }
        Self { choice, link: None, address: String::new(), gift: None, draft_seed: seed as u32 }
    }

    /// The link, if a friend has put more in it than the controls could.
    pub fn invitation(&self) -> Option<&Link> {
        self.link.as_ref().filter(|link| link.is_invitation())
    }

    /// A jigsaw's grid follows its picture, unless a link has fixed it.
    pub fn grid(&self, picture: &BoardPicture) -> Grid {
        self.link.as_ref().map_or(self.choice.grid_for(picture.aspect()), |link| link.grid)
    }

    /// A link brings its own countdown, or none.
    pub fn limit(&self, picture: &BoardPicture) -> Option<u32> {
        match &self.link {
            Some(link) => link.limit,
            None => self.choice.countdown.seconds(self.choice.mode, self.grid(picture)),
        }
    }

    /// The same each time, until something else is chosen.
    pub fn puzzle(&self, picture: &BoardPicture) -> Puzzle {
        self.link.as_ref().and_then(Link::puzzle).unwrap_or_else(|| {
            let (mode, grid) = (self.choice.mode, self.grid(picture));
            let puzzle = picture.likeness(mode, grid).fresh_puzzle(mode, grid, self.draft_seed);
            puzzle.with_limit(self.limit(picture)).with_turns(self.choice.turned).with_cut(self.choice.cut)
        })
    }

    /// The deal that a friend may have been sent is the one that is played, and only once.
    pub(super) fn take_puzzle(&mut self, picture: &BoardPicture, cx: &mut Context) -> Puzzle {
        let puzzle = self.puzzle(picture);
        self.draft_seed = cx.random() as u32;
        puzzle
    }

    pub(super) fn is_surprise(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.challenge.surprise)
    }

    /// That an own photo has the pixels for. A friend's is played however small it has arrived.
    pub fn most_pieces(&self, picture: &BoardPicture) -> Option<u64> {
        let is_ours = self.invitation().is_none() && matches!(picture.id(), Some(PictureId::Own(_)));
        let shown = picture.shown.as_ref().filter(|_| is_ours && self.choice.mode == Mode::Jigsaw)?;
        Some(shown.pixels() / LEAST_PIECE_PIXELS.pow(2))
    }

    pub fn check_size(&self, picture: &BoardPicture) -> Result<(), Problem> {
        let pieces = self.grid(picture).size();
        match self.most_pieces(picture) {
            // The grid for the very most that is offered may have a few more, to make a round count.
            Some(most)
                if pieces as u64 > most && Grid::about(most as u32, picture.aspect()).size() < pieces =>
            {
                Err(Problem::TooFewPixels { pieces, most })
            }
            _ => Ok(()),
        }
    }

    /// Returns whether the mode or grid has changed, and so a link's deal no longer fits.
    pub(super) fn pick(&mut self, pick: Pick, cx: &mut Context) -> bool {
        let shape_of = |choice: Choice| (choice.mode, choice.grid(), choice.turned, choice.cut);
        let before = shape_of(self.choice);
        match pick {
            Pick::Picture(id) => {
                self.address.clear();
                if std::mem::replace(&mut self.choice.picture, id) != id {
                    self.draft_seed = cx.random() as u32;
                }
            }
            Pick::Mode(mode) => self.choice.mode = mode,
            Pick::Difficulty(difficulty) => self.choice.difficulty = difficulty,
            Pick::CustomGrid(grid) => self.choice.custom = grid,
            Pick::Pieces(count) => self.choice.pieces = count,
            Pick::Turned(turned) => self.choice.turned = turned,
            Pick::Cut(cut) => self.choice.cut = cut,
            Pick::Countdown(countdown) => {
                self.choice.countdown = countdown;
                if let Some(link) = &mut self.link {
                    link.limit = countdown.seconds(link.mode, link.grid);
                }
            }
        }
        self.remember(cx);
        shape_of(self.choice) != before
    }

    pub(super) fn remember(&self, cx: &mut Context) {
        cx.effects.push(Effect::ChangeSetting(Setting::Choice(self.choice)));
    }

    /// In another style than the last, unless one is given.
    pub(super) fn new_drawing(&self, style: Option<Style>, aspect: f64, chance: u64) -> Drawn {
        let styles = Style::all_for(self.choice.mode);
        let last = self.choice.picture.drawn().map_or(0, |last| last.style as usize);
        let another = (last + 1 + (chance >> 32) as usize % (styles.len() - 1)) % styles.len();
        Drawn::by_chance(style.unwrap_or(styles[another]), chance as u32, aspect)
    }

    /// A picture of numbers is drawn for its grid. Returns whether that has made it another picture.
    pub(super) fn fit_numbers_to_grid(&mut self, picture: &BoardPicture) -> bool {
        // A jigsaw's grid follows the picture, so there the picture cannot follow the grid.
        if self.invitation().is_some() || self.choice.mode == Mode::Jigsaw {
            return false;
        }
        let fitted = self.choice.picture.for_grid(self.grid(picture));
        std::mem::replace(&mut self.choice.picture, fitted) != fitted
    }

    pub(super) fn set_link(&mut self, link: Link, address: String) {
        self.choice.set_shape(link.mode, link.grid);
        self.choice.turned = link.is_turned;
        self.choice.cut = link.cut;
        if let Source::BuiltIn(picture) = link.picture
            && !link.is_invitation()
        {
            self.choice.picture = PictureId::BuiltIn(picture);
        }
        self.link = Some(link);
        self.gift = None;
        self.address = address;
    }

    pub(super) fn take_link(&mut self) -> Option<Link> {
        self.address.clear();
        self.gift = None;
        self.link.take()
    }
}
