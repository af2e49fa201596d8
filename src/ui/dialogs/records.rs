//! The daily results, and the records of each mode and grid.

use leptos::prelude::*;

use super::day_result;
use crate::game::Millis;
use crate::runtime::{self, Archive};
use crate::store::{DayResult, Days, Table};
use crate::ui::controls::{Stars, Text};
use crate::ui::{names, use_flow};
use crate::words::{self, Word};

/// The calendar has the rest.
const DAYS_LISTED: usize = 7;
const CHART: (u64, u64) = (300, 48);

#[component]
pub fn Records() -> impl IntoView {
    let crate::store::Records { mut tables, daily, .. } = expect_context::<Archive>().records();
    tables.sort_by_key(|table| {
        (table.fewest_moves.is_none(), table.mode as u8, table.grid.size(), table.grid.cols())
    });
    let class = if tables.is_empty() { "empty" } else { "detail" };
    view! {
        {(daily.longest > 0 || !daily.results().is_empty()).then(|| view! { <DailyRecord daily /> })}
        {tables.into_iter().map(|table| view! { <Record table /> }).collect_view()}
        <Text class text=Word::RecordsAbout />
    }
}

#[component]
fn DailyRecord(daily: Days) -> impl IntoView {
    let (now, language) = (runtime::now(), use_flow().read().language);
    let streak = Word::Streak.with(&[&daily.streak_at(now.day(), now.minutes_behind_utc)]);
    let row = |&result: &DayResult| {
        view! {
            <div class="day-result">
                <Text class="name" text=names::part_of_date(result.day, language, r#""day":"numeric","month":"short""#) />
                <Stars won=result.stars />
                <Text class="detail" text=day_result::figures(result) />
            </div>
        }
    };
    view! {
        <div class="record">
            <div class="record-title">
                <Text class="name" text=Word::Daily />
                <Text class="detail" text=format!("{streak} · {}", Word::LongestStreak.with(&[&daily.longest])) />
            </div>
            {daily.results().iter().rev().take(DAYS_LISTED).map(row).collect_view()}
        </div>
    }
}

#[component]
fn Record(table: Table) -> impl IntoView {
    let time = |time: Option<Millis>| time.map(words::hundredths);
    let figures = [
        (Word::BestTime, time(table.best_time)),
        (Word::FewestMoves, table.fewest_moves.map(|moves| moves.to_string())),
        (Word::AverageOf5, time(table.average_of(5))),
        (Word::AverageOf12, time(table.average_of(12))),
    ];
    let figure = |(name, value): (Word, Option<String>)| {
        value.map(|text| view! { <div class="stat"><Text class="detail" text=name /><Text class="name" text /></div> })
    };
    view! {
        <div class="record">
            <div class="record-title">
                <Text class="name" text=words::puzzle_name(table.mode, table.grid) />
                <Text class="detail" text=Word::GameCount.with(&[&table.games()]) />
            </div>
            <div class="record-figures">{figures.into_iter().filter_map(figure).collect_view()}</div>
            <Chart times=table.recent_times() />
        </div>
    }
}

/// A bar for each recent time, the oldest on the left.
#[component]
fn Chart(times: Vec<Millis>) -> impl IntoView {
    let (slowest, step) =
        (*times.iter().max().filter(|_| times.len() > 1)?, CHART.0 / Table::RECENT_TIMES as u64);
    let bar = |(&time, at): (&Millis, u64)| {
        format!("M{} {}v-{}", at * step + step / 2, CHART.1, 2 + time / slowest.div_ceil(CHART.1 - 2).max(1))
    };
    let list: Vec<_> = times.iter().map(|&time| words::hundredths(time)).collect();
    let (name, bars) =
        (Word::RecentTimes.with(&[&list.join(", ")]), times.iter().zip(0..).map(bar).collect::<String>());
    Some(
        view! { <svg class="chart" role="img" aria-label=name viewBox=format!("0 0 {} {}", CHART.0, CHART.1)><path d=bars /></svg> },
    )
}
