//! Trees, far and near.

use crate::painter::shapes::*;
use crate::painter::{Colour, Painter};

/// A tree in leaf or in flower, in dabs.
pub(crate) fn crown(painter: &mut Painter, centre: Point, radius: f32, colour: Colour) {
    painter.canvas.line(&[centre, centre + point(1.0, radius * 1.1)], 1.6, colour.lit(0.35));
    for _ in 0..26 {
        let out = polar(painter.random.about(PI), painter.random.within(0.0, 1.0).sqrt()) * point(1.0, 0.7);
        painter.canvas.dot(centre + out * radius, radius * 0.17, colour.lit(0.95 - 0.35 * out.y).faded(0.85));
    }
}

pub(crate) fn fir(painter: &mut Painter, foot: Point, height: f32, colour: Colour) {
    let bough = |step: usize, side: f32| {
        let down = (step / 2) as f32 / 5.0;
        let is_tip = step.is_multiple_of(2);
        foot + point(side * down * if is_tip { 0.26 } else { 0.09 }, down - 1.0) * height
    };
    let outline: Vec<_> =
        (0..11).map(|step| bough(step, 1.0)).chain((0..11).rev().map(|step| bough(step, -1.0))).collect();
    painter.canvas.fill(&outline, colour);
}

fn bough(painter: &mut Painter, root: Point, way: Point, width: f32, forks: u32) -> Vec<Limb> {
    let limbs = grow(painter.random, root, way, width, forks, 0.3);
    let noise = painter.noise;
    let palette = painter.palette;
    for Limb { spine, widths, .. } in &limbs {
        painter.canvas.shade(&taper(spine, widths.0, widths.1), |at| {
            palette.ink.mix(palette.land[1], noise.cloud(at, 14.0) * 0.6)
        });
    }
    limbs
}

pub(crate) fn pine(painter: &mut Painter, root: Point, way: Point) {
    let palette = painter.palette;
    for limb in bough(painter, root, way, 30.0, 2).iter().filter(|limb| limb.forks < 2) {
        for tuft in 0..22 {
            let across = painter.random.about(1.0);
            let at = limb.spine[8]
                + point(across * 52.0, across * across * 14.0 - painter.random.within(0.0, 20.0));
            let colour = palette.ink.mix(palette.leaf, tuft as f32 / 30.0);
            let needle = |step: usize| {
                at + polar(PI + step as f32 * PI / 22.0, if step.is_multiple_of(2) { 21.0 } else { 7.0 })
            };
            painter.canvas.fill(&(0..23).map(needle).collect::<Vec<_>>(), colour);
        }
    }
}

pub(crate) fn plum(painter: &mut Painter, root: Point, way: Point) {
    let (deep, pale) =
        painter.random.pick(&[(0xd6336c, 0xffe3ea), (0xa3122a, 0xf25c54), (0xe58aa0, 0xfffaf2)]);
    let deep = Colour::hex(deep);
    let pale = Colour::hex(pale);
    let limbs = bough(painter, root, way, 26.0, 3);
    for &twig in limbs.iter().filter(|limb| limb.forks < 3).flat_map(|limb| &limb.spine[1..]) {
        let at = twig + painter.random.offset(11.0);
        let radius = painter.random.within(9.0, 17.0);
        match painter.random.below(5) {
            0 => painter.canvas.dot(at, radius / 3.0, deep),
            1 | 2 => {
                let pale = pale.mix(deep, painter.random.within(0.0, 0.3));
                for angle in around(5, painter.random.about(PI)) {
                    let petal = Blade::petal(at, polar(angle, radius), 0.42);
                    painter
                        .canvas
                        .shade(&petal.outline(), |on| deep.mix(pale, on.distance_to(at) / radius * 1.6));
                }
                painter.canvas.dot(at, 2.0, Colour::hex(0xffd76a));
            }
            _ => {}
        }
    }
}
