//! The game in a child's hands.

use super::*;
use crate::testing::grid;
use tessera_game::{Level, Move};

fn handed_over() -> Tab {
    let mut tab = Tab::new();
    tab.change_settings(|settings| settings.child = true);
    tab
}

fn cues(tab: &Tab) -> Vec<Cue> {
    tab.effects
        .iter()
        .filter_map(|effect| if let Effect::Cue(cue) = effect { Some(*cue) } else { None })
        .collect()
}

#[test]
fn it_begins_at_2x2_and_grows_a_step_at_a_time_with_no_tile_at_home() {
    let mut tab = handed_over();
    let grids: Vec<_> = (0..8)
        .map(|_| {
            let board = tab.game().board().unwrap().clone();
            assert!(board.grid().tiles().all(|tile| board.cell_of(tile).0 != tile.0));
            tab.win().send(Command::Harder);
            board.grid().to_string()
        })
        .collect();
    assert_eq!(grids, ["2x2", "3x2", "3x3", "4x3", "4x4", "5x4", "5x5", "5x5"]);
    assert_eq!(
        (tab.flow.picture.id(), tab.documents.records().tables.len()),
        (Some(Settings::default().choice.picture), 0)
    );
}

#[test]
fn a_tile_locks_at_home_with_a_sound_and_the_win_has_a_fanfare() {
    let mut tab = handed_over();
    let from = tab.send(Input::Touch).game().board().unwrap().cell_of(tessera_game::Tile(0));
    tab.swap(from.0, 0);
    let locked = tab.game().board().unwrap().clone();
    tab.send(Input::Act(Action::Move(Move::Swap(Cell(0), Cell(3))))).send(Input::Act(Action::Undo));
    assert_eq!(tab.send(Input::Tap(Cell(0))).play().marks.picked, None);
    assert_eq!(
        (tab.game().board().unwrap(), cues(&tab)),
        (&locked, vec![Cue::Lock, Cue::Blocked, Cue::Blocked])
    );
    assert_eq!(cues(tab.win()).last(), Some(&Cue::Fanfare));
}

#[test]
fn next_goes_through_the_familys_pictures_at_the_same_size() {
    let mut tab = handed_over();
    tab.with_album(&[1, 2]).win().send(Command::Harder);
    for id in [1, 2, 1] {
        let session = &tab.win().send(Command::Next).play().session;
        assert_eq!((session.picture, session.game.grid()), (PictureId::Own(ContentHash(id)), grid(3, 2)));
    }
}

#[test]
fn nothing_else_is_obeyed_and_a_reload_stays_inside_until_an_adult_leaves() {
    let mut tab = Tab::playing("grid=4x4&seed=1");
    let adults = tab.swap(0, 1).play().session.id;
    tab.with_album(&[PHOTO.0])
        .change_settings(|settings| settings.child = true)
        .send(Input::Touch)
        .swap(0, 1);
    let (board, stored) = (tab.game().board().unwrap().clone(), tab.disk.items.borrow().clone());
    for command in [
        Command::NewPuzzle,
        Command::Shuffle,
        Command::OpenFile,
        Command::Import,
        Command::Export,
        Command::Show(Some(Dialog::Share)),
        Command::OpenAddress(format!("#/play?{SLIDING}")),
        Command::Continue { id: adults, resume: true },
        Command::Discard(adults),
        Command::DeletePictures(vec![PHOTO]),
        Command::PlayLevel(Level::all().next().unwrap()),
    ] {
        tab.send(command);
    }
    tab.send(Input::Solve).send(Input::Hint).send(Input::Pause);
    assert_eq!(
        (tab.game().board().unwrap(), tab.game().phase(), tab.flow.dialog),
        (&board, Phase::Playing, None)
    );
    assert_eq!((&*tab.disk.items.borrow(), tab.flow.library.my_pictures().count()), (&stored, 1));

    let mut reloaded = Tab::on(&tab.disk);
    assert_eq!((reloaded.game().board().unwrap(), reloaded.game().phase()), (&board, Phase::Playing));
    reloaded.change_settings(|settings| settings.child = false);
    assert_eq!((reloaded.flow.scene().screen, reloaded.unfinished()), (Screen::Start, vec![1]));
}

#[test]
fn a_child_plays_the_chosen_mode_unless_it_is_too_hard_and_no_lock_blocks_the_win() {
    for (chosen, played) in [(Mode::JOIN, Mode::JOIN), (Mode::LOOP, Mode::LOOP), (Mode::SLIDE, Mode::SWAP)] {
        let mut tab = Tab::new();
        tab.send(Pick::Mode(chosen)).change_settings(|settings| settings.child = true).send(Input::Touch);
        assert_eq!(tab.game().mode(), played);
        if played != Mode::SWAP {
            for step in tab.play().par_solution() {
                tab.send(Input::Act(Action::Move(step)));
            }
            assert_eq!(tab.flow.scene().screen, Screen::Win);
        }
    }
}

/// Stores the settings that the flow has asked for, as the runtime does.
fn store_settings(tab: &mut Tab) {
    for effect in std::mem::take(&mut tab.effects) {
        if let Effect::ChangeSetting(setting) = effect {
            tab.change_settings(|settings| setting.apply(settings));
        }
    }
}

#[test]
fn a_gift_that_is_opened_during_the_lock_waits_for_the_adult_even_in_another_tab() {
    let mut tab = handed_over();
    store_settings(tab.open("grid=2x2&seed=1&message=SGVp"));
    store_settings(tab.open(SLIDING));
    assert_eq!(tab.origin(), Origin::Child);

    let mut later = Tab::on(&tab.disk);
    store_settings(later.change_settings(|settings| settings.child = false));
    assert_eq!(later.flow.setup.invitation().unwrap().challenge.message, "Hei");
    assert_eq!(later.documents.settings().waiting_link, "");
}

#[test]
fn the_address_of_the_childs_own_game_does_not_wait() {
    let mut tab = handed_over();
    let address = tab.flow.address_of_game();
    store_settings(tab.send(Command::OpenAddress(address)));
    assert_eq!(tab.flow.settings().waiting_link, "");
}
