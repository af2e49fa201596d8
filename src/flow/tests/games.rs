//! From one game to the next, and between tabs.

use super::*;
use crate::store::StorageProblem;
use tessera_game::Level;

#[test]
fn restart_keeps_the_deal_shuffle_does_not_and_what_either_replaced_comes_back() {
    let mut tab = Tab::playing("grid=5x5");
    let dealt = tab.game().board().unwrap().clone();
    assert_eq!(tab.swap(0, 1).send(Command::Restart).game().board().unwrap(), &dealt);
    assert_eq!((tab.origin(), tab.bring_it_back().game().moves()), (Origin::Given, 1));
    assert_ne!(tab.send(Command::Shuffle).game().board().unwrap(), &dealt);
    assert_eq!(tab.bring_it_back().game().moves(), 1);
}

#[test]
fn only_a_first_unassisted_attempt_at_a_random_deal_is_timed_for_the_records() {
    let mut tab = Tab::playing("grid=4x4");
    tab.send(Command::Restart).win();
    tab.send(Command::Restart).win();
    tab.send(Command::Replay).send(Input::Hint).win();
    tab.send(Command::Replay).send(Input::Hint).send(Command::Restart).win();
    tab.send(Command::Replay).win();
    let table = &tab.documents.records().tables[0];
    assert_eq!((table.games(), table.recent_times().len()), (5, 2));
}

#[test]
fn replay_keeps_the_deal_of_a_challenge_or_the_daily_and_the_result_to_beat() {
    let mut tab = Tab::playing("grid=4x4&seed=1&time=9000&moves=9&surprise=1");
    let dealt = tab.game().board().unwrap().clone();
    tab.win().send(Command::Replay);
    let to_beat = tab.play().session.challenge.as_ref().and_then(|challenge| challenge.to_beat);
    assert_eq!(
        (tab.game().board().unwrap(), to_beat.map(|result| result.time), tab.flow.is_secret()),
        (&dealt, Some(9000), false)
    );
    tab.send(Command::PlayDaily).win().send(Command::Replay);
    assert_eq!((tab.game().puzzle(), tab.origin()), (&TODAY.puzzle(), Origin::Daily(TODAY)));
}

#[test]
fn shuffle_says_that_it_leaves_a_level_and_offers_the_way_back() {
    let (mut tab, level) = (Tab::new(), Level::all().nth(2).unwrap());
    tab.send(Command::PlayLevel(level)).send(Command::Shuffle);
    assert!(
        tab.origin() == Origin::Random
            && matches!(tab.notice().unwrap().note, Note::LeftSetPuzzle(left, ..) if left == Origin::Level(level))
    );
    assert_eq!(tab.bring_it_back().origin(), Origin::Level(level));
}

#[test]
fn next_holds_the_next_picture_for_two_seconds_unless_it_is_touched() {
    let mut tab = Tab::playing(SHORT);
    tab.win().send(Command::Next).wait(1999);
    assert_eq!(tab.flow.picture.id().map(String::from).as_deref(), Some("reef"));
    assert!(tab.flow.board().unwrap().is_solved() && !tab.wait(1).flow.board().unwrap().is_solved());
    assert!(!tab.win().send(Command::Next).send(Input::Touch).flow.board().unwrap().is_solved());
}

#[test]
fn a_win_is_recorded_once_even_if_it_is_left_or_its_tab_closed_before_it_shows() {
    let mut tab = Tab::new();
    tab.send(Report::Settings(Settings::default())).start(SHORT).swap(0, 1).swap(2, 3);
    assert_eq!((tab.flow.scene().screen, tab.wins.len()), (Screen::Play, 0));
    let later = Tab::on(&tab.disk);
    assert_eq!((later.flow.scene().screen, later.wins.len()), (Screen::Win, 1));
    tab.send(Command::NewPuzzle).start("grid=2x2&board=1,0,2,3").swap(0, 1).send(Command::NewPuzzle);
    assert_eq!(tab.documents.records().tables[0].games(), 2);
}

#[test]
fn a_links_game_is_resumed_until_it_has_been_won() {
    let mut tab = Tab::playing("grid=3x3&seed=1");
    tab.swap(0, 1).send(Command::NewPuzzle).open("grid=3x3&seed=1");
    assert_eq!((tab.game().moves(), tab.game().phase()), (1, Phase::Paused));
    tab.send(Command::Restart).win().send(Command::NewPuzzle).open("grid=3x3&seed=1");
    assert_eq!(tab.flow.scene().screen, Screen::Start);
}

#[test]
fn a_friends_puzzle_is_kept_once_if_it_is_left_before_the_first_move() {
    let mut tab = Tab::playing("grid=3x3&seed=1&message=SGVp");
    assert_eq!(tab.send(Command::Restart).send(Command::Shuffle).send(Command::NewPuzzle).unfinished(), [0]);
}

#[test]
fn each_discarded_game_can_be_brought_back() {
    let mut tab = Tab::new();
    tab.start("grid=4x4&seed=1").swap(0, 1).wait(1).start("grid=4x4&seed=2").swap(0, 1).swap(2, 3);
    let ids: Vec<_> = tab.send(Command::NewPuzzle).flow.unfinished_games().map(|game| game.id).collect();
    tab.send(Command::Discard(ids[0]))
        .send(Command::Discard(ids[0]))
        .wait(7000)
        .send(Command::Discard(ids[1]));
    assert!(tab.wait(7000).start(SHORT).unfinished().is_empty());
    assert_eq!(tab.bring_it_back().bring_it_back().unfinished(), [2, 1]);
    assert!(tab.notice().is_none());
}

#[test]
fn time_and_a_hint_from_another_tab_outlast_this_one() {
    let mut first = Tab::playing("grid=4x4");
    first.swap(0, 1).send(Input::Pause);
    let mut second = Tab::on(&first.disk);
    second.send(Input::Resume).send(Input::Hint).wait(10_000).send(Report::Hidden(true));
    let written = first.disk.bytes_written.get();
    first.send(Report::StorageChanged).send(Report::Hidden(true));
    assert_eq!(first.disk.bytes_written.get(), written, "a tab that changed nothing writes nothing");
    for tab in [&first, &Tab::on(&first.disk)] {
        assert_eq!((tab.elapsed(), tab.game().assistance.hints), (10_000, 1));
    }
}

#[test]
fn a_win_in_an_old_tab_leaves_the_game_that_went_on() {
    let mut old = Tab::playing(SHORT);
    old.swap(0, 1);
    Tab::on(&old.disk).send(Input::Resume).swap(0, 2).swap(0, 3);
    assert_eq!(old.swap(2, 3).unfinished(), [3]);
}

#[test]
fn a_discarded_game_comes_back_even_if_another_tab_has_saved_under_its_name() {
    let mut old = Tab::playing("grid=4x4");
    let id = old.swap(0, 1).play().session.id;
    let mut new = Tab::on(&old.disk);
    new.send(Input::Resume).swap(2, 3).swap(4, 5).send(Command::NewPuzzle).send(Command::Discard(id));
    old.swap(6, 7);
    assert_eq!(new.bring_it_back().documents.games().len(), 2);
}

#[test]
fn a_win_and_a_game_left_while_storage_was_full_are_stored_once_there_is_room() {
    let mut tab = Tab::playing("grid=5x5&seed=1");
    tab.swap(0, 1).disk.longest_item.set(Some(0));
    (0..200).for_each(|_| _ = tab.swap(0, 1));
    tab.start(SHORT).win().disk.longest_item.set(None);
    tab.documents.retry();
    let later = Tab::on(&tab.disk);
    assert_eq!((later.unfinished(), later.documents.records().tables[0].games()), (vec![201], 1));
}

#[test]
fn the_notice_shows_exactly_while_something_is_unsaved() {
    let mut tab = Tab::new();
    for _ in 0..2 {
        assert!(tab.send(Report::Unsaved(Some(StorageProblem::Full))).wait(60_000).notice().is_some());
        assert!(tab.send(Report::Unsaved(None)).notice().is_none());
        let notice = tab.send(Report::Unsaved(Some(StorageProblem::Full))).notice().unwrap();
        tab.send(Report::Dismissed(notice.id));
        assert!(tab.notice().is_none() && tab.send(Report::Unsaved(None)).notice().is_none());
    }
}

#[test]
fn an_error_does_not_follow_the_player_into_or_out_of_a_dialog() {
    let mut tab = Tab::new();
    assert!(tab.open("grid=1x1").wait(60_000).flow.notices().alert.is_some());
    assert!(tab.send(Dialog::Settings).flow.notices().alert.is_none());
    assert!(tab.send(Problem::NoFile).send(Command::Show(None)).flow.notices().alert.is_none());
}
