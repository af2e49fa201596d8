//! BoardPointers mouse, touch and pen to the rules of gesture, and sends on what those make of them.

use leptos::prelude::*;
use tessera_game::Mode;
use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

use crate::browser::{self, closest, time};
use crate::flow::{Command, Flow, Input, Play, Screen};
use crate::input::Zoom;
use crate::input::board_pointers::{BoardPointers, Touch};
use crate::runtime::FlowHandle;
use crate::store::GameId;
use crate::ui::{on_window, use_flow, watch};
use tessera_game::{Action, Board, Cell, Move};
use tessera_game::{Drag, Intent, Point};

#[derive(Clone, Copy)]
pub struct Pointer {
    flow: FlowHandle,
    /// With the board's corner in the viewport, measured once: measuring in mid-drag would force layout.
    hands: StoredValue<(BoardPointers, Point)>,
    drag: RwSignal<Drag>,
    /// Changes far less often than the drag does.
    grip: RwSignal<(Grip, Zoom)>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Grip {
    pub held: Vec<Cell>,
    /// The move that letting go would make, where the board shows that beforehand.
    pub carry: Option<Move>,
}

impl Pointer {
    pub fn new() -> Self {
        let flow = use_flow();
        let pointer = Self {
            flow,
            hands: StoredValue::default(),
            drag: RwSignal::default(),
            grip: RwSignal::default(),
        };
        // On the window, since a pinch may have a finger beside the board.
        on_window("pointerdown", move |event: PointerEvent| _ = pointer.down(&event));
        on_window("pointermove", move |event: PointerEvent| {
            let at = pointer.position(&event);
            pointer.change(&mut |hands, board| hands.moved(event.pointer_id(), at, board));
        });
        on_window("pointerup", move |event: PointerEvent| pointer.up(&event));
        on_window("pointercancel", move |event: PointerEvent| {
            pointer.change(&mut |hands, _| _ = hands.cancel(event.pointer_id()))
        });
        on_window("resize", move |_: Event| pointer.change(&mut |hands, _| hands.let_go()));
        // Chrome would take a fast drag for a fling, and spend the next tap on stopping it.
        on_window("touchmove", move |event: Event| {
            if event.cancelable()
                && flow.table(Play::accepts_moves)
                && closest(&event, "[data-board]").is_some()
            {
                event.prevent_default();
            }
        });
        // The click that follows a winning tap would press whatever the win screen has put there.
        on_window("touchend", move |event: Event| {
            if event.cancelable() && flow.read().table.is_some() && closest(&event, "[data-board]").is_some()
            {
                event.prevent_default();
            }
        });
        let mut seen = None;
        watch(move || seen = Some(pointer.follow_game(seen.take())));
        pointer
    }

    pub fn drag(self) -> Drag {
        self.drag.get()
    }

    pub fn grip(self) -> Grip {
        self.grip.read().0.clone()
    }

    pub fn zoom(self) -> Zoom {
        self.grip.read().1
    }

    /// A new game starts zoomed out, what is pointed at comes into view, and a move ends any drag.
    fn follow_game(self, seen: Option<Sight>) -> Sight {
        let (sight, seen) = (Sight::of(&self.flow.read()), seen.unwrap_or_default());
        if sight != seen {
            let mut adjust = |hands: &mut BoardPointers, board: &Board| {
                if (sight.game, sight.progress) != (seen.game, seen.progress) {
                    hands.let_go();
                }
                let zoom = if sight.game == seen.game { hands.zoom } else { Zoom::default() };
                hands.zoom = if sight.pointed_at == seen.pointed_at {
                    zoom
                } else {
                    zoom.showing(board.grid(), &sight.pointed_at)
                };
            };
            untrack(|| self.change(&mut adjust));
        }
        sight
    }

    fn down(self, event: &PointerEvent) -> Option<()> {
        let is_on_board = closest(event, "[data-board]").is_some();
        if is_on_board && event.button() == 0 && event.is_primary() {
            self.flow.send(Input::Touch);
        }
        let is_peeking = self.flow.table(|table| {
            (table.accepts_moves() && table.game().pieces().is_none()).then_some(table.marks.peeking)
        })?;
        let element = browser::find("[data-board]").filter(|_| self.flow.read().dialog.is_none())?;
        // Captured, the pointer is not tested against every tile at each step.
        let (rect, _) = (
            element.get_bounding_client_rect(),
            is_on_board.then(|| element.set_pointer_capture(event.pointer_id())),
        );
        self.hands.write_value().1 = (rect.x(), rect.y());
        let touch = Touch {
            id: event.pointer_id(),
            at: self.position(event),
            is_first: event.is_primary(),
            is_mouse: event.pointer_type() == "mouse",
            plays: is_on_board && event.button() == 0 && !is_peeking && closest(event, ".fixed").is_none(),
        };
        self.change(&mut |hands, board| hands.down(touch, board, (rect.width(), rect.height()), time::now()));
        Some(())
    }

    fn up(self, event: &PointerEvent) {
        let at = self.position(event);
        self.change(&mut |hands, board| match hands.up(event.pointer_id(), at, board, time::now()) {
            Intent::Tap(cell) => self.flow.send(Input::Tap(cell)),
            Intent::Move(step) => self.flow.send(Input::Act(Action::Move(step))),
            Intent::Blocked(cell) => self.flow.send(Input::Blocked(cell)),
            Intent::Nothing => {}
        });
    }

    pub fn clicked(self, event: &MouseEvent) {
        if self.flow.read().shown_table().is_none() {
            return self.flow.send(Command::Start);
        }
        // Assistive technology may click a tile with no pointer at all.
        let cell =
            closest(event, "[data-cell]").and_then(|tile| tile.get_attribute("data-cell")?.parse().ok());
        if let Some(cell) = cell.filter(|_| event.detail() == 0) {
            self.flow.send(Input::Tap(Cell(cell)));
        }
    }

    pub fn wheeled(self, event: &WheelEvent) {
        let Some(board) = closest(event, "[data-board]").filter(|_| self.flow.table(Play::accepts_moves))
        else {
            return;
        };
        let (rect, at) = (board.get_bounding_client_rect(), browser::position(event));
        let centre = ((at.0 - rect.x()) / rect.width(), (at.1 - rect.y()) / rect.height());
        event.prevent_default();
        self.change(&mut |hands, _| {
            hands.let_go();
            hands.zoom = hands.zoom.pinched(centre, (0.0, 0.0), browser::zoom_of(event));
        });
    }

    fn position(self, event: &PointerEvent) -> Point {
        let (at, corner) = (browser::position(event), self.hands.read_value().1);
        (at.0 - corner.0, at.1 - corner.1)
    }

    fn change(self, change: &mut dyn FnMut(&mut BoardPointers, &Board)) {
        if self.flow.read().shape().0 == Mode::Jigsaw {
            return;
        }
        let (board, hands) = (self.flow.read().board(), &mut self.hands.write_value().0);
        change(hands, &board);
        let drag = hands.drag(&board);
        let aim = drag.cells.first().zip(drag.target).filter(|_| board.groups().is_some());
        let grip = (
            Grip { held: drag.cells.clone(), carry: aim.map(|(&from, to)| Move::Carry(from, to)) },
            hands.zoom,
        );
        if *self.grip.read() != grip {
            self.grip.set(grip);
        }
        if *self.drag.read() != drag {
            self.drag.set(drag);
        }
    }
}

/// What the hands must know of the game.
#[derive(Default, PartialEq)]
struct Sight {
    game: Option<GameId>,
    progress: (usize, bool),
    pointed_at: Vec<Cell>,
}

impl Sight {
    fn of(flow: &Flow) -> Self {
        let Some(table) = flow.table.as_ref().filter(|_| flow.scene().screen == Screen::Play) else {
            return Self::default();
        };
        let (game, marks) = (table.game(), table.marks);
        let hinted = marks.hint.and_then(|step| game.tiles().rules().point_out(game.tiles(), step));
        Self {
            game: Some(table.session.attempt),
            progress: (game.journal().len(), table.accepts_moves()),
            pointed_at: hinted.into_iter().flat_map(|hint| hint.cells).chain(marks.cursor).collect(),
        }
    }
}
