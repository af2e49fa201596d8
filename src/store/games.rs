//! Saved games. Each has its own key, so that tabs do not write over each other.
//!
//! A game that an earlier release saved is read where it lies, and gets a key of ours with its next
//! move. If that release plays on from it as well, there are two games.

use super::document::key;
use super::summary::PAGE_ACTIONS;
use super::{Document, Documents, GameId, Session, StorageProblem, Summary, journal, settings};
use crate::picture::ContentHash;
use tessera_game::{Assistance, Millis};

/// A game with nothing in it to lose may still be on another tab's screen.
const SPARE_GAMES: usize = 4;

fn head_key(id: GameId) -> String {
    key(Summary::VERSION, &format!("game.{id}"))
}

impl Documents {
    /// The latest first.
    pub fn games(&self) -> Vec<Summary> {
        let mut games: Vec<Summary> = Vec::new();
        for (_, game) in self.current_heads() {
            games.insert(games.partition_point(|other| other.played_at > game.played_at), game);
        }
        games
    }

    /// Sets the save aside if it is not a game that the rules allow.
    pub fn open_game(&self, id: GameId) -> Option<(Session, Saver)> {
        let (head, summary) = self.head(id)?;
        let session = summary.clone().into_session(&|page| self.get(&format!("{head}.{page}")));
        if session.is_none() {
            self.keep_unreadable(&head, StorageProblem::Damaged);
        }
        Some((session?, Saver { text: self.get(&head_key(id)), saved: Some(summary), was_held: false }))
    }

    pub fn discard_game(&self, id: GameId) {
        self.remove_game(id, self.head(id).and_then(|(_, game)| game.source));
    }

    /// Clears old games that have nothing in them to lose, and pages whose head is gone.
    pub fn prune_games(&self) {
        for game in self.games().iter().filter(|game| !game.is_kept()).skip(SPARE_GAMES) {
            self.remove_game(game.id, game.source);
        }
        let (keys, start) = (self.keys(), key(Summary::VERSION, "game."));
        for page in keys.iter().filter(|key| key.starts_with(&start)) {
            let head = page.rsplit_once('.').map(|(head, _)| head).filter(|head| head.starts_with(&start));
            if head.is_some_and(|head| !keys.iter().any(|key| key == head)) {
                self.remove(page);
            }
        }
    }

    /// Whether an unfinished game, a gift, or anything that cannot be read, names this picture.
    pub fn mentions(&self, picture: ContentHash) -> bool {
        let name = picture.to_string();
        self.everything().any(|(key, text)| {
            text.contains(&name)
                && !key.starts_with(super::won::WAITING)
                && (key.starts_with("aside.") || !key.contains(settings::NAME))
                && !Summary::from_text(&text).is_ok_and(|game| game.is_settled() && !game.is_kept())
        })
    }

    fn remove_game(&self, id: GameId, source: Option<GameId>) {
        self.remove(&head_key(id));
        for (head, game) in (1..Summary::VERSION).flat_map(|version| self.heads(version)) {
            if Some(game.mark()) == source {
                self.remove(&head);
            }
        }
    }

    fn head(&self, id: GameId) -> Option<(String, Summary)> {
        let ours = self.read(&head_key(id)).map(|game| (head_key(id), Summary { id, ..game }));
        ours.or_else(|| self.current_heads().into_iter().find(|(_, game)| game.id == id))
    }

    /// Ours, and those of earlier releases that none of ours carries on.
    fn current_heads(&self) -> Vec<(String, Summary)> {
        let mut heads = self.heads(Summary::VERSION);
        for (head, game) in (1..Summary::VERSION).rev().flat_map(|version| self.heads(version)) {
            let mark = game.mark();
            if heads.iter().all(|(_, later)| later.source != Some(mark)) {
                let id = if heads.iter().any(|(_, later)| later.id == game.id) { mark } else { game.id };
                heads.push((head, Summary { id, source: Some(mark), ..game }));
            }
        }
        heads
    }

    fn heads(&self, version: u32) -> Vec<(String, Summary)> {
        let read = |(head, id): (String, _)| self.read(&head).map(|game| (head, Summary { id, ..game }));
        self.keys_of(&key(version, "game.")).into_iter().filter_map(read).collect()
    }
}

/// Saves one game, remembering what is stored already.
#[derive(Default)]
pub struct Saver {
    saved: Option<Summary>,
    /// Of the head under our own key, once there is one.
    text: Option<String>,
    /// Whether the last save was refused, so that no other tab can have played on from it.
    was_held: bool,
}

impl Saver {
    /// Whether another tab has played on from this game's save, or written something else there.
    pub fn is_overtaken(&self, documents: &Documents) -> bool {
        self.rewritten(documents)
            .is_some_and(|theirs| !theirs.is_ok_and(|theirs| self.has_same_play(&theirs)))
    }

    /// If the save is overtaken, this game's next move carries it on under a `spare_id`, and both
    /// survive. Returns whether its earlier save had gone.
    pub fn save(
        &mut self,
        documents: &Documents,
        session: &mut Session,
        now: Millis,
        spare_id: GameId,
    ) -> bool {
        let had_gone = self.store(documents, session, now, spare_id);
        session.id = self.id().unwrap_or(session.id);
        had_gone
    }

    /// As [`Saver::save`], with the game's id left to [`Saver::id`].
    pub(crate) fn store(
        &mut self,
        documents: &Documents,
        session: &Session,
        now: Millis,
        spare_id: GameId,
    ) -> bool {
        let mut ours = Summary::of(session, now);
        ours.source = self.saved.as_ref().and_then(|saved| saved.source);
        match self.rewritten(documents) {
            None => {}
            Some(Ok(theirs)) if self.has_same_play(&theirs) => {
                ours.elapsed = ours.elapsed.max(theirs.elapsed);
                ours.assistance = ours.assistance.or(theirs.assistance);
            }
            // Theirs has all our moves and more.
            Some(Ok(_)) if self.has_same_play(&ours) && !self.was_held => return false,
            Some(_) => ours.id = spare_id,
        }
        let head = head_key(ours.id);
        let is_new = documents.get(&head).is_none();
        let pages_stored = self.saved.as_ref().filter(|_| !is_new).map_or(0, |saved| saved.pages);
        for page in pages_stored as usize..ours.pages as usize {
            let actions = page * PAGE_ACTIONS..(page + 1) * PAGE_ACTIONS;
            documents.set(&format!("{head}.{page}"), journal::write(&session.game, actions));
        }
        let text = ours.to_text();
        documents.set(&head, text.clone());
        (self.saved, self.was_held) = (Some(ours), documents.is_held(&head));
        self.text.replace(text).is_some() && is_new
    }

    pub(crate) fn id(&self) -> Option<GameId> {
        self.saved.as_ref().map(|saved| saved.id)
    }

    /// The time and help that another tab has given the game, if it has made no move.
    pub(crate) fn news(&self, documents: &Documents) -> Option<(Millis, Assistance)> {
        let theirs = self.rewritten(documents)?.ok().filter(|theirs| self.has_same_play(theirs))?;
        Some((theirs.elapsed, theirs.assistance))
    }

    /// Removes the save, unless it has become another tab's.
    pub(crate) fn discard(&self, documents: &Documents) {
        if let Some(saved) = self.saved.as_ref().filter(|_| !self.is_overtaken(documents)) {
            documents.remove_game(saved.id, saved.source);
        }
    }

    /// What another tab has put in place of our save.
    fn rewritten(&self, documents: &Documents) -> Option<Result<Summary, StorageProblem>> {
        let stored = documents.get(&head_key(self.id()?))?;
        (Some(&stored) != self.text.as_ref()).then(|| Summary::from_text(&stored))
    }

    fn has_same_play(&self, other: &Summary) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.has_same_play(other))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::picture::PictureId;
    use crate::store::Backend;
    use crate::testing::{Disk, any_damage, grid, seeded, seeded_game};
    use tessera_game::{Action, Board, Cell, Deal, Game, Likeness, Mode, Move, Origin, Phase, Puzzle};

    const ID: GameId = GameId(1);
    const SPARE: GameId = GameId(2);

    fn session(mode: Mode) -> Session {
        Session::new(ID, seeded_game(mode, grid(20, 20), 1), PictureId::default(), Origin::Random, 0)
    }

    fn play(documents: &Documents, saver: &mut Saver, session: &mut Session, swaps: std::ops::Range<u16>) {
        for swap in swaps {
            let now = u64::from(swap) * 10;
            assert!(session.game.perform(Action::Move(Move::Swap(Cell(399), Cell(100 + swap % 299))), now));
            saver.save(documents, session, now, SPARE);
        }
    }

    fn reopened(disk: &Disk, id: GameId) -> Game {
        disk.open_tab().open_game(id).unwrap().0.game
    }

    #[test]
    fn a_game_comes_back_with_its_history_and_time() {
        let (disk, mut saver, mut session) = (Disk::default(), Saver::default(), session(Mode::SWAP));
        let documents = disk.open_tab();
        play(&documents, &mut saver, &mut session, 0..300);
        session.game.perform(Action::Undo, 4000);
        session.game.assistance.hints = 2;
        session.game.pause(4321);
        saver.save(&documents, &mut session, 9999, SPARE);
        assert_eq!(disk.open_tab().open_game(ID).unwrap().0, session);
        assert_eq!(session.game.times()[299..], [Some(2990), Some(4000)]);
    }

    #[test]
    fn late_moves_write_no_more_than_early_ones() {
        let (disk, mut saver, mut session) = (Disk::default(), Saver::default(), session(Mode::SWAP));
        let documents = disk.open_tab();
        play(&documents, &mut saver, &mut session, 0..128);
        let early = disk.bytes_written.get();
        play(&documents, &mut saver, &mut session, 128..4992);
        disk.bytes_written.set(0);
        play(&documents, &mut saver, &mut session, 4992..5120);
        assert!(disk.bytes_written.get() < early + early / 20);
    }

    #[test]
    fn a_page_that_does_not_fit_leaves_the_last_whole_save() {
        let (disk, mut saver, mut session) = (Disk::default(), Saver::default(), session(Mode::SWAP));
        let documents = disk.open_tab();
        play(&documents, &mut saver, &mut session, 0..127);
        disk.longest_item.set(Some(1000));
        play(&documents, &mut saver, &mut session, 127..130);
        assert_eq!(reopened(&disk, ID).moves(), 127);
        disk.longest_item.set(None);
        play(&documents, &mut saver, &mut session, 130..131);
        assert_eq!(reopened(&disk, ID).moves(), 131);
    }

    #[test]
    fn a_save_that_waited_for_room_does_not_replace_another_tabs_later_one() {
        let (disk, mut saver, mut first) = (Disk::default(), Saver::default(), session(Mode::SWAP));
        let (one, two) = (disk.open_tab(), disk.open_tab());
        play(&one, &mut saver, &mut first, 0..2);
        disk.longest_item.set(Some(0));
        play(&one, &mut saver, &mut first, 2..5);
        disk.longest_item.set(None);
        let (mut second, mut second_saver) = two.open_game(ID).unwrap();
        second.game.resume(0);
        play(&two, &mut second_saver, &mut second, 20..27);
        one.retry();
        saver.save(&one, &mut first, 99, SPARE);
        assert_eq!((reopened(&disk, ID).moves(), reopened(&disk, SPARE).moves()), (9, 5));
    }

    #[test]
    fn two_tabs_that_play_on_from_one_save_both_keep_their_game() {
        let (disk, mut saver, mut first) = (Disk::default(), Saver::default(), session(Mode::SWAP));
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
        let (disk, mut saver, mut session) = (Disk::default(), Saver::default(), session(Mode::SWAP));
        let documents = disk.open_tab();
        play(&documents, &mut saver, &mut session, 0..200);
        disk.items.borrow_mut().clear();
        play(&documents, &mut saver, &mut session, 200..201);
        assert_eq!(reopened(&disk, ID).moves(), 201);
    }

    #[test]
    fn a_save_with_fourteen_and_fifteen_exchanged_is_set_aside() {
        let deal = Deal::Board((0..13).chain([14, 13, 15]).collect());
        let mut summary = Summary::of(&session(Mode::SLIDE), 0);
        (summary.grid, summary.deal) = (grid(4, 4), deal);
        let text = summary.to_text();
        let disk = Disk::default();
        disk.open_tab().set(&head_key(ID), text.clone());
        assert!(disk.open_tab().open_game(ID).is_none());
        assert!(disk.holds(&text) && disk.open_tab().games().is_empty());
        assert_eq!(*disk.problems.borrow(), [StorageProblem::Damaged]);
    }

    #[test]
    fn a_tab_that_has_made_no_move_leaves_the_other_tabs_game_alone() {
        let (disk, mut saver, mut stale) = (Disk::default(), Saver::default(), session(Mode::SWAP));
        let (one, two) = (disk.open_tab(), disk.open_tab());
        play(&one, &mut saver, &mut stale, 0..1);
        let (mut second, mut second_saver) = two.open_game(ID).unwrap();
        second.game.resume(0);
        second.game.charge_hint();
        second_saver.save(&two, &mut second, 10_000, SPARE);
        assert_eq!(saver.news(&one), Some((10_000, second.game.assistance)));
        saver.save(&one, &mut stale, 500, SPARE);
        assert_eq!((reopened(&disk, ID).elapsed(0), reopened(&disk, ID).assistance.hints), (10_000, 1));

        play(&two, &mut second_saver, &mut second, 1..6);
        let before = disk.items.borrow().clone();
        saver.save(&one, &mut stale, 900, SPARE);
        saver.discard(&one);
        assert_eq!(*disk.items.borrow(), before);
    }

    #[test]
    fn pruning_spares_every_game_that_is_under_way() {
        let disk = Disk::default();
        let documents = disk.open_tab();
        disk.set("tessera.v2.game.0000000000000fff.0", "1-2");
        for n in 0..240 {
            let mut session = Session { id: GameId(n), played_at: n, ..session(Mode::SWAP) };
            if n % 2 == 0 {
                session.game.perform(Action::Move(Move::Swap(Cell(0), Cell(1))), 0);
            }
            Saver::default().save(&documents, &mut session, 1000, SPARE);
        }
        documents.prune_games();
        assert_eq!(documents.games().iter().filter(|game| game.is_under_way()).count(), 120);
        assert_eq!(disk.keys().len(), 120 + SPARE_GAMES);
    }

    fn any_save() -> impl Strategy<Value = Vec<u8>> {
        let puzzle = Puzzle::new(Mode::SWAP, grid(3, 2), Deal::Board(vec![5, 4, 3, 2, 1, 0])).unwrap();
        let mut game =
            Game::new(puzzle, Likeness::new(tessera_game::TileMode::Swap, vec![0, 0, 2, 3, 4, 5], &[3]));
        for (action, now) in "0-1 2-5 u r 3-4 u".split(' ').zip(0..) {
            game.perform(Action::parse(action).unwrap(), now * 700);
        }
        let text = Summary::of(&Session { game, ..session(Mode::SWAP) }, 5000).to_text();
        prop_oneof![1 => any::<Vec<u8>>(), 9 => any_damage(text.into_bytes())]
    }

    proptest! {
        #![proptest_config(seeded(5000))]

        #[test]
        fn any_save_gives_a_valid_game_or_is_kept(bytes in any_save()) {
            let (disk, text) = (Disk::default(), String::from_utf8_lossy(&bytes));
            disk.open_tab().set(&head_key(ID), text.to_string());
            if let Some((Session { game, .. }, _)) = disk.open_tab().open_game(ID) {
                let board = game.board().unwrap();
                prop_assert!(Board::new(board.mode(), board.grid(), &board.numbers()).is_ok());
                prop_assert_eq!(game.likeness().looks_solved(board), game.phase() == Phase::Won);
            }
            prop_assert!(disk.holds(&text));
        }
    }
}
