//! Backups as the browser's files.

use std::io::{self, BufWriter};

use futures::future::LocalBoxFuture;
use futures::{AsyncBufRead, StreamExt, TryStreamExt, stream};
use js_sys::Array;
use web_sys::{Blob, BlobPropertyBag};

use super::reading::{Import, Imported};
use super::writing::{self, LeftOut};
use super::{BackupError, Progress, announces_itself};
use crate::browser::{bytes, time};
use crate::picture::{ContentHash, Picture};
use crate::store::{Documents, PictureEntry, PictureStore};

const PIECE_BYTES: u64 = 1 << 20;
/// It is read whole, and a browser's strings are no longer.
const MAX_VERSION_1_BYTES: u64 = 512 << 20;

/// `None` if the browser has no room for the file.
pub async fn export(
    documents: &Documents,
    store: &PictureStore,
    entries: &[PictureEntry],
    progress: Progress<'_>,
) -> Option<(Blob, LeftOut)> {
    let mut output = BufWriter::new(BlobParts(Array::new()));
    let left_out = writing::write(documents, store, entries, progress, &mut output).await.ok()?;
    let options = BlobPropertyBag::new();
    options.set_type("application/zip");
    let file = Blob::new_with_blob_sequence_and_options(&output.into_inner().ok()?.0, &options).ok()?;
    // A blob that found no room says so only when it is read.
    bytes::opening(&file).await?;
    Some((file, left_out))
}

pub async fn import(
    documents: &Documents,
    store: &PictureStore,
    file: &Blob,
    progress: Progress<'_>,
) -> Result<Imported, BackupError> {
    let import = Import { documents, store, progress, thumbnail_of, now: time::wall_clock() };
    let opening = bytes::opening(file).await.unwrap_or_default();
    if !announces_itself(&opening) {
        Err(BackupError::NotABackup)
    } else if opening.starts_with(b"PK") {
        import.zip(|| reader(file)).await
    } else if file.size() as u64 > MAX_VERSION_1_BYTES {
        Err(BackupError::TooLarge)
    } else {
        import.version_1(&bytes::text(file).await.ok_or(BackupError::Damaged)?).await
    }
}

fn thumbnail_of(id: ContentHash, jpeg: Vec<u8>) -> LocalBoxFuture<'static, Option<String>> {
    Box::pin(async move { Some(Picture::stored(id, jpeg).await.ok()?.thumbnail()?.into()) })
}

fn reader(file: &Blob) -> impl AsyncBufRead + Unpin {
    let piece = move |start| async move {
        bytes::part(file, start..start + PIECE_BYTES).await.ok_or(io::Error::from(io::ErrorKind::Other))
    };
    Box::pin(stream::iter((0..file.size() as u64).step_by(PIECE_BYTES as usize)).then(piece))
        .into_async_read()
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
