//! Glazed stars in a woven strap, as inside a dome, wound into a spiral, spread as a fan, or laid flat.
//!
//! Each polygon of a plain tiling holds a star that touches the middles of its sides (Hankin's method). The
//! tiling is then wrapped round the focus by a complex exponential, which keeps every angle, unless it lies flat.

use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter, WHITE, ease, ramp};

const ROOT_3: f32 = 1.732_050_8;
/// The medallion at the focus hides the tiles that would be smaller.
const MEDALLION: f32 = 112.0;
/// The subject whose tiling lies flat.
const LATTICE: usize = 3;

/// (centre, sides, distance to a side, direction of one)
type Polygon = (Point, usize, f32, f32);

/// Polygons that repeat at (0, 1) and at the `step` given.
fn tiling(kind: usize) -> (Point, Vec<Polygon>) {
    let hexagonal = point(ROOT_3 / 2.0, 0.5);
    let third = ROOT_3 / 6.0;
    let gaps =
        |sides, reach| [(point(third, 0.5), sides, reach, 0.0), (point(2.0 * third, 0.0), sides, reach, PI)];
    match kind {
        0 => (point(1.0, 0.0), vec![(Point::ZERO, 8, 0.5, 0.0), (point(0.5, 0.5), 4, 0.207_106_8, PI / 4.0)]),
        1 => (
            hexagonal,
            [(Point::ZERO, 12, 0.5, 0.0)]
                .into_iter()
                .chain(gaps(3, 0.077_35).map(|(at, sides, reach, turn)| (at, sides, reach, turn + PI)))
                .collect(),
        ),
        _ => {
            let square = |turn: f32| (polar(turn, 0.5), 4, 0.105_662, turn);
            let squares = [PI / 2.0, PI / 6.0, -PI / 6.0].map(square);
            (
                hexagonal,
                [(Point::ZERO, 12, 0.394_338, 0.0)]
                    .into_iter()
                    .chain(gaps(6, 0.183_013))
                    .chain(squares)
                    .collect(),
            )
        }
    }
}

struct Star {
    centre: Point,
    /// A point, then the notch after it, and so on round.
    outline: Vec<Point>,
    /// The length there of a step of the tiling.
    scale: f32,
    /// Which polygon of the tiling, and in which ring.
    kind: usize,
    ring: i32,
}

pub(crate) fn paint(painter: &mut Painter, subject: usize) {
    painter.focus = match subject {
        2 => point(painter.focus.x, painter.size.y * painter.random.pick(&[0.14, 0.86])),
        _ => between(painter.focus, painter.at(0.5, 0.5), 0.4),
    };
    let palette = painter.palette;
    let noise = painter.noise;
    let focus = painter.focus;
    let grounds = [palette.sky[1], palette.sea, palette.sky[0], palette.land[1], palette.sea]
        .map(|colour| colour.vivid(1.3));
    let lean = polar(painter.random.about(PI), 0.45);
    // One ring has a ground of its own.
    let belt = painter.random.within(260.0, 420.0);
    let band = painter.random.pick(&[palette.ink, palette.blooms[3].lit(0.7), palette.ink]);
    let is_flat = subject == LATTICE;
    // From about 0 to 1 across the picture. A lattice's stars change one way, and its ground the other.
    let size = painter.size;
    let flat_grounds =
        [palette.warmest()[0].vivid(1.2).lit(0.8), grounds[2], grounds[1], palette.leaf.vivid(1.4)];
    let sweep = |at: Point, way: Point| 0.5 + ((at - size / 2.0) / size).dot(way) * 2.0;
    painter.canvas.wash(|at| {
        let glaze = noise.cloud(at, 45.0);
        if is_flat {
            return ramp(&flat_grounds, sweep(at, across(lean))).lit(0.85 + glaze * 0.14);
        }
        let out = at.distance_to(focus);
        let ground = ramp(&grounds, (out + (at - focus).dot(lean)) / 950.0 + glaze * 0.03);
        ground.mix(band, ease(85.0, 55.0, (out - belt).abs())).lit(0.88 + glaze * 0.14)
    });
    let stars = stars(painter, subject);
    for star in &stars {
        let turn = (star.centre - focus).normalize().dot(lean) * 1.1 + 0.4;
        let hue = (star.ring.rem_euclid(4) as usize + star.kind.min(2) * 2) % 4;
        let colour = if is_flat {
            let along = sweep(star.centre, lean);
            ramp(&palette.blooms, if star.kind == 0 { along } else { 1.0 - along })
        } else {
            palette.blooms[hue].mix(palette.blooms[(hue + 1) % 4], turn * turn * 0.5)
        };
        glaze(painter, star, colour.vivid(1.2));
    }
    painter.sprinkle(0.5);
    weave(painter, &stars, is_flat);
    if !is_flat {
        medallion(painter);
    }
    painter.finish(0.2, 0.025);
}

fn stars(painter: &mut Painter, subject: usize) -> Vec<Star> {
    let kind = painter.random.below(3);
    let (step, polygons) = tiling(kind);
    let count = [8, 8, 6][kind] + painter.random.below(2) + usize::from(subject == 2);
    // Going this far through the tiling is going once round the focus.
    let twist = if subject == 1 { 2 + painter.random.below(2) } else { 0 };
    let round = point(0.0, count as f32) + step * twist as f32;
    let way = round.normalize();
    let rate = TAU / round.length();
    let focus = painter.focus;
    // Where a step of a flat tiling leads.
    let flat = (subject == LATTICE).then(|| {
        let turn = painter.random.pick(&[0.0, [PI / 4.0, FRAC_PI_2][kind.min(1)]]);
        polar(turn, painter.random.within(230.0, 290.0) * [1.0, 1.05, 1.35][kind])
    });
    let wrap = |at: Point| match flat {
        Some(step) => focus + step * at.x + across(step) * at.y,
        None => focus + polar(at.dot(way) * rate + UP, MEDALLION * exp(at.cross(way) * rate)),
    };
    let places = if flat.is_some() { -8..9 } else { 0..count as i32 };
    let contact = painter.random.within(0.98, 1.24);
    let mut stars = Vec::new();
    for (ring, place) in (-8..14).flat_map(|ring| places.clone().map(move |place| (ring, place))) {
        for (kind, &(offset, sides, reach, turn)) in polygons.iter().enumerate() {
            let at = offset + step * ring as f32 + point(0.0, place as f32);
            let half = PI / sides as f32;
            let notch = reach * sin(FRAC_PI_2 - contact) / sin(FRAC_PI_2 - contact + half);
            let corners = around(sides, turn)
                .flat_map(|angle| [at + polar(angle, reach), at + polar(angle + half, notch)]);
            let centre = wrap(at);
            let outline = corners.map(wrap).collect();
            let distance = centre.distance_to(focus);
            let scale = flat.map_or(distance * rate, Point::length);
            if (flat.is_some() || distance > MEDALLION * 0.7) && painter.is_near(centre, scale * 0.7) {
                stars.push(Star { centre, outline, scale, kind, ring });
            }
        }
    }
    stars
}

/// A star in facets, and if it is large, a flower within it.
fn glaze(painter: &mut Painter, Star { centre, outline, kind, .. }: &Star, colour: Colour) {
    let noise = painter.noise;
    let palette = painter.palette;
    let centre = *centre;
    let colour = colour.varied(painter.random, 0.07);
    painter.canvas.fill(outline, colour);
    let notches: Vec<_> = outline.iter().copied().skip(1).step_by(2).collect();
    for (number, &tip) in outline.iter().step_by(2).enumerate() {
        let (before, after) = (notches[(number + notches.len() - 1) % notches.len()], notches[number]);
        let facet = colour.varied(painter.random, 0.1);
        painter
            .canvas
            .shade(&[centre, before, tip, after], |at| facet.lit(1.0 + 0.13 * noise.cloud(at, 26.0)));
        painter.canvas.fill(&[centre, tip, after], palette.ink.faded(0.16));
    }
    let reach = centre.distance_to(notches[0]);
    if *kind == 0 && reach > 9.0 {
        let dark = palette.sky[0].mix(palette.ink, 0.45);
        let pale = painter.random.pick(&palette.blooms).mix(WHITE, 0.35);
        painter.canvas.fill(&notches.iter().map(|&at| between(centre, at, 0.9)).collect::<Vec<_>>(), dark);
        for (tips, share, tint) in [(&outline[..], 0.88, pale), (&outline[1..], 0.6, colour)] {
            for &tip in tips.iter().step_by(2) {
                let way = (tip - centre).normalize() * (reach * share);
                let petal =
                    Blade { point: 1.2, belly: 2.2, ..Blade::petal(centre, way, 1.9 / notches.len() as f32) };
                painter.canvas.shade(&petal.outline(), |at| {
                    dark.mix(tint, at.distance_to(centre) / way.length() * 1.4)
                });
            }
        }
        painter.canvas.dot(centre, reach * 0.17, dark);
        painter.canvas.dot(centre, reach * 0.11, GOLD);
    }
}

/// Two straps cross at each point of a star. The one that leaves clockwise lies on top, which makes a weave.
fn weave(painter: &mut Painter, stars: &[Star], is_flat: bool) {
    let ink = painter.palette.ink;
    let focus = painter.focus;
    let strap = PAPER.mix(GOLD, painter.random.about(0.7));
    let width = painter.random.within(0.024, 0.034);
    for (is_over, is_edge) in [(false, true), (false, false), (true, true), (true, false)] {
        for Star { outline, centre, scale, .. } in stars {
            let rate = scale / centre.distance_to(focus);
            for (number, &tip) in outline.iter().enumerate().step_by(2) {
                let notch = outline[number + 1];
                let next = outline[(number + 2) % outline.len()];
                let broad = |at: Point| {
                    let scale = if is_flat { *scale } else { at.distance_to(focus) * rate };
                    scale * width * if is_edge { 1.45 } else { 1.0 }
                };
                let colour = if is_edge { ink } else { strap };
                // Each piece overlaps the last a little, or a seam would show.
                let lap = (notch - tip).normalize() * if is_edge { 0.0 } else { 0.8 };
                if is_over {
                    let end = tip
                        + (notch - tip).normalize()
                            * (broad(tip) * if is_edge { 0.8 } else { 1.3 }).min(tip.distance_to(notch));
                    painter.canvas.fill(&taper(&[tip - lap, end], broad(tip), broad(end)), colour);
                } else {
                    let out = across((notch - tip).normalize());
                    let back = across((next - notch).normalize());
                    let mitre = (out + back) / (1.0 + out.dot(back)).max(0.3);
                    let edge = |side: f32| {
                        [(tip - lap, out), (notch, mitre), (next, back)]
                            .map(|(at, aside)| at + aside * (side * broad(at)))
                    };
                    let (left, right) = (edge(0.5), edge(-0.5));
                    painter.canvas.fill(&[left[0], left[1], left[2], right[2], right[1], right[0]], colour);
                }
            }
        }
    }
}

fn medallion(painter: &mut Painter) {
    let palette = painter.palette;
    let centre = painter.focus;
    for (share, colour) in [(1.12, palette.ink), (1.09, GOLD), (1.0, palette.ink), (0.97, palette.sky[0])] {
        painter.canvas.dot(centre, MEDALLION * share, colour);
    }
    let rays = painter.random.pick(&[8, 12, 16, 20]);
    for (ring, colour) in [palette.blooms[0], palette.blooms[1], palette.sun].into_iter().enumerate() {
        for angle in around(rays, ring as f32 * PI / rays as f32) {
            let ray = Blade {
                point: 1.0,
                ..Blade::petal(
                    centre,
                    polar(angle, MEDALLION * (0.95 - 0.25 * ring as f32)),
                    2.1 / rays as f32,
                )
            };
            painter.canvas.outline(&ray.outline(), 1.6, palette.ink);
            painter.canvas.fill(&ray.outline(), colour);
        }
    }
}
