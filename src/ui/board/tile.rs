//! The tiles. Each has a signal for its own look, so a move touches only the tiles that moved.

use std::sync::Arc;

use leptos::prelude::*;

use super::pointer::Pointer;
use super::{FINE_TILES, classes};
use crate::browser::{task, time};
use crate::flow::Flow;
use crate::game::gesture::Point;
use crate::game::{self, Board, Cell, Direction, Grid, Mode};
use crate::ui::{use_flow, watch};
use crate::words;

#[derive(Clone, Copy, PartialEq)]
struct Look {
    cell: Cell,
    held: bool,
    /// The tile that moved last lies on top.
    layer: u32,
    in_play: bool,
    has_image: bool,
    gap: bool,
    home: bool,
    locked: bool,
    numbered: bool,
    picked: bool,
    nudged: bool,
    /// The way to go, or `swap`.
    hint: Option<&'static str>,
}

#[component]
pub fn Tiles(grid: Grid, url: String, pointer: Pointer) -> impl IntoView {
    // Giving hundreds of images their source is the slow part of a new grid. A fine preview shows
    // the whole picture instead, so there they can get it a few at a time.
    let (flow, size) = (use_flow(), grid.size() as u64);
    let images = RwSignal::new(if grid.size() > FINE_TILES { 0 } else { size });
    task::spawn(async move {
        while let Some(count) = images.try_get_untracked().filter(|&count| count < size) {
            time::sleep(if count == 0 { 150 } else { 20 }).await;
            images.try_set(count + 50);
        }
    });
    let current = move || looks(&flow.read(), grid, &pointer.held(), images.get() as usize);
    let mut shown = current();
    let signals: Vec<_> = shown.iter().copied().map(RwSignal::new).collect();
    let url = Arc::<str>::from(url);
    let printed = Board::deal(Mode::default(), grid, 1);
    let tiles = grid
        .tiles()
        .zip(&signals)
        .map(|(tile, &look)| view! { <Tile grid tile printed=printed.cell_of(tile) url=url.clone() look pointer /> })
        .collect_view();
    let mut top_layer = 0;
    watch(move || {
        top_layer += 2;
        for ((look, old), signal) in current().into_iter().zip(&mut shown).zip(&signals) {
            let moved = (look.cell, look.held) != (old.cell, old.held);
            let look =
                Look { layer: if moved { top_layer + u32::from(old.held) } else { old.layer }, ..look };
            if look != std::mem::replace(old, look) {
                signal.set(look);
            }
        }
    });
    tiles
}

#[component]
fn Tile(
    grid: Grid,
    tile: game::Tile,
    /// Its cell on paper.
    printed: Cell,
    url: Arc<str>,
    look: RwSignal<Look>,
    pointer: Pointer,
) -> impl IntoView {
    let (element, has_image) = (NodeRef::<leptos::html::Div>::new(), look.get().has_image);
    let (mut shown, source) = (<[Option<String>; 6]>::default(), url.clone());
    // One effect for all that changes, where one for each attribute would make 2,800 at 20×20.
    let mut had_image = has_image;
    let mut draw = move || {
        let (element, look) = (element.get()?, look.get());
        // Only a held tile follows the drag, so a step of it costs the same on any grid.
        let offset = if look.held { pointer.drag().offset } else { (0.0, 0.0) };
        for ((name, value), old) in attributes(grid, tile, printed, look, offset).into_iter().zip(&mut shown)
        {
            if value != *old {
                let _ = value.as_ref().map_or_else(
                    || element.remove_attribute(name),
                    |value| element.set_attribute(name, value),
                );
                *old = value;
            }
        }
        match (
            std::mem::replace(&mut had_image, look.has_image),
            look.has_image,
            element.first_element_child()?,
        ) {
            (false, true, image) => _ = image.set_attribute("src", &source),
            (true, false, image) => _ = image.remove_attribute("src"),
            _ => {}
        }
        Some(())
    };
    watch(move || _ = draw());
    view! {
        <div node_ref=element role="button" data-tile=tile.0.to_string()>
            <img src=has_image.then_some(url) alt="" />
        </div>
    }
}

/// `offset` is from the tile's cell, in cells.
fn attributes(
    grid: Grid,
    tile: game::Tile,
    printed: Cell,
    look: Look,
    offset: Point,
) -> [(&'static str, Option<String>); 6] {
    let ((col, row), at) = (grid.position(tile.home()), grid.position(look.cell));
    let permille = |cells: i32, offset: f64| ((f64::from(cells) + offset) * 1000.0).round() as i32;
    let (x, y, layer) = (permille(at.0, offset.0), permille(at.1, offset.1), look.layer);
    let printed = printed.0;
    let class = classes(&[
        (true, "tile"),
        (look.held, "held"),
        (look.gap, "gap"),
        (look.home, "home"),
        (look.locked, "fixed"),
        (look.numbered, "numbered"),
        (look.picked, "picked"),
        (look.nudged, "nudged"),
    ]);
    [
        ("class", Some(class)),
        (
            "style",
            Some(format!(
                "--col:{col};--row:{row};--printed:{printed};z-index:{layer};transform:translate({x}e-1%,{y}e-1%)"
            )),
        ),
        ("data-cell", Some(look.cell.0.to_string())),
        ("data-number", look.in_play.then(|| (tile.0 + 1).to_string())),
        ("data-hint", look.hint.map(String::from)),
        ("aria-label", look.in_play.then(|| words::tile_name(grid, tile, look.cell, look.home))),
    ]
}

/// Every tile's look, with no layers. Empty if the board has changed to another grid.
fn looks(flow: &Flow, grid: Grid, held: &[Cell], images: usize) -> Vec<Look> {
    let (board, table, is_secret) = (flow.board(), flow.table.as_ref(), flow.is_secret());
    let (likeness, marks) =
        (table.map(|table| table.game().likeness()), table.map(|table| table.marks).unwrap_or_default());
    let hint = marks.hint.and_then(|step| board.rules().point_out(&board, step));
    let look = |tile| {
        let cell = board.cell_of(tile);
        Look {
            cell,
            held: held.contains(&cell),
            locked: table.is_some_and(|table| table.is_locked(cell)),
            layer: 0,
            in_play: table.is_some(),
            has_image: table.is_some() || (tile.index() < images && !is_secret),
            gap: board.gap() == Some(cell),
            home: likeness.is_some_and(|likeness| likeness.is_home(&board, tile)),
            numbered: likeness.is_some_and(|likeness| likeness.shows_number(tile)),
            picked: marks.picked == Some(cell),
            nudged: marks.nudged == Some(cell),
            hint: hint
                .as_ref()
                .filter(|hint| hint.cells.contains(&cell))
                .map(|hint| hint.way.map_or("swap", Direction::key)),
        }
    };
    if board.grid() == grid { grid.tiles().map(look).collect() } else { Vec::new() }
}
