//! The strip in which loose pieces wait on a phone: under the table, or beside it on a wide screen.

use tessera_game::jigsaw::{Area, Pieces};
use tessera_game::{Millis, Point, Tile};

/// Pieces fill one lane after the other, so that taking one disturbs few.
const LANES: usize = 2;
/// The share of its speed that a flick keeps after a millisecond.
const GLIDE: f64 = 0.997;

/// Lengths are in pixels. What is in it is a layout's to say, and `count` is always how many pieces that is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tray {
    /// `None` on a screen with room for the pieces on the table.
    pub area: Option<Area>,
    pub(super) speed: f64,
    scrolled: f64,
    is_upright: bool,
}

impl Tray {
    /// The room that each piece has.
    pub const CELL: f64 = 76.0;

    /// Pixels to the unit. Without its knobs a piece is as wide as a finger, unless it is too long for its room.
    pub fn scale(pieces: &Pieces) -> f64 {
        (45.0 / f64::from(pieces.shorter_side())).min(54.0 / f64::from(pieces.cell.0.max(pieces.cell.1)))
    }

    /// Takes its share of a screen, and returns the rest.
    pub(super) fn lay_out(&mut self, size: Point, is_wanted: bool) -> Area {
        let depth = if is_wanted { Self::CELL * LANES as f64 } else { 0.0 };
        self.is_upright = size.0 > size.1 * 1.3;
        let (length, breadth) = self.turned(size);
        self.area = is_wanted.then(|| Area::between(self.turned((0.0, breadth - depth)), size));
        Area::between((0.0, 0.0), self.turned((length, breadth - depth)))
    }

    /// From (right, down) to (along, across), or back.
    pub(super) fn turned(self, (x, y): Point) -> Point {
        if self.is_upright { (y, x) } else { (x, y) }
    }

    /// Of the piece at this place in the tray.
    pub fn centre(self, place: usize, count: usize) -> Point {
        let corner = self.turned(self.area.unwrap_or_default().from);
        let length = lane_length(count);
        let middle = |cells: usize| (cells as f64 + 0.5) * Self::CELL;
        let start = (-self.overflow(count) / 2.0).max(0.0) - self.offset(count);
        self.turned((start + middle(place % length), corner.1 + middle(place / length)))
    }

    /// Each of the pieces in it, with its centre.
    pub fn centres(self, pieces: &[Tile]) -> impl Iterator<Item = (Tile, Point)> {
        pieces.iter().enumerate().map(move |(place, &piece)| (piece, self.centre(place, pieces.len())))
    }

    pub(super) fn piece_at(self, at: Point, pieces: &[Tile]) -> Option<Tile> {
        let near = Area::around(at, (Self::CELL / 2.0, Self::CELL / 2.0));
        self.centres(pieces).find(|&(_, centre)| near.contains(centre)).map(|(piece, _)| piece)
    }

    pub(super) fn contains(self, at: Point) -> bool {
        self.area.is_some_and(|area| area.contains(at))
    }

    pub(super) fn scroll(&mut self, by: f64, count: usize) {
        self.scrolled = self.offset(count) + by;
        self.scrolled = self.offset(count);
    }

    pub(super) fn reveal(&mut self, place: usize, count: usize) {
        let centre = self.centre(place, count);
        let in_sight = self.area.unwrap_or_default().grown(-Self::CELL / 2.0).clamp(centre);
        self.speed = 0.0;
        self.scroll(self.turned(centre).0 - self.turned(in_sight).0, count);
    }

    pub(super) fn glide(&mut self, millis: Millis, count: usize) {
        self.scroll(self.speed * millis as f64, count);
        self.speed *= if self.speed.abs() < 0.03 { 0.0 } else { GLIDE.powi(millis as i32) };
    }

    /// How far it is scrolled, now that pieces may have left.
    fn offset(self, count: usize) -> f64 {
        self.scrolled.min(self.overflow(count)).max(0.0)
    }

    fn overflow(self, count: usize) -> f64 {
        lane_length(count) as f64 * Self::CELL - self.turned(self.area.unwrap_or_default().size()).0
    }
}

fn lane_length(count: usize) -> usize {
    count.div_ceil(LANES).max(1)
}
