//! Saved games. Each has its own key, so that tabs do not write over each other.
//!
//! The journal is cut into pages. A full page is written once and never again; a save rewrites only
//! the small head with the rest. The 5,000th move therefore costs what the first did.

use serde::{Deserialize, Serialize};

use super::{Document, Outcome, Session, Shelf, Trouble};
use crate::game::{
    Action, Assistance, Challenge, Deal, Game, Grid, Likeness, Millis, Mode, Origin, Par, Phase, Puzzle,
};
use crate::picture::{Fingerprint, PictureId};

const PAGE_ACTIONS: usize = 128;
/// Past these limits, the games with the least play in them go.
const KEPT_FOR_BEING_RECENT: usize = 4;
const KEPT_IN_ALL: usize = 12;
/// A century: no sum of times can overflow.
const LONGEST_GAME: Millis = 100 * 365 * 24 * 3_600_000;

/// The head of a saved game, which is enough to list it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: Fingerprint,
    pub picture: PictureId,
    pub origin: Origin,
    pub challenge: Option<Challenge>,
    pub mode: Mode,
    pub grid: Grid,
    pub deal: Deal,
    pub limit: Option<u32>,
    pub link: Option<Fingerprint>,
    pub played_at: u64,
    pub on_screen: bool,
    won: bool,
    pub moves: u32,
    pub elapsed: Millis,
    likeness: Likeness,
    assistance: Assistance,
    par: Option<Par>,
    outcome: Option<Outcome>,
    attempt: Fingerprint,
    pages: u32,
    /// The journal after the last full page.
    journal: String,
}

impl Document for Summary {
    const VERSION: u32 = 1;
}

impl Summary {
    fn of(session: &Session, now: Millis) -> Self {
        let Session {
            id,
            attempt,
            origin,
            ref challenge,
            outcome,
            ref game,
            picture,
            par,
            link,
            played_at,
            on_screen,
        } = *session;
        let (puzzle, pages) = (game.puzzle(), game.journal().len() / PAGE_ACTIONS);
        Self {
            id,
            picture,
            mode: puzzle.mode(),
            grid: puzzle.grid(),
            deal: puzzle.deal().clone(),
            limit: puzzle.limit(),
            link,
            played_at,
            on_screen,
            won: game.phase() == Phase::Won,
            moves: game.moves(),
            elapsed: game.elapsed(now),
            likeness: game.likeness().clone(),
            assistance: game.assistance,
            attempt,
            origin,
            outcome,
            challenge: challenge.clone(),
            par,
            pages: pages as u32,
            journal: write_journal(&game.journal()[pages * PAGE_ACTIONS..]),
        }
    }

    fn into_session(self, shelf: &Shelf) -> Option<Session> {
        let mut journal = Vec::new();
        for page in 0..self.pages {
            journal.extend(
                read_journal(&shelf.get(&page_key(self.id, page))?)
                    .filter(|page| page.len() == PAGE_ACTIONS)?,
            );
        }
        journal.extend(read_journal(&self.journal).filter(|rest| rest.len() < PAGE_ACTIONS)?);
        let puzzle = Puzzle::new(self.mode, self.grid, self.deal).ok()?.with_limit(self.limit);
        let mut game = Game::restore(puzzle, self.likeness, &journal, self.elapsed)?;
        game.assistance = self.assistance;
        let agrees = game.moves() == self.moves
            && (game.phase() == Phase::Won) == self.won
            && (self.won || self.outcome.is_none());
        let Self {
            id, attempt, picture, origin, challenge, par, outcome, link, played_at, on_screen, ..
        } = self;
        let session = Session {
            id,
            attempt,
            game,
            picture,
            origin,
            challenge,
            par,
            outcome,
            link,
            played_at,
            on_screen,
        };
        (agrees && self.elapsed < LONGEST_GAME).then_some(session)
    }

    /// Whether it is won and on record.
    pub fn is_settled(&self) -> bool {
        self.outcome.is_some()
    }

    /// Whether the player might want it back: it has play in it, or came from a friend.
    pub fn is_under_way(&self) -> bool {
        self.outcome.is_none() && (self.pages > 0 || !self.journal.is_empty() || self.challenge.is_some())
    }
}

fn key(id: Fingerprint) -> String {
    format!("game.{id}")
}

fn page_key(id: Fingerprint, page: u32) -> String {
    format!("game.{id}.{page}")
}

fn write_journal(actions: &[Action]) -> String {
    actions.iter().map(Action::to_string).collect::<Vec<_>>().join(" ")
}

fn read_journal(text: &str) -> Option<Vec<Action>> {
    text.split_terminator(' ').map(Action::parse).collect()
}

impl Shelf {
    /// The latest first.
    pub fn games(&self) -> Vec<Summary> {
        let mut games: Vec<Summary> = Vec::new();
        for key in self.keys() {
            let Some(id) = key.strip_prefix("game.").and_then(Fingerprint::parse) else { continue };
            if let Some(game) = self.summary(id) {
                games.insert(games.partition_point(|other| other.played_at > game.played_at), game);
            }
        }
        games
    }

    fn summary(&self, id: Fingerprint) -> Option<Summary> {
        self.read(&key(id)).map(|summary| Summary { id, ..summary })
    }

    /// Sets the save aside if it is not a game that the rules allow.
    pub fn open_game(&self, id: Fingerprint) -> Option<(Session, Saver)> {
        let summary = self.summary(id)?;
        let saver = Saver { saved: Some((summary.to_text(), summary.clone())) };
        let session = summary.into_session(self);
        if session.is_none() {
            self.set_aside(&key(id), Trouble::Damaged);
        }
        Some((session?, saver))
    }

    pub fn discard_game(&self, id: Fingerprint) {
        self.remove(&key(id));
    }

    /// Keeps storage bounded, and clears pages whose head is gone.
    pub fn prune_games(&self) {
        let mut older: Vec<_> = self.games().into_iter().skip(KEPT_FOR_BEING_RECENT).collect();
        while older.len() > KEPT_IN_ALL - KEPT_FOR_BEING_RECENT {
            let worth = |&at: &usize| older[at].is_under_way().then_some(older[at].elapsed);
            let least = (0..older.len()).rev().min_by_key(worth).unwrap_or(0);
            self.discard_game(older.remove(least).id);
        }
        let keys = self.keys();
        for page in keys.iter().filter(|key| key.starts_with("game.")) {
            if page
                .rsplit_once('.')
                .is_some_and(|(head, _)| head != "game" && !keys.iter().any(|key| key == head))
            {
                self.remove(page);
            }
        }
    }
}

/// Saves one game, remembering what is stored already.
#[derive(Default)]
pub struct Saver {
    saved: Option<(String, Summary)>,
}

impl Saver {
    /// Whether another tab has played on from this game's save, or written something else there.
    pub fn is_overtaken(&self, shelf: &Shelf) -> bool {
        self.saved.as_ref().is_some_and(|(text, ours)| {
            let same_play = |theirs: Summary| (theirs.pages, &theirs.journal) == (ours.pages, &ours.journal);
            shelf
                .get(&key(ours.id))
                .is_some_and(|stored| stored != *text && !Summary::from_text(&stored).is_ok_and(same_play))
        })
    }

    /// If the save is overtaken, this game carries on under a `spare_id`, and both survive. Returns
    /// whether its earlier save had gone.
    pub fn save(&mut self, shelf: &Shelf, session: &mut Session, now: Millis, spare_id: Fingerprint) -> bool {
        if self.is_overtaken(shelf) {
            session.id = spare_id;
        }
        let summary = Summary::of(session, now);
        let head = key(session.id);
        let is_gone = self.saved.is_some() && shelf.get(&head).is_none();
        let pages_stored = self.saved.as_ref().filter(|_| !is_gone).map_or(0, |(_, saved)| saved.pages);
        for (page, actions) in
            (0..).zip(session.game.journal().chunks_exact(PAGE_ACTIONS)).skip(pages_stored as usize)
        {
            shelf.set(&page_key(session.id, page), write_journal(actions));
        }
        let text = summary.to_text();
        shelf.set(&head, text.clone());
        self.saved = Some((text, summary));
        is_gone
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::shelf::Backend;
    use super::super::shelf::tests::Disk;
    use super::*;
    use crate::game::{Board, Cell, Move};
    use crate::testing::{any_damage, grid, seeded, seeded_game};

    const ID: Fingerprint = Fingerprint(1);
    const SPARE: Fingerprint = Fingerprint(2);

    fn session(mode: Mode) -> Session {
        Session::new(ID, seeded_game(mode, grid(20, 20), 1), PictureId::default(), Origin::Random, 0)
    }

    fn play(shelf: &Shelf, saver: &mut Saver, session: &mut Session, swaps: std::ops::Range<u16>) {
        for swap in swaps {
            assert!(session.game.perform(Action::Move(Move::Swap(Cell(399), Cell(100 + swap % 299))), 0));
            saver.save(shelf, session, 0, SPARE);
        }
    }

    fn reopened(disk: &Disk, id: Fingerprint) -> Game {
        disk.open_tab().open_game(id).unwrap().0.game
    }

    #[test]
    fn a_game_comes_back_with_its_history_and_time() {
        let (disk, mut saver, mut session) = (Disk::default(), Saver::default(), session(Mode::Swap));
        let shelf = disk.open_tab();
        play(&shelf, &mut saver, &mut session, 0..300);
        session.game.perform(Action::Undo, 0);
        session.game.assistance.hints = 2;
        session.game.pause(4321);
        saver.save(&shelf, &mut session, 9999, SPARE);
        assert_eq!(disk.open_tab().open_game(ID).unwrap().0, session);
    }

    #[test]
    fn late_moves_write_no_more_than_early_ones() {
        let (disk, mut saver, mut session) = (Disk::default(), Saver::default(), session(Mode::Swap));
        let shelf = disk.open_tab();
        play(&shelf, &mut saver, &mut session, 0..128);
        let early = disk.bytes_written.get();
        play(&shelf, &mut saver, &mut session, 128..4992);
        disk.bytes_written.set(0);
        play(&shelf, &mut saver, &mut session, 4992..5120);
        assert!(disk.bytes_written.get() < early + early / 20);
    }

    #[test]
    fn a_page_that_does_not_fit_leaves_the_last_whole_save() {
        let (disk, mut saver, mut session) = (Disk::default(), Saver::default(), session(Mode::Swap));
        let shelf = disk.open_tab();
        play(&shelf, &mut saver, &mut session, 0..127);
        disk.longest_item.set(Some(800));
        play(&shelf, &mut saver, &mut session, 127..130);
        assert_eq!(reopened(&disk, ID).moves(), 127);
        disk.longest_item.set(None);
        play(&shelf, &mut saver, &mut session, 130..131);
        assert_eq!(reopened(&disk, ID).moves(), 131);
    }

    #[test]
    fn two_tabs_that_play_on_from_one_save_both_keep_their_game() {
        let (disk, mut saver, mut first) = (Disk::default(), Saver::default(), session(Mode::Swap));
        let (one, two) = (disk.open_tab(), disk.open_tab());
        play(&one, &mut saver, &mut first, 0..200);
        let (mut second, mut second_saver) = two.open_game(ID).unwrap();
        second.game.resume(0);
        play(&two, &mut second_saver, &mut second, 7..9);
        play(&one, &mut saver, &mut first, 20..21);
        assert_eq!(reopened(&disk, ID).board(), second.game.board());
        assert_eq!(reopened(&disk, SPARE).board(), first.game.board());
    }

    #[test]
    fn a_wiped_save_is_written_again_in_full() {
        let (disk, mut saver, mut session) = (Disk::default(), Saver::default(), session(Mode::Swap));
        let shelf = disk.open_tab();
        play(&shelf, &mut saver, &mut session, 0..200);
        disk.items.borrow_mut().clear();
        play(&shelf, &mut saver, &mut session, 200..201);
        assert_eq!(reopened(&disk, ID).moves(), 201);
    }

    #[test]
    fn a_save_with_fourteen_and_fifteen_exchanged_is_set_aside() {
        let deal = Deal::Board((0..13).chain([14, 13, 15]).collect());
        let text = Summary { grid: grid(4, 4), deal, ..Summary::of(&session(Mode::Slide), 0) }.to_text();
        let disk = Disk::default();
        disk.open_tab().set(&key(ID), text.clone());
        assert!(disk.open_tab().open_game(ID).is_none());
        assert!(disk.holds(&text) && disk.open_tab().games().is_empty());
        assert_eq!(*disk.troubles.borrow(), [Trouble::Damaged]);
    }

    #[test]
    fn pruning_spares_a_long_game_however_old() {
        let disk = Disk::default();
        let shelf = disk.open_tab();
        disk.set("tessera.game.00000000000000ff.0", "1-2");
        for n in 0..40 {
            let mut session = Session { id: Fingerprint(n), played_at: n, ..session(Mode::Swap) };
            session.game.perform(Action::Move(Move::Swap(Cell(0), Cell(1))), 0);
            Saver::default().save(&shelf, &mut session, if n == 0 { 600_000 } else { 1000 }, SPARE);
            shelf.prune_games();
        }
        let kept: Vec<_> = shelf.games().iter().map(|game| game.id.0).collect();
        assert_eq!(kept, [39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 0]);
        assert_eq!(disk.keys().len(), KEPT_IN_ALL);
    }

    fn any_save() -> impl Strategy<Value = Vec<u8>> {
        let puzzle = Puzzle::new(Mode::Swap, grid(3, 2), Deal::Board(vec![5, 4, 3, 2, 1, 0])).unwrap();
        let mut game = Game::new(puzzle, Likeness::new(Mode::Swap, vec![0, 0, 2, 3, 4, 5], &[3]));
        for action in read_journal("0-1 2-5 u r 3-4 u").unwrap() {
            game.perform(action, 0);
        }
        let text = Summary::of(&Session { game, ..session(Mode::Swap) }, 5000).to_text();
        prop_oneof![1 => any::<Vec<u8>>(), 9 => any_damage(text.into_bytes())]
    }

    proptest! {
        #![proptest_config(seeded(5000))]

        #[test]
        fn any_save_gives_a_valid_game_or_is_kept(bytes in any_save()) {
            let (disk, text) = (Disk::default(), String::from_utf8_lossy(&bytes));
            disk.open_tab().set(&key(ID), text.to_string());
            if let Some((Session { game, .. }, _)) = disk.open_tab().open_game(ID) {
                let board = game.board();
                prop_assert!(Board::new(board.mode(), board.grid(), &board.numbers()).is_ok());
                prop_assert_eq!(game.likeness().looks_solved(board), game.phase() == Phase::Won);
            }
            prop_assert!(disk.holds(&text));
        }
    }
}
