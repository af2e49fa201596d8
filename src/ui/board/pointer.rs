//! Turns mouse, touch and pen on the board into moves.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use crate::browser::{events::on_window, time};
use crate::game::gesture::{Drag, Intent, Point, Press};
use crate::game::{Action, Cell};
use crate::ui::fingers::position;
use crate::ui::state::{App, Stage};

const MOUSE_SLOP: f64 = 4.0;
const FINGER_SLOP: f64 = 9.0;

#[derive(Clone, Copy)]
struct Held {
    pointer: i32,
    /// Of the board in the viewport, measured once: measuring in mid-drag would force layout.
    corner: Point,
    press: Press,
}

#[derive(Clone, Copy)]
pub struct Pointer {
    app: App,
    held: StoredValue<Option<Held>>,
    pub drag: RwSignal<Drag>,
}

impl Pointer {
    pub fn new(app: App) -> Self {
        let pointer = Self { app, held: StoredValue::new(None), drag: RwSignal::default() };
        // A drag means nothing once the board has changed or moved under it.
        on_window("resize", move |_: Event| pointer.let_go());
        Effect::watch(move || (app.board.track(), app.phase.track()), move |_, _, _| pointer.let_go(), false);
        pointer
    }

    pub fn down(self, event: &PointerEvent) {
        let app = self.app;
        let is_second_finger = self.held.get_value().is_some() && !event.is_primary();
        if event.button() != 0 || is_second_finger {
            return;
        }
        if app.stage.get() == Stage::Holding {
            return app.deal();
        }
        app.take_over();
        if app.peeking.get() {
            return app.peeking.set(false);
        }
        let Some(board) =
            event.current_target().map(JsCast::unchecked_into::<Element>).filter(|_| app.accepts_moves())
        else {
            return;
        };
        let (rect, at) = (board.get_bounding_client_rect(), position(event));
        let slop = if event.pointer_type() == "mouse" { MOUSE_SLOP } else { FINGER_SLOP };
        let at = (at.0 - rect.x(), at.1 - rect.y());
        let press = Press::new(&app.board.read(), (rect.width(), rect.height()), at, slop, time::now());
        self.held.set_value(press.map(|press| Held {
            pointer: event.pointer_id(),
            corner: (rect.x(), rect.y()),
            press,
        }));
        let _ = board.set_pointer_capture(event.pointer_id());
        if app.marks.get().cursor.is_some() {
            app.marks.write().cursor = None;
        }
    }

    pub fn moved(self, event: &PointerEvent) {
        if let Some(press) = self.follow(event) {
            self.drag.set(press.drag(&self.app.board.read()));
        }
    }

    pub fn up(self, event: &PointerEvent) {
        let Some(press) = self.follow(event) else { return };
        self.let_go();
        let intent = press.release(&self.app.board.read(), time::now());
        match intent {
            Intent::Tap(cell) => self.app.tap(cell),
            Intent::Move(step) => _ = self.app.perform(Action::Move(step)),
            Intent::Blocked(cell) => self.app.nudge(cell),
            Intent::Nothing => {}
        }
    }

    pub fn cancelled(self, event: &PointerEvent) {
        if self.follow(event).is_some() {
            self.let_go();
        }
    }

    pub fn clicked(self, event: &MouseEvent) {
        if self.app.stage.get() == Stage::Preview {
            return self.app.start();
        }
        // Assistive technology may click a tile with no pointer at all.
        let cell = || {
            event
                .target()?
                .unchecked_into::<Element>()
                .closest("[data-cell]")
                .ok()??
                .get_attribute("data-cell")?
                .parse()
                .ok()
        };
        if event.detail() == 0
            && self.app.accepts_moves()
            && let Some(cell) = cell()
        {
            self.app.tap(Cell(cell));
        }
    }

    /// The press, brought up to date, if the event is from its pointer.
    fn follow(self, event: &PointerEvent) -> Option<Press> {
        let mut held = self.held.get_value().filter(|held| held.pointer == event.pointer_id())?;
        let at = position(event);
        held.press.move_to((at.0 - held.corner.0, at.1 - held.corner.1));
        self.held.set_value(Some(held));
        Some(held.press)
    }

    fn let_go(self) {
        self.held.set_value(None);
        if !self.drag.read_untracked().cells.is_empty() {
            self.drag.set(Drag::default());
        }
    }
}
