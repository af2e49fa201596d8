//! Finishes any board, a tile at a time.

use super::torus::{Shift, Torus};

struct Work {
    board: Torus,
    shifts: Vec<Shift>,
}

/// The shortest of a few ways.
pub(crate) fn finish(start: &Torus) -> Vec<Shift> {
    let way = |(is_turned, is_tidy): (bool, bool)| {
        let mut work =
            Work { board: if is_turned { start.transposed() } else { start.clone() }, shifts: Vec::new() };
        work.upper_rows(is_tidy);
        let last_row =
            (0..work.board.sides[0]).filter_map(|turn| work.last_row(turn)).min_by_key(Vec::len)?;
        let turned = |shift: Shift| Shift { axis: shift.axis ^ usize::from(is_turned), ..shift };
        Some(work.shifts.into_iter().chain(last_row).map(turned).collect::<Vec<_>>())
    };
    let ways = [(false, false), (false, true), (true, false), (true, true)].into_iter().filter_map(way);
    ways.min_by_key(|shifts| start.numbers(shifts).len()).unwrap_or_default()
}

impl Work {
    fn shift(&mut self, axis: usize, line: usize, by: usize) {
        let shift = Shift { axis, line, by: by % self.board.sides[axis] };
        self.board.shift(shift);
        self.shifts.push(shift);
    }

    fn place_of(&self, home: [usize; 2]) -> [usize; 2] {
        let cell = self.board.homes.iter().position(|&other| other == home).unwrap_or_default();
        [cell % self.board.sides[0], cell / self.board.sides[0]]
    }

    /// The cell goes down its column to a `lower` row, which brings it a tile from so far to the left.
    /// If it `is_tidy`, that row then goes back, which suits a board that is nearly in order.
    fn fetch(&mut self, [col, row]: [usize; 2], lower: usize, from_left: usize, is_tidy: bool) {
        let [cols, rows] = self.board.sides;
        self.shift(1, col, lower - row);
        self.shift(0, lower, from_left);
        self.shift(1, col, rows - (lower - row));
        if is_tidy {
            self.shift(0, lower, cols - from_left);
        }
    }

    fn upper_rows(&mut self, is_tidy: bool) {
        let [cols, rows] = self.board.sides;
        for home in (0..cols * (rows - 1)).map(|cell| [cell % cols, cell / cols]) {
            loop {
                match self.place_of(home) {
                    place if place == home => break,
                    place @ [_, row] if row == home[1] => self.fetch(place, row + 1, 1, is_tidy),
                    [col, row] if col == home[0] => {
                        self.shift(0, row, cols - 1);
                        self.fetch(home, row, 1, false);
                    }
                    [col, row] => self.fetch(home, row, (home[0] + cols - col) % cols, is_tidy),
                }
            }
        }
    }

    /// The row turns past the first column, which moves down and up by turns. Each such move exchanges the tile there
    /// for one in hand. `None` if the column would end down, as it may when the row is sorted with this `turn`.
    fn last_row(&self, turn: usize) -> Option<Vec<Shift>> {
        let [cols, rows] = self.board.sides;
        let mut ring: Vec<_> =
            self.board.homes[cols * (rows - 1)..].iter().map(|home| Some((home[0] + turn) % cols)).collect();
        let mut shifts = Vec::new();
        let mut in_hand = None;
        let mut at = 0;
        let mut is_down = false;
        while let Some(next) = in_hand.or_else(|| (0..cols).find(|&place| ring[place] != Some(place))) {
            shifts.push(Shift { axis: 0, line: rows - 1, by: (at + cols - next) % cols });
            shifts.push(Shift { axis: 1, line: 0, by: if is_down { rows - 1 } else { 1 } });
            std::mem::swap(&mut in_hand, &mut ring[next]);
            at = next;
            is_down = !is_down;
        }
        shifts.push(Shift { axis: 0, line: rows - 1, by: (at + cols - turn) % cols });
        (!is_down).then_some(shifts)
    }
}
