//! Writes a backup, with one picture in memory at a time.

use std::io;

use async_zip::base::write::ZipFileWriter;
use async_zip::error::ZipError;
use async_zip::{Compression, ZipDateTime, ZipDateTimeBuilder, ZipEntryBuilder};
use futures::io::AllowStdIo;
use time::OffsetDateTime;

use super::contents::{HISTORY, INDEX, Index, PICTURES, UNCROPPED};
use super::{Parts, Progress};
use crate::picture::ContentHash;
use crate::store::backend::{BulkBackend, Store};
use crate::store::pictures::id_in;
use crate::store::{Documents, PictureEntry, PictureStore, history};

/// The history is cut into files of about this size, so that damage to one costs no more.
const HISTORY_FILE_BYTES: usize = 1 << 20;
/// A regular file that its owner may write and anyone read.
const FILE_MODE: u16 = 0o100_644;

/// What a backup lacks, because storage did not give it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LeftOut {
    /// Not even the list of pictures could be read.
    pub every_picture: bool,
    /// Each by its number in My pictures, if it has one.
    pub pictures: Vec<Option<usize>>,
    pub others: Parts,
}

#[derive(Debug, Default)]
pub struct Exported {
    pub left_out: LeftOut,
    /// Whether it holds more of some photo than the picture shows.
    pub has_uncropped: bool,
}

pub struct Export<'a> {
    pub documents: &'a Documents,
    pub store: &'a PictureStore,
    pub progress: Progress<'a>,
    /// Seconds since 1970 by the player's own clock, which is how a zip dates its files.
    pub local_time: i64,
}

impl Export<'_> {
    /// The index comes first and lists the rest, so that a zip that is cut still tells what it has lost.
    pub async fn write(&self, output: impl io::Write) -> Result<Exported, ZipError> {
        let mut exported = Exported::default();
        let left_out = &mut exported.left_out;
        let entries = self.store.entries().await;
        left_out.every_picture = entries.is_err();
        let entries = entries.unwrap_or_default();
        let history = self.history_files(&mut left_out.others).await;
        let mut paths: Vec<_> = history.iter().map(|(path, _)| path.clone()).collect();
        paths.extend(self.picture_paths(&entries, &mut left_out.others).await);

        let mut zip = ZipFileWriter::new(AllowStdIo::new(output));
        let date = zip_date(self.local_time);
        let mut add = async |path: String, content: &[u8]| {
            let entry = ZipEntryBuilder::new(path.into(), Compression::Stored);
            zip.write_entry_whole(entry.last_modification_date(date).unix_permissions(FILE_MODE), content)
                .await
        };
        add(INDEX.into(), &Index::write(self.documents, &entries, paths).map_err(io::Error::from)?).await?;
        left_out.others.index = self.documents.has_failed();
        for (&PictureEntry { id, .. }, number) in entries.iter().zip(1..) {
            (self.progress)(number, entries.len());
            let Ok(Some(jpeg)) = self.store.jpeg(id).await else {
                left_out.pictures.push(number_in_my_pictures(id, &entries));
                continue;
            };
            add(format!("{PICTURES}/{id}.jpg"), &jpeg).await?;
            let uncropped = self.store.uncropped(id).await;
            left_out.others.uncropped |= uncropped.is_err();
            for (name, content) in uncropped.unwrap_or_default() {
                add(format!("{UNCROPPED}/{name}"), &content).await?;
                // A copy that is only sharper has no crop.
                exported.has_uncropped |= name.ends_with(".json");
            }
        }
        for (path, lines) in history {
            add(path, lines.as_bytes()).await?;
        }
        zip.close().await?;
        Ok(exported)
    }

    async fn picture_paths(&self, entries: &[PictureEntry], left_out: &mut Parts) -> Vec<String> {
        let uncropped = self.documents.bulk.keys(Store::Uncropped).await;
        left_out.uncropped |= uncropped.is_err();
        let mut uncropped = uncropped.unwrap_or_default();
        uncropped.retain(|name| id_in(name).is_some_and(|id| entries.iter().any(|entry| entry.id == id)));
        let pictures = entries.iter().map(|entry| format!("{PICTURES}/{}.jpg", entry.id));
        pictures.chain(uncropped.iter().map(|name| format!("{UNCROPPED}/{name}"))).collect()
    }

    /// Each with its path.
    async fn history_files(&self, left_out: &mut Parts) -> Vec<(String, String)> {
        let results = history::results(self.documents).await;
        left_out.results = results.is_err();
        let (results, _) = results.unwrap_or_else(|_| history::unfiled_results(self.documents));
        let filed_games = self.documents.bulk.texts(Store::WonGames).await;
        left_out.won_games = filed_games.is_err();
        let games = history::games_to_export(self.documents, filed_games.unwrap_or_default());

        let mut files = Vec::new();
        for (lines, number) in in_files(results.iter().map(ToString::to_string)).into_iter().zip(1..) {
            files.push((format!("{HISTORY}/results-{number}.txt"), lines));
        }
        for (lines, number) in in_files(games).into_iter().zip(1..) {
            files.push((format!("{HISTORY}/games-{number}.jsonl"), lines));
        }
        files
    }
}

fn in_files(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut files: Vec<String> = Vec::new();
    for line in lines {
        let line = line + "\n";
        match files.last_mut() {
            Some(file) if file.len() + line.len() <= HISTORY_FILE_BYTES => *file += &line,
            _ => files.push(line),
        }
    }
    files
}

fn number_in_my_pictures(id: ContentHash, entries: &[PictureEntry]) -> Option<usize> {
    Some(entries.iter().filter(|entry| entry.listed).position(|entry| entry.id == id)? + 1)
}

fn zip_date(seconds_since_1970: i64) -> ZipDateTime {
    let time = OffsetDateTime::from_unix_timestamp(seconds_since_1970).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    ZipDateTimeBuilder::new()
        // A zip has no other years.
        .year(time.year().clamp(1980, 2107))
        .month(u8::from(time.month()).into())
        .day(time.day().into())
        .hour(time.hour().into())
        .minute(time.minute().into())
        .second(time.second().into())
        .build()
}
