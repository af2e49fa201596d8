//! A month of daily puzzles, with the pictures of those won.

use leptos::prelude::*;

use crate::picture::{BuiltIn, PictureId};
use crate::runtime::Archive;
use crate::store::Days;
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::miniature::Miniature;
use crate::ui::{names, use_state};
use crate::words::Word;
use tessera_art::Drawn;
use tessera_game::Day;

/// 5 January 1970.
const A_MONDAY: u16 = 4;

/// A date that was won with the first release had a picture of the gallery.
pub fn picture_of(day: Day, won: &Days) -> PictureId {
    if won.was_won_in_first_release(day) {
        PictureId::BuiltIn(BuiltIn::nth(day.picture_index()))
    } else {
        Drawn::of_day(day).into()
    }
}

#[component]
pub fn Calendar(today: Day, chosen: RwSignal<Day>) -> impl IntoView {
    let language = use_state().language.get_untracked();
    let shown = RwSignal::new(today);
    let first = move || *shown.get().month().start();
    let last = move || *shown.get().month().end();
    let weekday = |day| view! { <Text class="detail" text=names::part_of_date(Day(day), language, r#""weekday":"narrow""#) /> };
    view! {
        <div class="calendar">
            <div class="month">
                <Button
                    label=Word::EarlierMonth
                    icon=Icon::BACK
                    look=Look::Icon
                    disabled=move || first() == 0
                    on_press=move || shown.set(Day(first() - 1))
                />
                <Text
                    class="name"
                    text=move || names::part_of_date(
                        shown.get(),
                        language,
                        r#""month":"long","year":"numeric""#,
                    )
                />
                <Button
                    label=Word::LaterMonth
                    icon=Icon::ONWARD
                    look=Look::Icon
                    disabled=move || today.0 <= last()
                    on_press=move || shown.set(Day(last() + 1))
                />
            </div>
            <div class="dates" aria-hidden="true">
                {(A_MONDAY..A_MONDAY + 7).map(weekday).collect_view()}
            </div>
            <For each=move || [first()] key=|&first| first let(first)>
                <Month shown=Day(first) today chosen />
            </For>
        </div>
    }
}

#[component]
fn Month(shown: Day, today: Day, chosen: RwSignal<Day>) -> impl IntoView {
    let language = use_state().language.get_untracked();
    let won = expect_context::<Archive>().records().daily;
    let date = |day: Day| {
        let is_won = won.contains(day) || won.result(day).is_some();
        let name =
            format!("{} {}", names::date(day, language), if is_won { Word::Solved.text() } else { "" });
        view! {
            <button
                type="button"
                style=format!("grid-column:{}", day.of_week() + 1)
                aria-label=name
                aria-pressed=move || (chosen.get() == day).to_string()
                disabled=today < day
                on:click=move |_| chosen.set(day)
            >
                {is_won.then(|| view! { <Miniature picture=picture_of(day, &won) /> })}
                <Text text=day.of_month().to_string() />
            </button>
        }
    };
    view! { <div class="dates">{shown.month().map(Day).map(date).collect_view()}</div> }
}
