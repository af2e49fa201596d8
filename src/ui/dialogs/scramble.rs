//! Sliding boards on their way to and from other programs.

use leptos::prelude::*;

use crate::flow::{Command, Note, Problem};
use crate::picture::{BuiltIn, PictureId};
use crate::runtime::State;

use crate::share::{Link, Source};
use crate::ui::controls::{Button, Look};
use crate::ui::copy::CopyButton;
use crate::ui::use_state;
use crate::words::Word;
use tessera_game::{Challenge, Phase, scramble};

/// As a link to it would, on the numbers.
pub fn open(state: State, text: &str) {
    let picture = match state.peek(|flow| flow.picture.id()) {
        Some(id @ PictureId::BuiltIn(picture)) if id.is_numbers() => picture,
        _ => BuiltIn::numbers()[0],
    };
    match scramble::read(text) {
        Ok(puzzle) => {
            let link =
                Link::to(&puzzle, Source::BuiltIn(picture.for_grid(puzzle.grid())), Challenge::default());
            state.send(Command::OpenAddress(link.fragment()));
        }
        Err(error) => state.send(Problem::BadScramble(error)),
    }
}

#[component]
pub fn Scramble() -> impl IntoView {
    let state = use_state();
    let text = RwSignal::new(String::new());
    let game = state.peek_play(|play| Some(play.game().clone()));
    let dealt = game.as_ref().and_then(|game| game.puzzle().board()).map(scramble::write);
    let solution = game.filter(|game| game.phase() == Phase::Won).and_then(|game| scramble::solution(&game));
    let copy = |label, text: String| view! { <CopyButton label done=Note::Copied address=text /> };
    view! {
        <div class="field">
            <label for="scramble" class="detail">
                {Word::ScrambleAbout.text()}
            </label>
            <textarea
                id="scramble"
                rows="4"
                dir="ltr"
                placeholder="1 2 3/4 5 6/7 0 8"
                on:input=move |event| text.set(event_target_value(&event))
            ></textarea>
        </div>
        <Button label=Word::Play look=Look::Primary on_press=move || open(state, &text.read()) />
        <div class="actions">
            {dealt.map(|text| copy(Word::CopyScramble, text))}
            {solution.map(|text| copy(Word::CopySolution, text))}
        </div>
    }
}
