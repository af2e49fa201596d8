//! What the player has written for a friend.

use serde::{Deserialize, Serialize};
use tessera_game::Challenge;

use crate::picture::PictureId;

/// Until it is sent, it goes with whichever picture is chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub message: String,
    pub surprise: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub needs_real_win: bool,
    /// From then on it is for that picture alone, which so stays a surprise when it is sent again.
    pub sent_with: Option<PictureId>,
}

impl Draft {
    /// In code points. It is far more than can be sent, but a pasted book must not fill the storage.
    const LONGEST_KEPT: usize = 50 * Challenge::MAX_MESSAGE;

    pub fn unsent(Challenge { message, surprise, needs_real_win, .. }: Challenge) -> Self {
        Self {
            message: message.chars().take(Self::LONGEST_KEPT).collect(),
            surprise,
            needs_real_win,
            sent_with: None,
        }
    }

    pub fn for_picture(&self, picture: PictureId) -> Challenge {
        if self.sent_with.is_some_and(|sent_with| sent_with != picture) {
            return Challenge::default();
        }
        let Self { surprise, needs_real_win, .. } = *self;
        Challenge { to_beat: None, message: self.message.clone(), surprise, needs_real_win }
    }
}
