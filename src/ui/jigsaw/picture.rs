//! The picture on show, decoded for painting.

use leptos::prelude::*;
use tessera_game::Grid;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, ImageBitmap};

use crate::browser::{self, time};
use crate::picture::Picture;
use crate::runtime::Pictures;
use crate::ui::spawn_scoped;

/// A picture with fewer pixels than this on a piece's side is made again larger, once play has begun.
const SHARP_PIECE_PIXELS: u64 = 200;
const ENLARGED_SIDE: u32 = 3000;
/// For thousands of pieces. A phone's canvas takes no longer side.
const LARGEST_SIDE: u32 = 4096;
const MANY_PIECES: usize = 1000;
const HEAD_START_MILLIS: u32 = 1500;

/// It is made again at each `request`. The second signal tells that it could not be.
pub fn use_bitmap(
    grid: Grid,
    request: Trigger,
    is_painted: RwSignal<bool>,
) -> (ReadSignal<Option<ImageBitmap>, LocalStorage>, ReadSignal<bool>) {
    let (has_failed, set_failed) = signal(false);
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
    let make = move || async move {
        let first = match pictures.on_show() {
            Some(picture) => match picture.jpeg() {
                Some(jpeg) => decode(jpeg).await,
                None => draw(picture.url()).await,
            },
            None => None,
        };
        set_failed.set(first.is_none());
        replace(first);
    };
    let enlarge = move || async move {
        let is_soft =
            |picture: &Picture| picture.size().pixels() < grid.size() as u64 * SHARP_PIECE_PIXELS.pow(2);
        let Some(picture) = pictures.on_show().filter(is_soft) else { return };
        time::sleep(HEAD_START_MILLIS).await;
        let side = if grid.size() > MANY_PIECES { LARGEST_SIDE } else { ENLARGED_SIDE };
        if let Some(jpeg) = pictures.enlarged(&picture, side).await
            && let Some(larger) = decode(&jpeg).await
        {
            replace(Some(larger));
        }
    };
    Effect::new(move || {
        request.track();
        set_failed.set(false);
        replace(None);
        spawn_scoped(make());
    });
    let is_in_play = Memo::new(move |_| is_painted.get() && bitmap.read().is_some());
    Effect::new(move || {
        if is_in_play.get() {
            spawn_scoped(enlarge());
        }
    });
    (bitmap, has_failed)
}

/// Of each piece: the picture is shrunk to a pixel for each.
pub fn mean_colours(picture: &ImageBitmap, grid: Grid) -> Option<Vec<[u8; 3]>> {
    let (cols, rows) = (f64::from(grid.cols()), f64::from(grid.rows()));
    let canvas: web_sys::HtmlCanvasElement = browser::create("canvas")?;
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(picture, 0.0, 0.0, cols, rows).ok()?;
    let pixels = context.get_image_data(0.0, 0.0, cols, rows).ok()?.data();
    Some(pixels.chunks_exact(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect())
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
