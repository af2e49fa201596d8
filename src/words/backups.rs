//! Says what a backup has brought, what it lacks, and why one was refused.

use super::Word;
use crate::store::BackupError;
use crate::store::backup::{Imported, LeftOut, MAX_FILE_BYTES, MAX_INFLATION, Parts};

pub fn imported(games: usize, pictures: usize) -> String {
    with_counts(Word::Imported, games, pictures)
}

pub fn import_incomplete(Imported { games, pictures, missing, refused }: Imported) -> String {
    let brought = if missing.index || refused.index { Word::ImportedWithoutRecords } else { Word::Imported };
    let mut sentences = vec![with_counts(brought, games, pictures)];
    for (cause, parts) in [(Word::ImportMissing, missing), (Word::ImportRefused, refused)] {
        if !parts.is_empty() {
            sentences.push(cause.with(&[&list(&names(parts))]));
        }
    }
    sentences.join(" ")
}

pub fn export_incomplete(left_out: &LeftOut) -> String {
    let picture = |number: &Option<usize>| match number {
        Some(number) => Word::OwnPicture.with(&[number]),
        None => Word::PictureOfAGame.text().into(),
    };
    let mut parts: Vec<_> = left_out.pictures.iter().map(picture).collect();
    if left_out.every_picture {
        parts.push(Word::MyPictures.text().into());
    }
    parts.extend(names(left_out.others));
    Word::ExportIncomplete.with(&[&list(&parts)])
}

pub fn error(file_name: &str, error: BackupError) -> String {
    match error {
        BackupError::NotABackup => Word::NotABackup.with(&[&file_name]),
        BackupError::Several => Word::SeveralBackups.text().into(),
        BackupError::Damaged => Word::BackupDamaged.with(&[&file_name]),
        BackupError::FromNewerVersion => Word::BackupNewer.with(&[&file_name]),
        BackupError::TooLarge => {
            Word::BackupTooLarge.with(&[&file_name, &(MAX_FILE_BYTES >> 20), &MAX_INFLATION])
        }
        BackupError::Password => Word::BackupPassword.with(&[&file_name]),
        BackupError::OtherArchive(format) => Word::BackupOtherArchive.with(&[&file_name, &format]),
    }
}

fn with_counts(sentence: Word, games: usize, pictures: usize) -> String {
    sentence.with(&[&Word::GameCount.with(&[&games]), &Word::PictureCount.with(&[&pictures])])
}

fn names(parts: Parts) -> Vec<String> {
    let all = [
        (parts.index, Word::PartIndex.with(&[])),
        (parts.saved_games > 0, Word::GameCount.with(&[&parts.saved_games])),
        (parts.pictures > 0, Word::PictureCount.with(&[&parts.pictures])),
        (parts.uncropped, Word::PartUncropped.with(&[])),
        (parts.results, Word::PartResults.with(&[])),
        (parts.won_games, Word::PartWonGames.with(&[])),
    ];
    all.into_iter().filter(|(is_among, _)| *is_among).map(|(_, name)| name).collect()
}

fn list(names: &[String]) -> String {
    names.join(Word::ListSeparator.text())
}
