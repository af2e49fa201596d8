//! Where one layout looks different from another, so that only that is painted again.

use std::collections::BTreeMap;

use tessera_game::Tile;
use tessera_game::jigsaw::Area;

use super::Layout;

/// More areas than this become one.
const MOST_AREAS: usize = 24;

impl Layout {
    /// A piece is painted up to `margin` beyond its outline.
    pub fn changes_since(&self, before: &Self, margin: f64) -> Vec<Area> {
        let mut areas = Vec::new();
        let mut unchanged = Vec::new();
        for piece in self.pieces.grid.tiles() {
            let drawn = |layout: &Self| {
                let appearance = layout.appearance(piece);
                appearance.is_resting.then(|| (layout.pieces.pose(piece), appearance.highlight))
            };
            if drawn(before) != drawn(self) {
                for layout in [before, self].into_iter().filter(|layout| drawn(layout).is_some()) {
                    add(&mut areas, layout.bounds(piece).grown(margin));
                }
            } else if drawn(self).is_some() && !self.pieces.is_placed(piece) {
                unchanged.push(piece);
            }
        }

        // A group that has grown, shrunk or moved back has a new place in the stack, which shows where it has passed another.
        let layers = |piece: Tile| (before.stack.layer(piece), self.stack.layer(piece));

        let mut restacked = BTreeMap::new();
        for &piece in &unchanged {
            if before.stack.rank(piece) != self.stack.rank(piece) {
                let bounds = self.bounds(piece).grown(margin);
                restacked
                    .entry(layers(piece))
                    .and_modify(|area| *area = bounds.union(*area))
                    .or_insert(bounds);
            }
        }
        for ((old, new), area) in restacked {
            for &other in &unchanged {
                let (other_old, other_new) = layers(other);
                if old.cmp(&other_old) != new.cmp(&other_new)
                    && let Some(overlap) = area.overlap(self.bounds(other).grown(margin))
                {
                    add(&mut areas, overlap);
                }
            }
        }
        areas
    }
}

fn add(areas: &mut Vec<Area>, area: Area) {
    let is_full = areas.len() >= MOST_AREAS;
    match areas.iter_mut().find(|other| is_full || other.overlap(area).is_some()) {
        Some(other) => *other = other.union(area),
        None => areas.push(area),
    }
}
