//! The daily puzzle.

use leptos::prelude::*;

use crate::browser::{self, time};
use crate::flow::Command;
use crate::game::Day;
use crate::picture::BuiltIn;
use crate::runtime::{self, Archive};
use crate::ui::controls::{Button, Image, Look, Text};
use crate::ui::{names, spawn_scoped, use_flow};
use crate::words::{self, Word};

#[component]
pub fn Daily() -> impl IntoView {
    let today = RwSignal::new(runtime::now().day());
    // It may be left open over midnight, and no timer can be set for that on a device that sleeps.
    spawn_scoped(async move {
        loop {
            time::sleep(1000).await;
            today.maybe_update(|day| std::mem::replace(day, runtime::now().day()) != *day);
        }
    });
    move || view! { <PuzzleOf day=today.get() /> }
}

#[component]
fn PuzzleOf(day: Day) -> impl IntoView {
    let (flow, won) = (use_flow(), expect_context::<Archive>().records().daily);
    let (puzzle, picture, streak) = (
        day.puzzle(),
        BuiltIn::nth(day.picture_index()),
        won.streak_at(day, runtime::now().minutes_behind_utc),
    );
    let streaks = (won.longest > 0).then(|| {
        view! {
            <Text class=if streak != 0 { "badge" } else { "detail" } text=Word::Streak.with(&[&streak]) />
            <Text class="detail" text=Word::LongestStreak.with(&[&won.longest]) />
        }
    });
    let (note, action) =
        if won.contains(day) { (Word::DailyDone, Word::PlayAgain) } else { (Word::DailyAbout, Word::Play) };
    view! {
        <div class="daily">
            <Image url=browser::file_url(&picture.thumbnail_path()) alt=Word::for_picture(picture).text() />
            <div class="facts">
                <Text class="name" text=names::date(day, flow.read().language) />
                <Text text=words::puzzle_name(puzzle.mode(), puzzle.grid()) />
                {streaks}
            </div>
        </div>
        <Text class="detail" text=note />
        <Button label=action look=Look::Primary on_press=flow.sends(Command::PlayDaily) />
    }
}
