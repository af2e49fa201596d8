//! The board, which stays on the page through every screen.

mod keys;
mod pointer;
mod tiles;

pub use keys::{direction, listen_to_keys};
use leptos::prelude::*;

use super::controls::{image, live};
use super::state::{App, Screen, Stage};
use crate::game::{Cell, Game, Lens, Phase};
use crate::picture::PictureId;
use crate::words::Word;
pub use pointer::Pointer;

/// With more tiles than this, the style sheet draws them in cheaper ways.
const FINE_TILES: usize = 100;

/// The `data-phase` of the page contract.
fn phase_key(app: App) -> &'static str {
    match (app.stage.get(), app.phase.get()) {
        (Stage::Preview, _) => "preview",
        (Stage::Holding | Stage::Dealing, _) => "dealing",
        (Stage::Revealed, _) => "won",
        (Stage::InPlay, Some(Phase::Paused)) => "paused",
        (Stage::InPlay, Some(Phase::Timeout)) => "timeout",
        (Stage::InPlay, _) => "playing",
    }
}

fn picture_key(id: PictureId) -> &'static str {
    match id {
        PictureId::BuiltIn(picture) => picture.name(),
        PictureId::Own(_) => "own",
    }
}

fn class(app: App) -> String {
    let flags = [
        (true, "board"),
        (app.peeking.get() || matches!(app.stage.get(), Stage::Holding | Stage::Revealed), " whole"),
        (app.settings.read().numbers, " numbers"),
        (app.lens.get().scale > 1.0, " zoomed"),
        (app.settings.read().home_marks, " home-marks"),
        (app.is_secret(), " secret"),
        (app.is_urgent(), " urgent"),
        (app.shape.get().1.size() > FINE_TILES, " fine"),
    ];
    flags.into_iter().filter(|(on, _)| *on).map(|(_, name)| name).collect()
}

pub fn board(app: App, pointer: Pointer) -> AnyView {
    let grid = Memo::new(move |_| app.shape.get().1);
    let in_play = move || app.screen.get() == Screen::Play;
    let tiles = move || Some(tiles::tiles(app, grid.get(), app.picture.read().as_ref()?.url(), pointer.drag));
    // One image over the tiles: slices at fractional pixels would show seams.
    let whole = move || {
        Some(image(
            "whole-picture",
            app.picture.get().filter(|_| !app.is_secret())?.url().into(),
            String::new(),
        ))
    };
    let lens = move || {
        let Lens { scale, offset } = app.lens.get();
        (scale > 1.0)
            .then(|| format!("translate({}%,{}%) scale({scale})", offset.0 * 100.0, offset.1 * 100.0))
    };
    let place = move |cell: Option<Cell>| {
        let (col, row) = cell.map_or((0, 0), |cell| grid.get().position(cell));
        format!("translate({}%,{}%)", col * 100, row * 100)
    };
    let cursor = move || place(app.marks.get().cursor);
    // An element of its own, so that a drag repaints no tile.
    let target = move || pointer.drag.read().target;
    view! {
        <div
            data-board=""
            data-phase=move || phase_key(app)
            data-mode=move || app.shape.get().0.key()
            data-cols=move || grid.get().cols().to_string()
            data-rows=move || grid.get().rows().to_string()
            data-picture=move || app.picture_id().map(picture_key)
            data-moves=move || app.game(Game::moves).to_string()
            data-par=move || app.par().map(|par| par.moves.to_string())
            data-par-exact=move || app.par().map(|par| par.exact.to_string())
            class=move || class(app)
            style=("--cols", move || grid.get().cols().to_string())
            style=("--rows", move || grid.get().rows().to_string())
            role=move || if in_play() { "application" } else { "img" }
            tabindex=move || in_play().then_some("0")
            aria-label=Word::Board.text()
            on:pointerdown=move |event| pointer.down(&event)
            on:pointermove=move |event| pointer.moved(&event)
            on:pointerup=move |event| pointer.up(&event)
            on:pointercancel=move |event| pointer.cancelled(&event)
            on:click=move |event| pointer.clicked(&event)
            on:contextmenu=move |event| event.prevent_default()
        >
            <div class="tiles" style:transform=lens aria-hidden=move || (!in_play()).then_some("true")>
                {live(tiles)}
                <div class="target" style:opacity=move || if target().is_some() { "1" } else { "0" } style:transform=move || place(target())></div>
            </div>
            <div class=move || if app.marks.get().cursor.is_some() { "cursor moved" } else { "cursor" } style:transform=cursor></div>
            {live(whole)}
        </div>
    }
    .into_any()
}
