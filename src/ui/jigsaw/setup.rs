//! A jigsaw on the start screen, and on paper.

use std::fmt::Write;

use leptos::prelude::*;
use tessera_game::jigsaw::{Outlines, Pieces, Side};
use tessera_game::{Grid, Mode};

use crate::flow::Flow;
use crate::ui::use_state;

/// Over the picture of the start screen. On paper they have a picture of their own, in a game too.
#[component]
pub fn CutLines() -> impl IntoView {
    let state = use_state();
    let deal = state.select(|flow| {
        let puzzle = match flow.shown_play() {
            Some(play) => play.game().puzzle().clone(),
            None => flow.setup.puzzle(&flow.picture),
        };
        let is_jigsaw = puzzle.mode() == Mode::Jigsaw;
        is_jigsaw.then(|| (flow.picture.likeness(puzzle.mode(), puzzle.grid()).aspect, puzzle))
    });
    let picture = state.select(Flow::whole_picture_url);
    move || {
        let (aspect, puzzle) = deal.get()?;
        let pieces = Pieces::dealt(&puzzle, aspect);
        let (x, y) = pieces.half_frame();
        let view_box = format!("{} {} {} {}", -x, -y, 2 * x, 2 * y);
        Some(view! {
            <svg class="cut-lines" aria-hidden="true" preserveAspectRatio="none" viewBox=view_box>
                <image href=picture x=-x y=-y width=2 * x height=2 * y preserveAspectRatio="none" />
                <path id="cut" d=path(&pieces.outlines(), pieces.grid) />
                <use href="#cut" />
            </svg>
        })
    }
}

/// Each inner edge once, as the side that has the knob.
fn path(outlines: &Outlines, grid: Grid) -> String {
    let mut path = String::new();
    for edge in grid.tiles().flat_map(|piece| outlines.edges(piece)).filter(|edge| edge.side == Side::Knob) {
        for (at, &(x, y)) in edge.points.iter().enumerate() {
            let command = ["M", "C"].get(at).unwrap_or(&" ");
            write!(path, "{command}{},{}", x as i32, y as i32).ok();
        }
    }
    path
}
