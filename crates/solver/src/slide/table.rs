//! The fewest moves of its own tiles that bring a group home, from every layout and order.
//!
//! A move changes that cost by exactly one, up or down, and the two outcomes differ in their second bit.
//! So that bit is all that is kept, and a table of six tiles fits in a processor's cache.

use std::rc::Rc;

use super::layouts::{Jump, Layouts, MAX_ORDERS, Slide};
use super::position::Position;
use crate::pacer::Pacer;

/// The bits for one layout, one for each order.
type Orders = [u64; MAX_ORDERS.div_ceil(64)];

pub(super) struct PatternTable {
    /// Sorted.
    pub tiles: Vec<usize>,
    layouts: Rc<Layouts>,
    /// The layout with every tile home.
    goal: usize,
    second_bits: Vec<Orders>,
}

/// How a group lies on one board.
#[derive(Clone, Copy, Default)]
pub(super) struct Placing {
    filled: u16,
    order: u16,
    pub cost: u32,
}

impl PatternTable {
    /// Breadth first from the goal, with all the orders of a layout at once.
    pub async fn build(
        shape: &Position,
        mut tiles: Vec<usize>,
        layouts: Rc<Layouts>,
        pacer: &mut Pacer,
    ) -> Self {
        tiles.sort_unstable();
        let goal = layouts.number(tiles.iter().map(|tile| 1 << tile).sum(), shape.size() - 1);
        let [mut second_bits, mut seen, mut reached, mut next] =
            std::array::from_fn(|_| vec![Orders::default(); layouts.slides.len()]);
        reached[goal][0] = 1;
        let mut cost = 0;
        let mut is_growing = true;
        let mut listed = Vec::new();
        while std::mem::take(&mut is_growing) {
            for (layout, slides) in layouts.slides.iter().enumerate() {
                let mut new = std::mem::take(&mut reached[layout]);
                for (new, seen) in new.iter_mut().zip(&seen[layout]) {
                    *new &= !seen;
                }
                list(&new, &mut listed);
                if !listed.is_empty() {
                    is_growing = true;
                    add(&mut seen[layout], &new);
                    if second_bit(cost) {
                        add(&mut second_bits[layout], &new);
                    }
                    spread(&layouts, slides, &new, &listed, &mut next);
                }
                pacer.spend(2 + listed.len() as u32 / 2).await;
            }
            std::mem::swap(&mut reached, &mut next);
            cost += 1;
        }
        Self { tiles, layouts, goal, second_bits }
    }

    pub fn placing(&self, position: &Position) -> Placing {
        let mut filled = 0;
        let mut order = Vec::new();
        let mut distance = 0;
        for (cell, &tile) in position.tiles.iter().enumerate() {
            if let Ok(member) = self.tiles.binary_search(&tile.into()) {
                filled |= 1 << cell;
                order.push(member as u8);
                distance += position.distance(cell, tile.into());
            }
        }
        let order = self.layouts.order_number(&order);
        let cost = self.count_moves_home(self.layouts.number(filled, position.gap), order, distance % 2 == 1);
        Placing { filled, order, cost }
    }

    /// After one of the group's tiles slides `from` a cell `to` the gap.
    #[inline(always)]
    pub fn slide(&self, before: Placing, from: usize, to: usize) -> Placing {
        let filled = before.filled ^ 1 << from ^ 1 << to;
        let order = self.layouts.reordered(Jump::new(before.filled, from, to))[usize::from(before.order)];
        let is_further = self.bit(self.layouts.number(filled, from), order) == second_bit(before.cost + 1);
        Placing { filled, order, cost: before.cost + 2 * u32::from(is_further) - 1 }
    }

    /// A whole cost is found by walking downhill. Its last two bits are enough to tell which way that is.
    fn count_moves_home(&self, mut layout: usize, mut order: u16, is_odd: bool) -> u32 {
        let mut last_bits = 2 * u32::from(self.bit(layout, order)) + u32::from(is_odd);
        let mut moves = 0;
        while (layout, order) != (self.goal, 0) {
            last_bits = (last_bits + 3) % 4;
            let nearer = self.layouts.slides[layout]
                .iter()
                .map(|slide| (slide.layout.into(), self.layouts.reordered(slide.jump)[usize::from(order)]))
                .find(|&(layout, order)| self.bit(layout, order) == second_bit(last_bits));
            let Some(nearer) = nearer else { break };
            (layout, order) = nearer;
            moves += 1;
        }
        moves
    }

    fn bit(&self, layout: usize, order: u16) -> bool {
        self.second_bits[layout][usize::from(order / 64)] >> (order % 64) & 1 == 1
    }
}

fn second_bit(cost: u32) -> bool {
    cost & 2 != 0
}

fn add(to: &mut Orders, more: &Orders) {
    for (to, more) in to.iter_mut().zip(more) {
        *to |= more;
    }
}

fn list(orders: &Orders, listed: &mut Vec<u16>) {
    listed.clear();
    for (word, mut bits) in orders.iter().copied().enumerate() {
        while bits != 0 {
            listed.push(word as u16 * 64 + bits.trailing_zeros() as u16);
            bits &= bits - 1;
        }
    }
}

/// Marks where the `slides` lead from some `orders`, which are also `listed`.
fn spread(layouts: &Layouts, slides: &[Slide], orders: &Orders, listed: &[u16], next: &mut [Orders]) {
    for slide in slides {
        let next = &mut next[usize::from(slide.layout)];
        if slide.jump.keeps_order() {
            add(next, orders);
        } else {
            let reordered = layouts.reordered(slide.jump);
            for order in listed.iter().map(|&order| reordered[usize::from(order)]) {
                next[usize::from(order / 64)] |= 1 << (order % 64);
            }
        }
    }
}
