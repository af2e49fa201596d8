//! How the picture changes the rules: by tiles that look the same, or by the shape of a jigsaw.

use serde::{Deserialize, Serialize};

use super::{Board, Grid, Mode, Puzzle, Tile, TileMode};

/// The default is a picture whose tiles all differ.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Likeness {
    /// For each tile, the first tile that may stand in for it. Empty if order must be exact.
    twins: Vec<u16>,
    /// The tiles that always show their number, in order.
    numbered: Vec<u16>,
    /// The picture says too little, so every tile shows its number.
    by_numbers: bool,
    /// A jigsaw's width over height, in thousandths.
    #[serde(default)]
    pub aspect: u16,
}

/// From this share of tiles in one group on, the picture is no guide.
const NEARLY_ALL_PERCENT: usize = 85;

impl Likeness {
    /// `groups[n]` is the first tile that looks the same as tile `n`. `faint` lists the tiles that
    /// differ from a tile of another group so slightly that a player could not order them.
    pub fn new(mode: TileMode, groups: Vec<u16>, faint: &[u16]) -> Self {
        let mut sizes = vec![0; groups.len()];
        for &group in &groups {
            sizes[usize::from(group)] += 1;
        }
        if sizes.iter().any(|size| size * 100 >= groups.len() * NEARLY_ALL_PERCENT) {
            return Self::by_numbers();
        }
        let interchange = mode.rules().twins_interchange();
        let has_twin = |tile: u16| sizes[usize::from(groups[usize::from(tile)])] > 1;
        let needs_number = |&tile: &u16| faint.contains(&tile) || (!interchange && has_twin(tile));
        let numbered = (0..groups.len() as u16).filter(needs_number).collect();
        let interchangeable = interchange && sizes.contains(&0);
        Self { twins: if interchangeable { groups } else { Vec::new() }, numbered, ..Self::default() }
    }

    /// A jigsaw's pieces are told apart by their shapes, whatever they show.
    pub fn of_shape(aspect: u16) -> Self {
        Self { aspect, ..Self::default() }
    }

    fn by_numbers() -> Self {
        Self { by_numbers: true, ..Self::default() }
    }

    /// Whether this can apply to a game, which stored data must prove.
    pub fn fits(&self, mode: Mode, grid: Grid) -> bool {
        let leads_itself = |&first: &u16| self.twins.get(usize::from(first)) == Some(&first);
        self.twins.is_empty()
            || (mode.tiles().is_some_and(|mode| mode.rules().twins_interchange())
                && self.twins.len() == grid.size()
                && self.twins.iter().all(leads_itself))
    }

    /// The first of the tiles that are interchangeable with this one.
    pub fn kind(&self, tile: Tile) -> Tile {
        self.twins.get(tile.index()).map_or(tile, |&first| Tile(first))
    }

    pub fn has_twins(&self) -> bool {
        !self.twins.is_empty()
    }

    pub fn is_by_numbers(&self) -> bool {
        self.by_numbers
    }

    pub fn shows_some_numbers(&self) -> bool {
        !self.numbered.is_empty()
    }

    pub fn shows_number(&self, tile: Tile) -> bool {
        self.by_numbers || self.numbered.binary_search(&tile.0).is_ok()
    }

    /// Whether `tile` lies in its own cell or a twin's.
    pub fn is_home(&self, board: &Board, tile: Tile) -> bool {
        self.kind(tile) == self.kind(Tile(board.cell_of(tile).0))
    }

    pub fn looks_solved(&self, board: &Board) -> bool {
        board.grid().tiles().all(|tile| self.is_home(board, tile))
    }

    fn is_dealt_solved(&self, puzzle: &Puzzle) -> bool {
        puzzle.board().is_some_and(|board| self.looks_solved(board))
    }

    /// The rules for a given deal. A deal never changes, so one that looks solved is played by numbers.
    #[must_use]
    pub(crate) fn for_deal(self, puzzle: &Puzzle) -> Self {
        if self.is_dealt_solved(puzzle) { Self::by_numbers() } else { self }
    }

    /// The puzzle of the random seed `first`, or of the next seed whose deal does not look solved.
    pub fn fresh_puzzle(&self, mode: Mode, grid: Grid, first: u32) -> Puzzle {
        (0..1000)
            .map(|tries| Puzzle::seeded(mode, grid, first.wrapping_add(tries)))
            .find(|puzzle| !self.is_dealt_solved(puzzle))
            .unwrap_or_else(|| Puzzle::seeded(mode, grid, first))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, grid};

    const SKY: [u16; 4] = [0, 0, 2, 3];

    #[test]
    fn twins_are_interchangeable_in_swap_mode() {
        let likeness = Likeness::new(TileMode::Swap, SKY.into(), &[]);
        assert!(likeness.looks_solved(&board(TileMode::Swap, 2, 2, &[1, 0, 2, 3])));
        assert!(!likeness.looks_solved(&board(TileMode::Swap, 2, 2, &[0, 1, 3, 2])));
        assert!(!likeness.shows_number(Tile(0)));
    }

    #[test]
    fn twins_carry_numbers_in_sliding_mode() {
        let likeness = Likeness::new(TileMode::Slide, SKY.into(), &[]);
        assert_eq!([0, 1, 2].map(|tile| likeness.shows_number(Tile(tile))), [true, true, false]);
        assert!(!likeness.has_twins());
    }

    #[test]
    fn faintly_different_tiles_carry_numbers() {
        let likeness = Likeness::new(TileMode::Swap, vec![0, 1, 2, 3], &[1, 2]);
        assert_eq!([0, 1, 2].map(|tile| likeness.shows_number(Tile(tile))), [false, true, true]);
    }

    #[test]
    fn a_nearly_blank_picture_is_played_by_numbers_in_exact_order() {
        let likeness = Likeness::new(TileMode::Swap, vec![0, 0, 0, 0, 4, 0, 0, 0, 0], &[]);
        assert!(likeness.is_by_numbers() && likeness.shows_number(Tile(4)));
        assert!(!likeness.looks_solved(&board(TileMode::Swap, 3, 3, &[1, 0, 2, 3, 4, 5, 6, 7, 8])));
    }

    #[test]
    fn a_random_deal_never_looks_solved_and_a_given_one_gets_numbers() {
        let likeness = Likeness::new(TileMode::Swap, vec![0, 0, 0, 3], &[]);
        let mut numbered_deals = 0;
        for seed in 0..10_000 {
            assert!(
                !likeness.looks_solved(likeness.fresh_puzzle(Mode::SWAP, grid(2, 2), seed).board().unwrap())
            );
            let given = Puzzle::seeded(TileMode::Swap, grid(2, 2), seed);
            let rules = likeness.clone().for_deal(&given);
            assert!(!rules.looks_solved(given.board().unwrap()));
            numbered_deals += u32::from(rules.is_by_numbers());
        }
        assert!((1500..3000).contains(&numbered_deals), "five deals in 23 look solved: {numbered_deals}");
    }
}
