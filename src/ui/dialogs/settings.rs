//! The player's settings.

use leptos::ev;
use leptos::prelude::*;

use super::backups::Backups;
use crate::browser;
use crate::browser::events::on_window;
use crate::flow::Setting;
use crate::store::Theme;
use crate::ui::controls::{Choice, RadioGroup, SettingSwitch, Text};
use crate::ui::use_state;
use crate::words::{Language, Word};

#[component]
pub fn SettingsForm() -> impl IntoView {
    let state = use_state();
    let chosen_language = state.select(|flow| flow.language.chosen());
    let language = move |language: Language| {
        view! {
            <Choice
                group=Word::Language
                checked=move || chosen_language.get() == language
                on_change=state.sends(Setting::Language(language))
            >
                <span lang=language.tag()>{language.name()}</span>
            </Choice>
        }
    };
    let theme = move |(theme, name): (Theme, Word)| {
        view! {
            <Choice
                group=Word::Theme
                checked=move || state.settings.read().theme == theme
                on_change=state.sends(Setting::Theme(theme))
            >
                <Text text=name />
            </Choice>
        }
    };
    let themes = [(Theme::System, Word::Automatic), (Theme::Light, Word::Light), (Theme::Dark, Word::Dark)];
    view! {
        <Text class="detail" text=Word::Language />
        <RadioGroup name=Word::Language class="segments languages">
            {Language::ALL.into_iter().map(language).collect_view()}
        </RadioGroup>
        <Text class="detail" text=Word::Theme />
        <RadioGroup name=Word::Theme>{themes.map(theme)}</RadioGroup>
        <div class="rows">
            <SettingSwitch label=Word::RelaxedPlay get=|settings| settings.relaxed set=Setting::Relaxed />
            <SettingSwitch label=Word::Large get=|settings| settings.large set=Setting::Large />
            <SettingSwitch label=Word::Numbers get=|settings| settings.numbers set=Setting::Numbers />
            <SettingSwitch label=Word::HomeMarks get=|settings| settings.home_marks set=Setting::HomeMarks />
            <SettingSwitch label=Word::HideTimer get=|settings| settings.hide_timer set=Setting::HideTimer />
            <SettingSwitch
                label=Word::Animations
                get=|settings| !settings.no_animations
                set=Setting::Animations
            />
            <SettingSwitch label=Word::Sounds get=|settings| settings.has_sounds_on() set=Setting::Sounds />
            <Show when=browser::can_vibrate>
                <SettingSwitch
                    label=Word::Vibration
                    get=|settings| settings.vibration
                    set=Setting::Vibration
                />
            </Show>
            <SettingSwitch
                label=Word::ArrowsMoveGap
                get=|settings| settings.arrows_move_gap
                set=Setting::ArrowsMoveGap
            />
            <SettingSwitch
                label=Word::HoverMoves
                get=|settings| settings.hover_moves
                set=Setting::HoverMoves
            />
            <SettingSwitch
                label=Word::InstantMoves
                get=|settings| settings.instant_moves
                set=Setting::InstantMoves
            />
        </div>
        <Backups />
        <OfflineStatus />
    }
}

/// `assets/js/offline.js` keeps it in the page.
#[component]
fn OfflineStatus() -> impl IntoView {
    let changed = Trigger::new();
    on_window(ev::Custom::<ev::Event>::new("tessera-offline"), move |_| changed.notify());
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
