//! Merges what is whole in a backup into what is stored, with one picture in memory at a time.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use futures::future::LocalBoxFuture;

use super::contents::{HISTORY, Index, IndexedPicture, UNCROPPED, holds_results, holds_won_games};
use super::file::File;
use super::recognising::{self, Kind, is_index};
use super::unpacked::Unpacked;
use super::unzipping::Zip;
use super::{BackupError, FORMAT, MAX_FILE_BYTES, Parts, Progress, json};
use crate::picture::{ContentHash, metadata};
use crate::store::history::{self, WonGame};
use crate::store::pictures::{StoredPicture, id_in};
use crate::store::results::GameResult;
use crate::store::{Document, Documents, PictureEntry, PictureStore};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Saved or won.
    pub games: usize,
    pub pictures: usize,
    /// Damaged, or not in the backup although they belong to it.
    pub missing: Parts,
    /// By storage.
    pub refused: Parts,
}

impl Imported {
    pub fn is_whole(&self) -> bool {
        self.missing.is_empty() && self.refused.is_empty()
    }
}

pub struct Import<'a> {
    pub documents: &'a Documents,
    pub store: &'a PictureStore,
    pub progress: Progress<'a>,
    /// Decodes a JPEG, and gives its thumbnail if it can be played.
    pub thumbnail_of: fn(ContentHash, Vec<u8>) -> LocalBoxFuture<'static, Option<String>>,
    /// Milliseconds since 1970.
    pub now: u64,
}

impl Import<'_> {
    /// Takes a zip, the files that it unpacks to, or the JSON alone.
    pub async fn files(&self, chosen: &[File]) -> Result<Imported, BackupError> {
        let file = recognising::main_file(chosen)?;
        match recognising::kind(file).await? {
            Kind::Zip => self.zip(file).await,
            Kind::Json { is_labelled } => {
                self.with_index(&json_in_utf_8(file, is_labelled).await?, &mut Unpacked::from_loose(chosen))
                    .await
            }
            Kind::OtherArchive(format) => Err(BackupError::OtherArchive(format)),
            Kind::Other if file.name.starts_with(FORMAT) => Err(BackupError::Damaged),
            Kind::Other => Err(BackupError::NotABackup),
        }
    }

    async fn zip(&self, zip: &File) -> Result<Imported, BackupError> {
        let mut files = Unpacked::from_zip(Zip::open(zip).await?);
        let index = match &files.names(is_index)[..] {
            [] => None,
            [name] if files.count(name) == 1 => files.read(name).await.map(|json| File::new(name, json)),
            _ => return Err(BackupError::Several),
        };
        match index {
            Some(index) => self.with_index(&index, &mut files).await,
            None => self.without_index(&mut files).await,
        }
    }

    async fn with_index(&self, json: &File, files: &mut Unpacked) -> Result<Imported, BackupError> {
        let index = Index::read(&json::without_pictures(json, async |_| {}).await?)?;
        let mut imported = Imported::default();
        self.documents.merge_records(&index.records);
        self.documents.change_settings(|ours| ours.merge(&index.settings));
        index.sent_gifts.iter().for_each(|gift| self.documents.add_sent_gift(gift));
        self.add_history(files, &mut imported).await;
        note_absent_history(&index, files, &mut imported.missing);
        let won = history::won_attempts(self.documents).await;
        imported.refused.results |= won.is_err();
        // Before their pictures, which no sweep then takes for unneeded.
        let saved = self.documents.import_games(index.games, &won.unwrap_or_default());
        imported.games += saved.whole;
        imported.missing.saved_games = index.damaged_games + saved.damaged;
        if index.version == 1 {
            self.add_inline_pictures(json, &index.pictures, &mut imported).await;
        } else {
            self.add_pictures(&index.pictures, &index.files, files, &mut imported).await;
        }
        imported.refused.index = self.documents.unsaved().is_some();
        Ok(imported)
    }

    /// Pictures and the history speak for themselves.
    async fn without_index(&self, files: &mut Unpacked) -> Result<Imported, BackupError> {
        let mut imported = Imported::default();
        if !files.names(|name| holds_results(name) || holds_won_games(name)).is_empty() {
            self.add_history(files, &mut imported).await;
        }
        let ids: BTreeSet<_> = files.names(|_| true).iter().filter_map(|name| id_in(name)).collect();
        let found = |id| IndexedPicture { id: Some(id), added_at: self.now, listed: true, credit: None };
        self.add_pictures(&Vec::from_iter(ids.into_iter().map(found)), &[], files, &mut imported).await;
        if imported.games == 0 && imported.pictures == 0 && imported.refused.is_empty() {
            return Err(BackupError::Damaged);
        }
        imported.missing.index = true;
        imported.missing.results |= files.names(holds_results).is_empty();
        imported.missing.won_games |= files.is_fragment() && files.names(holds_won_games).is_empty();
        Ok(imported)
    }

    async fn add_history(&self, files: &mut Unpacked, imported: &mut Imported) {
        let mut all_results = Vec::new();
        for name in files.names(holds_results) {
            let (results, is_whole) = read_items(files, &name, GameResult::parse).await;
            imported.missing.results |= !is_whole;
            all_results.extend(results);
        }
        imported.refused.results |= history::import_results(self.documents, all_results).await.is_err();
        for name in files.names(holds_won_games) {
            let (games, is_whole) = read_items(files, &name, |text| WonGame::from_text(text).ok()).await;
            imported.missing.won_games |= !is_whole;
            match history::import_games(self.documents, &games).await {
                Ok(()) => imported.games += games.len(),
                Err(_) => imported.refused.won_games = true,
            }
        }
        imported.refused.results |= history::finish_import(self.documents).await.is_err();
    }

    /// `listed_files` are the paths that the backup says it has.
    async fn add_pictures(
        &self,
        pictures: &[IndexedPicture],
        listed_files: &[String],
        files: &mut Unpacked,
        imported: &mut Imported,
    ) {
        let listed_files: BTreeSet<_> = listed_files.iter().collect();
        for (picture, number) in pictures.iter().zip(1..) {
            (self.progress)(number, pictures.len());
            let found = match picture.id {
                Some(id) => find_picture(files, id).await.map(|found| (id, found)),
                None => None,
            };
            let Some((id, (place, jpeg))) = found else {
                imported.missing.pictures += 1;
                continue;
            };
            if self.add_picture(picture, jpeg, imported).await {
                self.add_uncropped(id, place, &listed_files, files, imported).await;
            }
        }
    }

    /// It is the other file of the picture's name. It needs its crop, unless the backup lists it without one.
    async fn add_uncropped(
        &self,
        id: ContentHash,
        place_of_picture: usize,
        listed_files: &BTreeSet<&String>,
        files: &mut Unpacked,
        imported: &mut Imported,
    ) {
        let [jpeg_name, crop_name] = [format!("{id}.jpg"), format!("{id}.json")];
        let is_listed = |name: &str| listed_files.contains(&format!("{UNCROPPED}/{name}"));
        if !is_listed(&jpeg_name) && files.count(&jpeg_name) == 1 && files.count(&crop_name) == 0 {
            return;
        }
        let jpeg = files.read_nth(&jpeg_name, usize::from(place_of_picture == 0)).await;
        let is_only_reduced = is_listed(&jpeg_name) && !is_listed(&crop_name);
        let whole = match (jpeg, files.read(&crop_name).await) {
            (Some(jpeg), Some(crop)) => vec![(jpeg_name, jpeg), (crop_name, crop)],
            (Some(jpeg), None) if is_only_reduced => vec![(jpeg_name, jpeg)],
            _ => {
                imported.missing.uncropped = true;
                return;
            }
        };
        imported.refused.uncropped |= self.store.write_uncropped(whole).await.is_err();
    }

    /// Of version 1.
    async fn add_inline_pictures(&self, json: &File, pictures: &[IndexedPicture], imported: &mut Imported) {
        let mut remaining = pictures.iter().zip(1..);
        let read = json::without_pictures(json, async |base64| {
            if let Some((picture, number)) = remaining.next() {
                (self.progress)(number, pictures.len());
                if let Ok(jpeg) = BASE64.decode(base64) {
                    self.add_picture(picture, metadata::strip(&jpeg), imported).await;
                }
            }
        });
        // Whatever a failure leaves unread is counted below.
        read.await.ok();
        imported.missing.pictures = pictures.len() - imported.pictures - imported.refused.pictures;
    }

    /// Returns whether it is stored.
    async fn add_picture(&self, picture: &IndexedPicture, jpeg: Vec<u8>, imported: &mut Imported) -> bool {
        let id = ContentHash::of(&jpeg);
        let Some(thumbnail) = (self.thumbnail_of)(id, jpeg.clone()).await else {
            imported.missing.pictures += 1;
            return false;
        };
        let entry = PictureEntry {
            id,
            added_at: picture.added_at.min(self.now),
            listed: picture.listed,
            deleted_at: None,
            credit: picture.credit.clone(),
            thumbnail,
        };
        let written = self.store.write(StoredPicture { entry, jpeg }).await;
        match written {
            Ok(()) => imported.pictures += 1,
            Err(_) => imported.refused.pictures += 1,
        }
        written.is_ok()
    }
}

/// One that is too large for an editor to have saved it again is left as it is, and read in pieces.
async fn json_in_utf_8(file: &File, is_labelled: bool) -> Result<File, BackupError> {
    if file.content.size() > MAX_FILE_BYTES {
        return if is_labelled { Ok(file.clone()) } else { Err(BackupError::NotABackup) };
    }
    let text = file.content.text().await?;
    if text.contains(FORMAT) {
        Ok(File::new(&file.name, text.into_bytes()))
    } else {
        Err(BackupError::NotABackup)
    }
}

/// Among the files of its name, the place and content of the one that has its hash.
async fn find_picture(files: &mut Unpacked, id: ContentHash) -> Option<(usize, Vec<u8>)> {
    let name = format!("{id}.jpg");
    for place in 0..files.count(&name) {
        let jpeg = metadata::strip(&files.read_nth(&name, place).await.unwrap_or_default());
        if ContentHash::of(&jpeg) == id {
            return Some((place, jpeg));
        }
    }
    None
}

/// What can be read of a file of the history, and whether that is all of it. It has an item on each line,
/// unless it is one JSON document.
async fn read_items<T>(files: &mut Unpacked, name: &str, parse: fn(&str) -> Option<T>) -> (Vec<T>, bool) {
    let Some(content) = files.read(name).await else { return (Vec::new(), false) };
    let text = String::from_utf8_lossy(&content);
    let text = text.trim_start_matches('\u{feff}');
    let texts: Vec<_> = if name.ends_with(".json") {
        vec![text]
    } else {
        text.lines().filter(|line| !line.trim().is_empty()).collect()
    };
    let items: Vec<_> = texts.iter().filter_map(|text| parse(text)).collect();
    let is_whole = items.len() == texts.len();
    (items, is_whole)
}

fn note_absent_history(index: &Index, files: &Unpacked, missing: &mut Parts) {
    let listed = index.files.iter().filter_map(|path| path.strip_prefix(HISTORY)?.strip_prefix('/'));
    for name in listed.filter(|name| files.count(name) == 0) {
        missing.results |= holds_results(name);
        missing.won_games |= holds_won_games(name);
    }
    // Version 2 lists no files. Its history comes last, and its earliest backups have none.
    if index.version == 2 && files.is_fragment() {
        missing.results |= files.names(holds_results).is_empty();
        missing.won_games = true;
    }
}
