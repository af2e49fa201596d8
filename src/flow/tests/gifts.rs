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
