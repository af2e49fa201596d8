//! The keyboard. It listens on the window, so a game needs no click first.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::browser::{self, events::on_window};
use crate::game::{Action, Cell, Direction, Mode, Phase};
use crate::ui::state::{App, Dialog, Screen, Stage};

pub fn listen_to_keys(app: App) {
    on_window("keydown", move |event: KeyboardEvent| {
        if event.key() == "?" && app.dialog.read().is_none() {
            return app.dialog.set(Some(Dialog::Help));
        }
        let in_play = app.screen.get() == Screen::Play && app.dialog.read().is_none();
        if in_play && !event.alt_key() && handle(app, &event) {
            event.prevent_default();
        }
    });
}

/// Returns whether the key was ours.
fn handle(app: App, event: &KeyboardEvent) -> bool {
    let key = event.key().to_ascii_lowercase();
    if event.ctrl_key() || event.meta_key() {
        match (key.as_str(), event.shift_key()) {
            ("z", false) => app.perform(Action::Undo),
            ("z", true) | ("y", _) => app.perform(Action::Redo),
            _ => return false,
        };
        return true;
    }
    let on_control = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok()?.closest("button, input").ok()?)
        .is_some();
    let cursor = app.marks.get().cursor.unwrap_or(Cell(0));
    match (key.as_str(), direction(event)) {
        ("p", _) if app.phase.get() == Some(Phase::Paused) => app.resume(),
        ("p", _) => app.pause(),
        (" " | "enter", _) if on_control => return false,
        (" " | "enter", _) if app.stage.get() == Stage::Holding => app.deal(),
        _ if !app.accepts_moves() => return false,
        ("h", _) => app.ask_for_hint(),
        ("v", _) => app.peek(!app.peeking.get()),
        ("escape", _) => {
            app.take_over();
            app.peeking.set(false);
            app.unpick();
        }
        (" " | "enter", _) if event.repeat() => {}
        (" " | "enter", _) if app.shape.get().0 == Mode::Slide && app.marks.get().cursor.is_none() => {}
        (" " | "enter", _) => {
            app.marks.write().cursor = Some(cursor);
            app.tap(cursor);
        }
        (_, Some(direction)) => {
            // From here on, Space is for the board and not for the button last pressed.
            if let Some(board) = browser::find("[data-board]") {
                let _ = board.focus();
            }
            if app.shape.get().0 == Mode::Slide && !event.shift_key() {
                slide(
                    app,
                    if app.settings.read().arrows_move_gap { direction.opposite() } else { direction },
                );
            } else {
                let cell = app.shape.get().1.neighbour(cursor, direction).unwrap_or(cursor);
                app.marks.write().cursor = Some(cell);
                app.notices.announce(app.describe(cell));
            }
        }
        _ => return false,
    }
    true
}

fn slide(app: App, direction: Direction) {
    let board = app.board.get();
    app.marks.write().cursor = None;
    match board.slide_towards(direction) {
        Some(step) => _ = app.perform(Action::Move(step)),
        None => board
            .gap()
            .and_then(|gap| board.grid().neighbour(gap, direction))
            .into_iter()
            .for_each(|cell| app.nudge(cell)),
    }
}

/// WASD goes by where the keys are, so it works on any layout.
pub fn direction(event: &KeyboardEvent) -> Option<Direction> {
    match (event.key().as_str(), event.code().as_str()) {
        ("ArrowUp", _) | (_, "KeyW") => Some(Direction::Up),
        ("ArrowDown", _) | (_, "KeyS") => Some(Direction::Down),
        ("ArrowLeft", _) | (_, "KeyA") => Some(Direction::Left),
        ("ArrowRight", _) | (_, "KeyD") => Some(Direction::Right),
        _ => None,
    }
}
