//! Drawn pictures are good puzzles, and a name keeps its picture.

use tessera_decoder::{Pixels, Sample, Size};
use tessera_game::{Grid, TileMode};

use crate::subjects::NAMED;

const STYLES: [&str; 7] = ["glass", "ink", "flora", "stars", "mosaic", "map", "marble"];
const SHAPES: [&str; 5] = ["3x4", "1x2", "1x1", "3x2", "2x1"];

/// Each pixel is the mean of `taps` × `taps` points.
fn reduced(picture: &Pixels, size: Size, taps: u32) -> Pixels {
    let place = |at: u32, tap: u32, from: u32, to: u32| {
        (f64::from(at * taps + tap) + 0.5) * f64::from(from) / f64::from(to * taps)
    };
    Pixels::from_fn(size, |x, y| {
        let mut sums = [0; 3];
        for tap in 0..taps * taps {
            let (x, y) = (
                place(x, tap % taps, picture.size.width, size.width),
                place(y, tap / taps, picture.size.height, size.height),
            );
            sums.iter_mut().zip(picture.at(x, y)).for_each(|(sum, level)| *sum += u32::from(level));
        }
        sums.map(|sum| (sum / (taps * taps)) as u8)
    })
}

/// The subjects that no seed picks, and only a name gives.
fn named_only() -> impl Iterator<Item = &'static str> {
    NAMED.iter().filter(|subject| subject.2 >= 3).map(|subject| subject.0)
}

/// `TESSERA_SEEDS` asks for more seeds of each style, and a fifth as many of each subject that only a name gives.
#[test]
fn no_two_tiles_look_alike_up_to_10x10() {
    let seeds = std::env::var("TESSERA_SEEDS").map_or(10, |seeds| seeds.parse().unwrap());
    let mut failed = Vec::new();
    let styles = STYLES.into_iter().flat_map(|style| (0..seeds).map(move |seed: usize| (style, seed)));
    // Each has seeds of its own, so that between them they have every shape.
    let subjects = named_only()
        .zip(0..)
        .flat_map(|(subject, first)| (first..first + seeds / 5).map(move |seed| (subject, seed)));
    for (word, seed) in styles.chain(subjects) {
        let name = format!("{word}-{seed}-{}", SHAPES[seed % SHAPES.len()]);
        let (sample, _) =
            Sample::new(&reduced(&crate::draw(&name, 1000).unwrap(), Sample::SIZE, 2).rgba).unwrap();
        for grid in [3, 4, 6, 8, 9, 10].map(|side| Grid::clamped(side, side)) {
            // In this mode, a tile shows its number if another is the same or only faintly different.
            let likeness = sample.likeness(TileMode::Slide, grid);
            failed.extend(
                grid.tiles().any(|tile| likeness.shows_number(tile)).then(|| format!("{name} at {grid}")),
            );
        }
    }
    assert_eq!(failed, [""; 0]);
}

/// The green of 8 × 8 parts of each picture. `tests/browser/drawn.spec.js` holds the browsers to the same file.
#[test]
fn a_name_keeps_its_picture_at_any_size() {
    let pins =
        include_str!("../../../tests/fixtures/drawn.tsv").lines().map(|line| line.split_once('\t').unwrap());
    assert_eq!(pins.clone().count(), STYLES.len() * 3 + named_only().count());
    for ((name, pinned), side) in pins.zip([2600, 600, 800, 900, 700, 500, 1000, 640].into_iter().cycle()) {
        let parts = reduced(&crate::draw(name, side).unwrap(), Size::square(8), 48);
        let levels: Vec<_> = parts.rgba.iter().skip(1).step_by(4).collect();
        let pinned: Vec<u8> = pinned.split(' ').map(|level| level.parse().unwrap()).collect();
        assert!(
            pinned.len() == 64
                && levels.iter().zip(pinned).all(|(level, pinned)| level.abs_diff(pinned) <= 5),
            "{name}: {levels:?}"
        );
    }
}
