//! A jigsaw on the start screen.

use std::fmt::Write;
use tessera_game::Mode;

use leptos::prelude::*;

use crate::flow::{Flow, Pick, Report};
use crate::input::jigsaw::{Cut, Pieces, Side};
use crate::ui::controls::{Choice, Text};
use crate::ui::structure::Show;
use crate::ui::use_flow;
use crate::words::Word;
use tessera_game::{Difficulty, Grid};

/// Over the picture.
#[component]
pub fn CutLines() -> impl IntoView {
    let flow = use_flow();
    let cut = Memo::new(move |_| {
        Some(flow.page()).filter(|flow| flow.table.is_none()).and_then(|flow| lines(&flow))
    });
    let part = move |part: usize| cut.get().map(|cut| cut[part].clone());
    view! { <svg class="cut-lines" aria-hidden="true" preserveAspectRatio="none" viewBox=move || part(0)><path d=move || part(1) /></svg> }
}

/// The view box, and the path.
fn lines(flow: &Flow) -> Option<[String; 2]> {
    let puzzle = Some(flow.puzzle_for_a_friend()).filter(|puzzle| puzzle.mode() == Mode::Jigsaw)?;
    let pieces = Pieces::dealt(&puzzle, flow.likeness(puzzle.mode(), puzzle.grid()).aspect);
    let (cut, (x, y), mut path) = (Cut::new(&pieces, puzzle.seed()), pieces.half_frame(), String::new());
    let edges = pieces.grid.tiles().flat_map(|piece| [0, 1, 2, 3].map(|side| cut.edge(piece, side)));
    for (_, edge) in edges.filter(|edge| edge.0 == Side::Knob) {
        for (at, point) in edge.iter().enumerate() {
            let _ = write!(path, "{}{},{}", ["M", "C", " "][at.min(2)], point.0 as i32, point.1 as i32);
        }
    }
    Some([format!("{} {} {} {}", -x, -y, 2 * x, 2 * y), path])
}

#[component]
pub fn Options() -> impl IntoView {
    let flow = use_flow();
    let choice = move || flow.read().setup.choice;
    let typed = |event: &web_sys::Event| {
        event_target_value(event)
            .trim()
            .parse::<u16>()
            .ok()
            .filter(|&count| Grid::PIECES.contains(&count.into()))
    };
    let refuse = move || flow.send(Report::Fail(Word::PiecesRange.text().into()));
    view! {
        <div class="jigsaw-options">
            <Show when=move || choice().difficulty == Difficulty::Custom>
                <label class="count">
                    <Text text=Word::Pieces />
                    <input
                        type="number"
                        inputmode="numeric"
                        min=Grid::PIECES.start().to_string()
                        max=Grid::PIECES.end().to_string()
                        prop:value=Memo::new(move |_| choice().pieces.to_string())
                        on:input=move |event| typed(&event).into_iter().for_each(|count| flow.send(Pick::Pieces(count)))
                        on:change=move |event| typed(&event).is_none().then(refuse).unwrap_or_default()
                    />
                </label>
            </Show>
            <Choice checked=move || choice().turned on_change=move || flow.send(Pick::Turned(!choice().turned))>
                <Text text=Word::TurnedPieces />
            </Choice>
        </div>
    }
}
