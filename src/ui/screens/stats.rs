//! The figures of a game.

use leptos::prelude::*;

use crate::flow::Play;
use crate::ui::controls::Text;
use crate::ui::use_state;
use crate::words::{self, Word};

#[component]
pub fn Stats() -> impl IntoView {
    let state = use_state();
    let is_won = state.select_play(|play| play.session.outcome.is_some());
    let limit =
        state.select_play(|play| play.game().puzzle().limit().filter(|_| play.session.outcome.is_none()));
    let is_urgent = state.select_play(Play::is_urgent);
    let time = move || match (limit.get(), state.clock.get()) {
        // What is left is rounded up, so that it shows zero only at the end.
        (Some(limit), elapsed) => words::limit(limit.saturating_sub((elapsed / 1000) as u32)),
        (None, elapsed) if is_won.get() => words::hundredths(elapsed),
        (None, elapsed) => words::minutes(elapsed),
    };
    let moves = state.select_play(|play| play.game().moves().to_string());
    let par = state.select_play(par_and_help);
    let is_small_gift = state.select_play(Play::is_small_gift);
    let counts = move || !state.settings.read().relaxed && !is_small_gift.get();
    let shows_time =
        move || limit.get().is_some() || (counts() && (is_won.get() || !state.settings.read().hide_timer));
    view! {
        <div class="stats">
            <Show when=shows_time>
                <div class="stat" class:hurry=is_urgent>
                    <Text
                        class="detail"
                        text=move || limit.get().map_or(Word::Time, |_| Word::TimeLeft).text().to_owned()
                    />
                    <Text class="figure" role="timer" text=time />
                </div>
            </Show>
            <Show when=counts>
                <div class="stat">
                    <Text class="detail" text=Word::Moves />
                    <Text class="figure" text=moves />
                </div>
                <Text class="detail par" text=par />
            </Show>
        </div>
    }
}

fn par_and_help(play: &Play) -> String {
    let par = play
        .par_to_show()
        .map(|par| if par.exact { Word::BestPossible } else { Word::Par }.with(&[&par.moves]));
    let assisted = play.game().assistance.any().then(|| Word::Assisted.text().into());
    par.into_iter().chain(assisted).collect::<Vec<_>>().join(" · ")
}
