//! Choosing a countdown.

use leptos::prelude::*;

use crate::flow::{Command, Pick};
use crate::ui::controls::{Button, Choice, Look, RadioGroup, Text};
use crate::ui::use_flow;
use crate::words::{self, Word};
use tessera_game::Countdown;

#[component]
pub fn CountdownSelector() -> impl IntoView {
    let flow = use_flow();
    let (mode, grid) = flow.read().shape();
    let option = move |(countdown, name): (Countdown, Word)| {
        let seconds = countdown.seconds(mode, grid);
        view! {
            <Choice group=Word::Countdown checked=move || flow.read().chosen_limit() == seconds on_change=flow.sends(Pick::Countdown(countdown))>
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
        <Button label=Word::Done look=Look::Primary on_press=flow.sends(Command::Show(None)) />
    }
}
