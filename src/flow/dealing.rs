//! The ways to a new game, what each carries over from the last, and what becomes of that one.

use super::loading::Purpose;
use super::{Command, Effect, Flow, Play, Stage};
use crate::picture::{BuiltIn, ContentHash, PictureId};
use crate::share::Link;
use crate::store::{GameId, PictureTask, Session, StorageRequest, Summary};
use crate::words::{self, Word};
use tessera_art::{Drawn, Style};
use tessera_game::{Challenge, Difficulty, Game, Level, Mode, Origin, Puzzle};

/// On a side.
const LEAST_PIECE_PIXELS: u64 = 24;

impl Flow {
    pub(super) fn start(&mut self) {
        if !self.is_picture_ready(false, Command::Start) {
            return;
        }
        let ((mode, grid), limit, today) = (self.shape(), self.chosen_limit(), self.turn.now.day());
        if let Some(most) = self.most_pieces().filter(|&most| grid.size() as u64 > most) {
            return self.turn.notices.fail(Word::TooFewPixels.with(&[&grid.size(), &most]), None);
        }
        let challenge = self.setup.invitation().map(|link| link.challenge.clone());
        let (link, sender) = (self.setup.link.take(), std::mem::take(&mut self.setup.sender));
        let run = std::mem::take(&mut self.setup.run);
        self.setup.address.clear();
        match link.as_ref().and_then(Link::puzzle) {
            Some(puzzle) => {
                // A friend with the first release has sent it on a picture of the gallery.
                let is_daily = puzzle.clone().with_limit(None) == today.puzzle();
                self.begin(
                    puzzle,
                    if is_daily { Origin::Daily(today) } else { Origin::Given },
                    challenge,
                    Stage::Dealing,
                );
            }
            None => self.begin_like(
                &Puzzle::seeded(mode, grid, 0).with_limit(limit).with_turns(self.setup.choice.turned),
                challenge,
                Stage::Dealing,
            ),
        }
        self.note_source(link.as_ref().map(Link::fingerprint), sender, run);
    }

    /// That an own photo has the pixels for. A friend's is played however small it has arrived.
    fn most_pieces(&self) -> Option<u64> {
        let is_ours = self.setup.invitation().is_none() && matches!(self.picture_id()?, PictureId::Own(_));
        let picture = self.picture.as_ref().filter(|_| is_ours && self.setup.choice.mode == Mode::Jigsaw)?;
        Some(picture.pixels() / LEAST_PIECE_PIXELS.pow(2))
    }

    fn note_source(&mut self, link: Option<ContentHash>, sender: String, run: String) {
        if let Some(Play { session, .. }) = &mut self.table {
            (session.link, session.sender, session.run) = (link, sender, run);
        }
    }

    /// The same deal again. It is still a first attempt if nothing was done with it.
    pub(super) fn restart(&mut self) {
        let Some(old) = self.session().cloned() else { return };
        let is_spent = old.origin == Origin::Random && (old.game.has_begun() || old.game.assistance.any());
        let challenge =
            old.challenge.clone().map(|challenge| Challenge { surprise: old.is_secret(), ..challenge });
        let origin = match old.origin {
            // Only a game that was left unfinished on its date still counts for it.
            Origin::Daily(day) if old.outcome.is_some() => self.origin_of_day(day).unwrap_or(Origin::Given),
            _ if is_spent => Origin::Given,
            origin => origin,
        };
        self.hand_over_challenge();
        self.begin(old.game.dealt(), origin, challenge, Stage::Dealing);
        self.note_source(old.link, old.sender, old.run);
    }

    /// The same picture and settings with a new deal. A message or surprise not yet earned still waits.
    pub(super) fn shuffle(&mut self, stage: Stage) {
        let Some(old) = self.session().cloned() else { return };
        let waiting = old.challenge.filter(|_| old.outcome.is_none());
        self.hand_over_challenge();
        self.begin_like(
            &old.game.dealt(),
            waiting.map(|challenge| Challenge { to_beat: None, ..challenge }),
            stage,
        );
        self.note_source(None, old.sender, String::new());
        let back = match old.origin {
            Origin::Level(level) => Command::PlayLevel(level),
            Origin::Daily(_) if self.session().is_some_and(|new| new.origin != old.origin) => {
                Command::Continue { id: old.id, resume: true }
            }
            _ => return,
        };
        let name = words::game_name(Some(old.origin), old.game.puzzle().mode(), old.game.puzzle().grid());
        self.turn.offer_undo(Word::LeftSetPuzzle.with(&[&name]), back);
    }

    pub(super) fn again(&mut self) {
        self.shuffle(Stage::InPlay);
        self.table.iter_mut().for_each(|table| table.is_quick = true);
    }

    /// The new game carries on what a friend sent, so the old one is kept only if it was played.
    fn hand_over_challenge(&mut self) {
        if let Some(table) = self.table.as_mut().filter(|table| !table.session.game.has_begun()) {
            table.session.challenge = None;
        }
    }

    /// A level, a daily puzzle and a friend's puzzle each have one deal.
    pub fn replays_the_deal(&self) -> bool {
        self.session().is_some_and(|session| {
            session.challenge.is_some()
                || matches!(session.origin, Origin::Level(_) | Origin::Daily(_) | Origin::PastDaily(_))
        })
    }

    pub(super) fn replay(&mut self) {
        if self.replays_the_deal() { self.restart() } else { self.shuffle(Stage::Dealing) }
    }

    /// The next level, or the next picture with the same settings.
    pub(super) fn next(&mut self) {
        let Some(session) = self.session() else { return };
        if let Origin::Level(level) = session.origin
            && let Some(next) = level.above()
        {
            return self.play_level(next);
        }
        self.load_picture(self.next_picture(), Purpose::Next(session.game.dealt()));
    }

    /// The player's own go round among themselves, as long as there is another. A drawn one leads to a new one.
    pub fn next_picture(&self) -> PictureId {
        let current = self.picture_id().unwrap_or_default();
        if let Some((drawn, session)) =
            current.drawn().zip(self.session().filter(|session| !session.is_childs()))
        {
            let style = Style::ALL[(drawn.style as usize + 1) % Style::ALL.len()];
            return Drawn::by_chance(style, session.attempt.0 as u32, self.aspect()).into();
        }
        if current.is_numbers() && !self.settings().child {
            return current;
        }
        let mut pictures: Vec<_> = self.my_pictures().map(|card| PictureId::Own(card.id)).collect();
        let wants_own = self.settings().child || matches!(current, PictureId::Own(_));
        if !wants_own || pictures.iter().all(|&id| id == current) {
            pictures = BuiltIn::all().map(PictureId::BuiltIn).collect();
        }
        let after_this = pictures.iter().position(|&id| id == current).map_or(0, |at| at + 1);
        pictures[after_this % pictures.len()]
    }

    pub(super) fn try_mode(&mut self, mode: Mode) {
        if let Some(grid) = Difficulty::Easy.grid(mode).filter(|_| self.table.is_some()) {
            self.setup.choice.set_shape(mode, grid);
            self.remember_choice();
            self.begin_like(&Puzzle::seeded(mode, grid, 0), None, Stage::Dealing);
        }
    }

    pub(super) fn play_level(&mut self, level: Level) {
        self.play_set_puzzle(Origin::Level(level), level.puzzle(), BuiltIn::of_level(level));
    }

    pub(super) fn play_set_puzzle(&mut self, origin: Origin, puzzle: Puzzle, picture: BuiltIn) {
        let is_begun = |game: &&Summary| {
            game.mode == puzzle.mode()
                && (game.origin == origin || origin.day().is_some_and(|day| game.origin.day() == Some(day)))
        };
        let unfinished = self.unfinished_games().find(is_begun).map(|game| game.id);
        if let Some(id) = unfinished {
            return self.return_to(id, true);
        }
        let limit = self.turn.settings.choice.countdown.seconds(puzzle.mode(), puzzle.grid());
        self.load_picture(PictureId::BuiltIn(picture), Purpose::SetPuzzle(origin, puzzle.with_limit(limit)));
    }

    /// Begins a random deal with the mode, grid and countdown of another.
    pub(super) fn begin_like(&mut self, like: &Puzzle, challenge: Option<Challenge>, stage: Stage) {
        let (mode, grid, seed) = (like.mode(), like.grid(), self.turn.random() as u32);
        let likeness = self.likeness(mode, grid);
        let game = Game::new(
            likeness.fresh_puzzle(mode, grid, seed).with_limit(like.limit()).with_turns(like.is_turned()),
            likeness,
        );
        self.begin_game(game, Origin::Random, challenge, stage);
    }

    pub(super) fn begin(
        &mut self,
        puzzle: Puzzle,
        origin: Origin,
        challenge: Option<Challenge>,
        stage: Stage,
    ) {
        let likeness = self.likeness(puzzle.mode(), puzzle.grid());
        self.begin_game(Game::new(puzzle, likeness), origin, challenge, stage);
    }

    fn begin_game(&mut self, game: Game, origin: Origin, challenge: Option<Challenge>, stage: Stage) {
        let (mode, by_numbers) = (game.mode(), game.likeness().is_by_numbers());
        let (id, picture) = (GameId(self.turn.random()), self.picture_id().unwrap_or_default());
        let is_free = matches!(origin, Origin::Random | Origin::Given);
        let origin = self.origin_of_picture(picture).filter(|_| is_free).unwrap_or(origin);
        let session = Session { challenge, ..Session::new(id, game, picture, origin, self.turn.now.wall) };
        let replaced = self.clear_table();
        let mut table = Play::new(session, stage, &mut self.turn);
        table.has_changed = true;
        table.shows_tip = origin != Origin::Child && !self.turn.settings.tips_seen.contains(&mode);
        if table.shows_tip {
            self.turn.effects.push(Effect::TipSeen(mode));
        }
        self.set_table(table);
        if by_numbers {
            self.turn.tell(Word::ByNumbers.text().into());
        } else if let Some(id) = replaced {
            self.turn.offer_undo(Word::GameReplaced.text().into(), Command::Continue { id, resume: true });
        }
    }

    pub(super) fn set_table(&mut self, table: Play) {
        self.drop_loading();
        (self.table, self.dialog, self.turn.notices.alert) = (Some(table), None, None);
        self.turn.effects.push(Effect::Pictures(PictureTask::Sweep));
    }

    /// Returns the game's id if it is kept.
    pub(super) fn clear_table(&mut self) -> Option<GameId> {
        let session = self.table.take()?.close(&mut self.turn);
        let kept = session.is_under_way().then_some(session.id);
        self.turn.notices.drop_passing();
        self.turn.store(StorageRequest::PutAway(session.into()));
        kept
    }

    pub(super) fn put_game_away(&mut self) {
        if self.table.is_some() {
            self.picture = self.picture.take().filter(|_| !self.is_secret());
            self.clear_table();
            self.turn.effects.extend([Effect::DropSolver, Effect::Pictures(PictureTask::Sweep)]);
        }
    }
}
