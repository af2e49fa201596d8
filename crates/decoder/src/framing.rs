//! Which part of a picture is played, and at what size.

use serde::{Deserialize, Serialize};

use super::orders::{Area, Frame};

/// Wider or taller than this, tiles become slivers.
const MAX_ASPECT: f64 = 2.0;
const MAX_ZOOM: f64 = 8.0;
/// The longer side of every picture in play, in pixels.
const LONGER_SIDE: std::ops::RangeInclusive<u32> = 600..=2048;

/// A draft may fall this far short of that: half of a 12-megapixel photo is 2,000 px.
const LEAST_DRAFT_SIDE: u32 = 1920;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const fn square(side: u32) -> Self {
        Self { width: side, height: side }
    }

    pub fn pixels(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    pub fn aspect(self) -> f64 {
        f64::from(self.width) / f64::from(self.height)
    }

    pub fn longer_side(self) -> u32 {
        self.width.max(self.height)
    }

    /// The same shape with this longer side.
    #[must_use]
    pub fn scaled_to(self, longer_side: u32) -> Self {
        let scale = f64::from(longer_side) / f64::from(self.longer_side());
        let side = |length: u32| ((f64::from(length) * scale).round() as u32).max(1);
        Self { width: side(self.width), height: side(self.height) }
    }

    /// The smallest half, quarter or eighth whose centred crop is still sharp. A JPEG can be decoded
    /// straight to those.
    pub fn draft(self) -> Option<Self> {
        let played = self.longer_side().min((f64::from(self.width.min(self.height)) * MAX_ASPECT) as u32);
        let part = [8, 4, 2].into_iter().find(|part| played / part >= LEAST_DRAFT_SIDE)?;
        Some(Self { width: self.width.div_ceil(part), height: self.height.div_ceil(part) })
    }

    /// Whether a picture of this size can be played as it is.
    pub fn is_playable(self) -> bool {
        // The slack allows for rounding to whole pixels.
        let shapes = 0.98 / MAX_ASPECT..=MAX_ASPECT / 0.98;
        self.longer_side() <= *LONGER_SIDE.end() && shapes.contains(&self.aspect())
    }

    /// Whether it is as wide or as tall as a picture in play can be, so that one may have been cut to it.
    pub fn is_widest(self) -> bool {
        self.aspect().max(1.0 / self.aspect()) > MAX_ASPECT * 0.99
    }

    #[must_use]
    pub fn turned(self, turns: u8) -> Self {
        if turns % 2 == 1 { Self { width: self.height, height: self.width } } else { self }
    }
}

/// A window on a turned picture. It always lies inside the picture and has a playable shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    source: Size,
    turns: u8,
    /// Width over height; `None` follows the picture.
    shape: Option<f64>,
    zoom: f64,
    /// In fractions of the turned picture.
    centre: (f64, f64),
}

#[derive(Serialize, Deserialize)]
struct StoredCrop {
    version: u32,
    turns: u8,
    shape: Option<f64>,
    zoom: f64,
    centre: (f64, f64),
}

impl Crop {
    /// As much of the middle of the picture as can be played.
    pub fn centred(source: Size) -> Self {
        Self { source, turns: 0, shape: None, zoom: 1.0, centre: (0.5, 0.5) }
    }

    pub fn turns(self) -> u8 {
        self.turns
    }

    pub fn shape(self) -> Option<f64> {
        self.shape
    }

    pub fn aspect(self) -> f64 {
        self.shape.unwrap_or(self.source.turned(self.turns).aspect()).clamp(1.0 / MAX_ASPECT, MAX_ASPECT)
    }

    /// (left, top, width, height) in fractions of the turned picture.
    pub fn window(self) -> (f64, f64, f64, f64) {
        let relative = self.aspect() / self.source.turned(self.turns).aspect();
        let (width, height) = (relative.min(1.0) / self.zoom, (1.0 / relative).min(1.0) / self.zoom);
        let start = |centre: f64, length: f64| (centre - length / 2.0).min(1.0 - length).max(0.0);
        (start(self.centre.0, width), start(self.centre.1, height), width, height)
    }

    /// Moves the picture under the window, by fractions of the window.
    #[must_use]
    pub fn dragged(self, right: f64, down: f64) -> Self {
        let (left, top, width, height) = self.window();
        Self { centre: (left + width * (0.5 - right), top + height * (0.5 - down)), ..self }
    }

    #[must_use]
    pub fn zoomed(self, factor: f64) -> Self {
        Self { zoom: (self.zoom * factor).clamp(1.0, MAX_ZOOM), ..self.dragged(0.0, 0.0) }
    }

    #[must_use]
    pub fn shaped(self, shape: Option<f64>) -> Self {
        Self { shape, ..self }
    }

    /// A quarter turn clockwise, around the same spot.
    #[must_use]
    pub fn turned(self) -> Self {
        Self { turns: (self.turns + 1) % 4, centre: (1.0 - self.centre.1, self.centre.0), ..self }
    }

    /// As it is stored, without its picture's size.
    pub fn to_text(self) -> String {
        let Self { turns, shape, zoom, centre, .. } = self;
        serde_json::to_string(&StoredCrop { version: 1, turns, shape, zoom, centre }).unwrap_or_default()
    }

    /// The same window on a copy of its picture, of any size.
    pub fn from_text(text: &[u8], source: Size) -> Option<Self> {
        let StoredCrop { version: 1, turns, shape, zoom, centre } = serde_json::from_slice(text).ok()? else {
            return None;
        };
        Some(Self { source, turns: turns % 4, shape, zoom: zoom.clamp(1.0, MAX_ZOOM), centre })
    }

    pub fn frame(self) -> Frame {
        let (mut left, mut top, mut width, mut height) = self.window();
        for _ in 0..self.turns {
            (left, top, width, height) = (top, 1.0 - left - width, height, width);
        }
        let span = |start: f64, length: f64, whole: u32| {
            let length = ((length * f64::from(whole)).round() as u32).clamp(1, whole);
            (((start * f64::from(whole)).round() as u32).min(whole - length), length)
        };
        let (x, width) = span(left, width, self.source.width);
        let (y, height) = span(top, height, self.source.height);
        let longer = width.max(height).clamp(*LONGER_SIDE.start(), *LONGER_SIDE.end());
        // From the shape and not from the area, which a tiny picture rounds badly.
        let shape = Size { width: (self.aspect() * 1e6) as u32, height: 1_000_000 };
        Frame { area: Area { x, y, width, height }, turns: self.turns, size: shape.scaled_to(longer) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use tessera_game::testing::seeded;

    fn size(width: u32, height: u32) -> Size {
        Size { width, height }
    }

    #[test]
    fn pictures_are_scaled_in_proportion() {
        assert_eq!(Crop::centred(size(4032, 3024)).frame().size, size(2048, 1536));
        assert_eq!(Crop::centred(size(48, 32)).frame().size, size(600, 400));
        assert_eq!(Crop::centred(size(700, 900)).frame().size, size(700, 900));
    }

    #[test]
    fn a_stored_crop_gives_the_same_window() {
        let source = size(2000, 1600);
        let first = r#"{"version":1,"turns":1,"shape":null,"zoom":2.0,"centre":[0.5,0.5]}"#;
        let crop = Crop::centred(source).turned().zoomed(2.0);
        assert_eq!(Crop::from_text(first.as_bytes(), source).map(Crop::frame), Some(crop.frame()));
        let moved = crop.dragged(0.1, 0.2);
        assert_eq!(Crop::from_text(moved.to_text().as_bytes(), source).map(Crop::frame), Some(moved.frame()));
        assert!(Crop::from_text(first.replace(":1,\"t", ":2,\"t").as_bytes(), source).is_none());
    }

    #[test]
    fn a_panorama_is_cropped_to_its_centre() {
        let area = Crop::centred(size(16_000, 1200)).frame().area;
        assert_eq!(area, Area { x: 6800, y: 0, width: 2400, height: 1200 });
    }

    #[test]
    fn the_top_left_of_a_turned_picture_is_the_bottom_left_of_its_source() {
        let frame = Crop::centred(size(2000, 1600)).turned().zoomed(2.0).dragged(9.0, 9.0).frame();
        assert_eq!(frame.area, Area { x: 0, y: 800, width: 1000, height: 800 });
        assert_eq!(frame.size, size(800, 1000));
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn any_crop_stays_inside_and_playable(
            width in prop_oneof![1..9u32, 1..30_000u32], height in prop_oneof![1..9u32, 1..30_000u32],
            edits in prop::collection::vec((0..4u8, 0.01..5.0f64, -3.0..3.0f64), 0..12),
        ) {
            let crop = edits.into_iter().fold(Crop::centred(size(width, height)), |crop, (kind, a, b)| match kind {
                0 => crop.turned(),
                1 => crop.zoomed(a),
                2 => crop.shaped(Some(a)),
                _ => crop.dragged(a - 2.5, b),
            });
            let Frame { area, size, .. } = crop.frame();
            prop_assert!(area.width > 0 && area.x + area.width <= width);
            prop_assert!(area.height > 0 && area.y + area.height <= height);
            prop_assert!(size.is_playable(), "{size:?}");
        }
    }

    #[test]
    fn a_draft_leaves_enough_for_the_part_that_is_played() {
        let draft = |width, height| Size { width, height }.draft().map(|size| (size.width, size.height));
        assert_eq!(draft(3024, 4032), Some((1512, 2016)));
        assert_eq!(draft(8065, 6048), Some((2017, 1512)));
        assert_eq!(draft(3264, 2448), None);
        assert_eq!(draft(16_000, 1800), None);
    }
}
