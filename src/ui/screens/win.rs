//! The win screen. Nothing of it covers the picture.

use leptos::prelude::*;

use super::occasional::{Occasional, Part};
use super::stats::Stats;
use crate::flow::{Command, Dialog, Play};
use crate::runtime::{self, Archive};
use crate::store::{Outcome, Records, Session};
use crate::ui::controls::{Button, CardButton, Heading, Look, Stars, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::structure::Keyed;
use crate::ui::use_flow;
use crate::words::{self, Word};
use tessera_game::{Mode, Origin};

const WINS_BEFORE_INVITATION: u64 = 2;

#[component]
pub fn WinScreen() -> impl IntoView {
    let flow = use_flow();
    let won = move || flow.table(|table| Some((table.session.clone(), table.session.outcome?)));
    let result = move |(session, outcome): (Session, Outcome)| {
        if session.is_gift() {
            view! { <Occasional part=Part::Gift /> }.into_any()
        } else {
            view! { <Summary session outcome /> }.into_any()
        }
    };
    view! {
        <div class="panel win">
            <Keyed key=move || format!("{} {}", flow.table(|table| table.session.attempt), flow.page().settings().relaxed)>
                {won().map(result)}
            </Keyed>
        </div>
    }
}

#[component]
fn Summary(session: Session, outcome: Outcome) -> impl IntoView {
    let flow = use_flow();
    let is_relaxed = flow.read().settings().relaxed;
    let score = if is_relaxed {
        view! { <div class="score"><Stars won=outcome.score.stars /></div> }.into_any()
    } else {
        view! {
            <CardButton class="score" on_press=flow.sends(Dialog::Score)>
                <Stars won=outcome.score.stars />
                <Text class="detail" text=Word::Points.with(&[&outcome.score.points]) />
                <Glyph icon=Icon::HELP />
            </CardButton>
            <Stats />
            {session.challenge.is_some().then(|| view! { <Occasional part=Part::Comparison /> })}
        }
        .into_any()
    };
    let replay_icon = if flow.read().replays_the_deal() { Icon::RESTART } else { Icon::SHUFFLE };
    let (today, Records { daily: days, tables, .. }) =
        (runtime::now().day(), expect_context::<Archive>().records());
    let wins: u64 = tables.iter().map(|table| table.games()).sum();
    let is_new =
        |mode: &Mode| wins >= WINS_BEFORE_INVITATION && !flow.read().settings().tips_seen.contains(mode);
    let untried = session.game.mode().info().leads_to.filter(is_new).map(|mode| {
        let label = Word::TryMode.with(&[&Word::for_mode(mode).text()]);
        view! { <Button label icon=Icon(mode.info().icon) look=Look::Quiet on_press=flow.sends(Command::Try(mode)) /> }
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
            {session.picture.drawn().map(|drawn| view! { <Text class="picture-title" text=words::title(drawn) /> })}
            {score}
            {badge.map(|text| view! { <Text class="badge" text /> })}
            {flow.table(Play::is_for_speed).then(|| view! { <Occasional part=Part::Pace /> })}
            <div class="options">
                <Button label=Word::Watch icon=Icon::PLAY look=Look::Quiet on_press=flow.sends(Command::Watch(session.clone().into())) />
                {untried}
            </div>
        </div>
        <div class="actions">
            <Button label=Word::Replay icon=replay_icon on_press=flow.sends(Command::Replay) />
            <Button label=Word::Share icon=Icon::SHARE on_press=flow.sends(Dialog::Share) />
            <Button label=Word::Next icon=Icon::NEXT look=Look::Primary on_press=flow.sends(next) />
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
