//! A shelf or a search of Commons. It goes on as the player scrolls, and only the rows near the view exist.

use std::ops::Range;

use leptos::html::Div;
use leptos::prelude::*;
use leptos_use::{use_element_size, use_window_size};

use super::memory::{Memory, Scroller, Search};
use super::tile::PictureTile;
use crate::browser::{self, time};
use crate::flow::{Command, PATIENCE_MILLIS, Problem, RemoteRequest};
use crate::picture::commons::{File, Page};
use crate::runtime::remote;
use crate::ui::controls::{Button, Look, Text};
use crate::ui::icons::Icon;
use crate::ui::notices::Waiting;
use crate::ui::{spawn_scoped, use_state};
use crate::words::{self, Word};

/// In CSS pixels.
const TILE_SIDE: f64 = 230.0;
/// Beyond each edge of the view, so that Tab and the arrows always have a tile to go to.
const SPARE_ROWS: usize = 2;

#[component]
pub fn Results(search: Search, memory: Memory, #[prop(into)] on_leave: Callback<()>) -> impl IntoView {
    let name = search.shelf.map_or(search.words.clone(), |shelf| words::shelf(shelf).into());
    let nothing = Word::NoMatches.with(&[&name]);
    let grid = NodeRef::<Div>::new();
    let (columns, near) = use_tiles_near_the_view(grid, memory.results_top);
    let count = Memo::new(move |_| memory.files.read().len());
    let needs_more = Memo::new(move |_| memory.next.read().is_some() && near.get().end > count.get());
    let is_empty = move || count.get() == 0 && memory.next.read().is_none();
    let layout =
        move || format!("--columns:{};--rows:{}", columns.get(), count.get().div_ceil(columns.get()));
    let tile = move |place: usize| {
        let file = memory.files.read_untracked().get(place).cloned()?;
        let area = move || format!("{} / {}", place / columns.get() + 1, place % columns.get() + 1);
        Some(view! { <Found file style:grid-area=area /> })
    };
    if search.shelf.is_some() {
        browser::focus_soon("dialog h3");
    }
    view! {
        <div class="results-head">
            <Button label=Word::AllPictures icon=Icon::BACK look=Look::Icon on_press=on_leave />
            <h3 tabindex="-1" dir="auto">
                {name}
            </h3>
        </div>
        <Scroller top=memory.results_top>
            <div class="picture-grid found" style=layout node_ref=grid>
                <For
                    each=move || near.get().start..near.get().end.min(count.get())
                    key=|&place| place
                    children=tile
                />
            </div>
            <div role="status">
                <Text class="empty" text=move || if is_empty() { nothing.clone() } else { String::new() } />
            </div>
            <Show when=move || needs_more.get()>
                <NextPage words=search.words.clone() memory on_leave />
            </Show>
        </Scroller>
    }
}

/// With the count of columns.
fn use_tiles_near_the_view(grid: NodeRef<Div>, top: RwSignal<i32>) -> (Memo<usize>, Memo<Range<usize>>) {
    let (observed, window) = (use_element_size(grid), use_window_size());
    // The observer's first report comes only with the next frame.
    let width = move || Some(observed.width.get()).filter(|&width| width > 0.0).unwrap_or(window.width.get());
    let columns = Memo::new(move |_| ((width() / TILE_SIDE).round() as usize).max(2));
    let near = Memo::new(move |_| {
        let row_at = |y: f64| (y / (width() / columns.get() as f64)) as usize;
        let top = f64::from(top.get());
        let rows = row_at(top).saturating_sub(SPARE_ROWS)..row_at(top + window.height.get()) + 1 + SPARE_ROWS;
        rows.start * columns.get()..rows.end * columns.get()
    });
    (columns, near)
}

#[component]
fn Found(file: File) -> impl IntoView {
    let state = use_state();
    let File { credit, url, .. } = file;
    let choose = move || {
        if let Some(remote) = credit.remote.clone() {
            state.send(Command::Fetch(RemoteRequest::chosen(remote, String::new())));
        }
    };
    view! { <PictureTile url name=credit.title on_press=choose /> }
}

/// It fetches one page after another for as long as it is shown.
#[component]
fn NextPage(words: String, memory: Memory, on_leave: Callback<()>) -> impl IntoView {
    let problem = RwSignal::new(None::<Problem>);
    let is_slow = RwSignal::new(false);
    Effect::new(move || {
        let (Some(from), None) = (memory.next.get(), problem.get()) else { return };
        let words = words.clone();
        spawn_scoped(async move {
            match remote::search(&words, &from).await {
                Ok(page) => add(page, memory),
                Err(failure) => problem.set(Some(failure)),
            }
        });
        spawn_scoped(async move {
            time::sleep(PATIENCE_MILLIS as u32).await;
            is_slow.set(true);
        });
    });
    move || match problem.get() {
        Some(failure) => view! {
            <div class="notice error">
                <p role="alert">{words::problem(&failure)}</p>
                <Button label=Word::TryAgain look=Look::InNotice on_press=move || problem.set(None) />
            </div>
        }
        .into_any(),
        None => view! {
            <div role="status">
                <Show when=move || is_slow.get()>
                    <Waiting label=Word::Loading on_cancel=on_leave />
                </Show>
            </div>
        }
        .into_any(),
    }
}

/// The index may have changed between two pages, so a file can come twice.
fn add(Page { files, next }: Page, memory: Memory) {
    let is_stuck = next == memory.next.get_untracked();
    memory.files.update(|known| {
        for file in files {
            if known.iter().all(|other| other.credit.remote != file.credit.remote) {
                known.push(file);
            }
        }
    });
    memory.next.set(next.filter(|_| !is_stuck));
}
