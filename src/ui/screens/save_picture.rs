//! Saves the picture on the board as a file.

use crate::browser::handover;
use crate::flow::Problem;
use crate::picture::PictureId;
use crate::runtime::{Pictures, State};

/// In characters, well within what a file system takes.
const LONGEST_NAME: usize = 80;

/// A picture from elsewhere has its credit for a name.
pub fn save_picture(state: State, pictures: Pictures) {
    let Some(picture) = pictures.on_show() else { return };
    let credit = picture.credit().map(|credit| {
        let parts = [&credit.title, &credit.author, &credit.licence].map(String::as_str);
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" - ")
    });
    let name = match (credit.filter(|credit| !credit.is_empty()), picture.id()) {
        (Some(credit), _) => credit.chars().take(LONGEST_NAME).collect(),
        (None, PictureId::BuiltIn(picture)) => format!("tessera-{picture}"),
        (None, PictureId::Own(_)) => "tessera-photo".into(),
    };
    match picture.jpeg() {
        _ if handover::is_in_app() => state.send(Problem::CannotDownload),
        Some(jpeg) => handover::download(jpeg, &format!("{name}.jpg")),
        None => state.send(Problem::CanvasGarbled),
    }
}
