//! Fish among weeds, and a bird among lemons.

use super::laying::{GROUT, WOOD, inlay};
use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, WHITE};

pub(crate) fn eye(painter: &mut Painter, at: Point, radius: f32) {
    for (share, colour) in [(1.2, GROUT), (1.0, PAPER), (0.6, painter.palette.ink)] {
        painter.canvas.dot(at, radius * share, colour);
    }
}

pub(crate) fn weeds(painter: &mut Painter) {
    for tuft in 0..(painter.size.x / 85.0) as usize {
        let foot = point(tuft as f32 * 90.0 + painter.random.about(35.0), painter.size.y);
        let tall = painter.random.within(220.0, 460.0);
        let colour = painter.palette.leaf.mix(painter.random.pick(&painter.palette.blooms), 0.25);
        let blade = Blade::leaf(
            foot,
            polar(UP + painter.random.about(0.3), tall),
            26.0 / tall,
            painter.random.about(0.12),
        );
        inlay(painter, blade, (-1.0, 1.0), |along, side| colour.lit(0.75 + 0.6 * along + 0.15 * side));
    }
}

pub(crate) fn shoal(painter: &mut Painter) {
    let way = painter.random.sign();
    let climb = painter.random.about(0.3);
    let mut shoal = Vec::<(Point, f32)>::new();
    for attempt in 0..70 {
        let length = if attempt == 0 { painter.shorter_side() * 0.44 } else { 270.0 - 1.9 * attempt as f32 };
        let spread = if attempt == 0 { 0.08 } else { 0.36 };
        let (across, down) = (0.5 + painter.random.about(spread), 0.47 + painter.random.about(spread * 0.9));
        let at = painter.at(across, down);
        let is_clear = |&(other, long): &(Point, f32)| {
            point(at.x - other.x, (at.y - other.y) * 1.9).length() > (length + long) * 0.55
        };
        if shoal.iter().all(is_clear) {
            let heading = polar(climb + painter.random.about(0.2), length);
            fish(painter, at, point(heading.x * way, heading.y), shoal.len());
            shoal.push((at, length));
        }
    }
}

pub(crate) fn fish(painter: &mut Painter, centre: Point, way: Point, number: usize) {
    let back = painter.palette.blooms[number % 4];
    let fin = painter.palette.blooms[(number + 1) % 4];
    let width = painter.random.within(0.15, 0.25);
    let bars = painter.random.pick(&[0.0, 7.0, 9.0]);
    let up = -way.x.signum();
    let body = Blade {
        belly: 1.3,
        point: 0.85,
        ..Blade::leaf(centre - way / 2.0, way, width, painter.random.about(0.09))
    };
    let backwards = |turn: f32, share: f32| polar(angle_of(way) + PI + turn, way.length() * share);
    let finned = |along: f32, side: f32| fin.lit(0.85 + 0.3 * along + 0.1 * side);
    for side in [-1.0, 1.0] {
        inlay(
            painter,
            Blade::leaf(body.at(0.08, 0.0), backwards(side * 0.45, 0.46), 0.14, -side * 0.1),
            (-1.0, 1.0),
            finned,
        );
        inlay(
            painter,
            Blade::leaf(body.at(0.64, side * 0.7), backwards(-side * 0.42, 0.44), 0.14, -side * 0.12),
            (-1.0, 1.0),
            finned,
        );
    }
    inlay(painter, body, (-1.0, 1.0), |along, side| {
        let is_barred = along < 0.74 && (along * bars) as u32 % 2 == 1;
        if is_barred { fin } else { back }
            .mix(WHITE, -side * up * 0.6)
            .lit(if (0.72..0.76).contains(&along) { 0.55 } else { 1.0 })
    });
    eye(painter, body.at(0.85, up * 0.2), way.length() * 0.024);
}

pub(crate) fn lemon_branch(painter: &mut Painter) {
    let palette = painter.palette;
    let side = (painter.size.x / 2.0 - painter.focus.x).signum();
    let root = painter.at(0.5 + side * 0.53, 0.8);
    let way = point(-side * painter.size.x * 0.4, -painter.size.y * 0.17);
    let mut limbs = grow(painter.random, root, way, 40.0, 2, 0.1);
    limbs.extend(grow(
        painter.random,
        painter.at(0.5 + side * 0.53, 0.2),
        way * point(0.55, 0.2),
        26.0,
        1,
        0.1,
    ));
    for Limb { spine, widths, .. } in &limbs {
        let length = spine[0].distance_to(spine[8]);
        let limb = Blade {
            point: 0.08,
            belly: 1.0,
            ..Blade::leaf(spine[0], spine[8] - spine[0], widths.0.max(18.0) / 2.0 / length, 0.0)
        };
        inlay(painter, limb, (-1.0, 1.0), |_, side| WOOD.lit(1.0 + 0.25 * side));
    }
    for (number, limb) in limbs.iter().enumerate().filter(|(_, limb)| limb.forks < 2) {
        let (from, to) = (limb.spine[0], limb.spine[8]);
        for (share, turn) in [(0.55, 0.9), (0.7, -0.9), (1.0, 0.1)] {
            let way = polar(angle_of(to - from) + turn, painter.random.within(100.0, 140.0));
            let green = palette.leaf.varied(painter.random, 0.2);
            inlay(
                painter,
                Blade::leaf(between(from, to, share), way, 0.23, 0.05),
                (-1.0, 1.0),
                |along, side| green.mix(GOLD, side * 0.4).lit(0.85 + 0.4 * along),
            );
        }
        if number % 2 == 1 {
            let lemon = Blade {
                belly: 1.0,
                point: 0.7,
                ..Blade::leaf(to, polar(FRAC_PI_2 + painter.random.about(0.4), 105.0), 0.36, 0.0)
            };
            inlay(painter, lemon, (-1.0, 1.0), |along, side| {
                Colour::hex(0xf2b21b).mix(Colour::hex(0xfff07a), 0.9 - along * 0.6 + side * 0.5)
            });
        }
    }
    bird(painter, between(limbs[0].spine[0], limbs[0].spine[8], 1.0), -side);
}

/// It stands on its `perch`, and looks to the right if `facing` is 1.
fn bird(painter: &mut Painter, perch: Point, facing: f32) {
    let [breast, wing, cap, _] = painter.palette.blooms;
    let scale = painter.shorter_side() / 720.0;
    let place = |x: f32, y: f32| perch + point(x * facing, y) * scale;
    let part = |from: Point, to: Point, width| Blade {
        belly: 1.2,
        point: 0.7,
        ..Blade::leaf(from, to - from, width, 0.0)
    };
    for x in [0.0, 22.0] {
        painter.canvas.line(&[place(x, 0.0), place(x - 12.0, -60.0)], 7.0, painter.palette.ink);
    }
    for (x, y) in [(-255.0, -30.0), (-215.0, 35.0), (-262.0, 12.0)] {
        inlay(painter, part(place(-70.0, -70.0), place(x, y), 0.1), (-1.0, 1.0), |along, _| {
            wing.mix(cap, along)
        });
    }
    inlay(painter, part(place(-115.0, -45.0), place(100.0, -195.0), 0.29), (-1.0, 1.0), |along, side| {
        breast.mix(WHITE, side * facing * 0.7 - along * 0.3)
    });
    inlay(painter, part(place(-140.0, -62.0), place(48.0, -160.0), 0.2), (-1.0, 1.0), |along, _| {
        wing.lit(if ((along * 7.0) as u32).is_multiple_of(2) { 0.7 } else { 1.0 })
    });
    inlay(painter, part(place(178.0, -205.0), place(105.0, -208.0), 0.18), (-1.0, 1.0), |_, _| GOLD);
    inlay(
        painter,
        Blade { point: 0.5, belly: 1.0, ..part(place(35.0, -195.0), place(132.0, -215.0), 0.46) },
        (-1.0, 1.0),
        |_, side| cap.mix(breast, side * facing + 0.3),
    );
    eye(painter, place(100.0, -215.0), 10.0 * scale);
}
