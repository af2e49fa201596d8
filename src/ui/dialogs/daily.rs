//! The daily puzzle: one date's, and a calendar of those won.

use leptos::prelude::*;
use leptos_use::use_interval_fn;

use super::calendar::{Calendar, picture_of};
use super::day_result::CopyResult;

use crate::flow::{Command, Setting};
use crate::runtime::{self, Archive};
use crate::ui::controls::{Button, Look, Stars, Text};
use crate::ui::miniature::Miniature;
use crate::ui::{names, use_state};
use crate::words::{self, Word};
use tessera_art::Drawn;
use tessera_game::{Day, Mode};

#[component]
pub fn Daily() -> impl IntoView {
    let today = RwSignal::new(runtime::now().day());
    // It may be left open over midnight, and no timer can be set for that on a device that sleeps.
    use_interval_fn(move || today.set(runtime::now().day()), 1000);
    view! {
        <For each=move || [today.get()] key=|today| today.0 let(today)>
            <Days today />
        </For>
    }
}

#[component]
fn Days(today: Day) -> impl IntoView {
    let chosen = RwSignal::new(today);
    view! {
        <div class="sharing">
            <div class="stack">
                <For each=move || [chosen.get()] key=|day| day.0 let(day)>
                    <PuzzleOf day today />
                </For>
            </div>
            <Calendar today chosen />
        </div>
    }
}

#[component]
fn PuzzleOf(day: Day, today: Day) -> impl IntoView {
    let state = use_state();
    let won = expect_context::<Archive>().records().daily;
    let puzzle = day.puzzle_in(state.peek(|flow| flow.daily_mode(day)));
    let result = won.result(day);
    let streak = won.streak_at(today, runtime::now().minutes_behind_utc);
    let streaks = (won.longest > 0).then(|| {
        view! {
            <Text class=if streak != 0 { "badge" } else { "detail" } text=Word::Streak.with(&[&streak]) />
            <Text class="detail" text=Word::LongestStreak.with(&[&won.longest]) />
        }
    });
    let is_won = result.is_some() || won.contains(day);
    let note = match (day < today, is_won) {
        (true, false) if state.peek(|flow| flow.can_mend(day)) => Word::DailyBegun,
        (true, _) => Word::DailyPast,
        (false, true) => Word::DailyDone,
        (false, false) => Word::DailyAbout,
    };
    let other_mode = |mode| {
        // Choosing the date's own mode goes back to each date having its own.
        let play = move || {
            state.send(Setting::DailyMode(Some(mode).filter(|&mode| mode != day.puzzle().mode())));
            state.send(Command::PlayDay(day, mode));
        };
        view! { <Button label=Word::PlayAs.with(&[&Word::for_mode(mode).text()]) look=Look::Quiet on_press=play /> }
    };
    view! {
        <div class="daily">
            <Miniature picture=picture_of(day, &won) />
            <div class="facts">
                <Text class="name" text=names::date(day, state.language.get_untracked()) />
                {(is_won && !won.was_won_in_first_release(day))
                    .then(|| view! { <Text class="picture-title" text=words::title(Drawn::of_day(day)) /> })}
                {match result {
                    Some(result) => view! { <Stars won=result.stars /> }.into_any(),
                    None => {
                        view! { <Text text=words::puzzle_name(puzzle.mode(), puzzle.grid()) /> }.into_any()
                    }
                }}
                {result
                    .is_some_and(|result| result.is_assisted)
                    .then(|| view! { <Text class="detail" text=Word::Assisted /> })}
                {streaks}
            </div>
        </div>
        <Text class="detail daily-note" text=note />
        <div class="actions">
            <Button
                label=if is_won { Word::PlayAgain } else { Word::Play }
                look=Look::Primary
                on_press=state.sends(Command::PlayDay(day, puzzle.mode()))
            />
            {result.map(|result| view! { <CopyResult result /> })}
        </div>
        <div class="options">
            {Mode::ALL.into_iter().filter(|&mode| mode != puzzle.mode()).map(other_mode).collect_view()}
        </div>
    }
}
