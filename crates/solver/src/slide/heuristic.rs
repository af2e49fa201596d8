//! Scores boards for beam search; lower is better.

use super::position::Position;
use super::weights::{NARROW_TOP_ROW, TOP_ROW, WHOLE_BOARD, Weights};
use tessera_game::Direction;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    TopRow,
    Everything,
}

/// Up to this many columns, a board is a strip.
const NARROW: usize = 4;
/// Tables have fixed sizes and their indices are masked, which spares bounds checks.
const MAX_TILES: usize = 512;
const OFFSETS: usize = 4096;
/// A cell's spot is its number on a board this wide, where the difference of two tells their offset.
const SPOTS_IN_A_ROW: i32 = 41;
const NO_OFFSET: i32 = 1024;
/// So far from every cell that all offsets to it cost nothing.
const GAP_SPOT: i32 = 2048;

/// What depends only on where another tile's home lies from some place. Each array is by the direction in
/// which that tile is now.
#[derive(Clone, Copy, Default)]
struct Offset {
    /// Rows, then columns.
    lines: [i8; 2],
    /// From a tile's home: the cost of being its neighbour.
    beside: [i16; 4],
    /// From a tile's home: the cost of being in its line, by how many of the two belong there.
    in_line: [[i16; 4]; 4],
    /// From the gap: the worth of being its neighbour.
    exit: [i16; 4],
}

/// The place in [`Offset::in_line`] for two tiles that belong in the row being finished.
const BOTH_IN_GOAL: usize = 3;

impl Offset {
    fn new(right: i32, down: i32, weights: &Weights) -> Self {
        let mut offset = Self { lines: [down as i8, right as i8], ..Self::default() };
        for (way, (x, y)) in Direction::ALL.map(Direction::delta).into_iter().enumerate() {
            let (along, across) = (right * x + down * y, (right * y + down * x).abs());
            let shape = match (along, across) {
                (1, 0) => weights.joined,
                (0, 1) => weights.turned,
                (..0, _) => weights.facing,
                _ => 0,
            };
            // A tile meets itself at an edge, and in the cell that it leaves.
            if (right, down) != (0, 0) {
                offset.beside[way] =
                    (shape + weights.stretched * (along - 1).abs() + weights.skewed * across) as i16;
            }
            if along < 0 {
                let far = if across < 2 { weights.crossed_far * (-along - 1) } else { 0 };
                let [neither, one, both] = weights.crossed;
                offset.in_line[way] =
                    [neither, one, both, weights.crossed_in_goal].map(|cost| (cost + far) as i16);
            }
            offset.exit[way] = if along <= 0 { weights.good_exit as i16 } else { 0 };
        }
        offset
    }
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// Row, then column.
    lines: [i32; 2],
    /// By direction. Beyond the edge is the cell itself.
    neighbours: [u16; 4],
    gap_cost: i32,
}

pub(crate) struct Heuristic {
    cols: usize,
    rows: usize,
    pub size: usize,
    /// The tiles below this number must come home.
    pub wanted: usize,
    goal: Goal,
    pull: i32,
    cells: Box<[Cell; MAX_TILES]>,
    /// Of each tile's home.
    spots: Box<[i32; MAX_TILES]>,
    offsets: Box<[Offset; OFFSETS]>,
    /// The cost of each tile in each cell.
    costs: Vec<i32>,
}

impl Heuristic {
    pub fn new(start: &Position, goal: Goal) -> Self {
        let cols = start.cols;
        let rows = start.rows;
        let size = start.size();
        let (wanted, weights) = match goal {
            Goal::Everything => (size - 1, &WHOLE_BOARD),
            Goal::TopRow if cols <= NARROW => (cols, &NARROW_TOP_ROW),
            Goal::TopRow => (cols, &TOP_ROW),
        };
        let mut heuristic = Self {
            cols,
            rows,
            size,
            wanted,
            goal,
            pull: weights.pull,
            cells: Box::new([Cell::default(); MAX_TILES]),
            spots: Box::new([GAP_SPOT; MAX_TILES]),
            offsets: Box::new([Offset::default(); OFFSETS]),
            costs: Vec::new(),
        };
        for cell in 0..size {
            let edges = 4 - start.neighbours(cell).count() as i32;
            heuristic.cells[cell] = Cell {
                lines: [(cell / cols) as i32, (cell % cols) as i32],
                neighbours: Direction::ALL.map(|way| start.neighbour(cell, way).unwrap_or(cell) as u16),
                gap_cost: weights.gap_at_edge * edges
                    + weights.gap_away * start.distance(cell, size - 1) as i32,
            };
        }
        for tile in 0..size - 1 {
            heuristic.spots[tile] = spot(heuristic.cells[tile].lines);
            let costs: Vec<_> = (0..size).map(|cell| heuristic.straying(tile, cell, weights)).collect();
            heuristic.costs.extend(costs);
        }
        for down in 1 - rows as i32..rows as i32 {
            for right in 1 - cols as i32..cols as i32 {
                heuristic.offsets[(NO_OFFSET + spot([down, right])) as usize] =
                    Offset::new(right, down, weights);
            }
        }
        heuristic
    }

    fn straying(&self, tile: usize, cell: usize, weights: &Weights) -> i32 {
        let [row, col] = self.cells[tile].lines;
        let now = self.cells[cell].lines;
        let (down, across) = ((row - now[0]).abs(), (col - now[1]).abs());
        let last_row = self.rows as i32 - 1;
        let last_col = self.cols as i32 - 1;
        let from_edge =
            down * i32::from(row == 0 || row == last_row) + across * i32::from(col == 0 || col == last_col);
        let each = if tile < self.wanted { &weights.wanted } else { &weights.unwanted };
        let curve = each.squared * (down * down + across * across) + each.diagonal * down * across;
        let cost = each.at_all * i32::from(tile != cell)
            + each.step * (down + across)
            + each.step_from_edge * from_edge
            + curve / self.cols as i32;
        let percent = 100 + weights.slope - 2 * weights.slope * (row + col) / (last_row + last_col);
        cost * percent / 100
    }

    /// By direction. Beyond the edge is the cell itself.
    pub fn neighbours(&self, cell: usize) -> [u16; 4] {
        self.cell(cell).neighbours
    }

    pub fn distance(&self, a: usize, b: usize) -> i32 {
        let (a, b) = (self.cell(a).lines, self.cell(b).lines);
        (a[0] - b[0]).abs() + (a[1] - b[1]).abs()
    }

    /// The change of score when the tile in `from` slides to the gap in `to`.
    #[inline(always)]
    pub fn change(&self, tiles: &[u16], from: usize, to: usize) -> i32 {
        let tile = usize::from(tiles[from]);
        let home = self.spots[tile % MAX_TILES];
        let mut change = self.costs[tile * self.size + to] - self.costs[tile * self.size + from];
        for way in 0..4 {
            let beside = |cell| self.offset(home, tiles[usize::from(self.neighbours(cell)[way])]).beside[way];
            change += i32::from(beside(to) - beside(from));
        }
        change + self.change_of_line(tiles, tile, from, to)
    }

    /// A tile that moves up or down changes its row, and keeps its place among the tiles of its column.
    #[inline(always)]
    fn change_of_line(&self, tiles: &[u16], tile: usize, from: usize, to: usize) -> i32 {
        let [row, col] = self.cell(from).lines.map(|line| line as usize);
        let (axis, place, length, stride, ways) = if from.abs_diff(to) == 1 {
            (1, row, self.rows, self.cols, [Direction::Up, Direction::Down])
        } else {
            (0, col, self.cols, 1, [Direction::Left, Direction::Right])
        };
        let home = self.spots[tile % MAX_TILES];
        let cost_in = |cell: usize| {
            let line = self.cell(cell).lines[axis];
            let to_line = (line - self.cell(tile).lines[axis]) as i8;
            let is_goal = self.goal == Goal::TopRow && (axis, line) == (0, 0);
            // By whether the other tile belongs in this line.
            let kinds = if to_line != 0 { [0, 1] } else { [1, if is_goal { BOTH_IN_GOAL } else { 2 }] };
            let first = cell - place * stride;
            let cost_of = |at: usize| {
                let offset = self.offset(home, tiles[first + at * stride]);
                let way = if at < place { ways[0] } else { ways[1] };
                let kind = if offset.lines[axis] == to_line { kinds[1] } else { kinds[0] };
                i32::from(offset.in_line[way as usize][kind])
            };
            (0..length).map(cost_of).sum::<i32>()
        };
        cost_in(to) - cost_in(from)
    }

    /// What is added to the score for the gap's new cell. `tiles` are still as before the move, and `top_row`
    /// says where those tiles are.
    #[inline(always)]
    pub fn outlook(&self, tiles: &[u16], top_row: &[u16], gap: usize) -> i32 {
        let cell = self.cell(gap);
        let mut outlook = cell.gap_cost;
        for (way, next) in cell.neighbours.map(usize::from).into_iter().enumerate() {
            let exit = self.offset(spot(cell.lines), tiles[next]).exit[way];
            outlook += i32::from(exit) * i32::from(next != gap);
        }
        let astray = top_row.iter().zip(0..).filter(|&(&cell, home)| cell != home);
        let nearest = astray.map(|(&cell, _)| self.distance(cell.into(), gap)).min();
        outlook + nearest.unwrap_or(0).max(1) * self.pull
    }

    fn cell(&self, cell: usize) -> &Cell {
        &self.cells[cell % MAX_TILES]
    }

    /// From a spot to a tile's home.
    fn offset(&self, spot: i32, tile: u16) -> &Offset {
        &self.offsets[(NO_OFFSET + self.spots[usize::from(tile) % MAX_TILES] - spot) as usize % OFFSETS]
    }
}

fn spot([row, col]: [i32; 2]) -> i32 {
    row * SPOTS_IN_A_ROW + col
}
