//! Reads what a pointer means. It makes no move.

use super::{Board, Cell, Direction, Millis, Move};

const FLICK_MILLIS: Millis = 250;
const SWIPE_PIXELS: f64 = 24.0;

/// Pixels right and down.
pub type Point = (f64, f64);

/// A pointer that is down on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    cell: Cell,
    cell_size: Point,
    /// From the board's corner.
    start: Point,
    started_at: Millis,
    travel: Point,
    /// How far the pointer may wander and still be tapping.
    slop: f64,
    dragging: bool,
    /// Whether the first pixels of the drag went more across than down.
    began_across: bool,
    is_on_board: bool,
}

/// How a drag looks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drag {
    /// The cells whose tiles follow the pointer. Where there is a `target`, the first is the one that aims at it.
    pub cells: Vec<Cell>,
    /// In cells.
    pub offset: Point,
    pub target: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Tap(Cell),
    Move(Move),
    /// The tile here was pushed a way it cannot go.
    Blocked(Cell),
    Nothing,
}

impl Press {
    pub fn new(board: &Board, board_size: Point, at: Point, slop: f64, now: Millis) -> Option<Self> {
        let grid = board.grid();
        let cell_size = (board_size.0 / f64::from(grid.cols()), board_size.1 / f64::from(grid.rows()));
        let cell = grid.cell_at((at.0 / cell_size.0).floor() as i32, (at.1 / cell_size.1).floor() as i32)?;
        Some(Self {
            cell,
            cell_size,
            start: at,
            started_at: now,
            travel: (0.0, 0.0),
            slop,
            dragging: false,
            began_across: false,
            is_on_board: true,
        })
    }

    pub fn move_to(&mut self, at: Point, is_on_board: bool) {
        self.is_on_board = is_on_board;
        self.travel = (at.0 - self.start.0, at.1 - self.start.1);
        if !self.dragging {
            self.began_across = self.travel.0.abs() >= self.travel.1.abs();
        }
        self.dragging |= self.travel.0.abs().max(self.travel.1.abs()) > self.slop;
    }

    pub fn drag(&self, board: &Board) -> Drag {
        if self.dragging { board.rules().drag(board, self) } else { Drag::default() }
    }

    pub fn release(&self, board: &Board, now: Millis) -> Intent {
        match (self.dragging, board.gap() == Some(self.cell)) {
            (true, _) => board.rules().drop(board, self, now),
            (false, true) => Intent::Nothing,
            (false, false) => Intent::Tap(self.cell),
        }
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.dragging
    }

    /// Whether tiles go most of the way that the pointer goes.
    pub(super) fn carries(&self, board: &Board) -> bool {
        let length = |(right, down): Point| right.abs().max(down.abs()).min(1.0);
        length(self.drag(board).offset) >= 0.9 * length(self.offset())
    }

    /// Where it began.
    pub(crate) fn cell(&self) -> Cell {
        self.cell
    }

    pub(super) fn began_across(&self) -> bool {
        self.began_across
    }

    pub(super) fn is_flick(&self, now: Millis) -> bool {
        now.saturating_sub(self.started_at) <= FLICK_MILLIS
    }

    /// How far it has gone, in cells.
    pub(super) fn offset(&self) -> Point {
        (self.travel.0 / self.cell_size.0, self.travel.1 / self.cell_size.1)
    }

    /// The share of one cell that it has gone this way.
    pub(super) fn progress(&self, direction: Direction) -> f64 {
        let ((right, down), offset) = (direction.delta(), self.offset());
        (offset.0 * f64::from(right) + offset.1 * f64::from(down)).clamp(0.0, 1.0)
    }

    pub(super) fn swipe(&self) -> Option<Direction> {
        let (right, down) = self.travel;
        (right.abs().max(down.abs()) >= SWIPE_PIXELS).then_some(
            match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
                (true, true, _) => Direction::Right,
                (true, false, _) => Direction::Left,
                (false, _, true) => Direction::Down,
                (false, _, false) => Direction::Up,
            },
        )
    }

    /// The other cell that the dragged tile overlaps most, while the pointer is on the board.
    pub(super) fn target(&self, board: &Board) -> Option<Cell> {
        let (grid, offset) = (board.grid(), self.offset());
        let (col, row) = grid.position(self.cell);
        let nearest = |index: i32, offset: f64, count: u16| {
            (index + offset.round() as i32).clamp(0, i32::from(count) - 1)
        };
        grid.cell_at(nearest(col, offset.0, grid.cols()), nearest(row, offset.1, grid.rows()))
            .filter(|&cell| cell != self.cell && self.is_on_board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::testing::grid;

    /// On a solved 3×3 board with cells of 100 px, so a gap is at the bottom right.
    fn intent(mode: Mode, path: &[Point], millis: Millis) -> Intent {
        let board = Board::solved(mode, grid(3, 3));
        let mut press = Press::new(&board, (300.0, 300.0), path[0], 6.0, 0).unwrap();
        path.iter().for_each(|&point| press.move_to(point, point.1 >= 0.0));
        press.release(&board, millis)
    }

    #[test]
    fn a_trembling_tap_is_a_tap_however_long() {
        assert_eq!(intent(Mode::Swap, &[(150.0, 50.0), (154.0, 47.0)], 2000), Intent::Tap(Cell(1)));
    }

    #[test]
    fn the_target_is_what_the_tile_overlaps_most_not_what_the_pointer_is_on() {
        let held_by_its_edge = [(5.0, 50.0), (65.0, 50.0)];
        assert_eq!(intent(Mode::Swap, &held_by_its_edge, 500), Intent::Move(Move::Swap(Cell(0), Cell(1))));
        assert_eq!(intent(Mode::Swap, &[(95.0, 50.0), (130.0, 50.0)], 500), Intent::Nothing);
    }

    #[test]
    fn a_tile_released_off_the_board_or_back_home_stays() {
        assert_eq!(intent(Mode::Swap, &[(50.0, 50.0), (250.0, -2.0)], 500), Intent::Nothing);
        assert_eq!(intent(Mode::Swap, &[(50.0, 50.0), (250.0, 50.0), (51.0, 50.0)], 500), Intent::Nothing);
    }

    #[test]
    fn a_slide_completes_when_far_or_quick_enough() {
        let slide = Intent::Move(Move::Slide(Cell(6)));
        assert_eq!(intent(Mode::Slide, &[(50.0, 250.0), (95.0, 250.0)], 900), slide);
        assert_eq!(intent(Mode::Slide, &[(50.0, 250.0), (80.0, 250.0)], 100), slide);
        assert_eq!(intent(Mode::Slide, &[(50.0, 250.0), (80.0, 250.0)], 900), Intent::Nothing);
    }

    #[test]
    fn a_swipe_anywhere_moves_the_tile_beside_the_gap() {
        assert_eq!(
            intent(Mode::Slide, &[(50.0, 50.0), (55.0, 120.0)], 100),
            Intent::Move(Move::Slide(Cell(5)))
        );
        assert_eq!(intent(Mode::Slide, &[(150.0, 50.0), (50.0, 50.0)], 100), Intent::Blocked(Cell(1)));
    }
}
