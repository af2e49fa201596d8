//! The count of pieces joined, and the helps of the table.

use leptos::{ev, prelude::*};

use super::picture::mean_colours;
use super::state::TableState;
use crate::browser;
use crate::browser::events::on_window;
use crate::flow::Setting;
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
    on_window(ev::keydown, move |event| {
        if is_open.get_untracked() && event.key() == "Escape" {
            is_open.set(false);
            browser::focus(".table-bar > :nth-last-child(1 of button)");
        }
    });

    let has_tray = Memo::new(move |_| table.tray.get().area.is_some());
    let is_muted = move || state.settings.read().muted;
    let progress = Memo::new(move |_| words::jigsaw::progress(&table.layout.get()));
    let edges_only = Memo::new(move |_| table.view.read().arrangement.edges_only);
    let tidy = move |colours: &[[u8; 3]]| {
        is_open.set(false);
        table.play(state, |view, layout| view.tidy(layout, colours));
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
            <Tool
                label=Word::Tray
                icon=Icon::TRAY
                is_on=has_tray
                on_press=move || table.view.write().toggle_tray(&table.jigsaw.read_untracked())
                class:tray-switch=true
            />
            <Tool
                label=Word::EdgesOnly
                caption=Word::ShortTools.item(0)
                icon=Icon::EDGE
                is_on=edges_only
                on_press=move || table.update(PlayerView::toggle_edges_only)
            />
            <Tool label=Word::Tidy icon=Icon::TIDY on_press=move || tidy(&[]) />
            <Tool
                label=Word::FitAll
                caption=Word::ShortTools.item(1)
                icon=Icon::FIT
                on_press=move || table.update(PlayerView::fit)
            />
            <Tool
                label=Word::Mute
                icon=Icon::MUTE
                is_on=is_muted
                on_press=move || state.send(Setting::Muted(!is_muted()))
            />
            <Tool
                label=Word::TableOptions
                caption=Word::ShortTools.item(2)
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
                    <SettingSwitch
                        label=Word::Sounds
                        get=|settings| settings.has_sounds_on()
                        set=Setting::Sounds
                    />
                    <TableColours />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Tool(
    label: Word,
    /// In place of a label that is too long to show.
    #[prop(optional)]
    caption: Option<&'static str>,
    icon: Icon,
    #[prop(optional, into)] is_on: Option<Signal<bool>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="tool"
            title=label.text()
            aria-label=label.text()
            aria-pressed=move || is_on.map(|is_on| is_on.get().to_string())
            on:click=move |_| on_press.run(())
        >
            <Glyph icon />
            <Text text=caption.unwrap_or(label.text()) />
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
