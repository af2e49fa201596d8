//! Puzzles that a friend has sent.

use super::*;

/// “Hei”, from “Åse”.
const GIFT: &str = "grid=2x2&board=1,0,3,2&from=w4VzZQ&message=SGVp";

#[test]
fn a_won_gift_is_kept_with_its_sender_and_photo_and_opens_at_its_win() {
    let mut tab = Tab::new();
    assert_eq!(tab.open(&format!("{GIFT}&photo=AAEC")).flow.setup.link.as_ref().unwrap().sender, "Åse");
    tab.send(Command::Start).send(Command::Restart).win().send(Command::NewPuzzle);
    (0..30).for_each(|_| _ = tab.start(SHORT).win());
    tab.with_album(&[PHOTO.0]).send(Command::DeletePictures(vec![PHOTO]));

    let mut later = Tab::on(&tab.disk);
    let gifts: Vec<_> = later.flow.library.gifts().map(|gift| gift.id).collect();
    assert!(gifts.len() == 1 && later.unfinished().is_empty() && later.documents.mentions(PHOTO));
    let session = later.send(Command::Continue { id: gifts[0], resume: true }).play().session.clone();
    assert_eq!((session.sender.as_str(), session.challenge.unwrap().message.as_str()), ("Åse", "Hei"));
    assert_eq!((later.flow.scene().screen, later.wins.len()), (Screen::Win, 0));
}

#[test]
fn a_race_is_not_kept_as_a_gift() {
    let mut tab = Tab::playing(&format!("{SHORT}&time=9000&moves=2&from=w4VzZQ"));
    assert_eq!(tab.win().send(Command::NewPuzzle).flow.library.gifts().count(), 0);
}

#[test]
fn a_poster_that_has_been_read_is_not_asked_for_again() {
    let mut tab = Tab::new();
    assert!(tab.open(&format!("{GIFT}&poster=600x400")).flow.awaits_poster());
    tab.open(&format!("{GIFT}&poster=600x400&kept={PHOTO}"));
    assert_eq!((tab.flow.awaits_poster(), tab.flow.picture.id()), (false, Some(PictureId::Own(PHOTO))));
}

#[test]
fn a_gift_that_is_left_as_its_last_tile_lands_is_kept_as_won() {
    let mut tab = Tab::new();
    tab.send(Report::Settings(Settings::default()))
        .start(GIFT)
        .swap(0, 1)
        .swap(2, 3)
        .send(Command::NewPuzzle);
    assert_eq!((tab.flow.library.gifts().count(), tab.unfinished()), (1, vec![]));
}

#[test]
fn the_link_of_a_won_gift_opens_it_and_asks_for_no_poster() {
    let poster = format!("{GIFT}&poster=600x400");
    for (first, again) in [(GIFT.to_owned(), GIFT), (format!("{poster}&kept={PHOTO}"), &poster)] {
        let mut tab = Tab::playing(&first);
        let won = tab.win().play().session.id;
        assert_eq!(tab.open(again).flow.scene().screen, Screen::Win);
        tab.send(Command::NewPuzzle);
        let mut later = Tab::on(&tab.disk);
        assert_eq!((later.open(again).play().session.id, later.flow.scene().screen), (won, Screen::Win));
    }
}

#[test]
fn the_same_deal_from_someone_else_or_from_nobody_is_not_that_gift() {
    let mut tab = Tab::playing(&format!("{SHORT}&from=w4VzZQ"));
    tab.win();
    for other in [format!("{SHORT}&from=SGVp"), SHORT.to_owned()] {
        assert_eq!(tab.open(&other).flow.scene().screen, Screen::Start);
    }
}

#[test]
fn the_sender_starts_the_deal_that_was_sent_and_the_next_is_another() {
    for mode in Mode::ALL {
        let mut tab = Tab::new();
        tab.send(Pick::Mode(mode)).send(Dialog::MakeForSomeone);
        let sent = tab.flow.setup.puzzle(&tab.flow.picture);
        assert_eq!(tab.send(Command::Show(None)).send(Command::Start).game().puzzle(), &sent);
        assert_ne!(tab.send(Command::NewPuzzle).send(Command::Start).game().puzzle(), &sent);
    }
}

#[test]
fn a_watched_win_stays_on_show_while_it_is_shared() {
    let mut tab = Tab::playing(SHORT);
    let won = tab.win().play().session.clone();
    tab.send(Command::NewPuzzle).send(Command::Watch(won.into())).send(Dialog::Share);
    assert_eq!((tab.flow.scene().screen, tab.flow.dialog), (Screen::Watch, Some(Dialog::Share)));
    assert_eq!((tab.send(Command::Show(None)).flow.scene().screen, tab.flow.dialog), (Screen::Watch, None));
    assert_eq!(tab.send(Command::Show(None)).flow.scene().screen, Screen::Start);
}
