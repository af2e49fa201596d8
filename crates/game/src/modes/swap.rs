//! Swap: any two tiles change places.

use super::{HintMarks, ModeInfo, Reply, Rules, Sizes};
use crate::{Board, Cell, Drag, Gesture, Intent, Mode, Move};

pub(super) static INFO: ModeInfo = ModeInfo {
    key: "swap",
    icon: "M4 8h15M16 4.5L19.5 8 16 11.5M20 16H5M8 12.5L4.5 16 8 19.5",
    deal_stream: 0,
    sizes: Sizes::Sides([3, 4, 6, 10]),
    #[rustfmt::skip]
    levels: &[
        (1, 2, 2), (2, 3, 2), (3, 3, 3), (5, 4, 3), (6, 4, 4), (8, 5, 4), (10, 5, 5), (11, 6, 5), (13, 6, 6),
        (14, 7, 6), (16, 7, 7), (18, 8, 7), (19, 8, 8), (21, 9, 9), (23, 10, 10),
    ],
    dailies: &[(1, 6), (3, 7), (4, 4), (6, 5)],
    // Finding a tile takes longer among more.
    countdown: |grid| (grid.size() * (91 + grid.size()) / 5) as u32,
    millis_per_move: |tiles| 5500 + tiles * 50,
    target_moves: |par| par + 1 + par.div_ceil(5),
    solve_millis: 500,
    suits_a_child: true,
    leads_to: Some(Mode::JOIN),
};

pub(super) struct Swap;

impl Rules for Swap {
    fn lifts_tiles(&self) -> bool {
        true
    }

    fn apply(&self, board: &mut Board, step: Move) -> Option<(Move, u32)> {
        let Move::Swap(a, b) = step else { return None };
        if a == b || !board.grid().contains(a) || !board.grid().contains(b) {
            return None;
        }
        board.exchange(a, b);
        Some((step, 1))
    }

    fn tap(&self, _: &Board, cell: Cell, picked: Option<Cell>) -> Reply {
        match picked {
            None => Reply::Pick(Some(cell)),
            Some(picked) if picked == cell => Reply::Pick(None),
            Some(picked) => Reply::Move(Move::Swap(picked, cell)),
        }
    }

    fn drag(&self, board: &Board, gesture: &Gesture) -> Drag {
        Drag { cells: vec![gesture.from], offset: gesture.offset, target: gesture.target(board.grid()) }
    }

    fn drop(&self, board: &Board, gesture: &Gesture) -> Intent {
        gesture
            .target(board.grid())
            .map_or(Intent::Nothing, |target| Intent::Move(Move::Swap(gesture.from, target)))
    }

    fn point_out(&self, _: &Board, step: Move) -> Option<HintMarks> {
        let Move::Swap(a, b) = step else { return None };
        Some(HintMarks { cells: vec![a, b], way: None, target: None })
    }
}
