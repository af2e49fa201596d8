//! A race against a recorded game.

use leptos::prelude::*;

use super::ghost::Ghost;
use crate::browser::time;
use crate::flow::{Command, Flow, Report};
use crate::runtime::{self, FlowHandle};
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::structure::{Keyed, Show};
use crate::ui::{spawn_scoped, use_flow};
use crate::words::{self, Word};
use tessera_game::replay::Timeline;
use tessera_game::replay::run::{self, LONGEST_READ, RunError};
use tessera_game::{Game, Origin, WinResult};

const TICK_MILLIS: u32 = 50;

/// Replays the run of the game or of the link, and tells the flow what came of that.
fn check(flow: FlowHandle) -> Option<Game> {
    let checked = replay(&flow.read());
    flow.send(Report::RunChecked(
        checked.as_ref().map(WinResult::of).map_err(|&error| words::run_error(error)),
    ));
    checked.ok()
}

fn replay(flow: &Flow) -> Result<Game, RunError> {
    if let Some(session) = flow.session() {
        let claimed = session.challenge.as_ref().and_then(|challenge| challenge.to_beat);
        return run::read(&session.run, session.game.puzzle(), session.game.likeness(), claimed);
    }
    (flow.setup.run.len() <= LONGEST_READ).then_some(()).ok_or(RunError::TooLong)?;
    let link = flow.setup.link.as_ref().ok_or(RunError::Illegal)?;
    let puzzle = link.puzzle().ok_or(RunError::Illegal)?;
    run::read(&flow.setup.run, &puzzle, &flow.likeness(link.mode, link.grid), link.challenge.to_beat)
}

/// Under an invitation's Start, once its picture has come.
#[component]
pub fn RunOffer() -> impl IntoView {
    let flow = use_flow();
    let picture = Memo::new(move |_| flow.page().picture_id().filter(|_| flow.page().table.is_none()));
    let offer = move || {
        let (picture, game) = (picture.get()?, check(flow)?);
        let watch = Command::Watch(runtime::new_session(game, picture, Origin::Given).into());
        // Its last position would give a surprise away.
        (!flow.read().is_secret())
            .then(|| view! { <Button label=Word::Watch icon=Icon::PLAY on_press=flow.sends(watch) /> })
    };
    view! { <Keyed key=move || format!("{} {}", picture.get().is_some(), flow.page().setup.address)>{offer()}</Keyed> }
}

#[component]
pub fn Rival() -> impl IntoView {
    let flow = use_flow();
    view! { <Keyed key=move || flow.table(|table| table.session.attempt).to_string()>{check(flow).map(|game| view! { <Progress game /> })}</Keyed> }
}

/// It goes by the player's own clock, so it starts with their first move and stops when they pause.
#[component]
fn Progress(game: Game) -> impl IntoView {
    let (flow, timeline, at, is_shown) =
        (use_flow(), StoredValue::new(Timeline::of(&game)), RwSignal::new(0), RwSignal::new(true));
    spawn_scoped(async move {
        loop {
            let now = untrack(|| {
                flow.table(|table| table.game().has_begun().then(|| table.game().elapsed(time::now())))
            });
            let steps = now.map_or(0, |now| timeline.read_value().steps_by(now));
            (steps != at.get_untracked()).then(|| at.set(steps));
            time::sleep(TICK_MILLIS).await;
        }
    });
    let (sender, steps) =
        (flow.table(|table| table.session.sender.clone()), timeline.read_value().steps.len());
    let name = if sender.is_empty() { Word::YourFriend.text().into() } else { sender };
    let (label, moves) = (name.clone(), move || timeline.read_value().figures(at.get()).0);
    let switch = move || view! { <Button label=if is_shown.get() { Word::HideGhost } else { Word::ShowGhost } icon=if is_shown.get() { Icon::CLOSE } else { Icon::PEEK } look=Look::Icon on_press=move || is_shown.set(!is_shown.get()) /> };
    view! {
        <div class="rival" data-rival-moves=move || moves().to_string()>
            <Show when=is_shown><Ghost timeline at /></Show>
            <div class="rival-bar">
                <Text class="name" text=name />
                <Text class="detail" text=move || if at.get() == steps { Word::Finished.text().into() } else { Word::MoveCount.with(&[&moves()]) } />
                <progress aria-label=label max=steps.to_string() value=move || at.get().to_string()></progress>
            </div>
            {switch}
        </div>
    }
}
