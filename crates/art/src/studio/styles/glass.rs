//! Stained glass: a rose window, irises by the water, or a tree in fruit.

use crate::studio::palette::GOLD;
use crate::studio::shapes::*;
use crate::studio::{Colour, Studio, WHITE, ramp};

const LEAD: Colour = Colour::hex(0x17131a);

pub fn paint(studio: &mut Studio, subject: usize) {
    studio.canvas.clear(LEAD);
    if subject == 0 {
        rose_window(studio);
    } else {
        let horizon = studio.size.y * studio.chance.within(0.48, 0.6);
        studio.focus.y = horizon - studio.chance.within(130.0, 260.0);
        sunburst(studio);
        hills(studio, horizon, subject == 1);
        if subject == 1 { irises(studio) } else { tree(studio) }
    }
    studio.finish(0.2, 0.02);
}

/// Streaked, and brightest in its middle.
fn pane(studio: &mut Studio, outline: &[Point], colour: Colour) {
    let (noise, centre, colour) =
        (studio.noise, middle(outline), colour.vivid(1.25).varied(studio.chance, 0.13));
    let reach = outline.iter().map(|&at| (at - centre).dot(at - centre)).fold(1.0, f32::max);
    let (way, shift) = (polar(studio.chance.about(PI), 1.0), studio.chance.within(0.0, 256.0));
    let opal = colour.mix(studio.palette.sun, 0.4).lit(1.12);
    studio.canvas.shade(outline, |at| {
        let away = at - centre;
        let streak = noise.at(away.dot(way) * 0.22 + shift, away.cross(way) * 1.1);
        colour.mix(opal, streak * 0.9).lit(1.08 - 0.5 * away.dot(away) / reach + streak * 0.12)
    });
    studio.canvas.outline(outline, (2.4 + reach.sqrt() * 0.035).min(5.0), LEAD);
}

fn sector(centre: Point, (inner, outer): (f32, f32), from: f32, to: f32) -> Vec<Point> {
    let arc = |radius: f32| shares(6).map(move |share| centre + polar(from + (to - from) * share, radius));
    arc(outer).chain(arc(inner).rev()).collect()
}

fn sunburst(studio: &mut Studio) {
    let (palette, sun, rays) = (studio.palette, studio.focus, 2 * (9 + studio.chance.below(4)));
    let (radius, turn) = (studio.chance.within(65.0, 95.0), studio.chance.about(PI));
    for (ray, from) in around(rays, turn).enumerate() {
        let mut inner = radius;
        while inner < 1300.0 {
            let outer = inner + studio.chance.within(70.0, 170.0);
            let outline = sector(sun, (inner, outer), from, from + TAU / rays as f32);
            let colour = ramp(&palette.sky, 0.95 - inner / 680.0 + 0.22 * (ray % 2) as f32)
                .mix(GOLD, 0.85 - inner / 260.0);
            if studio.is_near(middle(&outline), 200.0) && middle(&outline).y < studio.size.y * 0.75 {
                pane(studio, &outline, colour);
            }
            inner = outer;
        }
    }
    for angle in around(rays / 2, turn) {
        pane(studio, &Blade::leaf(sun, polar(angle, radius * 1.9), 0.17, 0.05).outline(), GOLD.lit(1.1));
    }
    pane(studio, &circle(sun, radius), palette.sun.mix(WHITE, 0.2));
}

fn hills(studio: &mut Studio, horizon: f32, has_water: bool) {
    let (palette, size) = (studio.palette, studio.size);
    for band in 0..6 {
        let (nearness, is_water) = (band as f32 / 5.0, has_water && band > 1);
        let (phase, length) = (studio.chance.about(PI), studio.chance.within(110.0, 210.0));
        let (top, swell) =
            (horizon + (size.y - horizon) * nearness * 0.84, if is_water { 14.0 } else { 45.0 });
        let crest = shares(60)
            .map(|share| share * (size.x + 20.0) - 10.0)
            .map(|x| point(x, top + swell * sin(x / length + phase)));
        let foot = top + (size.y - horizon) * 0.17 + 95.0;
        let mut rest: Vec<_> = crest.chain([point(size.x + 10.0, foot), point(-10.0, foot)]).collect();
        let mut x = 0.0;
        while rest.len() > 2 {
            x += studio.chance.within(80.0, 190.0);
            let (on, away) = (point(x, top), polar(studio.chance.about(0.6), 1.0));
            let colour = if is_water {
                palette
                    .sea
                    .mix(palette.sky[2], 0.75 - nearness * 0.4 - (x - 60.0 - studio.focus.x).abs() / 600.0)
            } else {
                ramp(&[palette.land[0], palette.land[1], palette.leaf], nearness * 1.1)
                    .mix(palette.blooms[1], studio.chance.about(0.3))
            };
            let piece = cut(&rest, on, away);
            if piece.len() > 2 {
                pane(studio, &piece, colour);
            }
            rest = cut(&rest, on, away * -1.0);
        }
    }
}

/// In two panes, one of them in shade.
fn split_blade(studio: &mut Studio, blade: Blade, colour: Colour) {
    pane(studio, &blade.strip(-1.0, 0.0), colour.mix(studio.palette.sun, 0.18));
    pane(studio, &blade.strip(0.0, 1.0), colour.lit(0.82));
}

fn irises(studio: &mut Studio) {
    let (palette, count) = (studio.palette, 2 + (studio.size.x / 230.0) as usize);
    let mut heads = Vec::new();
    for stem in 0..count {
        let across = (stem as f32 + studio.chance.within(0.3, 0.7)) / count as f32;
        // They stand lowest under the sun.
        let down = 0.68 - (across - studio.focus.x / studio.size.x).abs() * 0.6 + 0.13 * (stem % 2) as f32;
        let (head, foot) = (studio.at(across, down), studio.at(0.1 + across * 0.8, 1.06));
        let stalk = Blade::leaf(foot, head - foot, 0.0, studio.chance.about(0.05));
        pane(studio, &taper(&stalk.vein(0.0), 17.0, 12.0), palette.leaf);
        for side in [-1.0, 1.0] {
            let way = polar(
                UP + side * studio.chance.within(0.15, 0.5),
                (foot.y - head.y) * studio.chance.within(0.6, 0.9),
            );
            let leaf = Blade::leaf(foot, way, 27.0 / way.length(), -side * 0.06);
            let green = palette.leaf.mix(GOLD, studio.chance.about(0.35));
            split_blade(studio, leaf, green);
        }
        heads.push(head);
    }
    for (head, number) in heads.into_iter().zip(0..) {
        let (colour, lean, size) =
            (palette.blooms[number % 3], studio.chance.about(0.25), studio.chance.within(95.0, 125.0));
        for (turn, width) in [(-0.55, 0.24), (0.55, 0.24), (0.0, 0.3)] {
            let standard = Blade {
                point: 0.75,
                belly: 1.3,
                bend: turn * 0.2,
                ..Blade::petal(head, polar(UP + lean + turn, size), width)
            };
            pane(studio, &standard.outline(), colour.mix(WHITE, 0.3));
        }
        for turn in [-1.1, 1.1, 0.0] {
            let fall =
                Blade { bend: turn * 0.2, ..Blade::petal(head, polar(FRAC_PI_2 + lean - turn, size), 0.3) };
            pane(studio, &fall.outline(), colour.lit(0.88));
            pane(
                studio,
                &Blade::leaf(head, fall.at(0.55, 0.0) - head, 0.17, turn * 0.1).outline(),
                GOLD.lit(1.15),
            );
        }
    }
}

fn tree(studio: &mut Studio) {
    let (palette, side) = (studio.palette, (studio.size.x / 2.0 - studio.focus.x).signum());
    let (root, way) = (studio.at(0.5 + side * 0.17, 1.02), point(0.0, -studio.size.y * 0.37));
    let limbs = grow(studio.chance, root, way, 78.0, 3, 0.13);
    for Limb { spine, widths, .. } in limbs.iter().rev() {
        let waist = widths.0.midpoint(widths.1);
        for piece in [taper(&spine[4..], waist, widths.1), taper(&spine[..5], widths.0, waist)] {
            pane(studio, &piece, Colour::hex(0x7a4a2a));
        }
    }
    let twigs: Vec<_> = limbs.iter().filter(|limb| limb.forks < 2).map(|limb| &limb.spine).collect();
    for spine in &twigs {
        for (joint, turn) in [(1, 1.4), (2, -1.4), (4, 1.1), (5, -1.1), (7, 0.9), (7, -0.9), (8, 0.0)] {
            let way = polar(
                angle_of(spine[8] - spine[5]) + turn + studio.chance.about(0.3),
                studio.chance.within(62.0, 92.0),
            );
            let colour =
                palette.leaf.mix(Colour::hex(0xb5c23a), 0.25 + studio.noise.cloud(spine[joint], 200.0) * 0.6);
            pane(studio, &Blade::leaf(spine[joint], way, 0.25, 0.06).outline(), colour);
        }
    }
    let fruit = Colour::hex(studio.chance.pick(&[0xd8362a, 0xf28a1e, 0xf2c12e]));
    for spine in twigs.iter().step_by(2) {
        let (at, radius) = (spine[6] + studio.chance.offset(14.0), studio.chance.within(20.0, 29.0));
        pane(studio, &circle(at, radius), fruit);
    }
    for stem in 0..(studio.size.x / 150.0) as usize + 1 {
        let foot = point(stem as f32 * 150.0 + studio.chance.within(20.0, 70.0), studio.size.y + 20.0);
        let (lean, colour) = (UP + studio.chance.about(0.25), studio.chance.pick(&palette.blooms));
        let head = foot + polar(lean, studio.chance.within(90.0, 210.0));
        pane(studio, &taper(&[foot, head], 12.0, 10.0), palette.leaf);
        for side in [-1.0, 1.0] {
            split_blade(
                studio,
                Blade::leaf(foot, polar(lean + side * 0.45, 160.0), 0.13, -side * 0.08),
                palette.leaf.lit(0.8),
            );
        }
        for (turn, shade) in [(0.0, 0.8), (0.3, 0.95), (-0.3, 1.1)] {
            pane(
                studio,
                &Blade { point: 0.7, ..Blade::leaf(head, polar(lean + turn, 80.0), 0.25, turn * 0.3) }
                    .outline(),
                colour.lit(shade),
            );
        }
    }
}

fn rosette(studio: &mut Studio, centre: Point, radius: f32, petals: usize, colour: Colour) {
    for angle in around(petals, studio.chance.about(PI)) {
        pane(studio, &Blade::petal(centre, polar(angle, radius), 2.0 / petals as f32).outline(), colour);
    }
    pane(studio, &circle(centre, radius * 0.27), GOLD.lit(1.15));
}

fn rose_window(studio: &mut Studio) {
    studio.focus = between(studio.focus, studio.at(0.5, 0.5), 0.45);
    let (palette, centre, size) = (studio.palette, studio.focus, studio.size);
    let (radius, count) =
        (studio.shorter_side() * studio.chance.within(0.52, 0.64), studio.chance.pick(&[8, 10, 12]));
    let sites = studio.scatter(88.0);
    for shard in shatter(&rectangle(point(-9.0, -9.0), size + point(9.0, 9.0)), &sites, 260.0) {
        let at = middle(&shard);
        let colour = ramp(
            &[palette.sky[0], palette.sky[1], palette.sea, palette.leaf],
            at.y / size.y + (at.x / size.x - 0.5) * 0.4,
        );
        if at.distance_to(centre) > radius - 70.0 {
            let colour = if studio.chance.one_in(9) { studio.chance.pick(&palette.blooms) } else { colour };
            pane(studio, &shard, colour);
        }
    }
    // Colours turn with the angle, so that no two petals are alike.
    let tint = |ring: usize, angle: f32| {
        palette.blooms[ring % 4]
            .mix(palette.blooms[(ring + 1) % 4], 0.1 + 0.9 * sin(angle + ring as f32 * 2.0))
            .vivid(1.15)
    };
    for (inner, outer, pieces) in [(0.93, 1.0, count * 4), (0.6, 0.93, count * 2), (0.0, 0.6, count)] {
        for (piece, from) in around(pieces, UP).enumerate() {
            let ground = palette.sea.mix(palette.sky[0], 0.5 + 0.5 * sin(from));
            let colour = if outer < 1.0 { ground } else { [GOLD, tint(0, from)][piece % 2] };
            pane(
                studio,
                &sector(centre, (inner * radius, outer * radius), from, from + TAU / pieces as f32),
                colour,
            );
        }
    }
    let (half, pointed) = (PI / count as f32, studio.chance.within(0.6, 1.0));
    for angle in around(count, UP + half) {
        let (at, reach) = (centre + polar(angle, radius * 0.79), radius * 0.125);
        pane(studio, &circle(at, reach), palette.sky[0]);
        rosette(studio, at, reach * 0.95, 6, tint(2, angle));
    }
    for (ring, length, turn) in [(0, 0.92, 0.0), (1, 0.62, half), (2, 0.4, 0.0)] {
        for angle in around(count, UP + turn) {
            let petal =
                Blade { point: pointed, ..Blade::petal(centre, polar(angle, radius * length), half * 0.62) };
            split_blade(studio, petal, tint(ring, angle));
            let heart = Blade::leaf(petal.at(0.6, 0.0), polar(angle, radius * length * 0.3), 0.24, 0.0);
            pane(studio, &heart.outline(), tint(ring + 2, angle).mix(palette.sun, 0.3));
        }
    }
    rosette(studio, centre, radius * 0.17, 8, palette.sun);
}
