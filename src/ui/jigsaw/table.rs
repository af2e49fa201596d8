//! The table that a jigsaw is played on.

use futures::channel::oneshot;
use js_sys::Function;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Element, ImageBitmap, ResizeObserver};

use super::input;
use super::scene::{Scene, SceneHandle};
use super::toolbar::Toolbar;
use crate::browser::{self, time};
use crate::flow::{Flow, Stage};
use crate::input::jigsaw::Desk;
use crate::runtime::Pictures;
use crate::store::PictureStore;
use crate::ui::controls::{Image, Text};
use crate::ui::structure::{Keyed, Show};
use crate::ui::{spawn_scoped, use_flow, watch};
use crate::words;
use tessera_game::Phase;
use tessera_game::Point;

/// A screen with a side shorter than this has a tray. `style/jigsaw.css` has it too.
const PHONE_PIXELS: f64 = 600.0;
/// A picture with fewer pixels than this on a piece's side is made again larger, once play has begun.
const SHARP_PIECE_PIXELS: u64 = 200;
const HEAD_START_MILLIS: u32 = 1500;
const MOVES_WORTH_KEEPING: usize = 100;

#[component]
pub fn JigsawTable() -> impl IntoView {
    let flow = use_flow();
    view! { <Keyed key=move || flow.page().scene().game.map(|game| game.0.to_string()).unwrap_or_default()><Game /></Keyed> }
}

#[component]
fn Game() -> impl IntoView {
    let (flow, scene, spoken) = (use_flow(), SceneHandle::new(), RwSignal::new(String::new()));
    let surface = NodeRef::<leptos::html::Div>::new();
    input::listen(scene, spoken);
    let (laid, is_laid) = oneshot::channel();
    fetch_picture(scene, is_laid);
    let (owner, mut seen, mut laid) = (Owner::current(), None, Some(laid));
    watch(move || {
        let (Some(surface), flow) = (surface.get(), flow.read()) else { return };
        let Some((table, pieces)) =
            flow.shown_table().and_then(|table| Some((table, table.game().pieces()?)))
        else {
            return;
        };
        if seen.is_none() && table.stage == Stage::Dealing {
            return;
        }
        if let Some(laid) = laid.take() {
            let (size, has_tray) = room(&surface);
            scene.set(Scene::new(
                Desk::new(pieces.clone(), table.game().puzzle().seed(), size, has_tray),
                &surface,
            ));
            owner.iter().for_each(|owner| owner.with(|| _ = follow_size(scene, surface.clone().into())));
            let _ = laid.send(());
        }
        let now = (table.game().journal().len(), table.marks.hint.is_some());
        (now.0 >= MOVES_WORTH_KEEPING).then(PictureStore::ask_to_persist);
        scene.change(|scene| {
            scene.is_on_table = is_on_table(&flow);
            (!table.accepts_moves() && scene.desk.is_touched()).then(|| scene.desk.let_go());
            scene.desk.follow(pieces, now.1);
            if seen.replace(now).is_some_and(|seen| seen != now) && table.playback.is_none() {
                spoken.set(words::jigsaw::news(&scene.desk));
            }
        });
    });
    let class = move || match flow.table(|table| table.marks.peeking || table.stage == Stage::Holding) {
        _ if !is_on_table(&flow.read()) => "jigsaw away",
        true => "jigsaw peeking",
        false => "jigsaw",
    };
    let lid = move || {
        let flow = flow.page();
        flow.picture
            .as_ref()
            .filter(|_| flow.settings().box_lid && !flow.is_secret())
            .map(|picture| picture.url().to_owned())
    };
    view! {
        <div class=class data-colour=move || flow.page().settings().table_colour.to_string()>
            <div class="felt"></div>
            <div class="surface" node_ref=surface></div>
            <Show when=move || lid().is_some()>{lid().map(|url| view! { <Image class="lid" url /> })}</Show>
            <Show when=move || !flow.page().settings().child && flow.page().watching.is_none()><Toolbar scene /></Show>
            <Text class="unseen" role="status" text=spoken />
        </div>
    }
}

fn is_on_table(flow: &Flow) -> bool {
    flow.shown_table()
        .is_some_and(|table| table.stage != Stage::Revealed && table.game().phase() != Phase::Paused)
}

/// Its size, and whether it has a tray.
fn room(surface: &Element) -> (Point, bool) {
    let (width, height) = browser::viewport();
    ((surface.client_width().into(), surface.client_height().into()), width.min(height) < PHONE_PIXELS)
}

fn follow_size(scene: SceneHandle, surface: Element) -> Option<()> {
    let (observed, mut last) = (surface.clone(), room(&surface));
    let resized = Closure::<dyn FnMut()>::new(move || {
        let now = room(&surface);
        if std::mem::replace(&mut last, now) != now {
            scene.change(|scene| scene.desk.resize(now.0, now.1));
        }
    });
    let observer = ResizeObserver::new(resized.as_ref().unchecked_ref::<Function>()).ok()?;
    observer.observe(&observed);
    let kept = SendWrapper::new((observer, resized));
    on_cleanup(move || kept.0.disconnect());
    Some(())
}

/// Decoding starts at once, and may end before the table `is_laid` and there is a scene to give the picture to.
fn fetch_picture(scene: SceneHandle, is_laid: oneshot::Receiver<()>) -> Option<()> {
    let (pictures, pieces) = (expect_context::<Pictures>(), use_flow().read().shape().1.size() as u64);
    let picture = pictures.on_show()?;
    let decode =
        async |jpeg: &Blob| JsFuture::from(window().create_image_bitmap_with_blob(jpeg).ok()?).await.ok();
    let show = move |bitmap: Option<wasm_bindgen::JsValue>| {
        bitmap.into_iter().for_each(|bitmap| {
            scene.change(|scene| scene.set_picture(bitmap.unchecked_into::<ImageBitmap>()))
        });
    };
    spawn_scoped(async move {
        let drawing = async {
            let image = browser::decoded_image(picture.url()).await?;
            JsFuture::from(window().create_image_bitmap_with_html_image_element(&image).ok()?).await.ok()
        };
        let bitmap = if let Some(jpeg) = picture.jpeg() { decode(jpeg).await } else { drawing.await };
        let _ = is_laid.await;
        show(bitmap);
        if picture.size().pixels() < pieces * SHARP_PIECE_PIXELS.pow(2) {
            time::sleep(HEAD_START_MILLIS).await;
            if let Some(jpeg) = pictures.enlarged(&picture).await {
                show(decode(&jpeg).await);
            }
        }
    });
    Some(())
}
