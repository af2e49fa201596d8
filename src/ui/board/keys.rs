//! The keyboard. It listens on the window, so a game needs no click first.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::browser;
use crate::flow::{Command, Dialog, Flow, Input, Screen};
use crate::ui::{on_window, use_flow};
use tessera_game::{Action, Direction, Phase};

pub fn listen() {
    let (flow, is_space_down) = (use_flow(), RwSignal::new(false));
    on_window("keyup", move |event: KeyboardEvent| {
        is_space_down.set(is_space_down.get() && event.key() != " ")
    });
    on_window("blur", move |_: web_sys::Event| is_space_down.set(false));
    on_window("keydown", move |event: KeyboardEvent| {
        is_space_down.set(is_space_down.get() || event.key() == " ");
        if event.key() == "?" && flow.read().dialog.is_none() {
            return flow.send(Dialog::Help);
        }
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
        if is_plain && letter(&event) == "n" && !flow.read().is_covered() && flow.read().table.is_some() {
            return flow.send(Command::Again);
        }
        let Some(input) = meaning(&event, is_space_down.get(), &flow.read()) else { return };
        event.prevent_default();
        if matches!(input, Input::Arrow { .. }) {
            // From here on, Space is for the board and not for the button last pressed.
            let _ = browser::find("[data-board]").map(|board| board.focus());
        }
        // A key that is held down would make a switch flicker.
        if !event.repeat() || matches!(input, Input::Arrow { .. } | Input::Act(_)) {
            flow.send(input);
        }
    });
}

fn meaning(event: &KeyboardEvent, is_space_down: bool, flow: &Flow) -> Option<Input> {
    let is_ours = flow.scene().screen == Screen::Play && flow.dialog.is_none() && !event.alt_key();
    let table = flow.table.as_ref().filter(|_| is_ours)?;
    Some(match (letter(event).as_str(), event.ctrl_key() || event.meta_key()) {
        ("z", true) if !event.shift_key() => Input::Act(Action::Undo),
        ("z" | "y", true) => Input::Act(Action::Redo),
        (_, true) => return None,
        ("p", _) if table.game().phase() == Phase::Paused => Input::Resume,
        ("p", _) => Input::Pause,
        ("h", _) => Input::Hint,
        ("v", _) => Input::Peek(!table.marks.peeking),
        ("escape", _) => Input::Escape,
        _ if table.game().pieces().is_some() => return None,
        (" " | "enter", _) if browser::closest(event, "button, input").is_none() => Input::Select,
        _ => Input::Arrow {
            direction: direction(event).filter(|_| table.accepts_moves())?,
            is_modified: event.shift_key() || is_space_down,
        },
    })
}

/// On a layout without Latin letters, a key stands for the letter that has its place on a US one.
fn letter(event: &KeyboardEvent) -> String {
    if event.key().is_ascii() {
        event.key()
    } else {
        event.code().strip_prefix("Key").unwrap_or_default().into()
    }
    .to_ascii_lowercase()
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
