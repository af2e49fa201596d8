//! What pointers mean on the table and in the tray. It makes no move, but returns those to make.

use tessera_game::jigsaw::{Area, MoveKind, point};
use tessera_game::{Millis, Move, Point, Tile};

use super::keys::Cursor;
use super::tidy::move_to_tray;
use super::{Layout, PlayerView};
use crate::input::fingers::Fingers;

/// In pixels.
#[derive(Clone, Copy)]
struct Tolerance {
    /// How far it may wander and still be tapping.
    slop: f64,
    near_miss: f64,
    snap: f64,
}

const MOUSE: Tolerance = Tolerance { slop: 3.0, near_miss: 0.0, snap: 20.0 };
const FINGER: Tolerance = Tolerance { slop: 8.0, near_miss: 22.0, snap: 32.0 };
/// A piece held this near an edge of the window, for this long, pans. A finger passes there on its way from the tray.
const EDGE_PIXELS: f64 = 16.0;
const EDGE_MILLIS: Millis = 300;
const PAN_PIXELS_PER_MILLI: f64 = 0.5;
/// The two fingers of a pinch come down within this time. One that has lain for longer only rests.
const PINCH_MILLIS: Millis = 400;
/// A piece that is let go beyond the table lands so far inside it, in pixels.
const INSIDE_PIXELS: f64 = 14.0;
/// A finger that has rested for this long does not flick the tray.
const FLICK_MILLIS: Millis = 80;

#[derive(Clone, Copy)]
pub struct Pointer {
    pub id: i32,
    /// On screen.
    pub at: Point,
    pub is_first: bool,
    pub is_mouse: bool,
    pub now: Millis,
}

impl Pointer {
    fn tolerance(self) -> Tolerance {
        if self.is_mouse { MOUSE } else { FINGER }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    PanAndZoom,
    /// With the piece under the finger, until the tray has scrolled.
    InTray(Option<Tile>),
    /// By this point of the table, as the pieces lay.
    Carry(Point),
    /// From this point of the table.
    Select(Point),
}

/// The pointers that are down.
pub(super) struct Pointers {
    gesture: Gesture,
    fingers: Fingers,
    /// As it is now.
    first: Pointer,
    /// Where that one came down.
    start: Point,
    down_at: Millis,
    has_moved: bool,
    at_edge_for: Millis,
}

impl PlayerView {
    /// With Shift held, it `selects`. A second finger turns the piece that the first carries.
    pub fn press(&mut self, layout: &Layout, pointer: Pointer, selects: bool) -> Vec<Move> {
        match &self.pointers {
            Some(_) if pointer.is_first => {}
            Some(Pointers { gesture: Gesture::Carry(_), has_moved: true, .. }) => {
                return self.turn_held(layout);
            }
            Some(first) if !self.takes_over(layout, first, pointer) => {
                self.add_finger(pointer);
                return Vec::new();
            }
            _ => {}
        }
        self.begin_gesture(layout, pointer, selects);
        Vec::new()
    }

    /// Whether the `first` finger is a thumb that rests, and the one that plays is this.
    fn takes_over(&self, layout: &Layout, first: &Pointers, pointer: Pointer) -> bool {
        let has_rested = first.gesture == Gesture::PanAndZoom
            && pointer.now.saturating_sub(first.down_at) > PINCH_MILLIS
            && Area::between(first.start, first.start).distance(first.first.at) < 2.0 * FINGER.slop;
        self.camera.is_fixed
            || self.tray.contains(pointer.at)
            || (has_rested && self.piece_under(layout, pointer).is_some())
    }

    fn begin_gesture(&mut self, layout: &Layout, pointer: Pointer, selects: bool) {
        // Any other pointer was lifted unseen, or only rests.
        self.let_go();
        self.cursor = Cursor::default();
        self.tray.speed = 0.0;
        let on_table = self.camera.to_table(pointer.at);
        let gesture = match self.piece_under(layout, pointer) {
            piece if self.tray.contains(pointer.at) => Gesture::InTray(piece),
            Some(piece) => {
                self.take(piece);
                Gesture::Carry(on_table)
            }
            None if selects || self.is_selecting => Gesture::Select(on_table),
            None => Gesture::PanAndZoom,
        };
        let mut fingers = Fingers::default();
        fingers.down(pointer.id, pointer.at, true);
        self.pointers = Some(Pointers {
            gesture,
            fingers,
            first: pointer,
            start: pointer.at,
            down_at: pointer.now,
            has_moved: false,
            at_edge_for: 0,
        });
    }

    /// It makes a pinch, unless the first is in the tray, or well into something else.
    fn add_finger(&mut self, pointer: Pointer) {
        if let Some(pointers) = &mut self.pointers
            && !matches!(pointers.gesture, Gesture::InTray(_))
            && (!pointers.has_moved || pointers.gesture == Gesture::PanAndZoom)
        {
            pointers.fingers.down(pointer.id, pointer.at, false);
            pointers.gesture = Gesture::PanAndZoom;
            pointers.has_moved = true;
            self.arrangement.taken = None;
        }
    }

    pub fn drag(&mut self, layout: &Layout, pointer: Pointer) {
        let is_at_edge = self.beyond_edge(layout).is_some();
        let Some(pointers) = &mut self.pointers else { return };
        if let Some(pinch) = pointers.fingers.moved(pointer.id, pointer.at)
            && pointers.gesture == Gesture::PanAndZoom
        {
            self.camera.pinch(pinch.centre, pinch.pan, pinch.scale);
        }
        if pointer.id != pointers.first.id {
            return;
        }
        if !is_at_edge {
            pointers.at_edge_for = 0;
        }
        let last = std::mem::replace(&mut pointers.first, pointer);
        let (along, across) = self.tray.turned(Area::between(pointers.start, pointer.at).size());
        pointers.has_moved |= along.hypot(across) > pointer.tolerance().slop;
        match pointers.gesture {
            _ if !pointers.has_moved => {}
            // Only a drag that keeps close to the tray's own line scrolls it.
            Gesture::InTray(Some(piece)) if across * 3.0 > along && layout.in_tray.contains(&piece) => {
                pointers.gesture = Gesture::Carry(point(layout.pieces.centre(piece)));
                self.take(piece);
            }
            Gesture::InTray(_) => {
                pointers.gesture = Gesture::InTray(None);
                self.arrangement.chosen = None;
                let step = self.tray.turned(last.at).0 - self.tray.turned(pointer.at).0;
                self.tray.scroll(step, layout.in_tray.len());
                self.tray.speed = step / pointer.now.saturating_sub(last.now).max(8) as f64;
            }
            _ => {}
        }
    }

    pub fn release(&mut self, layout: &Layout, pointer: Pointer) -> Vec<Move> {
        let Some(pointers) = &mut self.pointers else { return Vec::new() };
        pointers.fingers.up(pointer.id);
        let is_over = match pointers.gesture {
            Gesture::PanAndZoom => pointers.fingers.count() == 0,
            _ => pointer.id == pointers.first.id,
        };
        if !is_over {
            return Vec::new();
        }
        if pointer.now.saturating_sub(pointers.first.now) > FLICK_MILLIS {
            self.tray.speed = 0.0;
        }
        let moves = match (pointers.gesture, pointers.has_moved) {
            (Gesture::Carry(_), true) => {
                self.arrangement.chosen = None;
                self.drops(layout, pointer)
            }
            (Gesture::Carry(_) | Gesture::PanAndZoom, false) => self.tap(layout, pointer, layout.taken()),
            (Gesture::InTray(piece), false) => self.tap(layout, pointer, piece),
            (Gesture::Select(_), _) => {
                self.arrangement.selected = self.in_selection_box(layout);
                self.is_selecting = false;
                Vec::new()
            }
            _ => Vec::new(),
        };
        self.let_go();
        moves
    }

    /// What is held goes back to where it lay.
    pub fn let_go(&mut self) {
        self.pointers = None;
        self.arrangement.taken = None;
    }

    /// The move that turns what is held, or else the piece under a pointer.
    pub fn turn_at(&self, layout: &Layout, pointer: Pointer) -> Vec<Move> {
        match layout.taken() {
            Some(_) => self.turn_held(layout),
            None => self.turn(layout, self.piece_under(layout, pointer), pointer),
        }
    }

    /// It snaps to nothing where it was taken from.
    pub(super) fn turn_held(&self, layout: &Layout) -> Vec<Move> {
        let taken = layout.taken().filter(|_| layout.pieces.can_turn);
        Vec::from_iter(taken.map(|piece| MoveKind::Turn.of(piece, (0, 0), 0)))
    }

    /// Whether [`Self::pass_time`] has anything to do: a flicked tray glides, and a piece held at the edge pans.
    pub fn moves_by_itself(&self, layout: &Layout) -> bool {
        if self.is_touched() { self.beyond_edge(layout).is_some() } else { self.tray.speed != 0.0 }
    }

    pub fn pass_time(&mut self, layout: &Layout, millis: Millis) {
        let beyond = self.beyond_edge(layout);
        let Some(pointers) = &mut self.pointers else { return self.tray.glide(millis, layout.in_tray.len()) };
        let Some((right, down)) = beyond else { return };
        pointers.at_edge_for += millis;
        if pointers.at_edge_for > EDGE_MILLIS {
            let step = |beyond: f64| -beyond.clamp(-1.0, 1.0) * PAN_PIXELS_PER_MILLI * millis as f64;
            self.camera.pinch(pointers.first.at, (step(right), step(down)), 1.0);
        }
    }

    pub fn is_touched(&self) -> bool {
        self.pointers.is_some()
    }

    /// How far what is held is from where it lay, on the table.
    pub fn carried(&self) -> Option<Point> {
        let Some(Pointers { gesture: Gesture::Carry(from), first, .. }) = self.pointers else { return None };
        let to = self.camera.to_table(first.at);
        Some((to.0 - from.0, to.1 - from.1))
    }

    /// The pointer that is dragging a piece.
    pub fn carrier(&self) -> Option<Pointer> {
        let Some(Pointers { gesture: Gesture::Carry(_), has_moved: true, first, .. }) = self.pointers else {
            return None;
        };
        Some(first)
    }

    /// On screen.
    pub fn selection_box(&self) -> Option<Area> {
        let Some(Pointers { gesture: Gesture::Select(from), first, .. }) = self.pointers else { return None };
        Some(Area::between(self.camera.to_screen(from), first.at))
    }

    /// How far a pointer that carries or selects is into the edge of the window.
    fn beyond_edge(&self, layout: &Layout) -> Option<Point> {
        let Pointers { gesture, first: Pointer { at, .. }, has_moved, .. } = *self.pointers.as_ref()?;
        let can_pan = has_moved && matches!(gesture, Gesture::Carry(_) | Gesture::Select(_));
        let inside = self.camera.window.grown(-EDGE_PIXELS).clamp(at);
        // A frame that fills the window has places at its very edge.
        let frame = layout.pieces.frame();
        let is_aiming = self.camera.seen().encloses(frame) && frame.contains(self.camera.to_table(at));
        let is_at_edge = can_pan && inside != at && !is_aiming && !self.tray.contains(at);
        is_at_edge.then_some((at.0 - inside.0, at.1 - inside.1))
    }

    fn piece_under(&self, layout: &Layout, pointer: Pointer) -> Option<Tile> {
        if self.tray.contains(pointer.at) {
            return self
                .tray
                .piece_at(pointer.at, &layout.in_tray)
                .filter(|&piece| !layout.appearance(piece).is_with_another);
        }
        layout.piece_at(self.camera.to_table(pointer.at), pointer.tolerance().near_miss / self.camera.scale)
    }

    /// With its group, and with all that is selected if it is.
    fn take(&mut self, piece: Tile) {
        let arrangement = &mut self.arrangement;
        if !arrangement.selected.contains(&piece) {
            arrangement.selected.clear();
        }
        arrangement.taken = Some(piece);
    }

    fn in_selection_box(&self, layout: &Layout) -> Vec<Tile> {
        let Some(area) = self.selection_box() else { return Vec::new() };
        let is_in = |&piece: &Tile| area.contains(self.camera.to_screen(point(layout.pieces.centre(piece))));
        layout.movable().filter(|group| group.iter().any(is_in)).flatten().copied().collect()
    }

    fn drops(&mut self, layout: &Layout, pointer: Pointer) -> Vec<Move> {
        let held = layout.held.iter().map(|group| group[0]);
        let screen = self.whole_screen();
        let at = if screen.contains(pointer.at) {
            pointer.at
        } else {
            screen.grown(-INSIDE_PIXELS).clamp(pointer.at)
        };
        if self.tray.contains(at) {
            let tray = self.tray.tab_at(at).or(self.arrangement.tray).unwrap_or(0);
            self.arrangement.selected.clear();
            return move_to_tray(&layout.pieces, &held.collect::<Vec<_>>(), tray);
        }
        let (right, down) = self.carried().unwrap_or_default();
        let (right, down) = (
            right + (at.0 - pointer.at.0) / self.camera.scale,
            down + (at.1 - pointer.at.1) / self.camera.scale,
        );
        // Several that are moved aside together are not being tried against anything.
        let reach = if layout.held.len() == 1 { self.reach(layout, pointer) } else { 0 };
        let drop = |piece: Tile| {
            let (x, y) = layout.pieces.centre(piece);
            let kind = if layout.taken() == Some(piece) { MoveKind::Drop } else { MoveKind::Along };
            kind.of(piece, (x + right.round() as i32, y + down.round() as i32), reach)
        };
        held.map(drop).collect()
    }

    pub(super) fn turn(&self, layout: &Layout, piece: Option<Tile>, pointer: Pointer) -> Vec<Move> {
        let Some(piece) = piece.filter(|_| layout.pieces.can_turn) else { return Vec::new() };
        let reach = if self.tray.contains(pointer.at) { 0 } else { self.reach(layout, pointer) };
        vec![MoveKind::Turn.of(piece, (0, 0), reach)]
    }

    fn reach(&self, layout: &Layout, pointer: Pointer) -> i32 {
        ((pointer.tolerance().snap / self.camera.scale) as i32).min(layout.pieces.shorter_side())
    }
}
