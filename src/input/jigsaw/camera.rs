//! Which part of the table is on screen.

use tessera_game::Point;
use tessera_game::jigsaw::Area;

/// Pixels to the unit, at which a piece is 280 px long.
const MOST_SCALE: f64 = 0.7;
const MARGIN_PIXELS: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Pixels to the unit.
    pub scale: f64,
    /// Where the frame's centre is on screen.
    pub origin: Point,
    /// The part of the screen that shows the table.
    pub window: Area,
    /// The player can neither pan nor zoom.
    pub is_fixed: bool,
    pub(super) table: Area,
    /// What a resize, or a restart, keeps in view.
    pub(super) wanted: Area,
}

impl Camera {
    pub fn new(table: Area) -> Self {
        Self {
            scale: 1.0,
            origin: (0.0, 0.0),
            window: Area::default(),
            is_fixed: false,
            table,
            wanted: table,
        }
    }

    pub fn to_table(self, (x, y): Point) -> Point {
        ((x - self.origin.0) / self.scale, (y - self.origin.1) / self.scale)
    }

    pub fn to_screen(self, (x, y): Point) -> Point {
        (x * self.scale + self.origin.0, y * self.scale + self.origin.1)
    }

    pub fn seen(self) -> Area {
        Area::between(self.to_table(self.window.from), self.to_table(self.window.to))
    }

    /// What is seen, less the margin that [`Self::fit`] adds.
    fn well_seen(self) -> Area {
        self.seen().grown(-MARGIN_PIXELS / self.scale)
    }

    pub fn resize(&mut self, window: Area) {
        self.window = window;
        self.fit(self.wanted);
    }

    pub fn fit(&mut self, area: Area) {
        self.wanted = area;
        self.look_at(area.centre(), self.scale_for(area));
    }

    /// Moves no more than it must, and zooms only out.
    pub fn reveal(&mut self, area: Area) {
        let seen = self.seen();
        if !seen.encloses(area) {
            let scale = self.scale.min(self.scale_for(area));
            let room = self.window.grown(-MARGIN_PIXELS).size();
            let size = area.size();
            let slack = ((room.0 / scale - size.0) / 2.0, (room.1 / scale - size.1) / 2.0);
            self.look_at(Area::around(area.centre(), slack).clamp(seen.centre()), scale);
            self.wanted = self.well_seen();
        }
    }

    /// What lay under the pointers stays under them, now that they have moved by `pan` to `centre`.
    pub fn pinch(&mut self, centre: Point, pan: Point, factor: f64) {
        if self.is_fixed {
            return;
        }
        let scale = (self.scale * factor).max(self.scale_for(self.table).min(self.scale)).min(MOST_SCALE);
        let held = self.to_table((centre.0 - pan.0, centre.1 - pan.1));
        let middle = self.window.centre();
        let wanted = (held.0 + (middle.0 - centre.0) / scale, held.1 + (middle.1 - centre.1) / scale);
        self.look_at(self.table.clamp(wanted), scale);
        self.wanted = self.well_seen();
    }

    fn scale_for(self, area: Area) -> f64 {
        let room = self.window.grown(-MARGIN_PIXELS).size();
        let size = area.size();
        (room.0.max(1.0) / size.0).min(room.1.max(1.0) / size.1).min(MOST_SCALE)
    }

    fn look_at(&mut self, (x, y): Point, scale: f64) {
        let middle = self.window.centre();
        self.scale = scale;
        self.origin = (middle.0 - x * scale, middle.1 - y * scale);
    }
}
