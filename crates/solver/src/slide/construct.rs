//! Solves any board the way a person would: tile by tile, line by line. Quick, never short.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use super::position::{Path, Position, Remainder};
use tessera_game::Direction;

/// Up to this many cells, all tiles are placed at once.
pub(crate) const SMALL: usize = 6;

pub(crate) fn finish(mut remainder: Remainder) -> Option<Path> {
    while remainder.position.size() > SMALL {
        remainder.walk(&top_row(&remainder.position)?);
    }
    let position = &remainder.position;
    remainder.walk(&arrange(position, &(0..position.size() - 1).collect::<Vec<_>>(), |_| true)?);
    Some(remainder.path)
}

/// Finishes the top row of a board with at least three rows.
pub(crate) fn top_row(position: &Position) -> Option<Path> {
    let cols = position.cols;
    let mut builder =
        Builder { position: position.clone(), locked: vec![false; position.size()], path: Vec::new() };
    for tile in 0..cols - 2 {
        builder.carry(tile, tile, |cell| cell == tile)?;
    }
    // The last two cannot go in one after the other. They are brought near, then placed together.
    let pair = [cols - 2, cols - 1];
    let corner = cols - 1;
    let is_near = |cell: usize| cell % cols >= cols - 2 && cell / cols < 3;
    if !builder.position.is_top_row_home() {
        builder.carry(pair[0], corner, |cell| cell == corner)?;
        builder.carry(pair[1], corner + 2 * cols, is_near)?;
        builder.walk(builder.route_gap(is_near)?);
        builder.walk(arrange(&builder.position, &pair, is_near)?);
    }
    Some(builder.path)
}

struct Builder {
    position: Position,
    locked: Vec<bool>,
    path: Path,
}

impl Builder {
    fn walk(&mut self, path: Path) {
        self.position.walk(&path);
        self.path.extend(path);
    }

    /// Moves a tile towards `target` until it has `arrived`, and locks it there.
    fn carry(&mut self, tile: usize, target: usize, arrived: impl Fn(usize) -> bool) -> Option<()> {
        let mut cell = self.position.cell_of(tile);
        while !arrived(cell) {
            let distance = |from| self.position.distance(from, target);
            self.locked[cell] = true;
            let route = self.route_gap(|next| {
                self.position.distance(next, cell) == 1 && distance(next) < distance(cell)
            })?;
            self.locked[cell] = false;
            self.walk(route);
            let (into_tile, _) =
                self.position.neighbours(self.position.gap).find(|&(_, next)| next == cell)?;
            cell = self.position.gap;
            self.walk(vec![into_tile]);
        }
        self.locked[cell] = true;
        Some(())
    }

    fn route_gap(&self, arrived: impl Fn(usize) -> bool) -> Option<Path> {
        let steps =
            |&cell: &usize| self.position.neighbours(cell).filter(|&(_, next)| !self.locked[next]).collect();
        shortest_path(self.position.gap, steps, |&cell| arrived(cell))
    }
}

/// The shortest way to bring some tiles home, with the gap kept to the `allowed` cells.
fn arrange(position: &Position, tiles: &[usize], allowed: impl Fn(usize) -> bool) -> Option<Path> {
    let steps = |(gap, cells): &(usize, Vec<usize>)| {
        let moved = |next| cells.iter().map(|&cell| if cell == next { *gap } else { cell }).collect();
        position
            .neighbours(*gap)
            .filter(|&(_, next)| allowed(next))
            .map(|(way, next)| (way, (next, moved(next))))
            .collect()
    };
    let start = (position.gap, tiles.iter().map(|&tile| position.cell_of(tile)).collect());
    shortest_path(start, steps, |(_, cells)| cells == tiles)
}

fn shortest_path<S: Clone + Eq + Hash>(
    start: S,
    steps: impl Fn(&S) -> Vec<(Direction, S)>,
    is_goal: impl Fn(&S) -> bool,
) -> Option<Path> {
    let mut came_from: HashMap<S, Option<(Direction, S)>, fnv::FnvBuildHasher> = HashMap::default();
    came_from.insert(start.clone(), None);
    let mut open = VecDeque::from([start]);
    while let Some(state) = open.pop_front() {
        if is_goal(&state) {
            let trail =
                std::iter::successors(came_from[&state].as_ref(), |(_, before)| came_from[before].as_ref());
            let mut path: Path = trail.map(|(direction, _)| *direction).collect();
            path.reverse();
            return Some(path);
        }
        for (direction, next) in steps(&state) {
            came_from.entry(next.clone()).or_insert_with(|| {
                open.push_back(next);
                Some((direction, state.clone()))
            });
        }
    }
    None
}
