//! Flowers as on a botanical plate, on paper or a dark ground: a bouquet, a meadow or a garland.

use crate::studio::palette::{GOLD, PAPER};
use crate::studio::shapes::*;
use crate::studio::{Colour, Studio, WHITE, ease};

const SHADOW: Colour = Colour { rgb: [12.0, 8.0, 16.0], opacity: 0.2 };

/// Where a flower's stem starts, where its head is, and the head's radius.
type Stem = (Point, Point, f32);

pub fn paint(studio: &mut Studio, subject: usize) {
    ground(studio);
    studio.sprinkle(0.8);
    let (size, centre) = (studio.size, studio.at(0.5, 0.48));
    let root_of = |head: Point| match subject {
        0 => point(centre.x + (head.x - centre.x) * 0.12, size.y * 1.08),
        1 => point(head.x + (head.y - size.y) * 0.08, size.y + 30.0),
        _ => head + across(head - centre).normalize() * 250.0 + (centre - head) * 0.12,
    };
    // How well a place suits a flower, from 0 to 1.
    let fit = |at: Point| {
        let out = point((at.x - centre.x) / size.x, (at.y - centre.y) / size.y).length() * 2.0;
        match subject {
            0 => ease(1.05, 0.1, out),
            1 => ease(0.0, 0.8, at.y / size.y),
            _ => ease(0.42, 0.0, (out - 0.72).abs()),
        }
    };
    for tip in studio
        .scatter(156.0)
        .into_iter()
        .filter(|&tip| subject < 2 || fit(tip) > 0.0 || tip.distance_to(centre) > 400.0)
    {
        let from = between(tip, root_of(tip), (330.0 / tip.distance_to(root_of(tip))).min(1.0));
        let stem = Blade::leaf(from, tip - from, 0.0, studio.chance.about(0.12));
        spray(studio, stem);
    }
    let mut stems: Vec<Stem> = Vec::new();
    for attempt in 0..500 {
        let head =
            point(studio.chance.within(0.04, 0.96) * size.x, studio.chance.within(0.05, 0.97) * size.y);
        let radius = (42.0 + 125.0 * exp(-(attempt as f32) / 70.0)) * (0.45 + 0.55 * fit(head));
        if fit(head) > 0.5 - attempt as f32 / 1100.0
            && stems.iter().all(|other| other.1.distance_to(head) > (radius + other.2) * 0.98 + 8.0)
        {
            stems.push((root_of(head), head, radius));
        }
    }
    for &(root, head, radius) in &stems {
        let stem = Blade::leaf(root, head - root, 0.0, studio.chance.about(0.07));
        studio.canvas.fill(&taper(&stem.vein(0.0), 7.0, 4.0), studio.palette.leaf.varied(studio.chance, 0.2));
        for side in [-1.0, 1.0] {
            let way =
                polar(angle_of(root - head) + side * studio.chance.within(0.7, 1.9), radius * 1.3 + 45.0);
            let blade = Blade::leaf(
                between(head, stem.at(0.8, 0.0), 0.4),
                way,
                studio.chance.within(0.16, 0.26),
                side * 0.08,
            );
            leaf(studio, blade, studio.palette.leaf);
        }
    }
    for &(root, head, radius) in stems.iter().rev() {
        if radius < 100.0 && studio.chance.one_in(3) {
            cup(studio, head, angle_of(head - root), radius)
        } else {
            flower(studio, head, radius)
        }
    }
    let at =
        if subject == 2 { centre + studio.chance.offset(45.0) } else { point(studio.focus.x, size.y * 0.13) };
    butterfly(studio, at, if subject == 2 { 120.0 } else { 70.0 });
    studio.finish(0.2, 0.02);
}

fn ground(studio: &mut Studio) {
    let (noise, palette, size) = (studio.noise, studio.palette, studio.size);
    let (upper, lower) = match studio.chance.below(4) {
        0 => (PAPER.mix(palette.sky[2], 0.4), PAPER.mix(palette.sky[1], 0.55)),
        1 => (palette.sky[0].lit(0.62), palette.ink),
        _ => (palette.ink.mix(palette.sea, 0.45), palette.land[2].lit(0.55)),
    };
    studio.canvas.wash(|at| {
        upper.mix(lower, (at.y + at.x * 0.4) / (size.y + size.x * 0.4) + 0.22 * noise.cloud(at, 170.0))
    });
}

fn leaf(studio: &mut Studio, blade: Blade, green: Colour) {
    let (green, along) =
        (green.mix(GOLD, studio.chance.about(0.3)).varied(studio.chance, 0.2), blade.progress());
    studio.canvas.shade(&blade.outline(), |at| green.lit(0.55 + 0.5 * along(at)));
    studio.canvas.shade(&blade.strip(0.0, 1.0), |at| green.mix(PAPER, 0.1).lit(0.7 + 0.55 * along(at)));
    let pale = green.mix(PAPER, 0.5).faded(0.6);
    studio.canvas.fill(&taper(&blade.vein(0.0), 2.4, 0.4), pale);
    for along in
        [0.12, 0.27, 0.42, 0.57, 0.72].into_iter().filter(|_| blade.base.distance_to(blade.tip) > 85.0)
    {
        studio.canvas.line(
            &[blade.at(along + 0.14, -0.85), blade.at(along, 0.0), blade.at(along + 0.14, 0.85)],
            0.9,
            pale,
        );
    }
}

/// What fills the gaps: a fern, a twig of leaves, berries, or a spike of florets.
fn spray(studio: &mut Studio, stem: Blade) {
    let (palette, kind) = (studio.palette, studio.chance.below(5));
    let green = palette.leaf.mix(studio.chance.pick(&[palette.sea, palette.land[0], palette.sky[1]]), 0.35);
    let (bloom, joints) = (studio.chance.pick(&palette.blooms), [20, 6, 7, 9, 22][kind]);
    studio.canvas.fill(&taper(&stem.vein(0.0), 3.6, 1.6), green);
    for (along, side) in
        shares(joints).skip(1).flat_map(|along| [(along, -1.0), (along - 0.4 / joints as f32, 1.0)])
    {
        let (at, heading) = (stem.at(along, 0.0), angle_of(stem.at(along, 0.0) - stem.at(along - 0.02, 0.0)));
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
                studio.canvas.fill(&pinna.outline(), green.lit(0.7 + 0.55 * along + 0.08 * side));
            }
            1 | 2 => leaf(
                studio,
                Blade::leaf(
                    at,
                    polar(heading + side * (0.95 - along * 0.5), 84.0 - 26.0 * along),
                    [0.3, 0.15][kind - 1],
                    side * 0.05,
                ),
                green,
            ),
            3 if along > 0.4 => {
                let berry = at + polar(heading + side * 0.8, studio.chance.within(14.0, 40.0));
                studio.canvas.line(&[at, berry], 1.4, green);
                let (shine, bloom) = (berry - point(3.5, 3.5), bloom.varied(studio.chance, 0.12));
                studio.canvas.shade(&circle(berry, 10.0), |on| {
                    bloom
                        .lit(1.15 - on.distance_to(shine) / 24.0)
                        .mix(WHITE, 1.0 - on.distance_to(shine) / 3.5)
                });
            }
            4 if along > 0.4 => {
                let floret = Blade::petal(
                    at,
                    polar(heading + side * studio.chance.within(0.5, 1.2), 44.0 - 28.0 * along),
                    0.27,
                );
                studio
                    .canvas
                    .fill(&floret.outline(), bloom.mix(WHITE, along - 0.7).varied(studio.chance, 0.16));
            }
            _ => {}
        }
    }
}

fn flower(studio: &mut Studio, centre: Point, radius: f32) {
    let palette = studio.palette;
    // Neighbours tend to share a colour, so that it changes across the picture.
    let hue = (2.0 + 2.2 * studio.noise.cloud(centre, 420.0) + studio.chance.about(1.1) + 4.0) as usize;
    let (colour, kind) = (palette.blooms[hue % 4].varied(studio.chance, 0.07), studio.chance.below(5));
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
    let (facing, tilt) = (polar(UP + studio.chance.about(1.6), 1.0), studio.chance.within(0.0, 0.28));
    let turn = studio.chance.about(PI);
    for ring in 0..rings {
        let depth = ring as f32 / (rings - 1) as f32;
        let (base, length) =
            (centre + facing * (radius * tilt * depth * shrink * 0.7), radius * (1.0 - shrink * depth));
        for angle in
            around(petals, turn + ring as f32 * PI / petals as f32 * if rings > 2 { 0.76 } else { 1.0 })
        {
            let way = polar(angle + studio.chance.about(0.07), length * studio.chance.within(0.92, 1.05));
            let blade = Blade {
                point: pointed,
                bend: studio.chance.about(0.05),
                ..Blade::petal(base, way - facing * (way.dot(facing) * tilt), width)
            };
            petal(studio, blade, heart, colour.lit(0.92 + 0.1 * depth - 0.07 * sin(angle + 0.8)));
        }
    }
    match kind {
        0 => seeds(studio, centre, radius * 0.27, GOLD.mix(palette.ink, 0.2)),
        1 | 4 => {
            for angle in around(if kind == 1 { 34 } else { 6 }, turn) {
                let anther = centre + polar(angle, radius * studio.chance.within(0.24, 0.34));
                studio.canvas.line(&[centre, anther], 1.1, if kind == 1 { palette.ink } else { PAPER });
                studio.canvas.dot(
                    anther,
                    radius * if kind == 1 { 0.02 } else { 0.04 },
                    if kind == 1 { palette.ink } else { GOLD },
                );
            }
            seeds(studio, centre, radius * if kind == 1 { 0.15 } else { 0.06 }, palette.leaf.lit(0.6));
        }
        _ => {}
    }
}

/// A flower seen from the side, from a bud to wide open.
fn cup(studio: &mut Studio, base: Point, heading: f32, radius: f32) {
    let (colour, open) = (studio.chance.pick(&studio.palette.blooms), studio.chance.within(0.12, 0.55));
    let heading = heading + studio.chance.about(0.35);
    for (turn, shade) in [(0.5, 0.7), (-0.5, 0.7), (1.0, 0.92), (-1.0, 0.98), (0.0, 1.05)] {
        let way = polar(heading + turn * open, radius * (1.9 - shade * 0.45));
        let blade = Blade { belly: 1.1, point: 0.6, bend: turn * 0.14, ..Blade::petal(base, way, 0.25) };
        petal(studio, blade, colour.vivid(1.5).lit(0.55), colour.lit(shade));
    }
    for turn in [-0.7, 0.7, 0.0] {
        studio.canvas.fill(
            &Blade::leaf(base, polar(heading + turn, radius * 0.45), 0.18, turn * 0.15).outline(),
            studio.palette.leaf,
        );
    }
}

fn petal(studio: &mut Studio, blade: Blade, heart: Colour, colour: Colour) {
    let (noise, along, way) = (studio.noise, blade.progress(), blade.tip - blade.base);
    let ruffle = |at: Point| at + (at - blade.base) * (0.06 * noise.cloud(at, way.length() * 0.3));
    let outline: Vec<_> = blade.outline().into_iter().map(ruffle).collect();
    studio.canvas.outline(&outline, 1.0 + way.length() * 0.025, SHADOW);
    let (rim, shift) = (colour.mix(WHITE, 0.3), studio.chance.within(0.0, 256.0));
    let aside = way / way.dot(way);
    studio.canvas.shade(&outline, |at| {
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
fn seeds(studio: &mut Studio, centre: Point, radius: f32, colour: Colour) {
    studio.canvas.dot(centre, radius, colour.lit(0.5));
    let count = (radius * 2.6) as usize;
    for seed in 0..count {
        let out = polar(seed as f32 * 2.399_963, (seed as f32 / count as f32).sqrt());
        studio.canvas.dot(
            centre + out * radius,
            radius * 0.8 / (count as f32).sqrt(),
            colour.lit(1.1 - 0.25 * (out.x + out.y)),
        );
    }
}

fn butterfly(studio: &mut Studio, body: Point, span: f32) {
    let (palette, heading) = (studio.palette, UP + studio.chance.about(0.6));
    let colour = Colour::hex(studio.chance.pick(&[0xf08a1c, 0x2f9be8, 0xf5d142, 0x38c2a4]));
    for side in [-1.0, 1.0] {
        for (turn, length, width) in [(2.25, 0.75, 0.4), (1.05, 1.0, 0.33)] {
            let wing = Blade {
                belly: 2.0,
                ..Blade::petal(body, polar(heading + side * turn, span * length), width)
            };
            let (inner, along) = (Blade { tip: wing.at(0.82, 0.0), ..wing }, wing.progress());
            studio.canvas.outline(&wing.outline(), 1.6, PAPER.faded(0.7));
            studio.canvas.fill(&wing.outline(), palette.ink);
            studio.canvas.shade(&inner.outline(), |at| colour.mix(PAPER, 0.7 - along(at) * 1.3));
            for vein in [-0.55, 0.0, 0.55] {
                studio.canvas.line(&inner.vein(vein), span * 0.014, palette.ink);
                studio.canvas.dot(wing.at(0.91 - vein * vein * 0.14, vein), span * 0.026, PAPER);
            }
        }
        studio.canvas.line(
            &Blade::leaf(body, polar(heading + side * 0.3, span * 0.6), 0.0, -side * 0.1).vein(0.0),
            1.4,
            GOLD.lit(0.7),
        );
    }
    studio.canvas.fill(
        &Blade::petal(body - polar(heading, span * 0.45), polar(heading, span * 0.68), 0.09).outline(),
        palette.ink.lit(1.6),
    );
}
