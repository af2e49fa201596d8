//! A mouse's wheel zooms. Two fingers on a trackpad, which a browser reports as a wheel too, pan as in a map.

use tessera_game::{Millis, Point};

use super::{Layout, PlayerView};

/// A wheel's notch is at least this many pixels, and a trackpad's first step is less.
const NOTCH_PIXELS: f64 = 50.0;
const LINE_PIXELS: f64 = 30.0;
/// Steps that follow as closely as this are one gesture, of one device.
const GESTURE_MILLIS: Millis = 150;
/// A trackpad's pinch comes as small steps, with Ctrl.
const PINCH_GAIN: i32 = 6;

#[derive(Clone, Copy, Default)]
pub struct Wheel {
    /// On screen.
    pub at: Point,
    pub by: Point,
    /// `by` is in lines of text, not pixels.
    pub is_in_lines: bool,
    pub has_ctrl: bool,
    /// What it zooms by, if it is a wheel.
    pub zoom: f64,
    pub now: Millis,
}

impl PlayerView {
    pub fn wheel(&mut self, layout: &Layout, Wheel { at, by, is_in_lines, has_ctrl, zoom, now }: Wheel) {
        let (right, down) = if is_in_lines { (by.0 * LINE_PIXELS, by.1 * LINE_PIXELS) } else { by };
        let is_notch = right == 0.0 && (is_in_lines || down.abs() >= NOTCH_PIXELS);
        let is_trackpad = match self.last_wheel {
            Some((then, was_trackpad)) if now.saturating_sub(then) < GESTURE_MILLIS => {
                was_trackpad || right != 0.0
            }
            _ => !is_notch,
        };
        self.last_wheel = Some((now, is_trackpad));
        if self.tray.contains(at) {
            self.tray.scroll(right + down, layout.in_tray.len());
        } else if is_trackpad && !has_ctrl {
            self.camera.pinch(at, (-right, -down), 1.0);
        } else {
            self.camera.pinch(at, (0.0, 0.0), zoom.powi(if is_notch || !has_ctrl { 1 } else { PINCH_GAIN }));
        }
    }
}
