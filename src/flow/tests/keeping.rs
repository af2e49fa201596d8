//! What ordinary use must not lose: deleted pictures, albums and a gift's draft; and the reminder.

use super::*;
use crate::picture::BuiltIn;
use crate::store::{Draft, PicturePlace};
use tessera_game::Challenge;

fn own(id: u64) -> PictureId {
    PictureId::Own(ContentHash(id))
}

impl Tab {
    /// Makes the changes of settings that the flow has asked for.
    fn store_settings(&mut self) -> &mut Self {
        for effect in std::mem::take(&mut self.effects) {
            if let Effect::ChangeSetting(setting) = effect {
                self.change_settings(|settings| setting.apply(settings));
            }
        }
        self
    }

    fn draft(&mut self) -> Challenge {
        self.store_settings();
        self.flow.settings().draft.for_picture(self.flow.picture.id().unwrap())
    }

    /// Returns the request that the album's first photo is to answer.
    fn add_album(&mut self) -> Option<RequestId> {
        match self.send(Command::AddAlbum).effects.pop() {
            Some(Effect::AddAlbum(request)) => request,
            other => panic!("{other:?}"),
        }
    }
}

fn secret() -> Challenge {
    Challenge { message: "Hei".into(), surprise: true, ..Challenge::default() }
}

fn having_sent_a_photo() -> Tab {
    let mut tab = Tab::new();
    let sent = Draft { sent_with: Some(own(1)), ..Draft::unsent(secret()) };
    tab.send(Pick::Picture(own(1))).send(Dialog::MakeForSomeone).send(Setting::Draft(sent)).store_settings();
    tab
}

#[test]
fn a_draft_outlasts_other_pictures_a_crop_a_game_and_a_reload() {
    let mut tab = Tab::new();
    tab.send(Dialog::MakeForSomeone).send(Setting::Draft(Draft::unsent(secret()))).store_settings();
    let koi = Pick::Picture(PictureId::BuiltIn(BuiltIn::nth(7)));
    let commands =
        [Command::OpenFile, Command::Show(None), Command::Reshape(1.0), Command::Choose(koi), Command::Start];
    for command in commands {
        assert_eq!(tab.send(command.clone()).draft(), secret(), "{command:?}");
    }
    assert_eq!(Tab::on(&tab.disk).draft(), secret());
}

#[test]
fn a_gift_keeps_its_deal_when_its_dialog_is_closed() {
    let mut tab = Tab::new();
    tab.send(Dialog::MakeForSomeone);
    let puzzle = tab.flow.setup.puzzle(&tab.flow.picture);
    tab.send(Command::Show(None)).send(Dialog::MakeForSomeone);
    assert_eq!(tab.flow.setup.puzzle(&tab.flow.picture), puzzle);
}

#[test]
fn a_sent_draft_goes_on_while_its_picture_is_mended() {
    for command in [Command::Show(None), Command::OpenFile, Command::Reshape(1.0)] {
        let mut tab = having_sent_a_photo();
        tab.is_prompt = false;
        tab.send(command.clone()).store_settings().answer_load();
        assert_eq!(tab.draft(), secret(), "{command:?}");
    }
}

#[test]
fn a_sent_draft_ends_when_the_player_moves_on_but_its_photo_stays_a_surprise() {
    let only_surprise = Challenge { surprise: true, ..Challenge::default() };
    let mut tab = having_sent_a_photo();
    assert_eq!(tab.send(Pick::Picture(own(2))).draft(), Challenge::default());
    assert_eq!(tab.send(Pick::Picture(own(1))).draft(), only_surprise);
    assert_eq!(having_sent_a_photo().send(Command::Show(None)).send(Command::Start).draft(), only_surprise);
}

#[test]
fn only_a_deleted_picture_can_be_deleted_for_good_and_then_nothing_offers_it_back() {
    let mut tab = Tab::new();
    tab.with_album(&[1, 2]).send(Command::DeletePictures(vec![ContentHash(1)]));
    assert_eq!(tab.flow.recently_deleted().count(), 1);
    tab.send(Command::DeletePicturesForGood(vec![ContentHash(1), ContentHash(2)]));
    assert!(matches!(
        tab.effects.last(),
        Some(Effect::Pictures(PictureTask::Move(ids, PicturePlace::Nowhere))) if *ids == [ContentHash(1)]
    ));
    assert_eq!((tab.flow.recently_deleted().count(), tab.flow.notices().undoable().count()), (0, 0));
}

#[test]
fn a_discarded_game_and_its_photo_can_be_restored_for_as_long_as_the_list_is_open() {
    let mut tab = Tab::new();
    let id = tab.send(Command::OpenFile).send(Command::Start).swap(0, 2).play().session.id;
    tab.send(Pick::Picture(own(1))).send(Dialog::SavedGames).send(Command::Discard(id)).wait(60_000);
    assert!(tab.flow.needs_picture(PictureId::Own(PHOTO)));
    let game = tab.flow.library.discarded_game(id).unwrap();
    assert_eq!(tab.send(Command::Undiscard(game)).unfinished(), [1]);
    tab.send(Command::Discard(id)).wait(60_000).send(Command::Show(None));
    assert!(!tab.flow.needs_picture(PictureId::Own(PHOTO)));
}

#[test]
fn start_waits_for_the_first_photo_of_an_album() {
    let mut tab = Tab::new();
    let request = tab.add_album().unwrap();
    tab.send(Report::Progress(Some(Wait::AddingPhoto(1, 3)))).send(Command::Start).wait(1000);
    assert!(tab.flow.play.is_none() && tab.flow.wait() == Some(Wait::AddingPhoto(1, 3)));
    assert_eq!(tab.send(Report::Loaded(request, loaded(own(1)))).play().session.picture, own(1));
}

#[test]
fn start_works_again_after_an_album_without_a_photo() {
    let mut tab = Tab::new();
    let request = tab.add_album().unwrap();
    assert!(tab.send(Command::Start).send(Report::NoPhotoAdded(request)).flow.play.is_none());
    assert!(tab.send(Command::Start).flow.play.is_some());
}

#[test]
fn an_album_leaves_alone_a_game_that_was_begun_after_it_was_chosen() {
    let mut tab = Tab::new();
    let request = tab.add_album().unwrap();
    let game = tab.send(Command::PlayDaily).play().session.id;
    assert_eq!(tab.add_album(), None);
    assert_eq!(tab.send(Report::Loaded(request, loaded(own(1)))).play().session.id, game);
}

#[test]
fn the_place_in_an_album_outlasts_a_reload() {
    let mut tab = Tab::new();
    tab.with_album(&[1, 2, 3]).send(Pick::Picture(own(1))).send(Command::Start).win();
    tab.send(Command::Next).store_settings();
    assert_eq!(Tab::on(&tab.disk).send(Command::NewPuzzle).flow.picture.id(), Some(own(2)));
}

#[test]
fn the_reminder_waits_for_something_worth_keeping() {
    let mut tab = Tab::new();
    assert_eq!([2, 3].map(|wins| tab.flow.is_time_to_remind(wins)), [false, true]);
    assert!(!tab.with_album(&[1]).flow.is_time_to_remind(0));
    assert!(tab.send(Command::Start).send(Command::NewPuzzle).store_settings().flow.is_time_to_remind(0));
}

#[test]
fn the_reminder_comes_once_and_only_at_a_calm_moment() {
    let gift = Command::OpenAddress(format!("#/play?{SHORT}&message=SGVp"));
    let events: [Event; 7] = [
        Command::Start.into(),
        gift.into(),
        Dialog::Menu.into(),
        Setting::Child(true).into(),
        Problem::NoFile.into(),
        Report::Hidden(true).into(),
        Setting::ReminderSeen.into(),
    ];
    for event in events {
        assert!(!Tab::new().send(event.clone()).store_settings().flow.is_time_to_remind(3), "{event:?}");
    }
}

#[test]
fn another_device_has_not_been_reminded() {
    let mut settings = Settings::default();
    settings.merge(&Settings { reminder_seen: true, ..Settings::default() });
    assert!(!settings.reminder_seen);
}
