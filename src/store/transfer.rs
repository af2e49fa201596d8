//! Writes a backup from storage, and merges one into it, with one picture in memory at a time.

use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use futures::{AsyncBufRead, StreamExt, TryStreamExt, stream};
use js_sys::Array;
use web_sys::{Blob, BlobPropertyBag};

use super::backup::{FORMAT, announces_itself};
use super::bundle::{INDEX, Index, MAX_FILE_BYTES, Packer, Unpacker};
use super::skeleton::Skeleton;
use super::{
    Backup, BackupError, Documents, PictureEntry, PictureStore, Records, Settings, StoredPicture, history,
    originals,
};
use crate::browser::{bytes, time};
use crate::picture::{ContentHash, Picture, metadata};

const PIECE_BYTES: u64 = 1 << 20;

/// Hears the number of each picture, and how many there are.
type Progress<'a> = &'a dyn Fn(usize, usize);

/// Of a backup's pictures. Those neither stored nor refused by storage are damaged.
#[derive(Default)]
pub struct Imported {
    pub pictures: usize,
    pub stored: usize,
    pub refused: usize,
    /// Storage has refused results or won games.
    pub lacks_history: bool,
}

/// With the pictures that could not be read. `None` if the browser has no room for the file.
pub async fn export(
    documents: &Documents,
    store: &PictureStore,
    cards: &[PictureEntry],
    progress: Progress<'_>,
) -> Option<(Blob, Vec<ContentHash>)> {
    let (mut packer, parts, mut missing) = (Packer::new(), Array::new(), Vec::new());
    // A blob apiece, which the browser can move to disk.
    let keep = |part: Vec<u8>| bytes::blob(&part, "").map(|part| parts.push(&part));
    keep(packer.add(INDEX, &serde_json::to_vec(&Index::of(documents, cards)).ok()?).await?)?;
    for (card, number) in cards.iter().zip(1..) {
        progress(number, cards.len());
        let Some(jpeg) = store.jpeg(card.id).await else {
            missing.push(card.id);
            continue;
        };
        keep(packer.add(&format!("pictures/{}.jpg", card.id), &jpeg.to_vec()).await?)?;
        for (name, content) in originals::files(card.id).await {
            keep(packer.add(&format!("uncropped/{name}"), &content).await?)?;
        }
    }
    let (results, games) = history::export(documents).await;
    keep(packer.add("history/results.txt", results.as_bytes()).await?)?;
    for (game, number) in games.iter().zip(1..) {
        keep(packer.add(&format!("history/game-{number}.json"), game.as_bytes()).await?)?;
    }
    keep(packer.finish().await?)?;
    let options = BlobPropertyBag::new();
    options.set_type("application/zip");
    let file = Blob::new_with_blob_sequence_and_options(&parts, &options).ok()?;
    // A blob that found no room says so only when it is read.
    bytes::opening(&file).await.map(|_| (file, missing))
}

pub async fn import(
    documents: &Documents,
    store: &PictureStore,
    file: &Blob,
    progress: Progress<'_>,
) -> Result<Imported, BackupError> {
    let opening = bytes::opening(file)
        .await
        .filter(|opening| announces_itself(opening))
        .ok_or(BackupError::NotABackup)?;
    if opening.starts_with(b"PK") {
        import_zip(documents, store, file, progress).await
    } else if String::from_utf8_lossy(&opening).contains(FORMAT) {
        import_json(documents, store, file, progress).await
    } else if file.size() as u64 <= Backup::MAX_BYTES {
        // An editor has saved it as UTF-16.
        let in_utf_8 = bytes::text(file).await.and_then(|text| bytes::blob(text.as_bytes(), ""));
        import_json(documents, store, &in_utf_8.ok_or(BackupError::Damaged)?, progress).await
    } else {
        Err(BackupError::TooLarge)
    }
}

async fn import_zip(
    documents: &Documents,
    store: &PictureStore,
    file: &Blob,
    progress: Progress<'_>,
) -> Result<Imported, BackupError> {
    let index = Unpacker::new(reader(file)).index().await?;
    merge(documents, &index.settings, &index.records).await;
    // Before their pictures, which no sweep then takes for unneeded.
    index.merge_games(documents);
    let (mut files, mut imported) =
        (Unpacker::new(reader(file)), Imported { pictures: index.pictures.len(), ..Imported::default() });
    while let Some((path, content)) = files.next().await {
        let mut steps = path.rsplit('/');
        let (name, folder) = (steps.next().unwrap_or_default(), steps.next());
        let id = name.split_once('.').and_then(|(id, _)| ContentHash::parse(id));
        match (folder, index.pictures.iter().find(|picture| Some(picture.id) == id)) {
            (Some("pictures"), Some(picture)) => {
                imported
                    .add(store, content, Some(picture.id), picture.added_at, picture.listed, progress)
                    .await
            }
            (Some("uncropped"), Some(_)) => _ = originals::put(name, &content).await,
            (Some("history"), _) => {
                imported.lacks_history |= history::import(
                    documents,
                    String::from_utf8_lossy(&content).trim_start_matches('\u{feff}'),
                )
                .await
                .is_none()
            }
            _ => {}
        }
    }
    Ok(imported)
}

async fn import_json(
    documents: &Documents,
    store: &PictureStore,
    file: &Blob,
    progress: Progress<'_>,
) -> Result<Imported, BackupError> {
    let (mut skeleton, mut pieces) = (Skeleton::default(), pieces(file));
    while let Some(piece) = pieces.next().await {
        skeleton.feed(
            &piece
                .ok()
                .filter(|_| skeleton.text.len() < MAX_FILE_BYTES as usize)
                .ok_or(BackupError::Damaged)?,
        );
    }
    let text = String::from_utf8_lossy(&skeleton.text);
    let backup = Backup::read(text.trim_start_matches('\u{feff}'))?;
    merge(documents, &backup.settings, &backup.records).await;
    let mut imported = Imported { pictures: backup.pictures.len(), ..Imported::default() };
    for picture in &backup.pictures {
        let jpeg = async {
            let cut = skeleton.cut(&picture.jpeg).filter(|cut| cut.end - cut.start < MAX_FILE_BYTES)?;
            BASE64.decode(&serde_json::from_slice::<String>(&bytes::part(file, cut).await?).ok()?).ok()
        };
        imported.add(store, jpeg.await.unwrap_or_default(), None, picture.added_at, true, progress).await;
    }
    Ok(imported)
}

async fn merge(documents: &Documents, settings: &Settings, records: &Records) {
    documents.merge_records(records);
    documents.change_settings(&mut |ours| ours.merge(settings));
    history::adopt(documents, records).await;
}

impl Imported {
    /// A picture that is not the one that `expected` names has been damaged.
    async fn add(
        &mut self,
        store: &PictureStore,
        jpeg: Vec<u8>,
        expected: Option<ContentHash>,
        added_at: u64,
        listed: bool,
        progress: Progress<'_>,
    ) {
        progress((self.stored + self.refused + 1).min(self.pictures), self.pictures);
        let jpeg = metadata::strip(&jpeg);
        let id = ContentHash::of(&jpeg);
        let picture =
            Picture::stored(id, jpeg).await.ok().filter(|_| expected.is_none_or(|expected| expected == id));
        let Some(picture) = picture else { return };
        let listed = listed || store.is_listed(id).await;
        let Some(mut picture) = StoredPicture::of(&picture, listed).await else { return };
        picture.card.added_at = added_at.min(time::wall_clock());
        *if store.write(&picture).await { &mut self.stored } else { &mut self.refused } += 1;
    }
}

fn pieces(file: &Blob) -> impl stream::Stream<Item = std::io::Result<Vec<u8>>> + Unpin {
    let starts = stream::iter((0..file.size() as u64).step_by(PIECE_BYTES as usize));
    Box::pin(starts.then(move |start| async move {
        bytes::part(file, start..start + PIECE_BYTES).await.ok_or(std::io::ErrorKind::Other.into())
    }))
}

fn reader(file: &Blob) -> impl AsyncBufRead + Unpin {
    pieces(file).into_async_read()
}
