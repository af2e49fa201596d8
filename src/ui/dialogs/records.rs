//! The records of each mode and grid.

use leptos::prelude::*;

use crate::game::{Millis, Mode};
use crate::store::Table;
use crate::ui::controls::{group, label};
use crate::ui::state::App;
use crate::words::{self, Word};

const CHART: (u64, u64) = (300, 48);

pub fn content(app: App) -> Vec<AnyView> {
    let mut tables = app.records().tables;
    tables.sort_by_key(|table| (table.mode == Mode::Slide, table.grid.size(), table.grid.cols()));
    let about = label(if tables.is_empty() { "empty" } else { "detail" }, Word::RecordsAbout.text());
    tables.iter().map(table).chain([about]).collect()
}

fn table(table: &Table) -> AnyView {
    let time = |time: Option<Millis>| time.map(words::hundredths);
    let figures = [
        (Word::BestTime, time(table.best_time)),
        (Word::FewestMoves, table.fewest_moves.map(|moves| moves.to_string())),
        (Word::AverageOf5, time(table.average_of(5))),
        (Word::AverageOf12, time(table.average_of(12))),
    ];
    let figure = |(word, value): (Word, Option<String>)| {
        group("stat", vec![label("detail", word.text()), label("name", value.unwrap_or("–".into()))])
    };
    let title = vec![
        label("name", words::puzzle_name(table.mode, table.grid)),
        label("detail", Word::GameCount.with(&[&table.games()])),
    ];
    group(
        "record",
        [group("record-title", title), group("record-figures", figures.map(figure).into())]
            .into_iter()
            .chain(chart(&table.recent_times()))
            .collect(),
    )
}

/// A bar for each recent time, the oldest on the left.
fn chart(times: &[Millis]) -> Option<AnyView> {
    let (slowest, step) =
        (*times.iter().max().filter(|_| times.len() > 1)?, CHART.0 / Table::RECENT_TIMES as u64);
    let bar = |(&time, at): (&Millis, u64)| {
        format!("M{} {}v-{}", at * step + step / 2, CHART.1, 2 + time / slowest.div_ceil(CHART.1 - 2).max(1))
    };
    let list: Vec<_> = times.iter().map(|&time| words::hundredths(time)).collect();
    let (name, bars) =
        (Word::RecentTimes.with(&[&list.join(", ")]), times.iter().zip(0..).map(bar).collect::<String>());
    Some(view! { <svg class="chart" role="img" aria-label=name viewBox=format!("0 0 {} {}", CHART.0, CHART.1)><path d=bars /></svg> }.into_any())
}
