//! Tesserae, laid in rows that follow each form: a harbour, a shoal of fish, a bird on a lemon branch,
//! an octopus, a turtle, or a windmill.

mod creatures;
mod harbour;
mod laying;
mod reef;
mod windmill;

use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, ease, ramp};
use creatures::{lemon_branch, shoal, weeds};
use harbour::{boat, harbour_town};
use laying::{GROUT, STONE, ring, row};

pub(crate) fn paint(painter: &mut Painter, subject: usize) {
    painter.canvas.clear(GROUT);
    let palette = painter.palette;
    let size = painter.size;
    match subject {
        0 => {
            let horizon = size.y * painter.random.within(0.52, 0.62);
            painter.focus.y = horizon * painter.random.within(0.35, 0.6);
            halo(painter, [palette.sky[2], palette.sky[1], palette.sky[0]], horizon + 30.0);
            bands(painter, horizon - 55.0..horizon, 2, 42.0, [palette.land[0], palette.land[1]]);
            harbour_town(painter, horizon + 45.0);
            let swell = horizon + (size.y - horizon) * 0.55;
            let near = palette.sea.lit(0.6);
            let middle = palette.sea;
            bands(painter, horizon + 30.0..swell, 3, 9.0, [middle.mix(palette.sky[2], 0.5), middle]);
            boat(
                painter,
                point(size.x / 2.0 + (painter.focus.x - size.x / 2.0).signum() * size.x * 0.17, swell),
            );
            bands(painter, swell + 22.0..size.y - 80.0, 3, 24.0, [middle.mix(palette.leaf, 0.4), near]);
        }
        1 => {
            painter.focus.y = -size.y * 0.06;
            halo(
                painter,
                [palette.sky[2], palette.sea.mix(palette.sky[1], 0.25), palette.sea.mix(palette.ink, 0.35)],
                size.y,
            );
            weeds(painter);
            bands(painter, size.y - 110.0..size.y - 40.0, 2, 26.0, [palette.land[0], palette.land[1]]);
            shoal(painter);
        }
        2 => {
            halo(painter, [palette.sky[2], palette.sky[1], palette.sky[0]], size.y * 0.86);
            bands(
                painter,
                size.y * 0.72..size.y * 0.93,
                3,
                40.0,
                [palette.land[0], palette.land[1].mix(palette.land[2], 0.5)],
            );
            lemon_branch(painter);
        }
        3 => reef::octopus(painter),
        4 => reef::turtle(painter),
        _ => windmill::paint(painter),
    }
    border(painter);
    painter.finish(0.16, 0.035);
}

/// Rings round the sun, down to the `foot`.
fn halo(painter: &mut Painter, colours: [Colour; 3], foot: f32) {
    let sun = painter.focus;
    let noise = painter.noise;
    let palette = painter.palette;
    let rays = painter.random.pick(&[10.0, 12.0, 16.0]);
    let disc = STONE * (4 + painter.random.below(3)) as f32;
    let reach = sun.distance_to(point(
        if sun.x < painter.size.x / 2.0 { painter.size.x } else { 0.0 },
        if sun.y < foot / 2.0 { foot } else { 0.0 },
    ));
    for inner in (0..(reach / STONE) as u32 + 2).map(|ring| ring as f32 * STONE) {
        ring(painter, sun, inner, STONE, |at| {
            let ray = sin(angle_of(at - sun) * rays + sin(inner / 45.0) * 0.8);
            let air =
                ramp(&colours, (inner - disc) / reach * 1.35 + 0.13 * noise.cloud(at, 220.0) - 0.07 * ray);
            match inner - disc {
                ..-1.0 => palette.sun.mix(GOLD, inner / disc * 0.8),
                ..1.0 => GOLD.mix(Colour::hex(0xc8501e), 0.6),
                beyond => air.mix(GOLD, ease(0.0, 0.3, ray + 0.5 - beyond / 85.0)),
            }
        });
    }
}

/// Hills or waves, each with a pale crest, whose tops are spread over these heights.
fn bands(painter: &mut Painter, tops: std::ops::Range<f32>, count: usize, swell: f32, colours: [Colour; 2]) {
    let width = painter.size.x + 20.0;
    let sun = painter.focus;
    let palette = painter.palette;
    let spacing = (tops.end - tops.start) / (count - 1) as f32;
    for nearness in shares(count - 1) {
        let top = tops.start + (tops.end - tops.start) * nearness;
        let phase = painter.random.about(PI);
        let length = swell * painter.random.within(2.2, 3.4) + 14.0;
        let edge = |along: f32, down: f32| {
            point(along * width - 10.0, top + down * STONE + swell * sin(along * width / length + phase))
        };
        let rows = ((spacing + swell * 2.0 + 50.0) / STONE) as usize;
        let bed: Vec<_> = shares(90)
            .map(|along| edge(along, -0.06))
            .chain(shares(90).rev().map(|along| edge(along, rows as f32)))
            .collect();
        painter.canvas.fill(&bed, GROUT);
        for number in 0..rows {
            let colour = ramp(&colours, nearness)
                .mix(PAPER, [0.6, 0.25, 0.1, 0.0][number.min(3)])
                .lit(1.08 - 0.035 * number as f32);
            let gleam = |at: Point| {
                colour
                    .mix(palette.sun, 0.4 * ease(170.0, 0.0, (at.x - sun.x).abs()))
                    .lit(1.05 - (at.x - sun.x).abs() / 3000.0)
            };
            row(painter, |along, down| edge(along, number as f32 + down), width, gleam);
        }
    }
}

/// A chequered row between a dark and a golden one.
fn border(painter: &mut Painter) {
    let palette = painter.palette;
    let size = painter.size;
    let corners = |rows: f32| rectangle(point(STONE, STONE) * rows, size - point(STONE, STONE) * rows);
    let dark = palette.ink.mix(palette.sea, 0.35);
    let bright = palette.blooms[0];
    for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        painter.canvas.fill(
            &[corners(-0.1)[side], corners(-0.1)[next], corners(3.06)[next], corners(3.06)[side]],
            GROUT,
        );
        for number in 0..3 {
            let (from, to) = (corners(number as f32)[side], corners(number as f32)[next]);
            let way = (to - from).normalize() * STONE;
            let edge = |along: f32, down: f32| between(from, to - way, along) + across(way) * down;
            let chequer = |at: Point| if sin((at.x + at.y) / 17.0) > 0.0 { bright } else { PAPER };
            row(painter, edge, from.distance_to(to), |at| [dark, chequer(at), GOLD][number]);
        }
    }
}
