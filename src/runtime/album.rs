//! Adds several photos at once, with one in memory at a time. This code comes on demand.

use super::own_pictures::{self, Content};
use super::parts::on_demand;
use super::{Pictures, Transfer};
use crate::browser::time;
use crate::flow::{Pick, Report};
use crate::store::PictureStore;
use crate::words::Word;

/// Further files that failed are only counted.
const CAUSES_TOLD: usize = 3;

on_demand!(
    extras,
    pub fn begin(pictures: Pictures) -> Transfer {
        Box::pin(async move { Some(add(pictures).await) })
    }
);

async fn add(pictures: Pictures) -> Report {
    let (files, began) = (pictures.offered(), time::wall_clock());
    let (mut added, mut causes) = (0, Vec::new());
    for (file, number) in files.iter().zip(1..) {
        pictures.flow.send(Report::Progress(Some(Word::AddingPhoto.with(&[&number, &files.len()]))));
        match own_pictures::read(file, None).await {
            Ok(Content::Photo(picture, file)) => {
                // The latest is listed first, so this keeps them in the order chosen.
                if !pictures.library().add(&picture, file, None, began - number).await {
                    causes.insert(0, Word::NoRoomForAlbum.text().into());
                    break;
                }
                added += 1;
                if added == 1 {
                    PictureStore::ask_to_persist();
                    pictures.refresh(true).await;
                    pictures.flow.send(Pick::Picture(picture.id()));
                }
            }
            Ok(Content::Poster(..)) => causes.push(Word::PosterInAlbum.with(&[&file.name()])),
            Err(cause) => causes.push(cause),
        }
    }
    pictures.refresh(true).await;
    if causes.is_empty() {
        return Report::Tell(Word::AlbumAdded.with(&[&added]));
    }
    causes.truncate(CAUSES_TOLD);
    Report::Fail(format!("{} {}", Word::AlbumPartlyAdded.with(&[&added, &files.len()]), causes.join(" ")))
}
