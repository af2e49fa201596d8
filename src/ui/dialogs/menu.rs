//! The menu.

use leptos::prelude::*;

use crate::game::Phase;
use crate::ui::controls::{button, group, opener, switch};
use crate::ui::icons::Icon;
use crate::ui::state::{App, Dialog, Screen};
use crate::words::Word;

pub fn content(app: App) -> Vec<AnyView> {
    let opens = |word, icon, dialog| opener(app, word, dialog).icon(icon).class("row").view();
    let mut sections = Vec::new();
    if app.screen.get() != Screen::Start {
        let toggle_numbers = move || app.change_settings(|settings| settings.numbers ^= true);
        let can_solve = move || matches!(app.phase.get(), Some(Phase::Playing | Phase::Paused));
        let game = vec![
            button(Word::Restart, move || app.restart()).icon(Icon::RESTART).class("row").view(),
            button(Word::Shuffle, move || app.shuffle()).icon(Icon::SHUFFLE).class("row").view(),
            button(Word::Solve, move || app.solve()).icon(Icon::SOLVE).class("row").enabled(can_solve).view(),
            switch(Word::Numbers, Some(Icon::NUMBER), move || app.settings.read().numbers, toggle_numbers),
        ];
        sections.push(group("rows", game));
    }
    sections.push(group(
        "rows",
        vec![
            opens(Word::SavedGames, Icon::SAVED, Dialog::SavedGames),
            opens(Word::MyPictures, Icon::PICTURES, Dialog::MyPictures),
            opens(Word::Help, Icon::HELP, Dialog::Help),
        ],
    ));
    // The start screen has these itself.
    if app.screen.get() != Screen::Start {
        sections.push(group(
            "rows",
            vec![
                opens(Word::Records, Icon::CHART, Dialog::Records),
                opens(Word::Settings, Icon::SETTINGS, Dialog::Settings),
            ],
        ));
    }
    sections
}
