//! One game in two tabs.

use super::*;

/// Both have the same game after its first move, and the second has made two more.
fn two_tabs() -> (Tab, Tab) {
    let mut first = Tab::playing("grid=4x4&seed=1");
    first.swap(0, 1);
    let mut second = Tab::on(&first.disk);
    second.send(Input::Resume).swap(2, 3).swap(4, 5);
    (first, second)
}

#[test]
fn a_tab_follows_the_other_without_writing_and_they_can_take_turns() {
    let (mut first, mut second) = two_tabs();
    let written = first.disk.bytes_written.get();
    first.send(Report::StorageChanged);
    assert_eq!((first.game().board(), first.game().phase()), (second.game().board(), Phase::Paused));
    assert_eq!(first.disk.bytes_written.get(), written);
    first.send(Input::Resume).swap(6, 7);
    assert_eq!(second.send(Report::StorageChanged).game().moves(), 4);
    assert_eq!(first.documents.games().len(), 1);
}

#[test]
fn a_hidden_tab_follows_when_it_is_shown_and_lists_what_was_left_there() {
    let (mut first, mut second) = two_tabs();
    first.send(Report::Hidden(true));
    second.start("grid=5x5").swap(0, 1).send(Report::Hidden(true));
    first.send(Report::Hidden(false));
    assert_eq!((first.game().moves(), first.unfinished()), (3, vec![1]));
}

#[test]
fn a_tab_shows_the_others_win_and_does_not_record_it() {
    let (mut first, mut second) = two_tabs();
    second.win();
    first.send(Report::StorageChanged);
    assert_eq!((first.flow.scene().screen, first.wins.len()), (Screen::Win, 0));
    assert_eq!(first.play().session.outcome, second.play().session.outcome);
}

#[test]
fn a_game_that_the_other_has_won_and_left_is_not_offered_again() {
    let (mut first, mut second) = two_tabs();
    second.win().send(Command::NewPuzzle);
    first.send(Report::StorageChanged);
    assert!(first.flow.scene().screen == Screen::Start && first.documents.games().is_empty());
}

#[test]
fn a_move_in_a_tab_that_has_not_heard_of_the_other_makes_a_second_game() {
    let (mut first, mut second) = two_tabs();
    first.swap(6, 7).send(Report::StorageChanged);
    assert_eq!((first.unfinished(), second.send(Report::StorageChanged).unfinished()), (vec![3], vec![2]));
}

#[test]
fn a_move_that_the_other_wrote_over_in_the_same_instant_is_saved_again() {
    let mut first = Tab::playing("grid=4x4&seed=1");
    first.swap(0, 1);
    let mut second = Tab::on(&first.disk);
    let before = first.disk.items.borrow().clone();
    first.swap(6, 7);
    first.disk.items.replace(before);
    second.send(Input::Resume).swap(2, 3).swap(4, 5);
    first.send(Report::StorageChanged);
    assert_eq!((first.game().moves(), first.unfinished()), (2, vec![3]));
    assert_eq!(second.send(Report::StorageChanged).unfinished(), [2]);
}

#[test]
fn a_win_leaves_what_the_other_has_played_on_the_same_game() {
    let (mut first, _) = two_tabs();
    assert_eq!(first.swap(6, 7).win().unfinished(), [3]);
}
