//! The tiles. Each has a signal for its own look, so a move touches only the tiles that moved.

use std::sync::Arc;

use leptos::prelude::*;

use super::FINE_TILES;
use crate::browser::{task, time};
use crate::game::gesture::{Drag, Point};
use crate::game::{Cell, Direction, Grid, Move, Tile};
use crate::ui::effects::effect;
use crate::ui::state::App;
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
    numbered: bool,
    picked: bool,
    nudged: bool,
    /// `swap`, or the way to slide.
    hint: Option<&'static str>,
}

impl Look {
    fn class(self) -> String {
        let flags = [
            (true, "tile"),
            (self.held, " held"),
            (self.gap, " gap"),
            (self.home, " home"),
            (self.numbered, " numbered"),
            (self.picked, " picked"),
            (self.nudged, " nudged"),
        ];
        flags.into_iter().filter(|(on, _)| *on).map(|(_, name)| name).collect()
    }

    /// The offset is from the tile's cell, in cells.
    fn transform(self, grid: Grid, (right, down): Point) -> String {
        let (col, row) = grid.position(self.cell);
        let permille = |cells: i32, offset: f64| ((f64::from(cells) + offset) * 1000.0).round() as i32;
        format!("translate({}e-1%,{}e-1%)", permille(col, right), permille(row, down))
    }
}

/// Every tile's look, with no layers. Empty if the board has changed to another grid.
fn looks(app: App, grid: Grid, held: &[Cell], images: usize) -> Vec<Look> {
    let (board, marks, session) = (app.board.read(), app.marks.get(), app.session.read());
    let likeness = session.as_ref().map(|session| session.game.likeness());
    let (is_secret, gap) = (app.is_secret(), board.gap());
    let look = |tile| {
        let cell = board.cell_of(tile);
        Look {
            cell,
            held: held.contains(&cell),
            layer: 0,
            in_play: session.is_some(),
            has_image: session.is_some() || (tile.index() < images && !is_secret),
            gap: gap == Some(cell),
            home: likeness.is_some_and(|likeness| likeness.is_home(&board, tile)),
            numbered: likeness.is_some_and(|likeness| likeness.shows_number(tile)),
            picked: marks.picked == Some(cell),
            nudged: marks.nudged == Some(cell),
            hint: match marks.hint {
                Some(Move::Swap(a, b)) if a == cell || b == cell => Some("swap"),
                Some(Move::Slide(from)) if from == cell => board.slide_direction(cell).map(Direction::key),
                _ => None,
            },
        }
    };
    if board.grid() == grid { grid.tiles().map(look).collect() } else { Vec::new() }
}

pub fn tiles(app: App, grid: Grid, url: &str, drag: RwSignal<Drag>) -> AnyView {
    // Giving hundreds of images their source is the slow part of a new grid. A fine preview shows
    // the whole picture instead, so there they can get it a few at a time.
    let images = RwSignal::new(if grid.size() > FINE_TILES { 0 } else { grid.size() });
    task::spawn(async move {
        while let Some(count) = images.try_get_untracked().filter(|&count| count < grid.size()) {
            time::sleep(if count == 0 { 150 } else { 20 }).await;
            images.try_set(count + 50);
        }
    });
    // Only a held tile follows the drag itself, so a step of it costs the same on any grid.
    let held = Memo::new(move |_| drag.read().cells.clone());
    let current = move || looks(app, grid, &held.read(), images.get());
    let mut shown = untrack(current);
    let signals: Vec<_> = shown.iter().copied().map(RwSignal::new).collect();
    let url = Arc::<str>::from(url);
    let view = |(id, &look): (Tile, &RwSignal<Look>)| {
        let url = url.clone();
        move || {
            let look = look.get();
            tile(grid, id, url.clone(), look, if look.held { drag.read().offset } else { (0.0, 0.0) })
        }
    };
    let views: Vec<_> = grid.tiles().zip(&signals).map(view).collect();
    let mut top_layer = 0;
    effect(move || {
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
    views.into_any()
}

fn tile(grid: Grid, tile: Tile, url: Arc<str>, look: Look, offset: Point) -> impl IntoView {
    let (col, row) = grid.position(tile.home());
    view! {
        <div
            role="button"
            data-tile=tile.0.to_string()
            data-cell=look.cell.0.to_string()
            data-number=look.in_play.then(|| (tile.0 + 1).to_string())
            aria-label=look.in_play.then(|| words::tile_name(grid, tile, look.cell, look.home))
            data-hint=look.hint
            class=look.class()
            style=format!("--col:{col};--row:{row};z-index:{};transform:{}", look.layer, look.transform(grid, offset))
        >
            <img src=look.has_image.then_some(url) alt="" />
        </div>
    }
}
