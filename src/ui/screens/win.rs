//! The win screen. Nothing of it covers the picture.

use leptos::prelude::*;

use super::comparison::Comparison;
use super::gift::Gift;
use super::pace::Pace;
use super::stats::Stats;
use crate::flow::{Command, Dialog, Flow, Play};
use crate::runtime::{self, Archive};
use crate::store::{Outcome, Session};
use crate::ui::controls::{Button, CardButton, Heading, Look, Stars, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::use_state;
use crate::words::{self, Word};
use tessera_game::{Mode, Origin};

const WINS_BEFORE_INVITATION: u64 = 2;

#[component]
pub fn WinScreen() -> impl IntoView {
    let state = use_state();
    let key = move || [(state.game_id.get(), state.settings.read().relaxed)];
    let result = move |_| {
        let session = state.peek(|flow| flow.session().cloned())?;
        let outcome = session.outcome?;
        Some(if session.is_gift() {
            view! { <Gift session /> }.into_any()
        } else {
            view! { <Summary session outcome /> }.into_any()
        })
    };
    view! {
        <div class="panel win">
            <For each=key key=|&key| key children=result />
        </div>
    }
}

#[component]
fn Summary(session: Session, outcome: Outcome) -> impl IntoView {
    let state = use_state();
    let is_relaxed = state.settings.read().relaxed;
    let score = if is_relaxed {
        view! {
            <div class="score">
                <Stars won=outcome.score.stars />
            </div>
        }
        .into_any()
    } else {
        view! {
            <CardButton class="score" on_press=state.sends(Dialog::Score)>
                <Stars won=outcome.score.stars />
                <Text class="detail" text=Word::Points.with(&[&outcome.score.points]) />
                <Glyph icon=Icon::HELP />
            </CardButton>
            <Stats />
        }
        .into_any()
    };
    let replay_icon = if state.peek(Flow::replays_the_deal) { Icon::RESTART } else { Icon::SHUFFLE };
    let today = runtime::now().day();
    let records = expect_context::<Archive>().records();
    let wins = records.wins();
    let days = records.daily;
    let is_new =
        |mode: &Mode| wins >= WINS_BEFORE_INVITATION && !state.settings.read().tips_seen.contains(mode);
    let untried = session.game.mode().info().leads_to.filter(is_new).map(|mode| {
        let label = Word::TryMode.with(&[&Word::for_mode(mode).text()]);
        view! {
            <Button
                label
                icon=Icon(mode.info().icon)
                look=Look::Quiet
                on_press=state.sends(Command::Try(mode))
            />
        }
    });
    let today_waits = session.origin.day().is_some_and(|day| day < today) && !days.contains(today);
    let badge = match session.origin {
        _ if today_waits => Some(Word::TodayWaits.text().into()),
        Origin::Daily(day) if !days.contains(day) => Some(Word::DailySolved.text().into()),
        Origin::Daily(_) => Some(Word::Streak.with(&[&days.streak(today)])),
        Origin::Level(level) if level.above().is_none() => Some(Word::AllLevels.text().into()),
        _ => new_record(outcome).map(|word| word.text().to_owned()),
    };
    let next = if today_waits { Command::PlayDaily } else { Command::Next };
    view! {
        <div class="result">
            <Heading class="verdict" word=if is_relaxed { Word::Solved } else { verdict(&session) } />
            {session
                .picture
                .drawn()
                .map(|drawn| view! { <Text class="picture-title" text=words::title(drawn) /> })}
            {score}
            <Comparison />
            {badge.map(|text| view! { <Text class="badge" text /> })}
            {state.peek_play(Play::is_for_speed).then(Pace)}
            <div class="options">
                <Button
                    label=Word::Watch
                    icon=Icon::PLAY
                    look=Look::Quiet
                    on_press=state.sends(Command::Watch(session.clone().into()))
                />
                {untried}
            </div>
        </div>
        <div class="actions">
            <Button label=Word::Replay icon=replay_icon on_press=state.sends(Command::Replay) />
            <Button label=Word::Share icon=Icon::SHARE on_press=state.sends(Dialog::Share) />
            <Button label=Word::Next icon=Icon::NEXT look=Look::Primary on_press=state.sends(next) />
        </div>
    }
}

fn verdict(Session { game, par, .. }: &Session) -> Word {
    match par.filter(|_| !game.assistance.any()) {
        Some(par) if game.moves() < par.moves => Word::BeatPar,
        Some(par) if game.moves() == par.moves && par.exact => Word::Perfect,
        _ => Word::Solved,
    }
}

fn new_record(outcome: Outcome) -> Option<Word> {
    match (outcome.best_time, outcome.fewest_moves) {
        (true, true) => Some(Word::NewBestBoth),
        (true, false) => Some(Word::NewBestTime),
        (false, true) => Some(Word::NewFewestMoves),
        (false, false) => None,
    }
}
