//! The second tap of a double tap is meant for what the first one hit, and for nothing that has taken its place.

use tessera_game::Millis;
use tessera_game::Point;

/// From the end of one tap to the start of the next.
const DOUBLE_TAP_MILLIS: Millis = 400;
/// How far apart the two may be.
const MOUSE_PIXELS: f64 = 4.0;
const FINGER_PIXELS: f64 = 32.0;

/// `T` tells one thing that can be pressed from another.
pub struct Taps<T> {
    /// What was pressed last and where, and when it was let go.
    last: Option<(T, Point, Option<Millis>)>,
    is_ignored: bool,
}

impl<T: PartialEq> Taps<T> {
    pub fn new() -> Self {
        Self { last: None, is_ignored: false }
    }

    pub fn down(&mut self, target: T, at: Point, is_mouse: bool, now: Millis) {
        self.is_ignored = self.last.as_ref().is_some_and(|(first, from, ended)| {
            let is_soon = ended.is_some_and(|ended| now.saturating_sub(ended) < DOUBLE_TAP_MILLIS);
            is_soon && is_near(*from, at, is_mouse) && *first != target
        });
        if !self.is_ignored {
            self.last = Some((target, at, None));
        }
    }

    /// A drag is no tap. An ignored tap does not prolong the wait, so that tapping on gets through.
    pub fn up(&mut self, at: Point, is_mouse: bool, now: Millis) {
        if let Some((_, from, ended)) = self.last.as_mut().filter(|_| !self.is_ignored) {
            *ended = is_near(*from, at, is_mouse).then_some(now);
        }
    }

    /// Whether the latest press is to have no effect.
    pub fn is_ignored(&self) -> bool {
        self.is_ignored
    }
}

fn is_near(one: Point, other: Point, is_mouse: bool) -> bool {
    (one.0 - other.0).abs().max((one.1 - other.1).abs())
        <= if is_mouse { MOUSE_PIXELS } else { FINGER_PIXELS }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of these taps by a finger count. Each is (target, x, when).
    fn counted<const N: usize>(taps: [(&str, f64, Millis); N]) -> [bool; N] {
        let mut seen = Taps::new();
        taps.map(|(target, x, now)| {
            seen.down(target, (x, 0.0), false, now);
            seen.up((x, 0.0), false, now + 50);
            !seen.is_ignored()
        })
    }

    #[test]
    fn only_a_quick_tap_on_the_same_spot_and_another_target_is_ignored() {
        assert_eq!(counted([("start", 0.0, 0), ("hint", 9.0, 200), ("hint", 9.0, 460)]), [true, false, true]);
        assert_eq!(counted([("undo", 0.0, 0), ("undo", 0.0, 100), ("redo", 70.0, 200)]), [true; 3]);
    }
}
