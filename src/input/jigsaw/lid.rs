//! Where the picture stands on the table, as the lid of a box would.

use serde::{Deserialize, Serialize};
use tessera_game::Point;
use tessera_game::jigsaw::Area;

const LEAST_PIXELS: f64 = 72.0;

/// In pixels, from the corner of the window. A window that has shrunk keeps it in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lid {
    left: i32,
    top: i32,
    width: i32,
}

impl Lid {
    pub(super) fn first(window: Area, aspect: f64) -> Self {
        let (width, height) = window.size();
        Self { left: 8, top: 8, width: (width.min(height * aspect) * 0.3) as i32 }
    }

    /// `aspect` is the picture's width over height.
    pub fn area(self, window: Area, aspect: f64) -> Area {
        let room = window.size();
        let width = f64::from(self.width).max(LEAST_PIXELS).min(room.0).min(room.1 * aspect);
        let corners = Area { from: (0.0, 0.0), to: (room.0 - width, room.1 - width / aspect) };
        let from = corners.clamp((self.left.into(), self.top.into()));
        Area { from, to: (from.0 + width, from.1 + width / aspect) }
    }

    /// The one that had this `area`, once it is moved and widened.
    pub fn changed(area: Area, (right, down): Point, wider: f64) -> Self {
        Self {
            left: (area.from.0 + right).round() as i32,
            top: (area.from.1 + down).round() as i32,
            width: (area.size().0 + wider).round() as i32,
        }
    }
}
