//! All that a view needs to show one tile.

use tessera_game::{Board, Cell, Direction, Grid, Tile};

use super::Play;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileState {
    pub grid: Grid,
    pub tile: Tile,
    pub cell: Cell,
    /// It is not only previewed.
    pub is_in_game: bool,
    pub is_gap: bool,
    pub is_home: bool,
    pub is_locked: bool,
    pub is_numbered: bool,
    pub is_picked: bool,
    pub is_nudged: bool,
    pub hint: Option<HintMark>,
    /// The lowest tile of its group, where tiles stick together.
    pub group: Option<Tile>,
    /// For each of [`Direction::ALL`].
    pub is_joined: [bool; 4],
    /// The length of the journal, if the last move has made its group grow.
    pub grown_at: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintMark {
    Go(Direction),
    Swap,
    /// The others should come here.
    Target,
}

impl TileState {
    /// With no `play`, as the start screen has them.
    pub(in crate::flow) fn of_all(board: &Board, play: Option<&Play>) -> Vec<Self> {
        let grid = board.grid();
        let marks = play.map(|play| play.marks).unwrap_or_default();
        let likeness = play.map(|play| play.game().likeness());
        let hint = marks.hint.and_then(|step| board.rules().point_out(board, step));
        let gap = board.gap();
        let groups = board.groups();
        let group_in = |cell: Cell| groups.as_ref().map(|groups| groups[board.tile_in(cell).index()]);
        let state = |tile| {
            let cell = board.cell_of(tile);
            let group = group_in(cell);
            let is_with = |other: Cell| other == cell || (group.is_some() && group_in(other) == group);
            let has_grown = marks.joined.is_some_and(|joined| Some(joined.group) == group);
            Self {
                grid,
                tile,
                cell,
                is_in_game: play.is_some(),
                is_gap: gap == Some(cell),
                is_home: likeness.is_some_and(|likeness| likeness.is_home(board, tile)),
                is_locked: play.is_some_and(|play| play.is_locked(cell)),
                is_numbered: likeness.is_some_and(|likeness| likeness.shows_number(tile)),
                is_picked: marks.picked.is_some_and(is_with),
                is_nudged: marks.nudged.is_some_and(is_with),
                hint: hint.as_ref().filter(|hint| hint.cells.contains(&cell)).map(|hint| match hint.way {
                    Some(way) => HintMark::Go(way),
                    None if hint.target == Some(cell) => HintMark::Target,
                    None => HintMark::Swap,
                }),
                group,
                is_joined: Direction::ALL
                    .map(|way| group.and(play).is_some() && grid.neighbour(cell, way).is_some_and(is_with)),
                grown_at: play.filter(|_| has_grown).map(|play| play.game().journal().len()),
            }
        };
        grid.tiles().map(state).collect()
    }
}
