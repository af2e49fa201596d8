//! One pointer on the board: a tap, or a gesture for the mode to read.

use tessera_game::{Board, Cell, Direction, Drag, Gesture, Intent, Millis, Point};

const FLICK_MILLIS: Millis = 250;
const SWIPE_PIXELS: f64 = 24.0;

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
        if self.dragging { board.rules().drag(board, &self.gesture(false)) } else { Drag::default() }
    }

    pub fn release(&self, board: &Board, now: Millis) -> Intent {
        match (self.dragging, board.gap() == Some(self.cell)) {
            (true, _) => {
                board.rules().drop(board, &self.gesture(now.saturating_sub(self.started_at) <= FLICK_MILLIS))
            }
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
    pub fn cell(&self) -> Cell {
        self.cell
    }

    fn gesture(&self, is_flick: bool) -> Gesture {
        Gesture {
            from: self.cell,
            offset: self.offset(),
            began_across: self.began_across,
            is_flick,
            swipe: self.swipe(),
            is_on_board: self.is_on_board,
        }
    }

    /// How far it has gone, in cells.
    fn offset(&self) -> Point {
        (self.travel.0 / self.cell_size.0, self.travel.1 / self.cell_size.1)
    }

    fn swipe(&self) -> Option<Direction> {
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use tessera_game::testing::grid;
    use tessera_game::{Move, TileMode};

    /// On a solved 3×3 board with cells of 100 px, so a gap is at the bottom right.
    fn intent(mode: TileMode, path: &[Point], millis: Millis) -> Intent {
        let board = Board::solved(mode, grid(3, 3));
        let mut press = Press::new(&board, (300.0, 300.0), path[0], 6.0, 0).unwrap();
        path.iter().for_each(|&point| press.move_to(point, point.1 >= 0.0));
        press.release(&board, millis)
    }

    #[test]
    fn the_first_pixels_choose_the_axis_of_a_loop() {
        let path = [(50.0, 50.0), (58.0, 51.0), (240.0, 290.0)];
        assert_eq!(
            intent(TileMode::Loop, &path, 900),
            Intent::Move(Move::Shift(Cell(0), Direction::Right, 2))
        );
    }

    #[test]
    fn a_trembling_tap_is_a_tap_however_long() {
        assert_eq!(intent(TileMode::Swap, &[(150.0, 50.0), (154.0, 47.0)], 2000), Intent::Tap(Cell(1)));
    }

    #[test]
    fn the_target_is_what_the_tile_overlaps_most_not_what_the_pointer_is_on() {
        let held_by_its_edge = [(5.0, 50.0), (65.0, 50.0)];
        assert_eq!(
            intent(TileMode::Swap, &held_by_its_edge, 500),
            Intent::Move(Move::Swap(Cell(0), Cell(1)))
        );
        assert_eq!(intent(TileMode::Swap, &[(95.0, 50.0), (130.0, 50.0)], 500), Intent::Nothing);
    }

    #[test]
    fn a_tile_released_off_the_board_or_back_home_stays() {
        assert_eq!(intent(TileMode::Swap, &[(50.0, 50.0), (250.0, -2.0)], 500), Intent::Nothing);
        assert_eq!(
            intent(TileMode::Swap, &[(50.0, 50.0), (250.0, 50.0), (51.0, 50.0)], 500),
            Intent::Nothing
        );
    }

    #[test]
    fn a_slide_completes_when_far_or_quick_enough() {
        let slide = Intent::Move(Move::Slide(Cell(6)));
        assert_eq!(intent(TileMode::Slide, &[(50.0, 250.0), (95.0, 250.0)], 900), slide);
        assert_eq!(intent(TileMode::Slide, &[(50.0, 250.0), (80.0, 250.0)], 100), slide);
        assert_eq!(intent(TileMode::Slide, &[(50.0, 250.0), (80.0, 250.0)], 900), Intent::Nothing);
    }

    #[test]
    fn a_swipe_anywhere_moves_the_tile_beside_the_gap() {
        assert_eq!(
            intent(TileMode::Slide, &[(50.0, 50.0), (55.0, 120.0)], 100),
            Intent::Move(Move::Slide(Cell(5)))
        );
        assert_eq!(intent(TileMode::Slide, &[(150.0, 50.0), (50.0, 50.0)], 100), Intent::Blocked(Cell(1)));
    }
}
