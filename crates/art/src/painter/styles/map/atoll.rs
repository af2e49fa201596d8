//! A ring of land round a lagoon.

use super::signs::{drawn, wave};
use super::terrain::Terrain;
use super::{RED, SEPIA};
use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Noise, Painter, ease};

/// About how far outside the middle of the ring. It is narrowest between the compass and the title.
fn beyond(noise: &Noise, size: Point, rose: Point, at: Point) -> f32 {
    let corner = (rose - size / 2.0) / size;
    let way = (at - size / 2.0) / size * 2.0;
    let out = (way.dot(way) + way.x * way.y * 0.55 * (corner.x * corner.y).signum()).sqrt();
    (out - 0.6) * at.distance_to(size / 2.0) / out.max(0.001) + 42.0 * noise.cloud(at, 330.0)
}

pub(crate) fn height(noise: &Noise, size: Point, rose: Point, at: Point) -> f32 {
    // The sea comes in by three passes, at uneven turns of the ring.
    let angle = angle_of(at - size / 2.0);
    let pass = ease(0.22, 0.0, sin(angle * 1.5 + sin(angle) * 0.8 + noise.at(0.0, 0.0) * 9.0).abs());
    let half = 58.0 + 34.0 * noise.cloud(at + size, 170.0) + 14.0 * noise.cloud(at, 55.0) - 92.0 * pass;
    (half - beyond(noise, size, rose, at).abs()) / 100.0
}

/// Bright shallows, with the reef stippled along their edge.
pub(crate) fn lagoon(painter: &mut Painter, terrain: &Terrain, rose: Point) {
    let noise = painter.noise;
    let size = painter.size;
    let turquoise = Colour::hex(0x2fc4b8).mix(painter.palette.sea, 0.35);
    let shallows: Vec<_> = around(90, 0.0)
        .map(|angle| {
            (0..3).fold(size / 2.0 + polar(angle, 300.0), |at, _| {
                at - polar(angle, beyond(noise, size, rose, at))
            })
        })
        .collect();
    painter.canvas.shade(&shallows, |at| {
        let out = -terrain.inland(at);
        PAPER
            .mix(turquoise, 0.35 + out / 130.0 + 0.3 * noise.cloud(at, 80.0))
            .faded(0.6 * ease(0.0, 60.0, -beyond(noise, size, rose, at)))
    });
    for at in painter.scatter(11.0) {
        let reef = beyond(noise, size, rose, at) - 92.0 + 25.0 * noise.cloud(at, 70.0);
        if reef.abs() < 13.0 {
            painter.canvas.dot(
                at,
                painter.random.within(1.2, 3.0),
                painter.random.pick(&[RED, PAPER, PAPER]).faded(0.8),
            );
        }
    }
}

/// With waves on the open water.
pub(crate) fn palms(painter: &mut Painter, terrain: &Terrain, taken: &[Point]) {
    for foot in
        painter.scatter(36.0).into_iter().filter(|at| taken.iter().all(|other| other.distance_to(*at) > 48.0))
    {
        let inland = terrain.inland(foot);
        if inland > 12.0 && !painter.random.one_in(4) {
            let way = polar(UP + painter.random.about(0.35), painter.random.within(24.0, 36.0));
            let trunk = Blade::leaf(foot, way, 0.0, painter.random.about(0.15));
            let green = painter.palette.leaf.mix(GOLD, painter.random.within(0.0, 0.4));
            painter.canvas.fill(&taper(&trunk.vein(0.0), 3.6, 2.0), SEPIA);
            for turn in [-2.0, 2.0, -1.25, 1.25, -0.45, 0.45] {
                drawn(
                    painter,
                    &Blade::leaf(trunk.tip, polar(UP + turn, 20.0), 0.16, -turn * 0.11).outline(),
                    green,
                );
            }
        } else if inland < -55.0 && painter.random.one_in(3) {
            wave(painter, foot);
        }
    }
}
