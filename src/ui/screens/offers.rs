//! What the start screen offers a player who comes back: the last game, and the daily puzzle.

use leptos::prelude::*;

use super::Miniature;
use crate::flow::{Command, Dialog, Event};
use crate::runtime::{self, Archive};
use crate::store::Summary;
use crate::ui::controls::{CardButton, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::structure::Keyed;
use crate::ui::{names, use_flow};
use crate::words::{self, Word};
use tessera_art::Drawn;
use tessera_game::{Day, Origin};

#[component]
pub fn Offers() -> impl IntoView {
    let flow = use_flow();
    let latest = move || flow.read().unfinished_games().next().cloned();
    let day = move || flow.page().shown_day().unwrap_or(flow.page().today());
    view! {
        <Keyed key=move || latest().map(|game| format!("{} {}", game.id, game.elapsed + u64::from(game.moves))).unwrap_or_default()>
            {latest().map(|game| view! { <SavedGame game /> })}
        </Keyed>
        <Keyed key=move || format!("{} {}", day(), flow.page().today())><DailyOffer day=day() /></Keyed>
    }
}

#[component]
fn DailyOffer(day: Day) -> impl IntoView {
    let (flow, now, won) = (use_flow(), runtime::now(), expect_context::<Archive>().records().daily);
    let (puzzle, streak) = (day.puzzle(), won.streak_at(now.day(), now.minutes_behind_utc));
    let name = if day == now.day() {
        Word::Today.text().into()
    } else {
        names::game_name(Origin::Daily(day), flow.read().shape(), flow.read().language)
    };
    let is_won = won.contains(day);
    let about =
        if is_won { Word::Solved.text().into() } else { words::puzzle_name(puzzle.mode(), puzzle.grid()) };
    let detail: Vec<_> =
        (streak > 0).then(|| Word::Streak.with(&[&streak])).into_iter().chain([about]).collect();
    let press: Event =
        if is_won { Dialog::Daily.into() } else { Command::PlayDay(day, puzzle.mode()).into() };
    view! {
        <CardButton class="saved-game" on_press=flow.sends(press)>
            <Miniature picture=Drawn::of_day(day).into() />
            <Text class="name" text=name />
            <Text class="detail" text=detail.join(" · ") />
            <Glyph icon=if is_won { Icon::CALENDAR } else { Icon::NEXT } />
        </CardButton>
    }
}

/// A button that goes back into a game, or to a gift that was won.
#[component]
pub fn SavedGame(game: Summary) -> AnyView {
    let (flow, picture) = (use_flow(), game.picture);
    let (challenge, is_won) = (game.challenge.clone().unwrap_or_default(), game.is_settled());
    let is_secret = challenge.surprise && !is_won;
    let name = names::game_name(game.origin, (game.mode, game.grid), flow.read().language);
    let (name, detail) = if is_won {
        (words::from(&game.sender).unwrap_or(name), challenge.message)
    } else if flow.read().settings().relaxed {
        (Word::Continue.text().into(), name)
    } else {
        let (moves, time) = (Word::MoveCount.with(&[&game.moves]), words::minutes(game.elapsed));
        (Word::Continue.text().into(), format!("{name} · {moves} · {time}"))
    };
    view! {
        <CardButton class="saved-game" on_press=flow.sends(Command::Continue { id: game.id, resume: true })>
            {if is_secret { view! { <Glyph icon=Icon::GIFT /> }.into_any() } else { view! { <Miniature picture /> }.into_any() }}
            <Text class="name" text=name />
            <Text class="detail" text=detail />
            <Glyph icon=Icon::NEXT />
        </CardButton>
    }
    .into_any()
}
