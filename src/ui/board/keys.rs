//! The keyboard. It listens on the window, so a game needs no click first.

use leptos::ev;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::browser::events::on_window;
use crate::browser::{self, keys};
use crate::flow::{Command, Dialog, Flow, Input, Screen};
use crate::ui::use_state;
use tessera_game::{Action, Direction, Phase};

pub fn listen() {
    let state = use_state();
    let is_space_down = StoredValue::new(false);
    on_window(ev::blur, move |_| is_space_down.set_value(false));
    on_window(ev::keyup, move |event| *is_space_down.write_value() &= event.key() != " ");
    on_window(ev::keydown, move |event| {
        *is_space_down.write_value() |= event.key() == " ";
        if event.key() == "?" && state.dialog.get_untracked().is_none() {
            return state.send(Dialog::Help);
        }
        let is_plain = !keys::is_chord(&event) && !event.repeat();
        if is_plain
            && keys::name(&event) == "n"
            && state.peek(|flow| flow.play.is_some() && !flow.is_covered())
        {
            return state.send(Command::Again);
        }
        let Some(input) = state.peek(|flow| meaning(&event, is_space_down.get_value(), flow)) else { return };
        event.prevent_default();
        // From here on, Space is for the board and not for the button last pressed.
        if matches!(input, Input::Arrow { .. }) {
            browser::focus("[data-board]");
        }
        // A key that is held down would make a switch flicker.
        if !event.repeat() || matches!(input, Input::Arrow { .. } | Input::Act(_)) {
            state.send(input);
        }
    });
}

fn meaning(event: &KeyboardEvent, is_space_down: bool, flow: &Flow) -> Option<Input> {
    let is_ours = flow.scene().screen == Screen::Play && flow.dialog.is_none() && !event.alt_key();
    let play = flow.play.as_ref().filter(|_| is_ours)?;
    Some(match (keys::name(event).as_str(), event.ctrl_key() || event.meta_key()) {
        ("z", true) if !event.shift_key() => Input::Act(Action::Undo),
        ("z" | "y", true) => Input::Act(Action::Redo),
        (_, true) => return None,
        ("p", _) if play.game().phase() == Phase::Paused => Input::Resume,
        ("p", _) => Input::Pause,
        ("h", _) => Input::Hint,
        ("v", _) => Input::Peek(!play.marks.peeking),
        ("escape", _) => Input::Escape,
        _ if play.game().board().is_none() => return None,
        (" " | "enter", _) if browser::closest(event, "button, input").is_none() => Input::Select,
        _ => Input::Arrow {
            direction: direction(event).filter(|_| play.accepts_moves())?,
            is_modified: event.shift_key() || is_space_down,
        },
    })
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
