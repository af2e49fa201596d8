//! The clock, the countdown and the date.

use super::*;

#[test]
fn the_clock_runs_only_while_the_board_can_be_played() {
    let ways: [(Event, Event); 5] = [
        (Dialog::Menu.into(), Command::Show(None).into()),
        (Dialog::Help.into(), Command::Show(None).into()),
        (Dialog::Settings.into(), Command::Show(None).into()),
        (Report::Hidden(true).into(), Report::Hidden(false).into()),
        (Input::Pause.into(), Input::Resume.into()),
    ];
    for (away, back) in ways {
        let mut tab = Tab::playing("grid=4x4&seed=1&limit=5");
        tab.wait(9000).swap(0, 1).wait(1000).send(away).wait(60_000).send(back).wait(500);
        assert_eq!((tab.elapsed(), tab.game().moves(), tab.game().phase()), (1500, 1, Phase::Playing));
    }
}

#[test]
fn the_clock_stops_under_solves_pause_and_solve_waits_behind_a_dialog() {
    let mut tab = Tab::playing("grid=4x4&seed=1");
    tab.send(Input::Solve)
        .wait(1000)
        .send(Input::RunSolve(false))
        .wait(9000)
        .send(Input::StepSolve)
        .wait(9000);
    assert_eq!((tab.game().moves(), tab.elapsed()), (3, 500));
    tab.send(Input::RunSolve(true)).send(Dialog::Menu).wait(9000).send(Command::Show(None)).wait(500);
    assert_eq!((tab.game().moves(), tab.elapsed()), (4, 1000));
}

#[test]
fn time_that_passes_writes_nothing() {
    let mut tab = Tab::playing("grid=4x4&seed=1&limit=100");
    let written = tab.swap(0, 1).disk.bytes_written.get();
    assert_eq!(tab.wait(99_000).disk.bytes_written.get(), written);
    let beeps = tab.effects.iter().filter(|effect| matches!(effect, Effect::Cue(Cue::LastSeconds)));
    assert!(beeps.count() == 10 && tab.play().is_urgent());
    assert_eq!(Tab::on(&tab.wait(1000).disk).game().phase(), Phase::Timeout);
}

#[test]
fn going_on_untimed_is_for_that_game_alone() {
    for again in [Command::Restart, Command::Shuffle, Command::Replay, Command::Next] {
        let mut tab = Tab::playing("grid=3x3&seed=1&limit=2");
        tab.swap(0, 1).wait(2000).send(Input::GoOnUntimed);
        let mut tab = Tab::on(&tab.disk);
        tab.send(Input::Resume).win().send(again);
        assert_eq!(tab.game().puzzle().limit(), Some(2));
    }
}

#[test]
fn a_game_that_timed_out_is_not_offered_once_it_has_been_won() {
    let mut tab = Tab::playing("grid=4x4&limit=60");
    tab.swap(0, 1).wait(60_000).send(Command::Restart);
    assert_eq!((tab.game().moves(), tab.unfinished()), (0, vec![1]));
    assert!(tab.win().unfinished().is_empty());
}

#[test]
fn the_daily_is_that_of_the_moment_it_is_asked_for() {
    let mut tab = Tab::new();
    tab.send(Dialog::Daily).wait(86_400_000).send(Command::PlayDaily);
    assert_eq!(tab.origin(), Origin::Daily(Day(TODAY.0 + 1)));
}

#[test]
fn todays_daily_counts_from_a_friends_link_and_yesterdays_does_not() {
    let mut tab = Tab::playing("grid=6x6&seed=20812&picture=aurora&time=9000&moves=40");
    assert!(tab.win().documents.records().daily.contains(TODAY));
    tab.wait(86_400_000).start("grid=6x6&seed=20812&picture=aurora");
    assert_eq!(tab.origin(), Origin::Given);
}
