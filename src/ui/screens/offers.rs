//! What the start screen offers a player who comes back: the last game, and the daily puzzle.

use leptos::prelude::*;

use crate::flow::{Command, Dialog, Event};
use crate::runtime::{self, Archive};
use crate::share::Link;
use crate::ui::controls::{CardButton, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::miniature::Miniature;
use crate::ui::saved_game::SavedGame;
use crate::ui::{names, use_state};
use crate::words::{self, Word};
use tessera_art::Drawn;
use tessera_game::{Day, Origin};

#[component]
pub fn Offers() -> impl IntoView {
    let state = use_state();
    let latest = state.select(|flow| flow.unfinished_games().next().cloned());
    let dates = state
        .select(|flow| (flow.setup.link.as_ref().and_then(Link::day).unwrap_or(flow.today()), flow.today()));
    let archive = expect_context::<Archive>();
    let daily = move || {
        let (day, today) = dates.get();
        let won = archive.records().daily;
        let streak = won.streak_at(today, runtime::now().minutes_behind_utc);
        view! { <DailyOffer day today streak is_won=won.contains(day) /> }
    };
    view! {
        {move || latest.get().map(|game| view! { <SavedGame game /> })}
        {daily}
    }
}

#[component]
fn DailyOffer(day: Day, today: Day, streak: u32, is_won: bool) -> impl IntoView {
    let state = use_state();

    let puzzle = day.puzzle_in(state.peek(|flow| flow.daily_mode(day)));

    let name = if day == today {
        Word::Today.text().into()
    } else {
        names::game_name(Origin::Daily(day), (puzzle.mode(), puzzle.grid()), state.language.get_untracked())
    };

    let about =
        if is_won { Word::Solved.text().into() } else { words::puzzle_name(puzzle.mode(), puzzle.grid()) };
    let detail: Vec<_> =
        (streak > 0).then(|| Word::Streak.with(&[&streak])).into_iter().chain([about]).collect();
    let press: Event =
        if is_won { Dialog::Daily.into() } else { Command::PlayDay(day, puzzle.mode()).into() };
    view! {
        <CardButton class="saved-game" on_press=state.sends(press)>
            <Miniature picture=Drawn::of_day(day).into() />
            <Text class="name" text=name />
            <Text class="detail" text=detail.join(" · ") />
            <Glyph icon=if is_won { Icon::CALENDAR } else { Icon::NEXT } />
        </CardButton>
    }
}
