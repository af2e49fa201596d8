//! Strategies and helpers that the tests of every crate share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Action, Board, Game, Grid, Likeness, Millis, Mode, Puzzle, TileMode};

/// The same cases on every run, so a failure can always be repeated.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Default::default() }
}

pub fn grid(cols: u32, rows: u32) -> Grid {
    Grid::new(cols, rows).unwrap()
}

pub fn every_grid() -> impl Iterator<Item = Grid> {
    (2..=20).flat_map(|cols| (2..=20).map(move |rows| grid(cols, rows)))
}

pub fn any_grid() -> impl Strategy<Value = Grid> {
    (2..=20u32, 2..=20u32).prop_map(|(cols, rows)| grid(cols, rows))
}

pub fn any_mode() -> impl Strategy<Value = Mode> {
    prop::sample::select(Mode::ALL.to_vec())
}

pub fn any_tile_mode() -> impl Strategy<Value = TileMode> {
    prop::sample::select(TileMode::ALL.to_vec())
}

pub fn board(mode: TileMode, cols: u32, rows: u32, tiles: &[u16]) -> Board {
    Board::new(mode, grid(cols, rows), tiles).unwrap()
}

pub fn seeded_game(mode: impl Into<Mode>, grid: Grid, seed: u32) -> Game {
    Game::new(Puzzle::seeded(mode, grid, seed), Likeness::default())
}

/// A journal as the first release saved it.
pub fn untimed(journal: &[Action]) -> Vec<(Action, Option<Millis>)> {
    journal.iter().map(|&action| (action, None)).collect()
}

/// Overwrites and cuts `bytes` at arbitrary places, as damage in storage or transit would.
pub fn any_damage(bytes: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let length = bytes.len();
    let byte = prop_oneof![any::<u8>(), b'0'..=b'9', Just(0), Just(255)];
    (prop::collection::vec((0..length, byte), 0..4), prop_oneof![3 => Just(length), 1 => 0..length]).prop_map(
        move |(edits, kept)| {
            let mut damaged = bytes.clone();
            for (at, byte) in edits {
                damaged[at] = byte;
            }
            damaged.truncate(kept);
            damaged
        },
    )
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
