//! Choosing the size of the grid.

use leptos::prelude::*;
use tessera_game::Mode;
use web_sys::Event;

use super::occasional::{Occasional, Part};
use crate::browser;
use crate::flow::Pick;
use crate::input::FINGER_PIXELS;
use crate::store;
use crate::ui::controls::{Button, Choice, Look, RadioGroup, Text};
use crate::ui::icons::Icon;
use crate::ui::room::use_room;
use crate::ui::structure::Show;
use crate::ui::use_flow;
use crate::words::{self, Word};
use tessera_game::{Difficulty, Grid};

#[component]
pub fn DifficultySelector() -> impl IntoView {
    let flow = use_flow();
    let choice = move || flow.read().setup.choice;
    let is_jigsaw = move || choice().mode == Mode::Jigsaw;
    let grid_of = move |difficulty| match choice() {
        chosen if chosen.difficulty == difficulty => flow.read().shape().1,
        other => store::Choice { difficulty, ..other }.grid_for(flow.read().aspect()),
    };
    let option = move |difficulty: Difficulty| {
        view! {
            <Choice group=Word::Difficulty checked=move || choice().difficulty == difficulty on_change=flow.sends(Pick::Difficulty(difficulty))>
                <Text text=Word::for_difficulty(difficulty) />
                <Text class="detail" text=move || words::size(choice().mode, grid_of(difficulty)) />
            </Choice>
        }
    };
    let room = use_room();
    let are_tiles_small = move || {
        let ((width, height), aspect, grid) = (room(), flow.read().aspect(), choice().grid());
        let board_width = width.min(height * aspect);
        (board_width / f64::from(grid.cols())).min(board_width / aspect / f64::from(grid.rows()))
            < FINGER_PIXELS
    };
    view! {
        <RadioGroup name=Word::Difficulty class="segments stacked">
            {Difficulty::ALL.into_iter().map(option).collect_view()}
        </RadioGroup>
        <Show when=move || choice().difficulty == Difficulty::Custom && !is_jigsaw()><Occasional part=Part::Steppers /></Show>
        <Show when=is_jigsaw><Occasional part=Part::JigsawOptions /></Show>
        <div class="notes" role="status">
            <Show when=move || !is_jigsaw() && are_tiles_small()><Text class="note" text=Word::TilesTooSmall /></Show>
        </div>
    }
}

#[component]
pub fn Steppers() -> impl IntoView {
    // On a small screen, they appear below the fold.
    browser::scroll_to_end_soon(".choices");
    view! {
        <div class="steppers">
            <Stepper name=Word::Columns side=Grid::cols with_side=|grid, cols| Grid::clamped(cols, grid.rows().into()) />
            <Stepper name=Word::Rows side=Grid::rows with_side=|grid, rows| Grid::clamped(grid.cols().into(), rows) />
        </div>
    }
}

#[component]
fn Stepper(name: Word, side: fn(Grid) -> u16, with_side: fn(Grid, u32) -> Grid) -> AnyView {
    let flow = use_flow();
    let value = move || u32::from(side(flow.read().setup.choice.custom));
    let set = move |length| flow.send(Pick::CustomGrid(with_side(flow.read().setup.choice.custom, length)));
    let typed = |event: &Event| event_target_value(event).parse::<u32>().ok();
    view! {
        <div class="stepper">
            <Button label=Word::Fewer.with(&[&name.text()]) icon=Icon::MINUS look=Look::Icon on_press=move || set(value() - 1) />
            <label>
                <input
                    type="number"
                    inputmode="numeric"
                    min=Grid::SIDES.start().to_string()
                    max=Grid::SIDES.end().to_string()
                    prop:value=Memo::new(move |_| value().to_string())
                    // The "1" of "12" must not be corrected while it is being typed.
                    on:input=move |event| typed(&event).into_iter().filter(|length| Grid::SIDES.contains(length)).for_each(set)
                    on:change=move |event| {
                        let grid = with_side(flow.read().setup.choice.custom, typed(&event).unwrap_or_else(value));
                        event_target::<web_sys::HtmlInputElement>(&event).set_value(&side(grid).to_string());
                        flow.send(Pick::CustomGrid(grid));
                    }
                />
                <Text class="detail" text=name />
            </label>
            <Button label=Word::More.with(&[&name.text()]) icon=Icon::PLUS look=Look::Icon on_press=move || set(value() + 1) />
        </div>
    }
    .into_any()
}
