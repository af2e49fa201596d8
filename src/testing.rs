//! Strategies and helpers that the unit tests share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::game::{Board, Deal, Game, Grid, Likeness, Mode, Puzzle};
use crate::store::{Backend, Shelf, Trouble};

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

pub fn board(mode: Mode, cols: u32, rows: u32, tiles: &[u16]) -> Board {
    Board::new(mode, grid(cols, rows), tiles).unwrap()
}

pub fn seeded_game(mode: Mode, grid: Grid, seed: u32) -> Game {
    Game::new(Puzzle::new(mode, grid, Deal::Seed(seed)).unwrap(), Likeness::default())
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
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Stands in for localStorage. Clones share it, as tabs do.
#[derive(Clone, Default)]
pub struct Disk {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub longest_item: Rc<Cell<Option<usize>>>,
    pub bytes_written: Rc<Cell<usize>>,
    pub troubles: Rc<RefCell<Vec<Trouble>>>,
}

impl Disk {
    pub fn open_tab(&self) -> Shelf {
        let troubles = self.troubles.clone();
        Shelf::new(Some(Box::new(self.clone())), Box::new(move |trouble| troubles.borrow_mut().push(trouble)))
    }

    pub fn holds(&self, text: &str) -> bool {
        self.items.borrow().values().any(|stored| stored == text)
    }
}

impl Backend for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let fits = self.longest_item.get().is_none_or(|longest| text.len() <= longest);
        if fits {
            self.bytes_written.set(self.bytes_written.get() + text.len());
            self.items.borrow_mut().insert(key.into(), text.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}
