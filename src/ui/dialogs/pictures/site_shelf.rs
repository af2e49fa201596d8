//! The site's own pictures, which `scripts/site/shelf.js` has listed.

use leptos::prelude::*;
use serde::Deserialize;

use super::tile::PictureTile;
use crate::browser::download::Download;
use crate::browser::{self, bytes};
use crate::flow::{Command, RemoteRequest};
use crate::picture::{MAX_BYTES, Remote};
use crate::ui::{spawn_scoped, use_state};
use crate::words::Word;

#[derive(Clone, Deserialize)]
struct SitePicture {
    src: String,
    thumbnail: String,
    title: String,
    /// With its title.
    credit: String,
}

async fn list() -> Option<Vec<SitePicture>> {
    let url = &browser::file_url("gallery/shelf.json");
    let file = Download { url, most_bytes: MAX_BYTES, stays_on_this_host: true, ..Download::default() }
        .run()
        .await
        .ok()?;
    serde_json::from_str(&bytes::text(&file).await?).ok()
}

#[component]
pub fn SiteShelf() -> impl IntoView {
    let state = use_state();
    let pictures = RwSignal::new(Vec::new());
    if browser::find("html[data-shelf]").is_some() {
        spawn_scoped(async move { pictures.set(list().await.unwrap_or_default()) });
    }
    let tile = move |SitePicture { src, thumbnail, title, credit }| {
        let choose = Command::Fetch(RemoteRequest::chosen(Remote::Address(src), credit));
        view! { <PictureTile url=thumbnail name=title on_press=state.sends(choose) /> }
    };
    view! {
        <Show when=move || !pictures.read().is_empty()>
            <section>
                <h3>{Word::SitePictures.text()}</h3>
                <div class="picture-grid">{pictures.get().into_iter().map(tile).collect_view()}</div>
            </section>
        </Show>
    }
}
