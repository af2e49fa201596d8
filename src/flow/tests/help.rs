//! Hints and Solve, with a solver that is slow or absent.

use super::*;
use tessera_game::Assistance;

fn with_slow_solver() -> Tab {
    let mut tab = Tab::new();
    tab.open(SLIDING).is_prompt = false;
    tab.send(Command::Start);
    tab
}

fn catch_up(tab: &mut Tab) -> &mut Tab {
    tab.is_prompt = true;
    tab.send(Report::Alarm).wait(5000)
}

#[test]
fn solve_can_be_called_off_while_it_plans_and_has_then_cost_nothing() {
    let cancels: [Event; 4] =
        [Input::Pause.into(), Input::Escape.into(), Input::Touch.into(), Command::StopWaiting.into()];
    for (cancel, patience) in cancels.iter().flat_map(|cancel| [(cancel, 10), (cancel, 1000)]) {
        let mut tab = with_slow_solver();
        tab.send(Input::Solve).wait(patience);
        assert_eq!(tab.flow.wait(), (patience == 1000).then_some(Wait::Solver));
        catch_up(tab.send(cancel.clone()).send(Input::Resume));
        assert_eq!(
            (tab.game().moves(), tab.game().assistance, tab.flow.wait()),
            (0, Assistance::default(), None)
        );
    }
}

#[test]
fn solve_forfeits_the_score_with_its_first_move_and_not_before() {
    let mut tab = Tab::playing("grid=3x3&seed=1");
    assert!(!tab.send(Input::Solve).wait(100).send(Input::Touch).game().assistance.any());
    assert_eq!(
        tab.send(Input::Solve).wait(9000).play().session.outcome.map(|outcome| outcome.score.points),
        Some(0)
    );
}

#[test]
fn a_slow_hint_does_not_land_on_the_next_game_or_position() {
    let steps = Tab::playing(SLIDING).game().board().unwrap().clone();
    let step = tessera_game::Direction::ALL.into_iter().find_map(|way| steps.slide_towards(way)).unwrap();
    for next in
        [Event::from(Command::Restart), Command::Shuffle.into(), Input::Act(Action::Move(step)).into()]
    {
        let mut tab = with_slow_solver();
        catch_up(tab.send(Input::Hint).send(next));
        assert_eq!((tab.play().marks.hint, tab.game().assistance.hints), (None, 0));
    }
}

#[test]
fn a_solver_that_hangs_or_fails_is_fetched_anew_by_the_next_hint() {
    let mut tab = with_slow_solver();
    tab.send(Input::Hint).wait(1000).send(Command::StopWaiting).searches.clear();
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::DropSolver)));
    let (id, _) = tab.send(Input::Hint).searches.remove(0);
    assert!(tab.send(Report::Searched(id, None)).flow.notices().alert.is_some());
    catch_up(tab.send(Input::Hint));
    assert!(tab.play().marks.hint.is_some() && tab.flow.notices().alert.is_none());
    assert!(tab.play().session.par.is_some_and(|par| par.exact));
}

#[test]
fn a_win_does_not_wait_long_for_its_par() {
    let mut tab = Tab::new();
    tab.open("mode=slide&grid=2x2&board=0,1,3,2").is_prompt = false;
    tab.send(Command::Start).send(Input::Tap(Cell(3)));
    assert_eq!([399, 1].map(|millis| tab.wait(millis).flow.scene().screen), [Screen::Play, Screen::Win]);
}

#[test]
fn a_hint_on_show_is_charged_once_even_after_a_reload() {
    let mut tab = Tab::playing("grid=3x3&seed=1");
    let mut tab = Tab::on(&tab.send(Input::Hint).send(Input::Hint).disk);
    assert_eq!(tab.send(Input::Hint).game().assistance.hints, 1);
    assert_eq!(tab.swap(0, 1).send(Input::Hint).game().assistance.hints, 2);
}

#[test]
fn following_hints_wins_in_par_in_every_mode() {
    for mode in Mode::ALL.into_iter().filter(|&mode| mode != Mode::Jigsaw) {
        let mut tab = Tab::playing(&format!("mode={}&grid=3x3&seed=7", mode.key()));
        while let Some(step) = tab.send(Input::Hint).play().marks.hint {
            tab.send(Input::Act(Action::Move(step)));
        }
        assert_eq!(
            (tab.flow.scene().screen, Some(tab.game().moves())),
            (Screen::Win, tab.play().session.par.map(|par| par.moves))
        );
    }
}

#[test]
fn a_solution_of_thousands_of_moves_plays_out_within_a_minute() {
    let mut tab = Tab::new();
    tab.open("mode=slide&grid=12x12&seed=1").is_prompt = false;
    tab.send(Command::Start).send(Input::Solve);
    (0..2).for_each(|_| _ = tab.answer_search());
    assert_eq!(tab.wait(60_000).flow.scene().screen, Screen::Win);
    assert!(tab.game().moves() > 1500);
}
