//! Zips that are cut, damaged or no backup at all.

use std::cell::Cell;
use std::ops::Range;

use super::super::file::{Content, Reading};
use super::*;

/// Where each file's content lies in a zip that is not compressed.
fn places(zip: &[u8]) -> Vec<(String, Range<usize>)> {
    let mut end = 0;
    let place = |(path, content): (String, Vec<u8>)| {
        let start = end + zip[end..].windows(content.len()).position(|window| window == content).unwrap();
        end = start + content.len();
        (path, start..end)
    };
    unpack(zip).into_iter().map(place).collect()
}

fn part_of(path: &str) -> Parts {
    Parts {
        index: path == INDEX,
        saved_games: 0,
        results: path.starts_with("history/results"),
        won_games: path.starts_with("history/games"),
        pictures: path.starts_with("pictures/").into(),
        uncropped: path.starts_with("uncropped/"),
    }
}

#[test]
fn a_flipped_byte_or_a_lost_file_costs_that_file_alone_and_is_named() {
    let (_, zip) = full_device();
    let directory_at = places(&zip).last().unwrap().1.end;
    for (path, place) in places(&zip) {
        let mut flipped = zip.clone();
        flipped[place.end - 2] ^= 1;
        let mut others = unpack(&zip);
        others.retain(|(other, _)| *other != path);
        for damaged in [&flipped, &flipped[..directory_at], &pack(&others, Compression::Stored)] {
            let imported = Device::new().import(damaged).unwrap();
            assert_eq!(imported.missing, part_of(&path), "{path}");
            assert_eq!(imported.pictures, 2 - part_of(&path).pictures);
        }
    }
}

#[test]
fn a_cut_zip_gives_what_is_before_the_cut_and_names_the_rest() {
    let (first, zip) = full_device();
    let places = places(&zip);
    for cut in places.iter().flat_map(|(_, place)| [place.start - 10, place.end - 1, place.end]) {
        let second = Device::new();
        let imported = second.import(&zip[..cut]);
        let lost: Vec<_> =
            places.iter().filter(|(_, place)| place.end > cut).map(|(path, _)| part_of(path)).collect();
        if lost.iter().any(|part| part.index) {
            assert_eq!(imported, Err(BackupError::Damaged), "{cut}");
            continue;
        }
        let Imported { missing, pictures, .. } = imported.unwrap();
        assert_eq!(missing.pictures, lost.iter().map(|part| part.pictures).sum::<usize>());
        assert_eq!(missing.results, lost.iter().any(|part| part.results));
        assert_eq!(missing.won_games, lost.iter().any(|part| part.won_games));
        assert_eq!(pictures + missing.pictures, 2);
        assert_eq!(second.contents() == first.contents(), missing.is_empty(), "{cut}");
    }
}

#[test]
fn version_2_lists_no_files_and_still_names_a_history_that_is_cut_off() {
    let zip = fixture("stored/backup-v2-modes.zip");
    let [_, (_, results), (_, game)] = &places(&zip)[..] else { panic!("three files") };
    let missing = |cut| Device::new().import(&zip[..cut]).unwrap().missing;
    assert_eq!(missing(results.start - 20), Parts { results: true, won_games: true, ..Parts::default() });
    assert_eq!(missing(game.start - 20), Parts { won_games: true, ..Parts::default() });
}

#[test]
fn no_cut_in_a_zip_without_sizes_in_its_headers_goes_unsaid() {
    let zip = fixture("repacked/streamed.zip");
    let first = Device::new();
    first.import(&zip).unwrap();
    for cut in (0..zip.len()).step_by(13) {
        let second = Device::new();
        let seems_whole = second.import(&zip[..cut]).is_ok_and(|imported| imported.is_whole());
        assert!(!seems_whole || second.contents() == first.contents(), "{cut}");
    }
}

#[test]
fn a_zip_that_unpacks_past_the_limit_is_refused_by_its_directory() {
    let mut zip = backup_after(1);
    let size_at = zip.windows(4).position(|window| window == b"PK\x01\x02").unwrap() + 24;
    zip[size_at..size_at + 4].copy_from_slice(&(MAX_FILE_BYTES as u32 + 1).to_le_bytes());
    assert_eq!(Device::new().import(&zip), Err(BackupError::TooLarge));
}

/// 500 MB of one pattern, which counts what is read of it.
struct Huge {
    pattern: Vec<u8>,
    bytes_read: Rc<Cell<u64>>,
}

impl Content for Huge {
    fn size(&self) -> u64 {
        500 << 20
    }

    fn part(&self, bytes: Range<u64>) -> Reading<Vec<u8>> {
        let length = bytes.end.min(self.size()) - bytes.start;
        self.bytes_read.set(self.bytes_read.get() + length);
        let start = bytes.start % self.pattern.len() as u64;
        self.pattern.repeat(length as usize / self.pattern.len() + 2).part(start..start + length)
    }

    fn text(&self) -> Reading<String> {
        panic!("read whole")
    }
}

#[test]
fn little_is_read_of_a_wrong_file() {
    let zip = pack(&vec![("holiday/film.mp4".into(), vec![7; 100_000])], Compression::Stored);
    let cut_zip = zip[..zip.windows(4).position(|window| window == b"PK\x01\x02").unwrap()].to_vec();
    for pattern in [b"film".to_vec(), br#"{"log":1}"#.to_vec(), cut_zip] {
        let bytes_read = Rc::new(Cell::new(0));
        let file = File::new("wrong", Huge { pattern, bytes_read: bytes_read.clone() });
        assert_eq!(Device::new().import_files(&[file]), Err(BackupError::NotABackup));
        assert!(bytes_read.get() < 12 << 20, "{bytes_read:?}");
    }
}
