//! Records as figures, and as a chart.

use leptos::prelude::*;

use crate::store::results::mean;
use crate::ui::controls::Text;
use crate::words::{self, Word};
use tessera_game::Millis;

/// More times than this are drawn as the means of runs of them.
const MOST_POINTS: usize = 200;
const TIMES_SPOKEN: usize = 24;
const HEIGHT: u64 = 1000;

/// Each with its name. Those without a value are left out.
#[component]
pub fn Figures(figures: Vec<(String, Option<String>)>) -> impl IntoView {
    let figure = |(name, value): (String, Option<String>)| {
        value.map(|text| {
            view! {
                <div class="stat">
                    <Text class="detail" text=name />
                    <Text class="name" text />
                </div>
            }
        })
    };
    view! { <div class="record-figures">{figures.into_iter().filter_map(figure).collect_view()}</div> }
}

/// The oldest on the left, on a scale from the fastest to the slowest.
#[component]
pub fn Chart(times: Vec<Millis>) -> impl IntoView {
    let points: Vec<_> = times.chunks(times.len().div_ceil(MOST_POINTS).max(1)).filter_map(mean).collect();
    let (fastest, slowest) = (*points.iter().min().filter(|_| points.len() > 1)?, *points.iter().max()?);
    let point = |(at, time): (usize, &Millis)| {
        format!("{at},{} ", (slowest - time) / (slowest - fastest).div_ceil(HEIGHT).max(1))
    };
    let height = ((slowest - fastest) / (slowest - fastest).div_ceil(HEIGHT).max(1)).max(1);
    let latest: Vec<_> = times[times.len().saturating_sub(TIMES_SPOKEN)..]
        .iter()
        .map(|&time| words::hundredths(time))
        .collect();
    let line: String = points.iter().enumerate().map(point).collect();
    Some(view! {
        <div class="chart" dir="ltr">
            <Text class="detail" text=words::hundredths(slowest) />
            <svg
                role="img"
                aria-label=Word::RecentTimes.with(&[&latest.join(", ")])
                preserveAspectRatio="none"
                viewBox=format!("0 0 {} {height}", points.len() - 1)
            >
                <polyline points=line />
            </svg>
            <Text class="detail" text=words::hundredths(fastest) />
        </div>
    })
}
