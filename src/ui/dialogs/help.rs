//! How to play, and the keys.

use leptos::prelude::*;

use crate::ui::controls::{group, label};
use crate::ui::state::App;
use crate::words::Word;

pub fn content(_: App) -> Vec<AnyView> {
    let section = |(title, text): (Word, Word)| {
        group("facts", vec![label("name", title.text()), label("", text.text())])
    };
    let sections =
        [(Word::Swap, Word::HelpSwap), (Word::Slide, Word::HelpSlide), (Word::Picture, Word::HelpPictures)];
    let keys = [
        ("← ↑ → ↓, WASD", Word::KeyArrows),
        ("Shift + ← ↑ → ↓", Word::KeyExplore),
        (Word::KeyNameSpace.text(), Word::KeyPick),
        ("Esc", Word::KeyLetGo),
        ("Ctrl / ⌘ + Z", Word::Undo),
        ("Ctrl / ⌘ + Y", Word::Redo),
        ("H", Word::Hint),
        ("V", Word::Peek),
        ("P", Word::Pause),
        ("?", Word::Help),
    ];
    let key =
        |(keys, action): (&'static str, Word)| view! { <dt><kbd>{keys}</kbd></dt><dd>{action.text()}</dd> };
    vec![view! { <div class="prose">{Vec::from(sections.map(section))}<dl class="keys">{Vec::from(keys.map(key))}</dl></div> }.into_any()]
}
