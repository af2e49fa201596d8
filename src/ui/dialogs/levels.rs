//! The levels.

use std::rc::Rc;

use leptos::prelude::*;

use crate::browser;
use crate::game::Level;
use crate::picture::BuiltIn;
use crate::ui::controls::{content_button, group, image, label, stars};
use crate::ui::icons::Icon;
use crate::ui::state::App;
use crate::words::{self, Word};

pub fn content(app: App) -> Vec<AnyView> {
    let records = app.records();
    let card = |level: Level| {
        let puzzle = level.puzzle();
        let mut content = vec![
            image("", browser::file_url(&BuiltIn::nth(level.index()).thumbnail_path()), String::new()),
            label("name", Word::Level.with(&[&level.number()])),
            label("detail", words::puzzle_name(puzzle.mode(), puzzle.grid())),
        ];
        if !records.is_unlocked(level) {
            content.push(group("locked", vec![Icon::LOCK.view(), label("unseen", Word::Locked.text())]));
            return group("level", content);
        }
        content.push(stars(records.stars(level)));
        content_button("level", content, Rc::new(move || app.play_level(level)))
    };
    vec![group("cards", Level::all().map(card).collect())]
}
