//! An octopus, and a sea turtle.

use super::bands;
use super::creatures::{eye, fish, weeds};
use super::laying::{GROUT, STONE, inlay, ribbon, ring, row};
use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, WHITE, ramp};

/// Rows that sway with the current, from the first of the `colours` at the top, with shafts of light.
fn water(painter: &mut Painter, colours: [Colour; 3], swell: f32) {
    let noise = painter.noise;
    let size = painter.size;
    let length = painter.random.within(60.0, 95.0);
    let source = point(painter.focus.x, -500.0);
    for number in -2..(size.y / STONE) as i32 + 3 {
        let edge = |along: f32, down: f32| {
            let y = (number as f32 + down) * STONE;
            point(along * size.x, y + swell * sin(along * size.x / length + y / 170.0))
        };
        row(painter, edge, size.x, |at| {
            let shaft = noise.at((at.x - source.x) / (at.y - source.y) * 260.0, 0.0);
            ramp(&colours, at.y / size.y - shaft * 0.3).mix(PAPER, if number % 7 == 0 { 0.16 } else { 0.0 })
        });
    }
}

fn bubbles(painter: &mut Painter, mut at: Point) {
    for radius in [11.0, 15.0, 20.0, 25.0] {
        painter.canvas.dot(at, radius, GROUT);
        let pale = painter.palette.sea.mix(WHITE, 0.55);
        painter.canvas.dot(at, radius - 10.0, pale);
        ring(painter, at, radius - 9.0, 9.0, |_| PAPER);
        at = at + point(painter.random.about(35.0), -radius * 3.4);
    }
}

pub(crate) fn octopus(painter: &mut Painter) {
    let palette = painter.palette;
    let size = painter.size;
    let sea = palette.sea;
    water(
        painter,
        [sea.mix(palette.sky[1], 0.35).lit(1.15), sea.lit(0.85), sea.mix(palette.ink, 0.55)],
        22.0,
    );
    bands(painter, size.y - 135.0..size.y - 70.0, 2, 20.0, [palette.land[0], palette.land[1]]);
    let scale = painter.shorter_side() / 866.0;
    let neck = painter.at(0.5, 0.46) + painter.random.offset(20.0);
    painter.focus = neck;
    for side in [-1.0, 1.0] {
        bubbles(painter, point(size.x * (0.5 + side * 0.35), 250.0 + size.y * (0.04 + side * 0.02)));
    }
    let [skin, spots] = palette.warmest();
    let drift = painter.random.about(0.16);
    // (heading from straight down, how far it swings outwards and how far its tip curls), from back to front.
    for (heading, swing, curl) in [(1.7, 1.3, 5.0), (1.2, 0.6, 6.0), (0.72, 0.4, 6.0), (0.3, 0.0, 6.0)] {
        for side in [-1.0, 1.0] {
            let heading = heading + painter.random.about(0.1);
            let curl = curl * painter.random.within(0.8, 1.3);
            // Arms are longest where the picture has room.
            let length = (polar(heading, 1.0) * point(size.y * 0.56, size.x * 0.52)).length()
                * painter.random.within(0.92, 1.05);
            let sway = painter.random.within(0.25, 0.5);
            let mut at = neck + point(side * heading * 42.0, 30.0 - heading * 22.0) * scale;
            let mut spine = Vec::new();
            for along in shares(60) {
                spine.push(at);
                let turn = heading + swing * along - sway * sin(along * 8.0) + curl * power(along, 5.0);
                at = at + polar(FRAC_PI_2 + drift - side * turn, length / 60.0);
            }
            let outline = taper(&spine, 74.0 * scale, 13.0);
            let under = side * curl.signum();
            ribbon(painter, &outline, &|along, aside| {
                skin.mix(spots, along * 0.5).mix(PAPER, aside * under * 0.5).lit(1.05 - heading * 0.12)
            });
            for joint in (12..54).step_by(3) {
                let at = between(outline[joint], outline[121 - joint], 0.5 + under * 0.36);
                let radius = (12.5 - joint as f32 * 0.13) * scale;
                for (share, colour) in [(1.2, GROUT), (1.0, PAPER), (0.4, skin.lit(0.7))] {
                    painter.canvas.dot(at, radius * share, colour);
                }
            }
        }
    }
    let way = polar(UP + drift * 2.0, 390.0 * scale);
    let mantle = Blade { belly: 1.35, point: 0.42, ..Blade::petal(neck - way * 0.13, way, 0.35) };
    inlay(painter, mantle, (-1.0, 1.0), |along, side| {
        let is_spot = along > 0.45 && sin(along * 30.0) * sin(side * 9.0) > 0.5;
        if is_spot { spots } else { skin }.mix(PAPER, along * 0.3 - side * 0.25).lit(1.0 - side * 0.12)
    });
    for side in [-1.0, 1.0] {
        let at = mantle.at(0.3, side * 0.6);
        painter.canvas.dot(at, 41.0 * scale, GROUT);
        ring(painter, at, 26.0 * scale, 14.0 * scale, |_| skin.lit(0.85));
        eye(painter, at, 24.0 * scale);
    }
}

pub(crate) fn turtle(painter: &mut Painter) {
    let palette = painter.palette;
    let size = painter.size;
    let sea = palette.sea;
    water(painter, [sea.mix(palette.sky[2], 0.6), sea.lit(1.15), sea.lit(0.7)], 10.0);
    weeds(painter);
    bands(painter, size.y - 110.0..size.y - 60.0, 2, 18.0, [palette.land[0], palette.land[1]]);
    let side = painter.random.sign();
    let lean = painter.random.within(0.3, 0.6) + (size.x / size.y - 0.75) * 0.5;
    let ahead = polar(UP + side * lean, painter.shorter_side() * 0.27);
    let centre = painter.at(0.5 - side * 0.01, 0.5);
    painter.focus = centre;
    for (number, at) in [point(175.0, 175.0), point(345.0, 115.0)].into_iter().enumerate() {
        let at = point(size.x / 2.0 + side * (at.x - size.x / 2.0), at.y);
        fish(painter, at, point(side * 115.0, -15.0), number);
    }
    bubbles(painter, point(size.x * (0.5 + side * 0.37), 250.0 + size.y * 0.06));
    let place = |x: f32, y: f32| centre + across(ahead) * x + ahead * y;
    let skin = palette.leaf.mix(Colour::hex(0xc9d070), 0.6);
    let limb = |painter: &mut Painter, from: Point, to: Point, width: f32, bend: f32, belly: f32| {
        let blade = Blade { belly, point: 0.62, ..Blade::leaf(from, to - from, width, bend) };
        inlay(painter, blade, (-1.0, 1.0), |along, side| {
            skin.lit(if sin(along * 24.0) * sin(side * 5.0) > 0.3 { 0.62 } else { 1.08 })
        });
    };
    limb(painter, place(0.0, -0.8), place(0.0, -1.25), 0.18, 0.05, 0.8);
    for side in [-1.0, 1.0] {
        let stroke = painter.random.within(0.0, 0.45);
        limb(painter, place(side * 0.4, 0.55), place(side * 1.55, stroke), 0.15, -side * 0.24, 0.85);
        limb(painter, place(side * 0.35, -0.6), place(side * 0.85, -1.22), 0.22, -side * 0.08, 1.2);
    }
    limb(painter, place(0.0, 0.65), place(0.0, 1.55), 0.27, 0.0, 1.45);
    for side in [-1.0, 1.0] {
        eye(painter, place(side * 0.16, 1.32), ahead.length() * 0.05);
    }
    shell(painter, &place);
}

/// `place` goes from −1 at its tail to 1 at its neck.
fn shell(painter: &mut Painter, place: &dyn Fn(f32, f32) -> Point) {
    let [warm, _] = painter.palette.warmest();
    let horn = Colour::hex(0x8a4a20).mix(warm, 0.35);
    let rim = |angle: f32, out: f32| {
        let at = polar(angle, out);
        place(at.x * (0.76 + 0.1 * at.y), at.y)
    };
    let outline = |out: f32| around(28, 0.0).map(|angle| rim(angle, out)).collect::<Vec<_>>();
    painter.canvas.fill(&outline(1.025), painter.palette.ink);
    for (plate, from) in around(22, 0.0).enumerate() {
        let to = from + TAU / 22.0;
        let colour = horn.mix(GOLD, [0.25, 0.85][plate % 2]);
        ribbon(painter, &[rim(from, 0.86), rim(to, 0.86), rim(to, 1.0), rim(from, 1.0)], &|_, _| colour);
    }
    let spine = [-0.66, -0.33, 0.0, 0.33, 0.66].map(|y| place(0.0, y));
    let flanks = [-0.5, -0.17, 0.17, 0.5].map(|y| [place(-0.4, y), place(0.4, y)]);
    for plate in shatter(&outline(0.85), &[&spine, flanks.as_flattened()].concat(), 900.0) {
        let centre = middle(&plate);
        // Each plate has its own rings of growth.
        for (inner, outer, colour) in
            [(0.0, 0.36, GOLD.lit(1.1)), (0.36, 0.68, horn.mix(GOLD, 0.45)), (0.68, 0.97, horn)]
        {
            for (&from, &to) in plate.iter().zip(plate.iter().cycle().skip(1)) {
                let edge = |along: f32, out: f32| {
                    between(centre, between(from, to, along), inner + (outer - inner) * out)
                };
                row(painter, edge, from.distance_to(to) * outer, |_| colour);
            }
        }
    }
}
