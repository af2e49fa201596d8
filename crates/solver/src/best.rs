//! The best that a search has found so far.

use std::cell::{Cell, RefCell};

#[derive(Default)]
pub(crate) struct BestSolution {
    length: Cell<Option<usize>>,
    unsent: RefCell<Option<Vec<u16>>>,
    proven: Cell<bool>,
    /// A good solution was known beforehand, so a search that can prove need not guess first.
    pub is_bounded: bool,
}

impl BestSolution {
    pub fn beating(moves: usize) -> Self {
        Self { length: Some(moves).into(), is_bounded: true, ..Self::default() }
    }

    pub fn take_unsent(&self) -> Option<Vec<u16>> {
        self.unsent.take()
    }

    pub fn is_proven(&self) -> bool {
        self.proven.get()
    }

    pub fn length(&self) -> usize {
        self.length.get().unwrap_or(usize::MAX)
    }

    /// A solution of so many `moves`, in the numbers that `adviser.rs` reads.
    pub fn report(&self, moves: usize, numbers: Vec<u16>) {
        if moves < self.length() {
            self.length.set(Some(moves));
            self.unsent.replace(Some(numbers));
        }
    }

    /// No solution has fewer `moves` than this.
    pub fn rule_out_below(&self, moves: usize) {
        self.proven.set(self.is_proven() || self.length() <= moves);
    }
}
