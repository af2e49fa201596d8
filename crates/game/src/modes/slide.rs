//! Slide: the last tile is a gap, and tiles in line with it slide into it.

use super::{HintMarks, ModeInfo, Reply, Rules, Sizes};
use crate::{Board, Cell, Direction, Drag, Gesture, Intent, Move};

/// A tile released past this share of its way completes the move.
const COMMITTED: f64 = 0.4;
/// A quick flick need not go as far.
const FLICKED: f64 = 0.25;

pub(super) static INFO: ModeInfo = ModeInfo {
    key: "slide",
    icon: "M3 7h10v10H3zM16 12h5M19 9.5l2.5 2.5-2.5 2.5",
    deal_stream: 1,
    // Sliding gets harder much faster than swapping, so its grids stay smaller.
    sizes: Sizes::Sides([3, 4, 5, 6]),
    #[rustfmt::skip]
    levels: &[(4, 3, 2), (7, 4, 2), (9, 3, 3), (12, 4, 3), (15, 4, 4), (17, 5, 4), (20, 5, 5), (22, 6, 5), (24, 6, 6)],
    dailies: &[(0, 3), (2, 4), (5, 3)],
    // Each tile has further to be carried on a larger grid.
    countdown: |grid| grid.size() as u32 * u32::from(grid.cols() + grid.rows()) * 10 / 3,
    millis_per_move: |tiles| 3500 + tiles * 100,
    // People slide far from par.
    target_moves: |par| (par * 7).div_ceil(2),
    solve_millis: 240,
    suits_a_child: false,
    leads_to: None,
};

pub(super) struct Slide;

impl Rules for Slide {
    /// The order of twins decides whether the board can be finished.
    fn twins_interchange(&self) -> bool {
        false
    }

    fn apply(&self, board: &mut Board, step: Move) -> Option<(Move, u32)> {
        let Move::Slide(cell) = step else { return None };
        let start = board.gap()?;
        let cells = board.sliding_cells(cell);
        let mut gap = start;
        for &next in cells.iter().rev() {
            board.exchange(gap, next);
            gap = next;
        }
        (!cells.is_empty()).then_some((Move::Slide(start), cells.len() as u32))
    }

    /// Each slide is one exchange and moves the gap one step, so the two counts keep the same parity.
    /// On any grid of at least 2×2 that is also enough.
    fn is_solvable(&self, board: &Board) -> bool {
        let gap = board.grid().last_tile();
        board.grid().distance(board.cell_of(gap), gap.home()) as usize % 2 == board.exchanges_needed() % 2
    }

    fn gap(&self, board: &Board) -> Option<Cell> {
        Some(board.cell_of(board.grid().last_tile()))
    }

    fn tap(&self, board: &Board, cell: Cell, _: Option<Cell>) -> Reply {
        board.slide_direction(cell).map_or(Reply::Blocked(cell), |_| Reply::Move(Move::Slide(cell)))
    }

    fn arrow(&self, board: &Board, direction: Direction, _: Cell, is_modified: bool) -> Option<Reply> {
        let grid = board.grid();
        let gap = board.cell_of(board.grid().last_tile());
        let blocked = Reply::Blocked(grid.neighbour(gap, direction).unwrap_or(gap));
        (!is_modified).then(|| board.slide_towards(direction).map_or(blocked, Reply::Move))
    }

    fn drag(&self, board: &Board, gesture: &Gesture) -> Drag {
        let Some(direction) = board.slide_direction(gesture.from) else { return Drag::default() };
        let (right, down) = direction.delta();
        let progress = gesture.progress(direction);
        let offset = (f64::from(right) * progress, f64::from(down) * progress);
        Drag { cells: board.sliding_cells(gesture.from), offset, target: None }
    }

    fn drop(&self, board: &Board, gesture: &Gesture) -> Intent {
        let cell = gesture.from;
        let needed = if gesture.is_flick { FLICKED } else { COMMITTED };
        let own_way = board.slide_direction(cell);
        if own_way.is_some_and(|direction| gesture.progress(direction) >= needed) {
            return Intent::Move(Move::Slide(cell));
        }
        match gesture.swipe {
            Some(swipe) if Some(swipe) != own_way => {
                board.slide_towards(swipe).map_or(Intent::Blocked(cell), Intent::Move)
            }
            _ if own_way.is_none() => Intent::Blocked(cell),
            _ => Intent::Nothing,
        }
    }

    fn point_out(&self, board: &Board, step: Move) -> Option<HintMarks> {
        let Move::Slide(cell) = step else { return None };
        Some(HintMarks { cells: vec![cell], way: board.slide_direction(cell), target: None })
    }
}

/// On a board without a gap, nothing slides.
impl Board {
    /// The way the tile in `cell` can slide, if it can.
    pub fn slide_direction(&self, cell: Cell) -> Option<Direction> {
        self.grid().direction(cell, self.gap()?).filter(|_| self.grid().contains(cell))
    }

    /// The cells whose tiles move when `cell` slides, from `cell` towards the gap.
    pub(crate) fn sliding_cells(&self, cell: Cell) -> Vec<Cell> {
        let Some(direction) = self.slide_direction(cell) else { return Vec::new() };
        std::iter::successors(Some(cell), |&cell| self.grid().neighbour(cell, direction))
            .take_while(|&cell| Some(cell) != self.gap())
            .collect()
    }

    /// The move that sends one tile in `direction`, into the gap.
    pub fn slide_towards(&self, direction: Direction) -> Option<Move> {
        self.grid().neighbour(self.gap()?, direction.opposite()).map(Move::Slide)
    }
}
