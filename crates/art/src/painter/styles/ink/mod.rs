//! Ridges in mist, in washes of ink: a lake, a temple among peaks, plum blossom, bamboo, or a waterfall.

mod bamboo;
mod trees;
mod waterfall;

use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, WHITE, ease, ramp};
use trees::{crown, fir, pine, plum};

const RIDGES: usize = 6;
/// Its scale.
const PAGODA: f32 = 1.4;

pub(crate) fn paint(painter: &mut Painter, subject: usize) {
    let is_lake = subject == 0;
    let is_temple = subject == 1;
    painter.focus.y = painter.size.y * painter.random.within(0.13, 0.2);
    sky(painter);
    wisps(painter, 12.0..painter.size.y * 0.42, painter.palette.sky[2].mix(painter.palette.sky[1], 0.3));
    let top = 0.44;
    let foot = if is_lake { 0.7 } else { 1.12 };
    // The near things stand across from the sun.
    let side = if painter.focus.x > painter.size.x / 2.0 { -1.0 } else { 1.0 };
    // A waterfall's cliffs hide all but the furthest ridge.
    for layer in 0..if subject == 4 { 1 } else { RIDGES } {
        let nearness = layer as f32 / (RIDGES - 1) as f32;
        let base = painter.size.y * (top + (foot - top) * nearness);
        let height = painter.size.y
            * if is_lake {
                0.25 - 0.14 * nearness
            } else {
                painter.random.within(0.2, 0.27) + 0.06 * nearness
            };
        let crest = crest(painter, base, height, if is_temple { 1.5 } else { 1.15 });
        ridge(painter, &crest, base, height, nearness);
        if is_temple && layer == 3 {
            let inner = crest.iter().filter(|at| (0.2..0.8).contains(&(at.x / painter.size.x)));
            if let Some(&peak) = inner.min_by(|a, b| a.y.total_cmp(&b.y)) {
                pagoda(painter, peak + point(0.0, 26.0));
            }
        }
    }
    if is_lake {
        lake(painter, painter.size.y * foot);
    } else if subject == 4 {
        waterfall::paint(painter, side);
    }
    painter.sprinkle(0.55);
    birds(painter);
    let reach = painter.shorter_side();
    if subject == 2 {
        let down = painter.random.within(0.55, 0.8);
        plum(painter, painter.at(0.5 + side * 0.53, down), point(-side * 0.36, -0.2) * reach);
    } else if subject == 3 {
        bamboo::grove(painter);
    } else {
        pine(painter, painter.at(0.5 + side * 0.44, 1.02), point(-side * 0.07, -0.25) * reach);
    }
    painter.finish(0.1, 0.022);
}

fn sky(painter: &mut Painter) {
    let noise = painter.noise;
    let palette = painter.palette;
    let sun = painter.focus;
    let size = painter.size;
    let radius = painter.random.within(50.0, 85.0);
    painter.canvas.clear(palette.sky[2]);
    painter.canvas.shade(&rectangle(Point::ZERO, painter.at(1.0, 0.5)), |at| {
        let away = at.distance_to(sun);
        let cloud = noise.at(at.x * 0.085 + at.y * 0.03, at.y * 0.42);
        let glow = 1.0 / (1.0 + away * away / 40_000.0);
        let air = ramp(&palette.sky, at.y / size.y * 2.1 + glow * 0.4 + cloud * 0.1);
        let lit = air.mix(palette.sun.mix(WHITE, 0.3), ease(radius + 1.0, radius - 1.0, away));
        lit.mix(palette.sky[1].mix(palette.sky[2], 0.35 + glow + cloud * 0.3), 0.75 * ease(0.12, 0.42, cloud))
    });
}

/// A point for every second unit from left to right. Peaks are narrower the `steeper` they are.
fn crest(painter: &mut Painter, base: f32, height: f32, steeper: f32) -> Vec<Point> {
    let width = painter.size.x;
    let random = &mut *painter.random;
    let noise = painter.noise;
    let count = 2 + (width / 300.0) as usize;
    let row = random.within(0.0, 256.0);
    let tallest = random.below(count);
    let peak = |peak: usize| {
        let tall = if peak == tallest { 1.0 } else { random.within(0.35, 0.8) };
        (
            (peak as f32 + random.within(0.0, 1.0)) * width / count as f32,
            tall,
            random.within(0.6, 1.0) * height / steeper,
        )
    };
    let peaks: Vec<_> = (0..count).map(peak).collect();
    let level = |x: f32| {
        let bent = x + 30.0 * noise.at(x * 0.3, row + 50.0);
        let rise = peaks
            .iter()
            .map(|&(at, tall, wide)| tall * exp(-power((bent - at).abs() / wide, 1.4)))
            .fold(0.0, f32::max);
        base - height * (0.16 + rise * (0.84 + 0.14 * noise.at(x * 0.55, row))) + 2.5 * noise.at(x * 3.0, row)
    };
    (0..width as usize / 2 + 2).map(|step| step as f32 * 2.0).map(|x| point(x, level(x))).collect()
}

fn ridge(painter: &mut Painter, crest: &[Point], base: f32, height: f32, nearness: f32) {
    let noise = painter.noise;
    let palette = painter.palette;
    let sun = painter.focus;
    let rock =
        ramp(&palette.land, 0.1 + nearness * 0.85).mix(palette.sky[0], 0.3 - 0.2 * nearness).vivid(0.9);
    let sunlit = rock.lit(1.2).mix(palette.sky[2], 0.34 - 0.24 * nearness);
    let shift = painter.random.within(0.0, 256.0);
    let mist = palette.sky[2].mix(palette.sky[1], 0.15 + 0.6 * nearness).mix(rock, 0.25 * nearness);
    let level = |step: isize| crest[step.clamp(0, crest.len() as isize - 1) as usize].y;
    let slopes: Vec<_> =
        (0..crest.len() as isize).map(|step| (level(step + 9) - level(step - 9)) / 36.0).collect();
    let foot = base + 40.0;
    painter.canvas.shade(&[crest, &[point(painter.size.x + 4.0, foot), point(0.0, foot)]].concat(), |at| {
        let depth = at.y - level((at.x / 2.0) as isize);
        // Spurs wander down from the crest, and the side of each that faces the sun is lit.
        let crag = noise.at(at.x * 0.45 + shift, at.y * 0.5);
        let spur = ((at.x + crag * depth.clamp(0.0, 90.0) * 0.45) / 2.0) as usize;
        let facing = slopes[spur.min(slopes.len() - 1)] * ((sun.x - at.x) / 120.0).clamp(-1.0, 1.0);
        let face =
            rock.lit(0.86 + 0.12 * crag + 0.14 * ease(0.0, 30.0, depth)).mix(sunlit, ease(-0.1, 0.7, facing));
        let drift = at.y + height * 0.3 * noise.at(at.x * 0.12 + shift, at.y * 0.3);
        face.mix(mist, ease(base - height * 0.62, base + 10.0, drift)).faded(ease(foot, base, at.y))
    });
    let veiled = |colour: Colour, at: Point| colour.mix(mist, ease(base - height * 0.62, base + 30.0, at.y));
    // Strokes of a dry brush run down the slopes.
    for (&top, &slope) in crest.iter().zip(&slopes).step_by(4) {
        let at = top + point(0.0, 5.0 + painter.random.within(0.0, (base - top.y) * 0.6));
        let way =
            point(slope.clamp(-1.0, 1.0), 0.5 + slope.abs().min(0.7)) * painter.random.within(14.0, 46.0);
        let stroke = Blade::leaf(at, way, 1.1 / way.length(), painter.random.about(0.12));
        painter
            .canvas
            .fill(&stroke.outline(), rock.lit(0.55).faded(0.45 * ease(base, base - height * 0.5, at.y)));
    }
    wisps(painter, base - height * 0.3..base + 10.0, mist.mix(WHITE, 0.35));
    for &at in crest.iter().step_by(2).filter(|_| nearness > 0.3) {
        if noise.at(at.x * 0.35, shift) > 0.12 && !painter.random.one_in(3) {
            let tall = painter.random.within(14.0, 38.0) * nearness;
            let sunk = painter.random.within(0.0, 1.0);
            let at = at + point(0.0, 4.0 + sunk * sunk * 50.0);
            fir(painter, at, tall, veiled(rock.lit(0.68), at));
        } else if nearness > 0.5 && noise.at(at.x * 0.5, shift + 90.0) > 0.22 && painter.random.one_in(3) {
            let at = at + point(0.0, painter.random.within(0.0, 55.0));
            let colour = palette.blooms[painter.random.below(2)];
            crown(painter, at, 19.0 * nearness, veiled(rock.mix(colour, 0.35 + 0.4 * nearness), at));
        }
    }
}

/// Thin streaks of cloud, all across these heights.
fn wisps(painter: &mut Painter, heights: std::ops::Range<f32>, colour: Colour) {
    let mut y = heights.start;
    while y < heights.end {
        let mut x = -painter.random.within(0.0, 200.0);
        while x < painter.size.x {
            let length = painter.random.within(90.0, 260.0);
            let from = point(x, y + painter.random.about(16.0));
            let wisp = Blade::leaf(
                from,
                point(length, painter.random.about(5.0)),
                painter.random.within(1.0, 3.6) / length,
                painter.random.about(0.015),
            );
            painter.canvas.fill(&wisp.outline(), colour.faded(painter.random.within(0.14, 0.32)));
            x += length * painter.random.within(0.8, 1.5);
        }
        y += 36.0;
    }
}

fn lake(painter: &mut Painter, shore: f32) {
    let noise = painter.noise;
    let palette = painter.palette;
    let size = painter.size;
    let sun = painter.focus;
    let wave = |at: Point| noise.at(at.x * 0.22, 2600.0 * (at.y - shore) / (at.y - shore + 500.0));
    painter
        .canvas
        .reflect(shore, |at| point(wave(at) * (4.0 + (at.y - shore) * 0.09), (shore - at.y) * 0.55));
    painter.canvas.shade(&rectangle(point(0.0, shore - 1.0), size), |at| {
        let depth = (at.y - shore) / (size.y - shore);
        let wave = wave(at);
        let glitter = ease(0.2, 0.5, wave) * (0.2 + ease(60.0 + 120.0 * depth, 0.0, (at.x - sun.x).abs()));
        palette
            .sea
            .lit(1.0 - 0.4 * depth)
            .mix(palette.sun, glitter * 2.0)
            .faded((0.08 + 0.5 * depth + glitter * 0.5).min(1.0))
    });
    let keel =
        point(sun.x + painter.random.about(60.0), shore + (size.y - shore) * painter.random.within(0.3, 0.5));
    let hull = Blade {
        point: 0.5,
        belly: 1.0,
        ..Blade::leaf(keel - point(65.0, 8.0), point(130.0, 0.0), 0.055, 0.07)
    };
    painter.canvas.fill(
        &Blade { base: hull.base + point(0.0, 16.0), tip: hull.tip + point(0.0, 16.0), ..hull }.outline(),
        palette.ink.faded(0.25),
    );
    let sail = Blade {
        point: 0.6,
        belly: 0.6,
        ..Blade::leaf(keel + point(-6.0, -10.0), point(6.0, -115.0), 0.42, 0.0)
    };
    painter.canvas.fill(&sail.strip(-0.2, 1.0), palette.blooms[0].mix(palette.sun, 0.2));
    for along in [0.15, 0.33, 0.5, 0.66, 0.8] {
        painter.canvas.line(&[sail.at(along - 0.04, -0.2), sail.at(along, 1.0)], 1.3, palette.ink.faded(0.7));
    }
    painter.canvas.line(&[keel, sail.tip], 2.2, palette.ink);
    painter.canvas.fill(&hull.outline(), palette.ink);
}

fn pagoda(painter: &mut Painter, foot: Point) {
    let ink = painter.palette.ink;
    let wall = Colour::hex(0xb8402f);
    let storeys = 3 + painter.random.below(3);
    painter.canvas.line(&[foot, foot - point(0.0, 25.0 * (storeys + 1) as f32) * PAGODA], 2.6, ink);
    for storey in 0..storeys {
        let half = 23.0 - 3.2 * storey as f32;
        let floor = 25.0 * storey as f32;
        let place = |x: f32, up: f32| foot + point(x, -floor - up) * PAGODA;
        painter.canvas.fill(&rectangle(place(-half, 20.0), place(half, 0.0)), wall);
        painter.canvas.fill(&rectangle(place(-3.5, 12.0), place(3.5, 3.0)), painter.palette.sun);
        let eaves = [
            (-1.9, 23.0),
            (-1.3, 15.0),
            (1.3, 15.0),
            (1.9, 23.0),
            (1.1, 21.5),
            (0.5, 28.0),
            (-0.5, 28.0),
            (-1.1, 21.5),
        ];
        painter.canvas.fill(&eaves.map(|(x, up)| place(x * half, up)), ink);
    }
    for _ in 0..14 {
        let at = foot + point(painter.random.about(62.0), painter.random.within(2.0, 24.0));
        crown(painter, at, 20.0, painter.palette.leaf.mix(ink, 0.45));
    }
}

fn birds(painter: &mut Painter) {
    let lead = painter.focus + painter.random.offset(70.0);
    let way = painter.random.sign();
    for bird in 0..5 + painter.random.below(5) {
        let at = lead + point(way * 36.0, 9.0) * bird as f32 + painter.random.offset(20.0);
        let span = painter.random.within(11.0, 19.0);
        let lift = painter.random.within(-0.8, 0.1);
        for side in [-1.0, 1.0] {
            let wing = Blade::leaf(at, point(side, lift) * span, 0.11, -0.2 * side);
            painter.canvas.fill(&wing.outline(), painter.palette.ink.faded(0.85));
        }
    }
}
