//! A lower bound for the shifts along one axis.
//!
//! Colour each tile by the row where it belongs. If rows could be shifted for nothing, each would be a necklace of
//! colours, and a table holds how many column shifts bring those home. The same holds with the axes changed, and no
//! shift counts in both.

use std::cell::RefCell;
use std::rc::Rc;

use crate::pacer::Pacer;

/// A line is a byte, with two bits for each cell.
pub(crate) const LONGEST: usize = 4;
/// Of four beads in four colours; and of those, the most that have the same beads.
const NECKLACES: usize = 70;
const ORDERS: usize = 6;
/// Boards that a larger frontier would reach are simply counted as one further than it.
const LARGEST_FRONTIER: usize = 40_000;

/// A byte for each line.
pub(crate) type Colours = u32;

pub(crate) struct PruningTable {
    length: usize,
    lines: usize,
    /// What each line adds to the index. The beads of the fourth follow from the others', so only their order counts.
    parts: [[u32; 256]; LONGEST],
    distances: Vec<u8>,
}

/// The tables of the grid last asked for.
#[derive(Default)]
pub(crate) struct TableCache(RefCell<Option<Rc<[Rc<PruningTable>; 2]>>>);

impl TableCache {
    /// For rows, and for columns.
    pub async fn tables(&self, [cols, rows]: [usize; 2], pacer: &mut Pacer) -> Rc<[Rc<PruningTable>; 2]> {
        if let Some(known) =
            self.0.borrow().clone().filter(|known| (known[0].length, known[0].lines) == (cols, rows))
        {
            return known;
        }
        let of_rows = Rc::new(PruningTable::build(cols, rows, pacer).await);
        let of_columns = if cols == rows {
            of_rows.clone()
        } else {
            Rc::new(PruningTable::build(rows, cols, pacer).await)
        };
        self.0.borrow_mut().insert(Rc::new([of_rows, of_columns])).clone()
    }
}

impl PruningTable {
    /// Moves the beads of one line along it.
    #[inline]
    pub fn turn(&self, colours: Colours, line: usize, by: usize) -> Colours {
        let bits = 2 * self.length;
        let beads = colours >> (8 * line) & 255;
        let turned = (beads << (2 * by) | beads >> (bits - 2 * by)) & ((1 << bits) - 1);
        colours ^ (beads ^ turned) << (8 * line)
    }

    /// Moves one bead of each line on to a later line.
    #[inline]
    pub fn pass(&self, colours: Colours, bead: usize, by: usize) -> Colours {
        let mask = (0x0303_0303 >> (32 - 8 * self.lines)) << (2 * bead);
        let beads = colours & mask;
        colours ^ beads | (beads << (8 * by) | beads >> (8 * (self.lines - by))) & mask
    }

    #[inline]
    pub fn distance(&self, colours: Colours) -> usize {
        self.distances[self.index(colours)].into()
    }

    #[inline]
    fn index(&self, colours: Colours) -> usize {
        self.parts
            .iter()
            .zip(colours.to_le_bytes())
            .map(|(parts, line)| parts[usize::from(line)] as usize)
            .sum()
    }

    async fn build(length: usize, lines: usize, pacer: &mut Pacer) -> Self {
        let mut table = Self {
            length,
            lines,
            parts: [[0; 256]; LONGEST],
            distances: vec![u8::MAX; NECKLACES.pow(3) * ORDERS],
        };
        table.number_necklaces();
        let solved =
            (0..lines).map(|line| ((0x55 * line as u32) & ((1 << (2 * length)) - 1)) << (8 * line)).sum();
        let mut frontier = vec![solved];
        let mut depth = 0;
        let first = table.index(solved);
        table.distances[first] = 0;
        while (1..LARGEST_FRONTIER).contains(&frontier.len()) {
            depth += 1;
            for colours in std::mem::take(&mut frontier) {
                let mut turned = vec![colours];
                for line in 0..lines {
                    turned = (0..length)
                        .flat_map(|by| turned.iter().map(move |&colours| (colours, by)))
                        .map(|(colours, by)| table.turn(colours, line, by))
                        .collect();
                }
                for next in turned
                    .iter()
                    .flat_map(|&colours| [1, lines - 1].map(|by| table.pass(colours, 0, by)))
                    .collect::<Vec<_>>()
                {
                    let index = table.index(next);
                    if table.distances[index] == u8::MAX {
                        table.distances[index] = depth;
                        frontier.push(next);
                    }
                }
                pacer.spend(turned.len() as u32 * 2).await;
            }
        }
        for distance in &mut table.distances {
            *distance = (*distance).min(depth + 1);
        }
        table
    }

    fn number_necklaces(&mut self) {
        let length = self.length;
        let beads = |line: u32| (0..length).map(|bead| 1 << (4 * (line >> (2 * bead) & 3))).sum::<u32>();
        let mut known: Vec<u32> = Vec::new();
        for line in 0..1 << (2 * length) {
            let least = (0..length).map(|by| self.turn(line, 0, by)).min().unwrap_or(line);
            if least == line {
                known.push(line);
            }
            let number = known.iter().position(|&other| other == least).unwrap_or_default();
            let order = known[..number].iter().filter(|&&other| beads(other) == beads(line)).count();
            let parts = [
                number * ORDERS * NECKLACES * NECKLACES,
                number * ORDERS * NECKLACES,
                number * ORDERS,
                order,
            ];
            for (of_line, part) in self.parts.iter_mut().zip(parts) {
                of_line[line as usize] = part as u32;
            }
        }
    }
}
