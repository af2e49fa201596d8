//! Numbers the ways that a group of tiles can lie: which cells it fills, and in which order.

use super::position::Position;

pub(super) const MAX_CELLS: usize = 16;
pub(super) const MAX_GROUP: usize = 6;
/// The ways to order that many tiles.
pub(super) const MAX_ORDERS: usize = 720;

/// Moving other tiles is free, so a layout is the cells that a group fills and the region that the gap can
/// roam between them. It does not say which tile is where: the order does.
pub(super) struct Layouts {
    /// By the set of filled cells, a bit each, and then by the gap's cell.
    numbers: Vec<[u16; MAX_CELLS]>,
    /// The moves from each layout.
    pub slides: Vec<Vec<Slide>>,
    /// Every order in which the group's tiles can be read off the board, sorted.
    orders: Vec<Vec<u8>>,
    /// For each [`Jump`], what becomes of each order.
    reordered: Vec<[u16; MAX_ORDERS]>,
}

#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub layout: u16,
    pub jump: Jump,
}

/// A tile's place in the order, before and after a move. Only a move up or down can pass other tiles.
#[derive(Clone, Copy)]
pub(super) struct Jump(u8, u8);

impl Jump {
    pub fn new(filled: u16, from: usize, to: usize) -> Self {
        let others = u32::from(filled) & !(1 << from);
        let place = |cell: usize| (others & ((1 << cell) - 1)).count_ones() as u8;
        Self(place(from), place(to))
    }

    pub fn keeps_order(self) -> bool {
        self.0 == self.1
    }
}

impl Layouts {
    pub fn new(shape: &Position, tiles: usize) -> Self {
        let beside: Vec<u16> =
            (0..shape.size()).map(|cell| shape.neighbours(cell).map(|(_, next)| 1 << next).sum()).collect();
        let all = u16::MAX >> (MAX_CELLS - shape.size());
        let mut numbers = vec![[0; MAX_CELLS]; 1 << shape.size()];
        let mut layouts = Vec::new();
        for filled in (0..=all).filter(|filled| filled.count_ones() as usize == tiles) {
            let mut free = all & !filled;
            while free != 0 {
                let region = first_region(free, &beside);
                for gap in cells(region) {
                    numbers[usize::from(filled)][gap] = layouts.len() as u16;
                }
                layouts.push((filled, region));
                free &= !region;
            }
        }
        let slides_from = |&(filled, region): &(u16, u16)| {
            let mut slides = Vec::new();
            for from in cells(filled) {
                slides.extend(cells(beside[from] & region).map(|to| Slide {
                    layout: numbers[usize::from(filled ^ 1 << from ^ 1 << to)][from],
                    jump: Jump::new(filled, from, to),
                }));
            }
            slides
        };
        let slides = layouts.iter().map(slides_from).collect();
        let orders = every_order(tiles);
        let mut layouts = Self { numbers, slides, orders, reordered: Vec::new() };
        layouts.reordered = layouts.every_reordering(tiles);
        layouts
    }

    pub fn number(&self, filled: u16, gap: usize) -> usize {
        self.numbers[usize::from(filled)][gap].into()
    }

    pub fn order_number(&self, order: &[u8]) -> u16 {
        self.orders.partition_point(|other| other.as_slice() < order) as u16
    }

    /// The number of each order after the jump.
    pub fn reordered(&self, Jump(from, to): Jump) -> &[u16; MAX_ORDERS] {
        &self.reordered[usize::from(from) * MAX_GROUP + usize::from(to)]
    }

    fn every_reordering(&self, tiles: usize) -> Vec<[u16; MAX_ORDERS]> {
        let mut reordered = vec![[0; MAX_ORDERS]; MAX_GROUP * MAX_GROUP];
        for (jump, row) in reordered.iter_mut().enumerate() {
            let (from, to) = (jump / MAX_GROUP, jump % MAX_GROUP);
            for (after, order) in row.iter_mut().zip(&self.orders).filter(|_| from.max(to) < tiles) {
                let mut order = order.clone();
                let tile = order.remove(from);
                order.insert(to, tile);
                *after = self.order_number(&order);
            }
        }
        reordered
    }
}

fn cells(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

/// The `free` cells that are connected to the first of them.
fn first_region(free: u16, beside: &[u16]) -> u16 {
    let mut region = 0;
    let mut edge = 1 << free.trailing_zeros();
    while edge != 0 {
        region |= edge;
        edge = cells(edge).fold(0, |around, cell| around | beside[cell]) & free & !region;
    }
    region
}

fn every_order(tiles: usize) -> Vec<Vec<u8>> {
    let longer = |order: Vec<u8>| {
        let unused = (0..tiles as u8).filter(|tile| !order.contains(tile));
        unused.map(|tile| [&order[..], &[tile]].concat()).collect::<Vec<_>>()
    };
    (0..tiles).fold(vec![Vec::new()], |orders, _| orders.into_iter().flat_map(longer).collect())
}
