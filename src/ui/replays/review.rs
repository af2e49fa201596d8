//! The review of a game on show: a verdict on each move, the distance left, and the longest detours.

use std::sync::Arc;

use leptos::prelude::*;

use super::watch::Player;
use crate::browser::{time, worker::Worker};
use crate::flow::Command;
use crate::runtime::solver;
use crate::store::Session;
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::{spawn_scoped, use_state};
use crate::words::Word;
use tessera_game::Game;
use tessera_game::replay::Timeline;
use tessera_solver::review::{Detour, Review, Verdict};

/// How long the page may be kept busy, and how often it shows what has been found.
const SLICE_MILLIS: u64 = 8;
const SHOW_MILLIS: u64 = 150;

/// More moves than this are too narrow to see one by one.
const MOST_MARKS_SEEN: usize = 400;

/// It fills in while the component lives.
pub(super) fn use_review(game: &Game, timeline: StoredValue<Timeline>) -> ReadSignal<Review> {
    let mut review = Review::of(game, &timeline.read_value());
    let (shown, show) = signal(review.clone());
    spawn_scoped(async move {
        let mut worker = None;
        let (mut rested_at, mut shown_at) = (time::now(), time::now());
        while !review.is_done() {
            let mut order = review.advance(&timeline.read_value());
            while let Some(next) = order.take() {
                worker = worker.or_else(|| Worker::start("solver").ok());
                match async { solver::progress(worker.as_ref()?, &next).await }.await {
                    Some(progress) => order = review.hear(progress, &timeline.read_value()),
                    None => review.give_up(),
                }
                rested_at = time::now();
            }
            if time::now() - shown_at > SHOW_MILLIS {
                show.set(review.clone());
                shown_at = time::now();
            }
            if time::now() - rested_at > SLICE_MILLIS {
                time::sleep(0).await;
                rested_at = time::now();
            }
        }
        show.set(review);
    });
    shown
}

#[component]
pub(super) fn ReviewPanel(
    session: Arc<Session>,
    player: Player,
    review: ReadSignal<Review>,
) -> impl IntoView {
    let state = use_state();
    let timeline = player.timeline;
    let count = move |wanted| {
        (0..player.length())
            .filter(|&at| review.read().verdict(&timeline.read_value(), at) == Some(wanted))
            .count()
    };
    let summary = move || {
        let (best, wasted, review) = (count(Verdict::Best), count(Verdict::Wasted), review.read());
        match (best * 100).checked_div(best + wasted) {
            _ if !review.is_provable => Word::NoReview.text().into(),
            _ if !review.is_done() => Word::Reviewing.text().into(),
            Some(share) => Word::BestMoves.with(&[&share, &best, &(best + wasted)]),
            None => Word::ReviewUnavailable.text().into(),
        }
    };
    let detours = Memo::new(move |_| {
        if review.read().is_done() { review.read().detours(&timeline.read_value()) } else { Vec::new() }
    });
    let detour = move |Detour { from, extra_moves }| {
        let label = Word::Detour.with(&[&extra_moves, &(timeline.read_value().figures(from).0 + 1)]);
        view! { <Button label on_press=move || player.seek(from) /> }
    };
    let has_tiles = session.game.board().is_some();
    let session = StoredValue::new(session);
    let play_on = move || {
        if let Some(board) = timeline.read_value().board(player.at.get()) {
            state.send(Command::PlayOn(session.get_value(), board));
        }
    };
    view! {
        <div class="graph" dir="ltr" hidden=!review.read_untracked().is_provable>
            <Graph player review />
            <Marks player review />
        </div>
        <Show when=move || has_tiles>
            <Text class="detail" text=summary />
        </Show>
        <div class="detours">
            <For each=move || detours.get() key=|detour| detour.from children=detour />
        </div>
        <Show when=move || has_tiles && !player.is_playing.get() && player.at.get() < player.length()>
            <Button label=Word::PlayFromHere icon=Icon::PLAY look=Look::Primary on_press=play_on />
        </Show>
    }
}

#[component]
fn Graph(player: Player, review: ReadSignal<Review>) -> impl IntoView {
    let (steps, stride) = (player.length(), player.length().div_ceil(MOST_MARKS_SEEN).max(1));
    let most =
        Memo::new(move |_| review.read().distances.iter().flatten().copied().max().unwrap_or(0).max(1));
    let line = move || {
        let point = |(at, left): (usize, &Option<u32>)| Some(format!("{at},{} ", most.get() - (*left)?));
        review.read().distances.iter().enumerate().rev().step_by(stride).filter_map(point).collect::<String>()
    };
    view! {
        <svg
            role="img"
            aria-label=Word::MovesLeft.text()
            preserveAspectRatio="none"
            viewBox=move || format!("0 0 {steps} {}", most.get())
        >
            <polyline points=line />
            <path d=move || format!("M{} 0v{}", player.at.get(), most.get()) />
        </svg>
        <Text class="detail" text=move || format!("{} · 0–{}", Word::MovesLeft.text(), most.get()) />
    }
}

/// One element for each move, from the last back as the verdicts come.
#[component]
fn Marks(player: Player, review: ReadSignal<Review>) -> impl IntoView {
    let steps = player.length();
    let mark = move |at| {
        let verdict =
            review.read_untracked().verdict(&player.timeline.read_value(), at).map(|verdict| match verdict {
                Verdict::Best => "best",
                Verdict::Wasted => "wasted",
                Verdict::Unknown => "unknown",
            });
        view! { <i data-verdict=verdict></i> }
    };
    view! {
        <div class="marks" hidden={steps > MOST_MARKS_SEEN} style=format!("--steps:{steps}")>
            <For each=move || review.read().done_from..steps key=|&at| at children=mark />
        </div>
    }
}
