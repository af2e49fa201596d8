//! A race against a recorded game.

use leptos::prelude::*;
use leptos_use::use_interval_fn;

use super::ghost::Ghost;
use crate::browser::time;
use crate::flow::{Command, Flow, Report};
use crate::runtime::{self, State};
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::use_state;
use crate::words::Word;
use tessera_game::replay::Timeline;
use tessera_game::replay::run::{self, LONGEST_READ, RunError};
use tessera_game::{Game, Origin, WinResult};

const TICK_MILLIS: u64 = 50;

/// Replays the run of the game or of the link, and tells the flow what came of that.
fn check(state: State) -> Option<Game> {
    let checked = state.peek(replay);
    state.send(Report::RunChecked(checked.as_ref().map(WinResult::of).map_err(|&error| error)));
    checked.ok()
}

fn replay(flow: &Flow) -> Result<Game, RunError> {
    if let Some(session) = flow.session() {
        let claimed = session.challenge.as_ref().and_then(|challenge| challenge.to_beat);
        return run::read(&session.run, session.game.puzzle(), session.game.likeness(), claimed);
    }
    let link = flow.setup.link.as_ref().ok_or(RunError::Illegal)?;
    if link.run.len() > LONGEST_READ {
        return Err(RunError::TooLong);
    }
    let puzzle = link.puzzle().ok_or(RunError::Illegal)?;
    run::read(&link.run, &puzzle, &flow.picture.likeness(link.mode, link.grid), link.challenge.to_beat)
}

/// Under an invitation's Start, once its picture has come.
#[component]
pub fn RunOffer() -> impl IntoView {
    let state = use_state();
    let invitation = state.select(|flow| {
        Some((flow.setup.address.clone(), flow.picture.id().filter(|_| flow.play.is_none())?))
    });
    let offer = move |(_, picture)| {
        let watch = Command::Watch(runtime::new_session(check(state)?, picture, Origin::Given).into());
        // Its last position would give a surprise away.
        (!state.is_secret.get_untracked())
            .then(|| view! { <Button label=Word::Watch icon=Icon::PLAY on_press=state.sends(watch) /> })
    };
    view! { <For each=move || invitation.get() key=|(address, _)| address.clone() children=offer /> }
}

#[component]
pub fn Rival() -> impl IntoView {
    let state = use_state();
    let progress = move |_| check(state).map(|game| view! { <Progress game /> });
    view! { <For each=move || state.game_id.get() key=|&id| id children=progress /> }
}

/// It goes by the player's own clock, so it starts with their first move and stops when they pause.
#[component]
fn Progress(game: Game) -> impl IntoView {
    let state = use_state();
    let timeline = StoredValue::new(Timeline::of(&game));
    let is_shown = RwSignal::new(true);
    let (elapsed, set_elapsed) = signal(None);
    use_interval_fn(
        move || {
            set_elapsed.set(
                state.peek_play(|play| play.game().has_begun().then(|| play.game().elapsed(time::now()))),
            )
        },
        TICK_MILLIS,
    );
    let at = Memo::new(move |_| elapsed.get().map_or(0, |elapsed| timeline.read_value().steps_by(elapsed)));
    let steps = timeline.read_value().steps.len();
    let sender = state.peek_play(|play| play.session.sender.clone());
    let name = if sender.is_empty() { Word::YourFriend.text().into() } else { sender };
    let label = name.clone();
    let moves = move || timeline.read_value().figures(at.get()).0;
    let switch = move || {
        view! {
            <Button
                label=if is_shown.get() { Word::HideGhost } else { Word::ShowGhost }
                icon=if is_shown.get() { Icon::CLOSE } else { Icon::PEEK }
                look=Look::Icon
                on_press=move || is_shown.set(!is_shown.get())
            />
        }
    };
    view! {
        <div class="rival" data-rival-moves=move || moves().to_string()>
            <Show when=move || is_shown.get()>
                <Ghost timeline at />
            </Show>
            <div class="rival-bar">
                <Text class="name" text=name />
                <Text
                    class="detail"
                    text=move || {
                        if at.get() == steps {
                            Word::Finished.text().into()
                        } else {
                            Word::MoveCount.with(&[&moves()])
                        }
                    }
                />
                <progress
                    aria-label=label
                    max=steps.to_string()
                    value=move || at.get().to_string()
                ></progress>
            </div>
            {switch}
        </div>
    }
}
