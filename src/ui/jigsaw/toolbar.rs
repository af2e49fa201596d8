//! The count of pieces joined, and the helps of the table.

use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

use super::brush::Sheet;
use super::scene::{Scene, SceneHandle};
use crate::browser;
use crate::flow::Event;
use crate::runtime::Archive;
use crate::ui::controls::{Button, Choice, Look, RadioGroup, SettingSwitch, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::structure::Show;
use crate::ui::{on_window, use_flow};
use crate::words::{self, Word};

#[component]
pub fn Toolbar(scene: SceneHandle) -> impl IntoView {
    let (flow, is_open) = (use_flow(), RwSignal::new(false));
    on_window("pointerdown", move |event: PointerEvent| {
        (is_open.get_untracked() && browser::closest(&event, ".table-bar").is_none())
            .then(|| is_open.set(false));
    });
    let edges_only = move || scene.read(|scene| scene.desk.edges_only);
    let show_edges = move || scene.change(|scene| scene.desk.show_edges_only(!scene.desk.edges_only));
    let tidy = move |by_colour: bool| {
        is_open.set(false);
        flow.send(Event::Moves(
            scene.alter(|scene| scene.desk.tidying(by_colour.then(|| colours(scene)).flatten().as_deref())),
        ));
    };
    let select = move || {
        is_open.set(false);
        scene.change(|scene| scene.desk.is_selecting = true);
    };
    view! {
        <div class="table-bar">
            <Text class="joined" text=move || scene.read(|scene| words::jigsaw::progress(&scene.desk)) />
            <Toggle label=Word::EdgesOnly icon=Icon::EDGE is_on=edges_only on_press=show_edges />
            <Button label=Word::Tidy icon=Icon::TIDY look=Look::Icon on_press=move || tidy(false) />
            <Button label=Word::FitAll icon=Icon::FIT look=Look::Icon on_press=move || scene.change(|scene| scene.desk.fit()) />
            <Toggle label=Word::TableOptions icon=Icon::SETTINGS is_on=is_open on_press=move || is_open.set(!is_open.get()) />
            <Show when=is_open>
                <div class="table-options">
                    <Button label=Word::SortByColour icon=Icon::PALETTE look=Look::Row on_press=move || tidy(true) />
                    <Button label=Word::SelectSeveral icon=Icon::BAND look=Look::Row on_press=select />
                    <SettingSwitch label=Word::BoxLid field=|settings| &mut settings.box_lid />
                    <SettingSwitch label=Word::FaintPicture field=|settings| &mut settings.faint_picture />
                    <SettingSwitch label=Word::Sounds field=|settings| &mut settings.sounds />
                    <Colours />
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
) -> AnyView {
    view! {
        <button type="button" class="icon-button" title=label.text() aria-pressed=move || is_on.get().to_string() on:click=move |_| on_press.run(())>
            <Glyph icon />
            <Text text=label />
        </button>
    }
    .into_any()
}

#[component]
fn Colours() -> impl IntoView {
    let (flow, archive) = (use_flow(), expect_context::<Archive>());
    let swatch = move |(colour, name): (u8, &str)| {
        let (choose, name) =
            (move || archive.change_settings(|settings| settings.table_colour = colour), name.to_owned());
        view! {
            <Choice group=Word::TableColour checked=move || flow.page().settings().table_colour == colour on_change=choose>
                <div data-colour=colour.to_string()></div>
                <Text class="unseen" text=name />
            </Choice>
        }
    };
    view! { <RadioGroup name=Word::TableColour class="swatches">{(0..).zip(Word::TableColours.text().split(';')).map(swatch).collect_view()}</RadioGroup> }
}

/// The mean colour of each piece.
fn colours(scene: &Scene) -> Option<Vec<[u8; 3]>> {
    let (sheet, grid) = (Sheet::new(&browser::create::<Element>("div")?, "")?, scene.desk.pieces.grid);
    let (cols, rows) = (f64::from(grid.cols()), f64::from(grid.rows()));
    js_sys::Reflect::set(&sheet.pen, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    sheet.pen.draw_image_with_image_bitmap_and_dw_and_dh(scene.picture()?, 0.0, 0.0, cols, rows).ok()?;
    let pixels = sheet.pen.get_image_data(0.0, 0.0, cols, rows).ok()?.data();
    Some(pixels.chunks_exact(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect())
}
