//! The lie of the land.

use crate::painter::shapes::*;

/// Between the points at which the terrain is known.
const STEP: f32 = 4.0;

/// For each point of a lattice: the height, which is 0 at the shore, and the distance from the shore.
pub(crate) struct Terrain {
    cols: usize,
    heights: Vec<f32>,
    distances: Vec<f32>,
}

impl Terrain {
    pub fn new(size: Point, height: impl Fn(Point) -> f32) -> Self {
        let (cols, rows) = ((size.x / STEP) as usize + 3, (size.y / STEP) as usize + 3);
        let place = |at: usize| point((at % cols) as f32, (at / cols) as f32) * STEP;
        let heights: Vec<_> = (0..cols * rows).map(|at| height(place(at))).collect();
        // Each point takes over a neighbour's nearest shore if that is nearer than its own, in a sweep each way.
        let mut shores = vec![point(9e3, 9e3); heights.len()];
        for (at, next) in (0..heights.len() - cols)
            .flat_map(|at| [(at, at + 1), (at, at + cols)])
            .filter(|(at, _)| (at + 1) % cols > 0)
        {
            if (heights[at] > 0.0) != (heights[next] > 0.0) {
                let shore = between(place(at), place(next), heights[at] / (heights[at] - heights[next]));
                shores[at] = shore;
                shores[next] = shore;
            }
        }
        for at in (0..heights.len()).chain((0..heights.len()).rev()) {
            let here = place(at);
            let mut nearest = shores[at];
            for step in [1, cols - 1, cols, cols + 1] {
                for &shore in [at + step, at.wrapping_sub(step)].iter().filter_map(|&other| shores.get(other))
                {
                    if (shore - here).dot(shore - here) < (nearest - here).dot(nearest - here) {
                        nearest = shore;
                    }
                }
            }
            shores[at] = nearest;
        }
        let distances =
            (0..heights.len()).map(|at| shores[at].distance_to(place(at)) * heights[at].signum()).collect();
        Self { cols, heights, distances }
    }

    fn read(&self, values: &[f32], at: Point) -> f32 {
        let at = at / STEP;
        let (col, row) =
            ((at.x as usize).min(self.cols - 2), (at.y as usize).min(values.len() / self.cols - 2));
        let along = |first: usize| values[first] + (values[first + 1] - values[first]) * (at.x - col as f32);
        let top = along(row * self.cols + col);
        top + (along((row + 1) * self.cols + col) - top) * (at.y - row as f32)
    }

    pub fn height(&self, at: Point) -> f32 {
        self.read(&self.heights, at)
    }

    /// How far from the shore, and below zero at sea.
    pub fn inland(&self, at: Point) -> f32 {
        self.read(&self.distances, at)
    }
}
