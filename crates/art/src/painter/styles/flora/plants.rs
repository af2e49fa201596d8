//! Leaves, sprays and the heads of flowers.

use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, WHITE};

pub(crate) const SHADOW: Colour = Colour { rgb: [12.0, 8.0, 16.0], opacity: 0.2 };

pub(crate) fn leaf(painter: &mut Painter, blade: Blade, green: Colour) {
    let green = green.mix(GOLD, painter.random.about(0.3)).varied(painter.random, 0.2);
    let along = blade.progress();
    painter.canvas.shade(&blade.outline(), |at| green.lit(0.55 + 0.5 * along(at)));
    painter.canvas.shade(&blade.strip(0.0, 1.0), |at| green.mix(PAPER, 0.1).lit(0.7 + 0.55 * along(at)));
    let pale = green.mix(PAPER, 0.5).faded(0.6);
    painter.canvas.fill(&taper(&blade.vein(0.0), 2.4, 0.4), pale);
    for along in
        [0.12, 0.27, 0.42, 0.57, 0.72].into_iter().filter(|_| blade.base.distance_to(blade.tip) > 85.0)
    {
        painter.canvas.line(
            &[blade.at(along + 0.14, -0.85), blade.at(along, 0.0), blade.at(along + 0.14, 0.85)],
            0.9,
            pale,
        );
    }
}

/// What fills the gaps: a fern, a twig of leaves, berries, or a spike of florets.
pub(crate) fn spray(painter: &mut Painter, stem: Blade) {
    let palette = painter.palette;
    let kind = painter.random.below(5);
    let green = palette.leaf.mix(painter.random.pick(&[palette.sea, palette.land[0], palette.sky[1]]), 0.35);
    let bloom = painter.random.pick(&palette.blooms);
    let joints = [20, 6, 7, 9, 22][kind];
    painter.canvas.fill(&taper(&stem.vein(0.0), 3.6, 1.6), green);
    for (along, side) in
        shares(joints).skip(1).flat_map(|along| [(along, -1.0), (along - 0.4 / joints as f32, 1.0)])
    {
        let at = stem.at(along, 0.0);
        let heading = angle_of(stem.at(along, 0.0) - stem.at(along - 0.02, 0.0));
        match kind {
            0 => {
                let pinna = Blade::leaf(
                    at,
                    polar(
                        heading + side * (1.3 - along * 0.5),
                        10.0 + 62.0 * sin(PI * (0.15 + 0.85 * along)),
                    ),
                    0.13,
                    side * 0.06,
                );
                painter.canvas.fill(&pinna.outline(), green.lit(0.7 + 0.55 * along + 0.08 * side));
            }
            1 | 2 => leaf(
                painter,
                Blade::leaf(
                    at,
                    polar(heading + side * (0.95 - along * 0.5), 84.0 - 26.0 * along),
                    [0.3, 0.15][kind - 1],
                    side * 0.05,
                ),
                green,
            ),
            3 if along > 0.4 => {
                let berry = at + polar(heading + side * 0.8, painter.random.within(14.0, 40.0));
                painter.canvas.line(&[at, berry], 1.4, green);
                let shine = berry - point(3.5, 3.5);
                let bloom = bloom.varied(painter.random, 0.12);
                painter.canvas.shade(&circle(berry, 10.0), |on| {
                    bloom
                        .lit(1.15 - on.distance_to(shine) / 24.0)
                        .mix(WHITE, 1.0 - on.distance_to(shine) / 3.5)
                });
            }
            4 if along > 0.4 => {
                let floret = Blade::petal(
                    at,
                    polar(heading + side * painter.random.within(0.5, 1.2), 44.0 - 28.0 * along),
                    0.27,
                );
                painter
                    .canvas
                    .fill(&floret.outline(), bloom.mix(WHITE, along - 0.7).varied(painter.random, 0.16));
            }
            _ => {}
        }
    }
}

pub(crate) fn flower(painter: &mut Painter, centre: Point, radius: f32) {
    let palette = painter.palette;
    // Neighbours tend to share a colour, so that it changes across the picture.
    let hue = (2.0 + 2.2 * painter.noise.cloud(centre, 420.0) + painter.random.about(1.1) + 4.0) as usize;
    let colour = palette.blooms[hue % 4].varied(painter.random, 0.07);
    let kind = painter.random.below(5);
    let heart = colour.mix(palette.blooms[(hue + 1) % 4], 0.3).vivid(1.6).lit(0.55);
    // (rings, petals in each, their width, how pointed, how much smaller the last ring is)
    let (rings, petals, width, pointed, shrink) = [
        (2, 15, 0.12, 0.6, 0.14),
        (2, 5, 0.46, 0.45, 0.22),
        (6, 13, 0.2, 0.9, 0.8),
        (6, 6, 0.48, 0.42, 0.8),
        (2, 3, 0.27, 1.0, 0.04),
    ][kind];
    // It faces a little aside: seen foreshortened, with its inner rings displaced.
    let facing = polar(UP + painter.random.about(1.6), 1.0);
    let tilt = painter.random.within(0.0, 0.28);
    let turn = painter.random.about(PI);
    for ring in 0..rings {
        let depth = ring as f32 / (rings - 1) as f32;
        let base = centre + facing * (radius * tilt * depth * shrink * 0.7);
        let length = radius * (1.0 - shrink * depth);
        for angle in
            around(petals, turn + ring as f32 * PI / petals as f32 * if rings > 2 { 0.76 } else { 1.0 })
        {
            let way = polar(angle + painter.random.about(0.07), length * painter.random.within(0.92, 1.05));
            let blade = Blade {
                point: pointed,
                bend: painter.random.about(0.05),
                ..Blade::petal(base, way - facing * (way.dot(facing) * tilt), width)
            };
            petal(painter, blade, heart, colour.lit(0.92 + 0.1 * depth - 0.07 * sin(angle + 0.8)));
        }
    }
    match kind {
        0 => seeds(painter, centre, radius * 0.27, GOLD.mix(palette.ink, 0.2)),
        1 | 4 => {
            for angle in around(if kind == 1 { 34 } else { 6 }, turn) {
                let anther = centre + polar(angle, radius * painter.random.within(0.24, 0.34));
                painter.canvas.line(&[centre, anther], 1.1, if kind == 1 { palette.ink } else { PAPER });
                painter.canvas.dot(
                    anther,
                    radius * if kind == 1 { 0.02 } else { 0.04 },
                    if kind == 1 { palette.ink } else { GOLD },
                );
            }
            seeds(painter, centre, radius * if kind == 1 { 0.15 } else { 0.06 }, palette.leaf.lit(0.6));
        }
        _ => {}
    }
}

/// A flower seen from the side, from a bud to wide open.
pub(crate) fn cup(painter: &mut Painter, base: Point, heading: f32, radius: f32) {
    let colour = painter.random.pick(&painter.palette.blooms);
    let open = painter.random.within(0.12, 0.55);
    let heading = heading + painter.random.about(0.35);
    for (turn, shade) in [(0.5, 0.7), (-0.5, 0.7), (1.0, 0.92), (-1.0, 0.98), (0.0, 1.05)] {
        let way = polar(heading + turn * open, radius * (1.9 - shade * 0.45));
        let blade = Blade { belly: 1.1, point: 0.6, bend: turn * 0.14, ..Blade::petal(base, way, 0.25) };
        petal(painter, blade, colour.vivid(1.5).lit(0.55), colour.lit(shade));
    }
    for turn in [-0.7, 0.7, 0.0] {
        painter.canvas.fill(
            &Blade::leaf(base, polar(heading + turn, radius * 0.45), 0.18, turn * 0.15).outline(),
            painter.palette.leaf,
        );
    }
}

pub(crate) fn petal(painter: &mut Painter, blade: Blade, heart: Colour, colour: Colour) {
    let noise = painter.noise;
    let along = blade.progress();
    let way = blade.tip - blade.base;
    let ruffle = |at: Point| at + (at - blade.base) * (0.06 * noise.cloud(at, way.length() * 0.3));
    let outline: Vec<_> = blade.outline().into_iter().map(ruffle).collect();
    painter.canvas.outline(&outline, 1.0 + way.length() * 0.025, SHADOW);
    let rim = colour.mix(WHITE, 0.3);
    let shift = painter.random.within(0.0, 256.0);
    let aside = way / way.dot(way);
    painter.canvas.shade(&outline, |at| {
        let along = along(at);
        // Streaks fan out from the base.
        let streak = noise.at((at - blade.base).cross(aside) / (along + 0.15) * 130.0 + shift, along * 6.0);
        heart
            .mix(colour, along * 1.5 - 0.2 + streak * 0.2)
            .mix(rim, along * 2.6 - 1.8 + streak * 0.4)
            .lit(1.0 + streak * 0.05)
    });
}

/// Packed at the golden angle.
pub(crate) fn seeds(painter: &mut Painter, centre: Point, radius: f32, colour: Colour) {
    painter.canvas.dot(centre, radius, colour.lit(0.5));
    let count = (radius * 2.6) as usize;
    for seed in 0..count {
        let out = polar(seed as f32 * 2.399_963, (seed as f32 / count as f32).sqrt());
        painter.canvas.dot(
            centre + out * radius,
            radius * 0.8 / (count as f32).sqrt(),
            colour.lit(1.1 - 0.25 * (out.x + out.y)),
        );
    }
}
