//! The last time and the running averages, for a player who is out for speed.

use leptos::prelude::*;

use crate::runtime::Archive;
use crate::store::results;
use crate::ui::controls::Text;
use crate::ui::use_state;
use crate::words::{self, Word};
use tessera_game::Category;

#[component]
pub fn Pace() -> impl IntoView {
    let state = use_state();
    let archive = expect_context::<Archive>();
    let category = state.select_play(|play| Some(Category::of(play.game().puzzle())));
    let figures = move || {
        let category = category.get()?;
        let records = archive.records();
        let tally = records.tally(category)?;
        let times = tally.recent_times();
        let average = tally.average_of(5).map(|average| (Word::AverageOf5, average));
        let mean = (Word::Mean, results::mean(&times)?);
        let (name, average) = average.unwrap_or(mean);
        // The last time reads as the clock did, and an average as it does in Records.
        let figures =
            [(Word::LastTime, words::hundredths(*times.last()?)), (name, words::thousandths(average))];
        Some(figures.map(|(name, time)| format!("{}\u{a0}{time}", name.text())).join(" · "))
    };
    view! { <Text class="detail pace" text=move || figures().unwrap_or_default() /> }
}
