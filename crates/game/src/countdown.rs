//! How much time a countdown gives.

use serde::{Deserialize, Serialize};

use super::{Grid, Mode, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Countdown {
    #[default]
    Off,
    Relaxed,
    Standard,
    Tight,
}

impl Countdown {
    pub const ALL: [Self; 4] = [Self::Off, Self::Relaxed, Self::Standard, Self::Tight];

    /// The standard is 180 s at 3×3, and grows with the grid.
    pub fn seconds(self, mode: Mode, grid: Grid) -> Option<u32> {
        let standard = (mode.info().countdown)(grid);
        let seconds = match self {
            Self::Off => return None,
            Self::Relaxed => standard * 2,
            Self::Standard => standard,
            Self::Tight => standard / 3,
        };
        Some(seconds.next_multiple_of(10).min(*Puzzle::LIMITS.end()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::grid;

    #[test]
    fn the_standard_is_three_minutes_at_three_by_three_and_grows() {
        for mode in Mode::ALL {
            let seconds: Vec<_> =
                (2..=20).filter_map(|side| Countdown::Standard.seconds(mode, grid(side, side))).collect();
            assert!(seconds[1] == 180 && seconds.is_sorted_by(|a, b| a < b), "{seconds:?}");
            assert_eq!(Countdown::Off.seconds(mode, grid(3, 3)), None);
        }
    }
}
