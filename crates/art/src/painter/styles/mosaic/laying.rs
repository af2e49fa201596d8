//! Cutting tesserae, and laying them in rows.

use crate::painter::palette::GOLD;
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter};

/// The side of a tessera.
pub(crate) const STONE: f32 = 17.0;

pub(crate) const WOOD: Colour = Colour::hex(0x7b4c2b);

pub(crate) const GROUT: Colour = Colour::hex(0x3b3530);

/// Cut by hand, and tilted so that its upper edge takes the light.
pub(crate) fn tessera(painter: &mut Painter, corners: [Point; 4], colour: Colour) {
    let centre = middle(&corners);
    if !painter.is_near(centre, STONE) {
        return;
    }
    let corners = corners.map(|at| at + (centre - at).normalize() * 1.25 + painter.random.offset(0.85));
    let colour = if painter.random.one_in(45) { colour.mix(GOLD, 0.5) } else { colour }
        .varied(painter.random, 0.09)
        .lit(1.06);
    let tilt = (point(-0.5, -0.8) + painter.random.offset(0.7)) * 0.011;
    painter.canvas.shade(&corners, |at| colour.lit(1.0 + (at - centre).dot(tilt)));
}

/// A row between two edges, each a function from 0 to 1, about this `length` long.
pub(crate) fn row(
    painter: &mut Painter,
    edge: impl Fn(f32, f32) -> Point,
    length: f32,
    colour: impl Fn(Point) -> Colour,
) {
    let mut from = 0.0;
    let step = STONE / length;
    while from < 1.0 {
        let to = from + step * painter.random.within(0.8, 1.25);
        let to = if to > 1.0 - step * 0.4 { 1.0 } else { to };
        let corners = [edge(from, 0.0), edge(to, 0.0), edge(to, 1.0), edge(from, 1.0)];
        tessera(painter, corners, colour(middle(&corners)));
        from = to;
    }
}

pub(crate) fn ring(
    painter: &mut Painter,
    centre: Point,
    inner: f32,
    width: f32,
    colour: impl Fn(Point) -> Colour,
) {
    let turn = painter.random.about(PI);
    row(
        painter,
        |along, out| centre + polar(turn + along * TAU, inner + out * width),
        TAU * (inner + width * 0.7),
        colour,
    );
}

/// Fills a blade between two of its veins. `colour` is told how far along and to which side a stone lies.
pub(crate) fn inlay(
    painter: &mut Painter,
    blade: Blade,
    (from, to): (f32, f32),
    colour: impl Fn(f32, f32) -> Colour,
) {
    let outline = blade.strip(from, to);
    let length = blade.base.distance_to(blade.tip);
    let along = blade.progress();
    painter.canvas.outline(&outline, 5.0, painter.palette.ink);
    painter.canvas.fill(&outline, GROUT);
    let rows = ((to - from) * blade.width * length / (STONE * 0.85)).ceil().max(2.0);
    for number in 0..rows as u32 {
        let side = |down: f32| from + (to - from) * (number as f32 + down) / rows;
        row(
            painter,
            |along, down| blade.at(along, side(down)),
            length * 1.2,
            |at| colour(along(at), side(0.5)),
        );
    }
}

/// Fills an outline such as `taper` gives, in courses from edge to edge. `colour` is told what `inlay` tells it.
pub(crate) fn ribbon(painter: &mut Painter, outline: &[Point], colour: &dyn Fn(f32, f32) -> Colour) {
    painter.canvas.outline(outline, 5.0, painter.palette.ink);
    painter.canvas.fill(outline, GROUT);
    let joints = outline.len() / 2 - 1;
    let place = |along: f32, aside: f32| {
        let joint = ((along * joints as f32) as usize).min(joints - 1);
        let rung = |joint: usize| between(outline[joint], outline[outline.len() - 1 - joint], aside);
        between(rung(joint), rung(joint + 1), along * joints as f32 - joint as f32)
    };
    let length = place(0.0, 0.5).distance_to(place(1.0 / joints as f32, 0.5)) * joints as f32;
    let courses = (length / STONE).ceil();
    for course in 0..courses as u32 {
        let (from, to) = (course as f32 / courses, (course + 1) as f32 / courses);
        let stones = (place(from, 0.0).distance_to(place(from, 1.0)) / STONE).ceil();
        for stone in 0..stones as u32 {
            let (left, right) = (stone as f32 / stones, (stone + 1) as f32 / stones);
            let corners = [place(from, left), place(to, left), place(to, right), place(from, right)];
            tessera(painter, corners, colour(from.midpoint(to), left + right - 1.0));
        }
    }
}
