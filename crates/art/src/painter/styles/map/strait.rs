//! Two coasts, and the channel between them, which runs from the title to the compass.

use super::RED;
use super::signs::ship;
use crate::painter::shapes::*;
use crate::painter::{Noise, Painter};

/// How far the middle of the channel lies to the side of the straight way, at −1 by the title and 1 by the compass.
fn bend(noise: &Noise, along: f32) -> f32 {
    let lot = noise.at(0.0, 0.0);
    (55.0 + 60.0 * lot.abs()).copysign(lot) * sin(along * PI + noise.at(90.0, 40.0))
}

pub(crate) fn height(noise: &Noise, size: Point, rose: Point, at: Point) -> f32 {
    let way = rose - size / 2.0;
    let along = (at - size / 2.0).dot(way) / way.dot(way);
    let aside = (at - size / 2.0).dot(across(way).normalize()) - bend(noise, along);
    // Bays only ever widen it, so that it cannot close.
    let bays = 130.0 * noise.cloud(at, 210.0).abs();
    (aside.abs() - 50.0 - 125.0 * along * along - bays) / 220.0
}

/// The course that a pilot would take, and a ship on it. Returns where that is.
pub(crate) fn passage(painter: &mut Painter, rose: Point) -> Point {
    let noise = painter.noise;
    let centre = painter.size / 2.0;
    let way = rose - centre;
    let course = |along: f32| centre + way * along + across(way).normalize() * bend(noise, along);
    for along in shares(56).map(|share| share * 2.8 - 1.4) {
        painter.canvas.line(&[course(along), course(along + 0.028)], 3.0, RED);
    }
    let at = course(-0.45);
    ship(painter, at + point(0.0, 30.0));
    at
}
