//! Sunflowers against the sky.

use super::plants::{leaf, petal, seeds, spray};
use crate::painter::palette::GOLD;
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, ramp};

pub(crate) fn paint(painter: &mut Painter) {
    let noise = painter.noise;
    let palette = painter.palette;
    let size = painter.size;
    let air = [palette.sky[0], palette.sky[0].mix(palette.sky[1], 0.7), palette.land[2], palette.ink];
    painter.canvas.wash(|at| ramp(&air, at.y / size.y * 0.9 + 0.16 * noise.cloud(at, 190.0)));
    painter.sprinkle(0.8);
    for tip in painter.scatter(170.0).into_iter().filter(|tip| tip.y > size.y * 0.42) {
        let way = polar(UP + painter.random.about(0.4), 330.0);
        spray(painter, Blade::leaf(tip - way, way, 0.0, 0.06));
    }
    let mut heads = vec![(painter.focus, painter.random.within(205.0, 235.0))];
    for attempt in 0..160 {
        let radius = 175.0 - attempt as f32 * 0.62;
        let at = size * point(painter.random.within(0.07, 0.93), painter.random.within(0.1, 0.86));
        if heads.len() < 9
            && heads.iter().all(|&(other, large)| at.distance_to(other) > (radius + large) * 0.97)
        {
            heads.push((at, radius));
        }
    }
    for &(head, radius) in heads.iter().rev() {
        let root = point(head.x + painter.random.about(90.0), size.y + 60.0);
        let stem = Blade::leaf(head, root - head, 0.0, painter.random.about(0.06));
        let green = palette.leaf.mix(GOLD, 0.2);
        painter.canvas.fill(&taper(&stem.vein(0.0), radius * 0.09, radius * 0.13), green.lit(0.7));
        painter.canvas.fill(&taper(&stem.vein(0.0), radius * 0.035, radius * 0.06), green);
        let mut side = painter.random.sign();
        let mut down = radius;
        while down < root.y - head.y {
            let joint = stem.at(down / (root.y - head.y), 0.0);
            let base = joint + point(side * 32.0, -16.0);
            let way = polar(FRAC_PI_2 - side * painter.random.within(0.8, 1.7), 70.0 + radius * 0.6);
            painter.canvas.line(&[joint, base, base + way * 0.1], 5.0, green.lit(0.8));
            leaf(
                painter,
                Blade { belly: 0.6, point: 0.85, ..Blade::leaf(base, way, 0.33, -side * 0.07) },
                palette.leaf.lit(1.1),
            );
            down += painter.random.within(130.0, 210.0);
            side = -side;
        }
    }
    for &(at, radius) in heads.iter().rev() {
        head(painter, at, radius);
    }
}

fn head(painter: &mut Painter, centre: Point, radius: f32) {
    let palette = painter.palette;
    let [warm, _] = palette.warmest();
    let yellow = Colour::hex(0xffc414).mix(warm, painter.random.about(0.22));
    let heart = Colour::hex(0xd9700a).mix(warm.lit(0.7), painter.random.within(0.0, 0.6));
    let turn = painter.random.about(PI);
    for (ring, shade) in [(0.0, 0.86), (1.0, 1.02)] {
        for angle in around(19, turn + ring * PI / 19.0) {
            let way = polar(
                angle + painter.random.about(0.13),
                radius * painter.random.within(0.58, 0.7) * (1.0 - ring * 0.07),
            );
            let blade = Blade {
                belly: 1.0,
                point: 0.8,
                ..Blade::leaf(centre + polar(angle, radius * 0.34), way, 0.17, painter.random.about(0.07))
            };
            petal(painter, blade, heart, yellow.lit(shade - 0.06 * sin(angle + 0.8)));
        }
    }
    let brown = Colour::hex(0x7a4218);
    seeds(painter, centre, radius * 0.43, brown.mix(GOLD, 0.25));
    seeds(painter, centre, radius * 0.33, brown.lit(0.75));
    seeds(painter, centre, radius * 0.13, brown.mix(palette.leaf, 0.5));
}
