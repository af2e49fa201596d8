//! Zoom and pan for a board whose tiles are smaller than a finger.

use tessera_game::Point;
use tessera_game::{Cell, Grid};

/// Tiles smaller than this many pixels are hard to touch.
pub const FINGER_PIXELS: f64 = 44.0;
const MAX_SCALE: f64 = 5.0;

/// The tiles always cover the board's box. Lengths are fractions of that box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    pub scale: f64,
    /// Of the tiles' top left corner.
    pub offset: Point,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { scale: 1.0, offset: (0.0, 0.0) }
    }
}

impl Zoom {
    /// What lay between the fingers stays between them, now that they have moved by `pan` to `centre`.
    #[must_use]
    pub fn pinched(self, centre: Point, pan: Point, factor: f64) -> Self {
        let scale = (self.scale * factor).clamp(1.0, MAX_SCALE);
        let place = |offset: f64, centre: f64, pan: f64| {
            (centre - (centre - pan - offset) * scale / self.scale).max(1.0 - scale).min(0.0)
        };
        Self { scale, offset: (place(self.offset.0, centre.0, pan.0), place(self.offset.1, centre.1, pan.1)) }
    }

    /// The nearest view that has all these cells in it. It zooms out only if it must.
    pub fn showing(self, grid: Grid, cells: &[Cell]) -> Self {
        let span = |count: u16, index: fn((i32, i32)) -> i32| {
            let indices = cells.iter().map(|&cell| index(grid.position(cell)));
            let share = |index: i32| f64::from(index) / f64::from(count);
            Some((share(indices.clone().min()?), share(indices.max()? + 1)))
        };
        let Some((across, down)) = span(grid.cols(), |at| at.0).zip(span(grid.rows(), |at| at.1)) else {
            return self;
        };
        let scale = self.scale.min(1.0 / (across.1 - across.0).max(down.1 - down.0));
        let place = |offset: f64, (from, to): Point| {
            offset.max(-from * scale).min(1.0 - to * scale).max(1.0 - scale).min(0.0)
        };
        Self { scale, offset: (place(self.offset.0, across), place(self.offset.1, down)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pinch_zooms_around_the_fingers_and_never_uncovers_the_box() {
        let zoomed = Zoom::default().pinched((0.25, 1.0), (0.0, 0.0), 2.0);
        assert_eq!(zoomed, Zoom { scale: 2.0, offset: (-0.25, -1.0) });
        assert_eq!(zoomed.pinched((0.9, 0.5), (0.8, -0.5), 1.0).offset, (0.0, -1.0));
        assert_eq!(zoomed.pinched((0.5, 0.5), (0.0, 0.0), 0.1), Zoom::default());
    }

    #[test]
    fn cells_are_brought_into_view_and_zoomed_out_for_only_if_they_are_far_apart() {
        let (grid, corner) = (tessera_game::testing::grid(8, 8), Zoom { scale: 4.0, offset: (0.0, 0.0) });
        assert_eq!(corner.showing(grid, &[Cell(1)]), corner);
        assert_eq!(corner.showing(grid, &[Cell(63)]), Zoom { scale: 4.0, offset: (-3.0, -3.0) });
        assert_eq!(corner.showing(grid, &[Cell(0), Cell(3)]).scale, 2.0);
    }
}
