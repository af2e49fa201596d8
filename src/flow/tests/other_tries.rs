//! What becomes of an earlier try at a deal.

use super::*;

#[test]
fn solve_leaves_the_game_that_restart_has_kept() {
    let mut tab = Tab::playing("grid=4x4");
    tab.swap(0, 1).swap(2, 3).send(Command::Restart).send(Input::Solve).wait(60_000);
    assert_eq!(tab.flow.scene().screen, Screen::Win);
    assert_eq!(tab.send(Command::NewPuzzle).unfinished(), [2]);
}

#[test]
fn a_win_says_that_it_discards_an_earlier_try_which_can_be_brought_back() {
    let mut tab = Tab::playing("grid=4x4");
    assert!(tab.swap(0, 1).send(Command::Restart).win().unfinished().is_empty());
    assert_eq!(tab.notice().unwrap().note, Note::EarlierTryDiscarded);
    assert_eq!(tab.bring_it_back().unfinished(), [1]);
}

#[test]
fn trying_again_and_again_keeps_one_game_that_ran_out_of_time() {
    let mut tab = Tab::playing("grid=4x4&seed=1&limit=2");
    for cell in [1, 1, 2, 3] {
        assert_eq!(tab.swap(0, cell).wait(2000).game().phase(), Phase::Timeout);
        assert_eq!(tab.send(Command::Restart).unfinished(), [1]);
    }
    assert_eq!(tab.notice().unwrap().note, Note::EarlierTryDiscarded);
}

#[test]
fn a_try_that_came_further_before_it_ran_out_of_time_stays() {
    let mut tab = Tab::playing("grid=4x4&seed=1&limit=2");
    tab.swap(0, 1).swap(2, 3).wait(2000).send(Command::Restart);
    assert_eq!(tab.swap(4, 5).wait(2000).send(Command::Restart).unfinished(), [1, 2]);
}

#[test]
fn restart_keeps_each_try_that_has_a_move_of_its_own() {
    let mut tab = Tab::playing("grid=4x4&seed=1");
    tab.swap(0, 1).send(Command::Restart).wait(1).swap(0, 1).swap(2, 3).send(Command::Restart);
    assert_eq!(tab.unfinished(), [2]);
    assert_eq!(tab.wait(1).swap(4, 5).send(Command::Restart).unfinished(), [1, 2]);
}

#[test]
fn going_back_to_an_earlier_try_does_not_discard_it() {
    let mut tab = Tab::playing("grid=4x4&seed=1");
    let id = tab.swap(0, 1).play().session.id;
    tab.send(Command::Restart).swap(0, 1).swap(2, 3).send(Command::Continue { id, resume: true });
    assert_eq!((tab.game().moves(), tab.documents.games().len()), (1, 2));
}
