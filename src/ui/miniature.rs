//! Small copies of pictures.

use leptos::prelude::*;

use super::controls::Image;
use super::use_state;
use crate::flow::Flow;
use crate::picture::PictureId;
use crate::runtime::thumbnails;

/// `None` until it has been drawn, or the list of own pictures has come.
pub fn thumbnail_of(picture: PictureId, flow: &Flow) -> Option<String> {
    match picture {
        PictureId::BuiltIn(picture) => thumbnails::of(picture),
        PictureId::Own(id) => {
            flow.library.pictures.iter().find(|entry| entry.id == id).map(|entry| entry.thumbnail.clone())
        }
    }
}

/// A blank of the same size stands in while there is no thumbnail.
#[component]
pub fn Miniature(picture: PictureId) -> impl IntoView {
    let url = use_state().select(move |flow| thumbnail_of(picture, flow));
    view! {
        <ShowLet some=url let:url fallback=|| view! { <div class="miniature"></div> }>
            <Image class="miniature" url />
        </ShowLet>
    }
}
