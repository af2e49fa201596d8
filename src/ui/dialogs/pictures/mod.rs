//! Pictures: every source to choose from.

mod memory;
mod overview;
mod results;
mod shelf_tiles;
mod site_shelf;
mod tile;

use leptos::prelude::*;
use web_sys::SubmitEvent;

use crate::browser;
use crate::flow::{Command, RemoteRequest};
use crate::picture::Remote;
use crate::ui::icons::{Glyph, Icon};
use crate::ui::use_state;
use crate::words::Word;
use memory::{Memory, Search};
use overview::Overview;
use results::Results;

#[component]
pub fn Pictures() -> impl IntoView {
    let state = use_state();
    let memory = Memory::of_this_visit();
    let typed = RwSignal::new(
        memory
            .search
            .get_untracked()
            .filter(|search| search.shelf.is_none())
            .map(|search| search.words)
            .unwrap_or_default(),
    );
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let text = typed.get_untracked();
        match (Remote::in_text(&text), text.trim()) {
            (Some(remote), _) => state.send(Command::Fetch(RemoteRequest::chosen(remote, String::new()))),
            (None, "") => memory.open(None),
            (None, words) => memory.open(Some(Search { words: words.into(), shelf: None })),
        }
    };
    let leave_results = move || {
        typed.set(String::new());
        memory.open(None);
        browser::focus_soon("dialog h2");
    };
    let place = move || match memory.search.get() {
        Some(search) => view! { <Results search memory on_leave=leave_results /> }.into_any(),
        None => view! { <Overview memory /> }.into_any(),
    };
    view! {
        <form class="search" role="search" on:submit=submit>
            <Glyph icon=Icon::SEARCH />
            <input
                type="search"
                dir="auto"
                enterkeyhint="search"
                aria-label=Word::SearchPictures.text()
                placeholder=Word::SearchPictures.text()
                prop:value=typed
                on:input=move |event| typed.set(event_target_value(&event))
            />
        </form>
        <For each=move || [memory.search.get()] key=Clone::clone children=move |_| untrack(place) />
    }
}
