//! Photos that are added one after another, with one in memory at a time.

use web_sys::File;

use super::Pictures;
use super::own_pictures::{self, Content};

use super::pictures::loaded;
use crate::flow::{Note, Problem, Report, RequestId};
use crate::picture::Picture;
use crate::store::backup;

/// What has come of them so far.
#[derive(Default)]
pub struct Album {
    /// In milliseconds since 1970.
    pub began: u64,
    /// The flow's, for the first photo that is added.
    pub request: Option<RequestId>,
    pub chosen: usize,
    pub added: usize,
    pub causes: Vec<Problem>,
}

impl Album {
    /// `None` if there were no photos.
    pub fn report(self) -> Option<Report> {
        let Self { chosen, added, causes, .. } = self;
        match chosen {
            0 => None,
            _ if added == chosen => Some(Report::Tell(Note::AlbumAdded(added))),
            _ => Some(Report::Fail(Problem::AlbumPartlyAdded { added, chosen, causes })),
        }
    }
}

pub enum Found {
    /// It has been added.
    Photo(Picture),
    /// It has yet to be imported.
    Backup,
}

pub async fn add(
    pictures: Pictures,
    file: File,
    added_at: u64,
    request: Option<RequestId>,
) -> Result<Found, Problem> {
    if backup::is_meant_as_backup(&file).await {
        return Ok(Found::Backup);
    }
    let Content::Photo(picture, copy) = own_pictures::read(&file, None).await? else {
        return Err(Problem::PosterInAlbum(file.name()));
    };
    if !pictures.library().add(&picture, copy, None, added_at).await {
        // It is held in memory, and can be played.
        pictures.refresh(true).await;
        return Err(Problem::NoRoomForAlbum);
    }
    if let Some(request) = request {
        pictures.refresh(true).await;
        pictures.state.send(Report::Loaded(request, Ok(loaded(picture.clone()))));
    }
    Ok(Found::Photo(picture))
}
