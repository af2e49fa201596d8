//! Merges a backup into what is stored.

use async_zip::base::read::stream::{Ready, ZipFileReader};
use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use futures::future::LocalBoxFuture;
use futures::{AsyncBufRead, AsyncReadExt};

use super::contents::{Index, IndexedPicture, Version1};
use super::{BackupError, Progress};
use crate::picture::{ContentHash, metadata};
use crate::store::pictures::{StoredPicture, id_in};
use crate::store::{Documents, PictureEntry, PictureStore, Records, Settings, history};

/// Of any one file in a zip, unpacked: several times the largest that is written.
const MAX_FILE_BYTES: u64 = 32 << 20;

/// Pictures that were neither stored nor refused by storage are damaged.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub pictures: usize,
    pub stored: usize,
    pub refused: usize,
    /// Storage has refused what a picture was cut from.
    pub lacks_uncropped: bool,
    /// Storage has refused results or won games.
    pub lacks_history: bool,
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
    /// `open` reads the zip from its start. One picture is in memory at a time.
    pub async fn zip<R: AsyncBufRead + Unpin>(&self, open: impl Fn() -> R) -> Result<Imported, BackupError> {
        let index = ZipFiles::new(open()).index().await?;
        let mut imported = self.merge(&index.settings, &index.records, index.pictures.len()).await;
        // Before their pictures, which no sweep then takes for unneeded.
        self.documents.import_games(index.games);
        let mut files = ZipFiles::new(open());
        while let Some((path, content)) = files.next().await {
            let mut steps = path.rsplit('/');
            let name = steps.next().unwrap_or_default();
            match (steps.next(), index.pictures.iter().find(|picture| Some(picture.id) == id_in(name))) {
                (Some("pictures"), Some(&picture)) => {
                    self.add_picture(picture, metadata::strip(&content), &mut imported).await;
                }
                (Some("uncropped"), Some(_)) => {
                    let written = self.store.write_uncropped(vec![(name.into(), content)]).await;
                    imported.lacks_uncropped |= written.is_err();
                }
                (Some("history"), _) => {
                    let text = String::from_utf8_lossy(&content);
                    let written = history::import(self.documents, text.trim_start_matches('\u{feff}')).await;
                    imported.lacks_history |= written.is_err();
                }
                _ => {}
            }
        }
        Ok(imported)
    }

    pub async fn version_1(&self, text: &str) -> Result<Imported, BackupError> {
        let backup = Version1::read(text)?;
        let mut imported = self.merge(&backup.settings, &backup.records, backup.pictures.len()).await;
        for picture in backup.pictures {
            let Ok(jpeg) = BASE64.decode(&*picture.jpeg) else { continue };
            let jpeg = metadata::strip(&jpeg);
            let picture =
                IndexedPicture { id: ContentHash::of(&jpeg), added_at: picture.added_at, listed: true };
            self.add_picture(picture, jpeg, &mut imported).await;
        }
        Ok(imported)
    }

    async fn merge(&self, settings: &Settings, records: &Records, pictures: usize) -> Imported {
        self.documents.merge_records(records);
        self.documents.change_settings(|ours| ours.merge(settings));
        let lacks_history = history::import_times(self.documents, records).await.is_err();
        Imported { pictures, lacks_history, ..Imported::default() }
    }

    async fn add_picture(&self, picture: IndexedPicture, jpeg: Vec<u8>, imported: &mut Imported) {
        let IndexedPicture { id, added_at, listed } = picture;
        (self.progress)((imported.stored + imported.refused + 1).min(imported.pictures), imported.pictures);
        if ContentHash::of(&jpeg) == id
            && let Some(thumbnail) = (self.thumbnail_of)(id, jpeg.clone()).await
        {
            let entry = PictureEntry { id, added_at: added_at.min(self.now), listed, thumbnail };
            match self.store.write(StoredPicture { entry, jpeg }).await {
                Ok(()) => imported.stored += 1,
                Err(_) => imported.refused += 1,
            }
        }
    }
}

struct ZipFiles<R>(Option<ZipFileReader<Ready<R>>>);

impl<R: AsyncBufRead + Unpin> ZipFiles<R> {
    fn new(zip: R) -> Self {
        Self(Some(ZipFileReader::new(zip)))
    }

    /// The next file's path and content. `None` at the end, and from where the zip is damaged.
    async fn next(&mut self) -> Option<(String, Vec<u8>)> {
        let mut file = self.0.take()?.next_with_entry().await.ok()??;
        let path = String::from_utf8_lossy(file.reader().entry().filename().as_bytes()).replace('\\', "/");
        let mut content = Vec::new();
        file.reader_mut().take(MAX_FILE_BYTES).read_to_end(&mut content).await.ok()?;
        self.0 = file.done().await.ok();
        Some((path, content))
    }

    /// A zip that was unpacked and packed again may have it anywhere, and in a folder.
    async fn index(mut self) -> Result<Index, BackupError> {
        while let Some((path, content)) = self.next().await {
            if path.rsplit('/').next() == Some(Index::FILE_NAME) {
                return Index::read(&content);
            }
        }
        Err(BackupError::Damaged)
    }
}
