//! What the win screen says: the time and the stars, or a gift's message.

use leptos::prelude::*;

use super::stats::Stats;
use super::{Comparison, Gift, Pace, save_picture};
use crate::browser;
use crate::flow::{Command, Dialog, Play};
use crate::runtime::{self, Archive, Pictures};
use crate::store::{Outcome, Session};
use crate::ui::controls::{Button, CardButton, Heading, Look, Stars, Text};
use crate::ui::icons::Icon;
use crate::ui::lazy::Lazy;
use crate::ui::parts::TogetherView;
use crate::ui::use_state;
use crate::words::{self, Word};
use tessera_game::{Mode, Origin};

const WINS_BEFORE_INVITATION: u64 = 2;

#[component]
pub fn WinResult() -> impl IntoView {
    let state = use_state();
    let is_relaxed = state.select(|flow| flow.settings().relaxed);
    move || {
        let _follows = (state.game_id.get(), is_relaxed.get());
        let session = state.peek(|flow| flow.session().cloned())?;
        let outcome = session.outcome?;
        Some(if session.is_shared() {
            view! { <Lazy view=TogetherView::Result /> }.into_any()
        } else if session.is_gift() {
            view! { <Gift /> }.into_any()
        } else {
            view! { <Summary session outcome /> }.into_any()
        })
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
            <div class="headline">
                <Stats />
                <CardButton class="score" on_press=state.sends(Dialog::Score)>
                    <Stars won=outcome.score.stars />
                    <Text class="detail" text=Word::Points.with(&[&outcome.score.points]) />
                </CardButton>
            </div>
        }
        .into_any()
    };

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
    let today_waits = state.peek(|flow| flow.today_waits(&days));
    let badge = match session.origin {
        _ if today_waits => Some(Word::TodayWaits.text().into()),
        Origin::Daily(day) if !days.contains(day) => Some(Word::DailySolved.text().into()),
        Origin::Daily(_) => Some(Word::Streak.with(&[&days.streak(today)])),
        Origin::Level(level) if level.above().is_none() => Some(Word::AllLevels.text().into()),
        _ => new_record(outcome).map(|word| word.text().to_owned()),
    };
    let pictures = expect_context::<Pictures>();
    // It may come later than the screen, whose focus then finds nothing.
    if browser::find("dialog[open]").is_none() {
        browser::focus_soon("main .verdict");
    }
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
                <Button
                    label=Word::SavePicture
                    icon=Icon::DOWNLOAD
                    look=Look::Quiet
                    on_press=move || save_picture(state, pictures)
                />
                {untried}
            </div>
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
