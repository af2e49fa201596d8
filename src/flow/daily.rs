//! The daily puzzle. Any game on a date's picture is that date's.

use super::{Flow, Now};
use crate::picture::PictureId;
use crate::store::Session;
use tessera_art::Drawn;
use tessera_game::{Day, Mode, Origin};

/// A win just before midnight is still news for this long.
const FRESH_MILLIS: u64 = 3_600_000;

/// Whether it is a win of an earlier day, which gives way to the start screen and today's puzzle.
pub(super) fn is_old_news(session: &Session, now: Now) -> bool {
    let won_on = Now { wall: session.played_at.saturating_add(FRESH_MILLIS), ..now }.day();
    session.outcome.is_some() && !session.is_gift() && !session.is_childs() && won_on < now.day()
}

impl Flow {
    pub fn today(&self) -> Day {
        self.turn.now.day()
    }

    /// The date whose link is being previewed.
    pub fn shown_day(&self) -> Option<Day> {
        self.setup.link.as_ref()?.day()
    }

    /// `None` for a date that has not begun anywhere.
    pub(super) fn origin_of_day(&self, day: Day) -> Option<Origin> {
        let origin = if day < self.today() { Origin::PastDaily(day) } else { Origin::Daily(day) };
        (day <= Day::latest_at(self.turn.now.wall as i64)).then_some(origin)
    }

    pub(super) fn origin_of_picture(&self, picture: PictureId) -> Option<Origin> {
        self.origin_of_day(picture.drawn()?.day()?)
    }

    pub(super) fn play_day(&mut self, day: Day, mode: Mode) {
        if let Some(origin) = self.origin_of_day(day) {
            self.play_set_puzzle(origin, day.puzzle_in(mode), Drawn::of_day(day).into());
        }
    }
}
