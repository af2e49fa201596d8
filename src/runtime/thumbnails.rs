//! Small copies of drawn pictures. One worker makes them in turn, as views ask for them.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::worker::Worker;
use crate::browser::{self, bytes};
use crate::picture::{BuiltIn, DRAWING_WORKER, Picture};

const SIDE: u32 = 320;
/// A few months of the calendar.
const MOST_KEPT: usize = 100;

thread_local! {
    /// Each with its address, once it has one.
    static THUMBNAILS: ArcRwSignal<Vec<(BuiltIn, Option<String>)>> = ArcRwSignal::default();
}

/// `None` until it has been drawn.
pub fn of(picture: BuiltIn) -> Option<String> {
    if picture.drawn().is_none() {
        return Some(browser::file_url(&picture.thumbnail_path()));
    }
    let all = THUMBNAILS.with(Clone::clone);
    let known = all.read().iter().find(|known| known.0 == picture).cloned();
    if known.is_none() {
        if next().is_none() {
            spawn_local(draw());
        }
        all.write_untracked().push((picture, None));
    }
    known?.1
}

fn next() -> Option<BuiltIn> {
    THUMBNAILS.with(|all| all.read_untracked().iter().find(|known| known.1.is_none()).map(|known| known.0))
}

async fn draw() {
    let worker = Worker::start(DRAWING_WORKER);
    while let Some(picture) = next() {
        let file = async { Picture::bitmap_file(worker.as_ref().ok()?, picture, SIDE).await };
        let url = file
            .await
            .map_or(browser::file_url(&picture.thumbnail_path()), |file| bytes::data_url(&file, "image/bmp"));
        THUMBNAILS.with(Clone::clone).update(|all| {
            if let Some(known) = all.iter_mut().find(|known| known.0 == picture) {
                known.1 = Some(url);
            }
            if all.len() > MOST_KEPT {
                all.remove(0);
            }
        });
    }
}
