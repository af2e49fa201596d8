//! Keeps the board where the frame is, with a hidden box in it for each piece, as the page contract asks.

use std::sync::Arc;

use leptos::portal::Portal;
use leptos::prelude::*;
use tessera_game::Tile;
use tessera_game::jigsaw::Pose;

use super::state::TableState;
use crate::browser;
use crate::input::jigsaw::{Layout, Tray};

/// The board's width before it is scaled. It never changes, so that zooming lays nothing out.
const BOARD_PIXELS: f64 = 1000.0;
/// The boxes are kept in lists of this length, so that a move goes through few of them.
const BOXES_PER_LIST: usize = 100;

/// Unless it `is_on_table`, the board lies where any other does.
#[component]
pub fn Frame(table: TableState, is_on_table: Memo<bool>) -> impl IntoView {
    let board = browser::find("[data-board]")?;
    let pieces = table.layout.get_untracked().pieces.clone();
    let (frame, grid) = (pieces.frame(), pieces.grid);
    let (width, height) = frame.size();
    let board_scale = BOARD_PIXELS / width;
    let tray_scale = Tray::scale(&pieces) / board_scale;

    Effect::new(move || {
        let camera = table.camera.get();
        let (x, y) = camera.to_screen(frame.from);
        // Important, so that the glide from the start screen does not take it over.
        let transform = format!("translate({x}px,{y}px) scale({})!important", camera.scale / board_scale);
        let style = format!("width:{BOARD_PIXELS}px;height:{}px;transform:{transform}", height * board_scale);
        set_frame_style(if is_on_table.get() { &style } else { "" });
    });
    on_cleanup(|| set_frame_style(""));

    // The tray does not move with the frame, so its boxes undo the frame's transform. That can wait for a gesture's end.
    let camera = Memo::new(move |last| match last {
        Some(&last) if table.view.read().is_touched() => last,
        _ => table.view.read().camera,
    });
    let tray_style = move || {
        let (x, y) = camera.get().to_screen(frame.from);
        let undo = format!("scale({}) translate({}px,{}px)", board_scale / camera.get().scale, -x, -y);
        format!("--to-screen:translate(-50%,-50%) {undo};--tray-scale:{tray_scale}")
    };
    let boxes = Memo::new_with_compare(
        move |_| Arc::new(PieceBox::all(&table.layout.get(), table.tray.get())),
        |_, _| true,
    );
    let list = move |number: usize| {
        let list =
            Memo::new(move |_| boxes.get().chunks(BOXES_PER_LIST).nth(number).unwrap_or_default().to_vec());
        view! { <For each=move || list.get() key=|piece_box| *piece_box children=PieceBox::view /> }
    };
    let is_misfit = Memo::new(move |_| table.view.read().cursor.is_misfit);
    let place = Memo::new(move |_| table.view.read().cursor.place.map(|cell| grid.position(cell)));
    let place_style = move || match place.get() {
        Some((col, row)) => format!("translate:{}% {}%", col * 100, row * 100),
        None => "display:none".into(),
    };
    Some(view! {
        <Portal mount=board>
            <div class="boxes" style=tray_style>
                {(0..grid.size().div_ceil(BOXES_PER_LIST)).map(list).collect_view()}
            </div>
            <div class="place" class:misfit=is_misfit style=place_style></div>
        </Portal>
    })
}

/// The board and its frame stay through every screen, so they are no part of this view.
fn set_frame_style(style: &str) {
    if let Some(frame) = browser::find(".frame") {
        frame.style().set_css_text(style);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Centre {
    /// In thousandths of a cell, from the frame's first.
    OnTable(i32, i32),
    /// In pixels of the screen.
    InTray(i32, i32),
}

/// All of it is its key: a box that changes is made anew, and the others cost no effect each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PieceBox {
    piece: Tile,
    group: Tile,
    centre: Centre,
    turns: u8,
    is_placed: bool,
    is_hinted: bool,
    is_with_another: bool,
}

impl PieceBox {
    fn all(layout: &Layout, tray: Tray) -> Vec<Self> {
        let pieces = &layout.pieces;
        let first = pieces.home(Tile(0));
        let on_table = |piece| {
            let (x, y) = pieces.centre(piece);
            let pose = pieces.pose(piece);
            Self {
                piece,
                group: layout.stack.group(piece)[0],
                centre: Centre::OnTable(
                    1000 * (x - first.0) / pieces.cell.0,
                    1000 * (y - first.1) / pieces.cell.1,
                ),
                turns: pose.turns,
                is_placed: pose == Pose::PLACED,
                is_hinted: layout.hinted.contains(&piece),
                is_with_another: layout.appearance(piece).is_with_another,
            }
        };
        let mut boxes: Vec<_> = pieces.grid.tiles().map(on_table).collect();
        // A piece that is scrolled out of sight has its box just beyond that end, so few boxes ever change.
        let beyond = tray.area.unwrap_or_default().grown(Tray::CELL);
        let shown = layout
            .in_tray
            .iter()
            .enumerate()
            .map(|(place, piece)| (piece, tray.centre(place, layout.in_tray.len())));
        for (piece, centre) in shown.chain(layout.stowed.iter().map(|piece| (piece, beyond.to))) {
            let (x, y) = beyond.clamp(centre);
            boxes[piece.index()].centre = Centre::InTray(x.round() as i32, y.round() as i32);
        }
        boxes
    }

    fn view(self) -> impl IntoView {
        let place = match self.centre {
            Centre::OnTable(x, y) => format!("translate({x}e-1%,{y}e-1%)"),
            Centre::InTray(x, y) => {
                format!("var(--to-screen) translate({x}px,{y}px) scale(var(--tray-scale))")
            }
        };
        view! {
            <div
                data-tile=self.piece.0
                data-group=self.group.0
                data-turns=self.turns
                data-placed=self.is_placed.then_some("true")
                data-hint=self.is_hinted.then_some("true")
                data-held=self.is_with_another.then_some("true")
                style=format!("transform:{place} rotate({}deg)", 90 * u16::from(self.turns))
            ></div>
        }
    }
}
