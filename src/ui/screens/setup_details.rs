//! Under the start screen's questions: a size of the player's own, and what else the puzzle is set to.

use leptos::prelude::*;
use tessera_game::{Difficulty, Grid, Mode};
use web_sys::Event;

use crate::browser;
use crate::flow::{Flow, Pick, Problem};
use crate::input::FINGER_PIXELS;
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::room::use_room;
use crate::ui::use_state;
use crate::words::{self, Word};

/// A device with 4 GB takes the largest jigsaw, and has most of that left for other things.
const PIECES_PER_GIGABYTE: f64 = 1250.0;

#[component]
pub fn SetupDetails() -> impl IntoView {
    let state = use_state();
    let is_custom = state.select(|flow| flow.setup.choice.difficulty == Difficulty::Custom);
    let has_tiles = move || state.mode.get() != Mode::Jigsaw;
    let options = state.select(options);
    let aspect = state.select(|flow| flow.picture.aspect());
    let room = use_room();
    let are_tiles_small = move || {
        let (width, height) = room.get();
        let (aspect, grid) = (aspect.get(), state.grid.get());
        let board_width = width.min(height * aspect);
        (board_width / f64::from(grid.cols())).min(board_width / aspect / f64::from(grid.rows()))
            < FINGER_PIXELS
    };
    view! {
        <Show when=move || is_custom.get()>
            <Show when=has_tiles fallback=PieceCount>
                <Steppers />
            </Show>
        </Show>
        <div role="status">
            <Show when=move || !options.read().is_empty()>
                <Text class="note options-on" text=options />
            </Show>
            <Show when=move || has_tiles() && are_tiles_small()>
                <Text class="note" text=Word::TilesTooSmall />
            </Show>
        </div>
    }
}

/// Those of the menu that are on.
fn options(flow: &Flow) -> String {
    let choice = flow.setup.choice;
    let jigsaw = words::jigsaw_options(choice.cut, choice.turned).filter(|_| choice.mode == Mode::Jigsaw);
    let limit = flow.setup.limit(&flow.picture).map(|limit| Word::CountdownOf.with(&[&words::limit(limit)]));
    let relaxed = flow.settings().relaxed.then(|| Word::RelaxedPlay.text().to_owned());
    jigsaw.map(String::from).chain(limit).chain(relaxed).collect::<Vec<_>>().join(" · ")
}

/// The most pieces that the picture and the device can bear, with the reason if that is not all.
fn most_pieces(flow: &Flow) -> (u16, Option<Word>) {
    let all = *Grid::PIECES.end() as u16;
    let for_picture = flow.setup.most_pieces(&flow.picture).map(|most| most.min(all.into()) as u16);
    let for_device =
        browser::gigabytes_of_memory().map(|memory| (memory.max(0.5) * PIECES_PER_GIGABYTE) as u16);
    let limits = [
        (Some(all), None),
        (for_picture, Some(Word::MostForPicture)),
        (for_device, Some(Word::MostForDevice)),
    ];
    limits
        .into_iter()
        .filter_map(|(most, why)| Some((most?, why)))
        .min_by_key(|&(most, _)| most)
        .unwrap_or((all, None))
}

#[component]
fn PieceCount() -> impl IntoView {
    let state = use_state();
    let count = state.select(|flow| flow.setup.choice.pieces.to_string());
    let most = state.select(most_pieces);
    let why = move || most.get().1.map(|why| why.with(&[&most.get().0])).unwrap_or_default();
    let typed = |event: &Event| {
        let count = event_target_value(event).trim().parse::<u16>().ok();
        count.filter(|&count| Grid::PIECES.contains(&count.into()))
    };
    let take = move |event| {
        if let Some(count) = typed(&event) {
            state.send(Pick::Pieces(count.min(most.get().0)));
        }
    };
    let check = move |event| {
        if typed(&event).is_none() {
            state.send(Problem::PiecesOutOfRange);
        } else {
            event_target::<web_sys::HtmlInputElement>(&event).set_value(&count.get());
        }
    };
    view! {
        <label class="count">
            <Text text=Word::Pieces />
            <input
                type="number"
                inputmode="numeric"
                min=*Grid::PIECES.start()
                max=move || most.get().0
                prop:value=count
                on:input=take
                on:change=check
            />
        </label>
        <Show when=move || most.get().1.is_some()>
            <Text class="note" text=why />
        </Show>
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
