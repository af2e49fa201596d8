//! Pictures from other sites, puzzles on other sites, and secrets that must be earned.

use tessera_game::{Challenge, Difficulty, Puzzle};

use super::*;
use crate::picture::{Remote, RemoteError};
use crate::share::{Link, Source};

const ADDRESS: &str = "src=https%3A%2F%2Fa.example%2Fb.jpg";

impl Tab {
    fn asked_for(&mut self) -> (RequestId, RemoteRequest) {
        match self.loads.pop() {
            Some((id, PictureRequest::Remote(request))) => (id, request),
            other => panic!("{other:?}"),
        }
    }
}

fn opening(query: &str) -> Tab {
    let mut tab = Tab::new();
    tab.is_prompt = false;
    tab.open(query);
    tab
}

#[test]
fn a_links_picture_is_played_as_a_plain_puzzle_and_its_link_resumes_it() {
    let query = "grid=3x3&seed=1&commons=Fox.jpg";
    let mut tab = Tab::playing(query);
    assert_eq!((tab.play().session.picture, &tab.play().session.challenge), (PictureId::Own(PHOTO), &None));
    tab.swap(0, 1).send(Command::NewPuzzle).open(query);
    assert_eq!(tab.game().moves(), 1);
}

#[test]
fn another_host_is_contacted_only_after_the_players_word() {
    let mut tab = opening(ADDRESS);
    let (id, request) = tab.asked_for();
    assert!(!request.may_leave_the_site);
    tab.send(Report::OtherHost(id, "a.example".into()));
    assert_eq!((tab.flow.picture.other_host(), tab.loads.len()), (Some("a.example"), 0));
    assert!(tab.send(Command::LoadPicture).asked_for().1.may_leave_the_site);
}

#[test]
fn that_word_is_for_one_picture_only() {
    let mut tab = opening(ADDRESS);
    let (id, _) = tab.asked_for();
    tab.send(Report::OtherHost(id, "a.example".into())).open("src=https%3A%2F%2Fc.example%2Fd.jpg");
    assert!(!tab.asked_for().1.may_leave_the_site);
    assert!(tab.send(Command::LoadPicture).loads.is_empty());
}

#[test]
fn a_failure_that_may_pass_can_be_tried_again() {
    for (error, can_retry) in [(RemoteError::Offline, true), (RemoteError::Gone, false)] {
        let mut tab = opening("commons=Fox.jpg");
        let (id, _) = tab.asked_for();
        tab.send(Report::Loaded(id, Err(Problem::Remote("host".into(), error))));
        let again = Command::OpenAddress("#/play?commons=Fox.jpg".into());
        assert_eq!(tab.flow.notices().alert.as_ref().unwrap().retry, can_retry.then_some(again));
        assert!(tab.answer_load() && tab.flow.picture.shown.is_some());
    }
}

#[test]
fn a_child_reaches_no_other_site() {
    let mut tab = Tab::new();
    tab.change_settings(|settings| settings.child = true).is_prompt = false;
    let fetch = Command::Fetch(RemoteRequest::chosen(Remote::Commons("Fox.jpg".into()), String::new()));
    tab.send(Dialog::Pictures).send(fetch).open("commons=Fox.jpg");
    assert!(tab.loads.is_empty() && tab.flow.dialog.is_none());
}

#[test]
fn an_embedded_puzzle_is_played_and_can_delete_and_export_nothing() {
    let mut tab = Tab::playing("grid=3x3&seed=1");
    let saved = tab.swap(0, 1).play().session.id;
    tab.with_album(&[1]).start(&format!("{SHORT}&embed=1")).effects.clear();
    let commands = [
        Command::Export,
        Command::Discard(saved),
        Command::DeletePictures(vec![ContentHash(1)]),
        Command::Show(Some(Dialog::Settings)),
        Command::NewPuzzle,
    ];
    for command in commands {
        tab.send(command);
    }
    assert!(tab.effects.is_empty() && tab.flow.dialog.is_none());
    assert_eq!(tab.win().unfinished(), [1]);
}

#[test]
fn a_bad_link_stays_embedded() {
    assert!(Tab::new().open("grid=1x1&embed=1").flow.embedded.is_some());
}

fn earning_a_secret() -> Tab {
    let challenge = Challenge { message: "1729".into(), needs_real_win: true, ..Challenge::default() };
    let puzzle = Puzzle::seeded(Mode::SWAP, Grid::clamped(3, 3), 1);
    let mut tab = Tab::new();
    tab.send(Command::OpenAddress(Link::to(&puzzle, Source::BuiltIn(BuiltIn::nth(0)), challenge).fragment()));
    tab
}

#[test]
fn solve_does_not_earn_a_secret_however_the_game_is_begun_again() {
    let mut tab = earning_a_secret();
    for command in [Command::Start, Command::Restart, Command::Shuffle, Command::Again] {
        tab.send(command).send(Input::Solve).wait(60_000);
        assert_eq!((tab.game().moves(), tab.game().grid().size()), (0, 9));
    }
    assert_eq!(tab.win().play().session.challenge.as_ref().unwrap().message, "1729");
}

#[test]
fn another_size_or_mode_leaves_the_secret_behind() {
    for pick in [Pick::Mode(Mode::SLIDE), Pick::Difficulty(Difficulty::Hard)] {
        assert_eq!(earning_a_secret().send(pick).send(Command::Start).play().session.challenge, None);
    }
}

#[test]
fn the_daily_is_played_as_the_favourite_mode() {
    let mut tab = Tab::new();
    tab.change_settings(|settings| settings.daily_mode = Some(Mode::Jigsaw)).send(Command::PlayDaily);
    assert_eq!((tab.game().mode(), tab.origin()), (Mode::Jigsaw, Origin::Daily(TODAY)));
}

#[test]
fn chance_gives_marbling_to_a_jigsaw_alone() {
    let is_marbled = |tab: &mut Tab| {
        let picture = tab.send(Command::Draw(None, 1.0)).flow.picture.id();
        picture.and_then(PictureId::drawn).unwrap().style == tessera_art::Style::Marble
    };
    let mut tab = Tab::new();
    assert!(!(0..100).any(|_| is_marbled(&mut tab)));
    tab.send(Pick::Mode(Mode::Jigsaw));
    assert!((0..100).any(|_| is_marbled(&mut tab)));
}
