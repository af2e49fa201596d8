//! Backups as the browser's files.

use std::io::{self, BufWriter};
use std::ops::Range;

use futures::future::LocalBoxFuture;
use js_sys::Array;
use web_sys::{Blob, BlobPropertyBag};

use super::file::{Content, File, Reading};
use super::reading::{Import, Imported};
use super::writing::{Export, Exported};
use super::{BackupError, Progress, recognising};
use crate::browser::{bytes, time};
use crate::picture::{ContentHash, Picture};
use crate::store::{Documents, PictureStore};

/// `None` if the browser has no room for the file.
pub async fn export(
    documents: &Documents,
    store: &PictureStore,
    progress: Progress<'_>,
) -> Option<(Blob, Exported)> {
    let local_time = (time::wall_clock() / 1000) as i64 - time::minutes_behind_utc() * 60;
    let mut output = BufWriter::new(BlobParts(Array::new()));
    let exported = Export { documents, store, progress, local_time }.write(&mut output).await.ok()?;
    let options = BlobPropertyBag::new();
    options.set_type("application/zip");
    let file = Blob::new_with_blob_sequence_and_options(&output.into_inner().ok()?.0, &options).ok()?;
    // A blob that found no room says so only when it is read.
    bytes::opening(&file).await?;
    Some((file, exported))
}

/// An error comes with the name of the file that it is about.
pub async fn import(
    documents: &Documents,
    store: &PictureStore,
    chosen: &[web_sys::File],
    progress: Progress<'_>,
) -> Result<Imported, (String, BackupError)> {
    let files: Vec<_> = chosen.iter().map(File::from).collect();
    let import = Import { documents, store, progress, thumbnail_of, now: time::wall_clock() };
    import.files(&files).await.map_err(|error| {
        let file = recognising::main_file(&files).ok().or(files.first());
        (file.map(|file| file.name.clone()).unwrap_or_default(), error)
    })
}

/// Of a file that was dropped, or chosen in place of a photo.
pub async fn is_meant_as_backup(file: &web_sys::File) -> bool {
    recognising::is_meant_as_backup(&file.into()).await
}

fn thumbnail_of(id: ContentHash, jpeg: Vec<u8>) -> LocalBoxFuture<'static, Option<String>> {
    Box::pin(async move { Some(Picture::stored(id, jpeg).await.ok()?.thumbnail()?.into()) })
}

impl From<&web_sys::File> for File {
    fn from(file: &web_sys::File) -> Self {
        Self::new(&file.name(), Blob::clone(file))
    }
}

impl Content for Blob {
    fn size(&self) -> u64 {
        Blob::size(self) as u64
    }

    fn part(&self, range: Range<u64>) -> Reading<Vec<u8>> {
        let blob = self.clone();
        Box::pin(async move { bytes::part(&blob, range).await.ok_or(io::ErrorKind::Other.into()) })
    }

    fn text(&self) -> Reading<String> {
        let blob = self.clone();
        Box::pin(async move { bytes::text(&blob).await.ok_or(io::ErrorKind::Other.into()) })
    }
}

/// A blob for each write, which the browser can move to disk.
struct BlobParts(Array);

impl io::Write for BlobParts {
    fn write(&mut self, content: &[u8]) -> io::Result<usize> {
        self.0.push(&bytes::blob(content, "").ok_or(io::ErrorKind::OutOfMemory)?.into());
        Ok(content.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
