//! The board, which stays on the page through every screen.

mod hover;
mod keys;
mod look;
mod pointer;
mod tile;

pub use hover::Hover;
pub use keys::direction;
use leptos::prelude::*;
use tessera_game::Mode;

use super::controls::Image;
use super::screens::{Occasional, Part, has_come};
use super::structure::{Keyed, Show};
use super::use_flow;
use crate::browser::css_number;
use crate::flow::{Flow, Play, Screen, Stage};
use crate::input::Zoom;
use crate::picture::PictureId;
use crate::words::Word;
use pointer::Pointer;
use tessera_game::{Cell, Phase};
use tile::Tiles;

/// With more tiles than this, the style sheet draws them in cheaper ways.
const FINE_TILES: usize = 100;

#[component]
pub fn Board() -> impl IntoView {
    let (flow, pointer) = (use_flow(), Pointer::new());
    keys::listen();
    let grid = move || flow.page().shape().1;
    let is_jigsaw = move || flow.page().shape().0 == Mode::Jigsaw;
    let in_play = move || flow.page().scene().screen == Screen::Play;
    let par = move || flow.table(|table| table.session.par);
    let url = move || flow.page().shown_picture().map(|picture| picture.url().to_owned());
    // One image over the tiles: slices at fractional pixels would show seams.
    let whole = move || url().filter(|_| !flow.page().is_secret());
    let place = move |cell: Option<Cell>| {
        let (col, row) = cell.map_or((0, 0), |cell| grid().position(cell));
        format!("transform:translate({}%,{}%)", col * 100, row * 100)
    };
    let cursor = move || flow.table(|table| table.marks.cursor);
    // An element of its own, so that a drag repaints no tile.
    let target = move || pointer.drag().target;
    let echo =
        move || Some(pointer.drag()).and_then(|drag| look::echo(&flow.page(), &drag.cells, drag.offset));
    let zoom = move || {
        let Zoom { scale, offset } = pointer.zoom();
        let transform = || {
            format!(
                "transform:translate({}%,{}%) scale({})",
                css_number(offset.0 * 100.0),
                css_number(offset.1 * 100.0),
                css_number(scale)
            )
        };
        (scale > 1.0).then(transform).unwrap_or_default()
    };
    view! {
        <div
            data-board=""
            data-phase=move || phase_key(&flow.read())
            data-mode=move || flow.page().shape().0.key()
            data-cols=move || grid().cols().to_string()
            data-rows=move || grid().rows().to_string()
            data-picture=move || flow.page().shown_picture().map(|picture| picture_key(picture.id()))
            data-moves=move || flow.table(|table| table.game().moves()).to_string()
            data-par=move || par().map(|par| par.moves.to_string())
            data-par-exact=move || par().map(|par| par.exact.to_string())
            class=move || class(&flow.read(), pointer)
            style=move || format!("--cols:{};--rows:{}", grid().cols(), grid().rows())
            role=move || if in_play() { "application" } else { "img" }
            tabindex=move || in_play().then_some("0")
            aria-label=Word::Board.text()
            on:click=move |event| pointer.clicked(&event)
            on:wheel=move |event| pointer.wheeled(&event)
            on:contextmenu=|event| event.prevent_default()
        >
            <div class="tiles" style=zoom aria-hidden=move || (!in_play()).then_some("true")>
                <Keyed key=move || format!("{} {} {}", grid(), is_jigsaw(), url().unwrap_or_default())>
                    {url().filter(|_| !is_jigsaw()).map(|url| view! { <Tiles grid=grid() url pointer /> })}
                </Keyed>
                <div class="tile echo" style=move || echo().unwrap_or("display:none".into())>
                    <Keyed key=move || echo().is_some().to_string()>{echo().and(url()).map(|url| view! { <Image url /> })}</Keyed>
                </div>
                <div class="target" style=move || format!("{};opacity:{}", place(target()), u8::from(target().is_some()))></div>
                <div class=move || if cursor().is_some() { "cursor moved" } else { "cursor" } style=move || place(cursor())></div>
            </div>
            <Keyed key=move || whole().unwrap_or_default()>
                {whole().map(|url| view! { <Image class="whole-picture" url /> })}
            </Keyed>
            <Show when=move || is_jigsaw() && flow.page().shown_table().is_none()><Occasional part=Part::CutLines /></Show>
        </div>
    }
}

/// The `data-phase` of the page contract.
fn phase_key(flow: &Flow) -> &'static str {
    match flow.shown_table().map(|table| (table.stage, table.game().phase())) {
        None => "preview",
        Some((Stage::InPlay, Phase::Playing))
            if flow.shape().0 == Mode::Jigsaw && !has_come(Part::JigsawTable) =>
        {
            "dealing"
        }
        Some((Stage::Holding | Stage::Dealing, _)) => "dealing",
        Some((Stage::Watching, _)) => "watching",
        Some((Stage::Revealed, _)) => "won",
        Some((_, Phase::Paused)) => "paused",
        Some((_, Phase::Timeout)) => "timeout",
        Some((_, Phase::Playing | Phase::Won)) => "playing",
    }
}

fn picture_key(id: PictureId) -> String {
    match id {
        PictureId::BuiltIn(_) => id.into(),
        PictureId::Own(_) => "own".into(),
    }
}

fn class(flow: &Flow, pointer: Pointer) -> String {
    let (table, (mode, grid)) =
        (|test: fn(&Play) -> bool| flow.shown_table().is_some_and(test), flow.shape());
    classes(&[
        (true, "board"),
        (
            table(|table| table.marks.peeking || matches!(table.stage, Stage::Holding | Stage::Revealed)),
            "whole",
        ),
        (table(Play::is_urgent), "urgent"),
        (table(|table| table.marks.hint.is_some()), "hinting"),
        (flow.settings().numbers && !flow.picture_id().is_some_and(PictureId::is_numbers), "numbers"),
        (flow.settings().home_marks, "home-marks"),
        (flow.settings().faint_picture, "faint"),
        (flow.is_secret(), "secret"),
        (
            flow.settings().instant_moves
                || table(|table| !table.has_moved && (table.is_quick || table.session.is_secret())),
            "still",
        ),
        (pointer.zoom().scale > 1.0, "zoomed"),
        (pointer.grip().carry.is_some(), "aiming"),
        (mode.tiles().is_some_and(|mode| mode.rules().lifts_tiles()), "lifts"),
        (mode.tiles().is_some_and(|mode| mode.rules().wraps()), "wraps"),
        (grid.size() > FINE_TILES, "fine"),
    ])
}

fn classes(flags: &[(bool, &str)]) -> String {
    flags.iter().filter(|(on, _)| *on).map(|&(_, name)| name).collect::<Vec<_>>().join(" ")
}
