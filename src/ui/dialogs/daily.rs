//! The daily puzzle.

use leptos::prelude::*;

use crate::browser::{self, time};
use crate::game::Day;
use crate::picture::BuiltIn;
use crate::ui::controls::{button, group, image, label};
use crate::ui::state::{App, today};
use crate::words::{self, Word};

pub fn content(app: App) -> Vec<AnyView> {
    let (day, won) = (today(), app.records().daily);
    let (puzzle, picture) = (day.puzzle(), BuiltIn::nth(day.picture_index()));
    let mut facts = vec![
        label("name", time::long_date((i64::from(day.0) * Day::MILLIS) as f64, app.language.get().tag())),
        label("", words::puzzle_name(puzzle.mode(), puzzle.grid())),
    ];
    if won.longest > 0 {
        let streak = won.streak(day);
        facts.push(label(if streak > 0 { "badge" } else { "detail" }, Word::Streak.with(&[&streak])));
        facts.push(label("detail", Word::LongestStreak.with(&[&won.longest])));
    }
    let thumbnail =
        image("", browser::file_url(&picture.thumbnail_path()), Word::for_picture(picture).text().into());
    let (note, action) =
        if won.contains(day) { (Word::DailyDone, Word::PlayAgain) } else { (Word::DailyAbout, Word::Play) };
    vec![
        group("daily", vec![thumbnail, group("facts", facts)]),
        label("detail", note.text()),
        button(action, move || app.play_daily(day)).class("button primary").view(),
    ]
}
