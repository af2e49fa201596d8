//! Cutting tesserae, and laying them in rows.

use crate::studio::palette::GOLD;
use crate::studio::shapes::*;
use crate::studio::{Colour, Studio};

/// The side of a tessera.
pub const STONE: f32 = 17.0;

pub const WOOD: Colour = Colour::hex(0x7b4c2b);

pub const GROUT: Colour = Colour::hex(0x3b3530);

/// Cut by hand, and tilted so that its upper edge takes the light.
pub fn tessera(studio: &mut Studio, corners: [Point; 4], colour: Colour) {
    let centre = middle(&corners);
    if !studio.is_near(centre, STONE) {
        return;
    }
    let corners = corners.map(|at| at + (centre - at).normalize() * 1.25 + studio.chance.offset(0.85));
    let colour = if studio.chance.one_in(45) { colour.mix(GOLD, 0.5) } else { colour }
        .varied(studio.chance, 0.09)
        .lit(1.06);
    let tilt = (point(-0.5, -0.8) + studio.chance.offset(0.7)) * 0.011;
    studio.canvas.shade(&corners, |at| colour.lit(1.0 + (at - centre).dot(tilt)));
}

/// A row between two edges, each a function from 0 to 1, about this `length` long.
pub fn row(
    studio: &mut Studio,
    edge: impl Fn(f32, f32) -> Point,
    length: f32,
    colour: impl Fn(Point) -> Colour,
) {
    let (mut from, step) = (0.0, STONE / length);
    while from < 1.0 {
        let to = from + step * studio.chance.within(0.8, 1.25);
        let to = if to > 1.0 - step * 0.4 { 1.0 } else { to };
        let corners = [edge(from, 0.0), edge(to, 0.0), edge(to, 1.0), edge(from, 1.0)];
        tessera(studio, corners, colour(middle(&corners)));
        from = to;
    }
}

pub fn ring(studio: &mut Studio, centre: Point, inner: f32, width: f32, colour: impl Fn(Point) -> Colour) {
    let turn = studio.chance.about(PI);
    row(
        studio,
        |along, out| centre + polar(turn + along * TAU, inner + out * width),
        TAU * (inner + width * 0.7),
        colour,
    );
}

/// Fills a blade between two of its veins. `colour` is told how far along and to which side a stone lies.
pub fn inlay(studio: &mut Studio, blade: Blade, (from, to): (f32, f32), colour: impl Fn(f32, f32) -> Colour) {
    let (outline, length, along) =
        (blade.strip(from, to), blade.base.distance_to(blade.tip), blade.progress());
    studio.canvas.outline(&outline, 5.0, studio.palette.ink);
    studio.canvas.fill(&outline, GROUT);
    let rows = ((to - from) * blade.width * length / (STONE * 0.85)).ceil().max(2.0);
    for number in 0..rows as u32 {
        let side = |down: f32| from + (to - from) * (number as f32 + down) / rows;
        row(
            studio,
            |along, down| blade.at(along, side(down)),
            length * 1.2,
            |at| colour(along(at), side(0.5)),
        );
    }
}
