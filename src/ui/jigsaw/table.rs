//! The table that a jigsaw is played on.

use std::time::Duration;

use leptos::html::Div;
use leptos::{ev, prelude::*};
use leptos_use::{use_element_size, use_window_size};
use tessera_game::Phase;

use super::boxes::Frame;
use super::canvas::area_style;
use super::held::{CopyAboveFinger, HeldPieces};
use super::input::{self, PointerInput};
use super::lid::BoxLid;
use super::note::TableNote;
use super::others::Others;
use super::picture::mean_colours;
use super::resting::RestingPieces;
use super::state::{TableState, each_frame_while};
use super::toolbar::Toolbar;
use super::tray::TrayPieces;
use super::tray_tabs::TrayTabs;
use crate::browser::events::on_window;
use crate::browser::persistence;
use crate::flow::{Event, Play, Stage};
use crate::input::jigsaw::{Jigsaw, PlayerView, Screen, surface_for};
use crate::runtime::together::JoinedTable;
use crate::store::GameId;
use crate::ui::controls::Text;
use crate::ui::lazy::Lazy;
use crate::ui::parts::TogetherView;
use crate::ui::use_state;
use crate::words;

/// A screen with a side shorter than this always has a tray. `style/jigsaw.css` has it too.
const PHONE_PIXELS: f64 = 600.0;
const MOVES_WORTH_KEEPING: usize = 100;
/// A view that has stood still for this long is saved.
const SAVED_AFTER: Duration = Duration::from_millis(250);
/// A frame that was longer in coming moves things no further.
const LONGEST_FRAME_MILLIS: u64 = 50;

/// Each game has a table of its own.
#[component]
pub fn JigsawTable() -> impl IntoView {
    let state = use_state();
    let table = move |game| {
        let first = state.peek(|flow| Jigsaw::of(flow.shown_play()?.game()))?;
        Some(view! { <Table game jigsaw=use_jigsaw(game, first) /> })
    };
    view! { <For each=move || state.game_id.get() key=|game| *game children=table /> }
}

/// The jigsaw of this game and no other. Once the game has left, it stays as it was last seen.
fn use_jigsaw(game: GameId, first: Jigsaw) -> Memo<Jigsaw> {
    let last = StoredValue::new(first);
    use_state().select(move |flow| {
        let play = flow.shown_play().filter(|play| play.session.attempt == game);
        let requests = |play: &Play| play.marks.hint.map_or(0, |_| play.marks.hint_requests);
        if let Some(now) = play.and_then(|play| last.read_value().as_in(play.game(), requests(play))) {
            last.set_value(now);
        }
        last.get_value()
    })
}

#[component]
fn Table(game: GameId, jigsaw: Memo<Jigsaw>) -> impl IntoView {
    let state = use_state();
    let window = use_window_size();
    let is_small = Memo::new(move |_| window.width.get().min(window.height.get()) < PHONE_PIXELS);
    let has_tools = state.select(|flow| {
        !flow.settings().child
            && flow.watching.is_none()
            && !flow.play.as_ref().is_some_and(Play::is_small_gift)
    });
    let mut view =
        PlayerView::new(&jigsaw.read_untracked(), is_small.get_untracked(), has_tools.get_untracked());
    // A child would not find the way back.
    view.camera.is_fixed = state.settings.read_untracked().child;
    let is_shared = state.peek_play(|play| play.session.is_shared());
    view.is_shared = is_shared;
    if has_tools.get_untracked() {
        view.restore(&state.peek_play(|play| play.session.table.clone()));
    }
    let table = TableState::new(jigsaw, view);
    follow_game(table);
    if has_tools.get_untracked() {
        save_view(table, game);
    }

    // The screen changes first and the pieces come a moment later, so that neither is a long task.
    let is_dealing = state.select_play(|play| play.stage == Stage::Dealing);
    let is_laid = Memo::new(move |was_laid| {
        was_laid == Some(&true) || (!is_dealing.get() && (!is_shared || JoinedTable::current().is_some()))
    });
    let is_in_use =
        state.select_play(|play| play.stage != Stage::Revealed && play.game().phase() != Phase::Paused);
    let is_peeking = state.select_play(|play| play.marks.peeking || play.stage == Stage::Holding);
    // Chosen once: the picture comes again, larger.
    let suited = Memo::new(move |chosen: Option<&Option<u8>>| {
        chosen.copied().flatten().or_else(|| {
            let grid = jigsaw.read_untracked().pieces().grid;
            Some(surface_for(&mean_colours(&table.picture.get()?, grid)?))
        })
    });
    let colour = move || match state.settings.read().table_colour {
        0 => suited.get().unwrap_or(0),
        chosen => chosen,
    };
    let lid = Memo::new(move |_| {
        let is_wanted = state.settings.read().box_lid && !state.is_secret.get();
        state.picture.get().filter(|_| is_wanted).map(|picture| picture.url().to_owned())
    });
    view! {
        <div class="jigsaw" class:away=move || !is_in_use.get() class:peeking=is_peeking data-colour=colour>
            <div class="felt"></div>
            <Show when=move || is_laid.get()>
                <Surface table is_small />
                <TrayTabs table />
                {move || lid.get().map(|url| view! { <BoxLid table url /> })}
                <Frame table is_on_table=is_in_use />
            </Show>
            <TableNote table />
            {is_shared.then(|| view! { <Lazy view=TogetherView::Seat /> })}
            <Show when=move || has_tools.get()>
                <Toolbar table />
            </Show>
            <Text class="unseen" role="status" text=table.spoken />
        </div>
    }
}

fn save_view(table: TableState, game: GameId) {
    let state = use_state();
    let text = Memo::new(move |last: Option<&String>| match last {
        Some(last) if table.view.read().is_touched() => last.clone(),
        _ => table.view.read().to_text(),
    });
    let save = move || state.send(Event::TableSet(game, text.get_untracked()));
    let timer = StoredValue::new(None::<TimeoutHandle>);
    let stop_waiting = move || timer.try_update_value(Option::take).flatten().map(|timer| timer.clear());
    let save_soon = move |_: &String, _: Option<&String>, _: Option<()>| {
        stop_waiting();
        timer.set_value(set_timeout_with_handle(save, SAVED_AFTER).ok());
    };
    Effect::watch(move || text.get(), save_soon, false);
    on_window(ev::pagehide, move |_| stop_waiting().map_or((), |()| save()));
    on_cleanup(move || stop_waiting().unwrap_or_default());
}

/// What the player's view does when the game moves on.
fn follow_game(table: TableState) {
    let state = use_state();
    let is_watched = state.select_play(|play| play.stage == Stage::Watching);
    let is_solving = state.select_play(|play| play.playback.is_some());
    let follow = move |now: &Jigsaw, before: Option<&Jigsaw>, _: Option<()>| {
        table.view.update(|view| view.follow(now, before));
        let Some(before) = before.filter(|_| !is_watched.get_untracked()) else { return };
        if now.pieces().is_solved() {
            table.view.update(|view| view.move_frame_to_largest_group(before.pieces()));
        }
        if !is_solving.get_untracked() {
            table.spoken.set(words::jigsaw::hint_or_last_move(&table.layout.get_untracked()));
        }
    };
    Effect::watch(move || table.jigsaw.get(), follow, true);

    let accepts_moves = state.select_play(Play::accepts_moves);
    Effect::new(move || {
        if !accepts_moves.get() {
            table.view.update(PlayerView::let_go);
        }
    });
    let is_worth_keeping = state.select_play(|play| play.game().journal().len() >= MOVES_WORTH_KEEPING);
    Effect::new(move || {
        if is_worth_keeping.get() {
            persistence::ask_once();
        }
    });
}

#[component]
fn Surface(table: TableState, is_small: Memo<bool>) -> impl IntoView {
    let surface = NodeRef::<Div>::new();
    let observed = use_element_size(surface);
    // Measured here, because the observer's first report comes only with the next frame.
    let size = Memo::new(move |_| {
        observed.width.track();
        observed.height.track();
        surface.get().map(|surface| (surface.client_width().into(), surface.client_height().into()))
    });
    Effect::new(move || {
        if let Some(size) = size.get() {
            table.view.update(|view| view.resize(Screen { size, is_small: is_small.get() }));
        }
    });
    each_frame_while(
        move || table.layout.with(|layout| table.view.read().moves_by_itself(layout)),
        move |millis| table.update(|view, layout| view.pass_time(layout, millis.min(LONGEST_FRAME_MILLIS))),
    );
    input::use_keys(table);
    let pointers = PointerInput::new(table, surface);
    let is_shared = table.view.read_untracked().is_shared;
    view! {
        <div
            class="surface"
            node_ref=surface
            on:pointerdown=move |event| pointers.press(&event)
            on:pointermove=move |event| pointers.drag(&event)
            on:pointerup=move |event| pointers.release(&event)
            on:pointercancel=move |_| table.view.update(PlayerView::let_go)
            on:wheel=move |event| pointers.wheel(&event)
            on:contextmenu=|event| event.prevent_default()
            on:touchmove=input::keep_from_browser
            on:touchend=input::keep_from_browser
        >
            <RestingPieces table />
            <TrayPieces table />
            {move || {
                JoinedTable::current()
                    .filter(|_| is_shared)
                    .map(|shared| view! { <Others table shared surface /> })
            }}
            <HeldPieces table />
            <CopyAboveFinger table />
            <div class="selection-box" style=move || area_style(table.view.read().selection_box())></div>
        </div>
    }
}
