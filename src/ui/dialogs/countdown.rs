//! Choosing a countdown.

use leptos::prelude::*;

use crate::flow::{Command, Flow, Pick};
use crate::ui::controls::{Button, Choice, Look, RadioGroup, Text};
use crate::ui::use_state;
use crate::words::{self, Word};
use tessera_game::Countdown;

#[component]
pub fn CountdownSelector() -> impl IntoView {
    let state = use_state();
    let (mode, grid) = state.peek(Flow::shape);
    let chosen = state.select(|flow| flow.setup.limit(&flow.picture));
    let option = move |(countdown, name): (Countdown, Word)| {
        let seconds = countdown.seconds(mode, grid);
        view! {
            <Choice
                group=Word::Countdown
                checked=move || chosen.get() == seconds
                on_change=state.sends(Pick::Countdown(countdown))
            >
                <Text text=name />
                <Text class="detail" text=seconds.map_or("∞".into(), words::limit) />
            </Choice>
        }
    };
    let names = [Word::Off, Word::Relaxed, Word::Standard, Word::Tight];
    view! {
        <Text class="detail" text=Word::CountdownAbout />
        <RadioGroup name=Word::Countdown class="segments stacked">
            {Countdown::ALL.into_iter().zip(names).map(option).collect_view()}
        </RadioGroup>
        <Button label=Word::Done look=Look::Primary on_press=state.sends(Command::Show(None)) />
    }
}
