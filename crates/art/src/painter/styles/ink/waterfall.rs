//! Water that falls in two leaps between cliffs, into a pool.

use super::ridge;
use super::trees::crown;
use crate::painter::shapes::*;
use crate::painter::{Painter, WHITE, ease};

/// The lower leap lands further from the `side` where the pine stands.
pub(crate) fn paint(painter: &mut Painter, side: f32) {
    let palette = painter.palette;
    let size = painter.size;
    let ledge = size.y * painter.random.within(0.52, 0.58);
    let pool = size.y * 0.84;
    let upper = painter.at(0.5 + side * 0.08, 0.29) + painter.random.offset(25.0);
    let lower = point(upper.x - side * painter.random.within(15.0, 45.0), ledge);
    let half = size.x * painter.random.within(0.08, 0.1);
    for (lip, foot, half, nearness) in [(upper, ledge + 10.0, half * 0.55, 0.32), (lower, pool, half, 0.66)] {
        cliff(painter, lip, foot, half, nearness);
        leap(painter, lip, foot, half);
        spray(painter, point(lip.x, foot - 30.0), half * 3.2);
        for side in [-1.0, 1.0] {
            // Trees lean over the brink, and hide its corners.
            for _ in 0..7 {
                let at =
                    lip + point(side * (half + painter.random.within(0.0, 75.0)), painter.random.about(24.0));
                let colour = painter.random.pick(&[palette.leaf, palette.leaf, palette.warmest()[0]]);
                crown(painter, at, 18.0 + 16.0 * nearness, colour.mix(palette.land[1], 0.25));
            }
        }
    }
    let landing = point(lower.x, pool);
    self::pool(painter, landing, half);
    spray(painter, landing, half * 2.8);
    for (across, down, width) in
        [(-2.6, 0.1, 120.0), (2.5, 0.2, 150.0), (1.7, 0.34, 70.0), (-1.6, 0.75, 95.0)]
    {
        let at = landing + point(across * half * side, down * (size.y - pool)) + painter.random.offset(14.0);
        boulder(painter, at, width);
    }
}

/// It rises on both sides of the `lip`.
fn cliff(painter: &mut Painter, lip: Point, foot: f32, half: f32, nearness: f32) {
    let noise = painter.noise;
    let rise = painter.size.y * 0.065;
    let level = |x: f32| {
        let out = (x - lip.x).abs() - half;
        let crags =
            ease(-8.0, 70.0, out) * (0.8 + 0.7 * noise.at(x * 0.3, lip.y)) - ease(70.0, 400.0, out) * 2.4;
        lip.y - rise * crags + 3.0 * noise.at(x * 3.0, lip.y)
    };
    let crest: Vec<_> = (0..painter.size.x as usize / 2 + 2)
        .map(|step| step as f32 * 2.0)
        .map(|x| point(x, level(x)))
        .collect();
    // Its foot lies deep enough for the next cliff to hide it.
    ridge(painter, &crest, foot + 150.0 - nearness * 180.0, (foot - lip.y) * 0.85, nearness);
    // The rock is split by strokes like an axe's, darkest where it is wet.
    let ink = painter.palette.ink;
    for at in painter.scatter(42.0).into_iter().filter(|at| (level(at.x) + 10.0..foot - 60.0).contains(&at.y))
    {
        let wet = ease(half + 260.0, half, (at.x - lip.x).abs());
        let way = point((at.x - lip.x) * 0.04, painter.random.within(50.0, 130.0));
        let width = painter.random.within(8.0, 30.0);
        let crack = [at + point(width, 9.0), at, at + way * 0.5 + painter.random.offset(5.0), at + way];
        painter
            .canvas
            .shade(&crack, |on| ink.faded(((0.15 + 0.65 * wet) * nearness) * ease(foot, foot - 140.0, on.y)));
        painter.canvas.line(&crack[..2], 1.6, painter.palette.sky[2].faded(0.3));
    }
}

fn leap(painter: &mut Painter, lip: Point, foot: f32, half: f32) {
    let noise = painter.noise;
    let palette = painter.palette;
    let shadow = palette.sea.mix(WHITE, 0.3);
    let foam = palette.sky[2].mix(WHITE, 0.8);
    let reach = point(half * 1.6, 0.0);
    painter.canvas.shade(&rectangle(lip - reach - point(0.0, 12.0), point(lip.x, foot) + reach), |at| {
        let down = ((at.y - lip.y) / (foot - lip.y)).max(0.0);
        let aside = (at.x - lip.x) / (half * (0.9 + 0.45 * down.sqrt()));
        let streak = noise.at(aside * half * 1.7, at.y * 0.07);
        let brink = ease(-8.0, -3.0, at.y - lip.y - streak * 6.0 - aside * aside * 8.0);
        shadow
            .mix(foam, 0.35 + ease(0.0, 0.2, down) * 0.35 + streak * 1.1)
            .faded(ease(1.02, 0.94, aside.abs() - streak * 0.16) * brink)
    });
}

fn spray(painter: &mut Painter, centre: Point, reach: f32) {
    let noise = painter.noise;
    let foam = painter.palette.sky[2].mix(WHITE, 0.75);
    painter.canvas.shade(&oval(centre, point(reach, reach * 0.5)), |at| {
        let out = ((at - centre) * point(1.0, 2.0)).length() / reach;
        foam.faded(ease(1.0, 0.15, out) * (0.85 + 0.5 * noise.cloud(at, 45.0)))
    });
    for _ in 0..70 {
        let at = centre
            + polar(painter.random.within(PI, TAU), painter.random.within(0.2, 0.7) * reach)
                * point(1.0, 0.6);
        painter.canvas.dot(at, painter.random.within(1.0, 2.8), WHITE.faded(0.8));
    }
}

/// Ripples spread from where the water lands.
fn pool(painter: &mut Painter, landing: Point, half: f32) {
    let noise = painter.noise;
    let palette = painter.palette;
    let size = painter.size;
    let foam = palette.sky[2].mix(WHITE, 0.5);
    painter.canvas.shade(&rectangle(point(0.0, landing.y - 30.0), size), |at| {
        let out = ((at - landing) * point(1.0, 3.6)).length();
        let swirl = noise.at(at.x * 0.25, at.y * 1.4);
        let ripple = ease(0.3, 0.9, sin(out.sqrt() * 3.4 + swirl * 4.0)) * (0.35 + swirl * 0.4);
        let water = palette.sea.lit(1.1 - 0.5 * (at.y - landing.y) / (size.y - landing.y));
        water.mix(foam, ease(half * 5.0, 0.0, out) * 0.7 + ripple).faded(ease(-30.0, 15.0, at.y - landing.y))
    });
}

fn boulder(painter: &mut Painter, foot: Point, width: f32) {
    let noise = painter.noise;
    let palette = painter.palette;
    let corners =
        [(-0.55, 0.02), (-0.42, -0.3), (-0.15, -0.5), (0.2, -0.46), (0.42, -0.22), (0.55, 0.02), (0.0, 0.07)];
    let outline = corners.map(|(x, y)| foot + (point(x, y) + painter.random.offset(0.06)) * width);
    painter.canvas.fill(&oval(foot + point(0.0, 3.0), point(0.68, 0.1) * width), WHITE.faded(0.4));
    painter.canvas.shade(&outline, |at| {
        palette.ink.mix(palette.land[1], (foot.y - at.y) / width * 1.8 + 0.6 * noise.cloud(at, 30.0))
    });
    painter.canvas.line(&outline[..6], 2.0, palette.ink);
}
