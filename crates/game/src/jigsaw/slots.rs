//! The places round the frame that pieces are dealt and tidied to. On a phone, a piece on one is in the tray.

use super::{Pieces, TablePoint};

impl Pieces {
    /// From one slot to the next: a piece, and a knob on either side.
    pub fn pitch(&self) -> TablePoint {
        let knobs = self.shorter_side() * 3 / 5;
        let longer = self.cell.0.max(self.cell.1);
        let room = if self.can_turn { (longer, longer) } else { self.cell };
        (room.0 + knobs, room.1 + knobs)
    }

    pub fn is_slot(&self, (x, y): TablePoint) -> bool {
        let pitch = self.pitch();
        let half = self.half_frame();
        let is_clear = x.abs() > half.0 + pitch.0 / 2 || y.abs() > half.1 + pitch.1 / 2;
        is_clear && x % pitch.0 == 0 && y % pitch.1 == 0
    }

    /// All the free ones, row by row, in the smallest oblong of 7 by 5 that has `count` of them.
    pub fn slots(&self, count: usize, is_free: impl Fn(TablePoint) -> bool) -> Vec<TablePoint> {
        let pitch = self.pitch();
        let (mut across, mut down) = (0, 0);
        let mut slots = Vec::new();
        while slots.len() < count {
            if across * pitch.0 * 5 < down * pitch.1 * 7 {
                across += 1;
            } else {
                down += 1;
            }
            slots.clear();
            for row in -down..=down {
                let in_row = (-across..=across).map(|col| (col * pitch.0, row * pitch.1));
                slots.extend(in_row.filter(|&at| self.is_slot(at) && is_free(at)));
            }
        }
        slots
    }
}
