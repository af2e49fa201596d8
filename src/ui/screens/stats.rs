//! The figures of a game.

use leptos::prelude::*;

use crate::flow::Play;
use crate::ui::controls::Text;
use crate::ui::structure::Show;
use crate::ui::use_flow;
use crate::words::{self, Word};

#[component]
pub fn Stats() -> AnyView {
    let flow = use_flow();
    let is_won = move || flow.table(|table| table.session.outcome.is_some());
    let seconds_left = move || flow.table(|table| table.seconds_left(flow.now())).filter(|_| !is_won());
    let time = move || match (seconds_left(), flow.table(|table| table.game().elapsed(flow.now()))) {
        (Some(seconds), _) => words::minutes(seconds * 1000),
        (None, elapsed) if is_won() => words::hundredths(elapsed),
        (None, elapsed) => words::minutes(elapsed),
    };
    let counts = move || !flow.page().settings().relaxed;
    let shows_time =
        move || seconds_left().is_some() || (counts() && (is_won() || !flow.page().settings().hide_timer));
    view! {
        <div class="stats">
            <Show when=shows_time>
                <div class=move || if flow.table(Play::is_urgent) { "stat hurry" } else { "stat" }>
                    <Text class="detail" text=move || seconds_left().map_or(Word::Time, |_| Word::TimeLeft).text().to_owned() />
                    <Text class="figure" role="timer" text=time />
                </div>
            </Show>
            <Show when=counts>
                <div class="stat">
                    <Text class="detail" text=Word::Moves />
                    <Text class="figure" text=move || flow.table(|table| table.game().moves()).to_string() />
                </div>
                <Text class="detail par" text=move || flow.table(par_and_help) />
            </Show>
        </div>
    }
    .into_any()
}

fn par_and_help(table: &Play) -> String {
    let par = table
        .par_to_show()
        .map(|par| if par.exact { Word::BestPossible } else { Word::Par }.with(&[&par.moves]));
    let assisted = table.game().assistance.any().then(|| Word::Assisted.text().into());
    par.into_iter().chain(assisted).collect::<Vec<_>>().join(" · ")
}
