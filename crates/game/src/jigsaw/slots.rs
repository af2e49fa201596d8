//! The places round the frame that pieces are dealt and tidied to, and the trays.
//!
//! A loose piece on a slot is in tray 0, the unsorted one, and a piece `n` units to the right of a slot is in tray `n`.
//! Sorting is thus an ordinary move, which Undo, saves and recorded games all keep.

use super::{Pieces, TablePoint};
use crate::Tile;

/// With the unsorted one.
pub const TRAYS: u8 = 5;

impl Pieces {
    /// From one slot to the next.
    pub fn pitch(&self) -> TablePoint {
        let room = self.cut.room(self.cell);
        if self.can_turn { (room.0.max(room.1), room.0.max(room.1)) } else { room }
    }

    /// The tray that a piece is in, and the slot that it has.
    pub fn tray_of(&self, piece: Tile) -> Option<(u8, TablePoint)> {
        let (x, y) = self.centre(piece);
        let tray = x.rem_euclid(self.pitch().0);
        (tray < TRAYS.into() && self.is_slot((x - tray, y)) && self.is_loose(piece))
            .then_some((tray as u8, (x - tray, y)))
    }

    fn is_slot(&self, (x, y): TablePoint) -> bool {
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
