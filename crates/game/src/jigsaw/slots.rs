//! The places round the frame that pieces are dealt and tidied to. On a phone, a piece on one is in the tray.

use super::{Pieces, Spot};

impl Pieces {
    /// From one slot to the next: a piece, and a knob on either side.
    pub fn pitch(&self) -> Spot {
        let (knobs, longer) = (self.shorter_side() * 3 / 5, self.cell.0.max(self.cell.1));
        let room = if self.can_turn { (longer, longer) } else { self.cell };
        (room.0 + knobs, room.1 + knobs)
    }

    pub fn is_slot(&self, (x, y): Spot) -> bool {
        let (pitch, half) = (self.pitch(), self.half_frame());
        let is_clear = x.abs() > half.0 + pitch.0 / 2 || y.abs() > half.1 + pitch.1 / 2;
        is_clear && x % pitch.0 == 0 && y % pitch.1 == 0
    }

    /// All the free ones, row by row, in the smallest oblong of 7 by 5 that has `count` of them.
    pub fn slots(&self, count: usize, is_free: &dyn Fn(Spot) -> bool) -> Vec<Spot> {
        let (pitch, mut across, mut down, mut slots) = (self.pitch(), 0, 0, Vec::new());
        while slots.len() < count {
            *if across * pitch.0 * 5 < down * pitch.1 * 7 { &mut across } else { &mut down } += 1;
            slots.clear();
            for row in -down..down + 1 {
                let spots = (-across..across + 1).map(|col| (col * pitch.0, row * pitch.1));
                slots.extend(spots.filter(|&spot| self.is_slot(spot) && is_free(spot)));
            }
        }
        slots
    }
}
