//! The rule of the score, with this game's own figures.

use leptos::prelude::*;

use crate::game::STAR_POINTS;
use crate::ui::controls::{group, label};
use crate::ui::state::App;
use crate::words::{self, Word};

pub fn content(app: App) -> Vec<AnyView> {
    let Some(score) =
        app.session.read().as_ref().and_then(|session| session.outcome).map(|outcome| outcome.score)
    else {
        return Vec::new();
    };
    let rules = [
        Word::ScoreTime.with(&[&words::minutes(score.target_time)]),
        Word::ScoreMoves.with(&[&Word::MoveCount.with(&[&score.target_moves])]),
        Word::ScoreHints.with(&[&score.hint_cost]),
        Word::ScoreStars.with(&[&STAR_POINTS[0], &STAR_POINTS[1]]),
    ];
    vec![
        label("figure", Word::Points.with(&[&score.points])),
        group("prose", rules.map(|rule| label("", rule)).into()),
        label("detail", Word::ScoreTargets.text()),
    ]
}
