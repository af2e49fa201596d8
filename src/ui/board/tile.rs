//! The tiles. Each has a signal for its own look, so a move touches only the tiles that moved.

use std::sync::Arc;

use leptos::prelude::*;

use super::FINE_TILES;
use super::look::{Look, looks};
use super::pointer::Pointer;
use crate::browser::{task, time};
use crate::ui::{use_flow, watch};
use tessera_game::{Board, Cell, Grid};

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
    let current = move || looks(&flow.read(), grid, &pointer.grip(), images.get() as usize);
    let mut shown = current();
    let signals: Vec<_> = shown.iter().copied().map(RwSignal::new).collect();
    let url = Arc::<str>::from(url);
    let printed = Board::deal(Default::default(), grid, 1);
    let tiles = grid
        .tiles()
        .zip(&signals)
        .map(|(tile, &look)| view! { <Tile grid tile printed=printed.cell_of(tile) url=url.clone() look pointer /> })
        .collect_view();
    let mut top_layer = 0;
    watch(move || {
        top_layer += 2;
        for ((mut look, old), signal) in current().into_iter().zip(&mut shown).zip(&signals) {
            let moved = (look.cell, look.held) != (old.cell, old.held);
            look.layer = if moved { top_layer + u32::from(old.held) } else { old.layer };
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
    tile: tessera_game::Tile,
    /// Its cell on paper.
    printed: Cell,
    url: Arc<str>,
    look: RwSignal<Look>,
    pointer: Pointer,
) -> impl IntoView {
    let (element, has_image) = (NodeRef::<leptos::html::Div>::new(), look.get().has_image);
    let (mut shown, source) = (<[Option<String>; 7]>::default(), url.clone());
    // One effect for all that changes, where one for each attribute would make 3,200 at 20×20.
    let (mut had_image, mut last) = (has_image, None);
    let mut draw = move || {
        let (element, look) = (element.get()?, look.get());
        // Only a held tile follows the drag, so a step of it costs the same on any grid.
        let offset = if look.held { pointer.drag().offset } else { (0.0, 0.0) };
        let pose = look.pose(grid, offset, last);
        last = Some(pose.at);
        for ((name, value), old) in look.attributes(grid, tile, printed, pose).into_iter().zip(&mut shown) {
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
