//! What every style draws with. Lengths are in units, of which a picture of any shape has a million squares.

mod canvas;
mod colour;
mod palette;
mod random;
mod shapes;
mod styles;

use super::{Drawn, Style};
use canvas::Canvas;
use colour::{Colour, WHITE, ease, ramp};
use palette::Palette;
use random::{Noise, Random};
use shapes::{Blade, Point, point, polar};

struct Painter<'a> {
    canvas: &'a mut Canvas,
    random: &'a mut Random,
    noise: &'a Noise,
    palette: &'a Palette,
    /// The picture's width and height.
    size: Point,
    /// Where the eye should rest.
    focus: Point,
}

/// As RGBA. The number of pixels changes nothing but the sharpness.
pub(crate) fn draw(drawn: Drawn, width: u32, height: u32) -> Vec<u8> {
    let root = (f32::from(drawn.shape.0) / f32::from(drawn.shape.1)).sqrt();
    let size = point(1000.0 * root, 1000.0 / root);
    let mut random = Random::new(drawn.seed, drawn.style as u64);
    let noise = Noise::new(&mut random);
    let palette = Palette::of_mood(drawn.mood(), &mut random);
    let focus =
        point(size.x * (0.5 + random.sign() * random.within(0.06, 0.2)), size.y * random.within(0.26, 0.42));
    let mut canvas = Canvas::new(size, width, height);
    let paint = match drawn.style {
        Style::Glass => styles::glass::paint,
        Style::Ink => styles::ink::paint,
        Style::Flora => styles::flora::paint,
        Style::Stars => styles::stars::paint,
        Style::Mosaic => styles::mosaic::paint,
        Style::Map => styles::map::paint,
        Style::Marble => styles::marble::paint,
    };
    paint(
        &mut Painter {
            canvas: &mut canvas,
            random: &mut random,
            noise: &noise,
            palette: &palette,
            size,
            focus,
        },
        drawn.subject(),
    );
    canvas.into_rgba()
}

impl Painter<'_> {
    /// At shares of the width and height.
    fn at(&self, across: f32, down: f32) -> Point {
        point(self.size.x * across, self.size.y * down)
    }

    fn shorter_side(&self) -> f32 {
        self.size.x.min(self.size.y)
    }

    fn is_near(&self, at: Point, margin: f32) -> bool {
        (-margin..self.size.x + margin).contains(&at.x) && (-margin..self.size.y + margin).contains(&at.y)
    }

    /// Points about `step` apart, over the picture and a little beyond, from the top.
    fn scatter(&mut self, step: f32) -> Vec<Point> {
        let mut points = Vec::new();
        for row in 0..(self.size.y / step) as u32 + 2 {
            for col in 0..(self.size.x / step) as u32 + 2 {
                let place = point(col as f32 - (row % 2) as f32 / 2.0, row as f32);
                points.push((place + point(self.random.about(0.38), self.random.about(0.38))) * step);
            }
        }
        points
    }

    /// Flecks of gold, closer together than the tiles of a 10×10, so that no plain part is like another.
    fn sprinkle(&mut self, opacity: f32) {
        for at in self.scatter(44.0) {
            let fleck = Blade::petal(at, polar(self.random.about(3.0), self.random.within(2.5, 6.0)), 0.36);
            self.canvas
                .fill(&fleck.outline(), Colour::hex(0xc9a050).faded(opacity * self.random.within(0.6, 1.0)));
        }
    }

    /// Lets light fall on the focus and off towards the corners, and gives the surface its `grain`.
    fn finish(&mut self, falloff: f32, grain: f32) {
        let noise = self.noise;
        let focus = self.focus;
        self.canvas.light(|at| {
            let away = at - focus;
            1.0 + falloff * (0.3 - away.dot(away) * (1.0 / 700_000.0)).clamp(-0.8, 1.0)
                + grain * noise.grain(at)
        });
    }
}
