//! Any events in any order, with answers that come late, fail or never come.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::picture::BuiltIn;
use crate::testing::seeded;
use tessera_game::{Countdown, Difficulty, Direction, Level};

#[derive(Clone, Debug)]
enum Step {
    Send(Box<Event>),
    Wait(Millis),
    AnswerLoad,
    FailLoad,
    AnswerSearch,
    FailSearch,
    /// Makes the move that the hint shows.
    FollowHint,
    /// Does something with the first unfinished game.
    WithSaved(fn(GameId) -> Command),
    PressNotice,
}

fn any_command() -> impl Strategy<Value = Event> {
    let links = [
        SHORT,
        SLIDING,
        "grid=2x2&limit=2",
        "mode=slide&grid=2x2&surprise=1",
        "poster=600x400",
        "photo=AAEC",
        "grid=0",
        "mode=join&grid=3x2",
        "mode=loop&grid=2x2",
        "daily=2026-12-24",
    ];
    let plain = [
        Command::Restart,
        Command::Shuffle,
        Command::Replay,
        Command::Next,
        Command::Harder,
        Command::NewPuzzle,
        Command::PlayDaily,
    ];
    let others = [
        Command::OpenFile,
        Command::StopWaiting,
        Command::Draw(None, 0.6),
        Command::PlayLevel(Level::all().next().unwrap()),
        Command::DeletePictures(vec![PHOTO]),
        Command::DeletePicturesForGood(vec![PHOTO]),
        Command::Show(Some(Dialog::Menu)),
        Command::Show(Some(Dialog::Crop)),
        Command::Choose(Pick::Picture(PictureId::BuiltIn(BuiltIn::nth(3)))),
        Command::Choose(Pick::Mode(Mode::SLIDE)),
        Command::Choose(Pick::Difficulty(Difficulty::Easy)),
        Command::Choose(Pick::Countdown(Countdown::Tight)),
    ];
    prop_oneof![
        2 => select(links.to_vec()).prop_map(|query| Command::OpenAddress(format!("#/play?{query}"))),
        4 => Just(Command::Start),
        2 => Just(Command::Show(None)),
        2 => select(plain.to_vec()),
        2 => select(others.to_vec()),
    ]
    .prop_map(Event::from)
}

fn any_input() -> impl Strategy<Value = Event> {
    use Input::*;
    let plain = [Touch, Select, Escape, Peek(true), Pause, Resume, Resume, GoOnUntimed, Hint, Hint, Solve];
    let others = [
        RunSolve(false),
        RunSolve(true),
        StepSolve,
        SpeedUpSolve,
        TakeOver,
        Act(Action::Undo),
        Act(Action::Redo),
    ];
    prop_oneof![
        select(plain.to_vec()),
        select(others.to_vec()),
        prop_oneof![9 => 0..4u16, 1 => any::<u16>()].prop_map(|cell| Tap(Cell(cell))),
        (select(Direction::ALL.to_vec()), any::<bool>())
            .prop_map(|(direction, is_modified)| Arrow { direction, is_modified }),
    ]
    .prop_map(Event::from)
}

fn any_step() -> impl Strategy<Value = Step> {
    let with_saved: [fn(GameId) -> Command; 2] =
        [|id| Command::Continue { id, resume: true }, Command::Discard];
    let card = PictureEntry { id: PHOTO, listed: true, ..PictureEntry::default() };
    let report = [
        Report::Hidden(true),
        Report::Hidden(false),
        Report::Hidden(false),
        Report::Settings(Settings::default()),
        Report::Settings(Settings::default()),
        Report::Settings(Settings { child: true, ..Settings::default() }),
        Report::OwnPictures(vec![card]),
    ];
    prop_oneof![
        6 => any_command().prop_map(Box::new).prop_map(Step::Send),
        12 => any_input().prop_map(Box::new).prop_map(Step::Send),
        1 => select(report.to_vec()).prop_map(|report| Step::Send(Box::new(report.into()))),
        4 => select(vec![1, 200, 700, 3000]).prop_map(Step::Wait),
        6 => Just(Step::AnswerLoad),
        4 => Just(Step::AnswerSearch),
        3 => Just(Step::FollowHint),
        1 => select(vec![Step::FailLoad, Step::FailSearch, Step::PressNotice]),
        1 => select(with_saved.to_vec()).prop_map(Step::WithSaved),
    ]
}

fn take(tab: &mut Tab, step: Step) {
    let event: Option<Event> = match step {
        Step::Send(event) => Some(*event),
        Step::Wait(millis) => Some(tab.wait(millis)).and(None),
        Step::AnswerLoad => Some(tab.answer_load()).and(None),
        Step::AnswerSearch => Some(tab.answer_search()).and(None),
        Step::FailLoad => {
            tab.loads.pop().map(|(id, _)| Report::Loaded(id, Err(Problem::PictureNotRead)).into())
        }
        Step::FailSearch => tab.searches.pop().map(|(id, _)| Report::Searched(id, None).into()),
        Step::FollowHint => {
            let hint = tab.flow.play.as_ref().and_then(|play| play.marks.hint);
            hint.map(|step| Input::Act(Action::Move(step)).into())
        }
        Step::WithSaved(command) => tab.flow.unfinished_games().next().map(|game| command(game.id).into()),
        Step::PressNotice => tab.notice().and_then(|notice| notice.undo).map(Event::from),
    };
    event.into_iter().for_each(|event| tab.hear(event));
}

fn check(tab: &Tab) {
    let Some(Play { session, marks, .. }) = &tab.flow.play else { return };
    let (game, board) = (&session.game, session.game.board().unwrap());
    assert_eq!(Board::new(board.mode(), board.grid(), &board.numbers()).as_ref(), Ok(board));
    assert!(marks.hint.is_none_or(|step| board.clone().apply(step).is_some()), "a hint from another game");
    assert!(!(marks.peeking && tab.flow.is_secret()));
    assert_eq!(tab.flow.picture.id(), Some(session.picture));
    let is_covered = tab.flow.dialog.is_some() || tab.flow.is_hidden || game.phase() != Phase::Playing;
    assert!(!(game.is_clock_running() && is_covered));

    let saved = tab.disk.open_tab().read_game(session.id).expect("the game is saved");
    let lasting = |game: &Game| {
        (game.puzzle().clone(), game.journal().to_vec(), game.times().to_vec(), game.assistance)
    };
    assert_eq!((lasting(&saved.game), saved.game.board().unwrap()), (lasting(game), board));
    assert_eq!(
        (saved.origin, &saved.challenge, saved.outcome),
        (session.origin, &session.challenge, session.outcome)
    );
    assert!(game.is_clock_running() || saved.game.elapsed(0) == tab.elapsed());
}

#[test]
fn any_events_keep_the_board_legal_the_save_true_and_each_win_recorded_once() {
    let all_wins = std::cell::Cell::new(0);
    proptest!(seeded(600), |(steps in prop::collection::vec(any_step(), 0..300))| {
        let (mut tab, mut won, mut childs) = (Tab::new(), Vec::new(), Vec::new());
        tab.is_prompt = false;
        for step in steps {
            take(&mut tab, step);
            check(&tab);
            childs.extend(tab.flow.session().filter(|session| session.is_childs()).map(|session| session.attempt));
            let winning = tab.flow.session().filter(|session| session.game.phase() == Phase::Won);
            won.extend(winning.map(|session| session.attempt).filter(|attempt| !won.contains(attempt)));
        }
        tab.wait(1000);
        // Solve may win in the very event that replaces its game, out of this test's sight.
        prop_assert!(won.iter().all(|attempt| tab.wins.contains(attempt)));
        prop_assert!(tab.wins.iter().all(|attempt| tab.wins.iter().filter(|&other| other == attempt).count() == 1));
        let recorded: u64 = tab.documents.records().tables.iter().map(|table| table.games()).sum();
        prop_assert_eq!(recorded, tab.wins.iter().filter(|attempt| !childs.contains(attempt)).count() as u64);
        all_wins.set(all_wins.get() + recorded);
    });
    assert!(all_wins.get() > 30, "only {} games were won, which proves little", all_wins.get());
}
