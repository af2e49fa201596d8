//! A picture in memory.

use super::Size;

pub struct Pixels {
    pub size: Size,
    pub rgba: Vec<u8>,
}

impl Pixels {
    pub fn new(size: Size, rgba: Vec<u8>) -> Option<Self> {
        (size.pixels() > 0 && size.pixels() * 4 == rgba.len() as u64).then_some(Self { size, rgba })
    }

    pub fn from_fn(size: Size, colour: impl Fn(u32, u32) -> [u8; 3]) -> Self {
        let mut rgba = Vec::with_capacity(size.pixels() as usize * 4);
        for (x, y) in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
            let [red, green, blue] = colour(x, y);
            rgba.extend_from_slice(&[red, green, blue, 255]);
        }
        Self { size, rgba }
    }

    /// The colour at a point, blended from the four nearest pixels, whose centres are at the halves.
    pub fn at(&self, x: f64, y: f64) -> [u8; 3] {
        let neighbours = |at: f64, length: u32| {
            let at = (at - 0.5).max(0.0).min(f64::from(length - 1));
            (at as usize, (at as usize + 1).min(length as usize - 1), (at.fract() * 256.0) as u32)
        };
        let (left, right, across) = neighbours(x, self.size.width);
        let (top, bottom, down) = neighbours(y, self.size.height);
        let level = |x: usize, y: usize, channel: usize| {
            u32::from(self.rgba[(y * self.size.width as usize + x) * 4 + channel])
        };
        let row = |y, channel| level(left, y, channel) * (256 - across) + level(right, y, channel) * across;
        let blend = |channel| ((row(top, channel) * (256 - down) + row(bottom, channel) * down) >> 16) as u8;
        [blend(0), blend(1), blend(2)]
    }

    /// The simplest file that every decoder reads, so that these pixels can enter the pipeline like any other.
    pub fn to_bmp(&self) -> Vec<u8> {
        let Size { width, height } = self.size;
        let length = self.rgba.len() as u32;
        let planes = 1;
        let bits = 32;
        let header = [54 + length, 0, 54, 40, width, height, bits << 16 | planes, 0, length, 0, 0, 0, 0];
        let mut bmp = [b"BM".as_slice(), header.map(u32::to_le_bytes).as_flattened()].concat();
        for pixel in self.rgba.chunks_exact(width as usize * 4).rev().flat_map(|row| row.chunks_exact(4)) {
            bmp.extend_from_slice(&[pixel[2], pixel[1], pixel[0], 255]);
        }
        bmp
    }
}
