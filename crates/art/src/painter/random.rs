//! Random and noise. Both are worked out here from PCG32's own numbers, which no library's update can change.

use rand::Rng;
use rand_pcg::Pcg32;

use super::shapes::{Point, point};

pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32, stream: u64) -> Self {
        Self(Pcg32::new(seed.into(), stream))
    }

    pub fn within(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * (self.0.next_u32() >> 8) as f32 / 16_777_216.0
    }

    /// Up to this much either side of zero.
    pub fn about(&mut self, spread: f32) -> f32 {
        self.within(-spread, spread)
    }

    pub fn offset(&mut self, spread: f32) -> Point {
        point(self.about(spread), self.about(spread))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn sign(&mut self) -> f32 {
        self.pick(&[-1.0, 1.0])
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// A power of two.
const SIDE: usize = 256;

/// Clouds of values from about −1 to 1. The largest are 32 across, and all repeat after 256.
pub(crate) struct Noise {
    clouds: Box<[f32; SIDE * SIDE]>,
    specks: Box<[f32; SIDE * SIDE]>,
}

fn index(col: usize, row: usize) -> usize {
    row % SIDE * SIDE + col % SIDE
}

fn between(corners: [f32; 4], across: f32, down: f32) -> f32 {
    let top = corners[0] + (corners[1] - corners[0]) * across;
    top + (corners[2] + (corners[3] - corners[2]) * across - top) * down
}

impl Noise {
    pub fn new(random: &mut Random) -> Self {
        let mut clouds = Box::new([0.0; SIDE * SIDE]);
        let mut specks = Box::new([0.0; SIDE * SIDE]);
        specks.fill_with(|| random.about(1.0));
        for (step, strength) in [(32, 0.8), (16, 0.45), (8, 0.25), (4, 0.13), (2, 0.06)] {
            let part = |at: usize| super::ease(0.0, step as f32, (at % step) as f32);
            for (at, cloud) in clouds.iter_mut().enumerate() {
                // Each size has a lattice of its own, or their lines would show.
                let (col, row) = (at % SIDE + step * 5 / 8, at / SIDE + step * 3 / 8);
                let corner = |(right, down): (usize, usize)| {
                    specks[index((col / step + right) * step + step / 2, (row / step + down) * step)]
                };
                *cloud +=
                    strength * between([(0, 0), (1, 0), (0, 1), (1, 1)].map(corner), part(col), part(row));
            }
        }
        Self { clouds, specks }
    }

    #[inline]
    pub fn at(&self, x: f32, y: f32) -> f32 {
        let (x, y) = (x + 4096.0, y + 4096.0);
        let (col, row) = (x as i32, y as i32);
        let across = x - col as f32;
        let down = y - row as f32;
        let col = col as u16 as usize;
        let row = row as u16 as usize;
        let cloud = |col, row| self.clouds[index(col, row)];
        let corners = [cloud(col, row), cloud(col + 1, row), cloud(col, row + 1), cloud(col + 1, row + 1)];
        between(corners, across, down)
    }

    /// With clouds of this `size`.
    #[inline]
    pub fn cloud(&self, at: Point, size: f32) -> f32 {
        self.at(at.x * (32.0 / size), at.y * (32.0 / size))
    }

    /// The tooth of paper or stone.
    #[inline]
    pub fn grain(&self, at: Point) -> f32 {
        self.specks[index((at.x * 1.1) as i32 as usize, (at.y * 1.1) as i32 as usize)]
    }
}
