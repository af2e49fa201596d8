use PicturePlace::{MyPictures, Nowhere, RecentlyDeleted};

use super::*;
use crate::testing::{Disk, at_once, fixture};

const ID: ContentHash = ContentHash(1);
const THIRTY_DAYS: u64 = 30 * 86_400_000;

fn picture(listed: bool) -> StoredPicture {
    let thumbnail = "data:image/jpeg;base64,".into();
    let entry = PictureEntry { id: ID, added_at: 5, listed, thumbnail, ..PictureEntry::default() };
    StoredPicture { entry, jpeg: b"jpeg".into() }
}

fn open(disk: &Disk) -> PictureStore {
    PictureStore::new(disk.open_tab().into())
}

fn with_a_cropped_picture() -> (Disk, PictureStore) {
    let disk = Disk::default();
    let store = open(&disk);
    at_once(store.write(picture(true))).unwrap();
    at_once(store.write_uncropped(vec![(format!("{ID}.jpg"), b"whole".into())])).unwrap();
    (disk, store)
}

fn run(store: &PictureStore, task: PictureTask) -> Result<()> {
    at_once(store.run(task, 0, &|_| false))
}

fn move_to(store: &PictureStore, place: PicturePlace) -> Result<()> {
    run(store, PictureTask::Move(vec![ID], place))
}

#[test]
fn a_deletion_can_be_undone_in_a_later_visit_whichever_of_its_operations_fails() {
    for failing in 0.. {
        let (disk, store) = with_a_cropped_picture();
        let before = disk.bulk.values.borrow().clone();
        disk.bulk.fail_after(failing);
        let deleted = move_to(&store, RecentlyDeleted);
        let has_failed = disk.bulk.stop_failing();
        assert_eq!(deleted.is_err(), has_failed, "{failing}");
        assert!(has_failed || at_once(store.entries()).unwrap().is_empty());
        let later = open(&disk);
        run(&later, PictureTask::Sweep).unwrap();
        move_to(&later, MyPictures).unwrap();
        assert_eq!(*disk.bulk.values.borrow(), before, "{failing}");
        if !has_failed {
            break;
        }
    }
}

#[test]
fn a_deleted_picture_is_kept_whole_for_thirty_days() {
    let (disk, store) = with_a_cropped_picture();
    move_to(&store, RecentlyDeleted).unwrap();
    for (now, values) in [(THIRTY_DAYS - 1, 3), (THIRTY_DAYS, 0)] {
        at_once(open(&disk).run(PictureTask::Sweep, now, &|_| false)).unwrap();
        assert_eq!(disk.bulk.values.borrow().len(), values);
    }
}

#[test]
fn a_picture_can_be_deleted_for_good_while_there_is_no_room_to_note_it() {
    let (disk, store) = with_a_cropped_picture();
    for place in [RecentlyDeleted, Nowhere] {
        // After the list has been read.
        disk.bulk.fail_after(1);
        assert!(move_to(&store, place).is_err());
    }
    assert!(disk.bulk.values.borrow().is_empty() && store.unsaved().is_none());
}

#[test]
fn every_refused_picture_is_held_until_it_is_taken() {
    let disk = Disk::default();
    let store = open(&disk);
    for id in (0..20).map(ContentHash) {
        disk.bulk.fail_after(0);
        let StoredPicture { entry, jpeg } = picture(true);
        assert!(at_once(store.put_or_hold(PictureEntry { id, ..entry }, Some(jpeg))).is_err());
    }
    assert!(store.unsaved().is_some());
    assert_eq!(at_once(store.jpeg(ID)).unwrap(), Some(b"jpeg".into()));
    run(&store, PictureTask::Retry).unwrap();
    assert!(store.unsaved().is_none() && disk.bulk.values.borrow().len() == 2 * 20);
}

#[test]
fn entries_of_both_versions_open() {
    let stored: serde_json::Value = serde_json::from_slice(&fixture("stored/browser-v2.json")).unwrap();
    let first = PictureEntry::from_text(stored["cards"]["953365b24e15399e"].as_str().unwrap()).unwrap();
    assert!(first.listed && first.deleted_at.is_none());
    let second = String::from_utf8(fixture("stored/picture-entry-v2.json")).unwrap();
    let deleted = PictureEntry { listed: false, deleted_at: Some(1_798_300_000_000), ..first };
    assert_eq!(PictureEntry::from_text(&second), Ok(deleted));
}

#[test]
fn the_copy_that_a_game_keeps_leaves_a_picture_in_the_list() {
    let (_, store) = with_a_cropped_picture();
    at_once(store.write(picture(false))).unwrap();
    assert_eq!(at_once(store.entries()).unwrap(), [picture(true).entry]);
}

#[test]
fn half_of_a_picture_is_cleared_away() {
    for wiped in [Store::PictureEntries, Store::Jpegs] {
        let (disk, store) = with_a_cropped_picture();
        disk.bulk.values.borrow_mut().retain(|(store, _), _| *store != wiped);
        run(&store, PictureTask::Sweep).unwrap();
        assert!(disk.bulk.values.borrow().is_empty());
    }
}
