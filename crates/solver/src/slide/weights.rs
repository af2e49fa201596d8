//! What beam search minds about a board, and how much. The numbers were tuned together on random boards,
//! by nudging all of them at random and keeping to the side that gave the shorter solution.

pub(super) struct Weights {
    pub wanted: Straying,
    /// Scoring these too makes each trip of the gap useful for later lines.
    pub unwanted: Straying,
    /// Percent more for the tile at the top left, and less towards the gap's home, which is finished last.
    pub slope: i32,

    // For two tiles side by side:
    /// Each step by which their homes are not side by side in the same way: along the pair, and across it.
    pub stretched: i32,
    pub skewed: i32,
    /// They are as they will be at home.
    pub joined: i32,
    /// Their homes are side by side, but a quarter turn round.
    pub turned: i32,
    /// They must pass each other.
    pub facing: i32,

    // For two tiles anywhere in a line that must pass each other:
    /// By how many of the two belong in that line.
    pub crossed: [i32; 3],
    /// In place of that, if both belong in the row that is being finished.
    pub crossed_in_goal: i32,
    /// Each further step between their homes, if those are in the same line or in neighbouring ones.
    pub crossed_far: i32,

    // For the gap:
    /// Each edge of the board that it touches.
    pub gap_at_edge: i32,
    /// Each step from its home.
    pub gap_away: i32,
    /// Each next move that would bring a tile nearer home.
    pub good_exit: i32,
    /// Each step to the nearest tile of the top row that is not home.
    pub pull: i32,
}

/// The cost of a tile away from home. It grows by the square, so that the gap carries far tiles inwards on its
/// way to anywhere.
pub(super) struct Straying {
    pub at_all: i32,
    pub step: i32,
    /// More for each step that leads away from an edge of the board, if the tile belongs at that edge.
    pub step_from_edge: i32,
    /// The squares of the columns and of the rows to go, over the board's width.
    pub squared: i32,
    /// The columns times the rows to go, over the board's width.
    pub diagonal: i32,
}

pub(super) const WHOLE_BOARD: Weights = Weights {
    wanted: Straying { at_all: -5, step: 0, step_from_edge: 30, squared: 205, diagonal: 330 },
    unwanted: Straying { at_all: 0, step: 0, step_from_edge: 0, squared: 0, diagonal: 0 },
    slope: 25,
    stretched: 7,
    skewed: 7,
    joined: -21,
    turned: 40,
    facing: 38,
    crossed: [10, 62, 400],
    crossed_in_goal: 0,
    crossed_far: 30,
    gap_at_edge: 33,
    gap_away: -14,
    good_exit: -26,
    pull: 0,
};

pub(super) const TOP_ROW: Weights = Weights {
    wanted: Straying { at_all: -70, step: 55, step_from_edge: 0, squared: 250, diagonal: 140 },
    unwanted: Straying { at_all: -30, step: 0, step_from_edge: -9, squared: 255, diagonal: 200 },
    slope: 35,
    stretched: 14,
    skewed: 4,
    joined: -10,
    turned: 10,
    facing: 12,
    crossed: [19, 31, 180],
    crossed_in_goal: 330,
    crossed_far: 5,
    gap_at_edge: -6,
    gap_away: -12,
    good_exit: -31,
    pull: 40,
};

/// On a long strip, tiles queue: what counts is fetching the wanted ones.
pub(super) const NARROW_TOP_ROW: Weights = Weights {
    wanted: Straying { at_all: -53, step: 27, step_from_edge: -22, squared: 226, diagonal: 20 },
    unwanted: Straying { at_all: 24, step: 17, step_from_edge: 14, squared: 29, diagonal: 117 },
    slope: 17,
    stretched: 10,
    skewed: -2,
    joined: -42,
    turned: 13,
    facing: 33,
    crossed: [2, -19, 87],
    crossed_in_goal: 366,
    crossed_far: 22,
    gap_at_edge: -1,
    gap_away: -1,
    good_exit: 43,
    pull: 120,
};
