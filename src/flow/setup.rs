//! The start screen's choices: picture, mode, grid and countdown, by hand or from a link.

use super::loading::Purpose;
use super::{Effect, Flow, Pick, Request};
use crate::picture::PictureId;
use crate::share::{Link, Source};
use crate::store::Choice;
use crate::words::{self, Word};
use tessera_art::{Drawn, Style};
use tessera_game::{Challenge, Day, Grid, Mode, Puzzle};

pub struct Setup {
    /// A link can set it without changing the settings.
    pub choice: Choice,
    /// The link being previewed.
    pub link: Option<Link>,
    /// Who has signed it, or nothing.
    pub sender: String,
    /// Its recorded game, or nothing.
    pub run: String,
    /// A link stays in the address bar, to be copied or corrected, until the player moves on.
    pub address: String,
    /// The message and surprise for a friend. They outlast their dialog, but not their picture.
    pub draft: Challenge,
    draft_seed: u32,
}

impl Setup {
    pub(super) fn new(mut choice: Choice, seed: u64) -> Self {
        // A date's picture is not the next visit's, whose games would all be that date's.
        if choice.picture.drawn().and_then(Drawn::day).is_some() {
            choice.picture = Choice::default().picture;
        }
        Self {
            choice,
            link: None,
            sender: String::new(),
            run: String::new(),
            address: String::new(),
            draft: Challenge::default(),
            draft_seed: seed as u32,
        }
    }

    /// The first picture comes in two shapes.
    pub fn suit_wide_screen(&mut self) {
        if self.choice.picture == Drawn::FIRST[0].into() {
            self.choice.picture = Drawn::FIRST[1].into();
        }
    }

    /// The link, if a friend has put more in it than the controls could.
    pub fn invitation(&self) -> Option<&Link> {
        self.link
            .as_ref()
            .filter(|link| link.is_invitation() || !self.sender.is_empty() || !self.run.is_empty())
    }
}

impl Flow {
    /// A jigsaw's grid follows its picture, unless a link has fixed it.
    pub(super) fn chosen_shape(&self) -> (Mode, Grid) {
        let Setup { choice, link, .. } = &self.setup;
        (choice.mode, link.as_ref().map_or(choice.grid_for(self.aspect()), |link| link.grid))
    }

    /// The start screen's. A link brings its own countdown, or none.
    pub fn chosen_limit(&self) -> Option<u32> {
        let (mode, grid) = self.chosen_shape();
        self.setup.link.as_ref().map_or(self.setup.choice.countdown.seconds(mode, grid), |link| link.limit)
    }

    pub fn awaits_poster(&self) -> bool {
        self.picture.is_none()
            && self.setup.link.as_ref().is_some_and(|link| matches!(link.picture, Source::Poster(_)))
    }

    /// The same each time, until something else is chosen.
    pub fn puzzle_for_a_friend(&self) -> Puzzle {
        let ((mode, grid), setup) = (self.shape(), &self.setup);
        setup.link.as_ref().and_then(Link::puzzle).unwrap_or_else(|| {
            self.likeness(mode, grid)
                .fresh_puzzle(mode, grid, setup.draft_seed)
                .with_limit(self.chosen_limit())
                .with_turns(setup.choice.turned)
        })
    }

    pub(super) fn choose(&mut self, pick: Pick) {
        let choice = &mut self.setup.choice;
        let shape_of = |choice: Choice| (choice.mode, choice.grid(), choice.turned);
        let shape = shape_of(*choice);
        match pick {
            Pick::Picture(id) => {
                self.choose_picture(id);
                self.show_chosen_picture();
            }
            Pick::Mode(mode) => choice.mode = mode,
            Pick::Difficulty(difficulty) => choice.difficulty = difficulty,
            Pick::CustomGrid(grid) => choice.custom = grid,
            Pick::Pieces(count) => choice.pieces = count,
            Pick::Turned(turned) => choice.turned = turned,
            Pick::Countdown(countdown) => {
                choice.countdown = countdown;
                self.setup
                    .link
                    .iter_mut()
                    .for_each(|link| link.limit = countdown.seconds(link.mode, link.grid));
            }
        }
        // A link's deal belongs to its mode and grid.
        if shape_of(self.setup.choice) != shape {
            self.forget_link();
            if self.shows_a_sketch() && !self.suits_a_sketch() && !self.is_loading() {
                self.replace_sketch();
            }
        }
        self.remember_choice();
    }

    pub(super) fn draw(&mut self, style: Option<Style>, aspect: f64) {
        let (last, chance) =
            (self.setup.choice.picture.drawn().map_or(0, |last| last.style as usize), self.turn.random());
        let another = (last + 1 + (chance >> 32) as usize % (Style::ALL.len() - 1)) % Style::ALL.len();
        let drawn = Drawn::by_chance(style.unwrap_or(Style::ALL[another]), chance as u32, aspect);
        self.choose(Pick::Picture(drawn.into()));
    }

    /// Leaves any game, dialog and invitation for the start screen with this picture.
    pub(super) fn choose_picture(&mut self, id: PictureId) {
        self.leave_for_start_screen();
        self.dialog = None;
        self.setup.address.clear();
        if std::mem::replace(&mut self.setup.choice.picture, id) != id {
            (self.setup.draft, self.setup.draft_seed) = (Challenge::default(), self.turn.random() as u32);
        }
    }

    pub(super) fn remember_choice(&mut self) {
        self.turn.effects.push(Effect::Remember(self.setup.choice));
    }

    pub(super) fn new_puzzle(&mut self) {
        self.leave_for_start_screen();
        self.show_chosen_picture();
    }

    fn leave_for_start_screen(&mut self) {
        if self.setup.invitation().is_some() {
            self.forget_link();
        }
        self.put_game_away();
    }

    pub(super) fn forget_link(&mut self) {
        if self.table.is_none() && self.is_secret() {
            self.picture = None;
        }
        self.setup.address.clear();
        self.setup.sender.clear();
        self.setup.run.clear();
        self.setup.link = None;
    }

    pub(super) fn open_address(&mut self, fragment: String) {
        self.dialog = None;
        self.forget_link();
        let is_early = |day: &Day| self.origin_of_day(*day).is_none();
        let refusal = match Link::parse(&fragment) {
            Ok(None) => return self.new_puzzle(),
            Ok(Some(link)) => match (link.day().filter(is_early), self.unfinished_game_of(&link)) {
                (Some(day), _) => Word::LinkTooEarly.with(&[&day]),
                (None, Some(id)) => return self.return_to(id, false),
                (None, None) => {
                    self.set_link(link, fragment);
                    return self.show_link_picture();
                }
            },
            Err(error) => words::link_error(&error),
        };
        self.new_puzzle();
        self.setup.address = fragment;
        self.turn.notices.fail(refusal, None);
    }

    pub(super) fn set_link(&mut self, link: Link, address: String) {
        self.put_game_away();
        self.dialog = None;
        self.setup.choice.set_shape(link.mode, link.grid);
        self.setup.choice.turned = Link::is_turned(&address);
        self.setup.run = Link::run(&address);
        let picture = link.picture.clone();
        (self.setup.link, self.setup.sender, self.setup.address) =
            (Some(link), Link::sender(&address), address);
        match picture {
            Source::BuiltIn(picture) if self.setup.invitation().is_none() => {
                self.setup.choice.picture = PictureId::BuiltIn(picture)
            }
            _ => self.picture = None,
        }
    }

    /// The picture of the invitation, or else the chosen one.
    pub(super) fn show_link_picture(&mut self) {
        match self.setup.invitation().map(|link| link.picture.clone()) {
            Some(Source::BuiltIn(picture)) => {
                self.load_picture(PictureId::BuiltIn(picture), Purpose::Invitation)
            }
            Some(Source::Photo(file)) => self.load(Request::Photo(file), Purpose::Invitation),
            Some(Source::Poster(_)) => match Link::kept_picture(&self.setup.address) {
                Some(id) => self.load_picture(PictureId::Own(id), Purpose::Invitation),
                None => self.stop_loading(),
            },
            None => self.show_chosen_picture(),
        }
    }
}
