//! The start screen: which picture, which game, how hard, and Start.

use leptos::prelude::*;
use tessera_game::{Difficulty, Mode};

use crate::flow::{Command, Dialog, Flow, Pick};
use crate::runtime::Archive;
use crate::store;
use crate::ui::controls::{Button, Choice, Demo, Look, RadioGroup, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::lazy::Lazy;
use crate::ui::parts::ScreensView;
use crate::ui::photo_chooser::PhotoChooser;
use crate::ui::use_state;
use crate::words::{self, Word};

/// So many tiles in a row are large enough for a finger on any screen.
const SURELY_PLAYABLE_SIDE: u16 = 5;

#[component]
pub fn StartScreen() -> impl IntoView {
    let state = use_state();
    let has_played = state.select(|flow| {
        // A first game sets its tip as seen while this screen is still there.
        (!flow.settings().tips_seen.is_empty() && flow.play.is_none())
            || flow.unfinished_games().next().is_some()
            || flow.setup.link.as_ref().is_some_and(|link| link.day().is_some())
    });
    let wins = expect_context::<Archive>().records().wins();
    let may_remind = state.peek(|flow| flow.is_time_to_remind(wins));
    view! {
        <div class="panel start">
            <div class="choices">
                <div class=move || if has_played.get() { "offers" } else { "offers none" }>
                    <Lazy view=ScreensView::Offers when=has_played />
                </div>
                <div class="actions">
                    <PhotoChooser label=Word::UseMyPhoto icon=Icon::PHOTO look=Look::Chooser multiple=true />
                    <Button
                        label=Word::Pictures
                        icon=Icon::PICTURES
                        look=Look::Chooser
                        on_press=state.sends(Dialog::Pictures)
                    />
                </div>
                <ModeSelector />
                // In one row of the grid, so that what is absent adds no gap.
                <div>
                    <DifficultySelector />
                    <Lazy view=ScreensView::SetupDetails when=state.select(has_details) />
                    {may_remind.then(|| view! { <Lazy view=ScreensView::Reminder is_optional=true /> })}
                </div>
            </div>
            <Button label=Word::Start look=Look::Start on_press=state.sends(Command::Start) />
        </div>
    }
}

/// Whether there may be more to the puzzle than the three questions show.
fn has_details(flow: &Flow) -> bool {
    let (choice, grid) = (flow.setup.choice, flow.setup.grid(&flow.picture));
    let is_unusual = match choice.mode {
        Mode::Jigsaw => choice.turned || !choice.cut.is_usual(),
        Mode::Tiles(_) => grid.cols().max(grid.rows()) > SURELY_PLAYABLE_SIDE,
    };
    is_unusual
        || choice.difficulty == Difficulty::Custom
        || flow.settings().relaxed
        || flow.setup.limit(&flow.picture).is_some()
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
        <div>
            <RadioGroup name=Word::Mode class="segments stacked">
                {Mode::ALL.into_iter().map(option).collect_view()}
            </RadioGroup>
            <div class="about-mode">
                {move || view! { <Demo mode=state.mode.get() /> }}
                <Text text=move || words::of_mode(state.mode.get()).tip.text().to_owned() />
            </div>
        </div>
    }
}

#[component]
fn DifficultySelector() -> impl IntoView {
    let state = use_state();
    let option = move |difficulty: Difficulty| {
        let is_chosen = state.select(move |flow| flow.setup.choice.difficulty == difficulty);
        let size = state.select(move |flow| {
            let choice = flow.setup.choice;
            let grid = if choice.difficulty == difficulty {
                flow.setup.grid(&flow.picture)
            } else {
                store::Choice { difficulty, ..choice }.grid_for(flow.picture.aspect())
            };
            words::size(choice.mode, grid)
        });
        view! {
            <Choice
                group=Word::Difficulty
                checked=is_chosen
                on_change=state.sends(Pick::Difficulty(difficulty))
            >
                <Text text=Word::for_difficulty(difficulty) />
                <Text class="detail" text=size />
            </Choice>
        }
    };
    view! {
        <RadioGroup name=Word::Difficulty class="segments stacked">
            {Difficulty::ALL.into_iter().map(option).collect_view()}
        </RadioGroup>
    }
}
