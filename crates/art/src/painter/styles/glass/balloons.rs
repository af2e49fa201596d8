//! Hot-air balloons over hills.

use super::{LEAD, band, hills, lamp, pane, split_blade};
use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, WHITE, ramp};

pub(crate) fn paint(painter: &mut Painter) {
    let palette = painter.palette;
    let size = painter.size;
    let horizon = size.y * painter.random.within(0.72, 0.78);
    let side = (painter.focus.x - size.x / 2.0).signum();
    let count = (horizon / 90.0) as usize;
    for down in shares(count) {
        let top = down * horizon - 40.0;
        band(painter, (top, top + 160.0), 24.0, &|_, x| {
            ramp(&palette.sky, down + side * (0.5 - x / size.x) * 0.25)
        });
    }
    let sun = point(size.x * (0.5 - side * 0.28), horizon - 55.0);
    for angle in around(12, 0.0) {
        pane(painter, &Blade::leaf(sun, polar(angle, 135.0), 0.17, 0.05).outline(), Colour::hex(0xffb43c));
    }
    lamp(painter, sun, 68.0);
    for (across, down) in [(-0.3, 0.1), (0.36, 0.56), (-0.14, 0.42)] {
        let at = painter.at(0.5 + side * across, down) + painter.random.offset(35.0);
        cloud(painter, at);
    }
    hills(painter, horizon, false);
    for foot in painter.scatter(85.0) {
        if foot.y > horizon + 110.0 && painter.noise.cloud(foot, 190.0) > 0.1 {
            let cypress = Blade::leaf(foot, point(0.0, -45.0 - (foot.y - horizon) * 0.25), 0.22, 0.0);
            split_blade(painter, Blade { point: 0.7, ..cypress }, palette.leaf.mix(GOLD, 0.25));
        }
    }
    let radius = (size.x * 0.29).min(size.y * 0.25);
    let first = point(size.x * 0.5 + side * size.x * 0.13, (size.y * 0.3).max(radius + 40.0));
    painter.focus = first;
    // Each needs the room of a circle round its envelope and its basket.
    let mut fleet = vec![(first, radius)];
    for attempt in 0..120 {
        let small = radius * (0.52 - attempt as f32 * 0.0027);
        let margin = small + 18.0;
        let at = point(
            painter.random.within(margin, size.x - margin),
            painter.random.within(margin, horizon - small),
        );
        let is_clear = |&(other, large): &(Point, f32)| {
            (at + point(0.0, small * 0.35)).distance_to(other + point(0.0, large * 0.3))
                > (small + large) * 1.25
        };
        if fleet.len() < 5 && at.distance_to(sun) > 130.0 + small * 1.7 && fleet.iter().all(is_clear) {
            fleet.push((at, small));
        }
    }
    for (number, &(at, radius)) in fleet.iter().enumerate().rev() {
        let colours = if number == 0 {
            palette.warmest()
        } else {
            [palette.blooms[number % 4], palette.blooms[(number + 1) % 4]]
        };
        balloon(painter, at, radius, colours);
    }
}

fn cloud(painter: &mut Painter, foot: Point) {
    let scale = painter.random.within(0.8, 1.15);
    for (x, radius) in [(-15.0, 72.0), (62.0, 52.0), (-88.0, 44.0), (118.0, 30.0)] {
        let puff = circle(foot + point(x, -radius * 0.3) * scale, radius * scale);
        pane(painter, &cut(&puff, foot, point(0.0, 1.0)), painter.palette.sky[2].mix(WHITE, 0.65));
    }
}

fn balloon(painter: &mut Painter, centre: Point, radius: f32, [first, second]: [Colour; 2]) {
    let place = |x: f32, y: f32| centre + point(x, y) * radius;
    // A sphere for the first 2.3 radians down from its crown, and then a cone.
    let skin = |down: f32, round: f32| {
        let at = polar(UP + down.min(2.3), 1.0) + polar(2.3, (down - 2.3).max(0.0));
        let round = polar(round * PI, at.x);
        place(round.x, at.y + round.y * 0.13)
    };
    for x in [-0.2, -0.07, 0.07, 0.2] {
        painter.canvas.line(&[place(x, 1.24), place(x * 0.7, 1.54)], 1.5 + radius * 0.01, LEAD);
    }
    let wicker = Colour::hex(0xb9792f);
    pane(painter, &taper(&[place(0.0, 1.52), place(0.0, 1.76)], radius * 0.32, radius * 0.25), wicker);
    pane(painter, &rectangle(place(-0.18, 1.5), place(0.18, 1.57)), wicker.lit(0.7));
    pane(
        painter,
        &Blade::leaf(place(0.0, 1.46), point(0.0, -0.3 * radius), 0.2, 0.0).outline(),
        GOLD.lit(1.2),
    );
    let gores = if radius > 150.0 { 9 } else { 5 };
    let pattern = painter.random.below(3);
    for (belt, (top, foot)) in
        [(0.0, 1.3), (1.3, 1.7), (1.7, 2.1), (2.1, 2.9), (2.9, 3.1)].into_iter().enumerate()
    {
        for gore in 0..gores {
            let seam = |gore: usize| {
                shares(10).map(move |share| skin(top + (foot - top) * share, gore as f32 / gores as f32))
            };
            let outline: Vec<_> = seam(gore).chain(seam(gore + 1).rev()).collect();
            let colour = match (pattern, belt) {
                (_, 4) => first.lit(0.6),
                (0, 1) | (1, 1 | 2) => [second, GOLD][(gore + belt) % 2],
                (2, _) => [first, second, PAPER][(gore.abs_diff(gores / 2) + belt) % 3],
                _ => [first, PAPER][gore % 2],
            };
            pane(painter, &outline, colour.lit(1.12));
        }
    }
}
