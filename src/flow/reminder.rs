//! When to tell the player that the browser may erase what it stores.

use super::Flow;
use crate::picture::{PictureId, SharedPicture};

const WINS_WORTH_KEEPING: u64 = 3;
/// Of an unfinished game.
const MOVES_WORTH_KEEPING: u32 = 100;

impl Flow {
    /// For a browser that has not promised to keep anything, and a player with so many `wins`.
    pub fn is_time_to_remind(&self, wins: u64) -> bool {
        !self.settings().reminder_seen && self.is_calm() && self.has_something_to_keep(wins)
    }

    /// The player's own start screen, with nothing else to attend to.
    fn is_calm(&self) -> bool {
        let has_notice = self.notices().alert.is_some() || !self.notices().shown().is_empty();
        let is_busy = self.play.is_some() || self.is_covered() || self.progress.is_some();
        !is_busy && !has_notice && !self.is_hidden && !self.settings().child && self.setup.link.is_none()
    }

    /// A photo counts once the player has begun a game, so that nothing comes between it and the first.
    fn has_something_to_keep(&self, wins: u64) -> bool {
        // What has a credit can be had again. The list of pictures comes later than the one on show.
        let is_photo =
            |picture: &SharedPicture| matches!(picture.id(), PictureId::Own(_)) && picture.credit().is_none();
        let has_photo = self.library.my_pictures().any(|entry| entry.credit.is_none())
            || self.picture.shown.as_ref().is_some_and(is_photo);
        wins >= WINS_WORTH_KEEPING
            || (has_photo && !self.settings().tips_seen.is_empty())
            || self.library.gifts().next().is_some()
            || self.unfinished_games().any(|game| game.moves >= MOVES_WORTH_KEEPING)
    }
}
