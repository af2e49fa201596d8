//! Backups that other programs have unpacked, or packed again.

use super::*;

fn loose(files: &Files) -> Vec<File> {
    files.iter().map(|(path, content)| File::new(path.rsplit('/').next().unwrap(), content.clone())).collect()
}

fn renamed(files: &Files, rename: impl Fn(&str) -> String) -> Files {
    files.iter().map(|(path, content)| (rename(path), content.clone())).collect()
}

#[test]
fn a_backup_is_the_same_in_any_order_folder_and_packing() {
    let (first, zip) = full_device();
    let whole = Device::new().import(&zip);
    let mut by_name = unpack(&zip);
    by_name.sort();
    let backwards = by_name.iter().rev().cloned().collect();
    let mut from_a_mac =
        renamed(&by_name, |path| format!("__MACOSX/Kopi på Mac/{}", path.replace('/', "/._")));
    from_a_mac.retain(|(path, _)| path.contains("._"));
    from_a_mac.push(("__MACOSX/Kopi på Mac/._tessera-backup.json".into(), vec![0, 5, 22, 7]));
    from_a_mac.push(("Kopi på Mac/.DS_Store".into(), vec![0; 100]));
    from_a_mac.extend(renamed(&by_name, |path| format!("Kopi på Mac/{path}")));
    let from_windows = renamed(&by_name, |path| format!("backup/{path}").replace('/', "\\"));

    for files in [&by_name, &backwards, &from_a_mac, &from_windows] {
        for compression in [Compression::Stored, Compression::Deflate] {
            let second = Device::new();
            assert_eq!(second.import(&pack(files, compression)), whole);
            assert!(second.contents() == first.contents());
        }
    }
    for files in [&by_name, &backwards, &from_a_mac] {
        let second = Device::new();
        assert_eq!(second.import_files(&loose(files)), whole);
        assert!(second.contents() == first.contents());
    }
}

/// The fixtures are `stored/backup-v2-modes.zip`, packed again by Info-ZIP, 7-Zip and GNU tar.
#[test]
fn what_real_tools_pack_is_imported_or_refused_with_the_cause() {
    let whole = Device::new().import(&fixture("stored/backup-v2-modes.zip"));
    assert!(whole.unwrap().is_whole());
    for (name, expected) in [
        ("zip64.zip", whole),
        ("streamed.zip", whole),
        ("7-zip.zip", whole),
        ("password.zip", Err(BackupError::Password)),
        ("aes.zip", Err(BackupError::Password)),
        ("lzma.zip", Err(BackupError::OtherArchive("LZMA"))),
        ("backup.7z", Err(BackupError::OtherArchive("7z"))),
        ("backup.tar", Err(BackupError::OtherArchive("tar"))),
        ("backup.tar.gz", Err(BackupError::OtherArchive("gzip"))),
    ] {
        assert_eq!(Device::new().import(&fixture(&format!("repacked/{name}"))), expected, "{name}");
    }
    assert_eq!(Device::new().import(b"Rar!\x1a\x07\x01\x00"), Err(BackupError::OtherArchive("RAR")));
}

#[test]
fn the_index_alone_says_what_it_lacks() {
    let (first, zip) = full_device();
    let second = Device::new();
    let imported = second.import(&unpack(&zip)[0].1).unwrap();
    assert_eq!(imported.missing, Parts { pictures: 2, results: true, won_games: true, ..Parts::default() });
    assert_eq!(second.contents().1, first.contents().1);
}

#[test]
fn two_backups_are_not_mixed() {
    let zip = backup_after(1);
    let twice = ["a", "b"].map(|folder| renamed(&unpack(&zip), |path| format!("{folder}/{path}"))).concat();
    let zips = [FILE_NAME, "tessera-backup (1).zip"].map(|name| File::new(name, zip.clone()));
    let device = Device::new();
    assert_eq!(device.import(&pack(&twice, Compression::Stored)), Err(BackupError::Several));
    assert_eq!(device.import_files(&loose(&twice)), Err(BackupError::Several));
    assert_eq!(device.import_files(&zips), Err(BackupError::Several));
}

#[test]
fn a_dropped_file_is_known_by_its_name_or_its_content() {
    let is_meant =
        |name, content: Vec<u8>| at_once(recognising::is_meant_as_backup(&File::new(name, content)));
    let mut by_name = unpack(&full_device().1);
    by_name.sort();
    assert!(is_meant("Archive.zip", pack(&by_name, Compression::Deflate)));
    assert!(is_meant("tessera-backup.7z", fixture("repacked/backup.7z")));
    assert!(is_meant("copy", version_1().into()));
    assert!(!is_meant(
        "letter.docx",
        pack(&vec![("word/document.xml".into(), vec![1])], Compression::Stored)
    ));
    assert!(!is_meant("tessera-backup.png", fixture("card.png")));
}
