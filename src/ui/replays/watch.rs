//! The controls of a game on show.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;

use super::review::{ReviewPanel, use_review};
use crate::browser::events::on_window;
use crate::browser::{self, time};
use crate::flow::{Command, Dialog, Event, Frame, Note};
use crate::store::Session;
use crate::ui::controls::{Button, Choice, Look, PlayOrPause, Text};
use crate::ui::copy::CopyButton;
use crate::ui::icons::Icon;
use crate::ui::{spawn_scoped, use_state};
use crate::words::{self, Word};
use tessera_game::replay::{Pace, Timeline};
use tessera_game::scramble;

/// In halves.
const SPEEDS: [u64; 5] = [2, 4, 8, 16, 1];
/// A tab that was hidden does not jump ahead.
const LONGEST_FRAME_MILLIS: u64 = 250;

#[derive(Clone, Copy)]
pub(super) struct Player {
    pub timeline: StoredValue<Timeline>,
    /// Steps made.
    pub at: RwSignal<usize>,
    pub is_playing: RwSignal<bool>,
}

impl Player {
    pub fn length(self) -> usize {
        self.timeline.read_value().steps.len()
    }

    /// It stops there.
    pub fn seek(self, at: usize) {
        self.is_playing.set(false);
        self.at.set(at.min(self.length()));
    }

    fn step(self, by: isize) {
        self.seek(self.at.get_untracked().saturating_add_signed(by));
    }

    fn play_or_pause(self) {
        if self.at.get_untracked() == self.length() {
            self.at.set(0);
        }
        self.is_playing.update(|is_playing| *is_playing = !*is_playing);
    }

    async fn play(self, speed: u64, pace: Pace) {
        let (mut owed, mut counted_at) = (0, time::now());
        while self.at.get_untracked() < self.length() {
            time::frame().await;
            let passed = time::now() - std::mem::replace(&mut counted_at, time::now());
            owed += passed.min(LONGEST_FRAME_MILLIS) * speed;
            let mut at = self.at.get_untracked();
            while let Some(wait) = self.timeline.read_value().wait(at, pace).filter(|wait| 2 * wait <= owed) {
                owed -= 2 * wait;
                at += 1;
            }
            if at != self.at.get_untracked() {
                self.at.set(at);
            }
        }
        self.is_playing.set(false);
    }
}

#[component]
pub fn WatchScreen() -> impl IntoView {
    let state = use_state();
    let controls = move |_| {
        let session = state.peek(|flow| Some(flow.watching.as_ref()?.game.clone()))?;
        Some(view! { <Controls session /> })
    };
    view! { <For each=move || state.game_id.get() key=|&id| id children=controls /> }
}

#[component]
fn Controls(session: Arc<Session>) -> impl IntoView {
    let state = use_state();
    let timeline = StoredValue::new(Timeline::of(&session.game));
    let player = Player { timeline, at: RwSignal::new(0), is_playing: RwSignal::new(true) };
    let review = use_review(&session.game, timeline);
    let is_lapse = session.game.pieces().is_some();
    let speed = RwSignal::new(0);
    let skips_waits = RwSignal::new(false);
    Effect::new(move || {
        let pace = match skips_waits.get() {
            _ if is_lapse => Pace::TimeLapse,
            true => Pace::SkippingWaits,
            false => Pace::Real,
        };
        if player.is_playing.get() {
            spawn_scoped(player.play(SPEEDS[speed.get()], pace));
        }
    });
    let better_move = Memo::new(move |_| {
        (!player.is_playing.get())
            .then(|| review.read().better_move(&timeline.read_value(), player.at.get()))?
    });
    let figures = move || timeline.read_value().figures(player.at.get());
    Effect::new(move || {
        let (moves, time) = figures();
        let position = timeline.read_value().position(player.at.get());
        state.send(Event::Frame(Frame { position, moves, time, better_move: better_move.get() }.into()));
    });
    on_window(ev::keydown, move |event| {
        let is_own = |controls| browser::closest(&event, controls).is_none();
        match event.key().as_str() {
            _ if browser::keys::is_chord(&event) || state.dialog.get_untracked().is_some() => return,
            "ArrowLeft" if is_own("[type=range]") => player.step(-1),
            "ArrowRight" if is_own("[type=range]") => player.step(1),
            "Home" => player.seek(0),
            "End" => player.seek(usize::MAX),
            " " if is_own("button, [type=checkbox]") => player.play_or_pause(),
            "Escape" => state.send(Command::Show(None)),
            _ => return,
        }
        event.prevent_default();
    });
    let speed_name = move || match SPEEDS[speed.get()] {
        1 => "½×".to_owned(),
        halves => format!("{}×", halves / 2),
    };
    let moves = move || Word::MoveCount.with(&[&figures().0]);
    // Neither an invitation's run, which is a friend's, nor a game whose picture is gone and has a stand-in.
    let can_share =
        state.peek(|flow| flow.setup.invitation().is_none() && flow.picture.id() == Some(session.picture));
    let share = move || {
        player.is_playing.set(false);
        state.send(Dialog::Share);
    };
    let solution = scramble::solution(&session.game);
    view! {
        <div class="panel watch">
            <div class="scrubber" dir="ltr">
                <Text class="name" role="timer" text=move || words::hundredths(figures().1) />
                <Text class="detail" text=moves />
                <input
                    type="range"
                    aria-label=Word::Position.text()
                    aria-valuetext=moves
                    min="0"
                    max=player.length().to_string()
                    prop:value=move || player.at.get().to_string()
                    on:input=move |event| player.seek(event_target_value(&event).parse().unwrap_or(0))
                />
            </div>
            <div class="tools" dir="ltr">
                <Button
                    label=Word::StepBack
                    icon=Icon::STEP_BACK
                    look=Look::Tool
                    on_press=move || player.step(-1)
                />
                <PlayOrPause is_playing=player.is_playing on_press=move || player.play_or_pause() />
                <Button label=Word::Step icon=Icon::STEP look=Look::Tool on_press=move || player.step(1) />
                <Button
                    label=move || Word::SpeedOf.with(&[&speed_name()])
                    icon=Icon::SPEED
                    look=Look::Tool
                    on_press=move || speed.set((speed.get() + 1) % SPEEDS.len())
                />
            </div>
            <div class="review">
                <ReviewPanel session player review />
                <div class="options">
                    <Show when=move || can_share>
                        <Button label=Word::Share icon=Icon::SHARE look=Look::Quiet on_press=share />
                    </Show>
                    {(!is_lapse)
                        .then(|| {
                            view! {
                                <Choice
                                    checked=skips_waits
                                    on_change=move || skips_waits.set(!skips_waits.get())
                                >
                                    <Text text=Word::SkipWaits />
                                </Choice>
                            }
                        })}
                    {solution
                        .map(|address| {
                            view! {
                                <CopyButton
                                    label=Word::CopySolution
                                    done=Note::Copied
                                    look=Look::Quiet
                                    address
                                />
                            }
                        })}
                </div>
            </div>
        </div>
    }
}
