//! Settings, export and import.

use std::rc::Rc;

use leptos::prelude::*;
use web_sys::File;

use crate::store::{Settings, Theme};
use crate::ui::controls::{button, file_button, group, label, radio, radios, switch};
use crate::ui::icons::Icon;
use crate::ui::state::{App, Cue};
use crate::words::{Language, Word};

type Field = fn(&mut Settings) -> &mut bool;

pub fn content(app: App) -> Vec<AnyView> {
    let theme = |(theme, word): (Theme, Word)| {
        let choose = move || app.change_settings(|settings| settings.theme = theme);
        radio(Word::Theme, vec![label("", word.text())], move || app.settings.read().theme == theme, choose)
    };
    let language = |language: Language| {
        let name = view! { <span lang=language.tag()>{language.name()}</span> }.into_any();
        let choose = move || app.change_settings(|settings| settings.language = Some(language.tag().into()));
        radio(Word::Language, vec![name], move || app.language.get() == language, choose)
    };
    let themes = [(Theme::System, Word::Automatic), (Theme::Light, Word::Light), (Theme::Dark, Word::Dark)];
    // Each with the value that its field has while the switch is on.
    let switches: [(Word, Field, bool); 7] = [
        (Word::Numbers, |settings| &mut settings.numbers, true),
        (Word::HomeMarks, |settings| &mut settings.home_marks, true),
        (Word::HideTimer, |settings| &mut settings.hide_timer, true),
        (Word::Animations, |settings| &mut settings.no_animations, false),
        (Word::Sounds, |settings| &mut settings.sounds, true),
        (Word::Vibration, |settings| &mut settings.vibration, true),
        (Word::ArrowsMoveGap, |settings| &mut settings.arrows_move_gap, true),
    ];
    let toggle = |(word, field, on): (Word, Field, bool)| {
        let flip = move || {
            let flipped = !*field(&mut app.settings.get());
            app.change_settings(|settings| *field(settings) = flipped);
            app.cue(Cue::Move);
        };
        switch(word, None, move || *field(&mut app.settings.get()) == on, flip)
    };
    let import = Rc::new(move |files: Vec<File>| files.into_iter().for_each(|file| app.import(file)));
    let backup = vec![
        button(Word::Export, move || app.export()).icon(Icon::DOWNLOAD).view(),
        file_button("button", Word::Import, Icon::SHARE, ".json,application/json", import),
    ];
    vec![
        label("detail", Word::Language.text()),
        radios("segments", Word::Language, Language::ALL.map(language).into()),
        label("detail", Word::Theme.text()),
        radios("segments", Word::Theme, themes.map(theme).into()),
        group("rows", switches.map(toggle).into()),
        label("detail", Word::BackupAbout.text()),
        group("actions", backup),
    ]
}
