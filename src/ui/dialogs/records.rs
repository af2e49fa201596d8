//! The daily results, and the records of each category.

use leptos::prelude::*;

use super::chart::{Chart, Figures};
use super::day_result;
use super::results::Results;
use crate::browser;
use crate::flow::Dialog;
use crate::runtime::{self, Archive};
use crate::store::{DayResult, Days, Tally};
use crate::ui::controls::{Button, Look, Stars, Text};
use crate::ui::icons::Icon;
use crate::ui::{names, spawn_scoped, use_state};
use crate::words::{self, Word};
use tessera_game::{Category, Millis};

/// The calendar has the rest.
const DAYS_LISTED: usize = 7;

#[component]
pub fn Records() -> impl IntoView {
    let watched = use_state().peek(|flow| flow.last_watched.clone());
    let opened = RwSignal::new(watched.map(|won| Category::of(won.game.puzzle())));
    let back = move || {
        opened.set(None);
        browser::focus_soon("dialog h2");
    };
    move || match opened.get() {
        Some(category) => view! { <Results category on_back=back /> }.into_any(),
        None => view! { <Overview opened /> }.into_any(),
    }
}

#[component]
fn Overview(opened: RwSignal<Option<Category>>) -> impl IntoView {
    let archive = expect_context::<Archive>();
    let crate::store::Records { tables, daily, .. } = archive.records();
    let tallies = RwSignal::new(tables);
    // They may be waiting to be counted afresh.
    spawn_scoped(async move {
        archive.file().await;
        let counted = archive.records().tables;
        if *tallies.read_untracked() != counted {
            tallies.set(counted);
        }
    });
    let cards = move || {
        let mut tallies = tallies.get();
        tallies.sort_by_key(|tally| tally.fewest_moves.is_none());
        let class = if tallies.is_empty() { "empty" } else { "detail" };
        view! {
            {tallies.into_iter().map(|tally| view! { <Record tally opened /> }).collect_view()}
            <Text class text=Word::RecordsAbout />
        }
    };
    let free_space = use_state().sends(Dialog::FreeSpace);
    view! {
        {(daily.longest > 0 || !daily.results().is_empty()).then(|| view! { <DailyRecord daily /> })}
        {cards}
        <Show when=move || !tallies.read().is_empty()>
            <Button label=Word::FreeSpace icon=Icon::TRASH look=Look::Quiet on_press=free_space />
        </Show>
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
fn Record(tally: Tally, opened: RwSignal<Option<Category>>) -> impl IntoView {
    let time = |time: Option<Millis>| time.map(words::thousandths);
    let category = tally.category;
    let figures = [
        (Word::BestTime, time(tally.best_time)),
        (Word::FewestMoves, tally.fewest_moves.map(|moves| moves.to_string())),
        (Word::AverageOf5, time(tally.average_of(5))),
        (Word::AverageOf12, time(tally.average_of(12))),
    ];
    view! {
        <div class="record">
            <div class="record-title">
                <Text class="name" text=words::category_name(category) />
                <Text class="detail" text=Word::GameCount.with(&[&tally.games()]) />
            </div>
            <Figures figures=figures.map(|(name, value)| (name.text().into(), value)).into() />
            <Chart times=tally.recent_times() />
            <Button
                label=Word::AllResults
                icon=Icon::CHART
                look=Look::Quiet
                on_press=move || opened.set(Some(category))
            />
        </div>
    }
}
