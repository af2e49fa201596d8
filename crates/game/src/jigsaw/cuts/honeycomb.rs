//! Rows of six-sided cells, each of which belongs to a piece. Odd rows lie half a cell to the right.
//!
//! Three cells meet at every corner, so no two pieces touch at only a point.

use super::outlines::Border;
use crate::{Grid, Point, Tile};

/// (column, row)
pub type Place = (i32, i32);

/// The side of a cell that faces left.
const LEFT: usize = 5;

pub struct Honeycomb {
    grid: Grid,
    /// How many of its cells lie across and down a cell of the grid.
    fineness: (i32, i32),
    /// Row by row.
    owners: Vec<Tile>,
}

/// Clockwise, from up and to the left.
pub fn around((col, row): Place) -> [Place; 6] {
    let right = col + (row & 1);
    [
        (right - 1, row - 1),
        (right, row - 1),
        (col + 1, row),
        (right, row + 1),
        (right - 1, row + 1),
        (col - 1, row),
    ]
}

impl Honeycomb {
    /// Each piece begins with the cells in its own cell of the grid.
    pub fn new(grid: Grid, fineness: (i32, i32)) -> Self {
        let mut honeycomb = Self { grid, fineness, owners: Vec::new() };
        let cols = i32::from(grid.cols());
        let owner = |(col, row): Place| Tile((row / fineness.1 * cols + col / fineness.0) as u16);
        honeycomb.owners = honeycomb.places().map(owner).collect();
        honeycomb
    }

    fn size(&self) -> (i32, i32) {
        (i32::from(self.grid.cols()) * self.fineness.0, i32::from(self.grid.rows()) * self.fineness.1)
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let (cols, rows) = self.size();
        (0..cols * rows).map(move |at| (at % cols, at / cols))
    }

    pub fn owner(&self, (col, row): Place) -> Option<Tile> {
        let (cols, rows) = self.size();
        ((0..cols).contains(&col) && (0..rows).contains(&row))
            .then(|| self.owners[(row * cols + col) as usize])
    }

    pub fn give(&mut self, (col, row): Place, piece: Tile) {
        let at = row * self.size().0 + col;
        self.owners[at as usize] = piece;
    }

    /// The cell in the middle of a piece's cell of the grid. It must stay that piece's.
    pub fn middle(&self, piece: Tile) -> Place {
        let (col, row) = self.grid.position(piece.home());
        (col * self.fineness.0 + self.fineness.0 / 2, row * self.fineness.1 + self.fineness.1 / 2)
    }

    pub fn neighbours(&self) -> Vec<Vec<Tile>> {
        let mut neighbours = vec![Vec::new(); self.grid.size()];
        for (place, &piece) in self.places().zip(&self.owners) {
            let known = &mut neighbours[piece.index()];
            for other in around(place).into_iter().filter_map(|place| self.owner(place)) {
                if other != piece && !known.contains(&other) {
                    known.push(other);
                }
            }
        }
        neighbours
    }

    /// Of each piece, in a plane where the grid's cells are 1 by 1.
    pub fn borders(&self) -> impl Iterator<Item = Vec<Border>> {
        self.grid.tiles().map(|piece| {
            let mut sides = self.sides_of(piece);
            let beyond = |&(place, side): &(Place, usize)| self.owner(around(place)[side]);
            let first_change = sides.iter().position(|side| beyond(side) != beyond(&sides[0]));
            sides.rotate_left(first_change.unwrap_or(0));
            let border = |sides: &[(Place, usize)]| {
                let ends = sides.iter().map(|&(place, side)| self.corner(place, side + 1));
                let corners = [self.corner(sides[0].0, sides[0].1)].into_iter().chain(ends).collect();
                let other = beyond(&sides[0]);
                (other, if other.is_some() { corners } else { straightened(corners) })
            };
            sides.chunk_by(|one, next| beyond(one) == beyond(next)).map(border).collect()
        })
    }

    /// The sides of its cells that face outwards, clockwise.
    fn sides_of(&self, piece: Tile) -> Vec<(Place, usize)> {
        let is_own = |place| self.owner(place) == Some(piece);
        let mut start = self.middle(piece);
        while is_own(around(start)[LEFT]) {
            start.0 -= 1;
        }
        let next = |&(place, side): &(Place, usize)| {
            let ahead = around(place)[(side + 1) % 6];
            let next = if is_own(ahead) { (ahead, (side + 5) % 6) } else { (place, (side + 1) % 6) };
            (next != (start, LEFT)).then_some(next)
        };
        std::iter::successors(Some((start, LEFT)), next).collect()
    }

    /// Where a side of a cell begins. The outermost corners are drawn to the frame.
    fn corner(&self, (col, row): Place, side: usize) -> Point {
        let (cols, rows) = self.size();
        let (right, down) = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)][side % 6];
        let (halves, line) = (2 * col + (row & 1) + right, row + down);
        let x = match halves {
            ..=1 => 0.0,
            _ if halves >= 2 * cols => cols.into(),
            _ => f64::from(halves) / 2.0 - 0.25,
        };
        let zigzag = if (halves + line) % 2 == 0 { 1.0 } else { -1.0 } / 6.0;
        let y = f64::from(line) + if line == 0 || line == rows { 0.0 } else { zigzag };
        (x / f64::from(self.fineness.0), y / f64::from(self.fineness.1))
    }
}

/// A border along the frame, with only its ends and the frame's own corners.
fn straightened(corners: Vec<Point>) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for at in corners {
        if let [.., before, last] = kept[..]
            && ((before.0 == last.0 && last.0 == at.0) || (before.1 == last.1 && last.1 == at.1))
        {
            kept.pop();
        }
        kept.push(at);
    }
    kept
}
