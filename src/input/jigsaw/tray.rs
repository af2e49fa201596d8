//! The strip in which loose pieces wait on a phone: under the table, or beside it on a wide screen.

use super::{Area, Pieces};
use tessera_game::Point;
use tessera_game::Tile;

const LANES: usize = 2;
/// The share of its speed that a flick keeps after a millisecond.
const GLIDE: f64 = 0.997;

/// Lengths are in pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tray {
    /// `None` on a screen with room for the pieces on the table.
    pub area: Option<Area>,
    /// One lane after the other, so that taking a piece disturbs few.
    pub pieces: Vec<Tile>,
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
    pub(super) fn turned(&self, (x, y): Point) -> Point {
        if self.is_upright { (y, x) } else { (x, y) }
    }

    /// Of the piece at this place in the tray.
    pub fn centre(&self, place: usize) -> Point {
        let (corner, length) = (self.turned(self.area.unwrap_or_default().from), self.lane_length());
        let middle = |cells: usize| (cells as f64 + 0.5) * Self::CELL;
        let start = (-self.overflow() / 2.0).max(0.0) - self.scrolled;
        self.turned((start + middle(place % length), corner.1 + middle(place / length)))
    }

    pub(super) fn piece_at(&self, at: Point) -> Option<Tile> {
        let is_hit = |&place: &usize| {
            Area::around(self.centre(place), (0.0, 0.0)).grown(Self::CELL / 2.0).contains(at)
        };
        (0..self.pieces.len()).find(is_hit).map(|place| self.pieces[place])
    }

    pub(super) fn contains(&self, at: Point) -> bool {
        self.area.is_some_and(|area| area.contains(at))
    }

    pub(super) fn scroll(&mut self, by: f64) {
        self.scrolled = (self.scrolled + by).min(self.overflow()).max(0.0);
    }

    /// Returns whether the piece is here.
    pub(super) fn reveal(&mut self, piece: Tile) -> bool {
        let place = self.pieces.iter().position(|&other| other == piece);
        if let Some((centre, area)) = place.map(|place| self.centre(place)).zip(self.area) {
            self.speed = 0.0;
            self.scroll(self.turned(centre).0 - self.turned(area.grown(-Self::CELL / 2.0).clamp(centre)).0);
        }
        place.is_some()
    }

    /// Returns whether it is still moving.
    pub(super) fn glide(&mut self, millis: u64) -> bool {
        self.scroll(self.speed * millis as f64);
        self.speed *= if self.speed.abs() < 0.03 { 0.0 } else { GLIDE.powi(millis as i32) };
        self.speed != 0.0
    }

    fn lane_length(&self) -> usize {
        self.pieces.len().div_ceil(LANES).max(1)
    }

    fn overflow(&self) -> f64 {
        self.lane_length() as f64 * Self::CELL - self.turned(self.area.unwrap_or_default().size()).0
    }
}
