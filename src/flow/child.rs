//! The game in a child's hands: one puzzle after another, and no way to anything else.

use super::{Command, Flow, Input, Play, Stage};
use tessera_game::{Action, Board, Cell, Grid, Origin, Puzzle};

/// (longer side, shorter side) of each step.
const LADDER: [(u32, u32); 7] = [(2, 2), (3, 2), (3, 3), (4, 3), (4, 4), (5, 4), (5, 5)];
/// About one deal in three has no tile at home.
const DEALS_TRIED: usize = 40;

impl Flow {
    /// What a command comes to, if anything.
    pub(super) fn childproof(&self, command: Command) -> Option<Command> {
        match command {
            _ if !self.settings().child => Some(command),
            Command::Harder | Command::Next | Command::Speak(_) | Command::Reload => Some(command),
            // The page has been loaded again, from whatever address.
            Command::OpenAddress(_) | Command::Continue { .. } if self.table.is_none() => {
                let game = self.saved.iter().find(|game| game.origin == Origin::Child);
                Some(game.map_or(Command::NewPuzzle, |game| Command::Continue { id: game.id, resume: true }))
            }
            _ => None,
        }
    }

    /// A child never sees the start screen.
    pub(super) fn keep_child_playing(&mut self) {
        if self.settings().child && self.table.is_none() && self.picture.is_some() && !self.is_loading() {
            self.forget_link();
            self.begin_for_child(self.childs_grid(0));
        }
    }

    pub(super) fn harder(&mut self) {
        if self.session().is_some_and(|session| session.is_childs()) {
            self.begin_for_child(self.harder_grid());
        }
    }

    pub fn harder_grid(&self) -> Grid {
        self.childs_grid(self.shape().1.size() + 1)
    }

    /// The first step with this many `tiles`, or else the last, turned to suit the picture.
    pub(super) fn childs_grid(&self, tiles: usize) -> Grid {
        let step = LADDER.iter().find(|(long, short)| (long * short) as usize >= tiles);
        let (long, short) = *step.unwrap_or(&LADDER[LADDER.len() - 1]);
        if self.aspect() < 1.0 { Grid::clamped(short, long) } else { Grid::clamped(long, short) }
    }

    /// Every tile is left for the child to bring home, where the picture allows.
    pub(super) fn begin_for_child(&mut self, grid: Grid) {
        let mode = Some(self.setup.choice.mode).filter(|mode| mode.info().suits_a_child).unwrap_or_default();
        let first = self.turn.random() as u32;
        let likeness = self.likeness(mode, grid);
        let deal = |tries: usize| likeness.fresh_puzzle(mode, grid, first.wrapping_add(tries as u32));
        let is_all_astray = |puzzle: &Puzzle| {
            puzzle.board().is_none_or(|board| !grid.tiles().any(|tile| likeness.is_home(board, tile)))
        };
        let puzzle = (0..DEALS_TRIED).map(deal).find(is_all_astray).unwrap_or_else(|| deal(0));
        self.begin(puzzle, Origin::Child, None, Stage::Holding);
        self.turn.notices.drop_passing();
    }
}

impl Play {
    pub fn is_locked(&self, cell: Cell) -> bool {
        // Where lines go round, tiles must leave home again. A look-alike may be stuck to tiles that are astray.
        let (board, tile) = (self.game().tiles(), self.game().tiles().tile_in(cell));
        let is_home = || {
            tile.home() == cell || (self.game().likeness().is_home(board, tile) && board.groups().is_none())
        };
        self.session.is_childs() && board.rules().lifts_tiles() && is_home()
    }

    /// A child moves tiles and looks at the picture, and that is all.
    pub(super) fn hears(&self, input: Input) -> bool {
        let is_for_adults = matches!(
            input,
            Input::Pause | Input::Hint | Input::Solve | Input::Act(Action::Undo | Action::Redo)
        );
        !(is_for_adults && self.session.is_childs())
    }

    /// A locked tile that this action would move.
    pub(super) fn lock_against(&self, action: Action) -> Option<Cell> {
        let Action::Move(step) = action else { return None };
        let before = self.session.is_childs().then(|| self.game().tiles())?;
        let mut after = before.clone();
        after.apply(step)?;
        self.moved_and_locked(&after)
    }

    /// A cell that is locked now, and holds another tile on the `other` board.
    pub(super) fn moved_and_locked(&self, other: &Board) -> Option<Cell> {
        let board = self.game().tiles();
        board.grid().cells().find(|&cell| self.is_locked(cell) && board.tile_in(cell) != other.tile_in(cell))
    }
}
