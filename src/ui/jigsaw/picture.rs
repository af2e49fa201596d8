//! The picture on show, decoded for painting.

use leptos::prelude::*;
use tessera_game::Grid;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ImageBitmap};

use crate::browser::{self, time};
use crate::runtime::Pictures;
use crate::ui::spawn_scoped;

/// A picture with fewer pixels than this on a piece's side is made again larger, once play has begun.
const SHARP_PIECE_PIXELS: u64 = 200;
const HEAD_START_MILLIS: u32 = 1500;

pub fn use_bitmap(grid: Grid) -> ReadSignal<Option<ImageBitmap>, LocalStorage> {
    let pictures = expect_context::<Pictures>();
    let (bitmap, set_bitmap) = signal_local(None::<ImageBitmap>);
    // A bitmap is large, and a browser is slow to collect one.
    let replace = move |next| {
        if let Some(Some(last)) = set_bitmap.try_update(|shown| std::mem::replace(shown, next)) {
            last.close();
        }
    };
    on_cleanup(move || {
        if let Some(Some(last)) = bitmap.try_get_untracked() {
            last.close();
        }
    });
    spawn_scoped(async move {
        let Some(picture) = pictures.on_show() else { return };
        replace(match picture.jpeg() {
            Some(jpeg) => decode(jpeg).await,
            None => draw(picture.url()).await,
        });
        if picture.size().pixels() < grid.size() as u64 * SHARP_PIECE_PIXELS.pow(2) {
            time::sleep(HEAD_START_MILLIS).await;
            if let Some(jpeg) = pictures.enlarged(&picture).await
                && let Some(larger) = decode(&jpeg).await
            {
                replace(Some(larger));
            }
        }
    });
    bitmap
}

async fn decode(jpeg: &Blob) -> Option<ImageBitmap> {
    JsFuture::from(window().create_image_bitmap_with_blob(jpeg).ok()?).await.ok()?.dyn_into().ok()
}

/// A browser makes a bitmap of an SVG only from an element.
async fn draw(url: &str) -> Option<ImageBitmap> {
    let image = browser::decoded_image(url).await?;
    JsFuture::from(window().create_image_bitmap_with_html_image_element(&image).ok()?)
        .await
        .ok()?
        .dyn_into()
        .ok()
}
