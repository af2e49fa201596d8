//! The daily results, and the records of each mode and grid.

use leptos::prelude::*;

use super::chart::{Chart, Figures};
use super::day_result;
use super::results::Results;
use crate::runtime::{self, Archive};
use crate::store::{DayResult, Days, GridRecords};
use crate::ui::controls::{Button, Look, Stars, Text};
use crate::ui::icons::Icon;
use crate::ui::{names, use_state};
use crate::words::{self, Word};
use tessera_game::{Grid, Millis, Mode};

/// The calendar has the rest.
const DAYS_LISTED: usize = 7;

#[component]
pub fn Records() -> impl IntoView {
    let opened = RwSignal::new(None);
    move || match opened.get() {
        Some(shape) => view! { <Results shape on_back=move || opened.set(None) /> }.into_any(),
        None => view! { <Overview opened /> }.into_any(),
    }
}

#[component]
fn Overview(opened: RwSignal<Option<(Mode, Grid)>>) -> impl IntoView {
    let crate::store::Records { mut tables, daily, .. } = expect_context::<Archive>().records();
    tables.sort_by_key(|table| {
        (table.fewest_moves.is_none(), table.mode, table.grid.size(), table.grid.cols())
    });
    let class = if tables.is_empty() { "empty" } else { "detail" };
    view! {
        {(daily.longest > 0 || !daily.results().is_empty()).then(|| view! { <DailyRecord daily /> })}
        {tables.into_iter().map(|table| view! { <Record table opened /> }).collect_view()}
        <Text class text=Word::RecordsAbout />
    }
}

#[component]
fn DailyRecord(daily: Days) -> impl IntoView {
    let now = runtime::now();
    let language = use_state().language.get_untracked();
    let streak = Word::Streak.with(&[&daily.streak_at(now.day(), now.minutes_behind_utc)]);
    let row = |&result: &DayResult| {
        view! {
            <div class="day-result">
                <Text
                    class="name"
                    text=names::part_of_date(result.day, language, r#""day":"numeric","month":"short""#)
                />
                <Stars won=result.stars />
                <Text class="detail" text=day_result::figures(result) />
            </div>
        }
    };
    view! {
        <div class="record">
            <div class="record-title">
                <Text class="name" text=Word::Daily />
                <Text
                    class="detail"
                    text=format!("{streak} · {}", Word::LongestStreak.with(&[&daily.longest]))
                />
            </div>
            {daily.results().iter().rev().take(DAYS_LISTED).map(row).collect_view()}
        </div>
    }
}

#[component]
fn Record(table: GridRecords, opened: RwSignal<Option<(Mode, Grid)>>) -> impl IntoView {
    let time = |time: Option<Millis>| time.map(words::hundredths);
    let shape = (table.mode, table.grid);
    let figures = [
        (Word::BestTime, time(table.best_time)),
        (Word::FewestMoves, table.fewest_moves.map(|moves| moves.to_string())),
        (Word::AverageOf5, time(table.average_of(5))),
        (Word::AverageOf12, time(table.average_of(12))),
    ];
    view! {
        <div class="record">
            <div class="record-title">
                <Text class="name" text=words::puzzle_name(table.mode, table.grid) />
                <Text class="detail" text=Word::GameCount.with(&[&table.games()]) />
            </div>
            <Figures figures=figures.map(|(name, value)| (name.text().into(), value)).into() />
            <Chart times=table.recent_times() />
            <Button
                label=Word::AllResults
                icon=Icon::CHART
                look=Look::Quiet
                on_press=move || opened.set(Some(shape))
            />
        </div>
    }
}
