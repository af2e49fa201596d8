//! Bytes on their way between wasm memory and blobs.

use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use js_sys::{Array, Uint8Array};
use web_sys::{Blob, BlobPropertyBag};

pub fn blob(bytes: &[u8], media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options).ok()
}

/// The content stays outside wasm memory, which never shrinks.
pub async fn read(blob: &Blob) -> Option<Uint8Array> {
    let buffer = gloo_file::futures::read_as_array_buffer(&blob.clone().into()).await.ok()?;
    Some(Uint8Array::new(&buffer))
}

/// UTF-8 or, behind a byte order mark, UTF-16.
pub async fn text(blob: &Blob) -> Option<String> {
    gloo_file::futures::read_as_text(&blob.clone().into()).await.ok()
}

pub fn data_url(bytes: &[u8], media_type: &str) -> String {
    format!("data:{media_type};base64,{}", BASE64.encode(bytes))
}

/// Its first few thousand bytes.
pub async fn opening(blob: &Blob) -> Option<Vec<u8>> {
    part(blob, 0..4096).await
}

pub async fn part(blob: &Blob, bytes: std::ops::Range<u64>) -> Option<Vec<u8>> {
    Some(read(&blob.slice_with_f64_and_f64(bytes.start as f64, bytes.end as f64).ok()?).await?.to_vec())
}

/// One that no longer depends on the file that it came from.
pub async fn copy(blob: &Blob) -> Option<Blob> {
    Blob::new_with_u8_array_sequence(&Array::of1(&*read(blob).await?)).ok()
}
