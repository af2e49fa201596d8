//! What pointers mean on the table and in the tray. It makes no move, but returns those to make.

use super::{Area, Desk, Handling};
use crate::input::fingers::Fingers;
use tessera_game::Point;
use tessera_game::jigsaw::point;
use tessera_game::{Millis, Move, Tile};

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
/// A finger that has rested for this long does not flick the tray.
const FLICK_MILLIS: Millis = 80;

/// A pointer, with its place on screen.
#[derive(Clone, Copy)]
pub struct Contact {
    pub id: i32,
    pub at: Point,
    pub is_first: bool,
    pub is_mouse: bool,
    pub now: Millis,
}

#[derive(Default)]
enum Doing {
    #[default]
    Nothing,
    Looking,
    /// With the piece under the finger, until the tray has scrolled.
    Browsing(Option<Tile>),
    /// `grasp` leads from the pointer to the centre of the first piece, on the table.
    Holding {
        pieces: Vec<Tile>,
        grasp: Point,
    },
    /// From this point of the table.
    Selecting(Point),
}

#[derive(Default)]
pub(super) struct Hands {
    doing: Doing,
    fingers: Fingers,
    /// The first pointer: where it came down, and as it is now.
    first: Option<(Point, Contact)>,
    has_moved: bool,
    at_edge_for: Millis,
    pub has_played: bool,
}

impl Contact {
    fn tolerance(self) -> Tolerance {
        if self.is_mouse { MOUSE } else { FINGER }
    }
}

impl Desk {
    /// With Shift held, it `selects`.
    pub fn press(&mut self, contact: Contact, selects: bool) {
        if !contact.is_first {
            if !self.hands.has_moved || matches!(self.hands.doing, Doing::Looking) {
                self.hands.fingers.down(contact.id, contact.at, false);
                (self.hands.doing, self.hands.has_moved) = (Doing::Looking, true);
                self.arrange();
            }
            return;
        }
        if self.is_touched() {
            // That pointer was lifted unseen.
            self.let_go();
        }
        self.hands = Hands { first: Some((contact.at, contact)), ..Hands::default() };
        self.hands.fingers.down(contact.id, contact.at, true);
        (self.cursor, self.tray.speed) = (Default::default(), 0.0);
        let spot = self.camera.to_table(contact.at);
        match self.piece_under(contact) {
            piece if self.tray.contains(contact.at) => self.hands.doing = Doing::Browsing(piece),
            Some(piece) => self.take(piece, spot),
            None if selects || self.is_selecting => self.hands.doing = Doing::Selecting(spot),
            None => self.hands.doing = Doing::Looking,
        }
        self.arrange();
    }

    pub fn drag(&mut self, contact: Contact) {
        let pinch = self.hands.fingers.moved(contact.id, contact.at);
        if let (Doing::Looking, Some(pinch)) = (&self.hands.doing, pinch) {
            self.camera.pinch(pinch.centre, pinch.pan, pinch.scale);
        }
        let Some((from, last)) = self.hands.first.filter(|(_, first)| first.id == contact.id) else { return };
        self.hands.first = Some((from, contact));
        self.hands.has_moved |= Area::between(from, from).distance(contact.at) > contact.tolerance().slop;
        if let (Doing::Browsing(piece), true) = (&self.hands.doing, self.hands.has_moved) {
            // Only a drag that keeps close to the tray's own line scrolls it.
            let (along, across) = self.tray.turned(Area::between(from, contact.at).size());
            match piece.filter(|_| across * 3.0 > along) {
                Some(piece) => {
                    self.take(piece, point(self.pieces.centre(piece)));
                    self.arrange();
                }
                None => {
                    let step = self.tray.turned(last.at).0 - self.tray.turned(contact.at).0;
                    self.tray.scroll(step);
                    self.tray.speed = step / contact.now.saturating_sub(last.now).max(8) as f64;
                    self.hands.doing = Doing::Browsing(None);
                }
            }
        }
    }

    pub fn release(&mut self, contact: Contact) -> Vec<Move> {
        self.hands.fingers.up(contact.id);
        let is_pinch = matches!(self.hands.doing, Doing::Looking) && self.hands.fingers.count() > 0;
        let Some((_, last)) = self.hands.first.filter(|(_, first)| first.id == contact.id && !is_pinch)
        else {
            self.hands.first.take_if(|_| self.hands.fingers.count() == 0);
            return Vec::new();
        };
        let tapped = self.held().first().copied().filter(|_| !contact.is_mouse);
        let moves = match (&self.hands.doing, self.hands.has_moved) {
            (Doing::Holding { .. }, true) => self.drops(contact),
            (Doing::Holding { .. }, false) => self.turn(tapped, contact).into_iter().collect(),
            (Doing::Browsing(piece), false) => self.turn(*piece, contact).into_iter().collect(),
            (Doing::Selecting(_) | Doing::Looking, false) | (Doing::Selecting(_), true) => {
                self.selected = self.in_band();
                self.is_selecting = false;
                Vec::new()
            }
            _ => Vec::new(),
        };
        if contact.now.saturating_sub(last.now) > FLICK_MILLIS {
            self.tray.speed = 0.0;
        }
        // Moves are followed at once, which arranges everything.
        if moves.is_empty() {
            self.let_go()
        } else {
            self.hands = Hands { has_played: true, ..Hands::default() }
        }
        moves
    }

    /// What is held goes back to where it lay.
    pub fn let_go(&mut self) {
        self.hands = Hands::default();
        self.arrange();
    }

    /// The move that turns the piece under a pointer.
    pub fn turn_at(&self, contact: Contact) -> Option<Move> {
        self.turn(self.piece_under(contact), contact)
    }

    /// Scrolls the tray, or zooms about the pointer.
    pub fn wheel(&mut self, at: Point, pixels: f64, factor: f64) {
        if self.tray.contains(at) {
            self.tray.scroll(pixels)
        } else {
            self.camera.pinch(at, (0.0, 0.0), factor)
        }
    }

    /// Returns whether anything may move with no further input.
    pub fn pass_time(&mut self, millis: Millis) -> bool {
        let Some((_, Contact { at, .. })) = self.hands.first else { return self.tray.glide(millis) };
        let inside = self.camera.window.grown(-EDGE_PIXELS).clamp(at);
        let carries =
            matches!(self.hands.doing, Doing::Holding { .. } | Doing::Selecting(_)) && self.hands.has_moved;
        // A frame that fills the window has places at its very edge.
        let (frame, seen) = (self.pieces.frame(), self.camera.seen());
        let is_aiming = seen.with(frame) == seen && frame.contains(self.camera.to_table(at));
        let is_at_edge = carries && inside != at && !is_aiming && !self.tray.contains(at);
        self.hands.at_edge_for = if is_at_edge { self.hands.at_edge_for + millis } else { 0 };
        if self.hands.at_edge_for > EDGE_MILLIS {
            let step = |beyond: f64| beyond.clamp(-1.0, 1.0) * PAN_PIXELS_PER_MILLI * millis as f64;
            self.camera.pinch(at, (step(inside.0 - at.0), step(inside.1 - at.1)), 1.0);
        }
        is_at_edge
    }

    pub fn is_touched(&self) -> bool {
        self.hands.first.is_some()
    }

    /// The one that was taken comes first.
    pub fn held(&self) -> &[Tile] {
        if let Doing::Holding { pieces, .. } = &self.hands.doing { pieces } else { &[] }
    }

    /// How far what is held is from where it lay, on the table.
    pub fn carried(&self) -> Option<Point> {
        let (Doing::Holding { pieces, grasp }, Some((_, contact))) = (&self.hands.doing, self.hands.first)
        else {
            return None;
        };
        let (at, lay) = (self.camera.to_table(contact.at), point(self.pieces.centre(pieces[0])));
        Some((at.0 + grasp.0 - lay.0, at.1 + grasp.1 - lay.1))
    }

    /// On screen.
    pub fn band(&self) -> Option<Area> {
        let (Doing::Selecting(from), Some((_, contact))) = (&self.hands.doing, self.hands.first) else {
            return None;
        };
        Some(Area::between(self.camera.to_screen(*from), contact.at))
    }

    fn piece_under(&self, contact: Contact) -> Option<Tile> {
        if self.tray.contains(contact.at) {
            return self.tray.piece_at(contact.at);
        }
        self.piece_at(self.camera.to_table(contact.at), contact.tolerance().near_miss / self.camera.scale)
    }

    /// With its group, and with all that is selected if it is.
    fn take(&mut self, piece: Tile, by: Point) {
        if !self.selected.contains(&piece) {
            self.selected.clear();
        }
        let (mut is_taken, mut pieces) = (vec![false; self.looks.len()], Vec::new());
        for &next in [piece].iter().chain(&self.selected) {
            if !is_taken[next.index()] {
                pieces.extend(self.pieces.gather(next, &mut is_taken));
            }
        }
        pieces.iter().for_each(|piece| self.touched[piece.index()] = self.version);
        let centre = point(self.pieces.centre(piece));
        self.hands.doing = Doing::Holding { pieces, grasp: (centre.0 - by.0, centre.1 - by.1) };
    }

    fn in_band(&self) -> Vec<Tile> {
        let is_in = |&piece: &Tile| {
            let centre = self.camera.to_screen(point(self.pieces.centre(piece)));
            let is_free = self.looks[piece.index()].is_resting && !self.pieces.is_placed(piece);
            is_free && self.band().is_some_and(|band| band.contains(centre))
        };
        self.stack.iter().filter(|group| group.iter().any(is_in)).flatten().copied().collect()
    }

    fn drops(&self, contact: Contact) -> Vec<Move> {
        let (held, (right, down)) = (self.held(), self.carried().unwrap_or_default());
        if self.tray.contains(contact.at) {
            return self.back_to_the_tray(held);
        }
        let group = |piece: &Tile| self.looks[piece.index()].group;
        let groups: Vec<_> =
            held.chunk_by(|one, other| group(one) == group(other)).map(|group| group[0]).collect();
        // Several that are moved aside together are not being tried against anything.
        let reach = if groups.len() == 1 { self.reach(contact) } else { 0 };
        let drop = |(place, &piece): (usize, &Tile)| {
            let (x, y) = self.pieces.centre(piece);
            let handling = if place == 0 { Handling::Drop } else { Handling::Along };
            handling.of(piece, (x + right.round() as i32, y + down.round() as i32), reach)
        };
        groups.iter().enumerate().map(drop).collect()
    }

    fn turn(&self, piece: Option<Tile>, contact: Contact) -> Option<Move> {
        let piece = piece.filter(|_| self.pieces.can_turn)?;
        Some(Handling::Turn.of(
            piece,
            (0, 0),
            if self.tray.contains(contact.at) { 0 } else { self.reach(contact) },
        ))
    }

    fn reach(&self, contact: Contact) -> i32 {
        ((contact.tolerance().snap / self.camera.scale) as i32).min(self.pieces.shorter_side())
    }
}
