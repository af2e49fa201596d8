//! The strip in which loose pieces wait: under the table, or beside it on a wide screen.

use tessera_game::jigsaw::{Area, Pieces, TRAYS};
use tessera_game::{Millis, Point, Tile};

const LANES: f64 = 2.0;
const MOST_LANES: f64 = 6.0;
/// The share of the screen that an open tray takes.
const OPEN_SHARE: f64 = 0.62;
/// The depth of the row of tabs, and the most length that one has.
const TAB: Point = (44.0, 110.0);
/// The share of its speed that a flick keeps after a millisecond.
const GLIDE: f64 = 0.997;

/// Lengths are in pixels. What is in it is a layout's to say, and `count` is always how many pieces that is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tray {
    /// `None` while the pieces lie on the table.
    pub area: Option<Area>,
    /// A tab for each tray, and then one that opens it. A small jigsaw has none.
    pub tabs: Option<Area>,
    pub is_open: bool,
    pub is_upright: bool,
    pub(super) speed: f64,
    pub(super) scrolled: f64,
    /// Pieces fill one after the other, so that taking one disturbs few.
    lanes: usize,
}

impl Tray {
    /// The room that each piece has.
    pub const CELL: f64 = 76.0;

    /// Pixels to the unit. Without its knobs a piece is as wide as a finger, unless it is too long for its room.
    pub fn scale(pieces: &Pieces) -> f64 {
        let longest = |(width, height): (i32, i32)| f64::from(width.max(height));
        (45.0 / f64::from(pieces.shorter_side()))
            .min(54.0 / longest(pieces.cell))
            .min(84.0 / longest(pieces.pitch()))
    }

    /// Takes its share of a screen, and returns the rest.
    pub(super) fn lay_out(&mut self, size: Point, is_wanted: bool, has_tabs: bool) -> Area {
        self.is_upright = size.0 > size.1 * 1.3;
        let (length, breadth) = self.turned(size);
        let lanes = if self.is_open && has_tabs {
            (breadth * OPEN_SHARE / Self::CELL).floor().clamp(LANES + 1.0, MOST_LANES)
        } else {
            LANES
        };
        self.lanes = lanes as usize;
        let pieces_from = breadth - lanes * Self::CELL;
        let tabs_from = pieces_from - if has_tabs { TAB.0 } else { 0.0 };
        let band = |from: f64, to: f64| Area::between(self.turned((0.0, from)), self.turned((length, to)));
        let (window, tabs, area) =
            (band(0.0, tabs_from), band(tabs_from, pieces_from), band(pieces_from, breadth));
        self.area = is_wanted.then_some(area);
        self.tabs = (is_wanted && has_tabs).then_some(tabs);
        if is_wanted { window } else { Area::between((0.0, 0.0), size) }
    }

    /// Of each tab, along the row.
    pub fn tab_length(self) -> f64 {
        (self.turned(self.tabs.unwrap_or_default().size()).0 / f64::from(TRAYS + 1)).min(TAB.1)
    }

    pub fn tab_at(self, at: Point) -> Option<u8> {
        self.tabs.filter(|tabs| tabs.contains(at))?;
        Some((self.turned(at).0 / self.tab_length()) as u8).filter(|&tab| tab < TRAYS)
    }

    /// Where its scroll bar lies within it, if it has more than it shows.
    pub fn scroll_bar(self, count: usize) -> Option<Area> {
        let (length, breadth) = self.turned(self.area?.size());
        let overflow = Some(self.overflow(count)).filter(|&overflow| overflow > 0.0)?;
        let bar = (length * length / (length + overflow)).max(24.0);
        let start = (length - bar) * self.offset(count) / overflow;
        Some(Area::between(self.turned((start, breadth - 5.0)), self.turned((start + bar, breadth - 1.0))))
    }

    /// From (right, down) to (along, across), or back.
    pub(super) fn turned(self, (x, y): Point) -> Point {
        if self.is_upright { (y, x) } else { (x, y) }
    }

    /// Of the piece at this place in the tray.
    pub fn centre(self, place: usize, count: usize) -> Point {
        let corner = self.turned(self.area.unwrap_or_default().from);
        let length = self.lane_length(count);
        let middle = |cells: usize| (cells as f64 + 0.5) * Self::CELL;
        let start = (-self.overflow(count) / 2.0).max(0.0) - self.offset(count);
        self.turned((start + middle(place % length), corner.1 + middle(place / length)))
    }

    /// Each of the pieces that are at least partly in sight, with its centre.
    pub fn in_sight(self, pieces: &[Tile]) -> impl Iterator<Item = (Tile, Point)> {
        let shown = self.turned(self.area.unwrap_or_default().size()).0;
        let (offset, length) = (self.offset(pieces.len()), self.lane_length(pieces.len()));
        let (first, end) = ((offset / Self::CELL) as usize, ((offset + shown) / Self::CELL).ceil() as usize);
        let places =
            (0..self.lanes).flat_map(move |lane| lane * length + first..lane * length + end.min(length));
        places.filter_map(move |place| Some((*pieces.get(place)?, self.centre(place, pieces.len()))))
    }

    pub(super) fn piece_at(self, at: Point, pieces: &[Tile]) -> Option<Tile> {
        let near = Area::around(at, (Self::CELL / 2.0, Self::CELL / 2.0));
        self.in_sight(pieces).find(|&(_, centre)| near.contains(centre)).map(|(piece, _)| piece)
    }

    /// With its tabs.
    pub(super) fn contains(self, at: Point) -> bool {
        [self.area, self.tabs].iter().flatten().any(|area| area.contains(at))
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
        self.lane_length(count) as f64 * Self::CELL - self.turned(self.area.unwrap_or_default().size()).0
    }

    fn lane_length(self, count: usize) -> usize {
        count.div_ceil(self.lanes.max(1)).max(1)
    }
}
