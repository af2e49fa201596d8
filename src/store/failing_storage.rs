//! Every storage operation of a migration, a win, an import and an export fails in turn. Tests only.

use std::collections::BTreeSet;
use std::rc::Rc;

use rand::Rng;
use rand_pcg::Pcg32;

use super::backup::{Export, File, Import, LeftOut};
use super::{
    Documents, GameId, PictureStore, PictureTask, Records, Session, Settings, StorageReply, StorageRequest,
    history,
};
use crate::picture::ContentHash;
use crate::testing::{Disk, Faults, at_once, fixture, grid};
use tessera_game::{Action, Game, Level, Mode, Origin};
use tessera_solver::testing::wandering;

const SEED: u64 = 21;
const NOW: u64 = 1_800_000_000_000;
const NEARLY_WON: GameId = GameId(1);
const SPARE: GameId = GameId(2);

/// A page, from when it is opened.
pub(super) struct Visit {
    pub documents: Rc<Documents>,
    pub pictures: PictureStore,
}

impl Visit {
    pub fn to(disk: &Disk) -> Self {
        let documents = Rc::new(disk.open_tab());
        Self { pictures: PictureStore::new(documents.clone()), documents }
    }

    /// What the page does unasked. Like the page, it goes on whatever fails.
    pub fn tidy(&self) {
        self.documents.prune_games();
        at_once(history::file(&self.documents)).ok();
        at_once(self.pictures.run(PictureTask::Sweep, NOW, &|_| false)).ok();
    }

    fn ask(&self, request: StorageRequest, on_board: Option<&Session>) -> Vec<StorageReply> {
        self.documents.answer(request, on_board, 0, SPARE)
    }

    /// With the flow's requests, in its order.
    fn win(&self) {
        let Some(mut session) = self.documents.open_game(NEARLY_WON) else { return };
        session.game.resume(0);
        for &action in &won_game().journal()[session.game.journal().len()..] {
            session.game.perform(action, 1000);
        }
        self.ask(StorageRequest::Save, Some(&session));
        if session.outcome.is_none() {
            for reply in self.ask(StorageRequest::Record(session.clone().into(), 0), Some(&session)) {
                if let StorageReply::Recorded { outcome, .. } = reply {
                    session.outcome = Some(outcome);
                }
            }
        }
        self.ask(StorageRequest::Save, Some(&session));
        self.ask(StorageRequest::PutAway(session.into()), None);
    }

    /// Returns whether the player is told that all was imported.
    pub fn import(&self, zip: &[u8]) -> bool {
        let import = Import {
            documents: &self.documents,
            store: &self.pictures,
            progress: &|_, _| {},
            thumbnail_of: |_, _| Box::pin(async { Some("data:image/jpeg;base64,".into()) }),
            now: NOW,
        };
        at_once(import.files(&[File::new("backup", zip.to_vec())])).unwrap().is_whole()
    }

    /// With whether the player is told that it is whole.
    fn export(&self) -> (Vec<u8>, bool) {
        let export =
            Export { documents: &self.documents, store: &self.pictures, progress: &|_, _| {}, local_time: 0 };
        let mut zip = Vec::new();
        let left_out = at_once(export.write(&mut zip)).unwrap().left_out;
        (zip, left_out == LeftOut::default())
    }
}

/// All that a player finds after a restart.
struct Found {
    settings: Settings,
    records: Records,
    /// The attempt and journal of each game that is saved or can be watched.
    plays: Vec<(GameId, Vec<Action>)>,
    saved_games: usize,
    /// Each result, picture and uncropped picture, in words.
    things: BTreeSet<String>,
}

impl Found {
    fn on(disk: &Disk) -> Self {
        let disk = disk.copy_with(&Rc::default());
        let visit = Visit::to(&disk);
        visit.tidy();
        let Visit { documents, pictures } = visit;
        let saved = documents.games().into_iter().filter(|game| game.is_kept());
        let mut games: Vec<_> = saved.map(|game| documents.read_game(game.id).unwrap()).collect();
        let saved_games = games.len();
        let mut things = BTreeSet::new();
        for result in at_once(history::results(&documents)).unwrap().0 {
            things.insert(format!("result {}", result.key()));
            games.extend(at_once(history::game(&documents, result)).unwrap());
        }
        for entry in at_once(pictures.entries()).unwrap() {
            assert_eq!(ContentHash::of(&at_once(pictures.jpeg(entry.id)).unwrap().unwrap()), entry.id);
            things.insert(format!("picture {} {}", entry.id, entry.listed));
            for (name, content) in at_once(pictures.uncropped(entry.id)).unwrap() {
                things.insert(format!("uncropped {name} {}", content.len()));
            }
        }
        assert_eq!(*disk.problems.borrow(), []);
        let plays = games.iter().map(|session| (session.attempt, session.game.journal().to_vec())).collect();
        Self { settings: documents.settings(), records: documents.records(), plays, saved_games, things }
    }

    fn wins(&self) -> u64 {
        self.records.tables.iter().map(|tally| tally.games()).sum()
    }

    /// The first thing of the other's that is not here.
    fn lacks(&self, other: &Self) -> Option<String> {
        let mut settings = self.settings.clone();
        settings.follow(
            &Settings::default(),
            &Settings { choice: self.settings.choice, ..other.settings.clone() },
        );
        if settings != self.settings {
            return Some("a setting".into());
        }
        for (attempt, journal) in &other.plays {
            if !self.plays.iter().any(|ours| ours.0 == *attempt && ours.1.starts_with(journal)) {
                return Some(format!("game {attempt}"));
            }
        }
        let (ours, theirs) = (&self.records, &other.records);
        if self.wins() < other.wins()
            || Level::all().any(|level| ours.stars(level) < theirs.stars(level))
            || theirs.daily.results().iter().any(|result| ours.daily.result(result.day).is_none())
        {
            return Some("a record".into());
        }
        other.things.difference(&self.things).next().cloned()
    }
}

fn won_game() -> Game {
    wandering(Mode::SWAP, grid(3, 3), SEED as u32, 6)
}

fn save_start_of(game: &Game, actions: usize, id: GameId, visit: &Visit) {
    let mut start = game.afresh();
    for &action in &game.journal()[..actions] {
        start.perform(action, 0);
    }
    visit.documents.save_game(&Session::new(id, start, Default::default(), Origin::Random, NOW), 0, SPARE);
}

/// As both earlier versions left it.
fn released_device() -> Disk {
    let disk = Disk::stored_by("v2-played");
    disk.items.borrow_mut().extend(Disk::stored_by("v1").items.take());
    disk
}

fn migrated_device() -> Disk {
    let disk = released_device();
    let visit = Visit::to(&disk);
    let moves = 1 + Pcg32::new(SEED, 0).next_u32() as usize % 4;
    save_start_of(&won_game(), moves, NEARLY_WON, &visit);
    visit.tidy();
    disk
}

/// Fails each operation of `work` alone, and then together with all after it, as when the tab is closed.
/// `check` is given what `work` returned and the disk that it left, once for each such pair.
fn fail_in_turn<T: PartialEq>(disk: &Disk, work: impl Fn(&Disk) -> T, check: impl Fn(&T, &Found, &str)) {
    let before = Found::on(disk);
    let counting = Rc::new(Faults::default());
    let finished = disk.copy_with(&counting);
    work(&finished);
    let operations = counting.operations.get();
    let after = Found::on(&finished);
    assert!(operations > 10 && !before.things.is_empty(), "that proves little");

    let mut seen: Vec<(T, Disk)> = Vec::new();
    for failing in (0..=operations).flat_map(|first| [first..first + 1, first..usize::MAX]) {
        let case = format!("with operations {failing:?} of {operations} failing");
        let faults = Rc::new(Faults { failing: failing.into(), ..Faults::default() });
        let left = disk.copy_with(&faults);
        let outcome = work(&left);
        let is_same = |other: &Disk| other.items == left.items && other.bulk.values == left.bulk.values;
        if seen.iter().any(|other| other.0 == outcome && is_same(&other.1)) {
            continue;
        }
        let found = Found::on(&left);
        assert_eq!(found.lacks(&before), None, "{case}");
        check(&outcome, &found, &case);

        let again = left.copy_with(&Rc::default());
        work(&again);
        let found = Found::on(&again);
        assert_eq!(found.lacks(&after), None, "a second time, {case}");
        assert_eq!(
            (found.wins(), found.saved_games),
            (after.wins(), after.saved_games),
            "a second time, {case}"
        );
        seen.push((outcome, left));
    }
    println!("{operations} operations, {} outcomes", seen.len());
}

#[test]
fn no_failure_in_a_migration_loses_or_doubles_anything() {
    let disk = released_device();
    let whole = Found::on(&disk);
    fail_in_turn(
        &disk,
        |disk| Visit::to(disk).tidy(),
        |(), found, case| {
            assert_eq!((found.wins(), found.saved_games), (whole.wins(), whole.saved_games), "{case}");
            assert_eq!(found.settings, whole.settings, "{case}");
        },
    );
}

#[test]
fn no_failure_in_a_win_loses_anything_and_only_a_notice_excuses_losing_the_win() {
    let disk = migrated_device();
    let wins = Found::on(&disk).wins();
    let win = |disk: &Disk| {
        let visit = Visit::to(disk);
        visit.win();
        visit.tidy();
        visit.documents.unsaved()
    };
    fail_in_turn(&disk, win, |notice, found, case| {
        assert!(notice.is_some() || found.wins() == wins + 1, "{case}")
    });
}

#[test]
fn no_failure_in_an_import_loses_anything_or_passes_for_success() {
    let other_device = Disk::default();
    let visit = Visit::to(&other_device);
    visit.import(&fixture("stored/backup-v2.zip"));
    save_start_of(&won_game(), won_game().journal().len() - 1, NEARLY_WON, &visit);
    let (zip, _) = visit.export();
    let backed_up = Found::on(&other_device);
    fail_in_turn(
        &migrated_device(),
        |disk| Visit::to(disk).import(&zip),
        |&is_whole, found, case| {
            assert_eq!(found.lacks(&backed_up).filter(|_| is_whole), None, "{case}");
        },
    );
}

#[test]
fn no_failure_in_an_export_loses_anything_or_passes_for_success() {
    let export = |disk: &Disk| {
        let (zip, is_whole) = Visit::to(disk).export();
        is_whole.then_some(zip)
    };
    fail_in_turn(&migrated_device(), export, |zip, found, case| {
        if let Some(zip) = zip {
            let other_device = Disk::default();
            assert!(Visit::to(&other_device).import(zip), "{case}");
            assert_eq!(Found::on(&other_device).lacks(found), None, "{case}");
        }
    });
}
