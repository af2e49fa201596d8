//! Which games count for a date.

use super::*;
use tessera_art::Drawn;
use tessera_game::Difficulty;

const DAY: Millis = 86_400_000;

fn streak(tab: &Tab) -> u32 {
    tab.documents.records().daily.streak(tab.now.day())
}

#[test]
fn any_win_on_the_dates_picture_keeps_the_streak_unless_solve_made_it() {
    let mut tab = Tab::new();
    tab.send(Command::PlayDaily).send(Input::Touch).send(Input::Solve).wait(60_000);
    assert_eq!((tab.flow.scene().screen, streak(&tab)), (Screen::Win, 0));
    tab.open("daily=2026-12-25").send(Pick::Difficulty(Difficulty::Easy)).send(Command::Start);
    assert_eq!(tab.flow.picture.id(), Some(Drawn::of_day(TODAY).into()));
    assert_eq!(streak(tab.send(Command::Shuffle).send(Input::Hint).win()), 1);
}

#[test]
fn a_past_day_has_a_result_and_mends_no_streak() {
    let (mut tab, missed) = (Tab::new(), Day(TODAY.0 + 1));
    tab.send(Command::PlayDaily).win().wait(DAY);
    tab.send(Command::PlayDay(missed, Mode::SWAP)).send(Input::Touch).send(Input::Solve).wait(DAY);
    tab.send(Command::Replay).win().start("daily=2026-12-26&mode=swap").win();
    assert!(streak(&tab) == 0 && tab.documents.records().daily.result(missed).is_some());
}

#[test]
fn the_days_result_is_of_the_deal_that_everyone_gets() {
    let result = |tab: &Tab| tab.documents.records().daily.result(TODAY);
    let mut tab = Tab::new();
    tab.send(Command::PlayDaily).send(Command::Shuffle).win();
    assert_eq!((streak(&tab), result(&tab)), (1, None));
    assert!(!tab.documents.records().daily.was_won_in_first_release(TODAY));

    tab.send(Command::PlayDaily).send(Input::Touch).swap(0, 1).wait(3_600_000).win();
    let slow = result(&tab).unwrap();
    tab.start(&format!("{SHORT}&picture={}", String::from(PictureId::from(Drawn::of_day(TODAY))))).win();
    assert_eq!((tab.origin(), result(&tab)), (Origin::Daily(TODAY), Some(slow)));
    assert_eq!(tab.play().session.day_result(3, true), None, "it would be shared as the daily");
}

#[test]
fn a_days_result_with_a_hint_says_so_and_gives_way_to_any_without() {
    let is_assisted = |tab: &Tab| tab.documents.records().daily.result(TODAY).unwrap().is_assisted;
    let mut tab = Tab::new();
    assert!(is_assisted(tab.send(Command::PlayDaily).send(Input::Touch).send(Input::Hint).win()));
    assert!(!is_assisted(tab.send(Command::Replay).send(Input::Touch).swap(0, 1).wait(3_600_000).win()));
}

#[test]
fn a_date_opens_once_it_has_begun_somewhere() {
    let mut tab = Tab::new();
    for (hours, is_refused) in [(9, true), (1, false)] {
        tab.wait(hours * 3_600_000).open("daily=2026-12-26");
        assert_eq!(
            (tab.flow.notices().alert.is_some(), tab.flow.setup.link.is_none()),
            (is_refused, is_refused)
        );
    }
    assert_eq!(tab.send(Command::Start).origin(), Origin::Daily(Day(TODAY.0 + 1)));
}

#[test]
fn yesterdays_win_gives_way_to_the_start_screen() {
    let mut tab = Tab::new();
    tab.send(Command::PlayDaily).win();
    let mut screen_after =
        |millis| tab.send(Report::Hidden(true)).wait(millis).send(Report::Hidden(false)).flow.scene().screen;
    assert_eq!([DAY / 2, DAY].map(&mut screen_after), [Screen::Win, Screen::Start]);
}

#[test]
fn results_survive_a_merge_and_keep_the_best() {
    let (mut slow, mut quick) = (Tab::new(), Tab::new());
    slow.send(Command::PlayDaily).send(Input::Touch).swap(0, 1).wait(3_600_000).win();
    let best = quick.send(Command::PlayDaily).win().documents.records();
    quick.documents.merge_records(&slow.documents.records());
    slow.documents.merge_records(&best);
    assert!([slow, quick].iter().all(|tab| tab.documents.records().daily.results() == best.daily.results()));
    assert_eq!(best.daily.results().len(), 1);
}

#[test]
fn a_game_begun_on_its_date_is_known_to_mend_the_streak() {
    let mut tab = Tab::new();
    tab.send(Command::PlayDaily).send(Input::Touch).swap(0, 1).send(Command::NewPuzzle).wait(DAY);
    assert_eq!([TODAY, Day(TODAY.0 - 1)].map(|day| tab.flow.can_mend(day)), [true, false]);
    tab.send(Command::PlayDay(TODAY, Mode::SWAP)).win();
    assert_eq!((streak(&tab), tab.flow.can_mend(TODAY)), (1, false));
}
