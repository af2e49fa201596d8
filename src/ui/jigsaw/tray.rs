//! The tray on screen. Only the pieces in sight have a canvas.

use leptos::{html, prelude::*};
use tessera_game::jigsaw::Area;
use tessera_game::{Point, Tile};

use super::canvas::{Canvas, area_style};
use super::state::TableState;
use crate::input::jigsaw::Tray;

/// From a piece's centre to the edge of its canvas, in pixels.
const REACH: f64 = Tray::CELL * 0.55;

#[component]
pub fn TrayPieces(table: TableState) -> impl IntoView {
    // Each with the corner of its canvas.
    let in_sight = Memo::new(move |_| {
        let tray = table.tray.get();
        let layout = table.layout.get();
        let Some(area) = tray.area.filter(|_| table.picture.read().is_some()) else { return Vec::new() };
        tray.centres(&layout.in_tray)
            .filter(|&(piece, centre)| {
                area.grown(Tray::CELL / 2.0).contains(centre) && layout.taken() != Some(piece)
            })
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
    view! {
        <div class="tray" style=move || area_style(table.tray.get().area)>
            <For
                each=looks
                key=|look| *look
                children=move |(piece, ..)| view! { <TrayPiece table piece in_sight /> }
            />
        </div>
    }
}

#[component]
fn TrayPiece(table: TableState, piece: Tile, in_sight: Memo<Vec<(Tile, Point)>>) -> impl IntoView {
    let element = NodeRef::<html::Canvas>::new();
    element.on_load(move |element| {
        let layout = table.layout.get_untracked();
        let scale = Tray::scale(&layout.pieces);
        let area = Area::around(layout.bounds(piece).centre(), (REACH / scale, REACH / scale));
        if let Some(canvas) = Canvas::new(element, area, scale, f64::MAX)
            && let Some(picture) = table.picture.get_untracked()
        {
            canvas.paint(&layout, &[vec![piece]], &picture).ok();
        }
    });
    let style = move || {
        let (_, (x, y)) = *in_sight.read().iter().find(|(other, _)| *other == piece)?;
        Some(area_style(Some(Area::between((x, y), (x + 2.0 * REACH, y + 2.0 * REACH)))))
    };
    view! { <canvas node_ref=element style=style></canvas> }
}
