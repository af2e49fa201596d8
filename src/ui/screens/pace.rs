//! The last time and the running averages, for a player who is out for speed.

use leptos::prelude::*;

use crate::runtime::Archive;
use crate::ui::controls::Text;
use crate::ui::use_state;
use crate::words::{self, Word};

#[component]
pub fn Pace() -> impl IntoView {
    let state = use_state();
    let archive = expect_context::<Archive>();
    let figures = move || {
        // Each game may bring a new time.
        state.game_id.track();
        let shape = (state.mode.get(), state.grid.get());
        let table = archive.records().tables.into_iter().find(|table| (table.mode, table.grid) == shape)?;
        let times = table.recent_times();
        let average = table.average_of(5).map(|average| (Word::AverageOf5, average));
        let mean = (Word::Mean, times.iter().sum::<u64>().checked_div(times.len() as u64)?);
        let figures = [(Word::LastTime, *times.last()?), average.unwrap_or(mean)];
        Some(
            figures
                .map(|(name, time)| format!("{}\u{a0}{}", name.text(), words::hundredths(time)))
                .join(" · "),
        )
    };
    view! { <Text class="detail pace" text=move || figures().unwrap_or_default() /> }
}
