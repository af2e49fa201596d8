//! Join: as Swap, but tiles that belong side by side stick together, and are carried as one.

use super::{HintMarks, ModeInfo, Reply, Rules, Sizes};
use crate::{Board, Cell, Direction, Drag, Gesture, Intent, Move, Tile};

pub(super) static INFO: ModeInfo = ModeInfo {
    key: "join",
    icon: "M3 5h12v7H9v7H3zM14 16h7M17 13l-3 3 3 3",
    deal_stream: 2,
    sizes: Sizes::Sides([4, 5, 7, 10]),
    #[rustfmt::skip]
    levels: &[
        (25, 2, 2), (26, 3, 2), (27, 3, 3), (28, 4, 3), (29, 4, 4), (30, 5, 4), (31, 5, 5), (32, 6, 6), (33, 7, 7),
        (34, 8, 8), (35, 10, 10), (36, 12, 12),
    ],
    dailies: &[],
    countdown: |grid| (grid.size() * (91 + grid.size()) / 5) as u32,
    // Par takes about half as many moves as there are tiles, and few players see that far.
    millis_per_move: |tiles| 9000 + tiles * 80,
    target_moves: |par| 2 * par + 1,
    solve_millis: 600,
    suits_a_child: true,
    leads_to: None,
};

pub(super) struct Join;

/// The cells of a group, from this one on.
fn group_at(board: &Board, cell: Cell) -> Vec<Cell> {
    let grid = board.grid();
    let mut group = vec![cell];
    let mut next = 0;
    let mut is_taken = vec![false; grid.size()];
    is_taken[cell.index()] = true;
    while let Some(&cell) = group.get(next) {
        for way in Direction::ALL {
            if let Some(beside) = grid.neighbour(cell, way)
                && grid.neighbour(board.tile_in(cell).home(), way) == Some(board.tile_in(beside).home())
                && !std::mem::replace(&mut is_taken[beside.index()], true)
            {
                group.push(beside);
            }
        }
        next += 1;
    }
    group
}

/// Where the group's first cell lands if it is dropped on `target`, unless that is where it is.
fn landing(board: &Board, group: &[Cell], target: Cell) -> Option<Cell> {
    let grid = board.grid();
    let (from, mut to) = (grid.position(group[0]), grid.position(target));
    for (col, row) in group.iter().map(|&cell| grid.position(cell)) {
        to.0 = to.0.clamp(from.0 - col, from.0 - col + i32::from(grid.cols()) - 1);
        to.1 = to.1.clamp(from.1 - row, from.1 - row + i32::from(grid.rows()) - 1);
    }
    grid.cell_at(to.0, to.1).filter(|&cell| cell != group[0])
}

impl Rules for Join {
    fn lifts_tiles(&self) -> bool {
        true
    }

    fn apply(&self, board: &mut Board, step: Move) -> Option<(Move, u32)> {
        let Move::Carry(from, to) = step else { return None };
        if !board.grid().contains(from) || !board.grid().contains(to) {
            return None;
        }
        let group = group_at(board, from);
        let to = landing(board, &group, to)?;
        // With the foremost first, each exchange hands what lay under the group one step further back.
        let cells = board.grid().size() as u16;
        let mut is_carried = vec![false; cells.into()];
        for cell in &group {
            is_carried[cell.index()] = true;
        }
        for cell in (0..cells).map(|cell| if to.0 > from.0 { cells - 1 - cell } else { cell }) {
            if is_carried[usize::from(cell)] {
                board.exchange(Cell(cell), Cell(cell + to.0 - from.0));
            }
        }
        Some((Move::Carry(to, from), 1))
    }

    fn groups(&self, board: &Board) -> Option<Vec<Tile>> {
        let mut lowest: Vec<_> = board.grid().tiles().collect();
        for tile in board.grid().tiles() {
            if lowest[tile.index()] == tile {
                for cell in group_at(board, board.cell_of(tile)) {
                    lowest[board.tile_in(cell).index()] = tile;
                }
            }
        }
        Some(lowest)
    }

    fn is_fair_deal(&self, board: &Board) -> bool {
        board.grid().cells().all(|cell| group_at(board, cell).len() == 1)
    }

    fn tap(&self, board: &Board, cell: Cell, picked: Option<Cell>) -> Reply {
        match picked {
            None => Reply::Pick(Some(cell)),
            Some(picked) if picked == cell => Reply::Pick(None),
            Some(picked) => landing(board, &group_at(board, picked), cell)
                .map_or(Reply::Blocked(picked), |to| Reply::Move(Move::Carry(picked, to))),
        }
    }

    fn drag(&self, board: &Board, gesture: &Gesture) -> Drag {
        let cells = group_at(board, gesture.from);
        Drag {
            target: gesture.target(board.grid()).and_then(|target| landing(board, &cells, target)),
            offset: gesture.offset,
            cells,
        }
    }

    fn drop(&self, board: &Board, gesture: &Gesture) -> Intent {
        match (self.drag(board, gesture).target, gesture.target(board.grid())) {
            (Some(to), _) => Intent::Move(Move::Carry(gesture.from, to)),
            (None, Some(_)) => Intent::Blocked(gesture.from),
            (None, None) => Intent::Nothing,
        }
    }

    fn point_out(&self, _: &Board, step: Move) -> Option<HintMarks> {
        let Move::Carry(from, to) = step else { return None };
        Some(HintMarks { cells: vec![from, to], way: None, target: Some(to) })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_grid, board, every_grid, seeded};
    use crate::{Action, Game, Likeness, Puzzle, TileMode};

    const EXAMPLE: [u16; 9] = [4, 5, 0, 2, 8, 6, 3, 1, 7];

    fn carried(from: u16, to: u16) -> Option<Vec<u16>> {
        let mut board = board(TileMode::Join, 3, 3, &EXAMPLE);
        board.apply(Move::Carry(Cell(from), Cell(to))).map(|_| board.numbers())
    }

    #[test]
    fn a_group_is_carried_whole_and_what_lay_under_it_steps_back() {
        let groups = Join.groups(&board(TileMode::Join, 3, 3, &EXAMPLE)).unwrap();
        assert_eq!(groups.iter().map(|tile| tile.0).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 4, 6, 7, 4]);
        assert_eq!(carried(0, 4).unwrap(), [7, 6, 0, 2, 4, 5, 3, 1, 8]);
        assert_eq!(carried(0, 1).unwrap(), [0, 4, 5, 2, 6, 8, 3, 1, 7]);
    }

    #[test]
    fn a_drop_over_the_edge_lands_at_the_nearest_place_that_fits() {
        assert_eq!([carried(0, 8), carried(4, 0), carried(0, 9)], [carried(0, 4), None, None]);
    }

    #[test]
    fn a_deal_has_no_two_tiles_joined() {
        for grid in every_grid() {
            assert_eq!(Join.groups(&Board::deal(TileMode::Join, grid, 7)), Some(grid.tiles().collect()));
        }
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn carrying_groups_home_disturbs_none_at_home_and_undo_takes_all_back(grid in any_grid(), seed: u32) {
            let mut game = Game::new(Puzzle::seeded(TileMode::Join, grid, seed), Likeness::default());
            let mut boards = vec![game.board().unwrap().clone()];
            for tile in grid.tiles().take(grid.size() / 2 - 1) {
                if game.perform(Action::Move(Move::Carry(game.board().unwrap().cell_of(tile), tile.home())), 0) {
                    let before = boards.last().unwrap();
                    prop_assert!(before.differences(game.board().unwrap()).iter().all(|(cell, tile)| tile.home() != *cell));
                    prop_assert_eq!(game.board().unwrap().cell_of(tile), tile.home());
                    boards.push(game.board().unwrap().clone());
                }
            }
            while game.perform(Action::Undo, 0) {
                boards.pop();
                prop_assert_eq!(Some(game.board().unwrap()), boards.last());
            }
        }
    }
}
