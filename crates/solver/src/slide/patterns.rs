//! Additive pattern databases, for boards of up to 16 cells.
//!
//! The tiles are split into groups. For every placing of a group, a table holds the fewest moves of
//! its own tiles that bring them home. No move is counted twice, so the sum never overestimates.

use std::cell::RefCell;
use std::rc::Rc;

use super::layouts::{Layouts, MAX_GROUP};
use super::position::Position;
use super::table::PatternTable;
use crate::pacer::Pacer;

pub(super) const MAX_GROUPS: usize = 3;

pub(super) struct Patterns {
    cols: usize,
    rows: usize,
    pub tables: Vec<PatternTable>,
}

/// Keeps the tables last built.
#[derive(Default)]
pub(crate) struct TableCache(RefCell<Option<Rc<Patterns>>>);

impl TableCache {
    pub(super) fn ready(&self, shape: &Position) -> Option<Rc<Patterns>> {
        self.0.borrow().clone().filter(|known| (known.cols, known.rows) == (shape.cols, shape.rows))
    }

    pub(super) async fn patterns(&self, shape: &Position, pacer: &mut Pacer) -> Rc<Patterns> {
        if let Some(known) = self.ready(shape) {
            return known;
        }
        let built = Rc::new(Patterns::build(shape, pacer).await);
        self.0.replace(Some(built.clone()));
        built
    }
}

/// Neighbours get in each other's way most, so each group is a compact patch.
fn groups(shape: &Position) -> Vec<Vec<usize>> {
    if (shape.cols, shape.rows) == (4, 4) {
        // Two blocks of 3×2 and most of the left column. Others tried took up to 6× the nodes.
        return vec![vec![1, 2, 3, 5, 6, 7], vec![9, 10, 11, 12, 13, 14], vec![0, 4, 8]];
    }
    let mut tiles: Vec<_> = (0..shape.size() - 1).collect();
    if shape.cols > shape.rows {
        tiles.sort_by_key(|&tile| shape.mirror_of(tile));
    }
    tiles.chunks(MAX_GROUP).map(Vec::from).collect()
}

impl Patterns {
    pub async fn build(shape: &Position, pacer: &mut Pacer) -> Self {
        let mut tables = Vec::new();
        for alike in groups(shape).chunk_by(|a, b| a.len() == b.len()) {
            let layouts = Rc::new(Layouts::new(shape, alike[0].len()));
            pacer.spend(layouts.slides.len() as u32 * 40).await;
            for tiles in alike {
                tables.push(PatternTable::build(shape, tiles.clone(), layouts.clone(), pacer).await);
            }
        }
        Self { cols: shape.cols, rows: shape.rows, tables }
    }
}
