//! Every mode in every way to play, each won move by move with a reload half-way.

use super::*;
use crate::picture::BuiltIn;
use crate::share::{Link, Source};
use tessera_art::Drawn;
use tessera_game::replay::run;
use tessera_game::{Challenge, Countdown, Level, Move, Puzzle, WinResult};
use tessera_solver::adviser::Adviser;

/// Printed, so that a failure names its mode.
fn every_mode() -> impl Iterator<Item = Mode> {
    Mode::ALL.into_iter().inspect(|mode| println!("{mode:?}"))
}

fn small(mode: Mode) -> Puzzle {
    Puzzle::seeded(mode, Grid::clamped(3, 2), 7)
}

fn link_to(puzzle: &Puzzle, challenge: Challenge) -> Link {
    Link::to(puzzle, Source::BuiltIn(BuiltIn::all().next().unwrap()), challenge)
}

/// The start screen, set to a small game.
fn choosing(mode: Mode) -> Tab {
    let mut tab = Tab::new();
    tab.send(Pick::Mode(mode))
        .send(Pick::Difficulty(tessera_game::Difficulty::Custom))
        .send(Pick::CustomGrid(small(mode).grid()))
        .send(Pick::Pieces(6));
    tab
}

/// From the deal.
fn solution(play: &Play) -> Vec<Move> {
    let mut game = play.game().clone();
    if let Some(board) = game.board() {
        return match Adviser::of(board.mode()) {
            Adviser::AtOnce(solve) => solve(board, game.likeness()).0,
            Adviser::Search(..) => play.par_solution(),
        };
    }
    let mut steps = Vec::new();
    while let Some(step) = game.pieces().unwrap().next_step()
        && game.perform(Action::Move(step), 0)
    {
        steps.push(step);
    }
    steps
}

fn make(tab: &mut Tab, steps: &[Move]) {
    for &step in steps {
        tab.wait(500).send(Input::Act(Action::Move(step)));
    }
}

/// Returns the tab that the game was finished in.
fn win_over_a_reload(tab: &mut Tab, mode: Mode) -> Tab {
    let steps = solution(tab.send(Input::Touch).play());
    let (first, rest) = steps.split_at(steps.len() / 2);
    make(tab, first);

    let mut later = Tab::on(&tab.disk);
    let identity = |tab: &Tab| {
        let Session { id, picture, origin, challenge, sender, run, game, .. } = tab.play().session.clone();
        (id, picture, origin, challenge, sender, run, game.puzzle().clone(), game.position().clone())
    };
    assert_eq!(identity(&later), identity(tab));
    assert_eq!((later.game().mode(), later.elapsed()), (mode, tab.elapsed()));

    make(later.send(Input::Resume), rest);
    assert_eq!((later.flow.scene().screen, later.wins.len()), (Screen::Win, 1));
    assert!(!later.game().assistance.any() && later.flow.notices().alert.is_none());
    later
}

#[test]
fn a_level_unlocks_the_next_of_its_ladder() {
    for mode in every_mode() {
        let ladder: Vec<_> = Level::ladder(mode).collect();
        let mut tab = win_over_a_reload(Tab::new().send(Command::PlayLevel(ladder[0])), mode);
        assert!(tab.documents.records().is_unlocked(ladder[1]));
        assert_eq!(tab.send(Command::Next).origin(), Origin::Level(ladder[1]));
    }
}

#[test]
fn the_daily_counts_for_its_date() {
    for mode in every_mode() {
        let tab = win_over_a_reload(Tab::new().send(Command::PlayDay(TODAY, mode)), mode);
        let days = tab.documents.records().daily;
        assert_eq!((days.streak(TODAY), days.result(TODAY).unwrap().mode), (1, mode));
        assert_eq!(tab.flow.picture.id(), Some(Drawn::of_day(TODAY).into()));
    }
}

#[test]
fn a_gift_is_secret_until_it_is_won_and_is_then_kept() {
    for mode in every_mode() {
        let challenge = Challenge { message: "Hei".into(), surprise: true, ..Challenge::default() };
        let link = Link { sender: "Åse".into(), ..link_to(&small(mode), challenge) };
        let mut tab = Tab::new();
        tab.send(Command::OpenAddress(link.fragment())).send(Command::Start);
        assert!(tab.flow.is_secret() && !tab.play().can_peek());
        let mut tab = win_over_a_reload(&mut tab, mode);
        assert!(!tab.flow.is_secret());
        let gift = tab.send(Command::NewPuzzle).flow.library.gifts().next().unwrap();
        assert_eq!((gift.mode, gift.sender.as_str()), (mode, "Åse"));
    }
}

#[test]
fn a_win_can_be_raced_by_a_friend() {
    for mode in every_mode() {
        let sender = win_over_a_reload(choosing(mode).send(Command::Start), mode);
        let puzzle = sender.game().dealt();
        let to_beat = Some(WinResult::of(sender.game()));
        let challenge = Challenge { to_beat, ..Challenge::default() };
        let link = Link { run: run::write(sender.game()), ..link_to(&puzzle, challenge) };

        let mut friend = Tab::new();
        friend.send(Command::OpenAddress(link.fragment())).send(Command::Start);
        let friend = win_over_a_reload(&mut friend, mode);
        let Session { run, game, challenge, .. } = &friend.play().session;
        let rival = run::read(run, game.puzzle(), game.likeness(), to_beat).unwrap();
        assert_eq!(challenge.as_ref().unwrap().to_beat, Some(WinResult::of(&rival)));
    }
}

#[test]
fn a_child_plays_any_mode_but_slide_and_sets_no_record() {
    for chosen in every_mode() {
        let mode = if chosen == Mode::SLIDE { Mode::SWAP } else { chosen };
        let mut tab = choosing(chosen);
        let mut tab = win_over_a_reload(tab.change_settings(|settings| settings.child = true), mode);
        assert!(tab.documents.records().tables.is_empty());
        assert_eq!((tab.send(Command::Harder).game().mode(), tab.game().grid().size()), (mode, 6));
    }
}

#[test]
fn relaxed_play_earns_three_stars_and_no_time() {
    for mode in every_mode() {
        let mut tab = choosing(mode);
        tab.change_settings(|settings| settings.relaxed = true).send(Command::Start);
        let tab = win_over_a_reload(&mut tab, mode);
        assert_eq!(tab.play().session.outcome.unwrap().score.stars, 3);
        assert_eq!(tab.documents.records().tables[0].best_time, None);
    }
}

#[test]
fn a_countdown_can_be_beaten_or_run_out() {
    for mode in every_mode() {
        let mut tab = choosing(mode);
        let limit =
            tab.send(Pick::Countdown(Countdown::Standard)).send(Command::Start).game().puzzle().limit();
        let mut tab = win_over_a_reload(&mut tab, mode);
        assert_eq!(tab.send(Command::Replay).game().puzzle().limit(), limit);

        let steps = solution(tab.play());
        make(&mut tab, &steps[..1]);
        tab.wait(u64::from(limit.unwrap()) * 1000);
        let mut later = Tab::on(&tab.disk);
        assert_eq!(later.game().phase(), Phase::Timeout);
        make(later.send(Input::GoOnUntimed), &steps[1..]);
        assert_eq!(later.flow.scene().screen, Screen::Win);
    }
}

#[test]
fn an_album_goes_on_in_the_same_mode() {
    let own = |id| PictureId::Own(ContentHash(id));
    for mode in every_mode() {
        let mut tab = choosing(mode);
        tab.with_album(&[1, 2, 3]).send(Pick::Picture(own(2))).send(Command::Start);
        let mut tab = win_over_a_reload(&mut tab, mode);
        tab.with_album(&[1, 2, 3]).send(Command::Next);
        assert_eq!(win_over_a_reload(&mut tab, mode).play().session.picture, own(3));
    }
}
