//! Taps and keys on a board of tiles, and what a screen reader hears of them.

use tessera_game::modes::Reply;
use tessera_game::{Action, Board, Cell, Direction, Joined, Move};

use super::Play;
use crate::flow::context::Context;
use crate::flow::{Announcement, CellContent, Cue};

const NUDGE_MILLIS: u64 = 240;
const TILES_ANNOUNCED: usize = 4;

impl Play {
    pub(super) fn tap(&mut self, cell: Cell, cx: &mut Context) {
        if let Some(board) = self.game().board()
            && board.grid().contains(cell)
        {
            self.act_on(board.rules().tap(board, cell, self.marks.picked), cx);
        }
    }

    pub(super) fn tap_at_cursor(&mut self, cx: &mut Context) {
        if self.game().board().is_some_and(|board| board.rules().lifts_tiles()) {
            self.marks.cursor.get_or_insert(Cell(0));
        }
        if let Some(cursor) = self.marks.cursor {
            self.tap(cursor, cx);
        }
    }

    pub(super) fn arrow(&mut self, direction: Direction, is_modified: bool, cx: &mut Context) {
        let Some(board) = self.session.game.board() else { return };
        let from = self.marks.cursor.unwrap_or(Cell(0));
        let way = if cx.settings.arrows_move_gap && board.gap().is_some() {
            direction.opposite()
        } else {
            direction
        };
        if let Some(reply) = board.rules().arrow(board, way, from, is_modified) {
            // The cursor rides on a line that goes round.
            self.marks.cursor = board.rules().wraps().then(|| board.grid().round_the_edge(from, way));
            return self.act_on(reply, cx);
        }
        let to = board.grid().neighbour(from, direction).unwrap_or(from);
        self.marks.cursor = Some(to);
        cx.notices.announce(Announcement::Cells(vec![self.content(board, to)]));
    }

    fn act_on(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Move(step) => self.perform(Action::Move(step), cx),
            Reply::Pick(Some(cell)) if self.is_locked(cell) => self.refuse(cell, cx),
            Reply::Pick(cell) => self.pick(cell, cx),
            Reply::Blocked(cell) => self.refuse(cell, cx),
        }
    }

    pub(super) fn pick(&mut self, cell: Option<Cell>, cx: &mut Context) {
        if std::mem::replace(&mut self.marks.picked, cell) != cell {
            let picked = self.game().board().zip(cell).map(|(board, cell)| self.content(board, cell));
            cx.notices.announce(picked.map_or(Announcement::Unpicked, Announcement::Picked));
        }
    }

    pub(super) fn refuse(&mut self, cell: Cell, cx: &mut Context) {
        self.marks.nudged = Some(cell);
        self.nudge_ends = cx.after(NUDGE_MILLIS);
        cx.cue(Cue::Blocked);
        cx.notices.announce(Announcement::CannotMove);
    }

    /// Marks, sounds and announces what the player has just done.
    pub(super) fn report_move(&mut self, before: &Board, action: Action, cx: &mut Context) {
        let Some(board) = self.session.game.board() else { return };
        self.marks.joined = Joined::by(before, board).filter(|_| action != Action::Undo);
        cx.cue(match self.marks.joined {
            _ if self.locked_and_different_from(before).is_some() => Cue::Lock,
            Some(joined) => Cue::Join(joined.size),
            None => Cue::Move,
        });
        self.announce_move(before, cx);
    }

    /// What has joined, or else the first few tiles that have moved.
    pub(super) fn announce_move(&self, before: &Board, cx: &mut Context) {
        let Some(board) = self.game().board() else { return };
        cx.notices.announce(match self.marks.joined {
            Some(joined) => Announcement::Joined(self.content(board, board.cell_of(joined.group))),
            None => {
                let changed = before.differences(board).into_iter().take(TILES_ANNOUNCED);
                Announcement::Cells(changed.map(|(cell, _)| self.content(board, cell)).collect())
            }
        });
    }

    pub(super) fn announce_hint(&self, step: Move, cx: &mut Context) {
        if let Some(board) = self.game().board()
            && let Some(marks) = board.rules().point_out(board, step)
        {
            let cells = marks.cells.iter().map(|&cell| self.content(board, cell)).collect();
            cx.notices.announce(Announcement::Hint(self.game().mode(), marks.way, cells));
        }
    }

    fn content(&self, board: &Board, cell: Cell) -> CellContent {
        let tile = board.tile_in(cell);
        CellContent {
            position: board.grid().position(cell),
            tile: (board.gap() != Some(cell)).then_some(tile),
            is_home: self.game().likeness().is_home(board, tile),
            group_size: board.group_size(cell),
        }
    }

    /// A child's tiles lock at home, in the modes where none must leave it again.
    pub(super) fn is_locked(&self, cell: Cell) -> bool {
        let Some(board) =
            self.game().board().filter(|board| self.session.is_childs() && board.rules().lifts_tiles())
        else {
            return false;
        };
        let tile = board.tile_in(cell);
        // A look-alike may be stuck to tiles that are astray.
        tile.home() == cell || (self.game().likeness().is_home(board, tile) && board.groups().is_none())
    }

    /// A locked tile that this action would move.
    pub(super) fn lock_against(&self, action: Action) -> Option<Cell> {
        let Action::Move(step) = action else { return None };
        let mut after = self.game().board().filter(|_| self.session.is_childs())?.clone();
        after.apply(step)?;
        self.locked_and_different_from(&after)
    }

    fn locked_and_different_from(&self, other: &Board) -> Option<Cell> {
        let changed = self.game().board()?.differences(other);
        changed.into_iter().map(|(cell, _)| cell).find(|&cell| self.is_locked(cell))
    }
}
