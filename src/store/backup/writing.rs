//! Writes a backup, with one picture in memory at a time.

use std::io;

use async_zip::base::write::ZipFileWriter;
use async_zip::error::ZipError;
use async_zip::{Compression, ZipEntryBuilder};
use futures::io::AllowStdIo;

use super::Progress;
use super::contents::Index;
use crate::picture::ContentHash;
use crate::store::backend::Store;
use crate::store::{Documents, PictureEntry, PictureStore, history};

/// What a backup lacks, because storage did not give it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct LeftOut {
    pub pictures: Vec<ContentHash>,
    pub uncropped: bool,
    /// Results or won games.
    pub history: bool,
}

pub async fn write(
    documents: &Documents,
    store: &PictureStore,
    entries: &[PictureEntry],
    progress: Progress<'_>,
    output: impl io::Write,
) -> Result<LeftOut, ZipError> {
    let mut left_out = LeftOut::default();
    let mut zip = ZipFileWriter::new(AllowStdIo::new(output));
    let mut add = async |name: String, content: &[u8]| {
        zip.write_entry_whole(ZipEntryBuilder::new(name.into(), Compression::Stored), content).await
    };
    let index = serde_json::to_vec(&Index::of(documents, entries)).map_err(io::Error::from)?;
    add(Index::FILE_NAME.into(), &index).await?;

    for (&PictureEntry { id, .. }, number) in entries.iter().zip(1..) {
        progress(number, entries.len());
        let Ok(Some(jpeg)) = store.jpeg(id).await else {
            left_out.pictures.push(id);
            continue;
        };
        add(format!("pictures/{id}.jpg"), &jpeg).await?;
        let uncropped = store.uncropped(id).await;
        left_out.uncropped |= uncropped.is_err();
        for (name, content) in uncropped.unwrap_or_default() {
            add(format!("uncropped/{name}"), &content).await?;
        }
    }

    let results = history::results(documents).await;
    let filed_games = documents.bulk.texts(Store::WonGames).await;
    left_out.history |= results.is_err() || filed_games.is_err();
    let games = history::games_to_export(documents, filed_games.unwrap_or_default());
    let (results, _) = results.unwrap_or_else(|_| history::unfiled_results(documents));
    let lines: String = results.iter().map(|result| format!("{result}\n")).collect();
    add("history/results.txt".into(), lines.as_bytes()).await?;
    for (game, number) in games.iter().zip(1..) {
        add(format!("history/game-{number}.json"), game.as_bytes()).await?;
    }
    zip.close().await?;
    Ok(left_out)
}
