//! The little drawings on a chart.

use super::{RED, SEPIA};
use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, ease};

pub(crate) fn drawn(painter: &mut Painter, outline: &[Point], colour: Colour) {
    painter.canvas.fill(outline, colour);
    painter.canvas.outline(outline, 1.2, SEPIA);
}

/// A word in a running hand that is in no language. `height` is that of a small letter.
pub(crate) fn writing(painter: &mut Painter, centre: Point, letters: usize, height: f32, colour: Colour) {
    // (height, how far it loops back, strokes): like e, u, n, l, g and a capital.
    const LETTERS: [(f32, f32, usize); 7] = [
        (1.0, 0.3, 1),
        (1.0, 0.14, 2),
        (0.9, 0.02, 2),
        (2.1, 0.36, 1),
        (-1.4, 0.34, 1),
        (1.0, 0.14, 1),
        (2.6, 0.75, 1),
    ];
    let mut pen = Vec::new();
    let mut x = 0.0;
    for letter in 0..letters {
        let (tall, looped, strokes) =
            if letter == 0 { LETTERS[6] } else { painter.random.pick(&LETTERS[..6]) };
        for _ in 0..strokes {
            let advance = 0.5 + looped * 0.8;
            pen.extend(shares(14).map(|share| {
                let up = tall * power(sin(share * PI).abs(), 2.0);
                point(x + advance * share + looped * sin(share * TAU) + up * 0.35, -up) * height
            }));
            x += advance;
        }
    }
    // A broad nib, as two lines a little apart.
    for nib in [-0.035, 0.035] {
        let line: Vec<_> = pen.iter().map(|&at| centre + at + point(nib - x / 2.0, -nib) * height).collect();
        painter.canvas.line(&line, 0.35 + height * 0.045, colour);
    }
}

/// The chart's title, on a scroll.
pub(crate) fn cartouche(painter: &mut Painter, centre: Point) {
    let sheet = |half: Point| {
        let edge = |y: f32| {
            shares(24)
                .map(move |share| centre + point((share * 2.0 - 1.0) * half.x, y + 5.0 * sin(share * TAU)))
        };
        edge(-half.y).chain(edge(half.y).rev()).collect::<Vec<_>>()
    };
    painter.canvas.outline(&sheet(point(130.0, 56.0)), 12.0, SEPIA.faded(0.18));
    drawn(painter, &sheet(point(130.0, 56.0)), PAPER);
    painter.canvas.outline(&sheet(point(114.0, 47.0)), 1.6, RED);
    for side in [-1.0, 1.0] {
        let roller = Blade {
            belly: 1.0,
            point: 0.15,
            ..Blade::leaf(centre + point(side * 132.0, -66.0), point(0.0, 132.0), 0.075, 0.0)
        };
        drawn(painter, &roller.outline(), PAPER.mix(GOLD, 0.6));
    }
    writing(painter, centre + point(-4.0, 2.0), 8, 15.0, RED);
    for across in [-44.0, 42.0] {
        writing(painter, centre + point(across, 35.0), 7, 7.5, SEPIA);
    }
}

pub(crate) fn mountain(painter: &mut Painter, foot: Point, height: f32) {
    let mut place = |x: f32, up: f32| foot + (point(x, -up) + painter.random.offset(0.07)) * height;
    let top = place(0.0, 1.0);
    let right = [place(0.35, 0.55), place(0.55, 0.42), place(0.95, 0.0)];
    let left = [place(-0.95, 0.0), place(-0.5, 0.4), place(-0.3, 0.62)];
    let spur = [place(0.15, -0.1), place(-0.05, 0.3), place(0.1, 0.6)];
    let crest = [&left[..], &[top], &right].concat();
    let stone = painter.palette.land[1].mix(SEPIA, 0.4);
    painter.canvas.shade(&crest, |at| {
        PAPER.mix(GOLD, 0.5 - (foot.y - at.y) / height * 0.7).faded(ease(0.0, 5.0, foot.y - at.y))
    });
    painter.canvas.shade(&[&[top][..], &right, &spur].concat(), |at| {
        stone.faded(0.2 + 0.6 * ease(0.0, height * 0.6, foot.y - at.y))
    });
    painter.canvas.line(&crest, 1.6, SEPIA);
}

pub(crate) fn wave(painter: &mut Painter, at: Point) {
    let wave: Vec<_> =
        shares(24).map(|share| at + point(share * 36.0, 4.0 * sin(share * 3.0 * PI).abs())).collect();
    painter.canvas.line(&wave, 1.1, SEPIA.faded(0.55));
}

pub(crate) fn town(painter: &mut Painter, foot: Point) {
    for (x, tall, half) in [(0.0, 30.0, 5.0), (-13.0, 15.0, 7.0), (14.0, 19.0, 6.0), (3.0, 8.0, 8.0)] {
        let foot = foot + point(x, 12.0);
        let tall = tall * painter.random.within(0.8, 1.2);
        drawn(painter, &rectangle(foot - point(half, tall), foot + point(half, 0.0)), PAPER);
        drawn(
            painter,
            &[point(-half - 1.5, 0.0), point(0.0, -11.0), point(half + 1.5, 0.0)]
                .map(|at| foot + at - point(0.0, tall)),
            RED,
        );
    }
}

pub(crate) fn ship(painter: &mut Painter, keel: Point) {
    let facing = painter.random.sign() * painter.random.within(0.85, 1.15);
    let flag = painter.random.pick(&painter.palette.blooms);
    let place = |(x, up): (f32, f32)| keel + point(x * facing, -up * facing.abs());
    painter.canvas.line(&[(62.0, 28.0), (2.0, 84.0), (-44.0, 26.0)].map(place), 0.8, SEPIA);
    for (x, tall) in [(-24.0, 62.0), (26.0, 68.0), (2.0, 88.0)] {
        painter.canvas.line(&[(x, 10.0), (x, tall)].map(place), 1.8, SEPIA);
        drawn(painter, &[(x, tall), (x + 17.0, tall - 2.0), (x, tall - 7.0)].map(place), flag);
        for (low, high, half) in [(0.3, 0.6, 13.0), (0.63, 0.86, 9.5)] {
            let (low, high) = (low * tall, high * tall);
            let leech =
                |x: f32| shares(5).map(move |share| (x + 5.0 * sin(share * PI), low + (high - low) * share));
            drawn(
                painter,
                &leech(x - half).chain(leech(x + half).rev()).map(place).collect::<Vec<_>>(),
                PAPER.lit(1.04),
            );
        }
    }
    let hull = [
        (-46.0, 27.0),
        (-28.0, 24.0),
        (-26.0, 16.0),
        (28.0, 15.0),
        (62.0, 28.0),
        (42.0, 13.0),
        (30.0, 0.0),
        (-36.0, 0.0),
    ];
    drawn(painter, &hull.map(place), Colour::hex(0x8a4a26));
    painter.canvas.line(&[(-39.0, 9.0), (37.0, 8.0)].map(place), 2.0, GOLD);
}

pub(crate) fn serpent(painter: &mut Painter, middle: Point) {
    let scales = painter.palette.leaf.mix(GOLD, 0.3);
    for (x, radius) in [(-46.0, 13.0), (-6.0, 19.0)] {
        let hump: Vec<_> = shares(12)
            .map(|share| middle + point(x, 0.0) + polar(PI + share * PI, radius) * point(0.8, 1.2))
            .collect();
        for &at in hump[2..11].iter().step_by(2) {
            drawn(
                painter,
                &Blade::leaf(at, (at - middle - point(x, 0.0)).normalize() * 13.0, 0.3, 0.0).outline(),
                RED,
            );
        }
        drawn(painter, &taper(&hump, radius * 0.55, radius * 0.65), scales);
    }
    let neck: Vec<_> = shares(12)
        .map(|share| middle + point(32.0 + 8.0 * sin(share * TAU) + share * 6.0, -share * 50.0))
        .collect();
    drawn(painter, &taper(&neck, 14.0, 9.0), scales);
    drawn(
        painter,
        &Blade { point: 0.6, ..Blade::leaf(neck[12] - point(8.0, 2.0), point(34.0, 7.0), 0.22, 0.0) }
            .outline(),
        scales,
    );
    painter.canvas.dot(neck[12] + point(5.0, -2.0), 1.8, SEPIA);
}

pub(crate) fn compass(painter: &mut Painter, centre: Point) {
    let blooms = painter.palette.blooms;
    for (radius, colour) in [(88.0, GOLD), (80.0, PAPER), (58.0, PAPER.mix(painter.palette.sea, 0.4))] {
        drawn(painter, &circle(centre, radius), colour);
    }
    for angle in around(64, 0.0) {
        painter.canvas.line(&[80.0, 88.0].map(|out| centre + polar(angle, out)), 1.0, SEPIA);
    }
    for (count, turn, length, colour) in
        [(8, PI / 8.0, 76.0, blooms[0]), (4, PI / 4.0, 98.0, painter.palette.sea), (4, 0.0, 128.0, RED)]
    {
        for angle in around(count, turn) {
            for (side, colour) in [(1.0, colour), (-1.0, PAPER)] {
                drawn(
                    painter,
                    &[
                        centre,
                        centre + polar(angle + side * PI / 4.0, length * 0.19),
                        centre + polar(angle, length),
                    ],
                    colour,
                );
            }
        }
    }
    drawn(painter, &circle(centre, 8.0), GOLD);
}

/// Marked off in degrees.
pub(crate) fn border(painter: &mut Painter) {
    let corners = |inset: f32| rectangle(point(inset, inset), painter.size - point(inset, inset));
    for (inset, width, colour) in
        [(11.0, 26.0, PAPER.mix(GOLD, 0.3)), (18.5, 10.0, SEPIA), (18.5, 7.0, PAPER), (7.0, 1.5, SEPIA)]
    {
        let corners = corners(inset);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let overlap = (to - from).normalize() * (width / 2.0);
            painter.canvas.line(&[from - overlap, to + overlap], width, colour);
            let marks = (from.distance_to(to) / 90.0) as usize * 2 + 1;
            for mark in (1..marks).step_by(2).filter(|_| width == 7.0) {
                painter.canvas.line(
                    &[mark, mark + 1].map(|mark| between(from, to, mark as f32 / marks as f32)),
                    width,
                    RED,
                );
            }
        }
    }
}
