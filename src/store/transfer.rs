//! Writes a backup file from storage, and merges one into it.

use js_sys::Array;
use web_sys::Blob;

use super::{BackedUpPicture, Backup, BackupError, Card, PictureStore, Shelf, StoredPicture};
use crate::browser::{bytes, time};
use crate::picture::{Fingerprint, Picture, metadata};

/// Also returns the pictures that could not be read, each by its place among the `cards`, from 1.
pub async fn export(shelf: &Shelf, store: &PictureStore, cards: Vec<Card>) -> (Option<Blob>, Vec<usize>) {
    let [opening, closing] = Backup::frame(&shelf.settings(), &shelf.records());
    let (parts, mut missing) = (Array::of1(&opening.into()), Vec::new());
    for (card, number) in cards.into_iter().zip(1..) {
        let Some(jpeg) = store.jpeg(card.id).await else {
            missing.push(number);
            continue;
        };
        let comma = if parts.length() > 1 { "," } else { "" };
        parts.push(&format!("{comma}{}", BackedUpPicture::text(card.added_at, &jpeg.to_vec())).into());
    }
    parts.push(&closing.into());
    (Blob::new_with_str_sequence(&parts).ok(), missing)
}

/// Returns how many pictures the file has, and how many of them are damaged.
pub async fn import(shelf: &Shelf, store: &PictureStore, file: &Blob) -> Result<(usize, usize), BackupError> {
    if file.size() as u64 > Backup::MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    let text = bytes::text(file).await.ok_or(BackupError::NotABackup)?;
    let backup = Backup::read(&text)?;
    shelf.merge_records(&backup.records);
    shelf.change_settings(&mut |settings| settings.merge(&backup.settings));
    let mut damaged = 0;
    for picture in &backup.pictures {
        damaged += usize::from(import_picture(store, picture).await.is_none());
    }
    Ok((backup.pictures.len(), damaged))
}

async fn import_picture(store: &PictureStore, backed_up: &BackedUpPicture<'_>) -> Option<bool> {
    let jpeg = metadata::strip(&backed_up.jpeg()?);
    let mut picture =
        StoredPicture::of(&Picture::stored(Fingerprint::of(&jpeg), jpeg).await.ok()?, true).await?;
    picture.card.added_at = backed_up.added_at.min(time::wall_clock());
    Some(store.put(picture).await)
}
