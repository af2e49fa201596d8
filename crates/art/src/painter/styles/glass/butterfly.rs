//! One large butterfly over flowers.

use super::{LEAD, pane, rosette, split_blade};
use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, ramp};

/// The corners of the right wings, in halves of the span.
const HIND: [(f32, f32); 7] =
    [(0.0, -0.06), (0.4, -0.08), (0.82, 0.02), (0.86, 0.42), (0.56, 0.82), (0.16, 0.7), (0.03, 0.2)];
const FORE: [(f32, f32); 7] =
    [(0.0, -0.08), (0.25, -0.56), (0.82, -0.88), (1.12, -0.76), (0.94, -0.32), (0.8, 0.1), (0.1, 0.04)];

pub(crate) fn paint(painter: &mut Painter) {
    let palette = painter.palette;
    let size = painter.size;
    let body = point(
        size.x * 0.5 + (painter.focus.x - size.x * 0.5) * 0.08,
        size.y * painter.random.within(0.38, 0.43),
    );
    painter.focus = body;
    let sites = painter.scatter(105.0);
    for shard in shatter(&rectangle(point(-9.0, -9.0), size + point(9.0, 9.0)), &sites, 310.0) {
        let at = middle(&shard);
        // Palest behind the wings, whose rims are dark.
        let air = ramp(&palette.sky, 1.35 - at.distance_to(body) / 620.0);
        pane(painter, &shard, air.mix(palette.leaf.lit(0.7), (at.y / size.y - 0.66) * 5.0));
    }
    flowers(painter);
    let span = (size.x * 0.41).min(size.y * 0.4);
    let right = polar(painter.random.sign() * painter.random.within(0.08, 0.32), span);
    butterfly(painter, body, right);
}

fn flowers(painter: &mut Painter) {
    let palette = painter.palette;
    let size = painter.size;
    let mut heads = Vec::new();
    for head in painter.scatter(165.0) {
        // They climb the sides, round the butterfly.
        let aside = head.x / size.x - 0.5;
        if head.y > size.y * (0.76 - aside * aside * size.x / size.y * 0.7) {
            let foot = point(head.x - aside * 120.0, size.y + 140.0);
            pane(
                painter,
                &taper(&Blade::leaf(foot, head - foot, 0.0, 0.05).vein(0.0), 15.0, 11.0),
                palette.leaf,
            );
            for side in [-1.0, 1.0] {
                let way = polar(UP + side * painter.random.within(0.6, 1.3), 150.0);
                let leaf = Blade::leaf(between(head, foot, 0.25), way, 0.19, side * 0.07);
                split_blade(painter, leaf, palette.leaf.mix(GOLD, 0.15 + side * 0.15));
            }
            heads.push(head);
        }
    }
    for head in heads {
        let colour = painter.random.pick(&palette.blooms);
        let radius = painter.random.within(58.0, 92.0);
        let petals = painter.random.pick(&[5, 6, 8, 11]);
        rosette(painter, head, radius, petals, colour);
    }
}

/// `right` goes from its body to as far as its right wings reach.
fn butterfly(painter: &mut Painter, body: Point, right: Point) {
    let palette = painter.palette;
    let span = right.length();
    let [warm, second] = palette.warmest();
    let blue = palette.sea.mix(Colour::hex(0x2fa8f0), 0.6);
    let (outer, inner) = painter.random.pick(&[
        (warm, second),
        (warm, GOLD),
        (blue, blue.mix(palette.sun, 0.6)),
        (blue, warm),
    ]);
    let rim = palette.ink.mix(palette.sky[0], 0.3);
    let tail = painter.random.pick(&[0.0, 0.4, 0.52]);
    let waist = painter.random.within(0.42, 0.58);
    let place = |x: f32, y: f32| body + right * x + across(right) * y;
    for side in [-1.0, 1.0] {
        let root = place(side * 0.02, 0.0);
        if tail > 0.0 {
            let tail =
                Blade::petal(place(side * 0.42, 0.55), place(side * 0.45, 0.9) * tail - body * tail, 0.15);
            pane(painter, &tail.outline(), rim);
        }
        for (corners, is_hind) in [(HIND, true), (FORE, false)] {
            let edge = rounded(&corners.map(|(x, y)| place(side * x, y)));
            pane(painter, &edge, rim);
            for (reach, colour, next) in [(0.82, outer, inner), (waist, inner, palette.sun)] {
                for (cell, first) in (2..38).step_by(6).enumerate() {
                    let scallop = |step: usize| {
                        between(root, edge[first + step], reach * (0.9 + 0.1 * sin(step as f32 * PI / 6.0)))
                    };
                    let outline: Vec<_> = (0..=6).map(scallop).chain([root]).collect();
                    pane(painter, &outline, colour.mix(next, cell as f32 * 0.07).lit(1.12));
                }
            }
            for &at in edge[5..38].iter().step_by(3) {
                pane(painter, &circle(between(root, at, 0.9), span * 0.028), PAPER);
            }
            let spot = between(root, edge[if is_hind { 23 } else { 17 }], 0.63);
            for (radius, colour) in [(0.1, palette.sun), (0.062, palette.sea)] {
                pane(painter, &circle(spot, span * radius), colour);
            }
        }
        let tip = place(side * 0.22, -0.68);
        let feeler = Blade::leaf(place(0.0, -0.22), tip - place(0.0, -0.22), 0.0, -side * 0.12);
        painter.canvas.line(&feeler.vein(0.0), 5.5, LEAD);
        pane(painter, &circle(tip, span * 0.025), GOLD);
    }
    let fur = Colour::hex(0x6a4428);
    for (from, to, width) in [(0.58, 0.0, 0.1), (0.12, -0.2, 0.23), (-0.16, -0.29, 0.5)] {
        let part = Blade::petal(place(0.0, from), across(right) * (to - from), width);
        pane(painter, &Blade { belly: 1.2, ..part }.outline(), fur);
    }
}
