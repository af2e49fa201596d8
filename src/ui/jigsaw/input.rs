//! Hands pointers, the wheel and keys to the player's view, and its moves to the flow.

use leptos::html::Div;
use leptos::{ev, prelude::*};
use tessera_game::{Move, Point};
use web_sys::{MouseEvent, PointerEvent, TouchEvent, WheelEvent};

use super::state::TableState;
use crate::browser::events::on_window;
use crate::browser::{self, closest};
use crate::flow::{Flow, Input, Play};
use crate::input::jigsaw::{Announcement, Key, Layout, PlayerView, Pointer, Wheel};
use crate::runtime::State;
use crate::ui::board::direction;
use crate::ui::use_state;
use crate::words;

const RIGHT_BUTTON: i16 = 2;
const RIGHT_BUTTON_BIT: u16 = 2;
const KEY_ZOOM: f64 = 1.4;

#[derive(Clone, Copy)]
pub struct PointerInput {
    state: State,
    table: TableState,
    surface: NodeRef<Div>,
    /// Of the surface. It is measured once in a gesture: in mid-drag that would force layout.
    corner: StoredValue<Point>,
}

impl PointerInput {
    pub fn new(table: TableState, surface: NodeRef<Div>) -> Self {
        Self { state: use_state(), table, surface, corner: StoredValue::default() }
    }

    pub fn press(self, event: &PointerEvent) {
        let can_play = self.state.peek_play(|play| play.accepts_moves() && !play.marks.peeking);
        self.state.send(Input::Touch);
        let Some(surface) = self.surface.get_untracked().filter(|_| can_play) else { return };
        self.measure();
        let pointer = self.pointer(event);
        if event.button() == RIGHT_BUTTON {
            self.play(|view, layout| view.turn_at(layout, pointer));
        } else if surface.set_pointer_capture(pointer.id).is_ok() {
            self.play(|view, layout| view.press(layout, pointer, event.shift_key()));
        }
    }

    pub fn drag(self, event: &PointerEvent) {
        // A second button that is pressed during a drag is reported as a move.
        if event.button() == RIGHT_BUTTON && event.buttons() & RIGHT_BUTTON_BIT != 0 {
            self.play(|view, layout| view.turn_at(layout, self.pointer(event)));
        } else if self.table.view.read_untracked().is_touched() {
            self.table.update(|view, layout| view.drag(layout, self.pointer(event)));
        }
    }

    pub fn release(self, event: &PointerEvent) {
        self.play(|view, layout| view.release(layout, self.pointer(event)));
    }

    pub fn wheel(self, event: &WheelEvent) {
        event.prevent_default();
        self.measure();
        let wheel = Wheel {
            at: self.place(event),
            by: (event.delta_x(), event.delta_y()),
            is_in_lines: event.delta_mode() != WheelEvent::DOM_DELTA_PIXEL,
            has_ctrl: event.ctrl_key(),
            zoom: browser::zoom_of(event),
            now: event.time_stamp() as u64,
        };
        self.table.update(|view, layout| view.wheel(layout, wheel));
    }

    fn play(self, moves: impl FnOnce(&mut PlayerView, &Layout) -> Vec<Move>) {
        self.table.play(self.state, moves);
    }

    fn measure(self) {
        if let Some(surface) = self.surface.get_untracked() {
            let rect = surface.get_bounding_client_rect();
            self.corner.set_value((rect.x(), rect.y()));
        }
    }

    fn place(self, event: &MouseEvent) -> Point {
        let (x, y) = browser::position(event);
        let (left, top) = self.corner.get_value();
        (x - left, y - top)
    }

    fn pointer(self, event: &PointerEvent) -> Pointer {
        Pointer {
            id: event.pointer_id(),
            at: self.place(event),
            is_first: event.is_primary(),
            is_mouse: event.pointer_type() == "mouse",
            now: event.time_stamp() as u64,
        }
    }
}

/// A fling would spend the next tap, and a click after the winning drop would press something.
pub fn keep_from_browser(event: TouchEvent) {
    if event.cancelable() {
        event.prevent_default();
    }
}

pub fn use_keys(table: TableState) {
    let state = use_state();
    let can_play = |flow: &Flow| flow.dialog.is_none() && flow.shown_play().is_some_and(Play::accepts_moves);
    let zoom = move |factor| {
        table.view.update(|view| view.camera.pinch(view.camera.window.centre(), (0.0, 0.0), factor))
    };
    on_window(ev::keydown, move |event| {
        if browser::keys::is_chord(&event)
            || closest(&event, "input, .table-options, .lid").is_some()
            || !state.peek(can_play)
        {
            return;
        }
        let key = match (event.key().as_str(), event.code().as_str(), direction(&event)) {
            (.., Some(way)) => Key::Arrow(way),
            (" " | "Enter", ..) if closest(&event, "button").is_none() => Key::Select,
            (_, "KeyR", _) => Key::Turn,
            ("Escape", ..) => Key::Escape,
            (digit @ ("1" | "2" | "3" | "4"), ..) if table.view.read_untracked().can_sort => {
                Key::Tray(digit.as_bytes()[0] - b'0')
            }
            ("+" | "=", ..) => return zoom(KEY_ZOOM),
            ("-", ..) => return zoom(1.0 / KEY_ZOOM),
            ("0", ..) => return table.update(PlayerView::fit),
            _ => return,
        };
        event.prevent_default();
        if let Some(board) = browser::find("[data-board]") {
            board.focus().ok();
        }
        state.send(Input::Touch);
        table.play(state, |view, layout| {
            let (announcement, moves) = view.key(layout, key);
            if let Some(announcement) = announcement {
                table.spoken.set(words::jigsaw::say(layout, announcement));
            }
            if announcement == Some(Announcement::DoesNotFit) {
                state.send(Input::Misfit);
            }
            moves
        });
    });
}
