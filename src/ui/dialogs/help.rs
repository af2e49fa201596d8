//! How to play, and the keys.

use leptos::prelude::*;

use crate::ui::controls::{Demo, Text};
use crate::words::{self, Word};
use tessera_game::Mode;

#[component]
pub fn Help() -> impl IntoView {
    let mode = |mode: Mode| {
        let words = words::of_mode(mode);
        view! {
            <div class="daily">
                <div class="facts">
                    <Text class="name" text=words.name />
                    <Text text=words::how_to_play(mode) />
                </div>
                <Demo mode />
            </div>
        }
    };
    let keys = [
        ("← ↑ → ↓, WASD", Word::KeyArrows),
        ("Shift + ← ↑ → ↓", Word::KeyExplore),
        (Word::KeyNameSpace.text(), Word::KeyPick),
        ("R", Word::KeyTurn),
        ("1 2 3 4", Word::KeyTrays),
        ("+ − 0", Word::KeyFit),
        ("Esc", Word::KeyLetGo),
        ("Ctrl / ⌘ + Z", Word::Undo),
        ("Ctrl / ⌘ + Y", Word::Redo),
        ("H", Word::Hint),
        ("V", Word::Peek),
        ("P", Word::Pause),
        ("N", Word::KeyAgain),
        ("?", Word::Help),
    ];
    let key = |(keys, action): (&'static str, Word)| {
        view! {
            <dt>
                <kbd>{keys}</kbd>
            </dt>
            <dd>{action.text()}</dd>
        }
    };
    view! {
        <div class="prose">
            {Mode::ALL.map(mode)} <div class="facts">
                <Text class="name" text=Word::Picture />
                <Text text=Word::HelpPictures />
            </div> <dl class="keys">{keys.map(key)}</dl>
        </div>
    }
}
