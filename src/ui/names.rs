//! Names that depend on the date.

use crate::browser::time;
use crate::runtime;
use crate::words::{self, Language, Word};
use tessera_game::{Day, Grid, Mode, Origin};

pub fn date(day: Day, language: Language) -> String {
    time::long_date((i64::from(day.0) * Day::MILLIS) as f64, language.tag())
}

/// `fields` are as for [`time::date`].
pub fn part_of_date(day: Day, language: Language, fields: &str) -> String {
    time::date((i64::from(day.0) * Day::MILLIS) as f64, language.tag(), fields)
}

/// A daily puzzle that is not today's says whose it is.
pub fn game_name(origin: Origin, (mode, grid): (Mode, Grid), language: Language) -> String {
    match origin {
        Origin::Daily(day) | Origin::PastDaily(day) if day != runtime::now().day() => {
            Word::DailyOf.with(&[&date(day, language)])
        }
        _ => words::game_name(Some(origin), mode, grid),
    }
}
