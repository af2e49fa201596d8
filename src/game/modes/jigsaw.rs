//! Jigsaw: interlocking pieces, loose on a table. `game/jigsaw/` has their rules.

use super::{Pointers, Reply, Row, Rules, Sizes};
use crate::game::gesture::{Drag, Intent, Press};
use crate::game::{Board, Cell, Millis, Move};

pub(super) static ROW: Row = Row {
    key: "jigsaw",
    icon: "M4 8h4.5c-2-5.5 7-5.5 5 0H18v4c5.5-2 5.5 7 0 5v4H4v-4c5.5 2 5.5-7 0-5z",
    rules: &Scatter,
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
    twins_interchange: false,
    lifts_tiles: false,
    wraps: false,
    suits_a_child: true,
    has_demo: false,
    leads_to: None,
};

/// A jigsaw's board is only the order in which its pieces are dealt, so no move changes it.
struct Scatter;

impl Rules for Scatter {
    fn apply(&self, _: &mut Board, _: Move) -> Option<(Move, u32)> {
        None
    }

    fn tap(&self, _: &Board, _: Cell, _: Option<Cell>) -> Reply {
        Reply::Pick(None)
    }

    fn drag(&self, _: &Board, _: &Press) -> Drag {
        Drag::default()
    }

    fn drop(&self, _: &Board, _: &Press, _: Millis) -> Intent {
        Intent::Nothing
    }

    fn point_out(&self, _: &Board, _: Move) -> Option<Pointers> {
        None
    }
}
