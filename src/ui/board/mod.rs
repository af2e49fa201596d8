//! The board, which stays on the page through every screen.

mod hover;
mod keys;
mod pointer;
mod tile;

use leptos::prelude::*;
use tessera_game::{Cell, Phase, TileMode};

pub use hover::Hover;
pub use keys::direction;

use super::controls::{Image, classes};
use super::use_state;
use crate::flow::{Flow, Play, Screen, Stage};
use crate::input::Zoom;
use crate::picture::PictureId;
use crate::words::Word;
use pointer::Pointer;
use tile::{Echo, Tiles};

/// With more tiles than this, the style sheet draws them in cheaper ways.
const FINE_TILES: usize = 100;

/// Until it `is_ready`, a game is still being dealt.
#[component]
pub fn Board(#[prop(into)] is_ready: Signal<bool>, children: Children) -> impl IntoView {
    let state = use_state();
    let pointer = Pointer::new();
    keys::listen();
    let in_play = move || state.screen.get() == Screen::Play;
    let phase = state.select(move |flow| {
        Some(
            Some(phase_key(flow))
                .filter(|&key| key != "playing" || is_ready.get())
                .unwrap_or("dealing")
                .to_owned(),
        )
    });
    let attribute = move |value: fn(&Flow) -> Option<String>| state.select(value);
    let cursor = state.select_play(|play| play.marks.cursor);
    let class = state.select(move |flow| class(flow, pointer));
    // One image over the tiles: slices at fractional pixels would show seams.
    let whole = state.select(Flow::whole_picture_url);
    let place = move |cell: Option<Cell>| {
        let (col, row) = cell.map_or((0, 0), |cell| state.grid.get().position(cell));
        format!("translate({}%,{}%)", col * 100, row * 100)
    };
    // An element of its own, so that a drag repaints no tile.
    let target = Memo::new(move |_| pointer.drag.read().target);
    let zoom = move || match pointer.zoom.get() {
        Zoom { scale, offset: (x, y) } if scale > 1.0 => {
            format!("translate({}%,{}%) scale({scale})", x * 100.0, y * 100.0)
        }
        _ => String::new(),
    };
    view! {
        <div
            data-board=""
            data-phase=phase
            data-mode=attribute(|flow| Some(flow.shape().0.key().into()))
            data-cols=attribute(|flow| Some(flow.shape().1.cols().to_string()))
            data-rows=attribute(|flow| Some(flow.shape().1.rows().to_string()))
            data-picture=attribute(|flow| flow.picture.id().map(picture_key))
            data-moves=attribute(|flow| Some(
                flow.shown_play().map_or(0, |play| play.game().moves()).to_string(),
            ))
            data-par=attribute(|flow| Some(flow.shown_play()?.session.par?.moves.to_string()))
            data-par-exact=attribute(|flow| Some(flow.shown_play()?.session.par?.exact.to_string()))
            class=class
            style=state
                .select(|flow| format!("--cols:{};--rows:{}", flow.shape().1.cols(), flow.shape().1.rows()))
            role=move || if in_play() { "application" } else { "img" }
            tabindex=move || in_play().then_some("0")
            aria-label=Word::Board.text()
            on:click=move |event| pointer.clicked(&event)
            on:wheel=move |event| pointer.wheeled(&event)
            on:touchmove=move |event| pointer.touch_moved(&event)
            on:touchend=move |event| pointer.touch_ended(&event)
            on:contextmenu=|event| event.prevent_default()
        >
            <div class="tiles" style:transform=zoom aria-hidden=move || (!in_play()).then_some("true")>
                <Tiles pointer />
                <Echo pointer />
                <div
                    class="target"
                    style:transform=move || place(target.get())
                    style:opacity=move || u8::from(target.get().is_some()).to_string()
                ></div>
                <div
                    class="cursor"
                    class:moved=move || cursor.get().is_some()
                    style:transform=move || place(cursor.get())
                ></div>
            </div>
            {move || whole.get().map(|url| view! { <Image class="whole-picture" url /> })}
            {children()}
        </div>
    }
}

/// The `data-phase` of the page contract.
fn phase_key(flow: &Flow) -> &'static str {
    match flow.shown_play().map(|play| (play.stage, play.game().phase())) {
        None => "preview",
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
    let play = |test: fn(&Play) -> bool| flow.shown_play().is_some_and(test);
    let settings = flow.settings();
    let (mode, grid) = flow.shape();
    let rules = mode.tiles().map(TileMode::rules);
    let is_dealt_still = play(|play| !play.has_moved && (play.is_quick || play.session.is_secret()));
    classes(&[
        (true, "board"),
        (play(|play| play.marks.peeking || matches!(play.stage, Stage::Holding | Stage::Revealed)), "whole"),
        (play(Play::is_urgent), "urgent"),
        (play(|play| play.marks.hint.is_some()), "hinting"),
        (settings.numbers && !flow.picture.id().is_some_and(PictureId::is_numbers), "numbers"),
        (settings.home_marks, "home-marks"),
        (settings.faint_picture, "faint"),
        (flow.is_secret(), "secret"),
        (settings.instant_moves || is_dealt_still, "still"),
        (pointer.zoom.read().scale > 1.0, "zoomed"),
        (pointer.grip.read().is_aiming, "aiming"),
        (rules.is_some_and(|rules| rules.lifts_tiles()), "lifts"),
        (rules.is_some_and(|rules| rules.wraps()), "wraps"),
        (grid.size() > FINE_TILES, "fine"),
    ])
}
