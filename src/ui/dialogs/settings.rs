//! Settings, export and import.

use leptos::prelude::*;

use crate::browser;
use crate::flow::Command;
use crate::runtime::{Archive, Pictures};
use crate::store::Theme;
use crate::ui::controls::{Button, Choice, FileButton, RadioGroup, SettingSwitch, Text};
use crate::ui::icons::Icon;
use crate::ui::structure::Show;
use crate::ui::{on_window, use_flow};
use crate::words::{Language, Word};

#[component]
pub fn SettingsForm() -> impl IntoView {
    let (flow, archive, pictures) = (use_flow(), expect_context::<Archive>(), expect_context::<Pictures>());
    let language = move |language: Language| {
        let choose = move || {
            archive.change_settings(|settings| settings.language = Some(language.tag().into()));
            flow.send(Command::Speak(language));
        };
        view! {
            <Choice group=Word::Language checked=move || flow.read().chosen_language() == language on_change=choose>
                <span lang=language.tag()>{language.name()}</span>
            </Choice>
        }
    };
    let theme = move |(theme, name): (Theme, Word)| {
        let choose = move || archive.change_settings(|settings| settings.theme = theme);
        view! { <Choice group=Word::Theme checked=move || flow.read().settings().theme == theme on_change=choose><Text text=name /></Choice> }
    };
    let themes = [(Theme::System, Word::Automatic), (Theme::Light, Word::Light), (Theme::Dark, Word::Dark)];
    let import = move |files| pictures.offer(files, Command::Import);
    view! {
        <Text class="detail" text=Word::Language />
        <RadioGroup name=Word::Language class="segments languages">{Language::ALL.into_iter().map(language).collect_view()}</RadioGroup>
        <Text class="detail" text=Word::Theme />
        <RadioGroup name=Word::Theme>{themes.into_iter().map(theme).collect_view()}</RadioGroup>
        <div class="rows">
            <SettingSwitch label=Word::RelaxedPlay field=|settings| &mut settings.relaxed />
            <SettingSwitch label=Word::Large field=|settings| &mut settings.large />
            <SettingSwitch label=Word::Numbers field=|settings| &mut settings.numbers />
            <SettingSwitch label=Word::HomeMarks field=|settings| &mut settings.home_marks />
            <SettingSwitch label=Word::HideTimer field=|settings| &mut settings.hide_timer />
            <SettingSwitch label=Word::Animations field=|settings| &mut settings.no_animations inverted=true />
            <SettingSwitch label=Word::Sounds field=|settings| &mut settings.sounds />
            <Show when=browser::can_vibrate>
                <SettingSwitch label=Word::Vibration field=|settings| &mut settings.vibration />
            </Show>
            <SettingSwitch label=Word::ArrowsMoveGap field=|settings| &mut settings.arrows_move_gap />
            <SettingSwitch label=Word::HoverMoves field=|settings| &mut settings.hover_moves />
            <SettingSwitch label=Word::InstantMoves field=|settings| &mut settings.instant_moves />
        </div>
        <Text class="detail" text=Word::BackupAbout />
        <div class="actions">
            <Button label=Word::Export icon=Icon::DOWNLOAD on_press=flow.sends(Command::Export) />
            <FileButton label=Word::Import icon=Icon::SHARE accept=".zip,.json,application/zip,application/json" on_files=import />
        </div>
        <OfflineStatus />
    }
}

/// `assets/js/offline.js` keeps it in the page.
#[component]
fn OfflineStatus() -> impl IntoView {
    let changed = Trigger::new();
    on_window("tessera-offline", move |_: web_sys::Event| changed.notify());
    let status = move || {
        changed.track();
        match browser::root().and_then(|root| root.get_attribute("data-offline")).as_deref() {
            Some("ready") => Word::OfflineReady,
            Some("unavailable") => Word::OfflineUnavailable,
            _ => Word::OfflinePending,
        }
    };
    view! { <Text class="detail" text=move || status().text().to_owned() /> }
}
