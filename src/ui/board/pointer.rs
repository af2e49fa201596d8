//! Turns mouse, touch and pen on the board into moves.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use crate::browser::{self, events::on_window, time};
use crate::game::gesture::{Drag, Intent, Point, Press};
use crate::game::{Action, Cell, FINGER_PIXELS, Lens};
use crate::ui::effects::watch;
use crate::ui::fingers::{Fingers, position};
use crate::ui::state::{App, Stage};

const MOUSE_SLOP: f64 = 4.0;
const FINGER_SLOP: f64 = 9.0;

#[derive(Clone, Copy)]
struct Held {
    pointer: i32,
    /// Of the tiles in the viewport, measured once: measuring in mid-drag would force layout.
    corner: Point,
    /// (left, top, right, bottom) of the board, outside which zoomed tiles are out of sight.
    bounds: (f64, f64, f64, f64),
    press: Press,
}

#[derive(Clone, Copy)]
pub struct Pointer {
    app: App,
    held: StoredValue<Option<Held>>,
    fingers: StoredValue<Fingers>,
    pub drag: RwSignal<Drag>,
}

impl Pointer {
    pub fn new(app: App) -> Self {
        let pointer = Self {
            app,
            held: StoredValue::new(None),
            fingers: StoredValue::default(),
            drag: RwSignal::default(),
        };
        // A drag means nothing once the board has changed or moved under it.
        on_window("resize", move |_: Event| pointer.let_go());
        watch(move || (app.board.get(), app.phase.get()), move || pointer.let_go());
        // Whatever the player is shown next may lie outside a zoomed view.
        let is_pointed_at = move || app.marks.get().hint.is_some() || app.marks.get().cursor.is_some();
        watch(
            move || (app.phase.get(), app.stage.get(), is_pointed_at()),
            move || app.lens.set(Lens::default()),
        );
        pointer
    }

    pub fn down(self, event: &PointerEvent) {
        let app = self.app;
        let Some(board) =
            event.current_target().map(JsCast::unchecked_into::<Element>).filter(|_| event.button() == 0)
        else {
            return;
        };
        let (rect, grid) = (board.get_bounding_client_rect(), app.shape.get().1);
        self.fingers.write_value().down(event);
        if self.fingers.read_value().are_several() {
            let tile = (rect.width() / f64::from(grid.cols())).min(rect.height() / f64::from(grid.rows()));
            // A second finger zooms a board of small tiles, and is ignored on any other.
            return if tile < FINGER_PIXELS && app.accepts_moves() {
                self.let_go()
            } else {
                self.fingers.write_value().up(event)
            };
        }
        if app.stage.get() == Stage::Holding {
            return app.deal();
        }
        app.take_over();
        if app.peeking.get() {
            return app.peeking.set(false);
        }
        if !app.accepts_moves() {
            return;
        }
        let (Lens { scale, offset }, at) = (app.lens.get(), position(event));
        let corner = (rect.x() + offset.0 * rect.width(), rect.y() + offset.1 * rect.height());
        let (size, bounds) = (
            (rect.width() * scale, rect.height() * scale),
            (rect.left(), rect.top(), rect.right(), rect.bottom()),
        );
        let slop = if event.pointer_type() == "mouse" { MOUSE_SLOP } else { FINGER_SLOP };
        let press =
            Press::new(&app.board.read(), size, (at.0 - corner.0, at.1 - corner.1), slop, time::now());
        self.held.set_value(press.map(|press| Held { pointer: event.pointer_id(), corner, bounds, press }));
        let _ = board.set_pointer_capture(event.pointer_id());
        if app.marks.get().cursor.is_some() {
            app.marks.write().cursor = None;
        }
    }

    pub fn moved(self, event: &PointerEvent) {
        let is_pinching = self.fingers.read_value().are_several();
        let pinch = self.fingers.write_value().moved(event).filter(|_| is_pinching);
        if let Some((pinch, board)) =
            pinch.and_then(|pinch| Some((pinch, browser::find("[data-board]")?.get_bounding_client_rect())))
        {
            let centre =
                ((pinch.centre.0 - board.x()) / board.width(), (pinch.centre.1 - board.y()) / board.height());
            let pan = (pinch.pan.0 / board.width(), pinch.pan.1 / board.height());
            self.app.lens.update(|lens| *lens = lens.pinched(centre, pan, pinch.scale));
        }
        if let Some(press) = self.follow(event) {
            self.drag.set(press.drag(&self.app.board.read()));
        }
    }

    pub fn up(self, event: &PointerEvent) {
        self.fingers.write_value().up(event);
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
        self.fingers.write_value().up(event);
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
        let (left, top, right, bottom) = held.bounds;
        let is_on_board = (left..right).contains(&at.0) && (top..bottom).contains(&at.1);
        held.press.move_to((at.0 - held.corner.0, at.1 - held.corner.1), is_on_board);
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
