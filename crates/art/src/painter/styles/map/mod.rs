//! An old sea chart, coloured by hand: an island, an archipelago, a coast, an atoll, or a strait.

mod atoll;
mod signs;
mod strait;
mod terrain;

use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, ease, ramp};
use signs::{border, cartouche, compass, drawn, mountain, serpent, ship, town, wave, writing};
use terrain::Terrain;

const SEPIA: Colour = Colour::hex(0x3d2817);
const SEA: Colour = Colour::hex(0x2f7f80);
const RED: Colour = Colour::hex(0xb5382a);

pub(crate) fn paint(painter: &mut Painter, subject: usize) {
    let size = painter.size;
    let noise = painter.noise;
    let side = painter.random.sign();
    let end = painter.random.sign();
    let rose = size / 2.0 + (size / 2.0 - point(170.0, 170.0)) * point(side, end);
    let terrain = Terrain::new(size, |at| {
        let out = (at - size / 2.0) / size * 2.0;
        let bent = at + point(noise.cloud(at + size, 260.0), noise.cloud(at - size, 260.0)) * 55.0;
        let form = match subject {
            0 => 0.85 - 1.45 * out.dot(out) + 0.75 * noise.cloud(bent, 270.0),
            1 => 0.1 - 0.35 * out.dot(out) + 0.95 * noise.cloud(bent, 165.0),
            2 => 0.22 - 0.55 * (out.x * side + out.y * end) + 0.8 * noise.cloud(bent, 300.0),
            // Its ring leaves room for the compass, and must not be broken by it.
            3 => return atoll::height(noise, size, rose, at),
            _ => strait::height(noise, size, rose, at) + 0.1 * noise.cloud(bent, 110.0),
        };
        form + 0.07 * noise.cloud(at, 45.0) - 1.2 * ease(270.0, 90.0, at.distance_to(rose))
    });
    sea(painter, &terrain, rose);
    if subject == 3 {
        atoll::lagoon(painter, &terrain, rose);
    }
    land(painter, &terrain);
    rivers(painter, &terrain);
    let mut taken = vec![rose];
    if subject == 4 {
        taken.push(strait::passage(painter, rose));
    }
    landmarks(painter, &terrain, rose, &mut taken);
    if subject == 3 {
        atoll::palms(painter, &terrain, &taken);
    } else {
        relief(painter, &terrain, &taken);
    }
    compass(painter, rose);
    cartouche(painter, size - rose + point(25.0 * side, -55.0 * end));
    border(painter);
    painter.finish(0.22, 0.03);
}

fn sea(painter: &mut Painter, terrain: &Terrain, rose: Point) {
    let noise = painter.noise;
    let palette = painter.palette;
    let size = painter.size;
    let shallow = PAPER.mix(palette.sea.mix(SEA, 0.5), 0.75);
    let depth = painter.random.within(0.3, 0.62);
    let deep = [
        palette.sea.mix(palette.leaf, 0.4).lit(1.25),
        palette.sea.vivid(1.2),
        palette.sea.mix(palette.sky[0], 0.3).lit(0.8),
    ]
    .map(|colour| PAPER.mix(GOLD, 0.2).mix(colour.mix(SEA, 0.35), depth));
    painter.canvas.wash(|at| {
        let out = -terrain.inland(at);
        if out < -2.0 {
            return PAPER;
        }
        let stain = noise.cloud(at, 130.0);
        let water = shallow
            .mix(ramp(&deep, (at.x + at.y) / (size.x + size.y)), out / 75.0 + stain * 0.2)
            .lit(1.0 + stain * 0.08);
        // Lines follow the shore, further and further apart.
        let ripple = (out.clamp(0.0, 99.0) * 0.62).sqrt();
        water.mix(SEPIA, ease(0.36, 0.06, (ripple.fract() - 0.5).abs() * ripple) * ease(75.0, 0.0, out) * 0.6)
    });
    for (centre, count) in [(rose, 32), (size - rose, 16)] {
        for (number, angle) in around(count, 0.0).enumerate() {
            let colour = [SEPIA, RED, SEA, RED][number % 4].faded(0.5);
            // In short lengths, whose boxes are small.
            for from in (0..16).map(|length| centre + polar(angle, length as f32 * 100.0)) {
                painter.canvas.line(&[from, from + polar(angle, 100.0)], 1.0, colour);
            }
        }
    }
}

fn land(painter: &mut Painter, terrain: &Terrain) {
    let noise = painter.noise;
    let palette = painter.palette;
    let tints = [0x8aa850, 0xd9705a, 0xe6b84f, 0x6f9e6a, 0xc9808f, 0xd9903f]
        .map(|code| PAPER.mix(Colour::hex(code).mix(palette.land[0], 0.15), 0.7));
    let first = painter.random.within(6.0, 12.0);
    painter.canvas.wash(|at| {
        let inland = terrain.inland(at);
        if inland < -2.0 {
            return PAPER.faded(0.0);
        }
        // Each province is washed most strongly along its border.
        let province = first + 2.6 * noise.cloud(at + point(900.0, 300.0), 620.0);
        let tint = tints[province as usize % 6];
        let border = 0.5 - (province.fract() - 0.5).abs();
        let wash = PAPER.mix(tint, 0.5 + 0.5 * ease(0.2, 0.0, border) + 0.3 * ease(26.0, 8.0, inland));
        let ground =
            wash.mix(PAPER.mix(GOLD, 0.3), ease(9.0, 4.0, inland)).lit(1.0 + 0.06 * noise.cloud(at, 50.0));
        ground
            .mix(SEPIA, ease(1.7, 0.6, inland) + 0.4 * ease(0.012, 0.0, border))
            .faded(ease(-1.6, -0.5, inland))
    });
}

/// Each is traced upstream from its mouth, for as long as the shore gets further away.
fn rivers(painter: &mut Painter, terrain: &Terrain) {
    for mut at in painter.scatter(62.0).into_iter().filter(|&at| (0.0..7.0).contains(&terrain.inland(at))) {
        let slope = |at: Point| {
            let rise = |way: Point| terrain.height(at + way) - terrain.height(at - way);
            point(rise(point(14.0, 0.0)), rise(point(0.0, 14.0))).normalize()
        };
        at = at - slope(at) * terrain.inland(at);
        let mut course = vec![at];
        while course.len() < 50
            && painter.is_near(at, 0.0)
            && terrain.inland(at) > course.len() as f32 * 1.7 - 8.0
        {
            at = at + polar(angle_of(slope(at)) + 1.5 * painter.noise.cloud(at, 35.0), 4.0);
            course.push(at);
        }
        if course.len() > 16 {
            painter.canvas.fill(&taper(&course, 6.5, 0.8), painter.palette.sea.mix(SEPIA, 0.25));
        }
    }
}

/// Towns, ships and a serpent. Their places are added to those `taken`.
fn landmarks(painter: &mut Painter, terrain: &Terrain, rose: Point, taken: &mut Vec<Point>) {
    let mut at_sea = 0;
    for _ in 0..260 {
        let at = painter.size / 2.0 + painter.random.offset(1.0) * (painter.size / 2.0 - point(90.0, 90.0));
        let inland = terrain.inland(at);
        if at.distance_to(rose) < 205.0
            || at.distance_to(painter.size - rose) < 190.0
            || taken.iter().any(|other| other.distance_to(at) < 165.0)
        {
            continue;
        }
        match inland {
            16.0..75.0 => {
                town(painter, at);
                let letters = 4 + painter.random.below(4);
                writing(painter, at + point(0.0, 33.0), letters, 9.0, SEPIA);
                taken.push(at + point(0.0, 22.0));
            }
            ..-52.0 if at_sea == 1 => serpent(painter, at + point(0.0, 15.0)),
            ..-52.0 if at_sea < 4 => ship(painter, at + point(0.0, 30.0)),
            ..-45.0 => writing(painter, at, 7, 16.0, SEPIA.faded(0.8)),
            _ => continue,
        }
        at_sea += usize::from(inland < 0.0);
        taken.push(at);
    }
}

/// Mountains, woods and waves, from the top down, so that the nearer hide the further.
fn relief(painter: &mut Painter, terrain: &Terrain, taken: &[Point]) {
    for at in
        painter.scatter(17.0).into_iter().filter(|at| taken.iter().all(|other| other.distance_to(*at) > 42.0))
    {
        let inland = terrain.inland(at);
        let range = painter.noise.cloud(at + point(300.0, 0.0), 330.0).abs();
        if inland > 36.0 && range < 0.15 {
            if painter.random.one_in(3) {
                let height = (inland * 0.55).min(62.0 - range * 240.0) * painter.random.within(0.75, 1.15);
                mountain(painter, at, height);
            }
        } else if inland > 14.0 && painter.noise.cloud(at + point(0.0, 500.0), 140.0) > 0.14 {
            let green = painter.palette.leaf.mix(GOLD, painter.random.within(0.0, 0.5));
            painter.canvas.line(&[at, at + point(0.0, 11.0)], 1.5, SEPIA);
            drawn(
                painter,
                &Blade {
                    belly: 0.75,
                    point: 0.6,
                    ..Blade::leaf(at + point(0.0, 5.0), point(0.0, -18.0), 0.38, 0.0)
                }
                .outline(),
                green,
            );
        } else if inland > 14.0 && painter.random.one_in(7) {
            painter.canvas.line(
                &Blade::leaf(at, point(17.0, 0.0), 0.0, -0.3).vein(0.0),
                1.1,
                SEPIA.faded(0.7),
            );
        } else if inland < -55.0 && painter.random.one_in(13) {
            wave(painter, at);
        }
    }
}
