//! Shared tables and short gifts, beside everything else that a game does.

use super::*;
use crate::share::{Link, Source};
use crate::store::SharedCopy;
use crate::together::RelayError;
use tessera_game::jigsaw::MoveKind;
use tessera_game::{Challenge, Move, Puzzle, Tile};

const JIGSAW: &str = "mode=jigsaw&grid=2x2&seed=1";

fn copy(unsent: usize) -> SharedCopy {
    SharedCopy { ticket: "id.key".into(), log: format!("log {unsent}"), unsent }
}

fn at_a_table() -> Tab {
    let mut tab = Tab::playing(JIGSAW);
    tab.send(Input::Act(Action::Move(home(tab.game(), 0))));
    let table = Session::new(GameId(5), tab.game().afresh(), tab.play().session.picture, Origin::Given, 0);
    tab.send(Command::GoOnAs(Session { shared: Some(copy(0)), ..table }.into()));
    tab
}

fn home(game: &Game, piece: u16) -> Move {
    MoveKind::Drop.of(Tile(piece), game.pieces().unwrap().home(Tile(piece)), 0)
}

/// The last `unsent` are the player's own.
fn placed(tab: &mut Tab, kept: usize, pieces: &[u16], unsent: usize) {
    let moves = pieces.iter().map(|&piece| (home(tab.game(), piece), 60_000)).collect();
    let attempt = tab.play().session.attempt;
    tab.send(Event::TableMoved(Box::new(TableMoves {
        attempt,
        kept,
        moves,
        copy: copy(unsent),
        is_own: unsent > 0,
    })));
}

#[test]
fn a_table_takes_the_place_of_its_game_and_is_kept_before_any_move() {
    let mut tab = at_a_table();
    assert_eq!((tab.flow.address_of_game().as_str(), tab.notice()), ("#/play?table=id.key", None));
    tab.send(Command::NewPuzzle);
    assert_eq!(Vec::from_iter(tab.flow.unfinished_games().map(|game| game.ticket.as_str())), ["id.key"]);
}

#[test]
fn a_table_has_no_undo_solve_restart_or_move_of_its_own() {
    let mut tab = at_a_table();
    placed(&mut tab, 0, &[0], 0);
    let before = tab.play().session.clone();
    tab.send(Input::Act(Action::Undo)).send(Input::Solve).send(Event::Moves(vec![home(&before.game, 1)]));
    tab.send(Command::Restart).send(Command::Shuffle).send(Command::Again).wait(10_000);
    assert_eq!((tab.play().session.id, tab.game().journal()), (before.id, before.game.journal()));
}

#[test]
fn the_others_play_on_behind_a_pause_or_a_dialog_and_a_reload_is_not_paused() {
    let mut tab = at_a_table();
    placed(tab.send(Input::Pause), 0, &[0], 0);
    placed(tab.send(Input::Resume).send(Dialog::Menu), 1, &[1], 0);
    let later = Tab::on(&tab.disk);
    assert_eq!((later.game().moves(), later.game().phase(), later.elapsed()), (2, Phase::Playing, 60_000));
}

#[test]
fn only_agreed_moves_are_in_the_saved_journal_and_a_win_that_is_unsent_stays_a_saved_game() {
    let mut tab = at_a_table();
    placed(&mut tab, 0, &[0, 1, 2, 3], 3);
    assert_eq!(tab.flow.scene().screen, Screen::Win);
    let later = Tab::on(&tab.disk);
    assert_eq!((later.game().moves(), later.play().session.shared.clone().unwrap().log), (1, copy(3).log));
    assert_eq!(tab.send(Command::NewPuzzle).unfinished(), [1]);
}

#[test]
fn a_win_can_come_undone_and_sets_no_record() {
    let mut tab = at_a_table();
    placed(&mut tab, 0, &[0, 1, 2, 3], 4);
    placed(&mut tab, 0, &[3], 0);
    assert_eq!((tab.flow.scene().screen, tab.game().moves()), (Screen::Play, 1));
    placed(&mut tab, 1, &[0, 1, 2], 0);
    assert_eq!(
        Tab::on(&tab.disk).send(Command::Continue { id: GameId(5), resume: false }).flow.scene().screen,
        Screen::Win
    );
    assert_eq!(tab.documents.records().wins(), 0);
}

#[test]
fn a_win_by_the_others_waits_to_be_seen_for_days() {
    let mut tab = at_a_table();
    placed(tab.send(Report::Hidden(true)).wait(3 * 86_400_000), 0, &[0, 1, 2, 3], 0);
    assert_eq!(tab.send(Report::Hidden(false)).flow.scene().screen, Screen::Win);
}

#[test]
fn a_daily_stays_a_saved_game_beside_its_table() {
    let mut tab = Tab::new();
    tab.send(Command::PlayDay(TODAY, Mode::Jigsaw)).send(Input::Touch);
    tab.send(Input::Act(Action::Move(home(tab.game(), 0))));
    let table = Session::new(GameId(5), tab.game().afresh(), tab.play().session.picture, Origin::Given, 0);
    tab.send(Command::GoOnAs(Session { shared: Some(copy(0)), ..table }.into()));
    assert!(tab.flow.is_at_shared_table() && tab.flow.can_mend(TODAY));
}

#[test]
fn the_wait_for_a_relay_is_shown_and_can_be_cancelled() {
    let mut tab = Tab::new();
    tab.is_prompt = false;
    assert_eq!(tab.open("table=id.key").wait(500).flow.wait(), Some(Wait::Picture));
    tab.is_prompt = true;
    assert!(tab.send(Command::StopWaiting).flow.picture.shown.is_some() && tab.flow.setup.address.is_empty());
}

#[test]
fn two_tabs_at_a_table_stay_one_saved_game() {
    let mut tab = at_a_table();
    let mut other = Tab::on(&tab.disk);
    placed(&mut tab, 0, &[0], 1);
    placed(other.send(Report::StorageChanged), 0, &[1], 1);
    placed(tab.send(Report::StorageChanged), 0, &[0, 1], 0);
    assert_eq!(
        (tab.documents.games().len(), tab.play().session.id, other.play().session.id),
        (1, GameId(5), GameId(5))
    );
}

#[test]
fn a_game_of_the_same_deal_alone_leaves_the_table_be() {
    let mut tab = at_a_table();
    placed(&mut tab, 0, &[0], 0);
    assert!(!tab.start(JIGSAW).play().session.is_shared());
    for piece in 0..4 {
        tab.send(Input::Act(Action::Move(home(tab.game(), piece))));
    }
    assert_eq!((tab.flow.scene().screen, tab.unfinished()), (Screen::Win, vec![1]));
}

#[test]
fn a_short_gift_is_saved_as_it_is_opened_and_started_once() {
    let mut tab = Tab::new();
    tab.is_prompt = false;
    let (request, _) = tab.open("gift=id.key").loads.pop().unwrap();
    let puzzle = Puzzle::seeded(Mode::SWAP, Grid::clamped(3, 3), 1);
    let challenge = Challenge { message: "Hei".into(), surprise: true, ..Challenge::default() };
    let invitation = Some(Link::to(&puzzle, Source::Photo(Arc::new([])), challenge.clone()));
    let plain = Session::new(
        GameId(5),
        Game::new(puzzle, Likeness::default()),
        PictureId::Own(PHOTO),
        Origin::Given,
        0,
    );
    let received =
        Some(Box::new(Received { session: Session { challenge: Some(challenge), ..plain }, invitation }));
    tab.send(Report::Loaded(
        request,
        Ok(PictureAnswer { received, ..loaded(PictureId::Own(PHOTO)).unwrap() }),
    ));
    assert!(
        tab.flow.is_secret()
            && tab.flow.setup.address == "#/play?gift=id.key"
            && tab.documents.games().len() == 1
    );
    tab.send(Command::Start);
    assert_eq!(
        (tab.play().session.id, tab.documents.games().len(), tab.play().shows_tip),
        (GameId(5), 1, true)
    );
}

#[test]
fn a_relay_that_does_not_answer_is_offered_another_try_and_a_gone_gift_is_not() {
    for (error, may_retry) in [(RelayError::Unreachable, true), (RelayError::GiftGone, false)] {
        let mut tab = Tab::new();
        tab.is_prompt = false;
        let (request, _) = tab.open("gift=id.key").loads.pop().unwrap();
        let retry =
            tab.send(Report::Loaded(request, Err(error.into()))).flow.notices().alert.clone().unwrap().retry;
        assert_eq!(retry, may_retry.then(|| Command::OpenAddress("#/play?gift=id.key".into())));
    }
}

#[test]
fn a_link_to_a_table_waits_while_a_child_has_the_game() {
    let mut tab = Tab::new();
    tab.change_settings(|settings| {
        (settings.child, settings.waiting_link) = (true, "#/play?grid=2x2".into())
    })
    .open("table=id.key");
    let is_kept = |effect: &Effect| matches!(effect, Effect::ChangeSetting(Setting::WaitingLink(link)) if link.ends_with("table=id.key"));
    assert!(tab.play().session.is_childs() && tab.effects.iter().any(is_kept));
}
