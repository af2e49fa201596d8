//! The start screen.

use leptos::prelude::*;

use super::difficulty::DifficultySelector;
use super::occasional::{Occasional, Part};
use super::options::Options;
use super::picture_strip::PictureStrip;
use crate::flow::{Command, Pick};
use crate::picture::PictureId;
use crate::ui::controls::{Button, Choice, Look, RadioGroup, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::structure::Show;
use crate::ui::use_flow;
use crate::words::Word;
use tessera_game::Mode;

#[component]
pub fn StartScreen() -> impl IntoView {
    let flow = use_flow();
    let is_invited = move || flow.read().setup.invitation().is_some();
    let has_played = move || {
        let flow = flow.page();
        // A first game sets its tip as seen while this screen is still there.
        (!flow.settings().tips_seen.is_empty() && flow.table.is_none())
            || flow.unfinished_games().next().is_some()
            || flow.shown_day().is_some()
    };
    view! {
        <Show when=is_invited><Occasional part=Part::Invitation /></Show>
        <Show when=move || !is_invited()>
            <div class="panel start">
                <div class="choices">
                    <Show when=move || matches!(flow.page().picture_id(), Some(PictureId::Own(_)))>
                        <Occasional part=Part::Framing />
                    </Show>
                    <Show when=has_played><div class="offers"><Occasional part=Part::Offers /></div></Show>
                    <PictureStrip />
                    <ModeSelector />
                    <DifficultySelector />
                    <Options />
                </div>
                <Button label=Word::Start look=Look::Start on_press=flow.sends(Command::Start) />
            </div>
        </Show>
    }
}

#[component]
fn ModeSelector() -> impl IntoView {
    let flow = use_flow();
    let option = move |mode: Mode| {
        view! {
            <Choice group=Word::Mode checked=move || flow.read().setup.choice.mode == mode on_change=flow.sends(Pick::Mode(mode))>
                <Glyph icon=Icon(mode.info().icon) />
                <Text text=Word::for_mode(mode) />
            </Choice>
        }
    };
    view! { <RadioGroup name=Word::Mode class="segments stacked">{Mode::ALL.into_iter().map(option).collect_view()}</RadioGroup> }
}
