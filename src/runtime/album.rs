//! Adds several photos at once, with one in memory at a time. This code comes on demand.

use super::own_pictures::{self, Content};
use super::parts::on_demand;
use super::{Pictures, Transfer};
use crate::browser::time;
use crate::flow::{Note, Pick, Problem, Report, Wait};
use crate::store::PictureStore;

/// Further files that failed are only counted.
const CAUSES_TOLD: usize = 3;

on_demand!(
    pictures,
    pub fn begin(pictures: Pictures) -> Transfer {
        Box::pin(async move { Some(add(pictures).await) })
    }
);

async fn add(pictures: Pictures) -> Report {
    let (files, began) = (pictures.offered(), time::wall_clock());
    let (mut added, mut causes) = (0, Vec::new());
    for (file, number) in files.iter().zip(1..) {
        pictures.state.send(Report::Progress(Some(Wait::AddingPhoto(number, files.len()))));
        match own_pictures::read(file, None).await {
            Ok(Content::Photo(picture, file)) => {
                // The latest is listed first, so this keeps them in the order chosen.
                if !pictures.library().add(&picture, file, None, began - number as u64).await {
                    causes.insert(0, Problem::NoRoomForAlbum);
                    break;
                }
                added += 1;
                if added == 1 {
                    PictureStore::ask_to_persist();
                    pictures.refresh(true).await;
                    pictures.state.send(Pick::Picture(picture.id()));
                }
            }
            Ok(Content::Poster(..)) => causes.push(Problem::PosterInAlbum(file.name())),
            Err(cause) => causes.push(cause),
        }
    }
    pictures.refresh(true).await;
    if causes.is_empty() {
        return Report::Tell(Note::AlbumAdded(added));
    }
    causes.truncate(CAUSES_TOLD);
    Report::Fail(Problem::AlbumPartlyAdded { added, chosen: files.len(), causes })
}
