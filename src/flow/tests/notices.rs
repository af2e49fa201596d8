//! Tips, what screen readers are told, and what lies behind a dialog.

use super::*;

#[test]
fn a_tip_waits_for_other_notices_and_can_be_dismissed() {
    let mut tab = Tab::playing(SHORT);
    assert!(tab.flow.tip().is_some());
    assert!(tab.send(Report::Tell(Note::Copied)).flow.tip().is_none());
    assert!(tab.wait(8000).flow.tip().is_some());
    assert!(tab.send(Input::DismissTip).flow.tip().is_none());
}

#[test]
fn what_was_announced_ends_with_its_game() {
    for onwards in [Command::Next, Command::Replay, Command::NewPuzzle] {
        let mut tab = Tab::playing(SHORT);
        assert!(tab.win().flow.notices().announcement.is_some());
        assert_eq!(tab.send(onwards).flow.notices().announcement, None);
    }
}

#[test]
fn a_dialog_conceals_the_board_only_while_it_stops_the_clock() {
    let mut tab = Tab::playing(SHORT);
    assert!(!tab.send(Dialog::Menu).flow.conceals_board());
    assert!(!tab.send(Command::Show(None)).swap(0, 1).flow.conceals_board());
    assert!(tab.send(Dialog::Menu).flow.conceals_board());
    assert!(!tab.send(Command::Show(None)).win().send(Dialog::Menu).flow.conceals_board());
}

#[test]
fn closing_watch_returns_to_where_it_was_opened() {
    for dialog in [None, Some(Dialog::Records)] {
        let mut tab = Tab::playing(SHORT);
        let won = tab.win().play().session.clone();
        assert_eq!(tab.send(Command::Show(dialog)).send(Command::Watch(won.into())).flow.dialog, None);
        assert_eq!(tab.send(Command::Show(None)).flow.dialog, dialog);
        assert_eq!(tab.flow.scene().screen, Screen::Win);
    }
}
