//! The ways to cut a picture. Each is a module that gives neighbours and outlines, and links depend on both.
//!
//! In any cut, piece `n` has the centre of cell `n` of the grid, and lies on the border if that cell does.

mod classic;
mod hex;
mod honeycomb;
mod outlines;
#[cfg(test)]
mod tests;
mod wild;

use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

pub use outlines::{Edge, Outlines, Side};

use super::{Pieces, TablePoint};
use crate::{Grid, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Cut {
    #[default]
    Classic,
    Hex,
    Wild,
}

impl Cut {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Hex, Self::Wild];

    /// As written in links and saves.
    pub fn key(self) -> &'static str {
        ["classic", "hex", "wild"][self as usize]
    }

    pub fn parse(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|cut| cut.key().eq_ignore_ascii_case(key))
    }

    /// The one that goes without saying.
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    /// Of each piece, in the order that they are tried when it is dropped.
    pub(super) fn neighbours(self, grid: Grid, seed: u32) -> Vec<Vec<Tile>> {
        match self {
            Self::Classic => classic::neighbours(grid),
            Self::Hex => hex::honeycomb(grid).neighbours(),
            Self::Wild => wild::honeycomb(grid, seed).neighbours(),
        }
    }

    /// The width and height that any piece fits in with a little to spare, about the centre of its cell.
    pub(super) fn room(self, cell: TablePoint) -> TablePoint {
        match self {
            Self::Classic => classic::room(cell),
            Self::Hex => hex::room(cell),
            Self::Wild => wild::room(cell),
        }
    }
}

impl Pieces {
    pub fn outlines(&self) -> Outlines {
        match self.cut {
            Cut::Classic => classic::outlines(self),
            Cut::Hex => hex::outlines(self),
            Cut::Wild => wild::outlines(self),
        }
    }
}

/// Any number within `by` of `middle`.
fn varied(middle: f64, by: f64, random: &mut Pcg32) -> f64 {
    middle + by * (f64::from(random.next_u32()) / 2_147_483_648.0 - 1.0)
}

impl From<Cut> for &str {
    fn from(cut: Cut) -> Self {
        cut.key()
    }
}

impl TryFrom<String> for Cut {
    type Error = &'static str;

    fn try_from(key: String) -> Result<Self, Self::Error> {
        Self::parse(&key).ok_or("not a cut")
    }
}
