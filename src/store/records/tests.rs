use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;

use super::*;
use crate::store::backend::{Store, Value};
use crate::testing::{Disk, at_once, fixture, grid, seeded};
use tessera_game::{Action, Cell, Day, Deal, Game, Likeness, Millis, Mode, Move, Puzzle};
use tessera_solver::testing::wandering;

const EPOCH: u64 = 1_800_000_000_000;

/// Of Swap, `side` by `side`. The number of moves must be odd.
fn won_in(attempt: u64, side: u32, time: Millis, moves: usize) -> Session {
    let tiles = [1, 0].into_iter().chain(2..(side * side) as u16).collect();
    let puzzle = Puzzle::new(Mode::SWAP, grid(side, side), Deal::Board(tiles)).unwrap();
    let swap = |a, b| (Action::Move(Move::Swap(Cell(a), Cell(b))), None);
    let mut journal = vec![swap(2, 3); moves - 1];
    journal.push(swap(0, 1));
    let game = Game::restore(puzzle, Likeness::default(), &journal, time).unwrap();
    Session::new(GameId(attempt), game, Default::default(), Origin::Random, EPOCH + attempt)
}

fn won(attempt: u64, time: Millis) -> Session {
    won_in(attempt, 3, time, 1)
}

fn win(documents: &Documents, session: &Session) -> Outcome {
    let outcome = documents.record_win(session, None);
    at_once(history::file(documents)).ok();
    outcome
}

fn listed(documents: &Documents) -> Vec<GameResult> {
    at_once(history::results(documents)).unwrap().0
}

fn delete(documents: &Documents, result: GameResult) {
    documents.set_deleted(result, true);
    at_once(history::file(documents)).ok();
}

/// (games, best time, fewest moves) of the first category.
fn figures(documents: &Documents) -> (u64, Option<Millis>, Option<u32>) {
    let tally = &documents.records().tables[0];
    (tally.games(), tally.best_time, tally.fewest_moves)
}

/// What a backup takes from one device to another.
fn carry(from: &Documents, to: &Documents) {
    let results = listed(from);
    let games = history::games_to_export(from, at_once(from.bulk.texts(Store::WonGames)).unwrap());
    to.merge_records(&Records::from_text(&from.records().to_text()).unwrap());
    let games: Vec<_> = games.iter().map(|text| WonGame::from_text(text).unwrap()).collect();
    at_once(history::import_results(to, results)).unwrap();
    at_once(history::import_games(to, &games)).unwrap();
    at_once(history::finish_import(to)).unwrap();
}

fn stored(name: &str) -> Disk {
    #[derive(serde::Deserialize)]
    struct Browser {
        local: BTreeMap<String, String>,
        #[serde(default)]
        history: BTreeMap<String, BTreeMap<String, String>>,
    }
    let Browser { local, history } =
        serde_json::from_slice(&fixture(&format!("stored/{name}.json"))).unwrap();
    let disk = Disk::default();
    disk.items.replace(local);
    for (name, entries) in history {
        let store = if name == "results" { Store::Results } else { Store::WonGames };
        let entries = entries.into_iter().map(|(key, text)| ((store, key), Value::Text(text)));
        disk.bulk.values.borrow_mut().extend(entries);
    }
    disk
}

#[test]
fn a_deleted_best_can_be_won_again_and_its_game_is_not_counted() {
    let documents = Disk::default().open_tab();
    win(&documents, &won_in(1, 3, 5000, 13));
    win(&documents, &won_in(2, 3, 4000, 9));
    delete(&documents, listed(&documents)[1]);
    assert_eq!(figures(&documents), (1, Some(5000), Some(13)));
    assert!(win(&documents, &won_in(3, 3, 4000, 9)).fewest_moves);
    assert!(!win(&documents, &won_in(4, 3, 4500, 11)).fewest_moves);
    assert_eq!(figures(&documents), (3, Some(4000), Some(9)));
}

#[test]
fn a_card_and_the_list_have_the_same_average() {
    let documents = Disk::default().open_tab();
    let times = [3479, 3917, 1705, 3417, 2829];
    for (attempt, time) in (1..).zip(times) {
        win(&documents, &won(attempt, time));
    }
    let tally = &documents.records().tables[0];
    assert_eq!((tally.average_of(5), tally.average_of(12)), (Some(3242), None));
    assert_eq!(results::averages(&times, 5), Some((3242, 3242)));
}

#[test]
fn only_an_unassisted_random_deal_sets_a_record_and_only_once() {
    let documents = Disk::default().open_tab();
    let first = win(&documents, &won(0, 5000));
    assert!(!first.best_time && !first.fewest_moves, "a first game beats nothing");
    let mut hinted = won(1, 100);
    hinted.game.assistance.hints = 1;
    for session in [hinted, Session { origin: Origin::Given, ..won(2, 100) }, won(0, 100), won(3, 0)] {
        assert!(!win(&documents, &session).best_time);
    }
    assert!(win(&documents, &won(4, 4999)).best_time);
    assert_eq!(figures(&documents), (5, Some(4999), Some(1)));
    let assisted: Vec<_> = listed(&documents).iter().map(|result| result.is_assisted).collect();
    assert_eq!(assisted, [false, true, false, false, false]);
}

#[test]
fn jigsaws_share_records_by_their_pieces_unless_those_are_turned() {
    let documents = Disk::default().open_tab();
    for (attempt, (cols, rows, is_turned)) in (1..).zip([(4, 3, false), (3, 4, false), (4, 3, true)]) {
        let puzzle = Puzzle::seeded(Mode::Jigsaw, grid(cols, rows), 1).with_turns(is_turned);
        let game = Game::new(puzzle, Likeness::of_shape(750));
        win(&documents, &Session::new(GameId(attempt), game, Default::default(), Origin::Given, EPOCH));
    }
    let cards: Vec<_> =
        documents.records().tables.iter().map(|tally| (tally.category.is_turned, tally.games())).collect();
    assert_eq!(cards, [(false, 2), (true, 1)]);
}

#[test]
fn tabs_that_win_in_the_same_instant_are_all_recorded() {
    let disk = Disk::default();
    for round in 0..30 {
        // Each tab sees storage as it was before any of them wrote.
        let before = disk.items.borrow().clone();
        for tab in 0..4 {
            let view = Disk::default();
            view.items.replace(before.clone());
            view.open_tab().record_win(&won(round * 4 + tab, 5000), None);
            let after = view.items.take();
            disk.items.borrow_mut().retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            disk.items
                .borrow_mut()
                .extend(after.into_iter().filter(|(key, text)| before.get(key) != Some(text)));
        }
    }
    assert_eq!(disk.open_tab().records().wins(), 120);
    assert!(disk.keys().iter().filter(|key| !key.contains(history::WAITING)).count() < 2 * LOOSE_WINS);
}

#[test]
fn a_level_keeps_its_best_stars_and_unlocks_the_next() {
    let documents = Disk::default().open_tab();
    let levels: Vec<_> = Level::all().collect();
    let puzzle = levels[0].puzzle();
    let solution = tessera_solver::swaps(puzzle.board().unwrap(), &Likeness::default());
    let journal: Vec<_> = solution.into_iter().map(|step| (Action::Move(step), None)).collect();
    for (attempt, time) in [(0, 1000), (1, 900_000)] {
        let game = Game::restore(puzzle.clone(), Likeness::default(), &journal, time).unwrap();
        win(&documents, &Session { game, origin: Origin::Level(levels[0]), ..won(attempt, time) });
    }
    win(&documents, &Session { origin: Origin::Level(levels[1]), ..won(2, 1000) });
    let records = documents.records();
    assert_eq!(records.stars(levels[0]), 3);
    assert!(records.is_unlocked(levels[1]) && !records.is_unlocked(levels[2]));
}

#[test]
fn every_level_that_one_ladder_for_all_had_opened_is_still_open() {
    for won in 0..=Level::all().count() {
        let records = Records { levels: vec![1; won], ..Records::default() };
        assert!(Level::all().take(won + 1).all(|level| records.is_unlocked(level)), "{won}");
    }
}

#[test]
fn nothing_is_dropped_while_the_database_refuses_or_afterwards() {
    let disk = Disk::default();
    let documents = disk.open_tab();
    for attempt in 1..=210 {
        disk.bulk.fail_after(0);
        win(&documents, &won(attempt, 9000 - attempt));
    }
    let (results, watchable) = history::unfiled_results(&disk.open_tab());
    assert_eq!((results.len(), watchable.len()), (210, 210));
    disk.bulk.fail_after(0);
    delete(&documents, results[209]);
    assert_eq!(figures(&documents), (209, Some(9000 - 209), Some(1)));

    at_once(history::file(&documents)).unwrap();
    assert!(!history::is_due(&documents));
    let other = Disk::default().open_tab();
    win(&other, &won(0, 1));
    carry(&documents, &other);
    let (results, watchable) = at_once(history::results(&other)).unwrap();
    assert_eq!((results.len(), watchable.len()), (210, 210));
    assert_eq!(
        at_once(history::won_attempts(&other)).unwrap(),
        (0..=210).map(GameId).collect::<HashSet<_>>()
    );
}

#[test]
fn a_win_that_only_the_database_took_is_counted_at_the_next_start() {
    let disk = Disk::default();
    win(&disk.open_tab(), &won(1, 5000));
    disk.longest_item.set(Some(0));
    win(&disk.open_tab(), &won(2, 4000));
    disk.longest_item.set(None);
    let documents = disk.open_tab();
    assert!(history::is_due(&documents));
    at_once(history::file(&documents)).unwrap();
    assert_eq!(figures(&documents), (2, Some(4000), Some(1)));
}

#[test]
fn damaged_records_are_worked_out_again() {
    let disk = Disk::default();
    win(&disk.open_tab(), &won(1, 5000));
    disk.items.borrow_mut().retain(|key, _| !key.contains(".win."));
    disk.put("tessera.v3.records", "{oops");
    let documents = disk.open_tab();
    assert!(history::is_due(&documents));
    at_once(history::file(&documents)).unwrap();
    assert_eq!(figures(&documents), (1, Some(5000), Some(1)));
}

#[test]
fn a_win_reads_none_of_a_hundred_thousand_results() {
    let disk = Disk::default();
    let documents = disk.open_tab();
    let first = GameResult::of(&won(0, 5001), 0, true);
    let results = (1..=100_000).map(|when| GameResult { when, ..first }).collect();
    at_once(history::import_results(&documents, results)).unwrap();
    at_once(history::finish_import(&documents)).unwrap();
    let written = disk.bytes_written.get();
    // One write for the result and one for its game.
    disk.bulk.fail_after(2);
    assert!(win(&documents, &won(1, 5000)).best_time);
    assert!(!disk.bulk.stop_failing() && disk.bytes_written.get() - written < 5000);
    assert_eq!(figures(&documents), (100_001, Some(5000), Some(1)));
}

#[test]
fn deleting_replays_keeps_the_results_and_the_best_game_and_can_be_undone() {
    let disk = Disk::default();
    let documents = disk.open_tab();
    for session in [won(1, 5000), won(2, 4000), won_in(3, 2, 900, 1), won_in(4, 2, 950, 1)] {
        win(&documents, &session);
    }
    documents.record_win(&won(5, 6000), None);
    let can_watch = || {
        let can_watch = |&result: &GameResult| at_once(replays::game(&documents, result)).unwrap().is_some();
        listed(&documents).iter().map(can_watch).collect::<Vec<_>>()
    };
    let (results, watchable) = at_once(history::results(&documents)).unwrap();
    let spare = replays::spare(&results, &watchable);
    assert_eq!(spare.iter().map(|games| games.count).collect::<Vec<_>>(), [1, 2]);
    let deleted = at_once(replays::delete(&documents, spare[1]));
    assert_eq!((can_watch(), documents.records().wins()), (vec![false, true, true, true, false], 5));
    disk.bulk.fail_after(0);
    at_once(replays::restore(&documents, &deleted));
    assert_eq!(can_watch(), [true; 5]);
}

#[test]
fn each_version_of_the_records_opens_whole_and_leaves_no_old_copy() {
    for (name, first, wins) in [
        ("browser-v1", (2, Some(50), Some(2)), 3),
        ("browser-v2", (2, Some(50), Some(2)), 4),
        ("browser-v2-modes", (1, Some(462), Some(13)), 1),
        ("records-v3", (3, Some(40), Some(1)), 6),
    ] {
        let disk = stored(name);
        assert_eq!(disk.open_tab().records().wins(), wins, "{name}, without the database");
        let documents = disk.open_tab();
        at_once(history::file(&documents)).unwrap();
        assert_eq!((figures(&documents), documents.records().wins()), (first, wins), "{name}");
        let is_old =
            |key: &String| !key.contains("v3.") && (key.contains("records") || key.contains(".win."));
        assert!(!disk.keys().iter().any(is_old) && disk.problems.borrow().is_empty(), "{name}");

        let other = Disk::default().open_tab();
        carry(&documents, &other);
        assert_eq!(other.records().tables, documents.records().tables, "{name}");
    }
}

#[test]
fn old_records_stay_until_the_new_are_written_and_an_old_tabs_wins_count_once() {
    let disk = stored("browser-v1");
    let old = disk.get("tessera.records").unwrap();
    disk.longest_item.set(Some(0));
    assert_eq!(disk.open_tab().records().wins(), 3);
    assert!(disk.holds(&old));
    disk.longest_item.set(None);
    win(&disk.open_tab(), &won_in(1, 2, 70, 3));

    let played_on =
        old.replace(r#"5462",2]"#, r#"5462",3]"#).replace("162,50]", "162,50],[1798200009999,60]");
    for _ in 0..2 {
        disk.put("tessera.records", &played_on);
        let documents = disk.open_tab();
        at_once(history::file(&documents)).unwrap();
        assert_eq!(figures(&documents), (4, Some(50), Some(2)));
        assert_eq!(documents.records().tables[0].recent_times(), [50, 60, 70]);
        assert!(documents.records().daily.contains(Day(20_812)) && !disk.holds(&played_on));
    }
}

#[test]
fn an_old_best_goes_with_its_result_and_stays_if_it_has_none() {
    let disk = stored("browser-v1");
    let old = disk.get("tessera.records").unwrap();
    for (best, left) in [(50, None), (30, Some(30)), (0, None)] {
        let disk = Disk::default();
        disk.put("tessera.records", &old.replace(r#""best_time":50"#, &format!(r#""best_time":{best}"#)));
        let documents = disk.open_tab();
        delete(&documents, listed(&documents)[0]);
        assert_eq!(figures(&documents), (1, left, Some(2)));
    }
}

#[test]
fn an_old_result_learns_of_turns_and_help_from_its_game() {
    let mut game = wandering(Mode::Jigsaw, grid(3, 4), 1, 0);
    game.assistance.hints = 1;
    let (time, moves) = (game.elapsed(0), game.moves());
    let summary = Summary::whole(&Session::new(GameId(1), game, Default::default(), Origin::Random, 7));
    let data = serde_json::json!({"game": summary, "when": 7, "counts": false, "is_best": false});
    let old_game = serde_json::json!({"version": 1, "data": data}).to_string();

    let waiting = Disk::default();
    waiting.put("tessera.v2.won.0000000000000001", &old_game);
    let filed = Disk::default();
    for (store, text) in
        [(Store::Results, format!("1 jigsaw 3x4 7 {time} {moves} 0")), (Store::WonGames, old_game)]
    {
        filed
            .bulk
            .values
            .borrow_mut()
            .insert((store, "000000000000007-jigsaw-3x4".into()), Value::Text(text));
    }
    for disk in [waiting, filed] {
        let documents = disk.open_tab();
        at_once(history::file(&documents)).unwrap();
        let [result] = listed(&documents)[..] else { panic!("one result") };
        assert!(result.is_turned && result.is_assisted && !history::is_due(&documents));
        assert!(at_once(replays::game(&documents, result)).unwrap().is_some());
    }
}

#[derive(Clone, Debug)]
enum Step {
    Win { side: u32, time: Millis, moves: usize, is_hinted: bool, is_clock_behind: bool },
    Delete { index: prop::sample::Index, is_undone: bool },
    Import,
    Restart,
}

fn any_step() -> impl Strategy<Value = Step> {
    // Few values, so that ties are common.
    let win = (2..4_u32, 0..6_u64, 0..3_usize, prop::bool::weighted(0.2), prop::bool::weighted(0.2))
        .prop_map(|(side, time, detours, is_hinted, is_clock_behind)| Step::Win {
            side,
            time: time * 1003,
            moves: 2 * detours + 1,
            is_hinted,
            is_clock_behind,
        });
    let delete = (any::<prop::sample::Index>(), prop::bool::weighted(0.3))
        .prop_map(|(index, is_undone)| Step::Delete { index, is_undone });
    prop_oneof![8 => win, 3 => delete, 1 => Just(Step::Import), 1 => Just(Step::Restart)]
}

/// A device, and what its player knows to be so.
struct Device {
    disk: Disk,
    documents: Documents,
    won: BTreeMap<GameId, GameResult>,
    deleted: HashSet<GameId>,
}

impl Device {
    fn new() -> Self {
        let disk = Disk::default();
        Self { documents: disk.open_tab(), disk, won: BTreeMap::new(), deleted: HashSet::new() }
    }

    fn results(&self) -> Vec<GameResult> {
        let kept = self.won.iter().filter(|(attempt, _)| !self.deleted.contains(attempt));
        in_order(kept.map(|(_, &result)| result))
    }

    /// Works out the records in the plainest way, and compares.
    fn check(&self) {
        let records = self.documents.records();
        assert_eq!(records.wins(), self.results().len() as u64);
        for tally in &records.tables {
            let mut ours = self.results();
            ours.retain(|result| result.category() == tally.category);
            assert_eq!(tally.games(), ours.len() as u64);
            ours.retain(|result| result.counts);
            assert_eq!(tally.fewest_moves, ours.iter().map(|result| result.moves).min());
            ours.sort_by_key(|result| (result.when, result.time));
            let times: Vec<_> = ours.iter().map(|result| result.time).filter(|&time| time > 0).collect();
            assert_eq!(tally.best_time, times.iter().copied().min());
            for count in [5, 12] {
                assert_eq!(tally.average_of(count), results::averages(&times, count).map(|both| both.0));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn records_equal_those_worked_out_afresh_after_any_wins_deletions_and_imports(
        steps in prop::collection::vec((any_step(), prop::bool::weighted(0.3), prop::option::weighted(0.3, 0..4_usize)), 0..70),
    ) {
        let mut devices = [Device::new(), Device::new()];
        for (number, (step, changes_device, failing)) in (100..).zip(steps) {
            if changes_device {
                devices.reverse();
            }
            let [device, other] = &mut devices;
            match step {
                Step::Win { side, time, moves, is_hinted, is_clock_behind } => {
                    let mut session = won_in(number, side, time, moves);
                    session.game.assistance.hints = is_hinted.into();
                    session.played_at -= if is_clock_behind { 50 } else { 0 };
                    if let Some(operations) = failing {
                        device.disk.bulk.fail_after(operations);
                    }
                    device.documents.record_win(&session, None);
                    let unfiled = device.documents.records().unfiled;
                    let when = unfiled.iter().find(|result| result.attempt == Some(session.attempt)).unwrap().when;
                    device.won.insert(session.attempt, GameResult::of(&session, when, !is_hinted));
                    at_once(history::file(&device.documents)).ok();
                    device.disk.bulk.stop_failing();
                }
                Step::Delete { index, is_undone } if !device.results().is_empty() => {
                    let result = *index.get(&device.results());
                    delete(&device.documents, result);
                    if is_undone {
                        device.documents.set_deleted(result, false);
                        at_once(history::file(&device.documents)).unwrap();
                    } else {
                        device.deleted.extend(result.attempt);
                    }
                }
                Step::Delete { .. } => {}
                Step::Import => {
                    carry(&other.documents, &device.documents);
                    device.won.extend(&other.won);
                    device.deleted.extend(&other.deleted);
                }
                Step::Restart => device.documents = device.disk.open_tab(),
            }
            device.check();
        }
        for device in &devices {
            prop_assert_eq!(listed(&device.documents), device.results());
            device.check();
        }
    }
}
