//! A grove of bamboo.

use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, ease};

/// The furthest canes are the thinnest, and are nearly lost in the mist.
pub(crate) fn grove(painter: &mut Painter) {
    let palette = painter.palette;
    let size = painter.size;
    let wind = painter.random.about(0.07);
    for (spacing, width, haze) in [(150.0, 10.0, 0.6), (190.0, 22.0, 0.25), (200.0, 42.0, 0.0)] {
        let green = palette.leaf.mix(palette.land[0], haze * 1.2);
        let count = (size.x / spacing) as usize + 1;
        for number in 0..count {
            let x = (number as f32 + painter.random.within(0.15, 0.85)) * size.x / count as f32;
            let way = point((wind + painter.random.about(0.06)) * size.y, -size.y - 80.0);
            let cane = Blade::leaf(point(x, size.y + 30.0), way, 0.0, painter.random.about(0.025));
            // A clearing lets the sun through.
            if (cane.at(0.8, 0.0).x - painter.focus.x).abs() > 110.0 + width * 2.0 {
                let width = width * painter.random.within(0.8, 1.2);
                self::cane(painter, cane, width, green, green.mix(palette.ink, 0.65 - haze * 0.7));
            }
        }
    }
}

fn cane(painter: &mut Painter, cane: Blade, width: f32, green: Colour, dark: Colour) {
    let noise = painter.noise;
    let shine = green.mix(painter.palette.sun, 0.5);
    let step = (75.0 + width * 2.4) / painter.size.y;
    let mut nodes = Vec::new();
    let mut along = -painter.random.within(0.0, step);
    while along < 1.0 {
        let next = along + step * painter.random.within(0.85, 1.15);
        let (from, to) = (cane.at(along, 0.0), cane.at(next, 0.0));
        let half = across((to - from).normalize()) * (width * (0.55 - 0.16 * along));
        // One stroke of the brush for each length, pressed wider at its ends.
        let edge = |side: f32| {
            shares(10).map(move |share| {
                between(from, to, share * 0.98)
                    + half * (side * (1.0 + 0.18 * ease(0.3, 0.5, (share - 0.5).abs())))
            })
        };
        painter.canvas.shade(&edge(1.0).chain(edge(-1.0).rev()).collect::<Vec<_>>(), |at| {
            let aside = (at - from).dot(half) / half.dot(half);
            let bristle = noise.at(aside * 22.0 + from.x, at.y * 0.12);
            dark.mix(green, 1.3 - aside.abs())
                .mix(shine, ease(0.7, 0.0, (aside + 0.3).abs()) * 0.55 + bristle * 0.4)
        });
        painter
            .canvas
            .fill(&Blade::leaf(from - half * 1.45, half * 2.9, 0.07, 0.06).outline(), dark.lit(0.75));
        nodes.push(to);
        along = next;
    }
    for node in nodes {
        if painter.random.within(-0.15, 1.0) > node.y / painter.size.y * 0.8 {
            let side = painter.random.sign();
            let way = point(side, -painter.random.within(0.2, 0.9)) * (45.0 + width * 1.7);
            let twig = Blade::leaf(node, way, 0.0, -side * 0.12);
            painter.canvas.fill(&taper(&twig.vein(0.0), 1.5 + width * 0.08, 1.2), dark);
            for along in [0.55, 1.0] {
                let heading = FRAC_PI_2 - side * (along + painter.random.about(0.4));
                for turn in [-0.85, 0.75, -0.3, 0.2] {
                    let length =
                        (55.0 + width * 1.9) * painter.random.within(0.8, 1.2) * (1.0 - turn * turn * 0.35);
                    let way = polar(heading + turn + painter.random.about(0.15), length);
                    let leaf = Blade {
                        belly: 0.7,
                        point: 1.2,
                        ..Blade::leaf(twig.at(along, 0.0), way, 0.085, -side * 0.05)
                    };
                    let colour = dark.mix(green, painter.random.within(-0.4, 0.9));
                    painter.canvas.fill(&leaf.outline(), colour.faded(0.92));
                }
            }
        }
    }
}
