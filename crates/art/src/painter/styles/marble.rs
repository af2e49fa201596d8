//! Marbled paper. Drops of colour push each other aside on the bath, and are then stirred into a whirlpool,
//! combed into feathers, or raked into flames.

use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, ease, ramp};

/// An outline is given more points until none is further than this from the next.
const FINENESS: f32 = 5.0;

struct Drop {
    centre: Point,
    radius: f32,
    /// From the outside in, each with its share of the radius.
    rings: [(f32, Colour); 4],
}

pub(crate) fn paint(painter: &mut Painter, subject: usize) {
    let noise = painter.noise;
    let focus = painter.focus;
    let drops = drops(painter);
    let turn = painter.random.sign() * painter.random.within(4.0, 6.5);
    let way = polar(UP + painter.random.about(0.7), 1.0);
    let tooth = painter.random.within(42.0, 70.0);
    let eddy = painter.size - focus + painter.random.offset(90.0);
    let stir = |at: Point| match subject {
        0 => whirl(whirl(comb(at, across(way), 190.0, 90.0), eddy, 150.0, -turn * 0.8), focus, 300.0, turn),
        1 => {
            let combed = comb(sway(at, across(way), 38.0, 110.0), way, tooth * 2.1, tooth * 2.3);
            whirl(sway(combed, across(way), 95.0, 50.0), focus, 330.0, turn * 0.4)
        }
        _ => {
            let raked = comb(
                comb(at, way, tooth * 3.6, 260.0) + across(way) * tooth * 1.8,
                way * -1.0,
                tooth * 3.6,
                120.0,
            );
            whirl(sway(raked - across(way) * tooth * 1.8, across(way), 85.0, 36.0), focus, 260.0, turn * 0.3)
        }
    };
    let palette = painter.palette;
    let size = painter.size;
    painter.canvas.wash(|at| palette.sky[0].mix(palette.sea, at.y / size.y).lit(0.5 + 0.4 * at.x / size.x));
    for (number, drop) in drops.iter().enumerate() {
        for (share, colour) in drop.rings {
            let spread = |angle: f32| {
                drops[number + 1..].iter().fold(drop.centre + polar(angle, drop.radius * share), push)
            };
            painter.canvas.fill(&trace(&around(48, 0.0).map(spread).collect::<Vec<_>>(), &stir), colour);
        }
    }
    painter.canvas.light(|at| 1.0 + 0.09 * noise.cloud(at, 40.0));
    for at in painter.scatter(34.0).into_iter().filter(|&at| noise.cloud(at, 200.0) > 0.2) {
        let at = at + painter.random.offset(14.0);
        let radius = painter.random.within(0.9, 1.9);
        painter.canvas.dot(at, radius * radius, GOLD.lit(1.1));
    }
    painter.finish(0.2, 0.035);
}

fn drops(painter: &mut Painter) -> Vec<Drop> {
    let palette = painter.palette;
    let centre = painter.size / 2.0;
    let mut drops = Vec::new();
    let [a, b, c, d] = palette.blooms;
    let tides = [
        [palette.sky[0], palette.sea, palette.sky[1], a, b],
        [d, palette.leaf, palette.sky[0], palette.land[1], a],
        [palette.sea, palette.sky[1], PAPER, b, c],
    ];
    let lean = polar(painter.random.about(PI), 1.0 / 1300.0);
    for number in 0..110 {
        // Steps of the plastic number leave no part of the bath bare.
        let share = point((number as f32 * 0.754_877_7).fract(), (number as f32 * 0.569_840_3).fract());
        let at = centre + (share - point(0.5, 0.5)) * painter.size * 1.1 + painter.random.offset(45.0);
        let radius = painter.random.within(0.7, 1.2) * (112.0 - number as f32 * 0.5);
        let tide = 0.5 + (at - centre).dot(lean) + painter.random.about(0.1);
        let outer =
            ramp(&tides[0], tide).mix(palette.sun, ease(260.0, 40.0, at.distance_to(painter.focus)) * 0.7);
        let inner = ramp(&painter.random.pick(&tides), tide).vivid(1.2).lit(painter.random.pick(&[0.6, 1.0]));
        let vein = painter.random.pick(&[GOLD, PAPER, palette.ink]);
        drops.push(Drop {
            centre: at,
            radius,
            rings: [(1.0, vein), (0.94, outer), (0.58, outer.mix(PAPER, 0.5)), (0.5, inner)],
        });
    }
    drops
}

/// Where a point goes when a drop lands: outwards, so that every area is kept.
fn push(at: Point, drop: &Drop) -> Point {
    let away = at - drop.centre;
    drop.centre + away * (1.0 + drop.radius * drop.radius / (away.dot(away) + 0.01)).sqrt()
}

/// Teeth `spacing` apart are drawn through the bath, and pull it along by up to `pull`.
fn comb(at: Point, way: Point, spacing: f32, pull: f32) -> Point {
    let off_tooth = ((at.cross(way) / spacing).abs().fract() - 0.5).abs() * 2.0;
    at + way * (pull * (0.5 - (1.002 - off_tooth * off_tooth).sqrt()))
}

fn sway(at: Point, way: Point, length: f32, swing: f32) -> Point {
    at + way * (swing * sin(at.cross(way) / length))
}

fn whirl(at: Point, eye: Point, reach: f32, turn: f32) -> Point {
    let away = at - eye;
    let turned = polar(turn / (1.0 + 3.0 * away.dot(away) / (reach * reach)), 1.0);
    eye + away * turned.x + across(away) * turned.y
}

/// The outline as `stir` leaves it, along a smooth curve through the middles of its sides.
fn trace(outline: &[Point], stir: &impl Fn(Point) -> Point) -> Vec<Point> {
    let mut traced = Vec::new();
    for corner in 0..outline.len() {
        let [before, at, after] = [0, 1, 2].map(|step| outline[(corner + step) % outline.len()]);
        let (from, to) = (between(before, at, 0.5), between(at, after, 0.5));
        let place = |share: f32| stir(between(between(from, at, share), between(at, to, share), share));
        let mut reached = (0.0, place(0.0));
        let mut ahead = vec![(1.0, place(1.0))];
        while let Some(&next) = ahead.last() {
            if next.1.distance_to(reached.1) > FINENESS && ahead.len() < 9 {
                let share = f32::midpoint(reached.0, next.0);
                ahead.push((share, place(share)));
            } else {
                traced.push(next.1);
                reached = next;
                ahead.pop();
            }
        }
    }
    traced
}
