//! Finds a poster inside a larger picture, such as a screenshot of a chat, by its white card on violet.

use super::layout::{FOOTER, FRAME, Layout, MARGIN, WIDTH, card};
use crate::picture::{Pixels, Sample, Size};

/// The narrowest card that is looked for, in pixels, and in those of a sample.
const LEAST_CARD: usize = 48;
const LEAST_SAMPLED_CARD: usize = 16;
/// Pixels between the card and its ground that may be a blend of the two.
const BLUR: usize = 3;
/// Of the card's side: how far around it there is nothing but ground.
const CLEARING: f64 = 0.07;
/// The red halfway between the ground and a card or frame, white or gold.
const EDGE_RED: f64 = 145.0;

type Point = (f64, f64);

/// Where a poster lies in a picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    /// The middle of the card's lower edge.
    foot: Point,
    /// Pixels of the picture for one of the poster.
    scale: f64,
}

fn is_ground(colour: &[u8]) -> bool {
    let &[red, green, blue, ..] = colour else { return false };
    red < 90 && green < 105 && (70..165).contains(&blue) && blue - 15 > red.max(green)
}

/// (start, length) of each stretch of white in a row that has ground at both ends.
fn white_runs<const N: usize>(row: &[[u8; N]], least: usize) -> impl Iterator<Item = (usize, usize)> {
    let is_white = |colour: &[u8; N]| colour[..3].iter().all(|&level| level > 190);
    let mut end = 0;
    row.chunk_by(move |a, b| is_white(a) == is_white(b)).filter_map(move |run| {
        let start = end;
        end += run.len();
        let is_card = run.len() >= least
            && is_white(&run[0])
            && is_ground(row.get(start.checked_sub(BLUR)?)?)
            && is_ground(row.get(end + BLUR - 1)?);
        is_card.then_some((start, run.len()))
    })
}

/// A cheap first look.
pub(super) fn may_hold_poster(sample: &Sample) -> bool {
    sample.rows().any(|row| white_runs(row, LEAST_SAMPLED_CARD).next().is_some())
}

/// Where the colour first turns light on the `way` from a point, to a fraction of a pixel.
fn edge(shot: &Pixels, (x, y): Point, way: Point, reach: f64) -> Option<Point> {
    let along = |tenths: u32| (x + way.0 * f64::from(tenths) / 10.0, y + way.1 * f64::from(tenths) / 10.0);
    let is_light = |&(x, y): &Point| f64::from(shot.at(x, y)[0]) >= EDGE_RED;
    (0..(reach * 10.0) as u32).map(along).find(is_light).filter(|_| !is_light(&(x, y)))
}

impl Place {
    pub fn find(shot: &Pixels) -> Option<Self> {
        let rows = shot.rgba.as_chunks::<4>().0.chunks(shot.size.width as usize);
        rows.enumerate().find_map(|(y, row)| {
            white_runs(row, LEAST_CARD)
                .find_map(|(x, length)| Self::of_card(shot, (x as f64, y as f64), length as f64))
        })
    }

    /// From a stretch of white that may lie near the top of the card.
    fn of_card(shot: &Pixels, (x, y): Point, length: f64) -> Option<Self> {
        let middle = (x + length / 2.0, y + length / 2.0);
        let half = length * (0.5 + CLEARING);
        let side = |middle: Point, way: Point| {
            let outside = (middle.0 - way.0 * half, middle.1 - way.1 * half);
            edge(shot, outside, way, 2.0 * CLEARING * length)
                .filter(|_| is_ground(&shot.at(outside.0, outside.1)))
        };
        let (left, right) = (side(middle, (1.0, 0.0))?.0, side(middle, (-1.0, 0.0))?.0);
        let top = side(middle, (0.0, 1.0))?.1;
        let bottom = side((middle.0, top + (right - left) / 2.0), (0.0, -1.0))?.1;
        let (width, height) = (right - left, bottom - top);
        ((width / height - 1.0).abs() < 0.03).then(|| Self {
            foot: (left.midpoint(right), bottom),
            scale: width.midpoint(height) / card(FOOTER).width,
        })
    }

    /// Measured again to the top of the picture's frame, which is needed to cut its pieces true.
    /// `None` if that is not in the screenshot.
    pub fn measured(self, shot: &Pixels, layout: Layout) -> Option<Self> {
        let frame_top = layout.picture.y - FRAME;
        let clearing = 30.0;
        let above = self.point((WIDTH / 2.0, frame_top - clearing), layout.height);
        let top = edge(shot, (above.0, above.1.max(0.0)), (0.0, 1.0), 2.0 * clearing * self.scale)?.1;
        let scale = (self.foot.1 - top) / (layout.height - MARGIN - frame_top);
        let left = self.point((layout.picture.x, 0.0), layout.height).0;
        (left >= 0.0 && (scale / self.scale - 1.0).abs() < 0.01).then_some(Self { scale, ..self })
    }

    /// The lowest `height` of the poster, at its own size.
    pub fn cut_out(self, shot: &Pixels, height: f64) -> Pixels {
        Pixels::from_fn(Size { width: WIDTH as u32, height: height as u32 }, |x, y| {
            let (x, y) = self.point((f64::from(x) + 0.5, f64::from(y) + 0.5), height);
            shot.at(x, y)
        })
    }

    /// Where a point of a poster of this height lies.
    fn point(self, (x, y): Point, height: f64) -> Point {
        let card = card(height);
        let from_foot = (x - card.x - card.width / 2.0, y - card.y - card.height);
        (self.foot.0 + from_foot.0 * self.scale, self.foot.1 + from_foot.1 * self.scale)
    }
}

#[cfg(test)]
mod tests {
    use image::imageops::{self, FilterType};
    use image::{Rgba, RgbaImage};

    use super::*;
    use crate::share::layout::read_code;
    use crate::testing::fixture;

    fn pixels(image: RgbaImage) -> Pixels {
        Pixels::new(Size { width: image.width(), height: image.height() }, image.into_raw()).unwrap()
    }

    /// The first release's poster, `width` pixels wide, at a place on a screen.
    fn screenshot(width: u32, (x, y): (i64, i64), ground: u8) -> (Pixels, Layout) {
        let poster = image::load_from_memory(&fixture("stored/poster-v1.jpg")).unwrap();
        let layout = Layout::new(Size { width: 1500, height: 1000 });
        let height = (f64::from(width) / WIDTH * layout.height).round() as u32;
        let mut screen = RgbaImage::from_pixel(1170, 2532, Rgba([ground, ground, ground, 255]));
        imageops::replace(
            &mut screen,
            &poster.resize_exact(width, height, FilterType::Triangle).into_rgba8(),
            x,
            y,
        );
        (pixels(screen), layout)
    }

    #[test]
    fn a_poster_is_found_to_a_pixel_and_its_code_is_read() {
        for (width, corner, ground) in [(1170, (0, 500), 0), (780, (41, 903), 255), (450, (700, 77), 230)] {
            let (shot, layout) = screenshot(width, corner, ground);
            let place = Place::find(&shot).unwrap();
            assert!(read_code(&place.cut_out(&shot, FOOTER)).unwrap().contains("poster="), "{width}");
            let (x, y) = place.measured(&shot, layout).unwrap().point((0.0, 0.0), layout.height);
            assert!((x - corner.0 as f64).abs().max((y - corner.1 as f64).abs()) < 1.2, "{width}: {x}, {y}");
        }
    }

    #[test]
    fn a_poster_whose_picture_is_off_the_screen_is_found_but_not_measured() {
        for corner in [(100, -300), (-200, 300)] {
            let (shot, layout) = screenshot(780, corner, 255);
            assert!(Place::find(&shot).unwrap().measured(&shot, layout).is_none());
        }
    }

    #[test]
    fn a_white_bar_on_violet_is_no_poster() {
        let bar =
            |x, y| if (100..400).contains(&x) && (100..300).contains(&y) { [255; 3] } else { [50, 35, 100] };
        assert!(Place::find(&Pixels::from_fn(Size::square(600), bar)).is_none());
    }
}
