//! An owl on a branch under the moon.

use super::{LEAD, band, lamp, pane, sector, split_blade};
use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, WHITE, ramp};

pub(crate) fn paint(painter: &mut Painter) {
    let palette = painter.palette;
    let size = painter.size;
    let side = (painter.focus.x - size.x / 2.0).signum();
    let scale = (size.x * 0.72).min(size.y * 0.66);
    let perch = painter.at(0.5 - side * 0.11, 0.79);
    let moon =
        point(size.x * (0.5 + side * 0.24), size.y * painter.random.within(0.15, 0.19) + size.x * 0.02);
    night(painter, moon);
    for (top, colour) in [(0.84, palette.land[1]), (0.93, palette.land[1].mix(palette.land[2], 0.5))] {
        band(painter, (size.y * top, size.y * top + 200.0), 36.0, &|_, _| colour);
    }
    let feathers =
        Colour::hex(painter.random.pick(&[0xa8642c, 0xc4803a, 0x9a7a5c])).mix(palette.land[0], 0.15);
    for turn in [-0.24, 0.24, 0.0] {
        let tail =
            Blade::petal(perch - point(0.0, scale * 0.15), polar(FRAC_PI_2 + turn, scale * 0.38), 0.13);
        pane(painter, &tail.outline(), feathers.lit(0.85));
    }
    branch(painter, perch, side);
    owl(painter, perch, scale, feathers);
    painter.focus = perch - point(0.0, scale * 0.7);
}

fn night(painter: &mut Painter, moon: Point) {
    let palette = painter.palette;
    let radius = painter.random.within(100.0, 125.0);
    let dark = palette.sky[0].mix(Colour::hex(0x1c2a6a), 0.45);
    let air = [
        palette.sky[1].mix(palette.sun, 0.3),
        palette.sky[1].mix(dark, 0.6),
        dark,
        dark.mix(palette.sea, 0.6),
    ];
    let mut inner = radius;
    while inner < 1350.0 {
        let outer = inner + 45.0 + inner * 0.07;
        let count = 6 + (inner / 28.0) as usize;
        for from in around(count, painter.random.about(PI)) {
            let outline = sector(moon, (inner, outer), from, from + TAU / count as f32);
            if painter.is_near(middle(&outline), 120.0) {
                pane(painter, &outline, ramp(&air, (inner - radius) / 750.0));
            }
        }
        inner = outer;
    }
    lamp(painter, moon, radius);
    for (angle, size) in around(3, painter.random.about(PI)).zip([0.22, 0.15, 0.11]) {
        painter.canvas.dot(moon + polar(angle, radius * 0.5), radius * size, palette.land[0].faded(0.3));
    }
    for at in painter.scatter(175.0).into_iter().filter(|at| at.distance_to(moon) > radius + 90.0) {
        let reach = painter.random.within(18.0, 32.0);
        let star: Vec<_> = around(8, 0.0)
            .zip([1.0, 0.38].repeat(4))
            .map(|(angle, out)| at + polar(angle, out * reach))
            .collect();
        pane(painter, &star, palette.sun);
    }
}

/// It rises towards the `side` of the moon.
fn branch(painter: &mut Painter, perch: Point, side: f32) {
    let palette = painter.palette;
    let width = painter.size.x;
    let rise = painter.random.within(60.0, 150.0);
    let spine: Vec<_> = shares(24)
        .map(|share| share * 1.08 - 0.44)
        .map(|out| {
            perch
                + point(
                    side * out * width,
                    22.0 - rise * out * (0.7 + out.abs() * 1.6) + 10.0 * sin(out * 14.0),
                )
        })
        .collect();
    for (joint, lift) in [(2, -1.0), (3, 1.0), (15, 1.0), (17, -1.0), (19, 1.0), (21, -1.0)] {
        let way = point(side * painter.random.within(0.1, 0.6) * if joint < 9 { -0.4 } else { 1.0 }, lift)
            .normalize();
        let end = spine[joint] + way * painter.random.within(70.0, 120.0);
        pane(painter, &taper(&[spine[joint], end], 16.0, 10.0), Colour::hex(0x7a4a2a));
        for (share, turn) in [(0.65, -0.9), (0.8, 0.9), (1.0, 0.0)] {
            let leaf = Blade::leaf(
                between(spine[joint], end, share),
                polar(angle_of(way) + turn, 100.0),
                0.25,
                0.05,
            );
            let green = palette.leaf.mix(GOLD, painter.random.within(0.0, 0.45));
            split_blade(painter, leaf, green);
        }
    }
    for first in (0..24).step_by(4) {
        let thickness = |at: usize| 72.0 - 2.2 * at as f32;
        pane(
            painter,
            &taper(&spine[first..=first + 4], thickness(first), thickness(first + 4)),
            Colour::hex(0x7a4a2a),
        );
    }
}

/// It is about `scale` high.
fn owl(painter: &mut Painter, perch: Point, scale: f32, feathers: Colour) {
    let place = |x: f32, up: f32| perch + point(x, -up) * scale;
    let cream = PAPER.mix(feathers, 0.15);
    pane(painter, &oval(place(0.0, 0.36), point(0.26, 0.37) * scale), cream.mix(feathers, 0.4));
    // From the bottom up, so that each row of feathers lies over the last.
    for row in 0..7 {
        let count = [3, 4, 5, 6, 5, 6, 5][row];
        for feather in 0..count {
            let base = place((feather as f32 - (count - 1) as f32 / 2.0) * 0.08, 0.19 + row as f32 * 0.075);
            let colour = cream.mix(feathers, painter.random.within(-0.2, 0.5));
            pane(painter, &Blade::petal(base, point(0.0, 0.16 * scale), 0.28).outline(), colour);
        }
    }
    for side in [-1.0, 1.0] {
        for (top, foot, shade) in [(0.56, 0.02, 0.75), (0.62, 0.19, 0.95), (0.68, 0.36, 1.15)] {
            let base = place(side * 0.21, top);
            let wing = Blade::leaf(
                base,
                place(side * (0.19 + foot * 0.17), foot) - base,
                0.075 / (top - foot),
                -side * 0.11,
            );
            split_blade(painter, Blade { point: 0.75, ..wing }, feathers.lit(shade));
        }
        for toe in [0.055, 0.09, 0.125] {
            pane(
                painter,
                &Blade::leaf(place(side * toe, 0.035), point(0.0, 0.1 * scale), 0.2, 0.0).outline(),
                GOLD,
            );
        }
    }
    let right = polar(painter.random.about(0.2), scale);
    let head = |x: f32, up: f32| place(0.0, 0.76) + right * x - across(right) * up;
    let skull = [(-0.27, 0.21), (0.27, 0.21), (0.32, -0.08), (0.14, -0.2), (-0.14, -0.2), (-0.32, -0.08)];
    pane(painter, &rounded(&skull.map(|(x, up)| head(x, up))), feathers);
    let iris = Colour::hex(painter.random.pick(&[0xffaa1e, 0xff8a1e]));
    for side in [-1.0, 1.0] {
        let eye = head(side * 0.122, -0.01);
        for from in around(10, 0.0) {
            pane(
                painter,
                &sector(eye, (0.07 * scale, 0.135 * scale), from, from + TAU / 10.0),
                cream.lit(1.1),
            );
        }
        pane(painter, &circle(eye, 0.078 * scale), iris.lit(1.1));
        painter.canvas.dot(eye, 0.045 * scale, LEAD);
        painter.canvas.dot(eye - point(0.016, 0.018) * scale, 0.012 * scale, WHITE);
    }
    let tuft = painter.random.within(0.24, 0.31);
    for side in [-1.0, 1.0] {
        let brow =
            Blade::leaf(head(0.0, 0.02), head(side * 0.29, tuft) - head(0.0, 0.02), 0.11, -side * 0.04);
        split_blade(painter, Blade { belly: 1.2, ..brow }, feathers.lit(0.8));
    }
    pane(painter, &Blade::leaf(head(0.0, 0.0), across(right) * 0.16, 0.22, 0.0).outline(), GOLD.lit(0.95));
}
