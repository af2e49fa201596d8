//! A jigsaw: interlocking pieces, loose on a table.

mod area;
mod cuts;
mod moves;
mod pieces;
mod slots;
#[cfg(test)]
mod tests;

pub use area::{Area, point};
pub use cuts::{Cut, Edge, Outlines, Side};
pub use moves::{MoveKind, PieceMove};
pub use pieces::{MovedGroups, Pieces, Pose, TablePoint};

pub use slots::TRAYS;

use crate::modes::{ModeInfo, Sizes};

pub(crate) static INFO: ModeInfo = ModeInfo {
    key: "jigsaw",
    icon: "M4 8h4.5c-2-5.5 7-5.5 5 0H18v4c5.5-2 5.5 7 0 5v4H4v-4c5.5 2 5.5-7 0-5z",
    deal_stream: 4,
    sizes: Sizes::Pieces([12, 48, 108, 300]),
    #[rustfmt::skip]
    levels: &[
        (49, 2, 2), (50, 3, 3), (51, 4, 4), (52, 5, 5), (53, 6, 6), (54, 7, 7),
        (55, 8, 8), (56, 10, 10), (57, 12, 12), (58, 14, 14), (59, 17, 17), (60, 20, 20),
    ],
    dailies: &[],
    countdown: |grid| (grid.size() * (391 + grid.size()) / 20) as u32,
    // Each piece is sought among all the others.
    millis_per_move: |pieces| 6000 + pieces * 25,
    // Sorting pieces is part of the game, so moves earn nothing.
    target_moves: |_| 0,
    solve_millis: 300,
    suits_a_child: true,
    leads_to: None,
};
