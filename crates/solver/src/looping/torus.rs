//! A Loop board as the searches see it. Axis 0 is across, and axis 1 is down.

use tessera_game::{Board, Direction};

/// A row is shifted along axis 0, and a column along axis 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shift {
    pub axis: usize,
    pub line: usize,
    /// To the right or down, from 0 to the line's length.
    pub by: usize,
}

#[derive(Clone)]
pub(crate) struct Torus {
    /// Columns and rows.
    pub sides: [usize; 2],
    /// For each cell, the column and row where its tile belongs.
    pub homes: Vec<[usize; 2]>,
}

impl Torus {
    pub fn of(board: &Board) -> Self {
        let (cols, rows) = (usize::from(board.grid().cols()), usize::from(board.grid().rows()));
        Self {
            sides: [cols, rows],
            homes: board
                .numbers()
                .into_iter()
                .map(usize::from)
                .map(|tile| [tile % cols, tile / cols])
                .collect(),
        }
    }

    pub fn transposed(&self) -> Self {
        let [cols, rows] = self.sides;
        let homes = (0..cols * rows).map(|cell| self.homes[cell % rows * cols + cell / rows]);
        Self { sides: [rows, cols], homes: homes.map(|[col, row]| [row, col]).collect() }
    }

    /// The cell so far `along` a line.
    pub fn cell(&self, axis: usize, line: usize, along: usize) -> usize {
        if axis == 0 { line * self.sides[0] + along } else { along * self.sides[0] + line }
    }

    pub fn shift(&mut self, Shift { axis, line, by }: Shift) {
        let length = self.sides[axis];
        let homes: Vec<_> = (0..length).map(|along| self.homes[self.cell(axis, line, along)]).collect();
        for (along, home) in homes.into_iter().enumerate() {
            let cell = self.cell(axis, line, (along + by) % length);
            self.homes[cell] = home;
        }
    }

    /// A cell and a direction for each single shift. Shifts along one axis can go in any order, so they are summed first.
    pub fn numbers(&self, shifts: &[Shift]) -> Vec<u16> {
        let mut summed: Vec<Shift> = Vec::new();
        for &shift in shifts {
            let run = summed.iter().rev().take_while(|earlier| earlier.axis == shift.axis).count();
            let same_line = (summed.len() - run..summed.len()).find(|&at| summed[at].line == shift.line);
            let by = (shift.by + same_line.map_or(0, |at| summed.remove(at).by)) % self.sides[shift.axis];
            if by > 0 {
                summed.push(Shift { by, ..shift });
            }
        }
        let singles = |Shift { axis, line, by }: Shift| {
            let back = self.sides[axis] - by;
            let way = [[Direction::Right, Direction::Left], [Direction::Down, Direction::Up]][axis]
                [usize::from(back < by)];
            [self.cell(axis, line, 0) as u16, way as u16].repeat(by.min(back))
        };
        summed.into_iter().flat_map(singles).collect()
    }
}
