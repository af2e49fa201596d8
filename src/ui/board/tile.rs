//! The tiles. Each is rendered once, and its transform follows its cell in the permutation.

use leptos::prelude::*;
use tessera_game::{Board, Cell, Grid, Point, Tile, TileMode};

use super::FINE_TILES;
use super::pointer::Pointer;
use crate::flow::{HintMark, TileState};
use crate::input::grip;
use crate::ui::controls::{Image, classes};
use crate::ui::use_state;
use crate::words;

/// What all tiles read.
#[derive(Clone, Copy)]
struct Shared {
    pointer: Pointer,

    /// These two are no memos of the flow, which every tile would check after every event.
    grip_changed: Trigger,
    source: ReadSignal<Option<String>>,
    /// A long jump is one round the edge, which the deal's is not.
    goes_round: Memo<bool>,
    /// Rises with every change, so that the tile that moved last lies on top.
    top_layer: Memo<u32>,
    /// How they are shuffled on paper.
    printed: Memo<Option<Board>>,
}

#[component]
pub fn Tiles(pointer: Pointer) -> impl IntoView {
    let state = use_state();
    let (source, set_source) = signal(None);
    // Giving hundreds of images their source is the slow part of a new grid, so a fine preview shows the whole picture.
    let url = state.select(|flow| {
        let is_shown =
            flow.shown_play().is_some() || (flow.shape().1.size() <= FINE_TILES && !flow.is_secret());
        flow.picture.shown.as_ref().filter(|_| is_shown).map(|picture| picture.url().to_owned())
    });
    StoredValue::new_local(RenderEffect::new(move |_| set_source.set(url.get())));
    let grip_changed = Trigger::new();
    StoredValue::new_local(RenderEffect::new(move |_| {
        pointer.grip.track();
        grip_changed.notify();
    }));
    let shared = Shared {
        pointer,
        grip_changed,
        source,
        goes_round: state.select_play(|play| {
            play.has_moved && play.game().board().is_some_and(|board| board.rules().wraps())
        }),
        top_layer: Memo::new(move |last| {
            state.board.track();
            pointer.grip.track();
            last.map_or(0, |last| last + 2)
        }),
        printed: Memo::new(move |_| Some(Board::deal(TileMode::default(), state.grid.get().for_tiles(), 1))),
    };

    view! {
        <For each=move || state.tiles.get() key=|(number, _)| *number let((_, tile))>
            <TileView current=tile.read_only().into() shared />
        </For>
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Placement {
    /// In cells.
    at: Point,
    is_held: bool,
    is_yielding: bool,
    /// It has gone round the edge, and comes in from this far away.
    enters_from: Option<Point>,
    layer: u32,
}

impl Placement {
    fn of(TileState { grid, tile, cell, .. }: TileState, last: Option<Self>, shared: Shared) -> Self {
        let mut placement = Self { at: grip::place(grid, cell, (0.0, 0.0), false), ..Self::default() };
        shared.grip_changed.track();
        let grip = shared.pointer.grip.read_untracked();
        if let Some(&(aside, _)) = grip.yielding.iter().find(|yielding| yielding.1 == tile) {
            placement.at = grip::place(grid, aside, (0.0, 0.0), false);
            placement.is_yielding = true;
        } else if grip.held.contains(&tile) {
            // Only the tiles in the hand follow each step of a drag.
            placement.at = grip::place(grid, cell, shared.pointer.drag.read().offset, shared.pointer.wraps());
            placement.is_held = true;
        }
        let Some(last) = last else { return placement };
        if placement.is_held {
            return Self { layer: last.layer, ..placement };
        }
        if (placement.at, placement.is_yielding) == (last.at, last.is_yielding) && !last.is_held {
            return last;
        }
        let enters_from =
            grip::way_round(grid, last.at, placement.at).filter(|_| shared.goes_round.get_untracked());
        Self { enters_from, layer: shared.top_layer.get_untracked() + u32::from(last.is_held), ..placement }
    }
}

#[component]
fn TileView(current: ReadSignal<TileState>, shared: Shared) -> impl IntoView {
    let TileState { grid, tile, .. } = current.get_untracked();
    let placement = Memo::new(move |last| Placement::of(current.get(), last.copied(), shared));
    let printed = shared
        .printed
        .read_untracked()
        .as_ref()
        .filter(|printed| printed.grid() == grid)
        .map_or(Cell(0), |printed| printed.cell_of(tile));
    let transform = move || {
        // Joined tiles overlap a little, or a seam would show.
        let overlap = if current.read().is_joined.contains(&true) { " scale(var(--overlap))" } else { "" };
        translate(placement.get().at) + overlap
    };
    let name = move || {
        let TileState { cell, is_home, is_in_game, .. } = current.get();
        is_in_game.then(|| words::tile_name(tile, grid.position(cell), is_home))
    };
    view! {
        <div
            role="button"
            data-tile=tile.0
            data-number=tile.0 + 1
            data-cell=move || Some(current.read().cell.0)
            data-group=move || current.read().group.map(|group| group.0)
            data-hint=move || current.read().hint.map(hint_key)
            aria-label=name
            class=move || class(current.get(), placement.get())
            style=format!("{};--printed:{}", slice(grid, tile), printed.0)
            style:transform=transform
            style:z-index=move || placement.get().layer.to_string()
            style=(
                "--from",
                move || {
                    placement
                        .get()
                        .enters_from
                        .map(|(x, y)| format!("{}% {}%", x * 100.0, y * 100.0))
                        .unwrap_or_default()
                },
            )
        >
            <img src=shared.source alt="" />
        </div>
    }
}

/// A copy of the dragged tile that hangs over one edge, which shows it coming in at the other.
#[component]
pub fn Echo(pointer: Pointer) -> impl IntoView {
    let state = use_state();
    let style = Memo::new(move |_| {
        let (tile, at) = grip::overhang(&pointer.drag.read(), state.board.read().as_ref()?)?;
        Some(format!("{};transform:{}", slice(state.grid.get(), tile), translate(at)))
    });
    view! {
        <Show when=move || style.read().is_some()>
            <div class="tile echo" style=move || style.get().unwrap_or_default()>
                {state
                    .picture
                    .get_untracked()
                    .map(|picture| view! { <Image url=picture.url().to_owned() /> })}
            </div>
        </Show>
    }
}

/// Which part of the picture it shows.
fn slice(grid: Grid, tile: Tile) -> String {
    let (col, row) = grid.position(tile.home());
    format!("--col:{col};--row:{row}")
}

fn translate((x, y): Point) -> String {
    format!("translate({:.1}%,{:.1}%)", x * 100.0, y * 100.0)
}

fn hint_key(mark: HintMark) -> &'static str {
    match mark {
        HintMark::Go(way) => way.key(),
        HintMark::Swap => "swap",
        HintMark::Target => "here",
    }
}

fn class(tile: TileState, placement: Placement) -> String {
    let [north, south, west, east] = tile.is_joined;
    classes(&[
        (true, "tile"),
        (placement.is_held, "held"),
        (placement.is_yielding, "yielding"),
        (placement.enters_from.is_some(), "entering"),
        (tile.is_gap, "gap"),
        (tile.is_home, "home"),
        (tile.is_locked, "fixed"),
        (tile.is_numbered, "numbered"),
        (tile.is_picked, "picked"),
        (tile.is_nudged, "nudged"),
        (tile.grown_at.is_some(), "pulse"),
        // Two animations take turns, or a second pulse would not start.
        (tile.grown_at.is_some_and(|moves| moves % 2 == 1), "again"),
        (north, "n"),
        (south, "s"),
        (west, "w"),
        (east, "e"),
    ])
}
