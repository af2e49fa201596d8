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

    /// The nearest view at this scale that has these cells in it, or if they lie too far apart, the first.
    #[must_use]
    pub fn showing(self, grid: Grid, cells: &[Cell]) -> Self {
        let place = |offset: f64, count: u16, index: fn((i32, i32)) -> i32| {
            let indices = cells.iter().map(|&cell| index(grid.position(cell)));
            // Some of a whole row or column is in view anywhere along it.
            if (0..i32::from(count)).all(|wanted| indices.clone().any(|index| index == wanted)) {
                return offset;
            }
            let side = self.scale / f64::from(count);
            indices.rev().map(f64::from).fold(offset, |offset, index| {
                offset.max(-index * side).min(1.0 - (index + 1.0) * side).max(1.0 - self.scale).min(0.0)
            })
        };
        let across = place(self.offset.0, grid.cols(), |at| at.0);
        let down = place(self.offset.1, grid.rows(), |at| at.1);
        Self { offset: (across, down), ..self }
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
    fn cells_are_brought_into_view_at_the_same_scale() {
        let (grid, corner) = (tessera_game::testing::grid(8, 8), Zoom { scale: 4.0, offset: (0.0, 0.0) });
        assert_eq!(corner.showing(grid, &[Cell(1)]), corner);
        assert_eq!(corner.showing(grid, &[Cell(63)]), Zoom { scale: 4.0, offset: (-3.0, -3.0) });
        assert_eq!(corner.showing(grid, &[Cell(2), Cell(3)]).offset, (-1.0, 0.0));
        assert_eq!(corner.showing(grid, &[Cell(0), Cell(63)]), corner);
        assert_eq!(corner.showing(grid, &[Cell(63), Cell(0)]), corner.showing(grid, &[Cell(63)]));
        let last_row: Vec<_> = (56..64).map(Cell).collect();
        assert_eq!(Zoom { offset: (-1.5, 0.0), ..corner }.showing(grid, &last_row).offset, (-1.5, -3.0));
    }
}
