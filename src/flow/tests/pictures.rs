//! Pictures that are slow, unreadable, secret or deleted.

use super::*;
use crate::picture::BuiltIn;

fn built_in(index: usize) -> PictureId {
    PictureId::BuiltIn(BuiltIn::nth(index))
}

fn playing_photo() -> Tab {
    let mut tab = Tab::new();
    let card = PictureEntry { id: PHOTO, listed: true, ..PictureEntry::default() };
    tab.open("grid=3x3&seed=1")
        .send(Command::OpenFile)
        .send(Report::OwnPictures(vec![card]))
        .send(Command::Start)
        .swap(0, 1);
    tab
}

#[test]
fn the_latest_picture_wins_and_start_waits_for_it() {
    let mut tab = Tab::new();
    tab.is_prompt = false;
    tab.send(Pick::Picture(built_in(1))).send(Pick::Picture(built_in(2))).send(Command::Start).wait(300);
    tab.answer_load();
    assert_eq!(
        (tab.flow.picture.id(), tab.flow.wait()),
        (Some(Settings::default().choice.picture), Some(Wait::Picture))
    );
    tab.answer_load();
    assert_eq!(tab.play().session.picture, built_in(2));
}

#[test]
fn a_failed_read_leaves_the_save_untouched_and_offers_another_try() {
    let mut tab = playing_photo();
    let id = tab.play().session.id;
    tab.send(Pick::Picture(built_in(1))).is_prompt = false;
    let before = tab.disk.items.borrow().clone();
    let (id, _) = tab.send(Command::Continue { id, resume: true }).loads.remove(0);
    tab.send(Report::Loaded(id, Err(Problem::PictureNotRead))).is_prompt = true;
    assert_eq!(*tab.disk.items.borrow(), before);
    let retry = tab.flow.notices().alert.clone().unwrap().retry.unwrap();
    assert!(tab.send(retry).game().likeness().has_twins());
}

#[test]
fn a_surprise_never_shows_on_the_start_screen() {
    for leave in [Command::NewPuzzle, Command::OpenAddress(String::new())] {
        for is_started in [false, true] {
            let mut tab = Tab::new();
            tab.open("picture=koi&surprise=1").send(if is_started {
                Command::Start
            } else {
                Command::Show(None)
            });
            tab.is_prompt = false;
            assert!(tab.flow.is_secret() && tab.send(leave.clone()).flow.picture.shown.is_none());
        }
    }
}

#[test]
fn a_deleted_photo_is_kept_for_an_unfinished_game_and_not_for_one_that_is_won() {
    let is_kept = |tab: &Tab| tab.documents.mentions(PHOTO) || tab.flow.needs_picture(PictureId::Own(PHOTO));
    let mut tab = playing_photo();
    tab.send(Command::DeletePictures(vec![PHOTO]));
    assert!(
        is_kept(&tab)
            && tab.notice().unwrap().note == Note::PicturesDeleted { count: 1, is_any_in_use: true }
    );

    let mut tab = playing_photo();
    tab.win().send(Command::DeletePictures(vec![PHOTO])).send(Command::DeletePictures(vec![PHOTO]));
    assert!(
        !is_kept(&tab)
            && tab.notice().unwrap().note == Note::PicturesDeleted { count: 1, is_any_in_use: false }
    );
    assert!(tab.bring_it_back().notice().is_none(), "a second tap on the bin deleted nothing");
}

#[test]
fn a_discarded_game_keeps_its_photo_for_as_long_as_it_can_be_brought_back() {
    let mut tab = playing_photo();
    let id = tab.play().session.id;
    tab.send(Pick::Picture(built_in(1))).send(Command::Discard(id));
    assert_eq!(
        [7999, 1].map(|millis| tab.wait(millis).flow.needs_picture(PictureId::Own(PHOTO))),
        [true, false]
    );
}

#[test]
fn a_language_that_hangs_can_be_cancelled_and_one_that_fails_tried_again() {
    let mut tab = Tab::new();
    assert_eq!(tab.send(Command::UseLanguage(Language::ZhHans)).wait(300).flow.wait(), Some(Wait::Download));
    assert_eq!(tab.send(Command::StopWaiting).flow.language.chosen(), Language::En);
    tab.send(Command::UseLanguage(Language::ZhHans)).send(Report::LanguageFetched(Language::ZhHans, false));
    let retry = tab.flow.notices().alert.clone().unwrap().retry.unwrap();
    assert_eq!(
        tab.send(retry).send(Report::LanguageFetched(Language::ZhHans, true)).flow.language.current,
        Language::ZhHans
    );
}
