use super::*;
use crate::testing::{Disk, at_once};

const ID: ContentHash = ContentHash(1);

fn picture(listed: bool) -> StoredPicture {
    let entry = PictureEntry { id: ID, added_at: 5, listed, thumbnail: "data:image/jpeg;base64,".into() };
    StoredPicture { entry, jpeg: b"jpeg".into() }
}

fn with_a_cropped_picture() -> (Disk, PictureStore) {
    let disk = Disk::default();
    let store = PictureStore::new(disk.open_tab().into());
    at_once(store.write(picture(true))).unwrap();
    at_once(store.write_uncropped(vec![(format!("{ID}.jpg"), b"whole".into())])).unwrap();
    (disk, store)
}

fn run(store: &PictureStore, task: PictureTask) -> Result<()> {
    at_once(store.run(task, &|_| false))
}

#[test]
fn a_deletion_can_be_undone_whichever_of_its_operations_fails() {
    for failing in 0.. {
        let (disk, store) = with_a_cropped_picture();
        let before = disk.bulk.values.borrow().clone();
        disk.bulk.fail_after(failing);
        let deleted = run(&store, PictureTask::Delete(vec![ID]));
        let has_failed = disk.bulk.stop_failing();
        assert_eq!(deleted.is_err(), has_failed, "{failing}");
        assert!(has_failed || disk.bulk.values.borrow().is_empty());
        run(&store, PictureTask::Undelete(vec![ID])).unwrap();
        assert_eq!(*disk.bulk.values.borrow(), before, "{failing}");
        if !has_failed {
            break;
        }
    }
}

#[test]
fn a_refused_picture_is_held_until_it_is_taken() {
    let disk = Disk::default();
    let store = PictureStore::new(disk.open_tab().into());
    disk.bulk.fail_after(0);
    assert!(at_once(store.write_or_hold(picture(true))).is_err() && store.unsaved().is_some());
    assert_eq!(at_once(store.jpeg(ID)).unwrap(), Some(b"jpeg".into()));
    run(&store, PictureTask::Retry).unwrap();
    assert!(store.unsaved().is_none() && disk.bulk.values.borrow().len() == 2);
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
