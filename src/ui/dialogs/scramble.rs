//! Sliding boards on their way to and from other programs.

use leptos::prelude::*;

use crate::flow::{Command, Report};
use crate::picture::{BuiltIn, PictureId};
use crate::runtime::FlowHandle;
use crate::runtime::parts::on_demand;
use crate::share::{Link, Source};
use crate::ui::controls::{Button, Look};
use crate::ui::copy::CopyButton;
use crate::ui::use_flow;
use crate::words::{self, Word};
use tessera_game::{Challenge, Phase, scramble};

on_demand!(
    extras,
    pub fn paste(flow: FlowHandle, text: String) -> () {
        open(flow, &text)
    }
);

/// As a link to it would, on the numbers.
fn open(flow: FlowHandle, text: &str) {
    let picture = match flow.read().picture_id() {
        Some(id @ PictureId::BuiltIn(picture)) if id.is_numbers() => picture,
        _ => BuiltIn::numbers()[0],
    };
    match scramble::read(text) {
        Ok(puzzle) => {
            let link =
                Link::to(&puzzle, Source::BuiltIn(picture.for_grid(puzzle.grid())), Challenge::default());
            flow.send(Command::OpenAddress(link.fragment()));
        }
        Err(error) => flow.send(Report::Fail(words::scramble_error(&error))),
    }
}

#[component]
pub fn Scramble() -> impl IntoView {
    let (flow, text) = (use_flow(), RwSignal::new(String::new()));
    let game = flow.table(|table| Some(table.game().clone()));
    let copy =
        |label, text| view! { <CopyButton label done=Word::Copied address=Signal::stored(Some(text)) /> };
    view! {
        <div class="field">
            <label for="scramble" class="detail">{Word::ScrambleAbout.text()}</label>
            <textarea id="scramble" rows="4" dir="ltr" placeholder="1 2 3/4 5 6/7 0 8" on:input=move |event| text.set(event_target_value(&event))></textarea>
        </div>
        <Button label=Word::Play look=Look::Primary on_press=move || open(flow, &text.read()) />
        <div class="actions">
            {game.as_ref().map(|game| copy(Word::CopyScramble, scramble::write(game.puzzle().board().unwrap())))}
            {game.filter(|game| game.phase() == Phase::Won).map(|game| copy(Word::CopySolution, scramble::solution(&game).unwrap_or_default()))}
        </div>
    }
}
