//! Stained glass: a rose window, irises by the water, a tree in fruit, a butterfly, balloons, or an owl.

mod balloons;
mod butterfly;
mod owl;
mod rose;

use crate::painter::palette::GOLD;
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, WHITE, ramp};

const LEAD: Colour = Colour::hex(0x17131a);

pub(crate) fn paint(painter: &mut Painter, subject: usize) {
    painter.canvas.clear(LEAD);
    match subject {
        0 => rose::rose_window(painter),
        1 | 2 => {
            let horizon = painter.size.y * painter.random.within(0.48, 0.6);
            painter.focus.y = horizon - painter.random.within(130.0, 260.0);
            sunburst(painter);
            hills(painter, horizon, subject == 1);
            if subject == 1 { irises(painter) } else { tree(painter) }
        }
        3 => butterfly::paint(painter),
        4 => balloons::paint(painter),
        _ => owl::paint(painter),
    }
    painter.finish(0.2, 0.02);
}

/// Streaked, and brightest in its middle.
fn pane(painter: &mut Painter, outline: &[Point], colour: Colour) {
    let noise = painter.noise;
    let centre = middle(outline);
    let colour = colour.vivid(1.25).varied(painter.random, 0.13);
    let reach = outline.iter().map(|&at| (at - centre).dot(at - centre)).fold(1.0, f32::max);
    let way = polar(painter.random.about(PI), 1.0);
    let shift = painter.random.within(0.0, 256.0);
    let opal = colour.mix(painter.palette.sun, 0.4).lit(1.12);
    painter.canvas.shade(outline, |at| {
        let away = at - centre;
        let streak = noise.at(away.dot(way) * 0.22 + shift, away.cross(way) * 1.1);
        colour.mix(opal, streak * 0.9).lit(1.08 - 0.5 * away.dot(away) / reach + streak * 0.12)
    });
    painter.canvas.outline(outline, (2.4 + reach.sqrt() * 0.035).min(5.0), LEAD);
}

/// A sun or a moon, which is brighter than any other pane.
fn lamp(painter: &mut Painter, centre: Point, radius: f32) {
    let light = painter.palette.sun;
    pane(painter, &circle(centre, radius), light);
    painter.canvas.dot(centre, radius - 2.5, light.lit(1.08).faded(0.65));
}

fn sector(centre: Point, (inner, outer): (f32, f32), from: f32, to: f32) -> Vec<Point> {
    let arc = |radius: f32| shares(6).map(move |share| centre + polar(from + (to - from) * share, radius));
    arc(outer).chain(arc(inner).rev()).collect()
}

fn sunburst(painter: &mut Painter) {
    let palette = painter.palette;
    let sun = painter.focus;
    let rays = 2 * (9 + painter.random.below(4));
    let radius = painter.random.within(65.0, 95.0);
    let turn = painter.random.about(PI);
    for (ray, from) in around(rays, turn).enumerate() {
        let mut inner = radius;
        while inner < 1300.0 {
            let outer = inner + painter.random.within(70.0, 170.0);
            let outline = sector(sun, (inner, outer), from, from + TAU / rays as f32);
            let colour = ramp(&palette.sky, 0.95 - inner / 680.0 + 0.22 * (ray % 2) as f32)
                .mix(GOLD, 0.85 - inner / 260.0);
            if painter.is_near(middle(&outline), 200.0) && middle(&outline).y < painter.size.y * 0.75 {
                pane(painter, &outline, colour);
            }
            inner = outer;
        }
    }
    for angle in around(rays / 2, turn) {
        pane(painter, &Blade::leaf(sun, polar(angle, radius * 1.9), 0.17, 0.05).outline(), GOLD.lit(1.1));
    }
    pane(painter, &circle(sun, radius), palette.sun.mix(WHITE, 0.2));
}

/// A wavy strip across the picture, cut into panes. `colour` is told where each ends.
fn band(
    painter: &mut Painter,
    (top, foot): (f32, f32),
    swell: f32,
    colour: &dyn Fn(&mut Painter, f32) -> Colour,
) {
    let width = painter.size.x;
    let phase = painter.random.about(PI);
    let length = painter.random.within(110.0, 210.0);
    let crest = shares(60)
        .map(|share| share * (width + 20.0) - 10.0)
        .map(|x| point(x, top + swell * sin(x / length + phase)));
    let mut rest: Vec<_> = crest.chain([point(width + 10.0, foot), point(-10.0, foot)]).collect();
    let mut x = 0.0;
    while rest.len() > 2 {
        x += painter.random.within(80.0, 190.0);
        let on = point(x, top);
        let away = polar(painter.random.about(0.6), 1.0);
        let colour = colour(painter, x);
        let piece = cut(&rest, on, away);
        if piece.len() > 2 {
            pane(painter, &piece, colour);
        }
        rest = cut(&rest, on, away * -1.0);
    }
}

fn hills(painter: &mut Painter, horizon: f32, has_water: bool) {
    let palette = painter.palette;
    let depth = painter.size.y - horizon;
    for (number, nearness) in shares(5).enumerate() {
        let is_water = has_water && number > 1;
        let top = horizon + depth * nearness * 0.84;
        band(painter, (top, top + depth * 0.17 + 95.0), if is_water { 14.0 } else { 45.0 }, &|painter, x| {
            if is_water {
                palette
                    .sea
                    .mix(palette.sky[2], 0.75 - nearness * 0.4 - (x - 60.0 - painter.focus.x).abs() / 600.0)
            } else {
                ramp(&[palette.land[0], palette.land[1], palette.leaf], nearness * 1.1)
                    .mix(palette.blooms[1], painter.random.about(0.3))
            }
        });
    }
}

/// In two panes, one of them in shade.
fn split_blade(painter: &mut Painter, blade: Blade, colour: Colour) {
    pane(painter, &blade.strip(-1.0, 0.0), colour.mix(painter.palette.sun, 0.18));
    pane(painter, &blade.strip(0.0, 1.0), colour.lit(0.82));
}

fn irises(painter: &mut Painter) {
    let palette = painter.palette;
    let count = 2 + (painter.size.x / 230.0) as usize;
    let mut heads = Vec::new();
    for stem in 0..count {
        let across = (stem as f32 + painter.random.within(0.3, 0.7)) / count as f32;
        // They stand lowest under the sun.
        let down = 0.68 - (across - painter.focus.x / painter.size.x).abs() * 0.6 + 0.13 * (stem % 2) as f32;
        let head = painter.at(across, down);
        let foot = painter.at(0.1 + across * 0.8, 1.06);
        let stalk = Blade::leaf(foot, head - foot, 0.0, painter.random.about(0.05));
        pane(painter, &taper(&stalk.vein(0.0), 17.0, 12.0), palette.leaf);
        for side in [-1.0, 1.0] {
            let way = polar(
                UP + side * painter.random.within(0.15, 0.5),
                (foot.y - head.y) * painter.random.within(0.6, 0.9),
            );
            let leaf = Blade::leaf(foot, way, 27.0 / way.length(), -side * 0.06);
            let green = palette.leaf.mix(GOLD, painter.random.about(0.35));
            split_blade(painter, leaf, green);
        }
        heads.push(head);
    }
    for (head, number) in heads.into_iter().zip(0..) {
        let colour = palette.blooms[number % 3];
        let lean = painter.random.about(0.25);
        let size = painter.random.within(95.0, 125.0);
        for (turn, width) in [(-0.55, 0.24), (0.55, 0.24), (0.0, 0.3)] {
            let standard = Blade {
                point: 0.75,
                belly: 1.3,
                bend: turn * 0.2,
                ..Blade::petal(head, polar(UP + lean + turn, size), width)
            };
            pane(painter, &standard.outline(), colour.mix(WHITE, 0.3));
        }
        for turn in [-1.1, 1.1, 0.0] {
            let fall =
                Blade { bend: turn * 0.2, ..Blade::petal(head, polar(FRAC_PI_2 + lean - turn, size), 0.3) };
            pane(painter, &fall.outline(), colour.lit(0.88));
            pane(
                painter,
                &Blade::leaf(head, fall.at(0.55, 0.0) - head, 0.17, turn * 0.1).outline(),
                GOLD.lit(1.15),
            );
        }
    }
}

fn tree(painter: &mut Painter) {
    let palette = painter.palette;
    let side = (painter.size.x / 2.0 - painter.focus.x).signum();
    let root = painter.at(0.5 + side * 0.17, 1.02);
    let way = point(0.0, -painter.size.y * 0.37);
    let limbs = grow(painter.random, root, way, 78.0, 3, 0.13);
    for Limb { spine, widths, .. } in limbs.iter().rev() {
        let waist = widths.0.midpoint(widths.1);
        for piece in [taper(&spine[4..], waist, widths.1), taper(&spine[..5], widths.0, waist)] {
            pane(painter, &piece, Colour::hex(0x7a4a2a));
        }
    }
    let twigs: Vec<_> = limbs.iter().filter(|limb| limb.forks < 2).map(|limb| &limb.spine).collect();
    for spine in &twigs {
        for (joint, turn) in [(1, 1.4), (2, -1.4), (4, 1.1), (5, -1.1), (7, 0.9), (7, -0.9), (8, 0.0)] {
            let way = polar(
                angle_of(spine[8] - spine[5]) + turn + painter.random.about(0.3),
                painter.random.within(62.0, 92.0),
            );
            let colour = palette
                .leaf
                .mix(Colour::hex(0xb5c23a), 0.25 + painter.noise.cloud(spine[joint], 200.0) * 0.6);
            pane(painter, &Blade::leaf(spine[joint], way, 0.25, 0.06).outline(), colour);
        }
    }
    let fruit = Colour::hex(painter.random.pick(&[0xd8362a, 0xf28a1e, 0xf2c12e]));
    for spine in twigs.iter().step_by(2) {
        let at = spine[6] + painter.random.offset(14.0);
        let radius = painter.random.within(20.0, 29.0);
        pane(painter, &circle(at, radius), fruit);
    }
    for stem in 0..(painter.size.x / 150.0) as usize + 1 {
        let foot = point(stem as f32 * 150.0 + painter.random.within(20.0, 70.0), painter.size.y + 20.0);
        let lean = UP + painter.random.about(0.25);
        let colour = painter.random.pick(&palette.blooms);
        let head = foot + polar(lean, painter.random.within(90.0, 210.0));
        pane(painter, &taper(&[foot, head], 12.0, 10.0), palette.leaf);
        for side in [-1.0, 1.0] {
            split_blade(
                painter,
                Blade::leaf(foot, polar(lean + side * 0.45, 160.0), 0.13, -side * 0.08),
                palette.leaf.lit(0.8),
            );
        }
        for (turn, shade) in [(0.0, 0.8), (0.3, 0.95), (-0.3, 1.1)] {
            pane(
                painter,
                &Blade { point: 0.7, ..Blade::leaf(head, polar(lean + turn, 80.0), 0.25, turn * 0.3) }
                    .outline(),
                colour.lit(shade),
            );
        }
    }
}

fn rosette(painter: &mut Painter, centre: Point, radius: f32, petals: usize, colour: Colour) {
    for angle in around(petals, painter.random.about(PI)) {
        pane(painter, &Blade::petal(centre, polar(angle, radius), 2.0 / petals as f32).outline(), colour);
    }
    pane(painter, &circle(centre, radius * 0.27), GOLD.lit(1.15));
}
