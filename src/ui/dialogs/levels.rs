//! The levels: a ladder for each mode.

use leptos::prelude::*;

use crate::flow::Command;
use crate::picture::{BuiltIn, PictureId};
use crate::runtime::Archive;
use crate::ui::controls::{CardButton, Stars, Text};
use crate::ui::icons::{Glyph, Icon};
use crate::ui::miniature::Miniature;
use crate::ui::use_state;
use crate::words::{self, Word};
use tessera_game::{Level, Mode};

#[component]
pub fn Levels() -> impl IntoView {
    let records = expect_context::<Archive>().records();
    let card =
        |level| view! { <LevelCard level stars=records.is_unlocked(level).then(|| records.stars(level)) /> };
    let ladder = |mode: Mode| {
        view! {
            <h3 class="ladder">
                <Glyph icon=Icon(mode.info().icon) />
                {Word::for_mode(mode).text()}
            </h3>
            <div class="cards levels">{Level::ladder(mode).map(card).collect_view()}</div>
        }
    };
    Mode::ALL.into_iter().map(ladder).collect_view()
}

/// Without `stars`, it is locked.
#[component]
fn LevelCard(level: Level, stars: Option<u8>) -> AnyView {
    let puzzle = level.puzzle();
    let face = view! {
        <Miniature picture=PictureId::BuiltIn(BuiltIn::of_level(level)) />
        <Text class="name" text=Word::Level.with(&[&level.number()]) />
        <Text class="detail" text=words::puzzle_name(puzzle.mode(), puzzle.grid()) />
    };
    let Some(won) = stars else {
        let lock = view! {
            <div class="locked">
                <Glyph icon=Icon::LOCK />
                <Text class="unseen" text=Word::Locked />
            </div>
        };
        return view! { <div class="level">{face}{lock}</div> }.into_any();
    };
    view! {
        <CardButton class="level" on_press=use_state().sends(Command::PlayLevel(level))>
            {face}
            <Stars won />
        </CardButton>
    }
    .into_any()
}
