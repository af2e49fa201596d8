//! Pixels to paint on. Zeno works out which of them a shape covers.

use std::ops::Range;

use zeno::{Bounds, Cap, Command, Fill, Join, Mask, Scratch, Stroke, Style};

use super::colour::Colour;
use super::shapes::{Point, circle, point};

pub(crate) struct Canvas {
    /// Red is the lowest byte.
    pixels: Vec<u32>,
    width: usize,
    height: usize,
    /// Pixels for one unit.
    scale: f32,
    coverage: Vec<u8>,
    scratch: Scratch,
}

/// A colour as a pixel, and its opacity out of 256.
type Paint = (u32, u32);

#[inline]
fn pack(Colour { rgb, opacity }: Colour) -> Paint {
    let level = |channel: usize| (rgb[channel] as i32).clamp(0, 255) as u32;
    (level(0) | level(1) << 8 | level(2) << 16, ((opacity * 256.0) as i32).clamp(0, 256) as u32)
}

/// Red and blue lie far enough apart to be mixed in one multiplication.
#[inline]
fn blend(pixel: &mut u32, (colour, opacity): Paint, covered: u8) {
    let share = (opacity * (u32::from(covered) + 1)) >> 8;
    let mix = |mask: u32| (((colour & mask) * share + (*pixel & mask) * (256 - share)) >> 8) & mask;
    *pixel = mix(0xff_00ff) | mix(0xff00);
}

// The next two are a call for each row, since a browser optimises wasm only between calls.

#[inline(never)]
fn change_row(row: &mut [u32], first: Point, unit: f32, change: &impl Fn(Point, &mut u32)) {
    for (pixel, x) in row.iter_mut().zip(0..) {
        change(first + point(x as f32 * unit, 0.0), pixel);
    }
}

/// Paint changes slowly, so two pixels share it. Most of a thin shape's box is empty, and is passed over in strides.
#[inline(never)]
fn paint_row(row: &mut [u32], coverage: &[u8], first: Point, unit: f32, paint: &impl Fn(Point) -> Paint) {
    let strides = row.chunks_mut(8).zip(coverage.as_chunks::<8>().0).zip(0..);
    for ((pixels, coverage), stride) in
        strides.filter(|((_, coverage), _)| u64::from_ne_bytes(**coverage) != 0)
    {
        for ((pixels, coverage), pair) in pixels.chunks_mut(2).zip(coverage.as_chunks::<2>().0).zip(0..) {
            if *coverage != [0, 0] {
                let paint = paint(first + point((stride * 8 + pair * 2) as f32 * unit + unit / 2.0, 0.0));
                for (pixel, &covered) in pixels.iter_mut().zip(coverage) {
                    blend(pixel, paint, covered);
                }
            }
        }
    }
}

impl Canvas {
    pub fn new(size: Point, width: u32, height: u32) -> Self {
        let scale = width as f32 / size.x;
        let width = width as usize;
        let height = height as usize;
        let pixels = vec![0; width * height];
        Self { pixels, width, height, scale, coverage: Vec::new(), scratch: Scratch::new() }
    }

    pub fn into_rgba(self) -> Vec<u8> {
        self.pixels
            .into_iter()
            .map(|pixel| (pixel | 0xff00_0000).to_le_bytes())
            .collect::<Vec<_>>()
            .into_flattened()
    }

    pub fn clear(&mut self, colour: Colour) {
        self.pixels.fill(pack(colour).0);
    }

    /// Paints every point.
    pub fn wash(&mut self, paint: impl Fn(Point) -> Colour) {
        self.each_pixel(|at, pixel| blend(pixel, pack(paint(at)), 255));
    }

    /// Multiplies the brightness of every point.
    pub fn light(&mut self, strength: impl Fn(Point) -> f32) {
        self.each_pixel(|at, pixel| {
            let strength = (strength(at) * 256.0) as i32 as u32;
            let level = |shift: u32| (((*pixel >> shift & 255) * strength) >> 8).min(255) << shift;
            *pixel = level(0) | level(8) | level(16);
        });
    }

    /// Mirrors what is above the `shore` into what is below it, displaced by `ripple`.
    pub fn reflect(&mut self, shore: f32, ripple: impl Fn(Point) -> Point) {
        let first = ((shore * self.scale) as usize).clamp(1, self.height);
        let unit = 1.0 / self.scale;
        for (y, x) in (first..self.height).flat_map(|y| (0..self.width).map(move |x| (y, x))) {
            let at = point(x as f32, y as f32) * unit;
            let from = (point(at.x, 2.0 * shore - at.y) + ripple(at)) * self.scale;
            let from = (from.y as usize).min(first - 1) * self.width + (from.x as usize).min(self.width - 1);
            self.pixels[y * self.width + x] = self.pixels[from];
        }
    }

    pub fn shade(&mut self, outline: &[Point], paint: impl Fn(Point) -> Colour) {
        self.cover(outline, Fill::NonZero.into(), 0.0, |at| pack(paint(at)));
    }

    pub fn fill(&mut self, outline: &[Point], colour: Colour) {
        self.cover_evenly(outline, Fill::NonZero.into(), 0.0, colour);
    }

    pub fn dot(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.fill(&circle(centre, radius), colour);
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let mut stroke = Stroke::new(width * self.scale);
        stroke.join(Join::Bevel).cap(Cap::Butt);
        self.cover_evenly(points, stroke.into(), width, colour);
    }

    pub fn outline(&mut self, outline: &[Point], width: f32, colour: Colour) {
        self.line(&[outline, &outline[..outline.len().min(2)]].concat(), width, colour);
    }

    fn each_pixel(&mut self, change: impl Fn(Point, &mut u32)) {
        let unit = 1.0 / self.scale;
        for (y, row) in self.pixels.chunks_exact_mut(self.width).enumerate() {
            change_row(row, point(0.5, y as f32 + 0.5) * unit, unit, &change);
        }
    }

    fn cover_evenly(&mut self, points: &[Point], style: Style, margin: f32, colour: Colour) {
        let paint = pack(colour);
        self.cover(points, style, margin, |_| paint);
    }

    fn cover(&mut self, points: &[Point], style: Style, margin: f32, paint: impl Fn(Point) -> Paint) {
        let Some((columns, rows)) = self.find_coverage(points, style, margin) else { return };
        let unit = 1.0 / self.scale;
        for (y, coverage) in rows.zip(self.coverage.chunks_exact(columns.len().next_multiple_of(8))) {
            let row = &mut self.pixels[y * self.width..][columns.clone()];
            paint_row(row, coverage, point(columns.start as f32 + 0.5, y as f32 + 0.5) * unit, unit, &paint);
        }
    }

    /// Returns the columns and rows that it is for. The shape reaches no more than `margin` beyond its points.
    fn find_coverage(
        &mut self,
        points: &[Point],
        style: Style,
        margin: f32,
    ) -> Option<(Range<usize>, Range<usize>)> {
        let bounds = Bounds::from_points(points);
        let margin = point(margin, margin);
        let (least, most) =
            ((bounds.min - margin) * self.scale, (bounds.max + margin) * self.scale + point(1.0, 1.0));
        let columns = least.x as usize..(most.x as usize).min(self.width);
        let rows = least.y as usize..(most.y as usize).min(self.height);
        if points.len() < 2 || columns.is_empty() || rows.is_empty() {
            return None;
        }
        let corner = point(columns.start as f32, rows.start as f32);
        let width = columns.len().next_multiple_of(8);
        let mut path: Vec<_> = points.iter().map(|&at| Command::LineTo(at * self.scale - corner)).collect();
        path[0] = Command::MoveTo(points[0] * self.scale - corner);
        self.coverage.clear();
        self.coverage.resize(width * rows.len(), 0);
        Mask::with_scratch(&path, &mut self.scratch)
            .style(style)
            .size(width as u32, rows.len() as u32)
            .render_into(&mut self.coverage, None);
        Some((columns, rows))
    }
}
