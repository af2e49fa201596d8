//! The win screen's panel. Nothing of it covers the picture.

use std::rc::Rc;

use leptos::prelude::*;

use super::stats;
use crate::game::{Feat, Origin};
use crate::store::{Outcome, Session};
use crate::ui::controls::{button, content_button, group, heading, label, stars};
use crate::ui::icons::Icon;
use crate::ui::state::{App, Dialog};
use crate::words::{self, Word};

pub fn panel(app: App) -> Vec<AnyView> {
    let Some((session, outcome)) =
        app.session.get().and_then(|session| session.outcome.map(|outcome| (session, outcome)))
    else {
        return Vec::new();
    };
    let ours = Feat::of(&session.game);
    let points = vec![
        stars(outcome.score.stars),
        label("detail", Word::Points.with(&[&outcome.score.points])),
        Icon::HELP.view(),
    ];
    let mut result = vec![
        heading("verdict", verdict(&session).text().into()),
        content_button("score", points, Rc::new(move || app.dialog.set(Some(Dialog::Score)))),
    ];
    let challenge = session.challenge.clone().unwrap_or_default();
    if !challenge.message.is_empty() {
        result.insert(1, view! { <p class="message" dir="auto">{challenge.message}</p> }.into_any());
    }
    let time = stats::timer(Box::new(move || words::hundredths(ours.time)));
    result.push(group("stats", vec![stats::stat(Word::Time, time), stats::moves(app), stats::par(app)]));
    result.extend(challenge.to_beat.map(|theirs| comparison(ours, theirs)));
    result.extend(news(app, session.origin, outcome).map(|text| label("badge", text)));

    let actions = vec![
        button(Word::Replay, move || app.replay()).icon(Icon::RESTART).view(),
        button(Word::Share, move || app.dialog.set(Some(Dialog::Share))).icon(Icon::SHARE).view(),
        button(Word::Next, move || app.next()).icon(Icon::NEXT).class("button primary").view(),
    ];
    vec![group("result", result), group("actions", actions)]
}

fn verdict(Session { game, par, .. }: &Session) -> Word {
    match par.filter(|_| !game.assistance.any()) {
        Some(par) if game.moves() < par.moves => Word::BeatPar,
        Some(par) if game.moves() == par.moves && par.exact => Word::Perfect,
        _ => Word::Solved,
    }
}

fn comparison(ours: Feat, theirs: Feat) -> AnyView {
    let judge = |order: std::cmp::Ordering, words: [Word; 3]| words[(order as i8 + 1) as usize].text();
    let time = judge((ours.time / 10).cmp(&(theirs.time / 10)), [Word::Faster, Word::AsFast, Word::Slower]);
    let moves = judge(ours.moves.cmp(&theirs.moves), [Word::FewerMoves, Word::SameMoves, Word::MoreMoves]);
    group(
        "comparison",
        vec![
            label("", Word::Compared.with(&[&time, &moves])),
            label("detail", Word::FriendTook.with(&[&words::feat(theirs)])),
        ],
    )
}

fn news(app: App, origin: Origin, outcome: Outcome) -> Option<String> {
    match (origin, outcome.best_time, outcome.fewest_moves) {
        (Origin::Daily(day), ..) => Some(Word::Streak.with(&[&app.records().daily.streak(day)])),
        (Origin::Level(level), ..) if level.next().is_none() => Some(Word::AllLevels.text().into()),
        (_, true, true) => Some(Word::NewBestBoth.text().into()),
        (_, true, false) => Some(Word::NewBestTime.text().into()),
        (_, false, true) => Some(Word::NewFewestMoves.text().into()),
        (_, false, false) => None,
    }
}
