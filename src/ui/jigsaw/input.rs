//! Hands pointers, the wheel and keys to the desk, and its moves to the flow.

use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::scene::SceneHandle;
use crate::browser::{self, closest};
use crate::flow::{self, Input, Play};
use crate::input::jigsaw::{Contact, Key, Said};
use crate::ui::board::direction;
use crate::ui::{on_window, use_flow};
use crate::words::jigsaw::say;
use tessera_game::Move;
use tessera_game::Point;

const SURFACE: &str = ".surface";
const RIGHT_BUTTON: i16 = 2;
const KEY_ZOOM: f64 = 1.4;
/// A trackpad's pinch comes as small turns of the wheel, with Ctrl.
const PINCH_GAIN: i32 = 6;

/// `spoken` is what a screen reader is told.
pub fn listen(scene: SceneHandle, spoken: RwSignal<String>) {
    let flow = use_flow();
    // Measured once in a gesture: in mid-drag that would force layout.
    let corner = StoredValue::new((0.0, 0.0));
    let measure = move |event: &Event| {
        let rect = closest(event, SURFACE)?.get_bounding_client_rect();
        corner.set_value((rect.x(), rect.y()));
        Some(())
    };
    let place = move |event: &MouseEvent| -> Point {
        let (at, corner) = (browser::position(event), corner.get_value());
        (at.0 - corner.0, at.1 - corner.1)
    };
    let contact = move |event: &PointerEvent| Contact {
        id: event.pointer_id(),
        at: place(event),
        is_first: event.is_primary(),
        is_mouse: event.pointer_type() == "mouse",
        now: event.time_stamp() as u64,
    };
    // The flow's answer shows them, so that a dropped piece is not first put back.
    let play = move |moves: Vec<Move>| {
        if moves.is_empty() { scene.show() } else { flow.send(flow::Event::Moves(moves)) }
    };

    on_window("pointerdown", move |event: PointerEvent| {
        let (Some(()), Some(surface)) = (measure(&event), closest(&event, SURFACE)) else { return };
        flow.send(Input::Touch);
        if !flow.table(|table| table.accepts_moves() && !table.marks.peeking) {
            return;
        }
        if event.button() == RIGHT_BUTTON {
            return play(scene.alter(|scene| scene.desk.turn_at(contact(&event))).into_iter().collect());
        }
        let _ = surface.set_pointer_capture(event.pointer_id());
        scene.change(|scene| scene.desk.press(contact(&event), event.shift_key()));
    });
    let is_touched = move || scene.alter(|scene| scene.desk.is_touched());
    on_window("pointermove", move |event: PointerEvent| {
        is_touched().then(|| scene.change(|scene| scene.desk.drag(contact(&event))));
    });
    on_window("pointerup", move |event: PointerEvent| {
        is_touched().then(|| play(scene.alter(|scene| scene.desk.release(contact(&event)))));
    });
    on_window("pointercancel", move |_: Event| scene.change(|scene| scene.desk.let_go()));
    // A fling would spend the next tap, and a click after the winning drop would press something.
    for name in ["contextmenu", "touchmove", "touchend"] {
        on_window(name, move |event: Event| {
            closest(&event, SURFACE)
                .filter(|_| event.cancelable())
                .iter()
                .for_each(|_| event.prevent_default());
        });
    }
    on_window("wheel", move |event: WheelEvent| {
        if measure(&event).is_some() {
            event.prevent_default();
            let is_pinch = event.ctrl_key() && event.delta_y().abs() < 50.0;
            let factor = browser::zoom_of(&event).powi(if is_pinch { PINCH_GAIN } else { 1 });
            scene.change(|scene| scene.desk.wheel(place(&event), event.delta_x() + event.delta_y(), factor));
        }
    });
    on_window("keydown", move |event: KeyboardEvent| {
        let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
        let is_free = flow.read().dialog.is_none() && closest(&event, "input").is_none();
        if is_chord || !is_free || !flow.table(Play::accepts_moves) {
            return;
        }
        let zoom =
            |factor| scene.change(|scene| scene.desk.wheel(scene.desk.camera.window.centre(), 0.0, factor));
        let key = match (event.key().as_str(), event.code().as_str(), direction(&event)) {
            (.., Some(way)) => Key::Arrow(way),
            (" " | "Enter", ..) if closest(&event, "button").is_none() => Key::Select,
            (_, "KeyR", _) => Key::Turn,
            ("Escape", ..) => Key::Escape,
            ("+" | "=", ..) => return zoom(KEY_ZOOM),
            ("-", ..) => return zoom(1.0 / KEY_ZOOM),
            ("0", ..) => return scene.change(|scene| scene.desk.fit()),
            _ => return,
        };
        event.prevent_default();
        let _ = browser::find("[data-board]").map(|board| board.focus());
        flow.send(Input::Touch);
        let (said, step) = scene.alter(|scene| scene.desk.key(key));
        if let Some(said) = said {
            spoken.set(scene.alter(|scene| say(&scene.desk, said)));
            (said == Said::DoesNotFit).then(|| flow.send(Input::Misfit));
        }
        scene.show();
        play(step.into_iter().collect());
    });
}
