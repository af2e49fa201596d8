//! A daily result as a line to paste in a chat.

use leptos::prelude::*;

use crate::browser;
use crate::flow::Note;
use crate::runtime::{self, Archive};
use crate::share::Link;
use crate::store::DayResult;
use crate::ui::controls::{Look, Text};
use crate::ui::copy::CopyButton;
use crate::words::{self, Word};

/// The mode, the time and the moves, and whether it had help.
pub fn figures(result: DayResult) -> String {
    let mut facts = vec![Word::for_mode(result.mode).text().into()];
    if let Some(time) = result.time {
        facts.extend([words::minutes(time), Word::MoveCount.with(&[&result.moves])]);
    }
    if result.is_assisted {
        facts.push(Word::Assisted.text().into());
    }
    facts.join(" · ")
}

fn line(result: DayResult) -> String {
    let now = runtime::now();
    let won = expect_context::<Archive>().records().daily;
    let stars: String = (0..3).map(|place| if place < result.stars { '★' } else { '☆' }).collect();
    let streak = Word::Streak.with(&[&won.streak_at(now.day(), now.minutes_behind_utc)]);
    format!("Tessera {} {stars} {} · {streak}", result.day, figures(result))
}

#[component]
pub fn CopyResult(result: DayResult, #[prop(optional)] look: Look) -> impl IntoView {
    let link = browser::site_url() + &Link::to_day(result.day, Some(result.mode)).fragment();
    view! {
        <CopyButton
            label=Word::CopyResult
            done=Note::ResultCopied
            look
            address=format!("{} {link}", line(result))
        />
    }
}

#[component]
pub fn ResultWay(result: DayResult) -> impl IntoView {
    view! {
        <div class="record">
            <Text class="name" text=Word::YourResult />
            <Text text=line(result) />
            <div class="actions">
                <CopyResult result look=Look::Primary />
            </div>
        </div>
    }
}
