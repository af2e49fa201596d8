//! Reads a backup's JSON as a stream, since version 1 has all of its pictures in it and may be of any size.

use json_event_parser::{JsonEvent, LowLevelJsonParser, LowLevelJsonSerializer};

use super::file::File;
use super::{BackupError, MAX_FILE_BYTES};

const PIECE_BYTES: u64 = 4 << 20;

/// Hands each picture's base64 to `on_picture`, and returns the JSON with `null` in their places.
pub async fn without_pictures(
    file: &File,
    mut on_picture: impl AsyncFnMut(&str),
) -> Result<Vec<u8>, BackupError> {
    let mut parser = LowLevelJsonParser::new();
    let mut serializer = LowLevelJsonSerializer::new();
    let mut unparsed = Vec::new();
    let mut json = Vec::new();
    let mut is_at_picture = false;
    for start in (0..file.content.size()).step_by(PIECE_BYTES as usize) {
        let end = start + PIECE_BYTES;
        unparsed.extend(file.content.part(start..end).await?);
        let mut parsed = 0;
        loop {
            let step = parser.parse_next(&unparsed[parsed..], end >= file.content.size());
            parsed += step.consumed_bytes;
            let event = match step.event {
                None => break,
                Some(Err(_)) => return Err(BackupError::Damaged),
                Some(Ok(JsonEvent::String(base64))) if is_at_picture => {
                    on_picture(&base64).await;
                    JsonEvent::Null
                }
                Some(Ok(event)) => event,
            };
            is_at_picture = matches!(&event, JsonEvent::ObjectKey(key) if key == "jpeg");
            serializer.serialize_event(event, &mut json)?;
        }
        unparsed.drain(..parsed);
        if (unparsed.len() + json.len()) as u64 > MAX_FILE_BYTES {
            return Err(BackupError::Damaged);
        }
    }
    Ok(json)
}
