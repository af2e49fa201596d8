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
    // With today's, on which the offer depends too.
    let day = state.select(|flow| {
        [(flow.setup.link.as_ref().and_then(Link::day).unwrap_or(flow.today()), flow.today())]
    });
    view! {
        <div class="offers">
            <For each=move || latest.get() key=|game| (game.id, game.moves, game.elapsed) let(game)>
                <SavedGame game />
            </For>
            <For each=move || day.get() key=|(day, today)| (day.0, today.0) let((day, _))>
                <DailyOffer day />
            </For>
        </div>
    }
}

#[component]
fn DailyOffer(day: Day) -> impl IntoView {
    let state = use_state();
    let now = runtime::now();
    let won = expect_context::<Archive>().records().daily;
    let puzzle = day.puzzle();
    let streak = won.streak_at(now.day(), now.minutes_behind_utc);
    let name = if day == now.day() {
        Word::Today.text().into()
    } else {
        names::game_name(Origin::Daily(day), (puzzle.mode(), puzzle.grid()), state.language.get_untracked())
    };
    let is_won = won.contains(day);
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
