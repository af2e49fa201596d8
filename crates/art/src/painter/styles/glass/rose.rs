//! A rose window.

use super::{pane, rosette, sector, split_blade};
use crate::painter::palette::GOLD;
use crate::painter::shapes::*;
use crate::painter::{Painter, ramp};

pub(crate) fn rose_window(painter: &mut Painter) {
    painter.focus = between(painter.focus, painter.at(0.5, 0.5), 0.45);
    let palette = painter.palette;
    let centre = painter.focus;
    let size = painter.size;
    let radius = painter.shorter_side() * painter.random.within(0.52, 0.64);
    let count = painter.random.pick(&[8, 10, 12]);
    let sites = painter.scatter(88.0);
    for shard in shatter(&rectangle(point(-9.0, -9.0), size + point(9.0, 9.0)), &sites, 260.0) {
        let at = middle(&shard);
        let colour = ramp(
            &[palette.sky[0], palette.sky[1], palette.sea, palette.leaf],
            at.y / size.y + (at.x / size.x - 0.5) * 0.4,
        );
        if at.distance_to(centre) > radius - 70.0 {
            let colour = if painter.random.one_in(9) { painter.random.pick(&palette.blooms) } else { colour };
            pane(painter, &shard, colour);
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
                painter,
                &sector(centre, (inner * radius, outer * radius), from, from + TAU / pieces as f32),
                colour,
            );
        }
    }
    let half = PI / count as f32;
    let pointed = painter.random.within(0.6, 1.0);
    for angle in around(count, UP + half) {
        let at = centre + polar(angle, radius * 0.79);
        let reach = radius * 0.125;
        pane(painter, &circle(at, reach), palette.sky[0]);
        rosette(painter, at, reach * 0.95, 6, tint(2, angle));
    }
    for (ring, length, turn) in [(0, 0.92, 0.0), (1, 0.62, half), (2, 0.4, 0.0)] {
        for angle in around(count, UP + turn) {
            let petal =
                Blade { point: pointed, ..Blade::petal(centre, polar(angle, radius * length), half * 0.62) };
            split_blade(painter, petal, tint(ring, angle));
            let heart = Blade::leaf(petal.at(0.6, 0.0), polar(angle, radius * length * 0.3), 0.24, 0.0);
            pane(painter, &heart.outline(), tint(ring + 2, angle).mix(palette.sun, 0.3));
        }
    }
    rosette(painter, centre, radius * 0.17, 8, palette.sun);
}
