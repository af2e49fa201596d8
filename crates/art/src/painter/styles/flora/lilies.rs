//! Water lilies on a pond.

use super::plants::{SHADOW, petal};
use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, WHITE, ease, ramp};

/// What lies on the water is seen from the bank, and so looks this much flatter.
const SLANT: Point = point(1.0, 0.6);

pub(crate) fn paint(painter: &mut Painter) {
    let noise = painter.noise;
    let palette = painter.palette;
    let size = painter.size;
    let water =
        [palette.sky[2].mix(palette.sea, 0.68), palette.sea.lit(0.8), palette.sea.mix(palette.ink, 0.65)];
    painter.canvas.wash(|at| {
        let wave = noise.at(at.x * 0.2, at.y * 1.3);
        ramp(&water, at.y / size.y + 0.25 * noise.at(at.x * 0.25 + wave * 6.0, at.y * 0.06))
            .mix(palette.sky[2], 0.3 * ease(0.15, 0.5, wave))
    });
    painter.sprinkle(0.6);
    let nearness = |at: Point| 0.6 + 0.6 * at.y / size.y;
    let mut blooms = vec![(point(painter.focus.x, size.y * painter.random.within(0.55, 0.68)), 215.0)];
    for _ in 0..40 {
        let at = size * point(painter.random.within(0.12, 0.88), painter.random.within(0.17, 0.93));
        let radius = painter.random.within(105.0, 150.0) * nearness(at);
        if blooms.len() < 6
            && blooms.iter().all(|&(other, large)| at.distance_to(other) > (radius + large) * 1.1)
        {
            blooms.push((at, radius));
        }
    }
    let mut pads: Vec<_> =
        blooms.iter().map(|&(at, radius)| (at + point(0.1, 0.15) * radius, radius * 1.05)).collect();
    for attempt in 0..90 {
        let at = size * point(painter.random.within(0.0, 1.0), painter.random.within(0.0, 1.0));
        let radius = (140.0 - attempt as f32) * nearness(at);
        if pads.iter().all(|&(other, large)| ((at - other) / SLANT).length() > (radius + large) * 0.92) {
            pads.push((at, radius));
        }
    }
    for &(at, radius) in &pads {
        for (out, opacity) in [(1.13, 0.35), (1.3, 0.18)] {
            painter.canvas.outline(&oval(at, SLANT * (radius * out)), 1.6, palette.sky[2].faded(opacity));
        }
    }
    for &(at, radius) in pads.iter().rev() {
        pad(painter, at, radius);
    }
    for &(at, radius) in blooms.iter().rev() {
        lily(painter, at, radius);
    }
    painter.focus = blooms[0].0;
}

fn pad(painter: &mut Painter, centre: Point, radius: f32) {
    let noise = painter.noise;
    let palette = painter.palette;
    let green = palette
        .leaf
        .mix(Colour::hex(0x9cbf45), painter.random.within(0.05, 0.55))
        .varied(painter.random, 0.12);
    let notch = painter.random.about(PI);
    let rim = |share: f32| {
        let way = polar(notch + 0.17 + share * (TAU - 0.34), radius);
        centre + way * SLANT * (1.0 + 0.06 * noise.cloud(centre + way, 90.0))
    };
    let outline: Vec<_> = shares(48).map(rim).chain([centre]).collect();
    painter
        .canvas
        .fill(&outline.iter().map(|&at| at + point(3.0, 8.0)).collect::<Vec<_>>(), SHADOW.faded(0.35));
    painter.canvas.shade(&outline, |at| {
        let out = (at - centre) / SLANT / radius;
        green.lit(0.8 + 0.25 * out.dot(out) - 0.12 * out.y + 0.12 * noise.cloud(at, 50.0))
    });
    let pale = green.mix(PAPER, 0.5).faded(0.55);
    for share in shares(12) {
        painter.canvas.fill(&taper(&[centre, rim(0.04 + share * 0.92)], 2.4, 0.4), pale);
    }
    painter.canvas.outline(&outline, 1.8, green.mix(GOLD, 0.5));
}

/// A bowl of petals: those behind, then the stamens, then those in front.
fn lily(painter: &mut Painter, centre: Point, radius: f32) {
    let tint = painter.palette.warmest()[painter.random.below(2)].mix(Colour::hex(0xf0609a), 0.4);
    let colour = tint.mix(WHITE, painter.random.within(0.35, 0.95));
    let turn = painter.random.about(PI);
    // (petals, how far they reach out, how far up)
    let rings = [(12, 1.0, 0.04), (10, 0.8, 0.28), (8, 0.52, 0.46)];
    for (ring, is_front) in [(0, false), (0, true), (1, false), (2, false), (2, true), (1, true)] {
        let (count, out, up) = rings[ring];
        if (ring, is_front) == (2, true) {
            for _ in 0..46 {
                let way = polar(UP + painter.random.about(0.9), radius * painter.random.within(0.26, 0.46));
                let gold = Colour::hex(0xffc21e).varied(painter.random, 0.15);
                painter.canvas.fill(&Blade::petal(centre, way, 0.06).outline(), gold);
            }
        }
        for angle in around(count, turn + ring as f32).filter(|&angle| (sin(angle) > 0.0) == is_front) {
            let base = centre + polar(angle, radius * 0.1) * SLANT;
            let way = (polar(angle, out) * SLANT - point(0.0, if is_front { up * 0.85 } else { up }))
                * radius
                * 0.92;
            let width = (radius * 0.15 / way.length()).min(0.42);
            let blade =
                Blade { belly: 1.15, point: 0.8, ..Blade::leaf(base, way, width, way.x / radius * 0.07) };
            petal(painter, blade, tint, colour.lit(0.92 + 0.04 * ring as f32));
        }
    }
}
