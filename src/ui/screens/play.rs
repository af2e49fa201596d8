//! The play screen: time and moves, the tools, and the cover of a paused game.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::stats;
use crate::browser::time;
use crate::game::{Action, Game, Mode, Phase};
use crate::ui::controls::{button, group, heading, image, label, live, when};
use crate::ui::icons::Icon;
use crate::ui::state::App;
use crate::words::{self, Word};

/// Held for longer than this, Peek ends on release; pressed briefly, it stays.
const HOLD_MILLIS: u64 = 450;

pub fn status(app: App) -> AnyView {
    let reference = move || {
        let url = app.picture.read().as_ref()?.url().into();
        Some(if app.is_secret() {
            group("reference cover", vec![Icon::GIFT.view()])
        } else {
            image("reference", url, Word::Reference.text().into())
        })
    };
    let clock = move |name| {
        let shown = move || {
            app.seconds_left()
                .map_or_else(|| app.game(|game| game.elapsed(app.now.get())), |seconds| seconds * 1000)
        };
        stats::stat(name, stats::timer(Box::new(move || words::minutes(shown()))))
    };
    let counts_down = move || app.seconds_left().is_some();
    let figures = vec![
        when(counts_down, move || clock(Word::TimeLeft)),
        when(move || !counts_down() && !app.settings.read().hide_timer, move || clock(Word::Time)),
        stats::moves(app),
        stats::par(app),
    ];
    group("status", vec![live(reference), group("stats", figures)])
}

fn timeout(app: App) -> AnyView {
    let actions = vec![
        button(Word::TryAgain, move || app.restart()).view(),
        button(Word::GoOnUntimed, move || app.go_on_untimed()).class("button primary").view(),
    ];
    group("timeout", vec![heading("verdict", Word::TimeIsUp.text().into()), group("actions", actions)])
}

pub fn panel(app: App) -> Vec<AnyView> {
    let tip = move || {
        let word = if app.shape.get().0 == Mode::Swap { Word::SwapTip } else { Word::SlideTip };
        view! { <p class="tip" role="status">{word.text()}</p> }.into_any()
    };
    let is_over = move || app.phase.get() == Some(Phase::Timeout);
    let is_solving = move || app.playback.get().is_some();
    vec![
        when(move || app.tip.get() && app.phase.get() == Some(Phase::Playing), tip),
        when(is_over, move || timeout(app)),
        when(is_solving, move || live(move || Some((app.extras.get()?.playback_controls)(app)))),
        when(move || !is_solving() && !is_over(), move || tools(app)),
    ]
}

fn tools(app: App) -> AnyView {
    let step = |word, icon, action, possible: fn(&Game) -> bool| {
        button(word, move || _ = app.perform(action))
            .icon(icon)
            .class("tool")
            .enabled(move || app.game(possible))
            .view()
    };
    let pause = button(Word::Pause, move || app.pause()).icon(Icon::PAUSE).class("tool");
    let tools = vec![
        step(Word::Undo, Icon::UNDO, Action::Undo, Game::can_undo),
        step(Word::Redo, Icon::REDO, Action::Redo, Game::can_redo),
        button(Word::Hint, move || app.ask_for_hint())
            .icon(Icon::HINT)
            .class("tool")
            .enabled(move || app.accepts_moves())
            .view(),
        peek(app),
        pause.enabled(move || app.phase.get() == Some(Phase::Playing)).view(),
    ];
    group("tools", tools)
}

fn peek(app: App) -> AnyView {
    // When the press began, if it was what showed the picture.
    let shown_at = StoredValue::new(None);
    let on_press = move |_| {
        shown_at.set_value((!app.peeking.get()).then(time::now));
        app.peek(true);
    };
    let on_release = move |_| {
        app.peeking
            .set(shown_at.get_value().is_some_and(|at| time::now() - at < HOLD_MILLIS) && app.peeking.get())
    };
    let on_click = move |event: MouseEvent| {
        if event.detail() == 0 {
            app.peek(!app.peeking.get());
        }
    };
    view! {
        <button
            type="button"
            class="tool"
            aria-pressed=move || app.peeking.get().to_string()
            disabled=move || !app.can_peek()
            on:pointerdown=on_press
            on:pointerup=on_release
            on:click=on_click
            on:contextmenu=|event| event.prevent_default()
        >
            {Icon::PEEK.view()}
            {label("", Word::Peek.text())}
        </button>
    }
    .into_any()
}

pub fn pause_cover(app: App) -> AnyView {
    let cover = move || {
        let resume = button(Word::Resume, move || app.resume()).icon(Icon::PLAY).class("button primary");
        group("paused", vec![heading("", Word::Paused.text().into()), resume.view()])
    };
    when(move || app.phase.get() == Some(Phase::Paused), cover)
}
