//! What a friend sends along with a puzzle.

use serde::{Deserialize, Serialize};

use super::{Game, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinResult {
    pub time: Millis,
    pub moves: u32,
    #[serde(default)]
    pub assisted: bool,
}

impl WinResult {
    /// Of a game that is won. The time is capped at what a link can carry.
    pub fn of(game: &Game) -> Self {
        Self {
            time: game.elapsed(0).min(u32::MAX.into()),
            moves: game.moves(),
            assisted: game.assistance.any(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub to_beat: Option<WinResult>,
    /// Revealed on the win.
    pub message: String,
    /// The picture stays out of sight until then.
    pub surprise: bool,
    /// Solve is off until the win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub needs_real_win: bool,
}

impl Challenge {
    /// In Unicode code points.
    pub const MAX_MESSAGE: usize = 200;

    /// A gift is for its picture or its message, where a race has only a result to beat.
    pub fn is_gift(&self) -> bool {
        self.to_beat.is_none() || !self.message.is_empty()
    }

    pub fn allows(message: &str) -> bool {
        message.chars().count() <= Self::MAX_MESSAGE
    }
}
