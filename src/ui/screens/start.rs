//! The start screen.

use leptos::prelude::*;

use super::difficulty::DifficultySelector;
use super::invitation::Invitation;
use super::offers::Offers;
use super::options::{Framing, Options};
use super::picture_strip::PictureStrip;
use super::reminder::Reminder;
use crate::flow::{Command, Pick};
use crate::picture::PictureId;
use crate::ui::controls::{Button, Choice, Look, RadioGroup, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::use_state;
use crate::words::Word;
use tessera_game::Mode;

#[component]
pub fn StartScreen() -> impl IntoView {
    let state = use_state();
    let is_invited = state.select(|flow| flow.setup.invitation().is_some());
    let is_own = state.select(|flow| matches!(flow.picture.id(), Some(PictureId::Own(_))));
    let has_played = state.select(|flow| {
        // A first game sets its tip as seen while this screen is still there.
        (!flow.settings().tips_seen.is_empty() && flow.play.is_none())
            || flow.unfinished_games().next().is_some()
            || flow.setup.link.as_ref().is_some_and(|link| link.day().is_some())
    });
    view! {
        <Show when=move || !is_invited.get() fallback=Invitation>
            <div class="panel start">
                <div class="choices">
                    <Show when=move || is_own.get()>
                        <Framing />
                    </Show>
                    <Show when=move || has_played.get()>
                        <Offers />
                    </Show>
                    <PictureStrip />
                    <ModeSelector />
                    <DifficultySelector />
                    // In one row of the grid, so that the reminder adds no gap.
                    <div>
                        <Options />
                        <Reminder />
                    </div>
                </div>
                <Button label=Word::Start look=Look::Start on_press=state.sends(Command::Start) />
            </div>
        </Show>
    }
}

#[component]
fn ModeSelector() -> impl IntoView {
    let state = use_state();
    let option = move |mode: Mode| {
        view! {
            <Choice
                group=Word::Mode
                checked=move || state.mode.get() == mode
                on_change=state.sends(Pick::Mode(mode))
            >
                <Glyph icon=Icon(mode.info().icon) />
                <Text text=Word::for_mode(mode) />
            </Choice>
        }
    };
    view! {
        <RadioGroup name=Word::Mode class="segments stacked">
            {Mode::ALL.map(option)}
        </RadioGroup>
    }
}
