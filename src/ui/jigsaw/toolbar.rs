//! The count of pieces joined, and the helps of the table.

use leptos::{ev, prelude::*};
use tessera_game::Grid;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, ImageBitmap};

use super::state::TableState;
use crate::browser;
use crate::browser::events::on_window;
use crate::flow::{Event, Setting};
use crate::input::jigsaw::PlayerView;
use crate::ui::controls::{Button, Choice, Look, RadioGroup, SettingSwitch, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::use_state;
use crate::words::{self, Word};

#[component]
pub fn Toolbar(table: TableState) -> impl IntoView {
    let state = use_state();
    let is_open = RwSignal::new(false);
    on_window(ev::pointerdown, move |event| {
        if is_open.get_untracked() && browser::closest(&event, ".table-bar").is_none() {
            is_open.set(false);
        }
    });
    let progress = Memo::new(move |_| words::jigsaw::progress(&table.layout.get()));
    let edges_only = Memo::new(move |_| table.view.read().arrangement.edges_only);
    let tidy = move |colours: &[[u8; 3]]| {
        is_open.set(false);
        let layout = table.layout.get_untracked();
        state.send(Event::Moves(table.view.read_untracked().tidy(&layout, colours)));
    };
    let sort = move || {
        let grid = table.layout.get_untracked().pieces.grid;
        let colours = table.picture.get_untracked().and_then(|picture| mean_colours(&picture, grid));
        tidy(&colours.unwrap_or_default());
    };
    let select = move || {
        is_open.set(false);
        table.view.write().is_selecting = true;
    };
    view! {
        <div class="table-bar">
            <Text class="joined" text=progress />
            <Toggle
                label=Word::EdgesOnly
                icon=Icon::EDGE
                is_on=edges_only
                on_press=move || table.update(PlayerView::toggle_edges_only)
            />
            <Button label=Word::Tidy icon=Icon::TIDY look=Look::Icon on_press=move || tidy(&[]) />
            <Button
                label=Word::FitAll
                icon=Icon::FIT
                look=Look::Icon
                on_press=move || table.update(PlayerView::fit)
            />
            <Toggle
                label=Word::TableOptions
                icon=Icon::SETTINGS
                is_on=is_open
                on_press=move || is_open.set(!is_open.get())
            />
            <Show when=move || is_open.get()>
                <div class="table-options">
                    <Button label=Word::SortByColour icon=Icon::PALETTE look=Look::Row on_press=sort />
                    <Button label=Word::SelectSeveral icon=Icon::BAND look=Look::Row on_press=select />
                    <SettingSwitch label=Word::BoxLid get=|settings| settings.box_lid set=Setting::BoxLid />
                    <SettingSwitch
                        label=Word::FaintPicture
                        get=|settings| settings.faint_picture
                        set=Setting::FaintPicture
                    />
                    <SettingSwitch label=Word::Sounds get=|settings| settings.sounds set=Setting::Sounds />
                    <TableColours />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Toggle(
    label: Word,
    icon: Icon,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="icon-button"
            title=label.text()
            aria-pressed=move || is_on.get().to_string()
            on:click=move |_| on_press.run(())
        >
            <Glyph icon />
            <Text text=label />
        </button>
    }
}

#[component]
fn TableColours() -> impl IntoView {
    let state = use_state();
    let swatch = move |(colour, name): (u8, &str)| {
        let name = name.to_owned();
        let is_chosen = move || state.settings.read().table_colour == colour;
        view! {
            <Choice
                group=Word::TableColour
                checked=is_chosen
                on_change=state.sends(Setting::TableColour(colour))
            >
                <div data-colour=colour></div>
                <Text class="unseen" text=name />
            </Choice>
        }
    };
    let swatches = move || (0..).zip(Word::TableColours.text().split(';')).map(swatch).collect_view();
    view! {
        <RadioGroup name=Word::TableColour class="swatches">
            {swatches()}
        </RadioGroup>
    }
}

/// Of each piece: the picture is shrunk to a pixel for each.
fn mean_colours(picture: &ImageBitmap, grid: Grid) -> Option<Vec<[u8; 3]>> {
    let (cols, rows) = (f64::from(grid.cols()), f64::from(grid.rows()));
    let canvas: web_sys::HtmlCanvasElement = browser::create("canvas")?;
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(picture, 0.0, 0.0, cols, rows).ok()?;
    let pixels = context.get_image_data(0.0, 0.0, cols, rows).ok()?.data();
    Some(pixels.chunks_exact(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect())
}
