//! The rival's board, small.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::browser;
use crate::ui::{spawn_scoped, use_state};

use tessera_game::replay::Timeline;
use tessera_game::{Cell, Position, Tile};

const PIXELS: u32 = 160;

#[component]
pub(super) fn Ghost(timeline: StoredValue<Timeline>, at: Memo<usize>) -> impl IntoView {
    let state = use_state();
    let canvas = NodeRef::<leptos::html::Canvas>::new();
    let picture = RwSignal::new_local(None);
    if let Some(shown) = state.picture.get_untracked().filter(|_| !state.is_secret.get_untracked()) {
        spawn_scoped(async move { picture.set(small_copy(shown.url()).await) });
    }
    Effect::new(move |_| paint(&canvas.get()?, &timeline.read_value().position(at.get()), picture.get()));
    view! { <canvas class="ghost" node_ref=canvas width=PIXELS height=PIXELS aria-hidden="true"></canvas> }
}

fn pen(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok()?.map(JsCast::unchecked_into)
}

async fn small_copy(url: &str) -> Option<HtmlCanvasElement> {
    let (image, copy) = (browser::decoded_image(url).await?, browser::create::<HtmlCanvasElement>("canvas")?);
    copy.set_width(PIXELS);
    copy.set_height(PIXELS);
    js_sys::Reflect::set(&*pen(&copy)?, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    pen(&copy)?
        .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, PIXELS.into(), PIXELS.into())
        .ok()?;
    Some(copy)
}

/// Without a picture, it shows only which tiles are home. A jigsaw shows the pieces that are joined, in their places.
fn paint(canvas: &HtmlCanvasElement, position: &Position, picture: Option<HtmlCanvasElement>) -> Option<()> {
    let (pen, grid) = (pen(canvas)?, position.grid());
    let (width, height) =
        (f64::from(PIXELS) / f64::from(grid.cols()), f64::from(PIXELS) / f64::from(grid.rows()));
    let corner =
        |cell: Cell| (f64::from(grid.position(cell).0) * width, f64::from(grid.position(cell).1) * height);
    let place = |tile: Tile| match position {
        Position::Jigsaw(pieces) => (!pieces.is_loose(tile)).then(|| tile.home()),
        Position::Tiles(board) => Some(board.cell_of(tile)).filter(|&cell| board.gap() != Some(cell)),
    };
    pen.clear_rect(0.0, 0.0, PIXELS.into(), PIXELS.into());
    let gap = (width.min(height) / 12.0).min(2.0);
    for (tile, cell) in grid.tiles().filter_map(|tile| Some((tile, place(tile)?))) {
        let (from, to) = (corner(tile.home()), corner(cell));
        match &picture {
            Some(picture) => pen
                .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    picture,
                    from.0,
                    from.1,
                    width,
                    height,
                    to.0,
                    to.1,
                    width - gap,
                    height - gap,
                )
                .ok()?,
            None => {
                pen.set_fill_style_str(if cell == tile.home() { "#14b8a6" } else { "#8885" });
                pen.fill_rect(to.0, to.1, width - gap, height - gap);
            }
        }
    }
    Some(())
}
