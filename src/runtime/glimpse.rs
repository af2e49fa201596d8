//! A first look at a large photo, through `assets/js/glimpse.js`.

use gloo_file::ObjectUrl;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};

use super::FlowHandle;
use crate::browser::time;
use crate::flow::{Report, RequestId};
use crate::picture::{ContentHash, Picture, PictureId};

#[wasm_bindgen(raw_module = "./glimpse.js")]
extern "C" {
    fn glimpse(file: &File) -> js_sys::Promise;
    #[wasm_bindgen(js_name = forgetPhoto)]
    fn forget_photo();
}

/// For as long as this lives, a reload finds the photo.
#[derive(Default)]
pub struct Glimpse(Option<ObjectUrl>);

impl Glimpse {
    /// It ends once the photo is on screen, or at once if it does not suit.
    pub async fn show(&mut self, file: &File, flow: FlowHandle, ticket: RequestId) -> Option<()> {
        let small: Blob = JsFuture::from(glimpse(file)).await.ok()?.unchecked_into();
        let url = self.0.insert(small.into()).to_string();
        let picture = Picture::drawing_at(PictureId::Own(ContentHash::default()), url).await?;
        flow.send(Report::Glimpsed(ticket, picture.into_shown()));
        time::frame().await;
        time::frame().await;
        Some(())
    }
}

impl Drop for Glimpse {
    fn drop(&mut self) {
        forget_photo();
    }
}
