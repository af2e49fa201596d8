//! The rule of the score, with this game's own figures.

use leptos::prelude::*;

use crate::ui::controls::Text;
use crate::ui::use_state;
use crate::words::{self, Word};
use tessera_game::STAR_POINTS;

#[component]
pub fn ScoreRules() -> impl IntoView {
    let score = use_state().peek_play(|play| play.session.outcome)?.score;
    let counts_moves = score.target_moves > 0;
    let time = if counts_moves { Word::ScoreTime } else { Word::ScoreTimeAlone };
    Some(view! {
        <Text class="figure" text=Word::Points.with(&[&score.points]) />
        <div class="prose">
            <Text text=time.with(&[&words::minutes(score.target_time)]) />
            {counts_moves
                .then(|| {
                    view! {
                        <Text text=Word::ScoreMoves.with(&[&Word::MoveCount.with(&[&score.target_moves])]) />
                    }
                })}
            <Text text=Word::ScoreHints.with(&[&score.hint_cost]) />
            <Text text=Word::ScoreStars.with(&[&STAR_POINTS[0], &STAR_POINTS[1]]) />
        </div>
        <Text class="detail" text=Word::ScoreTargets />
    })
}
