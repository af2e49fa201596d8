//! How each tile looks, and the attributes that say so to `style/board.css`.

use super::classes;
use super::pointer::Grip;
use crate::flow::Flow;
use crate::words;
use tessera_game::Point;
use tessera_game::{Cell, Direction, Grid, Tile};

/// Lengths on the board are in thousandths of a cell.
pub const CELL: i32 = 1000;

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub cell: Cell,
    /// Another, while it makes way for a group that is held.
    shown_in: Cell,
    pub held: bool,
    /// The tile that moved last lies on top.
    pub layer: u32,
    pub has_image: bool,
    in_play: bool,
    wraps: bool,
    /// A long jump is one round the edge, which the deal's is not.
    goes_round: bool,
    gap: bool,
    home: bool,
    locked: bool,
    numbered: bool,
    picked: bool,
    nudged: bool,
    /// The way to go, `swap` or `here`.
    hint: Option<&'static str>,
    group: Option<Tile>,
    /// For each of [`Direction::ALL`].
    melted: [bool; 4],
    /// Its group has just grown. Two names take turns, or a second pulse would not start.
    pulse: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub at: (i32, i32),
    /// It has gone round the edge, and comes in from this far away.
    enters_from: Option<(i32, i32)>,
}

/// Where a tile that is dragged so far from its `cell` lies. If it `wraps`, it hangs over the far edge at most.
pub fn place(grid: Grid, cell: Cell, offset: Point, wraps: bool) -> (i32, i32) {
    let along = |cells: i32, offset: f64, side: u16| {
        let at = cells * CELL + (offset * f64::from(CELL)) as i32;
        if wraps { at.rem_euclid(i32::from(side) * CELL) } else { at }
    };
    (along(grid.position(cell).0, offset.0, grid.cols()), along(grid.position(cell).1, offset.1, grid.rows()))
}

impl Look {
    /// `last` is where it was.
    pub fn pose(self, grid: Grid, offset: Point, last: Option<(i32, i32)>) -> Pose {
        let at = place(grid, self.shown_in, offset, self.wraps);
        let last = last.filter(|_| self.goes_round && !self.held).unwrap_or(at);
        let round = |back: i32, side: u16| {
            let side = i32::from(side) * CELL;
            (back.abs() * 2 > side).then(|| back - back.signum() * side)
        };
        let enters_from = match (last.0 - at.0, last.1 - at.1) {
            (back, 0) => round(back, grid.cols()).map(|across| (across, 0)),
            (0, back) => round(back, grid.rows()).map(|down| (0, down)),
            _ => None,
        };
        Pose { at, enters_from }
    }

    /// `printed` is its cell on paper.
    pub fn attributes(
        self,
        grid: Grid,
        tile: Tile,
        printed: Cell,
        pose: Pose,
    ) -> [(&'static str, Option<String>); 7] {
        let ((col, row), (x, y), layer) = (grid.position(tile.home()), pose.at, self.layer);
        let class = classes(&[
            (true, "tile"),
            (self.held, "held"),
            (self.gap, "gap"),
            (self.home, "home"),
            (self.locked, "fixed"),
            (self.numbered, "numbered"),
            (self.picked, "picked"),
            (self.nudged, "nudged"),
            (self.shown_in != self.cell, "yielding"),
            (pose.enters_from.is_some(), "entering"),
            (self.pulse.is_some(), self.pulse.unwrap_or_default()),
            (self.melted[0], "n"),
            (self.melted[1], "s"),
            (self.melted[2], "w"),
            (self.melted[3], "e"),
        ]);
        let mut style = format!(
            "--col:{col};--row:{row};--printed:{};z-index:{layer};transform:translate({x}e-1%,{y}e-1%)",
            printed.0
        );
        if self.melted != [false; 4] {
            style += " scale(var(--overlap))";
        }
        if let Some((x, y)) = pose.enters_from {
            style += &format!(";--from:{x}e-1% {y}e-1%");
        }
        [
            ("class", Some(class)),
            ("style", Some(style)),
            ("data-cell", Some(self.cell.0.to_string())),
            ("data-group", self.group.map(|group| group.0.to_string())),
            ("data-number", self.in_play.then(|| (tile.0 + 1).to_string())),
            ("data-hint", self.hint.map(String::from)),
            ("aria-label", self.in_play.then(|| words::tile_name(grid, tile, self.cell, self.home))),
        ]
    }
}

/// Every tile's look, with no layers. Empty if the board has changed to another grid.
pub fn looks(flow: &Flow, grid: Grid, grip: &Grip, images: usize) -> Vec<Look> {
    let (board, table, is_secret) = (flow.board(), flow.shown_table(), flow.is_secret());
    let (likeness, marks) =
        (table.map(|table| table.game().likeness()), table.map(|table| table.marks).unwrap_or_default());
    let hint = marks.hint.and_then(|step| board.rules().point_out(&board, step));
    let (groups, mut dropped) = (board.groups(), board.clone());
    grip.carry.into_iter().for_each(|step| _ = dropped.apply(step));
    let group_in = |cell: Cell| groups.as_ref().map(|groups| groups[board.tile_in(cell).index()]);
    let is_with = |cell: Cell, other: Option<Cell>| {
        other.is_some_and(|other| other == cell || (groups.is_some() && group_in(other) == group_in(cell)))
    };
    let pulse = table.map(|table| ["pulse", "pulse again"][table.game().journal().len() % 2]);
    let look = |tile| {
        let cell = board.cell_of(tile);
        let held = if groups.is_some() {
            is_with(cell, grip.held.first().copied())
        } else {
            grip.held.contains(&cell)
        };
        let shown_in = if held { cell } else { dropped.cell_of(tile) };
        Look {
            cell,
            shown_in,
            held,
            locked: table.is_some_and(|table| table.is_locked(cell)),
            layer: 0,
            in_play: table.is_some(),
            goes_round: board.rules().wraps() && table.is_some_and(|table| table.has_moved),
            wraps: board.rules().wraps(),
            has_image: table.is_some() || (tile.index() < images && !is_secret),
            gap: board.gap() == Some(cell),
            home: likeness.is_some_and(|likeness| likeness.is_home(&board, tile)),
            numbered: likeness.is_some_and(|likeness| likeness.shows_number(tile)),
            picked: is_with(cell, marks.picked),
            nudged: is_with(cell, marks.nudged),
            hint: hint.as_ref().filter(|hint| hint.cells.contains(&cell)).map(|hint| {
                hint.way.map_or(if hint.target == Some(cell) { "here" } else { "swap" }, Direction::key)
            }),
            group: group_in(cell),
            melted: Direction::ALL
                .map(|way| groups.is_some() && table.is_some() && is_with(cell, grid.neighbour(cell, way))),
            pulse: pulse.filter(|_| marks.joined.is_some_and(|joined| Some(joined.group) == group_in(cell))),
        }
    };
    if board.grid() == grid { grid.tiles().map(look).collect() } else { Vec::new() }
}

/// The style of a copy of the dragged tile that hangs over one edge, which shows it coming in at the other.
pub fn echo(flow: &Flow, held: &[Cell], offset: Point) -> Option<String> {
    let board =
        flow.table.as_ref().map(|table| table.game().tiles()).filter(|board| board.rules().wraps())?;
    let (grid, whole) = (board.grid(), |side: u16| i32::from(side) * CELL);
    held.iter().find_map(|&cell| {
        let (x, y) = match place(grid, cell, offset, true) {
            (x, y) if x > whole(grid.cols()) - CELL => (x - whole(grid.cols()), y),
            (x, y) if y > whole(grid.rows()) - CELL => (x, y - whole(grid.rows())),
            _ => return None,
        };
        let (col, row) = grid.position(board.tile_in(cell).home());
        Some(format!("--col:{col};--row:{row};transform:translate({x}e-1%,{y}e-1%)"))
    })
}
