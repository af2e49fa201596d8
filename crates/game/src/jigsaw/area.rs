//! An upright rectangle.

use super::TablePoint;
use crate::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub from: Point,
    pub to: Point,
}

pub fn point((x, y): TablePoint) -> Point {
    (x.into(), y.into())
}

impl Area {
    pub fn between(one: Point, other: Point) -> Self {
        Self { from: one, to: one }.union(Self { from: other, to: other })
    }

    pub fn around((x, y): Point, half: Point) -> Self {
        Self { from: (x - half.0, y - half.1), to: (x + half.0, y + half.1) }
    }

    pub fn size(self) -> Point {
        (self.to.0 - self.from.0, self.to.1 - self.from.1)
    }

    pub fn centre(self) -> Point {
        (self.from.0.midpoint(self.to.0), self.from.1.midpoint(self.to.1))
    }

    pub fn grown(self, by: f64) -> Self {
        Self { from: (self.from.0 - by, self.from.1 - by), to: (self.to.0 + by, self.to.1 + by) }
    }

    /// The smallest that has both.
    pub fn union(self, other: Self) -> Self {
        Self {
            from: (self.from.0.min(other.from.0), self.from.1.min(other.from.1)),
            to: (self.to.0.max(other.to.0), self.to.1.max(other.to.1)),
        }
    }

    /// What they have in common.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let from = (self.from.0.max(other.from.0), self.from.1.max(other.from.1));
        let to = (self.to.0.min(other.to.0), self.to.1.min(other.to.1));
        (from.0 < to.0 && from.1 < to.1).then_some(Self { from, to })
    }

    pub fn encloses(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// Cut across its longer side.
    pub fn halves(self) -> [Self; 2] {
        let (width, height) = self.size();
        let (x, y) = self.centre();
        if width > height {
            [Self { to: (x, self.to.1), ..self }, Self { from: (x, self.from.1), ..self }]
        } else {
            [Self { to: (self.to.0, y), ..self }, Self { from: (self.from.0, y), ..self }]
        }
    }

    /// Its nearest point to this one.
    pub fn clamp(self, (x, y): Point) -> Point {
        (x.max(self.from.0).min(self.to.0), y.max(self.from.1).min(self.to.1))
    }

    pub fn contains(self, at: Point) -> bool {
        self.clamp(at) == at
    }

    pub fn distance(self, at: Point) -> f64 {
        let (x, y) = Self::between(self.clamp(at), at).size();
        x.hypot(y)
    }
}
