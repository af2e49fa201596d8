//! How to play, and the keys.

use leptos::prelude::*;

use crate::game::Mode;
use crate::ui::controls::Text;
use crate::words::{self, Word};

#[component]
pub fn Help() -> impl IntoView {
    let modes = Mode::ALL.map(words::of_mode).map(|words| (words.name, words.help));
    let section = |(title, text): (Word, Word)| view! { <div class="facts"><Text class="name" text=title /><Text text /></div> };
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
    view! {
        <div class="prose">
            {modes.into_iter().chain([(Word::Picture, Word::HelpPictures)]).map(section).collect_view()}
            <dl class="keys">{keys.into_iter().map(key).collect_view()}</dl>
        </div>
    }
}
