//! The shape of a puzzle, and the places and pieces in it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on the board, counted row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(pub u16);

/// A piece of the picture. Tile `n` belongs in cell `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(pub u16);

impl Cell {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Tile {
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn home(self) -> Cell {
        Cell(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    pub const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// As written in the page's attributes.
    pub fn key(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// One step as (columns, rows).
    pub fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }
}

const LONGEST_JIGSAW_SIDE: u16 = 125;
/// The most that a piece is stretched for the sake of a round count.
const MOST_STRETCH: f64 = 1.51;

/// Columns by rows, each within [`Grid::SIDES`] unless it is a jigsaw's. Written as `4x3` in links and saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grid {
    cols: u16,
    rows: u16,
}

impl Grid {
    pub const SIDES: std::ops::RangeInclusive<u32> = 2..=20;
    /// In a jigsaw.
    pub const PIECES: std::ops::RangeInclusive<u32> = 4..=5000;

    pub fn new(cols: u32, rows: u32) -> Option<Self> {
        (Self::SIDES.contains(&cols) && Self::SIDES.contains(&rows))
            .then_some(Self { cols: cols as u16, rows: rows as u16 })
    }

    /// The grid nearest to the one asked for.
    pub fn clamped(cols: u32, rows: u32) -> Self {
        let side = |length: u32| length.clamp(*Self::SIDES.start(), *Self::SIDES.end()) as u16;
        Self { cols: side(cols), rows: side(rows) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::parse_any(text).filter(|&grid| grid == grid.for_tiles())
    }

    /// Up to the size of the largest jigsaw.
    pub fn parse_any(text: &str) -> Option<Self> {
        let (cols, rows) = text.split_once('x')?;
        let side = |text: &str| text.parse().ok().filter(|side| (2..=LONGEST_JIGSAW_SIDE).contains(side));
        Some(Self { cols: side(cols)?, rows: side(rows)? })
            .filter(|grid| grid.size() as u32 <= *Self::PIECES.end())
    }

    /// The nearest that a board of tiles can have.
    pub fn for_tiles(self) -> Self {
        Self::clamped(self.cols.into(), self.rows.into())
    }

    /// A jigsaw of nearly square pieces, from a picture of this width over height. It has just so many if it can, or
    /// else a round count near that.
    pub fn about(pieces: u32, aspect: f64) -> Self {
        let pieces = pieces.min(*Self::PIECES.end()) as u16;
        let mut best = (f64::MAX, Self { cols: 2, rows: 2 });
        for rows in 2..=LONGEST_JIGSAW_SIDE {
            for cols in [pieces / rows, pieces / rows + 1].map(|cols| cols.clamp(2, LONGEST_JIGSAW_SIDE)) {
                let shape = aspect * f64::from(rows) / f64::from(cols);
                let stretch = shape.max(1.0 / shape);
                let miss = f64::from((cols * rows).abs_diff(pieces)) / f64::from(pieces);
                let awkwardness = match cols * rows {
                    count if u32::from(count) > *Self::PIECES.end() => continue,
                    _ if stretch > MOST_STRETCH => 3.0,
                    count if count == pieces => 0.0,
                    count if count % 10 == 0 => 1.0,
                    _ => 1.5,
                };
                let cost = awkwardness + stretch + 10.0 * miss;
                if cost < best.0 {
                    best = (cost, Self { cols, rows });
                }
            }
        }
        best.1
    }

    /// Of the grids with as many cells, the one nearest to a square, and no taller than it is wide.
    pub fn squarest(self) -> Self {
        let size = self.cols * self.rows;
        let rows = (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap_or(self.rows);
        Self { cols: size / rows, rows }
    }

    pub fn cols(self) -> u16 {
        self.cols
    }

    pub fn rows(self) -> u16 {
        self.rows
    }

    /// The number of cells.
    pub fn size(self) -> usize {
        usize::from(self.cols * self.rows)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.cols * self.rows).map(Cell)
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        (0..self.cols * self.rows).map(Tile)
    }

    pub(crate) fn last_tile(self) -> Tile {
        Tile(self.cols * self.rows - 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.index() < self.size()
    }

    /// (column, row) of a cell.
    pub fn position(self, cell: Cell) -> (i32, i32) {
        ((cell.0 % self.cols).into(), (cell.0 / self.cols).into())
    }

    pub fn cell_at(self, col: i32, row: i32) -> Option<Cell> {
        let (col, row) = (u16::try_from(col).ok()?, u16::try_from(row).ok()?);
        (col < self.cols && row < self.rows).then(|| Cell(row * self.cols + col))
    }

    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (col, row) = self.position(cell);
        let (right, down) = direction.delta();
        self.cell_at(col + right, row + down)
    }

    /// The neighbour, or past the edge the first cell on the other side.
    pub fn round_the_edge(self, cell: Cell, direction: Direction) -> Cell {
        let (col, row) = self.position(cell);
        let (right, down) = direction.delta();
        let (cols, rows) = (i32::from(self.cols), i32::from(self.rows));
        Cell(((row + down + rows) % rows * cols + (col + right + cols) % cols) as u16)
    }

    /// Steps between two cells along rows and columns.
    pub fn distance(self, from: Cell, to: Cell) -> u32 {
        let (from, to) = (self.position(from), self.position(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The way from one cell to another in the same row or column.
    pub fn direction(self, from: Cell, to: Cell) -> Option<Direction> {
        let (from, to) = (self.position(from), self.position(to));
        let step = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        Direction::ALL.into_iter().find(|direction| direction.delta() == step)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_string()
    }
}

impl TryFrom<String> for Grid {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse_any(&text).ok_or("not a grid")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::grid;

    #[test]
    fn sides_run_from_two_to_twenty() {
        assert_eq!(Grid::parse("2x20"), Some(grid(2, 20)));
        for text in ["1x4", "4x21", "4", "4x", "x4", "-4x4", "65540x4", "4x4x4"] {
            assert_eq!(Grid::parse(text), None, "{text}");
        }
        assert_eq!(Grid::clamped(0, 99), grid(2, 20));
    }

    #[test]
    fn neighbours_do_not_wrap_round_the_edge() {
        assert_eq!(grid(3, 2).neighbour(Cell(2), Direction::Right), None);
        assert_eq!(grid(3, 2).neighbour(Cell(3), Direction::Left), None);
        assert_eq!(grid(3, 2).neighbour(Cell(2), Direction::Down), Some(Cell(5)));
    }

    #[test]
    fn only_cells_in_line_have_a_direction() {
        assert_eq!(grid(3, 3).direction(Cell(6), Cell(0)), Some(Direction::Up));
        assert_eq!(grid(3, 3).direction(Cell(0), Cell(4)), None);
        assert_eq!(grid(3, 3).direction(Cell(4), Cell(4)), None);
    }
}
