//! Play without a race: relaxed wins, albums, and a ladder for each mode.

use super::*;
use tessera_game::{Countdown, Level};

fn stars(tab: &Tab) -> u8 {
    tab.play().session.outcome.unwrap().score.stars
}

#[test]
fn finishing_earns_the_stars_and_sets_no_time() {
    let mut tab = Tab::new();
    tab.send(Pick::Countdown(Countdown::Tight)).change_settings(|settings| settings.relaxed = true);
    tab.send(Command::Start).swap(0, 1).wait(3_600_000);
    assert_eq!(stars(tab.win()), 3);
    assert_eq!(tab.documents.records().tables[0].best_time, None);
    assert_eq!(stars(tab.send(Command::Replay).send(Input::Hint).win()), 3);
    assert_eq!(stars(tab.send(Command::Replay).send(Input::Solve).wait(20_000)), 1);
}

#[test]
fn par_is_not_shown_while_it_may_still_fall() {
    let mut tab = Tab::new();
    tab.open("mode=slide&grid=4x3&seed=1").is_prompt = false;
    tab.send(Command::Start).answer_load();
    let (mut found, mut shown) = (Vec::new(), Vec::new());
    while tab.answer_search() {
        found.extend(tab.play().session.par.map(|par| par.moves));
        shown.extend(tab.play().par_to_show().map(|par| par.moves));
    }
    shown.dedup();
    assert!(found.first() > found.last());
    assert_eq!(shown, found[found.len() - 1..]);
}

#[test]
fn next_goes_round_the_players_own_pictures() {
    let mut tab = Tab::new();
    tab.with_album(&[1, 2, 3]).send(Pick::Picture(PictureId::Own(ContentHash(2)))).send(Command::Start);
    for id in [3, 1, 2] {
        assert_eq!(tab.win().send(Command::Next).flow.picture.id(), Some(PictureId::Own(ContentHash(id))));
    }
}

#[test]
fn someone_who_only_swaps_climbs_every_swap_level() {
    let (mut tab, mut slides) = (Tab::new(), Level::ladder(Mode::SLIDE));
    tab.send(Command::PlayLevel(Level::all().next().unwrap()));
    for level in Level::ladder(Mode::SWAP) {
        assert_eq!(tab.origin(), Origin::Level(level));
        assert!(tab.documents.records().is_unlocked(level));
        assert!(level.above().is_none_or(|above| !tab.documents.records().is_unlocked(above)));
        tab.win().send(Command::Next);
    }
    assert_eq!([(); 2].map(|()| tab.documents.records().is_unlocked(slides.next().unwrap())), [true, false]);
}

#[test]
fn playing_on_from_the_middle_of_a_level_keeps_to_its_ladder() {
    let mut tab = Tab::new();
    let level = Level::ladder(Mode::SWAP).nth(2).unwrap();
    let won = Arc::new(tab.send(Command::PlayLevel(level)).win().play().session.clone());
    let middle = tessera_game::replay::Timeline::of(&won.game).board(1).unwrap();
    tab.send(Command::PlayOn(won.clone(), middle.clone()));
    assert_eq!(tab.game().board(), Some(&middle));
    assert_eq!(tab.win().send(Command::Next).origin(), Origin::Level(level.above().unwrap()));
    assert_eq!(
        tab.send(Command::PlayOn(won, middle)).send(Command::Restart).game().puzzle(),
        &level.puzzle()
    );
}
