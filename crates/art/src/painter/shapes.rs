//! Outlines, as lists of points. Sines and powers are libm's, which are the same on every platform.

pub(crate) use std::f32::consts::{FRAC_PI_2, PI, TAU};

pub(crate) use libm::{expf as exp, powf as power, sinf as sin};
pub(crate) use zeno::Point;

use super::Random;

pub(crate) const UP: f32 = -FRAC_PI_2;

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point::new(x, y)
}

pub(crate) fn polar(angle: f32, length: f32) -> Point {
    let (sin, cos) = libm::sincosf(angle);
    point(cos, sin) * length
}

pub(crate) fn angle_of(way: Point) -> f32 {
    libm::atan2f(way.y, way.x)
}

/// A quarter turn clockwise.
pub(crate) fn across(way: Point) -> Point {
    point(-way.y, way.x)
}

pub(crate) fn between(from: Point, to: Point, share: f32) -> Point {
    from + (to - from) * share
}

/// From 0 to 1 in this many steps, with both ends.
pub(crate) fn shares(steps: usize) -> impl DoubleEndedIterator<Item = f32> {
    (0..=steps).map(move |step| step as f32 / steps as f32)
}

/// This many angles round a circle.
pub(crate) fn around(count: usize, first: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |step| first + TAU * step as f32 / count as f32)
}

pub(crate) fn circle(centre: Point, radius: f32) -> Vec<Point> {
    around(8 + (radius.sqrt() * 7.0) as usize, 0.0).map(|angle| centre + polar(angle, radius)).collect()
}

pub(crate) fn oval(centre: Point, radii: Point) -> Vec<Point> {
    circle(Point::ZERO, radii.x).into_iter().map(|at| centre + at * point(1.0, radii.y / radii.x)).collect()
}

/// With its corners cut off three times, which makes eight points of each.
pub(crate) fn rounded(corners: &[Point]) -> Vec<Point> {
    (0..3).fold(corners.to_vec(), |outline, _| {
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        sides.flat_map(|(&from, &to)| [between(from, to, 0.25), between(from, to, 0.75)]).collect()
    })
}

pub(crate) fn rectangle(from: Point, to: Point) -> Vec<Point> {
    vec![from, point(to.x, from.y), to, point(from.x, to.y)]
}

pub(crate) fn middle(outline: &[Point]) -> Point {
    outline.iter().fold(Point::ZERO, |sum, &at| sum + at) / outline.len() as f32
}

/// The part of an outline on the near side of a line through `on`, which faces `away`.
pub(crate) fn cut(outline: &[Point], on: Point, away: Point) -> Vec<Point> {
    let mut kept = Vec::new();
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let (here, there) = ((from - on).dot(away), (to - on).dot(away));
        if here <= 0.0 {
            kept.push(from);
        }
        if (here <= 0.0) != (there <= 0.0) {
            kept.push(between(from, to, here / (here - there)));
        }
    }
    kept
}

/// Breaks an outline into the parts that are nearest to each of the `sites`.
pub(crate) fn shatter(outline: &[Point], sites: &[Point], reach: f32) -> Vec<Vec<Point>> {
    let shard = |&site: &Point| {
        let rivals = sites.iter().filter(|&&other| other != site && other.distance_to(site) < reach);
        rivals.fold(outline.to_vec(), |shard, &other| cut(&shard, between(site, other, 0.5), other - site))
    };
    sites.iter().map(shard).filter(|shard| shard.len() > 2).collect()
}

/// A leaf, a petal, a sail or a fish: a bent axis, with a width that swells and closes along it.
#[derive(Clone, Copy)]
pub(crate) struct Blade {
    pub base: Point,
    pub tip: Point,
    /// Half the greatest, as a share of the length. So is `bend`.
    pub width: f32,
    pub bend: f32,
    /// Above 1 it is widest towards the tip.
    pub belly: f32,
    /// 1 for pointed ends, and 0.5 for round ones.
    pub point: f32,
}

impl Blade {
    pub fn leaf(base: Point, way: Point, width: f32, bend: f32) -> Self {
        Self { base, tip: base + way, width, bend, belly: 0.8, point: 1.0 }
    }

    pub fn petal(base: Point, way: Point, width: f32) -> Self {
        Self { base, tip: base + way, width, bend: 0.0, belly: 1.7, point: 0.55 }
    }

    /// `along` goes from 0 to 1, and `side` from −1 to 1.
    pub fn at(self, along: f32, side: f32) -> Point {
        let swell =
            if side == 0.0 { 0.0 } else { power(sin(PI * power(along, self.belly)).max(0.0), self.point) };
        let aside = self.bend * 4.0 * along * (1.0 - along) + side * self.width * swell;
        between(self.base, self.tip, along) + across(self.tip - self.base) * aside
    }

    /// From the base to the tip, with its points closest at the ends.
    pub fn vein(self, side: f32) -> Vec<Point> {
        let steps = 4 + (self.base.distance_to(self.tip).sqrt() * 1.3) as usize;
        shares(steps).map(|share| self.at(super::ease(0.0, 1.0, share), side)).collect()
    }

    /// What lies between two veins.
    pub fn strip(self, from: f32, to: f32) -> Vec<Point> {
        self.vein(from).into_iter().chain(self.vein(to).into_iter().rev()).collect()
    }

    pub fn outline(self) -> Vec<Point> {
        self.strip(-1.0, 1.0)
    }

    /// A function from a point to how far along the blade it is.
    pub fn progress(self) -> impl Fn(Point) -> f32 {
        let way = self.tip - self.base;
        let step = way / way.dot(way);
        move |at| (at - self.base).dot(step)
    }
}

/// The outline of a stroke whose width goes from `first` to `last`.
pub(crate) fn taper(spine: &[Point], first: f32, last: f32) -> Vec<Point> {
    let edge = |at: usize, side: f32| {
        let way = spine[(at + 1).min(spine.len() - 1)] - spine[at.saturating_sub(1)];
        let width = first + (last - first) * at as f32 / (spine.len() - 1) as f32;
        spine[at] + across(way.normalize()) * (side * width / 2.0)
    };
    (0..spine.len()).map(|at| edge(at, 1.0)).chain((0..spine.len()).rev().map(|at| edge(at, -1.0))).collect()
}

pub(crate) struct Limb {
    pub spine: Vec<Point>,
    /// At its base and its end.
    pub widths: (f32, f32),
    /// How many times it still forks.
    pub forks: u32,
}

/// A tree or a branch, with each limb before those that grow from it. `gnarl` is how far it wanders, in radians.
pub(crate) fn grow(
    random: &mut Random,
    from: Point,
    way: Point,
    width: f32,
    forks: u32,
    gnarl: f32,
) -> Vec<Limb> {
    let mut spine = vec![from];
    let mut angle = angle_of(way);
    let mut lean = 0.0;
    for step in 0..8 {
        lean = lean * 0.4 + random.about(gnarl);
        angle += lean;
        spine.push(spine[step] + polar(angle, way.length() / 8.0));
    }
    let side = random.sign();
    let mut limbs = Vec::new();
    for (joint, turn, share) in [(8, 0.25 * side, 0.72), (7, -0.7 * side, 0.6), (4, 0.9 * side, 0.42)] {
        if forks > 0 && (joint > 4 || !random.one_in(3)) {
            let next = polar(
                (angle + angle_of(way)) / 2.0 + turn + random.about(0.2),
                way.length() * random.within(0.6, 0.8),
            );
            limbs.extend(grow(random, spine[joint], next, width * share, forks - 1, gnarl));
        }
    }
    limbs.insert(0, Limb { spine, widths: (width, width * if forks > 0 { 0.72 } else { 0.3 }), forks });
    limbs
}
