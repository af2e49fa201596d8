//! Loop: a whole row or column slides, and what leaves one edge comes in at the other.

use super::{HintMarks, ModeInfo, Reply, Rules, Sizes};
use crate::Direction::{Down, Left, Right, Up};
use crate::Move::Shift;
use crate::{Board, Cell, Direction, Drag, Gesture, Grid, Intent, Move};

/// A quick flick need go only this share of a cell.
const FLICKED: f64 = 0.25;

pub(super) static INFO: ModeInfo = ModeInfo {
    key: "loop",
    icon: "M3 13h18v7H3zM9 13v7M15 13v7M19 10V8q0-3-3-3H9Q5 5 5 9M2.5 7L5 9.5 7.5 7",
    deal_stream: 3,
    sizes: Sizes::Sides([3, 4, 5, 6]),
    #[rustfmt::skip]
    levels: &[
        (37, 3, 3), (38, 3, 3), (39, 3, 3), (40, 3, 3), (41, 3, 3), (42, 4, 3), (43, 4, 4), (44, 5, 4), (45, 5, 5),
        (46, 6, 5), (47, 6, 6), (48, 7, 7),
    ],
    dailies: &[],
    countdown: |grid| grid.size() as u32 * u32::from(grid.cols() + grid.rows()) * 10 / 3,
    millis_per_move: |tiles| 8000 + tiles * 200,
    // People place one tile at a time, where par moves many.
    target_moves: |par| par * 5,
    solve_millis: 360,
    suits_a_child: true,
    leads_to: None,
};

/// A row; a row and a column; three shifts; and the four that move just three tiles.
const LESSONS: [&[Move]; 4] = [
    &[Shift(Cell(4), Right, 1)],
    &[Shift(Cell(2), Up, 1), Shift(Cell(0), Left, 1)],
    &[Shift(Cell(6), Right, 1), Shift(Cell(1), Down, 1), Shift(Cell(3), Left, 1)],
    &[Shift(Cell(4), Down, 1), Shift(Cell(4), Right, 1), Shift(Cell(4), Up, 1), Shift(Cell(4), Left, 1)],
];

pub(super) struct Loop;

/// The cells of a row or column, from this one on round the edge.
fn line(grid: Grid, cell: Cell, way: Direction) -> Vec<Cell> {
    let length = if way.delta().0 == 0 { grid.rows() } else { grid.cols() };
    std::iter::successors(Some(cell), |&cell| Some(grid.round_the_edge(cell, way)))
        .take(length.into())
        .collect()
}

/// Right or down, and how far the gesture has gone that way.
fn pull(gesture: &Gesture) -> (Direction, f64) {
    if gesture.began_across { (Right, gesture.offset.0) } else { (Down, gesture.offset.1) }
}

impl Rules for Loop {
    fn wraps(&self) -> bool {
        true
    }

    fn apply(&self, board: &mut Board, step: Move) -> Option<(Move, u32)> {
        let Shift(cell, way, cells) = step else { return None };
        if !board.grid().contains(cell) {
            return None;
        }
        let line = line(board.grid(), cell, way);
        let by = usize::from(cells) % line.len();
        let places: Vec<_> =
            (0..line.len()).map(|at| (line[(at + by) % line.len()], board.tile_in(line[at]))).collect();
        board.place(&places);
        (by > 0).then_some((Shift(cell, way.opposite(), cells), by.min(line.len() - by) as u32))
    }

    /// The shift of an odd number of tiles is an even permutation.
    fn is_solvable(&self, board: &Board) -> bool {
        board.grid().size().is_multiple_of(2) || board.exchanges_needed().is_multiple_of(2)
    }

    fn lesson(&self, rung: usize) -> &'static [Move] {
        LESSONS.get(rung).copied().unwrap_or_default()
    }

    /// A tile that has been picked goes to the next one tapped in its row or column.
    fn tap(&self, board: &Board, cell: Cell, picked: Option<Cell>) -> Reply {
        let grid = board.grid();
        let shift =
            |picked| Some(Shift(picked, grid.direction(picked, cell)?, grid.distance(picked, cell) as u8));
        picked.and_then(shift).map_or(Reply::Pick(Some(cell).filter(|_| picked != Some(cell))), Reply::Move)
    }

    fn arrow(&self, _: &Board, direction: Direction, cursor: Cell, is_modified: bool) -> Option<Reply> {
        is_modified.then_some(Reply::Move(Shift(cursor, direction, 1)))
    }

    fn drag(&self, board: &Board, gesture: &Gesture) -> Drag {
        let (way, far) = pull(gesture);
        let offset = if way == Right { (far, 0.0) } else { (0.0, far) };
        Drag { cells: line(board.grid(), gesture.from, way), offset, target: None }
    }

    fn drop(&self, _: &Board, gesture: &Gesture) -> Intent {
        let (way, far) = pull(gesture);
        let cells = (far.abs().round() as u8).max((gesture.is_flick && far.abs() >= FLICKED).into());
        if cells == 0 {
            Intent::Nothing
        } else {
            Intent::Move(Shift(gesture.from, if far < 0.0 { way.opposite() } else { way }, cells))
        }
    }

    fn point_out(&self, board: &Board, step: Move) -> Option<HintMarks> {
        let Shift(cell, way, _) = step else { return None };
        Some(HintMarks { cells: line(board.grid(), cell, way), way: Some(way), target: None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, grid};
    use crate::{BoardError, TileMode};

    #[test]
    fn a_line_goes_round_the_edge_and_counts_the_shorter_way() {
        let shifted = |step| {
            let mut board = board(TileMode::Loop, 3, 3, &[0, 2, 1, 4, 3, 5, 6, 7, 8]);
            board.apply(step).map(|(_, count)| (board.numbers(), count))
        };
        assert_eq!(shifted(Shift(Cell(0), Right, 1)), Some((vec![1, 0, 2, 4, 3, 5, 6, 7, 8], 1)));
        assert_eq!(shifted(Shift(Cell(3), Up, 1)), Some((vec![4, 2, 1, 6, 3, 5, 0, 7, 8], 1)));
        assert_eq!(shifted(Shift(Cell(2), Left, 2)), shifted(Shift(Cell(0), Right, 1)));
        assert_eq!([Shift(Cell(0), Down, 3), Shift(Cell(9), Down, 1)].map(shifted), [None, None]);
    }

    #[test]
    fn two_tiles_can_change_places_unless_both_sides_are_odd() {
        let two_exchanged = |cols, rows| {
            let tiles: Vec<u16> = [1, 0].into_iter().chain(2..(cols * rows) as u16).collect();
            Board::new(TileMode::Loop, grid(cols, rows), &tiles).err()
        };
        assert_eq!(
            [two_exchanged(3, 5), two_exchanged(3, 4), two_exchanged(2, 3)],
            [Some(BoardError::Unsolvable), None, None]
        );
    }
}
