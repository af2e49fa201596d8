//! Hands mouse, touch and pen to `input/`, and sends on what that makes of them.

use leptos::ev;
use leptos::prelude::*;
use tessera_game::{Action, Board, Cell, Drag, Intent, Point};
use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

use crate::browser::events::on_window;
use crate::browser::{self, closest, time};
use crate::flow::{Command, Input, Play, Screen};
use crate::input::Zoom;
use crate::input::board_pointers::{BoardPointers, Touch};
use crate::input::grip::Grip;
use crate::runtime::State;
use crate::ui::use_state;

#[derive(Clone, Copy)]
pub struct Pointer {
    pub drag: Memo<Drag>,
    pub grip: Memo<Grip>,
    pub zoom: Memo<Zoom>,
    state: State,
    pointers: RwSignal<BoardPointers>,
    /// Of the board in the viewport, measured once: measuring in mid-drag would force layout.
    corner: StoredValue<Point>,
}

impl Pointer {
    pub fn new() -> Self {
        let state = use_state();
        let pointers = RwSignal::new(BoardPointers::default());
        let drag = Memo::new(move |_| {
            state.board.read().as_ref().map(|board| pointers.read().drag(board)).unwrap_or_default()
        });
        let grip = Memo::new(move |_| {
            state.board.read().as_ref().map(|board| Grip::of(&drag.read(), board)).unwrap_or_default()
        });
        let zoom = Memo::new(move |_| pointers.read().zoom);
        let pointer = Self { drag, grip, zoom, state, pointers, corner: StoredValue::default() };
        pointer.listen();
        pointer.follow_game();
        pointer
    }

    pub fn wraps(self) -> bool {
        self.state.mode.get_untracked().tiles().is_some_and(|mode| mode.rules().wraps())
    }

    /// On the window, since a pinch may have a finger beside the board.
    fn listen(self) {
        on_window(ev::pointerdown, move |event| self.down(&event));
        on_window(ev::pointermove, move |event| {
            if self.pointers.read_untracked().follows(event.pointer_id()) {
                self.change(|pointers, board| {
                    pointers.moved(event.pointer_id(), self.position(&event), board)
                });
            }
        });
        on_window(ev::pointerup, move |event| self.up(&event));
        on_window(ev::pointercancel, move |event| {
            self.pointers.write().cancel(event.pointer_id());
        });
        on_window(ev::resize, move |_| self.pointers.write().let_go());
    }

    /// A new game starts zoomed out, a move ends any drag, and what is pointed at comes into view.
    fn follow_game(self) {
        let Self { state, pointers, .. } = self;
        let game = Memo::new(move |_| state.game_id.get().filter(|_| state.screen.get() == Screen::Play));
        let progress = state.select_play(|play| (play.game().journal().len(), play.accepts_moves()));
        let hinted = state.select_play(|play| (play.marks.hint_requests, play.hinted_cells()));
        let cursor = state.select_play(|play| play.marks.cursor);
        let show = move |cells: &[Cell]| {
            let grid = state.grid.get_untracked();
            pointers.update(|pointers| pointers.zoom = pointers.zoom.showing(grid, cells));
        };
        Effect::watch(move || game.get(), move |_, _, _| pointers.set(BoardPointers::default()), false);
        Effect::watch(move || progress.get(), move |_, _, _| pointers.write().let_go(), false);
        Effect::new(move || show(cursor.get().as_slice()));
        Effect::new(move || show(&hinted.get().1));
    }

    fn down(self, event: &PointerEvent) {
        let is_on_board = closest(event, "[data-board]").is_some();
        if is_on_board && event.button() == 0 && event.is_primary() {
            self.state.send(Input::Touch);
        }
        let is_playable =
            self.state.peek_play(Play::accepts_moves) && self.state.dialog.get_untracked().is_none();
        let Some(element) = browser::find("[data-board]").filter(|_| is_playable) else { return };
        let rect = element.get_bounding_client_rect();
        self.corner.set_value((rect.x(), rect.y()));
        let is_peeking = self.state.peek_play(|play| play.marks.peeking);
        let touch = Touch {
            id: event.pointer_id(),
            at: self.position(event),
            is_first: event.is_primary(),
            is_mouse: event.pointer_type() == "mouse",
            plays: is_on_board && event.button() == 0 && !is_peeking && closest(event, ".fixed").is_none(),
        };
        self.change(|pointers, board| {
            let down = if self.zooms() { BoardPointers::down } else { BoardPointers::down_without_zoom };
            down(pointers, touch, board, (rect.width(), rect.height()), time::now());
            // Captured, the pointer is not tested against every tile at each step.
            if is_on_board {
                element.set_pointer_capture(touch.id).ok();
            }
        });
    }

    fn up(self, event: &PointerEvent) {
        self.change(|pointers, board| {
            match pointers.up(event.pointer_id(), self.position(event), board, time::now()) {
                Intent::Tap(cell) => self.state.send(Input::Tap(cell)),
                Intent::Move(step) => self.state.send(Input::Act(Action::Move(step))),
                Intent::Blocked(cell) => self.state.send(Input::Blocked(cell)),
                Intent::Nothing => {}
            }
        });
    }

    /// Chrome would take a fast drag for a fling, and spend the next tap on stopping it.
    pub fn touch_moved(self, event: &Event) {
        if event.cancelable() && self.state.peek_play(Play::accepts_moves) {
            event.prevent_default();
        }
    }

    /// The click that follows a winning tap would press whatever the win screen has put there.
    pub fn touch_ended(self, event: &Event) {
        if event.cancelable() && self.state.game_id.get_untracked().is_some() {
            event.prevent_default();
        }
    }

    pub fn clicked(self, event: &MouseEvent) {
        if self.state.game_id.get_untracked().is_none() {
            return self.state.send(Command::Start);
        }
        // Assistive technology may click a tile with no pointer at all.
        let cell =
            closest(event, "[data-cell]").and_then(|tile| tile.get_attribute("data-cell")?.parse().ok());
        if let Some(cell) = cell.filter(|_| event.detail() == 0) {
            self.state.send(Input::Tap(Cell(cell)));
        }
    }

    pub fn wheeled(self, event: &WheelEvent) {
        let Some(board) =
            closest(event, "[data-board]").filter(|_| self.state.peek_play(Play::accepts_moves))
        else {
            return;
        };
        let rect = board.get_bounding_client_rect();
        let (x, y) = browser::position(event);
        let centre = ((x - rect.x()) / rect.width(), (y - rect.y()) / rect.height());
        event.prevent_default();
        if !self.zooms() {
            return;
        }
        self.change(|pointers, _| {
            pointers.let_go();
            pointers.zoom = pointers.zoom.pinched(centre, (0.0, 0.0), browser::zoom_of(event));
        });
    }

    /// A child would not find the way back.
    fn zooms(self) -> bool {
        !self.state.settings.read_untracked().child
    }

    fn position(self, event: &PointerEvent) -> Point {
        let ((x, y), corner) = (browser::position(event), self.corner.get_value());
        (x - corner.0, y - corner.1)
    }

    /// A jigsaw has pointers of its own.
    fn change(self, change: impl FnOnce(&mut BoardPointers, &Board)) {
        if let Some(board) = self.state.board.get_untracked() {
            change(&mut self.pointers.write(), &board);
        }
    }
}
