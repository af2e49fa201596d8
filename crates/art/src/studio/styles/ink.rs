//! Ridges in mist, in washes of ink: a lake, a temple among peaks, or plum blossom.

use crate::studio::shapes::*;
use crate::studio::{Colour, Studio, WHITE, ease, ramp};

const RIDGES: usize = 6;
/// Its scale.
const PAGODA: f32 = 1.4;

pub fn paint(studio: &mut Studio, subject: usize) {
    let (is_lake, is_temple) = (subject == 0, subject == 1);
    studio.focus.y = studio.size.y * studio.chance.within(0.13, 0.2);
    sky(studio);
    wisps(studio, 12.0..studio.size.y * 0.42, studio.palette.sky[2].mix(studio.palette.sky[1], 0.3));
    let (top, foot) = (0.44, if is_lake { 0.7 } else { 1.12 });
    // The near things stand across from the sun.
    let side = if studio.focus.x > studio.size.x / 2.0 { -1.0 } else { 1.0 };
    for layer in 0..RIDGES {
        let nearness = layer as f32 / (RIDGES - 1) as f32;
        let base = studio.size.y * (top + (foot - top) * nearness);
        let height = studio.size.y
            * if is_lake {
                0.25 - 0.14 * nearness
            } else {
                studio.chance.within(0.2, 0.27) + 0.06 * nearness
            };
        let crest = crest(studio, base, height, if is_temple { 1.5 } else { 1.15 });
        ridge(studio, &crest, base, height, nearness);
        if is_temple && layer == 3 {
            let inner = crest.iter().filter(|at| (0.2..0.8).contains(&(at.x / studio.size.x)));
            inner
                .min_by(|a, b| a.y.total_cmp(&b.y))
                .into_iter()
                .for_each(|&peak| pagoda(studio, peak + point(0.0, 26.0)));
        }
    }
    if is_lake {
        lake(studio, studio.size.y * foot);
    }
    studio.sprinkle(0.55);
    birds(studio);
    let reach = studio.shorter_side();
    if subject == 2 {
        let down = studio.chance.within(0.55, 0.8);
        plum(studio, studio.at(0.5 + side * 0.53, down), point(-side * 0.36, -0.2) * reach);
    } else {
        pine(studio, studio.at(0.5 + side * 0.44, 1.02), point(-side * 0.07, -0.25) * reach);
    }
    studio.finish(0.1, 0.022);
}

fn sky(studio: &mut Studio) {
    let (noise, palette, sun, size) = (studio.noise, studio.palette, studio.focus, studio.size);
    let radius = studio.chance.within(50.0, 85.0);
    studio.canvas.clear(palette.sky[2]);
    studio.canvas.shade(&rectangle(Point::ZERO, studio.at(1.0, 0.5)), |at| {
        let (away, cloud) = (at.distance_to(sun), noise.at(at.x * 0.085 + at.y * 0.03, at.y * 0.42));
        let glow = 1.0 / (1.0 + away * away / 40_000.0);
        let air = ramp(&palette.sky, at.y / size.y * 2.1 + glow * 0.4 + cloud * 0.1);
        let lit = air.mix(palette.sun.mix(WHITE, 0.3), ease(radius + 1.0, radius - 1.0, away));
        lit.mix(palette.sky[1].mix(palette.sky[2], 0.35 + glow + cloud * 0.3), 0.75 * ease(0.12, 0.42, cloud))
    });
}

/// A point for every second unit from left to right. Peaks are narrower the `steeper` they are.
fn crest(studio: &mut Studio, base: f32, height: f32, steeper: f32) -> Vec<Point> {
    let (width, chance, noise) = (studio.size.x, &mut *studio.chance, studio.noise);
    let (count, row) = (2 + (width / 300.0) as usize, chance.within(0.0, 256.0));
    let tallest = chance.below(count);
    let peak = |peak: usize| {
        let tall = if peak == tallest { 1.0 } else { chance.within(0.35, 0.8) };
        (
            (peak as f32 + chance.within(0.0, 1.0)) * width / count as f32,
            tall,
            chance.within(0.6, 1.0) * height / steeper,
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

fn ridge(studio: &mut Studio, crest: &[Point], base: f32, height: f32, nearness: f32) {
    let (noise, palette, sun) = (studio.noise, studio.palette, studio.focus);
    let rock =
        ramp(&palette.land, 0.1 + nearness * 0.85).mix(palette.sky[0], 0.3 - 0.2 * nearness).vivid(0.9);
    let (sunlit, shift) =
        (rock.lit(1.2).mix(palette.sky[2], 0.34 - 0.24 * nearness), studio.chance.within(0.0, 256.0));
    let mist = palette.sky[2].mix(palette.sky[1], 0.15 + 0.6 * nearness).mix(rock, 0.25 * nearness);
    let level = |step: isize| crest[step.clamp(0, crest.len() as isize - 1) as usize].y;
    let slopes: Vec<_> =
        (0..crest.len() as isize).map(|step| (level(step + 9) - level(step - 9)) / 36.0).collect();
    let foot = base + 40.0;
    studio.canvas.shade(&[crest, &[point(studio.size.x + 4.0, foot), point(0.0, foot)]].concat(), |at| {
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
        let at = top + point(0.0, 5.0 + studio.chance.within(0.0, (base - top.y) * 0.6));
        let way =
            point(slope.clamp(-1.0, 1.0), 0.5 + slope.abs().min(0.7)) * studio.chance.within(14.0, 46.0);
        let stroke = Blade::leaf(at, way, 1.1 / way.length(), studio.chance.about(0.12));
        studio
            .canvas
            .fill(&stroke.outline(), rock.lit(0.55).faded(0.45 * ease(base, base - height * 0.5, at.y)));
    }
    wisps(studio, base - height * 0.3..base + 10.0, mist.mix(WHITE, 0.35));
    for &at in crest.iter().step_by(2).filter(|_| nearness > 0.3) {
        if noise.at(at.x * 0.35, shift) > 0.12 && !studio.chance.one_in(3) {
            let (tall, sunk) = (studio.chance.within(14.0, 38.0) * nearness, studio.chance.within(0.0, 1.0));
            let at = at + point(0.0, 4.0 + sunk * sunk * 50.0);
            fir(studio, at, tall, veiled(rock.lit(0.68), at));
        } else if nearness > 0.5 && noise.at(at.x * 0.5, shift + 90.0) > 0.22 && studio.chance.one_in(3) {
            let (at, colour) =
                (at + point(0.0, studio.chance.within(0.0, 55.0)), palette.blooms[studio.chance.below(2)]);
            crown(studio, at, 19.0 * nearness, veiled(rock.mix(colour, 0.35 + 0.4 * nearness), at));
        }
    }
}

/// Thin streaks of cloud, all across these heights.
fn wisps(studio: &mut Studio, heights: std::ops::Range<f32>, colour: Colour) {
    let mut y = heights.start;
    while y < heights.end {
        let mut x = -studio.chance.within(0.0, 200.0);
        while x < studio.size.x {
            let (length, from) = (studio.chance.within(90.0, 260.0), point(x, y + studio.chance.about(16.0)));
            let wisp = Blade::leaf(
                from,
                point(length, studio.chance.about(5.0)),
                studio.chance.within(1.0, 3.6) / length,
                studio.chance.about(0.015),
            );
            studio.canvas.fill(&wisp.outline(), colour.faded(studio.chance.within(0.14, 0.32)));
            x += length * studio.chance.within(0.8, 1.5);
        }
        y += 36.0;
    }
}

/// A tree in leaf or in flower, in dabs.
fn crown(studio: &mut Studio, centre: Point, radius: f32, colour: Colour) {
    studio.canvas.line(&[centre, centre + point(1.0, radius * 1.1)], 1.6, colour.lit(0.35));
    for _ in 0..26 {
        let out = polar(studio.chance.about(PI), studio.chance.within(0.0, 1.0).sqrt()) * point(1.0, 0.7);
        studio.canvas.dot(centre + out * radius, radius * 0.17, colour.lit(0.95 - 0.35 * out.y).faded(0.85));
    }
}

fn fir(studio: &mut Studio, foot: Point, height: f32, colour: Colour) {
    let bough = |step: usize, side: f32| {
        let (down, is_tip) = ((step / 2) as f32 / 5.0, step.is_multiple_of(2));
        foot + point(side * down * if is_tip { 0.26 } else { 0.09 }, down - 1.0) * height
    };
    let outline: Vec<_> =
        (0..11).map(|step| bough(step, 1.0)).chain((0..11).rev().map(|step| bough(step, -1.0))).collect();
    studio.canvas.fill(&outline, colour);
}

fn lake(studio: &mut Studio, shore: f32) {
    let (noise, palette, size, sun) = (studio.noise, studio.palette, studio.size, studio.focus);
    let wave = |at: Point| noise.at(at.x * 0.22, 2600.0 * (at.y - shore) / (at.y - shore + 500.0));
    studio.canvas.reflect(shore, |at| point(wave(at) * (4.0 + (at.y - shore) * 0.09), (shore - at.y) * 0.55));
    studio.canvas.shade(&rectangle(point(0.0, shore - 1.0), size), |at| {
        let (depth, wave) = ((at.y - shore) / (size.y - shore), wave(at));
        let glitter = ease(0.2, 0.5, wave) * (0.2 + ease(60.0 + 120.0 * depth, 0.0, (at.x - sun.x).abs()));
        palette
            .sea
            .lit(1.0 - 0.4 * depth)
            .mix(palette.sun, glitter * 2.0)
            .faded((0.08 + 0.5 * depth + glitter * 0.5).min(1.0))
    });
    let keel =
        point(sun.x + studio.chance.about(60.0), shore + (size.y - shore) * studio.chance.within(0.3, 0.5));
    let hull = Blade {
        point: 0.5,
        belly: 1.0,
        ..Blade::leaf(keel - point(65.0, 8.0), point(130.0, 0.0), 0.055, 0.07)
    };
    studio.canvas.fill(
        &Blade { base: hull.base + point(0.0, 16.0), tip: hull.tip + point(0.0, 16.0), ..hull }.outline(),
        palette.ink.faded(0.25),
    );
    let sail = Blade {
        point: 0.6,
        belly: 0.6,
        ..Blade::leaf(keel + point(-6.0, -10.0), point(6.0, -115.0), 0.42, 0.0)
    };
    studio.canvas.fill(&sail.strip(-0.2, 1.0), palette.blooms[0].mix(palette.sun, 0.2));
    for along in [0.15, 0.33, 0.5, 0.66, 0.8] {
        studio.canvas.line(&[sail.at(along - 0.04, -0.2), sail.at(along, 1.0)], 1.3, palette.ink.faded(0.7));
    }
    studio.canvas.line(&[keel, sail.tip], 2.2, palette.ink);
    studio.canvas.fill(&hull.outline(), palette.ink);
}

fn pagoda(studio: &mut Studio, foot: Point) {
    let (ink, wall) = (studio.palette.ink, Colour::hex(0xb8402f));
    let storeys = 3 + studio.chance.below(3);
    studio.canvas.line(&[foot, foot - point(0.0, 25.0 * (storeys + 1) as f32) * PAGODA], 2.6, ink);
    for storey in 0..storeys {
        let (half, floor) = (23.0 - 3.2 * storey as f32, 25.0 * storey as f32);
        let place = |x: f32, up: f32| foot + point(x, -floor - up) * PAGODA;
        studio.canvas.fill(&rectangle(place(-half, 20.0), place(half, 0.0)), wall);
        studio.canvas.fill(&rectangle(place(-3.5, 12.0), place(3.5, 3.0)), studio.palette.sun);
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
        studio.canvas.fill(&eaves.map(|(x, up)| place(x * half, up)), ink);
    }
    for _ in 0..14 {
        let at = foot + point(studio.chance.about(62.0), studio.chance.within(2.0, 24.0));
        crown(studio, at, 20.0, studio.palette.leaf.mix(ink, 0.45));
    }
}

fn birds(studio: &mut Studio) {
    let (lead, way) = (studio.focus + studio.chance.offset(70.0), studio.chance.sign());
    for bird in 0..5 + studio.chance.below(5) {
        let at = lead + point(way * 36.0, 9.0) * bird as f32 + studio.chance.offset(20.0);
        let (span, lift) = (studio.chance.within(11.0, 19.0), studio.chance.within(-0.8, 0.1));
        for side in [-1.0, 1.0] {
            let wing = Blade::leaf(at, point(side, lift) * span, 0.11, -0.2 * side);
            studio.canvas.fill(&wing.outline(), studio.palette.ink.faded(0.85));
        }
    }
}

fn bough(studio: &mut Studio, root: Point, way: Point, width: f32, forks: u32) -> Vec<Limb> {
    let (limbs, noise, palette) =
        (grow(studio.chance, root, way, width, forks, 0.3), studio.noise, studio.palette);
    for Limb { spine, widths, .. } in &limbs {
        studio.canvas.shade(&taper(spine, widths.0, widths.1), |at| {
            palette.ink.mix(palette.land[1], noise.cloud(at, 14.0) * 0.6)
        });
    }
    limbs
}

fn pine(studio: &mut Studio, root: Point, way: Point) {
    let palette = studio.palette;
    for limb in bough(studio, root, way, 30.0, 2).iter().filter(|limb| limb.forks < 2) {
        for tuft in 0..22 {
            let across = studio.chance.about(1.0);
            let at = limb.spine[8]
                + point(across * 52.0, across * across * 14.0 - studio.chance.within(0.0, 20.0));
            let colour = palette.ink.mix(palette.leaf, tuft as f32 / 30.0);
            let needle = |step: usize| {
                at + polar(PI + step as f32 * PI / 22.0, if step.is_multiple_of(2) { 21.0 } else { 7.0 })
            };
            studio.canvas.fill(&(0..23).map(needle).collect::<Vec<_>>(), colour);
        }
    }
}

fn plum(studio: &mut Studio, root: Point, way: Point) {
    let (deep, pale) =
        studio.chance.pick(&[(0xd6336c, 0xffe3ea), (0xa3122a, 0xf25c54), (0xe58aa0, 0xfffaf2)]);
    let (deep, pale) = (Colour::hex(deep), Colour::hex(pale));
    let limbs = bough(studio, root, way, 26.0, 3);
    for &twig in limbs.iter().filter(|limb| limb.forks < 3).flat_map(|limb| &limb.spine[1..]) {
        let (at, radius) = (twig + studio.chance.offset(11.0), studio.chance.within(9.0, 17.0));
        match studio.chance.below(5) {
            0 => studio.canvas.dot(at, radius / 3.0, deep),
            1 | 2 => {
                let pale = pale.mix(deep, studio.chance.within(0.0, 0.3));
                for angle in around(5, studio.chance.about(PI)) {
                    let petal = Blade::petal(at, polar(angle, radius), 0.42);
                    studio
                        .canvas
                        .shade(&petal.outline(), |on| deep.mix(pale, on.distance_to(at) / radius * 1.6));
                }
                studio.canvas.dot(at, 2.0, Colour::hex(0xffd76a));
            }
            _ => {}
        }
    }
}
