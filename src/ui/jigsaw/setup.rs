//! A jigsaw on the start screen, and on paper.

use leptos::prelude::*;
use tessera_game::jigsaw::{Cut, Pieces, Side};
use tessera_game::{Difficulty, Grid, Mode, Point};

use crate::flow::{Pick, Problem, Report};
use crate::ui::controls::{Choice, Text};
use crate::ui::use_state;
use crate::words::Word;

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
    let picture = move || {
        state.picture.get().filter(|_| !state.is_secret.get()).map(|picture| picture.url().to_owned())
    };
    move || {
        let (aspect, puzzle) = deal.get()?;
        let pieces = Pieces::dealt(&puzzle, aspect);
        let (x, y) = pieces.half_frame();
        let view_box = format!("{} {} {} {}", -x, -y, 2 * x, 2 * y);
        Some(view! {
            <svg class="cut-lines" aria-hidden="true" preserveAspectRatio="none" viewBox=view_box>
                <image href=picture x=-x y=-y width=2 * x height=2 * y preserveAspectRatio="none" />
                <path id="cut" d=path(&Cut::new(&pieces, puzzle.seed()), pieces.grid) />
                <use href="#cut" />
            </svg>
        })
    }
}

/// Each inner edge once, as the side that has the knob.
fn path(cut: &Cut, grid: Grid) -> String {
    let text = |&(x, y): &Point| format!("{},{} ", x as i32, y as i32);
    grid.tiles()
        .flat_map(|piece| [0, 1, 2, 3].map(|side| cut.edge(piece, side)))
        .filter(|(side, _)| *side == Side::Knob)
        .map(|(_, [start, curves @ ..])| {
            format!("M{}C{}", text(start), String::from_iter(curves.iter().map(text)))
        })
        .collect()
}

#[component]
pub fn Options() -> impl IntoView {
    let state = use_state();
    let choice = state.select(|flow| flow.setup.choice);
    let count = Memo::new(move |_| choice.get().pieces.to_string());
    let typed = |event: &web_sys::Event| {
        event_target_value(event)
            .trim()
            .parse::<u16>()
            .ok()
            .filter(|&count| Grid::PIECES.contains(&count.into()))
    };
    let take = move |event| {
        if let Some(count) = typed(&event) {
            state.send(Pick::Pieces(count));
        }
    };
    let check = move |event| {
        if typed(&event).is_none() {
            state.send(Report::Fail(Problem::PiecesOutOfRange));
        }
    };
    view! {
        <div class="jigsaw-options">
            <Show when=move || choice.get().difficulty == Difficulty::Custom>
                <label class="count">
                    <Text text=Word::Pieces />
                    <input
                        type="number"
                        inputmode="numeric"
                        min=*Grid::PIECES.start()
                        max=*Grid::PIECES.end()
                        prop:value=count
                        on:input=take
                        on:change=check
                    />
                </label>
            </Show>
            <Choice
                checked=move || choice.get().turned
                on_change=move || state.send(Pick::Turned(!choice.get().turned))
            >
                <Text text=Word::TurnedPieces />
            </Choice>
        </div>
    }
}
