//! The way back from each board of a beam.

use super::position::Path;
use tessera_game::Direction;

/// Moves between two clear-outs.
const CLEAR_EVERY: usize = 12;

/// A board's parent's place in the beam, and the direction taken from there.
#[derive(Clone, Copy)]
pub(super) struct Origin(u32);

impl Origin {
    pub fn new(parent: usize, way: usize) -> Self {
        Self((parent * 4 + way) as u32)
    }

    pub fn parent(self) -> usize {
        self.0 as usize / 4
    }

    /// The place in [`Direction::ALL`].
    pub fn way(self) -> usize {
        self.0 as usize % 4
    }
}

/// The origins of each depth's boards.
#[derive(Default)]
pub(super) struct Trail(Vec<Vec<Origin>>);

impl Trail {
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, origins: Vec<Origin>) {
        self.0.push(origins);
        if self.depth().is_multiple_of(CLEAR_EVERY) {
            self.forget_dead_ends();
        }
    }

    /// To any board of the last depth, or to the first of an earlier one.
    pub fn path(&self, depth: usize, mut place: usize) -> Path {
        let mut path = Path::new();
        for origins in self.0[..depth].iter().rev() {
            path.push(Direction::ALL[origins[place].way()]);
            place = origins[place].parent();
        }
        path.reverse();
        path
    }

    /// Nearly every board's line dies out within a few moves, so memory need not grow with depth.
    fn forget_dead_ends(&mut self) {
        for depth in (1..self.depth()).rev() {
            let parents = std::mem::take(&mut self.0[depth - 1]);
            let mut kept = vec![parents[0]];
            let mut new_places = vec![None; parents.len()];
            new_places[0] = Some(0);
            for origin in &mut self.0[depth] {
                let place = new_places[origin.parent()].get_or_insert_with(|| {
                    kept.push(parents[origin.parent()]);
                    kept.len() as u32 - 1
                });
                *origin = Origin::new(*place as usize, origin.way());
            }
            let is_unchanged = kept.len() == parents.len();
            self.0[depth - 1] = kept;
            if is_unchanged {
                break;
            }
        }
    }
}
