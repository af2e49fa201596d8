//! A sliding board in the bare form that searches want.

use tessera_game::{Board, Direction};

/// The ways that the gap goes. They hold wherever a part of a board lies in the whole.
pub(crate) type Path = Vec<Direction>;

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub cols: usize,
    pub rows: usize,
    /// The tile in each cell. The last tile is the gap.
    pub tiles: Vec<u16>,
    pub gap: usize,
}

impl Position {
    pub fn of(board: &Board) -> Self {
        Self::new(board.grid().cols().into(), board.numbers())
    }

    fn new(cols: usize, tiles: Vec<u16>) -> Self {
        let gap = tiles.iter().position(|&tile| usize::from(tile) == tiles.len() - 1).unwrap_or(0);
        Self { cols, rows: tiles.len() / cols, tiles, gap }
    }

    pub fn size(&self) -> usize {
        self.tiles.len()
    }

    pub fn cell_of(&self, tile: usize) -> usize {
        self.tiles.iter().position(|&other| usize::from(other) == tile).unwrap_or(tile)
    }

    pub fn distance(&self, a: usize, b: usize) -> usize {
        (a % self.cols).abs_diff(b % self.cols) + (a / self.cols).abs_diff(b / self.cols)
    }

    pub fn neighbour(&self, cell: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Up => cell.checked_sub(self.cols),
            Direction::Down => Some(cell + self.cols).filter(|&below| below < self.size()),
            Direction::Left => (!cell.is_multiple_of(self.cols)).then(|| cell - 1),
            Direction::Right => Some(cell + 1).filter(|right| !right.is_multiple_of(self.cols)),
        }
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| Some((direction, self.neighbour(cell, direction)?)))
    }

    pub fn walk(&mut self, path: &[Direction]) {
        for &direction in path {
            let next = self.neighbour(self.gap, direction).unwrap_or(self.gap);
            self.tiles.swap(self.gap, next);
            self.gap = next;
        }
    }

    /// The cells that the gap visits, which are those of the tiles that slide.
    pub fn cells_along(&self, path: &[Direction]) -> Vec<u16> {
        let step = |gap: &mut usize, &direction| {
            *gap = self.neighbour(*gap, direction)?;
            Some(*gap as u16)
        };
        path.iter().scan(self.gap, step).collect()
    }

    /// The sum of every tile's distance from home. No solution is shorter.
    pub fn manhattan(&self) -> usize {
        (0..self.size())
            .filter(|&cell| cell != self.gap)
            .map(|cell| self.distance(cell, self.tiles[cell].into()))
            .sum()
    }

    pub fn is_top_row_home(&self) -> bool {
        (0..self.cols).all(|cell| usize::from(self.tiles[cell]) == cell)
    }

    pub fn mirror_of(&self, cell: usize) -> usize {
        cell % self.cols * self.rows + cell / self.cols
    }

    /// With columns for rows.
    pub fn mirrored(&self) -> Self {
        let mut tiles = vec![0; self.size()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            tiles[self.mirror_of(cell)] = self.mirror_of(tile.into()) as u16;
        }
        Self::new(self.rows, tiles)
    }

    /// The smaller puzzle below a finished top row.
    pub fn without_top_row(&self) -> Self {
        Self::new(self.cols, self.tiles[self.cols..].iter().map(|tile| tile - self.cols as u16).collect())
    }
}

/// A puzzle that is solved line by line, with the moves made so far.
#[derive(Clone)]
pub(crate) struct Remainder {
    pub position: Position,
    mirrored: bool,
    pub path: Path,
}

impl Remainder {
    pub fn new(position: Position) -> Self {
        let mut remainder = Self { position, mirrored: false, path: Vec::new() };
        remainder.trim();
        remainder
    }

    pub fn walk(&mut self, path: &[Direction]) {
        self.position.walk(path);
        for &direction in path {
            let direction = match (self.mirrored, direction) {
                (false, same) => same,
                (true, Direction::Up) => Direction::Left,
                (true, Direction::Left) => Direction::Up,
                (true, Direction::Down) => Direction::Right,
                (true, Direction::Right) => Direction::Down,
            };
            // Where two parts of a solution meet, the second may begin by undoing the first.
            if self.path.pop_if(|last| *last == direction.opposite()).is_none() {
                self.path.push(direction);
            }
        }
        self.trim();
    }

    /// Drops finished rows and columns, and turns the rest so that its shorter side is the top row.
    fn trim(&mut self) {
        let mut sides_unfinished = 0;
        while sides_unfinished < 2 || self.position.cols > self.position.rows {
            if self.position.rows > 2 && self.position.is_top_row_home() {
                self.position = self.position.without_top_row();
                sides_unfinished = 0;
            } else {
                self.position = self.position.mirrored();
                self.mirrored = !self.mirrored;
                sides_unfinished += 1;
            }
        }
    }
}
