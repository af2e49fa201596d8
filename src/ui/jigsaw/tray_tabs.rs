//! The tabs of the trays. A piece that is dropped on one, or chosen before it is pressed, goes to its tray.

use leptos::prelude::*;
use tessera_game::jigsaw::TRAYS;

use super::canvas::area_style;
use super::state::TableState;
use crate::ui::icons::{Glyph, Icon};
use crate::ui::use_state;
use crate::words::{self, Word};

#[component]
pub fn TrayTabs(table: TableState) -> impl IntoView {
    let state = use_state();
    let style = move || {
        let tray = table.tray.get();
        format!("--tab:{}px;{}", tray.tab_length(), area_style(tray.tabs))
    };
    let shown = Memo::new(move |_| table.view.read().arrangement.tray);
    let aimed_at = Memo::new(move |_| table.view.with(|view| view.tray.tab_at(view.carrier()?.at)));
    let tab = move |tray: u8| {
        let count = Memo::new(move |_| table.layout.get().tray_counts[usize::from(tray)]);
        let name = words::jigsaw::tray_name(tray);
        view! {
            <button
                type="button"
                class:aimed-at=move || aimed_at.get() == Some(tray)
                title=words::jigsaw::tray_name(tray)

                aria-pressed=move || (shown.get() == Some(tray)).to_string()
                on:click=move |_| table.play(state, |view, layout| view.sort_into(layout, tray))
            >
                <span class:unseen=tray == 0>{name}</span>
                {(tray == 0).then(|| view! { <Glyph icon=Icon::TRAY /> })}
                <small>{move || Some(count.get()).filter(|&count| count > 0)}</small>
            </button>
        }
    };
    view! {
        <div class="tray-tabs" class:upright=move || table.tray.get().is_upright style=style>
            {(0..TRAYS).map(tab).collect_view()}
            <button
                type="button"
                class="more-rows"
                title=Word::MoreRows.text()
                aria-label=Word::MoreRows.text()
                aria-expanded=move || table.tray.get().is_open.to_string()
                on:click=move |_| table.view.write().toggle_rows()
            >
                <Glyph icon=Icon::UP />
            </button>
        </div>
    }
}
