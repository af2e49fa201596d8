//! Tesserae, laid in rows that follow each form: a harbour, a shoal of fish, or a bird on a lemon branch.

mod creatures;
mod harbour;
mod laying;

use crate::studio::palette::{GOLD, PAPER};
use crate::studio::shapes::*;
use crate::studio::{Colour, Studio, ease, ramp};
use creatures::{lemon_branch, shoal, weeds};
use harbour::{boat, harbour_town};
use laying::{GROUT, STONE, ring, row};

pub fn paint(studio: &mut Studio, subject: usize) {
    studio.canvas.clear(GROUT);
    let (palette, size) = (studio.palette, studio.size);
    match subject {
        0 => {
            let horizon = size.y * studio.chance.within(0.52, 0.62);
            studio.focus.y = horizon * studio.chance.within(0.35, 0.6);
            halo(studio, [palette.sky[2], palette.sky[1], palette.sky[0]], horizon + 30.0);
            bands(studio, horizon - 55.0..horizon, 2, 42.0, [palette.land[0], palette.land[1]]);
            harbour_town(studio, horizon + 45.0);
            let swell = horizon + (size.y - horizon) * 0.55;
            let (near, middle) = (palette.sea.lit(0.6), palette.sea);
            bands(studio, horizon + 30.0..swell, 3, 9.0, [middle.mix(palette.sky[2], 0.5), middle]);
            boat(
                studio,
                point(size.x / 2.0 + (studio.focus.x - size.x / 2.0).signum() * size.x * 0.17, swell),
            );
            bands(studio, swell + 22.0..size.y - 80.0, 3, 24.0, [middle.mix(palette.leaf, 0.4), near]);
        }
        1 => {
            studio.focus.y = -size.y * 0.06;
            halo(
                studio,
                [palette.sky[2], palette.sea.mix(palette.sky[1], 0.25), palette.sea.mix(palette.ink, 0.35)],
                size.y,
            );
            weeds(studio);
            bands(studio, size.y - 110.0..size.y - 40.0, 2, 26.0, [palette.land[0], palette.land[1]]);
            shoal(studio);
        }
        _ => {
            halo(studio, [palette.sky[2], palette.sky[1], palette.sky[0]], size.y * 0.86);
            bands(
                studio,
                size.y * 0.72..size.y * 0.93,
                3,
                40.0,
                [palette.land[0], palette.land[1].mix(palette.land[2], 0.5)],
            );
            lemon_branch(studio);
        }
    }
    border(studio);
    studio.finish(0.16, 0.035);
}

/// Rings round the sun, down to the `foot`.
fn halo(studio: &mut Studio, colours: [Colour; 3], foot: f32) {
    let (sun, noise, palette) = (studio.focus, studio.noise, studio.palette);
    let (rays, disc) = (studio.chance.pick(&[10.0, 12.0, 16.0]), STONE * (4 + studio.chance.below(3)) as f32);
    let reach = sun.distance_to(point(
        if sun.x < studio.size.x / 2.0 { studio.size.x } else { 0.0 },
        if sun.y < foot / 2.0 { foot } else { 0.0 },
    ));
    for inner in (0..(reach / STONE) as u32 + 2).map(|ring| ring as f32 * STONE) {
        ring(studio, sun, inner, STONE, |at| {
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
fn bands(studio: &mut Studio, tops: std::ops::Range<f32>, count: usize, swell: f32, colours: [Colour; 2]) {
    let (width, sun, palette) = (studio.size.x + 20.0, studio.focus, studio.palette);
    let spacing = (tops.end - tops.start) / (count - 1) as f32;
    for nearness in shares(count - 1) {
        let (top, phase) = (tops.start + (tops.end - tops.start) * nearness, studio.chance.about(PI));
        let length = swell * studio.chance.within(2.2, 3.4) + 14.0;
        let edge = |along: f32, down: f32| {
            point(along * width - 10.0, top + down * STONE + swell * sin(along * width / length + phase))
        };
        let rows = ((spacing + swell * 2.0 + 50.0) / STONE) as usize;
        let bed: Vec<_> = shares(90)
            .map(|along| edge(along, -0.06))
            .chain(shares(90).rev().map(|along| edge(along, rows as f32)))
            .collect();
        studio.canvas.fill(&bed, GROUT);
        for number in 0..rows {
            let colour = ramp(&colours, nearness)
                .mix(PAPER, [0.6, 0.25, 0.1, 0.0][number.min(3)])
                .lit(1.08 - 0.035 * number as f32);
            let gleam = |at: Point| {
                colour
                    .mix(palette.sun, 0.4 * ease(170.0, 0.0, (at.x - sun.x).abs()))
                    .lit(1.05 - (at.x - sun.x).abs() / 3000.0)
            };
            row(studio, |along, down| edge(along, number as f32 + down), width, gleam);
        }
    }
}

/// A chequered row between a dark and a golden one.
fn border(studio: &mut Studio) {
    let (palette, size) = (studio.palette, studio.size);
    let corners = |rows: f32| rectangle(point(STONE, STONE) * rows, size - point(STONE, STONE) * rows);
    let (dark, bright) = (palette.ink.mix(palette.sea, 0.35), palette.blooms[0]);
    for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        studio.canvas.fill(
            &[corners(-0.1)[side], corners(-0.1)[next], corners(3.06)[next], corners(3.06)[side]],
            GROUT,
        );
        for number in 0..3 {
            let (from, to) = (corners(number as f32)[side], corners(number as f32)[next]);
            let way = (to - from).normalize() * STONE;
            let edge = |along: f32, down: f32| between(from, to - way, along) + across(way) * down;
            let chequer = |at: Point| if sin((at.x + at.y) / 17.0) > 0.0 { bright } else { PAPER };
            row(studio, edge, from.distance_to(to), |at| [dark, chequer(at), GOLD][number]);
        }
    }
}
