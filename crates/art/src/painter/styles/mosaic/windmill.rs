//! A windmill among fields of flowers.

use super::laying::{GROUT, STONE, WOOD, inlay, ribbon, ring};
use super::{bands, halo};
use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter};

pub(crate) fn paint(painter: &mut Painter) {
    let palette = painter.palette;
    let size = painter.size;
    let side = (painter.focus.x - size.x / 2.0).signum();
    let horizon = size.y * painter.random.within(0.68, 0.73);
    painter.focus = point(size.x * (0.5 + side * 0.3), horizon - painter.random.within(110.0, 170.0));
    halo(painter, [palette.sky[2], palette.sky[1], palette.sky[0]], horizon);
    bands(painter, horizon - 60.0..horizon - 25.0, 2, 20.0, [palette.land[0], palette.land[1]]);
    let foot = point(size.x * (0.5 - side * 0.04), horizon + 50.0);
    fields(painter, point(foot.x + side * 120.0, horizon + 15.0));
    mill(painter, foot, (foot.y * 0.55).min(size.x * 0.64));
}

/// Strips that narrow towards a point above the `far` edge.
fn fields(painter: &mut Painter, far: Point) {
    let palette = painter.palette;
    let size = painter.size;
    let near = |x: f32| point(far.x + x * 3.0, size.y);
    for strip in -18..18_i32 {
        let (left, right) = (strip as f32 * 50.0, (strip + 1) as f32 * 50.0);
        let bloom = palette.blooms[(strip + 18) as usize / 2 % 4];
        for (from, to, colour) in [(left, right - 15.0, bloom), (right - 15.0, right, palette.leaf)] {
            let outline = [far + point(from, 0.0), near(from), near(to), far + point(to, 0.0)];
            if painter.is_near(outline[0], 50.0) {
                ribbon(painter, &outline, &|along, _| {
                    colour.mix(palette.sky[2], 0.3 - along).lit(1.05 - along * 0.2)
                });
            }
        }
    }
}

/// Its sails turn this `height` above its `foot`.
fn mill(painter: &mut Painter, foot: Point, height: f32) {
    let palette = painter.palette;
    let place = |x: f32, up: f32| foot + point(x, -up) * height;
    let upright = |x: f32, from: f32, to: f32, first: f32, last: f32| {
        taper(&[place(x, from), place(x, to)], first * height, last * height)
    };
    let mound = Blade {
        belly: 1.0,
        point: 0.6,
        ..Blade::leaf(place(-0.48, 0.0), point(height * 0.96, 0.0), 0.08, 0.0)
    };
    inlay(painter, mound, (-1.0, 1.0), |_, side| palette.leaf.lit(1.0 - side * 0.2));
    let wall = Colour::hex(painter.random.pick(&[0xb5482c, 0x8f4a30, 0x3f6258]));
    let sun = (painter.focus.x - foot.x).signum();
    ribbon(painter, &upright(0.0, 0.0, 0.94, 0.54, 0.27), &|along, side| {
        if along < 0.3 { PAPER } else { wall }.lit(0.95 - 0.25 * side * sun)
    });
    ribbon(painter, &upright(0.0, 0.27, 0.32, 0.6, 0.64), &|_, _| WOOD);
    for (from, to, width) in [(0.0, 0.18, 0.11), (0.42, 0.52, 0.07), (0.64, 0.72, 0.06)] {
        ribbon(painter, &upright(0.0, from, to, width, width), &|_, _| {
            if from > 0.0 { GOLD } else { palette.ink }
        });
    }
    let cap = Blade {
        belly: 1.0,
        point: 0.6,
        ..Blade::leaf(place(-0.18, 0.92), point(height * 0.36, 0.0), 0.58, 0.0)
    };
    inlay(painter, cap, (-1.0, 0.0), |along, _| palette.land[2].mix(WOOD, 0.5).lit(1.3 - 0.5 * along));
    let hub = place(0.0, 0.98);
    let [stripe, _] = palette.warmest();
    for angle in around(4, PI / 4.0 + painter.random.about(0.2)) {
        let way = polar(angle, height * 0.64);
        let aside = across(way) * 0.13;
        let cloth = taper(&[hub + way * 0.24 + aside, hub + way + aside], height * 0.16, height * 0.17);
        ribbon(painter, &cloth, &|along, _| {
            if (along * 7.0) as u32 % 2 == 1 { stripe } else { PAPER.lit(1.05) }
        });
        ribbon(painter, &taper(&[hub, hub + way * 1.03], STONE * 0.95, STONE * 0.8), &|_, _| WOOD.lit(0.8));
    }
    painter.canvas.dot(hub, 26.0, GROUT);
    ring(painter, hub, 7.0, STONE, |_| GOLD);
}
