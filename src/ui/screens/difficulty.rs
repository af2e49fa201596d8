//! Choosing the size of the grid.

use leptos::prelude::*;
use tessera_game::Mode;
use web_sys::Event;

use crate::browser;
use crate::flow::Pick;
use crate::input::FINGER_PIXELS;
use crate::store;
use crate::ui::controls::{Button, Choice, Look, RadioGroup, Text};
use crate::ui::icons::Icon;
use crate::ui::lazy::Lazy;
use crate::ui::room::use_room;
use crate::ui::{parts, use_state};
use crate::words::{self, Word};
use tessera_game::{Difficulty, Grid};

#[component]
pub fn DifficultySelector() -> impl IntoView {
    let state = use_state();
    let choice = state.select(|flow| flow.setup.choice);
    let aspect = state.select(|flow| flow.picture.aspect());
    let grid_of = move |difficulty| match choice.get() {
        chosen if chosen.difficulty == difficulty => state.grid.get(),
        other => store::Choice { difficulty, ..other }.grid_for(aspect.get()),
    };
    let has_tiles = move || choice.get().mode != Mode::Jigsaw;
    let option = move |difficulty: Difficulty| {
        view! {
            <Choice
                group=Word::Difficulty
                checked=move || choice.get().difficulty == difficulty
                on_change=state.sends(Pick::Difficulty(difficulty))
            >
                <Text text=Word::for_difficulty(difficulty) />
                <Text class="detail" text=move || words::size(choice.get().mode, grid_of(difficulty)) />
            </Choice>
        }
    };
    let room = use_room();
    let are_tiles_small = move || {
        let (width, height) = room.get();
        let (aspect, grid) = (aspect.get(), choice.get().grid());
        let board_width = width.min(height * aspect);
        (board_width / f64::from(grid.cols())).min(board_width / aspect / f64::from(grid.rows()))
            < FINGER_PIXELS
    };
    view! {
        <RadioGroup name=Word::Difficulty class="segments stacked">
            {Difficulty::ALL.map(option)}
        </RadioGroup>
        <Show when=move || choice.get().difficulty == Difficulty::Custom && has_tiles()>
            <Steppers />
        </Show>
        <Show when=move || !has_tiles()>
            <Lazy part="jigsaw" fetch=parts::jigsaw_options />
        </Show>
        <div class="notes" role="status">
            <Show when=move || has_tiles() && are_tiles_small()>
                <Text class="note" text=Word::TilesTooSmall />
            </Show>
        </div>
    }
}

#[component]
fn Steppers() -> impl IntoView {
    // On a small screen, they appear below the fold.
    browser::scroll_to_end_soon(".choices");
    view! {
        <div class="steppers">
            <Stepper
                name=Word::Columns
                side=Grid::cols
                with_side=|grid, cols| Grid::clamped(cols, grid.rows().into())
            />
            <Stepper
                name=Word::Rows
                side=Grid::rows
                with_side=|grid, rows| Grid::clamped(grid.cols().into(), rows)
            />
        </div>
    }
}

#[component]
fn Stepper(name: Word, side: fn(Grid) -> u16, with_side: fn(Grid, u32) -> Grid) -> impl IntoView {
    let state = use_state();
    let custom = state.select(|flow| flow.setup.choice.custom);
    let value = move || u32::from(side(custom.get()));
    let set = move |length| state.send(Pick::CustomGrid(with_side(custom.get(), length)));
    let typed = |event: &Event| event_target_value(event).parse::<u32>().ok();
    view! {
        <div class="stepper">
            <Button
                label=Word::Fewer.with(&[&name.text()])
                icon=Icon::MINUS
                look=Look::Icon
                on_press=move || set(value() - 1)
            />
            <label>
                <input
                    type="number"
                    inputmode="numeric"
                    min=Grid::SIDES.start().to_string()
                    max=Grid::SIDES.end().to_string()
                    prop:value=Memo::new(move |_| value().to_string())
                    // The "1" of "12" must not be corrected while it is being typed.
                    on:input=move |event| {
                        if let Some(length) = typed(&event).filter(|length| Grid::SIDES.contains(length)) {
                            set(length);
                        }
                    }
                    on:change=move |event| {
                        let grid = with_side(custom.get(), typed(&event).unwrap_or_else(value));
                        event_target::<web_sys::HtmlInputElement>(&event).set_value(&side(grid).to_string());
                        state.send(Pick::CustomGrid(grid));
                    }
                />
                <Text class="detail" text=name />
            </label>
            <Button
                label=Word::More.with(&[&name.text()])
                icon=Icon::PLUS
                look=Look::Icon
                on_press=move || set(value() + 1)
            />
        </div>
    }
}
