//! The tray on screen. Only the pieces in sight have a canvas.

use leptos::{html, prelude::*};
use tessera_game::jigsaw::Area;
use tessera_game::{Point, Tile};

use super::canvas::{Canvas, area_style};
use super::state::TableState;
use crate::input::jigsaw::Tray;

/// From a piece's centre to the edge of its canvas, in pixels.
const REACH: f64 = Tray::CELL * 0.58;

#[component]
pub fn TrayPieces(table: TableState) -> impl IntoView {
    // Each with the corner of its canvas.
    let in_sight = Memo::new(move |_| {
        let tray = table.tray.get();
        let layout = table.layout.get();
        let Some(area) = tray.area.filter(|_| table.picture.read().is_some()) else { return Vec::new() };
        tray.in_sight(&layout.in_tray)
            .filter(|&(piece, _)| layout.taken() != Some(piece) && !layout.appearance(piece).is_with_another)
            .map(|(piece, (x, y))| {
                (piece, ((x - area.from.0 - REACH).round(), (y - area.from.1 - REACH).round()))
            })
            .collect()
    });
    // A canvas is painted once, so whatever changes its look is part of its key.
    let looks = move || {
        let layout = table.layout.get();
        let look = |(piece, _)| (piece, layout.pieces.pose(piece).turns, layout.appearance(piece).highlight);
        in_sight.get().into_iter().map(look).collect::<Vec<_>>()
    };
    let scroll_bar = move || area_style(table.tray.get().scroll_bar(table.layout.get().in_tray.len()));
    view! {
        <div class="tray" style=move || area_style(table.tray.get().area)>
            <For
                each=looks
                key=|look| *look
                children=move |(piece, ..)| view! { <TrayPiece table piece in_sight /> }
            />
            <div class="scroll-bar" style=scroll_bar></div>
        </div>
    }
}

#[component]
fn TrayPiece(table: TableState, piece: Tile, in_sight: Memo<Vec<(Tile, Point)>>) -> impl IntoView {
    let element = NodeRef::<html::Canvas>::new();
    element.on_load(move |element| paint_alone(element, table, piece, 1.0));
    let style = move || {
        let (_, (x, y)) = *in_sight.read().iter().find(|(other, _)| *other == piece)?;
        Some(area_style(Some(Area::between((x, y), (x + 2.0 * REACH, y + 2.0 * REACH)))))
    };
    view! { <canvas node_ref=element style=style></canvas> }
}

/// In the middle of its canvas, `times` as large as it is in the tray.
pub fn paint_alone(element: web_sys::HtmlCanvasElement, table: TableState, piece: Tile, times: f64) {
    let layout = table.layout.get_untracked();
    let scale = Tray::scale(&layout.pieces);
    let area = Area::around(layout.bounds(piece).centre(), (REACH / scale, REACH / scale));
    if let Some(canvas) = Canvas::new(element, area, scale * times, f64::MAX)
        && let Some(picture) = table.picture.get_untracked()
    {
        canvas.paint(&layout, &[vec![piece]], &picture).ok();
    }
}
