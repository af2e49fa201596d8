//! Flowers as on a botanical plate, on paper or a dark ground: a bouquet, a meadow, a garland,
//! sunflowers or water lilies.

mod lilies;
mod plants;
mod sunflowers;

use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, ease};
use plants::{cup, flower, leaf, spray};

/// Where a flower's stem starts, where its head is, and the head's radius.
type Stem = (Point, Point, f32);

pub(crate) fn paint(painter: &mut Painter, subject: usize) {
    match subject {
        3 => sunflowers::paint(painter),
        4 => lilies::paint(painter),
        _ => arrangement(painter, subject),
    }
    painter.finish(0.2, 0.02);
}

/// Mixed flowers, as a bouquet, a meadow or a garland.
fn arrangement(painter: &mut Painter, subject: usize) {
    ground(painter);
    painter.sprinkle(0.8);
    let size = painter.size;
    let centre = painter.at(0.5, 0.48);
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
    for tip in painter
        .scatter(156.0)
        .into_iter()
        .filter(|&tip| subject < 2 || fit(tip) > 0.0 || tip.distance_to(centre) > 400.0)
    {
        let from = between(tip, root_of(tip), (330.0 / tip.distance_to(root_of(tip))).min(1.0));
        let stem = Blade::leaf(from, tip - from, 0.0, painter.random.about(0.12));
        spray(painter, stem);
    }
    let mut stems: Vec<Stem> = Vec::new();
    for attempt in 0..500 {
        let head =
            point(painter.random.within(0.04, 0.96) * size.x, painter.random.within(0.05, 0.97) * size.y);
        let radius = (42.0 + 125.0 * exp(-(attempt as f32) / 70.0)) * (0.45 + 0.55 * fit(head));
        if fit(head) > 0.5 - attempt as f32 / 1100.0
            && stems.iter().all(|other| other.1.distance_to(head) > (radius + other.2) * 0.98 + 8.0)
        {
            stems.push((root_of(head), head, radius));
        }
    }
    for &(root, head, radius) in &stems {
        let stem = Blade::leaf(root, head - root, 0.0, painter.random.about(0.07));
        painter
            .canvas
            .fill(&taper(&stem.vein(0.0), 7.0, 4.0), painter.palette.leaf.varied(painter.random, 0.2));
        for side in [-1.0, 1.0] {
            let way =
                polar(angle_of(root - head) + side * painter.random.within(0.7, 1.9), radius * 1.3 + 45.0);
            let blade = Blade::leaf(
                between(head, stem.at(0.8, 0.0), 0.4),
                way,
                painter.random.within(0.16, 0.26),
                side * 0.08,
            );
            leaf(painter, blade, painter.palette.leaf);
        }
    }
    for &(root, head, radius) in stems.iter().rev() {
        if radius < 100.0 && painter.random.one_in(3) {
            cup(painter, head, angle_of(head - root), radius)
        } else {
            flower(painter, head, radius)
        }
    }
    let at = if subject == 2 {
        centre + painter.random.offset(45.0)
    } else {
        point(painter.focus.x, size.y * 0.13)
    };
    butterfly(painter, at, if subject == 2 { 120.0 } else { 70.0 });
}

fn ground(painter: &mut Painter) {
    let noise = painter.noise;
    let palette = painter.palette;
    let size = painter.size;
    let (upper, lower) = match painter.random.below(4) {
        0 => (PAPER.mix(palette.sky[2], 0.4), PAPER.mix(palette.sky[1], 0.55)),
        1 => (palette.sky[0].lit(0.62), palette.ink),
        _ => (palette.ink.mix(palette.sea, 0.45), palette.land[2].lit(0.55)),
    };
    painter.canvas.wash(|at| {
        upper.mix(lower, (at.y + at.x * 0.4) / (size.y + size.x * 0.4) + 0.22 * noise.cloud(at, 170.0))
    });
}

fn butterfly(painter: &mut Painter, body: Point, span: f32) {
    let palette = painter.palette;
    let heading = UP + painter.random.about(0.6);
    let colour = Colour::hex(painter.random.pick(&[0xf08a1c, 0x2f9be8, 0xf5d142, 0x38c2a4]));
    for side in [-1.0, 1.0] {
        for (turn, length, width) in [(2.25, 0.75, 0.4), (1.05, 1.0, 0.33)] {
            let wing = Blade {
                belly: 2.0,
                ..Blade::petal(body, polar(heading + side * turn, span * length), width)
            };
            let inner = Blade { tip: wing.at(0.82, 0.0), ..wing };
            let along = wing.progress();
            painter.canvas.outline(&wing.outline(), 1.6, PAPER.faded(0.7));
            painter.canvas.fill(&wing.outline(), palette.ink);
            painter.canvas.shade(&inner.outline(), |at| colour.mix(PAPER, 0.7 - along(at) * 1.3));
            for vein in [-0.55, 0.0, 0.55] {
                painter.canvas.line(&inner.vein(vein), span * 0.014, palette.ink);
                painter.canvas.dot(wing.at(0.91 - vein * vein * 0.14, vein), span * 0.026, PAPER);
            }
        }
        painter.canvas.line(
            &Blade::leaf(body, polar(heading + side * 0.3, span * 0.6), 0.0, -side * 0.1).vein(0.0),
            1.4,
            GOLD.lit(0.7),
        );
    }
    painter.canvas.fill(
        &Blade::petal(body - polar(heading, span * 0.45), polar(heading, span * 0.68), 0.09).outline(),
        palette.ink.lit(1.6),
    );
}
