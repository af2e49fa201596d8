//! The win screen. Nothing of it covers the picture.

use leptos::prelude::*;

use super::stats::Stats;
use crate::flow::{Command, Dialog};
use crate::game::{Feat, Origin};
use crate::runtime::{self, Archive};
use crate::store::{Outcome, Session};
use crate::ui::controls::{Button, CardButton, Heading, Look, Stars, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::structure::Keyed;
use crate::ui::use_flow;
use crate::words::{self, Word};

#[component]
pub fn WinScreen() -> impl IntoView {
    let flow = use_flow();
    let won = move || flow.table(|table| Some((table.session.clone(), table.session.outcome?)));
    view! {
        <div class="panel win">
            <Keyed key=move || flow.table(|table| table.session.attempt).to_string()>
                {won().map(|(session, outcome)| view! { <Summary session outcome /> })}
            </Keyed>
        </div>
    }
}

#[component]
fn Summary(session: Session, outcome: Outcome) -> impl IntoView {
    let (flow, challenge) = (use_flow(), session.challenge.clone().unwrap_or_default());
    let message = Some(challenge.message).filter(|message| !message.is_empty());
    let comparison = challenge.to_beat.map(|theirs| {
        view! {
            <div class="comparison">
                <Text text=words::comparison(Feat::of(&session.game), theirs) />
                <Text class="detail" text=Word::FriendTook.with(&[&words::feat(theirs)]) />
            </div>
        }
    });
    let replay_icon = if flow.read().replays_the_deal() { Icon::RESTART } else { Icon::SHUFFLE };
    let (today, days) = (runtime::now().day(), expect_context::<Archive>().records().daily);
    let today_waits = matches!(session.origin, Origin::Daily(_)) && !days.contains(today);
    let badge = match session.origin {
        _ if today_waits => Some(Word::TodayWaits.text().into()),
        Origin::Daily(_) => Some(Word::Streak.with(&[&days.streak(today)])),
        Origin::Level(level) if level.next().is_none() => Some(Word::AllLevels.text().into()),
        _ => new_record(outcome).map(|word| word.text().to_owned()),
    };
    let next = if today_waits { Command::PlayDaily } else { Command::Next };
    view! {
        <div class="result">
            <Heading class="verdict" word=verdict(&session) />
            {message.map(|message| view! { <p class="message" dir="auto">{message}</p> })}
            <CardButton class="score" on_press=flow.sends(Dialog::Score)>
                <Stars won=outcome.score.stars />
                <Text class="detail" text=Word::Points.with(&[&outcome.score.points]) />
                <Glyph icon=Icon::HELP />
            </CardButton>
            <Stats />
            {comparison}
            {badge.map(|text| view! { <Text class="badge" text /> })}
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
